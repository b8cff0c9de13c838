import json
from copy import deepcopy

import pytest

from rules import Command, Habits, Size, codec, gm, options, resolve
from rules.d20r import Sheet, Weapon
from rules.storage import saves
from rules.storage.waiting import _COMMANDS, Waiting, dump_waiting, load_waiting
from tests.support.scenes import DAGGER, after, d20r, saved

JUNK = (None, True, -1, 10**30, 1.5, float("nan"), "", "ann", [], [[]], [1, 2, 3], {}, {"x": 1})


def fight():
    cast = {"ann": ((5, 5), {"weapons": [DAGGER], "playable": True}), "giant": ((5, 5), {"size": Size.HUGE})}
    scene = d20r(cast, "ann>giant aboard", order=["giant", "ann"], doors=((1, 0, 1, 1.5),))
    return after(scene, gm.OpenDoor((1, 0, 1, 1.5)), Command("bonus", "ann", bonus="-2"), gm.SetHitPoints("ann", 4))


def waiting():
    habits = {"giant": Habits({"direction": "ask"})}
    result = resolve(fight(), Command("shake", "giant"), dice=lambda _sides: 1, habits=habits)
    return Waiting(Command("shake", "giant"), result.tape, result.question)


def spoilt(data):
    """The data with each of its parts in turn left out, or replaced by junk."""
    yield from JUNK
    for key in data if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ():
        shorter = deepcopy(data)
        del shorter[key]
        yield shorter
        for part in spoilt(data[key]):
            changed = deepcopy(data)
            changed[key] = part
            yield changed


def test_a_scene_and_a_question_come_back_from_json():
    assert saves.load_scene(saved(fight()), fight().terrain) == fight()
    assert load_waiting(json.loads(json.dumps(dump_waiting(waiting())))) == waiting()


def test_choices_keep_their_order_in_a_database_that_sorts_keys():
    choices = list(waiting().question.choices)
    stored = json.loads(json.dumps(dump_waiting(waiting()), sort_keys=True))
    assert list(load_waiting(stored).question.choices) == choices != sorted(choices)


def test_a_spoilt_scene_is_refused_or_is_playable():
    terrain, refused, playable = fight().terrain, 0, 0
    for data in spoilt(saved(fight())):
        try:
            scene = saves.load_scene(data, terrain)
        except ValueError:
            refused += 1
        else:
            assert all(options(scene, creature.id) for creature in scene)
            playable += 1
    assert refused > 500
    assert playable > 30


def test_a_spoilt_question_raises_only_value_error():
    refused, keys = 0, []
    for data in spoilt(dump_waiting(waiting())):
        try:
            keys.append(load_waiting(data).question.key)
        except ValueError:
            refused += 1
    assert {type(key) for key in keys} == {str}
    assert refused > 300


@pytest.mark.parametrize(
    "grips",
    [
        [("ann", "ann", "held")],
        [("ann", "nobody", "held")],
        [("ann", "giant", "restrained")],
        [("ann", "giant", "held"), ("ann", "giant", "pinned")],
        [("ann", "giant", "aboard"), ("giant", "ann", "aboard")],
    ],
)
def test_impossible_grips_are_refused(grips):
    data = saved(fight())
    data["state"]["grips"] = [dict(zip(("holder", "held", "stage"), grip, strict=True)) for grip in grips]
    with pytest.raises(ValueError, match=r"grip|riders"):
        saves.load_scene(data, fight().terrain)


def test_a_newer_format_says_so():
    with pytest.raises(ValueError, match="newer version"):
        saves.load_scene(saved(fight()) | {"format": saves.FORMAT + 1}, fight().terrain)


def test_every_change_that_can_ask_can_be_saved():
    asking = {kind for name in gm.__all__ if (kind := getattr(gm, name)).may_ask}
    assert {gm.Remove, gm.StartCombat} <= asking <= set(_COMMANDS.values())


def test_the_codec_leaves_out_defaults():
    sheet = Sheet(size=Size.TINY, strength=None, weapons=(Weapon(**DAGGER),))
    data = {"size": "tiny", "strength": None, "weapons": [{"name": "dagger", "damage": "1d4", "tags": ["light"]}]}
    assert codec.encode(sheet) == data
    assert codec.decode(Sheet, data) == sheet


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ({"luck": 3}, "has no “luck”"),
        ({"hp": True}, "Expected int"),
        ({"hp": 0}, "hp must be from 1"),
        ({"size": "vast"}, "no size “vast”"),
        ({"space": float("inf")}, "Expected"),
        ({"speeds": {"teleport": 30}}, "A speed is"),
        ({"weapons": [{"name": "axe"}]}, "incomplete"),
        ({"weapons": [{"name": "axe", "damage": "lots"}]}, "Cannot read"),
        ({"weapons": [{"name": "axe", "damage": "1", "tags": ["vorpal"]}]}, "no weapon tag"),
        ({"weapons": 2 * [{"name": "axe", "damage": "1"}]}, "same name"),
    ],
)
def test_a_sheet_that_makes_no_sense_is_refused(data, message):
    with pytest.raises(ValueError, match=message):
        codec.decode(Sheet, data)
