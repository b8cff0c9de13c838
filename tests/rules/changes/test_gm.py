"""The GM's changes, "allow anyway", the order, and edits to what was prepared."""

from dataclasses import replace

import pytest

from rules import Command, RefusedError, Size, Terrain, gm
from rules.changes.preparation import Preparation, Reconcile, Reset
from rules.d20r import RULESET
from tests.support.scenes import after, creature, d20r, played, stormchaser

DOOR = (4, 0, 4, 20)


def trio(*grips, **more):
    return d20r({"a": ((3, 4), {}), "b": ((4, 4), {}), "c": ((9, 4), {})}, *grips, **more)


def ridden(**more):
    return d20r({"ann": ((6, 6), {}), "giant": ((5, 5), {"size": Size.HUGE})}, "ann>giant aboard", **more)


def order(scene):
    return "".join(slot.creature for slot in scene.combat.order)


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        (gm.Remove("z"), "no such creature"),
        (gm.Place("a", (20, 0)), "off the map"),
        (gm.Place("a", (4, 4)), "b is in the way"),
        (gm.Rename("a", " "), "needs a name"),
        (gm.SetCondition("a", "gagged"), "The conditions are"),
        (gm.SetGrip("a", "b"), "has no grip"),
        (gm.SetGrip("a", "a", "held"), "no such grip"),
        (gm.SetGrip("a", "b", "restrained"), "no such grip"),
        (gm.SetHidden("a", frozenset("z")), "no such creature"),
        (gm.OpenDoor(DOOR), "no such door"),
        (gm.Add((creature("d20r", "a", (0, 0)),)), "already on the table"),
        (gm.Resize("a", Size.COLOSSAL), "too big"),
        (gm.EndCombat(), "not started"),
        (gm.SkipTurn(), "not started"),
    ],
)
def test_a_change_that_makes_no_sense_is_refused(change, reason):
    with pytest.raises(RefusedError, match=reason):
        after(trio(rows=5), change)


def test_a_host_is_placed_with_its_riders_and_a_rider_alone():
    assert after(ridden(), gm.Place("giant", (10, 0)))["ann"].at == (11, 1)
    assert after(ridden(), gm.Place("ann", (7, 7))).grips
    assert not after(ridden(), gm.Place("ann", (8, 7))).grips


def test_a_rider_made_a_mere_holder_leaves_the_hosts_space():
    assert after(ridden(), gm.SetGrip("ann", "giant", "held"))["ann"].at == (6, 4)


def test_a_rider_whose_host_is_removed_is_not_left_across_a_wall():
    cast = {"ox": ((3, 4), {"size": Size.LARGE}), "giant": ((2, 3), {"size": Size.GARGANTUAN})}
    assert after(d20r(cast, "ox>giant aboard", walls=(DOOR,)), gm.Remove("giant"))["ox"].at == (2, 4)


def test_riders_cannot_carry_each_other():
    with pytest.raises(RefusedError, match="carrying"):
        after(ridden(), gm.SetGrip("giant", "ann", "aboard"))


def test_resizing_keeps_a_creature_on_the_map():
    assert after(d20r({"a": ((19, 18), {})}), gm.Resize("a", Size.HUGE))["a"].at == (17, 17)


@pytest.mark.parametrize(
    ("walls", "grower", "warnings"),
    [
        ((), "b", []),
        (((5, 0, 5, 20),), "b", ["b does not fit between the walls there, and needs moving."]),
        ((), "a", ["a overlaps b, and needs moving."]),
    ],
)
def test_growing_where_there_is_no_room_gives_a_warning(walls, grower, warnings):
    result = played(trio(walls=walls), gm.Resize(grower, Size.LARGE))
    assert [event.text for event in result.events[1:]] == warnings


def test_so_does_a_door_that_shuts_on_a_creature():
    scene = after(d20r({"ox": ((3, 4), {"size": Size.LARGE})}, doors=(DOOR,)), gm.OpenDoor(DOOR))
    assert played(scene, gm.OpenDoor(DOOR, on=False)).events[-1].text.startswith("ox does not fit")


def colossals(count):
    return gm.Add(tuple(creature("d20r", f"c{each}", (0, 0), size=Size.COLOSSAL) for each in range(count)))


def test_newcomers_spread_over_the_whole_map():
    scene = after(d20r({}, columns=60, rows=60), colossals(50))
    assert len(scene.occupants) == 50 * 36


def test_a_newcomer_for_whom_there_is_no_room_gives_a_warning():
    assert played(d20r({}, columns=8, rows=8), colossals(2)).events[-1].text == "c1 overlaps c0, and needs moving."


def test_only_a_shield_faces_anyone_and_it_keeps_its_facing():
    scene = stormchaser({"a": ((3, 4), {"side": "party"}), "b": ((4, 4), {}), "c": ((9, 4), {}), "d": ((9, 9), {})})
    gagged = after(scene, gm.SetGrip("a", "b", "restrained", frozenset({"gag"})))
    assert gagged.grips[0].against == set()
    both = gm.SetGrip("a", "b", "restrained", frozenset({"gag", "shield"}))
    assert after(gagged, both).grips[0].against == {"c", "d"}
    turned = played(gagged, Command("shield", "a", "b", against=("d",)), 15, 15).scene
    assert after(turned, both).grips[0].against == {"d"}


def test_hit_points_stay_in_range_and_only_healing_wakes():
    down = after(trio(), gm.SetHitPoints("a", -5))
    assert (down["a"].hp, down["a"].has("prone")) == (0, True)
    with pytest.raises(RefusedError, match="cannot wake"):
        after(down, gm.SetCondition("a", "unconscious", on=False))
    assert after(down, gm.SetHitPoints("a", 99))["a"].hp == 10


def test_one_who_wakes_underfoot_moves_aside():
    scene = after(trio(), gm.SetHitPoints("b", 0), Command("walk", "a", to=(4, 4)), gm.SetHitPoints("b", 1))
    assert (scene["a"].at, scene["b"].at) == ((4, 4), (4, 3))


def test_a_closing_door_ends_a_grip():
    scene = after(trio(doors=(DOOR,)), gm.OpenDoor(DOOR), gm.SetGrip("a", "b", "pinned"))
    assert not after(scene, gm.OpenDoor(DOOR, on=False)).grips


@pytest.mark.parametrize(
    ("ending", "faces"),
    [
        (Command("escape", "guard", "vex"), (19, 19)),
        (Command("release", "vex", "guard"), ()),
        (gm.Remove("vex"), ()),
        (gm.Place("vex", (0, 0)), ()),
        (gm.SetGrip("vex", "guard"), ()),
    ],
)
def test_a_grip_takes_its_extras_with_it_and_leaves_anothers(ending, faces):
    cast = {"vex": ((3, 4), {}), "guard": ((4, 4), {}), "pal": ((5, 4), {})}
    scene = stormchaser(cast, "vex>guard restrained stealth gag choke shield", "pal>guard grappled")
    scene = played(scene, ending, *faces).scene
    assert [grip.holder for grip in scene.grips] == ["pal"]
    assert scene.ruleset.states(scene, scene["guard"]) == ["grappled"]


def grips(scene):
    return [f"{grip.holder}>{grip.held} {grip.stage}" for grip in scene.grips]


SPENT = after(trio(order="abc"), Command("other", "a", cost="both actions"))
ARMLESS = d20r({"a": ((3, 4), {"arms": 0}), "b": ((4, 4), {})})
OUTSIZED = d20r({"a": ((3, 4), {}), "b": ((4, 4), {"size": Size.GARGANTUAN})}, "a>b held")


@pytest.mark.parametrize(
    ("scene", "command", "faces", "reason", "outcome"),
    [
        (trio(order="abc"), Command("hold", "b", "a"), [10], "not b's turn", (["b>a held"], (3, 4))),
        (SPENT, Command("hold", "a", "b"), [10], "no action left", (["a>b held"], (3, 4))),
        (trio(), Command("hold", "a", "c"), [10], "out of a's reach", (["a>c held"], (3, 4))),
        (ARMLESS, Command("hold", "a", "b"), [10], "no hand free", (["a>b held"], (3, 4))),
        (trio("a>b held"), Command("climb", "a", "b"), [20], "too small to climb", (["a>b aboard"], (4, 4))),
        (OUTSIZED, Command("grapple", "a", "b"), [20, 1], "too big to grapple", (["a>b grappled"], (3, 4))),
        (trio(), Command("walk", "a", to=(3, 19)), [], "in one move", ([], (3, 19))),
    ],
    ids=["turn", "actions", "reach", "hands", "too small", "too big", "speed"],
)
def test_the_gm_can_allow_it_anyway(scene, command, faces, reason, outcome):
    with pytest.raises(RefusedError, match=reason) as refused:
        after(scene, command)
    assert refused.value.waivable
    result = played(scene, replace(command, force=True), *faces)
    assert result.events[0].rule == "allow-anyway"
    assert (grips(result.scene), result.scene["a"].at) == outcome != (grips(scene), scene["a"].at)


def test_what_makes_no_sense_cannot_be_allowed():
    with pytest.raises(RefusedError, match="must grapple") as refused:
        after(trio(order="bac"), Command("pin", "a", "b", force=True))
    assert not refused.value.waivable


def test_a_grip_allowed_beyond_reach_lasts_until_they_part_further():
    scene = played(trio(), Command("hold", "a", "c", force=True), 10).scene
    assert after(scene, Command("step", "a", to=(3, 5))).grips
    assert not after(scene, Command("step", "a", to=(2, 4))).grips


def test_ties_go_to_the_modifier_then_to_the_first_to_join_and_all_act():
    scene = d20r({name: ((x, 0), {"dexterity": 14 if name == "c" else 10}) for x, name in enumerate("dabc")})
    scene = played(scene, gm.StartCombat(), 15, 18, 18, 16).scene
    turns = []
    for _ in range(5):
        turns.append((scene.combat.round, scene.combat.active))
        scene = after(scene, Command("end-turn", scene.combat.active))
    assert turns == [(1, "c"), (1, "a"), (1, "b"), (1, "d"), (2, "c")]
    assert order(after(scene, gm.SetInitiative("a", 18))) == "cabd"


def test_removing_creatures_keeps_the_order():
    scene = after(trio(order="abc"), gm.SkipTurn(), gm.Remove("a"))
    assert scene.combat.active == "b"
    assert after(scene, gm.SkipTurn()).combat.active == "c"
    assert after(scene, gm.Remove("b"), gm.Remove("c")).combat is None


def test_joining_mid_turn_repeats_no_upkeep():
    scene = played(ridden(order=["ann", "giant"]), Command("keep-grip", "ann"), 20).scene
    joined = after(scene, gm.Add((creature("d20r", "late", (5, 5)),), initiative=9))
    assert (joined.combat.active, joined.combat.spent) == ("ann", scene.combat.spent)
    assert (joined.combat.order[0].creature, joined["late"].at) == ("late", (5, 4))


def test_reordering_leaves_the_turn_where_it_is():
    scene = after(trio(order="abc"), gm.Reorder("b"))
    assert (order(scene), scene.combat.active) == ("bac", "a")
    with pytest.raises(RefusedError, match="already first"):
        after(scene, gm.Reorder("b"))


def orc(number, at, name="Orc", **sheet):
    return replace(creature("d20r", f"{name} {number}", at, origin="orc", origin_name=name, **sheet), id=str(number))


def prepared(*roster, terrain=None, house_rules=()):
    return Preparation(terrain or Terrain(), frozenset(house_rules), {each.origin: each for each in roster}, roster)


ORCS = (orc(1, (3, 4)), orc(2, (4, 4)))


def orcs_at_play():
    scene = prepared(*ORCS).opening_scene(RULESET)
    return after(scene, gm.SetHitPoints("1", 6), gm.SetGrip("1", "2", "pinned"), gm.StartCombat({"1": 9, "2": 5}))


def test_an_opening_scene_is_on_the_map_and_has_no_overlap():
    scene = prepared(orc(1, (0, 0)), orc(2, (0, 0)), orc(3, (40, 4))).opening_scene(RULESET)
    assert [each.at for each in scene] == [(0, 0), (1, 0), (19, 4)]


def test_reconciling_with_no_edit_changes_nothing():
    result = played(orcs_at_play(), Reconcile(prepared(*ORCS)))
    assert (result.scene, result.events) == (orcs_at_play(), ())


def test_an_edit_reaches_every_copy_and_keeps_what_has_happened():
    edited = prepared(*(orc(each, (0, 0), "Uruk", hp=30) for each in (1, 2)), house_rules=["move_minimum"])
    scene = after(orcs_at_play(), gm.Rename("2", "Grub"), gm.Resize("2", Size.LARGE), Reconcile(edited))
    assert [(each.name, each.hp, each.size) for each in scene] == [("Uruk 1", 26, 0), ("Grub", 30, 1)]
    assert (scene.grips, scene.house_rules) == (orcs_at_play().grips, {"move_minimum"})


def test_a_deleted_creature_takes_its_grips_and_passes_its_turn():
    scene = after(orcs_at_play(), Reconcile(prepared(ORCS[1])))
    assert (list(scene.creatures), scene.grips, scene.combat.active) == (["2"], (), "2")


def test_a_new_entry_joins_and_one_removed_in_play_stays_away():
    scene = after(orcs_at_play(), gm.Remove("2"))
    assert order(played(scene, Reconcile(prepared(*ORCS, orc(3, (9, 9)))), 20).scene) == "31"


def test_a_smaller_map_keeps_everyone_on_it_and_a_new_wall_parts_a_grip():
    assert after(orcs_at_play(), Reconcile(prepared(*ORCS, terrain=Terrain(9, 2))))["2"].at == (4, 1)
    assert not after(orcs_at_play(), Reconcile(prepared(*ORCS, terrain=Terrain(walls=(DOOR,))))).grips


def test_a_map_that_shrinks_does_not_heap_creatures_up():
    scene = after(orcs_at_play(), Reconcile(prepared(*ORCS, terrain=Terrain(3, 3))))
    assert len({each.at for each in scene}) == 2


def test_a_reset_starts_again():
    assert after(orcs_at_play(), Reset(prepared(*ORCS))) == prepared(*ORCS).opening_scene(RULESET)
