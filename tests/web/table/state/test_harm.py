"""Taking back an edit's harm, in scenes made by random play."""

import json
from dataclasses import replace

from rules import resolve
from rules.changes.preparation import Preparation, Reconcile
from rules.storage import saves
from tabletop.table.state.edits.harm import harms, restored
from tests.support.random_play import dice_from, for_random_tables, random_play
from tests.support.scenes import srd5


def played(scene, random, steps):
    for _, _, result in random_play(scene, random, steps):
        scene = result.scene
    return scene


def edited(scene, random):
    """With a token fewer, perhaps a smaller map, and some maximums of 1."""
    kept = random.sample(list(scene), len(scene.creatures) - (len(scene.creatures) > 2))
    roster = tuple(replace(each, sheet=replace(each.sheet, hp=random.choice((1, each.sheet.hp)))) for each in kept)
    terrain = replace(scene.terrain, columns=random.choice((7, scene.terrain.columns)))
    return resolve(scene, Reconcile(Preparation(terrain, scene.house_rules, {}, roster)), dice=dice_from(random)).scene


@for_random_tables(40, harms=20)
def test_all_comes_back_at_once_and_after_more_play_the_scene_is_still_sound(scene, random, checked):
    before = played(scene, random, 3)
    after = edited(before, random)
    checked["harms"] += len(harms(before, after))
    assert harms(before, restored(after, before, after, before.creatures)) == []
    now = played(after, random, 4)
    for ids in (before.creatures, random.sample(list(before.creatures), 1)):
        scene = restored(now, before, after, ids)
        assert saves.load_scene(json.loads(saves.write_scene(scene)), scene.terrain) == scene


def test_a_stunned_swallower_gets_its_victim_back():
    before = srd5({"eel": ((4, 4), {"conditions": {"stunned"}}), "ann": ((4, 4), {})}, "eel>ann swallowed")
    after = before.without({"ann"})
    assert restored(after, before, after, before.creatures).grips == before.grips
