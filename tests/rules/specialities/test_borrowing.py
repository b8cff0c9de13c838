"""What is listed under a borrowed house rule, and switching one off. The rolls are in ``cases/borrowed``."""

from dataclasses import replace

import pytest

from rules import Command, RefusedError, Size, gm, options
from rules.changes.preparation import Preparation, Reconcile
from tests.support.scenes import DAGGER, after, played, scene_of

RIDING = {"cling", "climb", "keep-grip", "shake", "dismount", "hang-on"}
HOLDS = {"stealth-grapple", "gag", "choke", "takedown", "stealth-drag", "shield", "suffocating"}
borrows_riding = pytest.mark.parametrize("game", ["srd35", "srd5", "stormchaser"])
borrows_holds = pytest.mark.parametrize("game", ["d20r", "srd35", "srd5"])


def switched(scene, *house_rules):
    """As when the GM saves the campaign."""
    return played(scene, Reconcile(Preparation(scene.terrain, frozenset(house_rules), {}, ())))


def ride(game, *grips, order=()):
    cast = {
        "ann": ((5, 6) if "ann>giant aboard" in grips else (4, 6), {"side": "party"}),
        "bo": ((8, 6), {"side": "party"}),
        "guard": ((3, 6), {}),
        "giant": ((5, 5), {"size": Size.HUGE, "strength": 20}),
    }
    scene = replace(scene_of(game, cast, *grips), house_rules=frozenset({"hanging_on"}))
    return after(scene, gm.StartCombat({name: -place for place, name in enumerate(order)})) if order else scene


def ambush(game, *grips, **vex):
    cast = {
        "vex": ((4, 4), {"side": "party", "weapons": [DAGGER], "in_hand": {"dagger"}, **vex}),
        "guard": ((5, 4), {}),
        "lookout": ((9, 4), {}),
    }
    return replace(scene_of(game, cast, *grips), house_rules=frozenset({"stealth_holds"}))


def listed(scene, actor, target):
    return {each.command.action for each in options(scene, actor, target)}


@borrows_riding
@pytest.mark.parametrize(
    ("grips", "actor", "target", "expected"),
    [
        ((), "ann", "guard", set()),
        ((), "giant", "ann", set()),
        ((), "ann", "giant", {"cling"}),
        (("ann>guard grappled",), "ann", "guard", set()),
        (("ann>giant clinging",), "ann", "giant", {"climb"}),
        (("ann>giant clinging",), "giant", "ann", {"shake"}),
        (("ann>giant aboard",), "ann", "giant", {"keep-grip", "dismount"}),
        (("ann>giant aboard",), "giant", None, {"shake"}),
    ],
)
def test_only_the_next_steps_of_a_ride_are_listed(game, grips, actor, target, expected):
    scene = ride(game, *grips)
    assert listed(scene, actor, target) & RIDING == expected | {"hang-on"}
    assert not listed(replace(scene, house_rules=frozenset()), actor, target) & RIDING


@borrows_holds
@pytest.mark.parametrize(
    ("grips", "hidden_from", "expected"),
    [
        ((), set(), set()),
        ((), {"guard"}, {"stealth-grapple"}),
        (("vex>guard grappled",), set(), {"shield"}),
        (("vex>guard grappled stealth",), set(), {"gag", "choke", "shield"}),
        (("vex>guard grappled stealth gag",), set(), {"gag", "choke", "takedown", "stealth-drag", "shield"}),
    ],
)
def test_only_the_holds_that_could_matter_are_listed(game, grips, hidden_from, expected):
    scene = ambush(game, *grips, hidden_from=hidden_from)
    assert listed(scene, "vex", "guard") & HOLDS == expected
    assert not listed(replace(scene, house_rules=frozenset()), "vex", "guard") & HOLDS


@borrows_holds
def test_the_suffocation_check_is_listed_for_the_choked(game):
    assert listed(ambush(game, "vex>guard grappled stealth choke"), "guard", None) & HOLDS == {"suffocating"}


@pytest.mark.parametrize(
    ("game", "own", "keys"), [("d20r", "hold", RIDING - {"cling"}), ("stormchaser", "hide", HOLDS)]
)
def test_a_game_always_lists_its_own_speciality(game, own, keys):
    assert listed(replace(ambush(game), house_rules=frozenset()), "vex", "guard") >= {own, *keys}


@borrows_riding
def test_switching_riding_off_sets_riders_down_and_frees_their_turn(game):
    scene = ride(game, "ann>giant aboard", "bo>giant clinging", order=["ann", "bo", "giant", "guard"])
    with pytest.raises(RefusedError, match="must keep grip"):
        after(scene, Command("end-turn", "ann"))
    result = switched(scene)
    ann = result.scene["ann"]
    assert (result.scene.grips, ann.at, ann.damage, ann.has("prone")) == ((), (4, 6), 0, False)
    assert [event.rule for event in result.events] == ["set-down", "grips"]
    assert after(result.scene, Command("end-turn", "ann")).combat.active == "bo"
    with pytest.raises(RefusedError, match="no such grip"):
        after(result.scene, gm.SetGrip("ann", "giant", "aboard"))


@borrows_holds
def test_switching_the_holds_off_leaves_a_plain_grapple_and_wakes_the_choked(game):
    scene = ambush(game, "vex>guard grappled stealth gag choke drag")
    scene = played(scene, Command("suffocating", "guard"), 2).scene
    assert scene["guard"].has("unconscious")
    result = switched(scene)
    guard, (grip,) = result.scene["guard"], result.scene.grips
    assert (grip.stage, grip.extras) == ("grappled", frozenset())
    assert (guard.conditions, guard.counters) == (frozenset(), {})
    assert scene.ruleset.states(result.scene, guard) == ["grappled"]
    assert [event.rule for event in result.events] == ["grips", "suffocating"]
    with pytest.raises(RefusedError, match="no such grip"):
        after(result.scene, gm.SetGrip("vex", "guard", "grappled", frozenset({"gag"})))


@borrows_holds
def test_switching_the_holds_off_ends_cover(game):
    scene = ambush(game, f"vex>guard {'grappled' if game == 'srd5' else 'pinned'} shield")

    def chance_to_hit(scene):
        near = after(scene, gm.Place("lookout", (3, 4)))
        return next(each for each in options(near, "lookout", "vex", only="attack")).odds[0].chance * 20

    assert chance_to_hit(switched(scene).scene) - chance_to_hit(scene) == (2 if game == "srd5" else 4)


def test_switching_one_off_leaves_the_other_and_the_games_own_extras():
    cast = {"vex": ((5, 4), {"side": "party"}), "guard": ((5, 4), {}), "ann": ((9, 9), {"side": "party"})}
    cast["giant"] = (9, 9), {"size": Size.HUGE}
    scene = scene_of("srd35", cast, "vex>guard pinned stealth gag silenced", "ann>giant aboard")
    grips = switched(replace(scene, house_rules=frozenset({"hanging_on", "stealth_holds"})), "hanging_on").scene.grips
    assert [(each.stage, each.extras) for each in grips] == [("pinned", {"silenced"}), ("aboard", set())]


@pytest.mark.parametrize(
    ("game", "dcs"),
    [
        ("stormchaser", {"clinging": 12, "climbing": 17, "keep-grip": 12, "shake-off": 17, "jolt": 17}),
        ("srd5", {"clinging": 12, "climbing": 17, "keep-grip": 12, "shake-off": 17, "jolt": 17}),
        ("srd35", {"climbing": 27, "keep-grip": 22, "shake-off": 17, "jolt": 22}),
    ],
)
def test_a_sheet_shows_the_riding_dcs_only_under_the_house_rule(game, dcs):
    scene = ride(game)
    on, off = (
        {score.label: text for text, score in scene.ruleset.numbers(scene["giant"], house_rules)}
        for house_rules in ({"hanging_on"}, set())
    )
    assert {name: int(on[f"{name} DC"]) for name in dcs} == dcs
    assert not off.keys() & {f"{name} DC" for name in dcs}
