"""What a game may say for itself, tried by changing one thing in d20r."""

from dataclasses import replace

import pytest

from rules import Command, RefusedError, Size, destinations, everyday, gm, options
from rules.abilities import Lasting, Power
from rules.actions import walking
from rules.conventions import LEAVING_REACH, STANDING_UP, Conventions
from rules.creature import CONDITIONS
from rules.movement.group import Gait
from rules.ruleset import FREE
from rules.storage import saves
from tests.support.scenes import DAGGER, after, d20r, played, saved

ANN = ((3, 4), {"side": "party", "weapons": [{"name": "sling", "damage": "1", "range": 30}]})
GUARD = ((4, 4), {"weapons": [DAGGER]})
WALK = Command("walk", "ann")


def under(scene, **conventions):
    return replace(scene, ruleset=replace(scene.ruleset, conventions=Conventions(**conventions)))


def test_reach_by_size():
    scene = d20r({"ann": ANN, "ogre": ((5, 4), {"size": Size.LARGE, "weapons": [DAGGER]})}, order=["ann", "ogre"])
    short = under(scene, reach=lambda _size: 5)
    hold = Command("hold", "ogre", "ann", force=True)
    assert [played(each, hold, 20).scene.grips[0].stretched for each in (scene, short)] == [False, True]
    assert [bool(destinations(each, WALK)[0, 4].provoking) for each in (scene, short)] == [True, False]
    assert short.reach_of(replace(short["ogre"], sheet=replace(short["ogre"].sheet, reach=15))) == 15


def test_equal_diagonals():
    scene = d20r({"ann": ANN, "far": ((13, 14), {})})
    equal = under(scene, equal_diagonals=True)
    assert [destinations(each, WALK)[7, 8].feet for each in (scene, equal)] == [30, 20]
    assert [each.distance(each["ann"], each["far"]) for each in (scene, equal)] == [75, 50]


def test_whom_one_may_pass():
    scene = d20r({"ann": ((0, 0), {"side": "party", "size": Size.SMALL}), "guard": ((1, 0), {})}, rows=1)
    assert not destinations(scene, WALK)
    slippery = under(scene, may_pass=lambda mover, enemy: mover.size < enemy.size)
    assert after(slippery, replace(WALK, to=(2, 0)))["ann"].at == (2, 0)


def test_only_leaving_reach_provokes():
    scene = under(d20r({"ann": ANN, "guard": GUARD}, order=["ann", "guard"]), provoking=frozenset({LEAVING_REACH}))
    routes = destinations(scene, WALK)
    assert (routes[5, 4].provoking, routes[2, 4].provoking) == ((), ((3, 4),))
    assert [routes.costs[square].provokes for square in ((5, 4), (2, 4))] == [False, True]
    assert after(scene, replace(WALK, to=(5, 4)))["ann"].at == (5, 4)
    assert played(scene, replace(WALK, to=(2, 4)), 10, 3).scene["ann"].hp == 7
    assert played(scene, Command("attack", "ann", "guard", "sling"), 10).scene["guard"].hp == 9
    assert not after(scene, Command("drop-prone", "ann"), Command("stand", "ann"))["ann"].has("prone")


def test_a_game_in_which_no_move_provokes():
    scene = under(d20r({"ann": ANN, "guard": GUARD}, order=["ann", "guard"]), provoking=frozenset({STANDING_UP}))
    assert after(scene, replace(WALK, to=(0, 4)))["ann"].hp == 10
    assert played(after(scene, Command("drop-prone", "ann")), Command("stand", "ann"), 10, 3).scene["ann"].hp == 7


@pytest.mark.parametrize(("hands", "arms", "grips"), [(0, 0, 3), (1, 2, 2), (2, 3, 1)])
def test_the_hands_that_a_grip_takes(hands, arms, grips):
    others = {name: ((4, y), {}) for name, y in zip("abc", (3, 4, 5), strict=True)}
    scene = under(d20r({"ann": ((3, 4), {"arms": arms})} | others), grip_hands=hands)
    for name in others:
        if not next(each for each in options(scene, "ann", name) if each.label == "Hold").refusal:
            scene = played(scene, Command("hold", "ann", name), 20).scene
    assert len(scene.grips) == grips


@pytest.mark.parametrize(("hands", "arms", "held"), [(0, 0, True), (1, 1, True), (2, 1, False)])
def test_climbing_out_of_a_stomach_leads_to_a_grip_only_if_there_are_hands_for_one(hands, arms, held):
    cast = {"worm": ((0, 0), {"size": Size.HUGE, "arms": arms}), "ann": ((2, 0), {"side": "party"})}
    scene = under(d20r(cast, "worm>ann swallowed"), grip_hands=hands)
    scene = played(scene, Command("escape", "ann", "worm"), 20, 1).scene
    assert (scene.swallower_of(scene["ann"]), bool(scene.grips)) == (None, held)


def test_a_condition_of_its_own(monkeypatch):
    flash = Power(name="flash", condition="blinded", effect=Lasting(name="glare"))
    scene = d20r({"ann": ((3, 4), {"powers": (flash,)}), "guard": GUARD})
    dazzling = under(scene, conditions=(*CONDITIONS, "blinded"))
    for blinding in (gm.SetCondition("guard", "blinded"), Command("power", "ann", "guard", power="flash")):
        with pytest.raises(RefusedError, match="The conditions are"):
            after(scene, blinding)
        blind = after(dazzling, blinding)
        assert blind["guard"].has("blinded")
        assert not after(blind, gm.SetCondition("guard", "blinded", on=False))["guard"].has("blinded")
    with pytest.raises(ValueError, match="makes no sense"):
        saves.load_scene(saved(blind), scene.terrain)
    monkeypatch.setattr(saves, "games", lambda: {"d20r": dazzling.ruleset})
    assert saves.load_scene(saved(blind), scene.terrain) == blind


def test_bonuses_of_dice_need_pools():
    scene, inspire = d20r({"ann": ANN}), gm.AddEffect(("ann",), Lasting(name="inspired", attack="+1d"))
    with pytest.raises(RefusedError, match="no dice pools"):
        after(scene, inspire)
    assert after(under(scene, pools=True), inspire)["ann"].effects


def with_manoeuvre(scene, manoeuvre):
    return replace(scene, ruleset=replace(scene.ruleset, manoeuvres=(manoeuvre, everyday.END_TURN)))


def test_feet_spent_in_pieces():
    def gait(attempt, feet, *, provokes=True):
        return Gait(feet - attempt.scene.spent_by(attempt.actor).count("foot"), provokes)

    def walk(play):
        play.spend(play.actor, "foot", times=play.route.feet)
        walking.walk(play)

    scene = with_manoeuvre(
        d20r({"ann": ((0, 0), {})}, order=["ann"], rows=1), everyday.walk(FREE, gait=gait, perform=walk)
    )
    scene = after(scene, replace(WALK, to=(3, 0)), replace(WALK, to=(1, 0)))
    assert set(destinations(scene, WALK)) == {(0, 0), (2, 0)}
    assert len(destinations(after(scene, Command("end-turn", "ann")), WALK)) == 7


def test_a_price_that_depends_on_the_turn_so_far():
    def price(attempt):
        return "move" if attempt.scene.spent_by(attempt.actor) else "standard"

    shout = replace(everyday.narrated("shout", "Shout"), cost=FREE, fields=(), price=price)
    scene, listed = with_manoeuvre(d20r({"ann": ANN}, order=["ann"]), shout), []
    for _ in range(2):
        listed.append(options(scene, "ann")[0].manoeuvre.cost)
        scene = after(scene, Command("shout", "ann"))
    assert listed == list(scene.spent_by(scene["ann"])) == ["standard", "move"]
    with pytest.raises(RefusedError, match="no action left"):
        after(scene, Command("shout", "ann"))
