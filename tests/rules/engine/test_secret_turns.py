"""The house rule under which an unseen creature never holds the public turn."""

from dataclasses import replace
from itertools import permutations

import pytest

from rules import Command, Habits, RefusedError, Size, gm, resolve
from rules.games import games
from rules.storage import saves
from tests.support.scenes import DAGGER, after, creature, played, saved, scene_of

ANN, BEA, OX = ((3, 0), {"playable": True}), ((0, 5), {"playable": True}), ((9, 9), {})
LURKER = ((6, 0), {"concealed": True, "weapons": [DAGGER]})
CAST = {"ann": ANN, "bea": BEA, "ox": OX, "lurker": LURKER, "shade": ((12, 0), {"concealed": True})}
for_each_game = pytest.mark.parametrize("game", ["d20r", "stormchaser"])


def table(game, names, *grips, cast=CAST):
    scene = scene_of(game, {name: values for name, values in cast.items() if name in names}, *grips)
    return replace(scene, house_rules=frozenset({"secret_turns"}))


def start(order):
    return gm.StartCombat({name: -place for place, name in enumerate(order)})


def fight(game, order, *grips, cast=CAST):
    return after(table(game, order, *grips, cast=cast), start(order))


def end(name):
    return Command("end-turn", name)


def as_players_see(result):
    return result.scene.public, [event for event in result.events if not event.gm_only]


@for_each_game
def test_it_is_usual_in_a_campaign_and_off_in_a_bare_scene(game):
    assert games()[game].usual_house_rules >= {"secret_turns"}
    scene = scene_of(game, {"ann": ANN, "lurker": LURKER}, order=["lurker", "ann"])
    assert (scene.combat.active, scene.secret_turns) == ("lurker", ())


@for_each_game
def test_players_see_the_same_fight_wherever_the_unseen_are_in_the_order(game):
    seen, secret_turns = ["ann", "ox", "bea"], 0
    for order in permutations(CAST):
        if [name for name in order if name in seen] != seen:
            continue
        haunted, plain = table(game, CAST), table(game, seen)
        rounds = [end("ann"), gm.SkipTurn(), end("bea"), end("ann"), gm.Remove("ox"), gm.Remove("bea"), end("ann")]
        for command in (start(order), *rounds):
            twins = played(haunted, command), played(plain, command)
            assert as_players_see(twins[0]) == as_players_see(twins[1]), (order, command)
            haunted, plain = (each.scene for each in twins)
            for name in haunted.secret_turns[:1]:
                for secret in (Command("drop-prone", name), Command("stand", name), end(name)):
                    result = played(haunted, secret)
                    assert as_players_see(result) == (plain, [])
                    haunted = result.scene
                secret_turns += 1
        assert plain.combat.round == 4
    assert secret_turns > 50


@for_each_game
def test_only_the_gm_is_told_that_it_may_act(game):
    result = played(fight(game, ["ann", "shade", "lurker", "bea"]), end("ann"))
    assert [(event.text, event.gm_only) for event in result.events] == [
        ("Round 1: shade is unseen, and may act now.", True),
        ("Round 1: lurker is unseen, and may act now.", True),
        ("Round 1: bea's turn.", False),
    ]
    assert result.scene.secret_turns == ("shade", "lurker")
    assert [each.id for each in result.scene if result.scene.has_turn(each)] == ["bea", "lurker", "shade"]


def test_it_cannot_act_before_its_place_comes():
    with pytest.raises(RefusedError, match="not lurker's turn"):
        after(fight("d20r", ["ann", "lurker"]), Command("walk", "lurker", to=(7, 0)))


def test_it_spends_its_own_actions_and_finishes_after_it_is_revealed():
    scene = after(
        fight("d20r", ["lurker", "ann", "bea"]), Command("drop-prone", "ann"), Command("other", "ann", cost="move")
    )
    scene = played(scene, Command("walk", "lurker", to=(4, 0))).scene
    scene = played(scene, Command("attack", "lurker", "ann"), 1).scene
    assert (scene.unseen, scene.secret_turns) == (set(), ("lurker",))
    assert [scene.ruleset.actions_left(scene.spent_by(scene[each])) for each in ("ann", "lurker")] == [["standard"], []]
    with pytest.raises(RefusedError, match="no action left"):
        after(scene, Command("attack", "lurker", "ann"))
    ended = after(scene, end("lurker"))
    assert (ended.combat.active, ended.combat.spent, ended.secret_turns) == ("ann", ("move",), ())
    again = after(scene, end("ann"), end("bea"))
    assert (again.combat.active, again.spent_by(again["lurker"]), again.secret_turns) == ("lurker", (), ())


def test_a_secret_turn_starts_with_its_upkeep():
    cast = CAST | {"shade": ((12, 0), {"concealed": True, "size": Size.HUGE})}
    scene = fight("d20r", ["ann", "lurker", "shade"], "lurker>shade aboard", cast=cast)
    scene = after(scene.with_creatures(replace(scene["lurker"], marks=frozenset({"opportunity taken"}))), end("ann"))
    assert not scene["lurker"].marks
    with pytest.raises(RefusedError, match="must keep grip"):
        after(scene, end("lurker"))


def choking():
    cast = CAST | {"shade": ((7, 0), {"concealed": True})}
    return fight("stormchaser", ["lurker", "shade", "ann", "bea"], "shade>lurker grappled stealth choke", cast=cast)


@pytest.mark.parametrize("commands", [[end("lurker")], [end("ann"), end("bea")], [end("ann"), gm.Remove("bea")]])
def test_a_secret_turn_ends_with_its_upkeep(commands):
    scene = after(choking(), *commands[:-1])
    result = played(scene, commands[-1], 1)
    assert result.scene["lurker"].has("unconscious")
    assert {event.gm_only for event in result.events if "lurker" in event.text} == {True}
    habits = {"lurker": Habits(own_dice=True)}
    assert resolve(scene, commands[-1], habits=habits).question is None
    waiting = resolve(after(scene, gm.Conceal("lurker", on=False)), commands[-1], habits=habits)
    assert waiting.question.owner == "lurker"
    assert saves.load_scene(saved(waiting.scene), scene.terrain) == waiting.scene


def test_the_upkeep_comes_once_for_a_turn_that_was_ended():
    scene = after(played(choking(), end("lurker"), 20).scene, end("ann"), end("bea"))
    assert scene.secret_turns == ("lurker", "shade")


@pytest.mark.parametrize("vanish", [gm.Conceal("ox"), gm.SetHidden("ox", frozenset({"ann"}))])
def test_a_creature_that_vanishes_on_its_turn_keeps_the_rest_of_it(vanish):
    scene = after(fight("d20r", ["ann", "ox"]), end("ann"), Command("other", "ox", cost="move"))
    result = played(scene, vanish)
    assert result.scene.public == after(scene, gm.Remove("ox"))
    assert [event.text for event in as_players_see(result)[1]] == ["Round 2: ann's turn."]
    assert result.scene.spent_by(scene["ox"]) == ("move",)


def test_hiding_from_every_player_passes_the_public_turn():
    scene = played(fight("stormchaser", ["ox", "ann"]), Command("hide", "ox"), 15).scene
    assert (scene.combat.active, scene.secret_turns, scene.spent_by(scene["ox"])) == ("ann", ("ox",), ("1 action",))


@for_each_game
def test_with_everyone_unseen_turns_go_one_by_one_until_someone_is_seen(game):
    scene = after(fight(game, ["lurker", "shade"]), end("lurker"), end("shade"))
    assert (scene.combat.active, scene.combat.round, scene.secret_turns) == ("lurker", 2, ())
    assert scene.public == table(game, [])
    scene = after(scene, gm.Add((creature(game, "ann", (0, 0), playable=True),), initiative=-9))
    assert (scene.combat.active, scene.secret_turns) == ("ann", ("lurker", "shade"))


def test_removing_a_creature_takes_its_secret_turn():
    scene = after(fight("d20r", ["lurker", "ann"]), gm.Remove("lurker"))
    assert (scene.combat.active, scene.combat.secret_turns) == ("ann", {})


def test_passing_an_unseen_creature_in_the_order_shows_nothing():
    scene = fight("d20r", ["lurker", "ann"])
    result = played(scene, gm.Reorder("ann"))
    assert [slot.creature for slot in result.scene.combat.order] == ["ann", "lurker"]
    assert as_players_see(result) == (scene.public, [])


def test_secret_turns_are_saved_and_checked():
    scene = after(fight("d20r", ["shade", "lurker", "ann"]), Command("other", "lurker", cost="move"))
    data = saved(scene)
    assert saves.load_scene(data, scene.terrain) == scene
    data["state"]["combat"]["secret_turns"]["nobody"] = []
    with pytest.raises(ValueError, match="secret turn"):
        saves.load_scene(data, scene.terrain)
