"""What is said to be too far off to matter changes no option, and a search that is remembered is still right."""

from dataclasses import replace

import pytest

from rules import Command, Size, destinations, gm, options
from rules.actions.provoking import is_threatened, provokes
from rules.engine.remote import is_remote, nobody_stirred
from rules.movement import search
from tests.support.random_play import for_random_tables, play_out, random_play
from tests.support.scenes import after, d20r, stormchaser

CAST = {"a": ((1, 1), {"playable": True}), "b": ((2, 1), {}), "c": ((15, 15), {}), "d": ((16, 15), {})}


def offered(scene, actor, target):
    threatened = is_threatened(scene, scene[actor])
    return [(each, provokes(scene, each, threatened=threatened)) for each in options(scene, actor, target)]


def routes(scene, actor):
    moving = (each for each in scene.ruleset.manoeuvres if each.routes and each.house_rule in ("", *scene.house_rules))
    return [dict(destinations(scene, Command(each.key, actor))) for each in moving]


def afresh(scene, actor):
    search._last_search.cache_clear()
    return routes(scene, actor)


def with_two_crowds(scene, random):
    """Everyone has a twin some way off, so that much of what happens is near the edge of mattering."""
    dx, dy = random.randint(3, 12), random.randint(0, 6)
    twins = [
        replace(each, id=f"{each.id}2", name=f"{each.name} 2", at=(each.at[0] + dx, each.at[1] + dy)) for each in scene
    ]
    scene = replace(scene, terrain=replace(scene.terrain, columns=32, rows=26))
    return play_out(scene, gm.Add(tuple(twins)), random).scene


@for_random_tables(20, options=15)
def test_a_remote_change_leaves_the_options_alone(scene, random, checked):
    for before, _, result in random_play(with_two_crowds(scene, random), random, 8):
        for actor in sorted(before.creatures.keys() & result.scene.creatures.keys()):
            old, new = (each.known_to(each[actor]) for each in (before, result.scene))
            others = sorted(new.creatures.keys() - {actor}, key=lambda each: new.distance(new[actor], new[each]))
            target = random.choice([*others[:2], *others[:3], *others[-1:], None])
            if old != new and is_remote(old, new, actor, target):
                assert offered(old, actor, target) == offered(new, actor, target)
                checked.update(options=1)


@for_random_tables(20, routes=5)
def test_a_remote_grip_leaves_the_routes_alone_outside_combat(scene, random, checked):
    old = replace(with_two_crowds(scene, random), combat=None)
    old = old.with_creatures(*(replace(each, hidden_from=frozenset(), playable=False) for each in old))
    for ended in old.grips:
        new = replace(old, grips=tuple(each for each in old.grips if each != ended))
        for actor in old.creatures:
            if is_remote(old, new, actor, None) and nobody_stirred(old, new):
                assert afresh(old, actor) == afresh(new, actor)
                checked.update(routes=1)


@for_random_tables(5, searches=20)
def test_a_remembered_search_is_the_one_that_would_be_made(scene, random, checked):
    for before, _, result in random_play(with_two_crowds(scene, random), random, 8):
        actor = random.choice(list(result.scene.creatures))
        if actor in before.creatures:
            routes(before, actor)
            assert routes(result.scene, actor) == afresh(result.scene, actor)
            checked.update(searches=1)


@pytest.mark.parametrize(
    ("change", "remote"),
    [
        (gm.Place("c", (10, 10)), True),
        (gm.SetGrip("c", "d", "grappled"), True),
        (gm.ChangeHitPoints(("c",), "1", "damage"), True),
        (gm.Place("c", (3, 1)), False),
        (gm.SetGrip("a", "b", "grappled"), False),
        (gm.SetCondition("c", "unconscious"), False),
        (gm.Resize("c", Size.SMALL), False),
        (gm.StartCombat(dict.fromkeys(CAST, 1)), False),
    ],
)
def test_what_counts_as_remote(change, remote):
    scene = stormchaser(CAST)
    assert is_remote(scene, after(scene, change), "a", "b") is remote


def test_nothing_is_remote_in_a_game_that_has_not_said_so():
    scene = d20r(CAST)
    scene = replace(scene, ruleset=replace(scene.ruleset, conventions=replace(scene.ruleset.conventions, local=False)))
    assert not is_remote(scene, after(scene, gm.Place("c", (10, 10))), "a", "b")


def test_only_a_move_within_range_costs_a_new_search():
    scene, walk = d20r(CAST), Command("walk", "a")
    first = destinations(scene, walk)
    assert destinations(after(scene, gm.Place("c", (18, 18))), walk) is first
    assert (5, 5) in first
    assert (5, 5) not in destinations(after(scene, gm.Place("c", (5, 5))), walk)
