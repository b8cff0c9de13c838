"""Who is in the order, when not everyone on the map is."""

from dataclasses import replace

import pytest

from rules import Command, RefusedError, gm, resolve
from rules.storage import saves
from tests.rules.fog.dungeon import dungeon, walk
from tests.support.scenes import DAGGER, after, creature, played, saved

CAST = {"Near": ((2, 1), {"weapons": [DAGGER]}), "Far": ((8, 2), {}), "Lurker": ((3, 3), {"concealed": True})}
START = gm.StartCombat({"Ana": 30, "Bo": 20, "Near": 10})


def order(scene):
    return [slot.creature for slot in scene.combat.order]


def test_combat_takes_in_the_party_and_those_whom_it_sees():
    body = {"Body": ((0, 0), {"conditions": {"dead"}})}
    scene = played(dungeon(CAST | body), gm.StartCombat(), 15, 10, 5).scene
    assert (order(scene), scene.bystanders) == (["Ana", "Bo", "Near"], {"Far", "Lurker", "Body"})
    assert saves.load_scene(saved(scene), scene.terrain) == scene
    assert after(scene, *[gm.SkipTurn()] * 3).combat.round == 2


def test_the_gm_may_name_the_fighters():
    scene = after(dungeon(CAST), gm.StartCombat({"Ana": 2, "Lurker": 1}, frozenset(["Ana", "Lurker"])))
    assert order(scene) == ["Ana", "Lurker"]
    assert after(scene, walk("Ana", 0, 4))["Ana"].at == (0, 4)  # Near would roll, if it had an opportunity attack.
    with pytest.raises(RefusedError, match="Nobody would be in the fight"):
        resolve(dungeon(CAST), gm.StartCombat(fighters=frozenset()))


def test_others_join_later_and_may_leave():
    scene = played(after(dungeon(CAST), START), gm.JoinCombat(("Far",)), 15).scene
    assert order(scene) == ["Ana", "Bo", "Far", "Near"]
    scene = after(scene, gm.JoinCombat(("Ana",), on=False))
    assert (order(scene), scene.combat.active, "Ana" in scene.creatures) == (["Bo", "Far", "Near"], "Bo", True)
    assert after(scene, gm.JoinCombat(("Bo", "Far", "Near"), on=False)).combat is None


def test_a_bystander_has_no_turn_and_no_place_to_change():
    scene = after(dungeon(CAST), START)
    with pytest.raises(RefusedError, match="not Far's turn"):
        resolve(scene, walk("Far", 8, 3))
    with pytest.raises(RefusedError, match="not in the fight"):
        resolve(scene, gm.Reorder("Far"))
    assert order(after(scene, gm.Remove("Far"))) == order(scene)


def test_a_newcomer_joins_the_order_only_in_sight():
    seen, unseen = creature("d20r", "Seen", (0, 0)), creature("d20r", "Unseen", (9, 0))
    assert order(played(after(dungeon(CAST), START), gm.Add((seen, unseen)), 1).scene) == ["Ana", "Bo", "Near", "Seen"]


def test_turns_still_pass_when_everyone_in_the_order_is_unseen_or_helpless():
    scene = replace(dungeon(CAST), house_rules=frozenset(["secret_turns", "pass_helpless"]))
    scene = after(scene, gm.StartCombat({"Far": 1}, frozenset(["Far"])), Command("end-turn", "Far"))
    assert (scene.combat.round, scene.public.combat) == (2, None)
    assert after(scene, gm.SetCondition("Far", "stunned")).combat.active == "Far"


def test_one_who_is_knocked_out_is_not_taken_in():
    scene = dungeon({"Near": ((2, 1), {"hp": 5, "counters": {"nonlethal": 6}})}, game="srd35")
    assert order(after(scene, gm.StartCombat({"Ana": 2, "Bo": 1}))) == ["Ana", "Bo"]
