"""The fallen, and what the end of a fight and a rest leave behind."""

from dataclasses import replace

import pytest

from rules import Command, gm
from rules.abilities import Lasting
from rules.changes.party import Carried
from tests.support.scenes import after, played, scene_of

every_game = pytest.mark.parametrize("game", ["d20r", "stormchaser", "srd35", "srd5"])


def pair(game, *grips, order=(), orc=(), **ann):
    cast = {"ann": ((1, 1), {"playable": True, "hp": 20, **ann}), "orc": ((2, 1), {"hp": 20, **dict(orc)})}
    return replace(scene_of(game, cast, *grips, order=order), house_rules=frozenset({"dying"}))


def effects(scene):
    return [each.text for each in scene.ruleset.effects(scene, scene["ann"])]


@every_game
def test_a_rest_gets_the_fallen_up(game):
    scene = after(pair(game), gm.SetHitPoints("ann", -1))
    assert scene["ann"].has("prone")
    assert not after(scene, gm.Rest())["ann"].conditions
    assert not Carried.of(scene, scene["ann"]).rested(scene.ruleset).conditions


@pytest.mark.parametrize(("damage", "grips"), [(20, 0), (19, 1)])
def test_a_rest_lets_go_of_the_fallen_and_keeps_a_captive(damage, grips):
    assert len(after(pair("srd5", "ann>orc grappled", orc={"damage": damage}), gm.Rest()).grips) == grips


@every_game
def test_healing_says_that_it_wakes(game):
    scene = after(pair(game), gm.SetHitPoints("ann", -5))
    assert played(scene, gm.ChangeHitPoints(("ann",), "17", "healing")).events[-1].text == "ann comes round."


def test_an_effect_with_rounds_to_spare_counts_on_in_a_fight_without_its_source():
    long, short = (gm.AddEffect(("ann",), Lasting(name=f"for {n}", rounds=n), "orc") for n in (2, 1))
    scene = after(pair("d20r", order=("orc", "ann")), long, short, gm.EndCombat())
    assert [(each.effect.name, each.left) for each in scene["ann"].effects] == [("for 2", 2)]
    scene = after(scene, gm.StartCombat({"ann": 1}, frozenset({"ann"})))
    assert scene["ann"].effects
    assert not after(scene, gm.SkipTurn())["ann"].effects


@every_game
def test_the_dead_are_told_so_and_the_unconscious_are_offered_no_way_out(game):
    inside = "Is inside orc. Nobody outside can reach in."
    assert effects(pair(game, "orc>ann swallowed", conditions={"dead"})) == ["Is dead.", inside]
    assert effects(pair(game, "orc>ann swallowed", conditions={"unconscious"})) == [inside]
    assert "attack" not in " ".join(effects(pair(game, "orc>ann grappled", conditions={"unconscious"})))


def test_the_dead_are_neither_gagged_nor_suffocating():
    scene = pair("stormchaser", "orc>ann grappled stealth choke", conditions={"dead"})
    assert scene.ruleset.states(scene, scene["ann"]) == ["grappled"]


def test_a_critical_failure_to_recover_is_named():
    scene = pair("stormchaser", damage=20, counters={"dying": 2})
    assert played(scene, Command("dying", "ann"), 1).events[0].text == "ann weakens by 2, on a critical failure: dies."


@pytest.mark.parametrize("state", [{"counters": {"nonlethal": 20}}, {"damage": 20, "awake_at_zero": True}])
def test_the_staggered_and_the_disabled_have_one_action_left(state):
    scene = pair("srd35", order=("ann", "orc"), **state)
    assert scene.ruleset.actions_left_to(scene, scene["ann"]) == ["standard"]
    scene = after(scene, Command("other", "ann", cost="move"))
    assert scene.ruleset.actions_left_to(scene, scene["ann"]) == []
