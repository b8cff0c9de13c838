"""What a search for moves costs, counted in work done and never in time."""

from dataclasses import replace
from random import Random
from unittest.mock import patch

import pytest

from rules import Command, Size, destinations, gm
from rules.board.walls import Walls
from rules.command import Attempt
from rules.movement import search
from rules.movement.group import Group
from rules.stormchaser.grips.dragging import gait
from tests.support.random_play import for_random_tables, play_out
from tests.support.scenes import after, d20r, stormchaser

WALK = Command("walk", "it")


def kraken(speed, count=45, length=2):
    """Colossal, with eight victims around it, among scattered walls."""
    random = Random(1)
    corners = [(random.randrange(70), random.randrange(70)) for _ in range(count)]
    walls = [
        (x, y, *random.choice([(x + length, y), (x, y + length)]))
        for x, y in corners
        if not (30 - length < x < 42 and 30 - length < y < 42)
    ]
    places = [(31, 32), (31, 35), (38, 32), (38, 35), (32, 31), (35, 31), (32, 38), (35, 38)]
    victims = {f"v{number}": (at, {"side": "party"}) for number, at in enumerate(places)}
    cast = {"it": ((32, 32), {"size": Size.COLOSSAL, "arms": 8, "speeds": {"walk": speed}})} | victims
    return stormchaser(cast, *(f"it>{name} grappled" for name in victims), columns=70, rows=70, walls=tuple(walls))


def counting(monkeypatch, owner, name):
    calls, original = [], getattr(owner, name)

    def counted(*args):
        calls.append(None)
        return original(*args)

    monkeypatch.setattr(owner, name, counted)
    return calls


@pytest.mark.parametrize("speed", [40, 120])
def test_a_drag_costs_no_more_than_so_much_for_each_square(monkeypatch, speed):
    lines, formations = counting(monkeypatch, Walls, "between"), counting(monkeypatch, Group, "after_step")
    squares = len(destinations(kraken(speed), WALK))
    assert squares > speed
    assert 0 < len(lines) < 5 * squares
    assert 0 < len(formations) < 3 * squares


def test_a_long_drag_that_snags_finds_all_that_trying_every_formation_would():
    scene = kraken(120, count=20, length=8)
    group = Group(scene, scene["it"], gait(Attempt(scene, WALK), 120))
    plain, thorough = (search._ends(group, None, formations=each) for each in (False, True))
    assert {at: end.feet for at, end in plain.items()} != {at: end.feet for at, end in thorough.items()}
    found = destinations(scene, WALK).costs
    assert {at: cost.feet for at, cost in found.items()} == {at: end.feet for at, end in thorough.items()}
    assert [cost.feet for cost in found.values()] == sorted(end.feet for end in thorough.values())


def test_the_farthest_drag_that_is_listed_keeps_every_victim():
    scene = kraken(60)
    found = destinations(scene, WALK)
    to = list(found)[-1]
    moved = after(scene, replace(WALK, to=to))
    assert (moved["it"].at, moved.grips) == (to, scene.grips)
    assert {name: moved[name].at for name in found[to].dragged} == {
        name: path[-1] for name, path in found[to].dragged.items()
    }


def test_only_a_route_that_is_looked_up_is_put_together():
    scene = d20r({"it": ((50, 50), {"speeds": {"walk": 100}})}, columns=100, rows=100)
    with patch.object(search, "Route", wraps=search.Route) as made:
        found = destinations(scene, WALK)
        assert len(list(found)) == len(found.costs) > 1000
        assert ((70, 50) in found, (71, 50) in found, found.get((71, 50))) == (True, False, None)
        assert made.call_count == 0
        assert len(found[70, 50].steps) == 20
        assert made.call_count == 1


@for_random_tables(25, routes=400, provoking=10)
def test_each_cost_is_that_of_its_route(scene, random, checked):
    # Few tables would have anything to provoke, without a fight of each against all.
    scene = scene.with_creatures(*(replace(each, side=each.id) for each in scene))
    scene = scene if scene.combat else play_out(scene, gm.StartCombat(), random).scene
    for creature in scene:
        for manoeuvre in filter(
            lambda each: each.routes and each.house_rule in ("", *scene.house_rules), scene.ruleset.manoeuvres
        ):
            found = destinations(scene, Command(manoeuvre.key, creature.id, force=True))
            assert found.costs == {at: (route.feet, bool(route.provoking)) for at, route in found.items()}
            assert [cost.feet for cost in found.costs.values()] == sorted(route.feet for route in found.values())
            checked.update(routes=len(found), provoking=sum(cost.provokes for cost in found.costs.values()))
