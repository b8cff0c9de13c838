"""What a case cannot say: windows, and the words of the log."""

from functools import partial

import pytest

from rules import Command, RefusedError, Size
from rules.abilities import Grab
from rules.questions import Habits
from tests.support.scenes import DAGGER, played, scene_of

srd35 = partial(scene_of, "srd35")
WINDOW = ((5, 0, 5, 20),)
CLAW = {"name": "claw", "damage": "1d4", "tags": frozenset({"natural"}), "grab": Grab(largest=Size.MEDIUM)}


def log_of(scene, command, *faces):
    return [event.text for event in played(scene, command, *faces).events]


def test_nobody_moves_in_through_a_window():
    scene = srd35({"Ann": ((4, 4), {}), "Orc": ((5, 4), {})}, windows=WINDOW)
    with pytest.raises(RefusedError, match="no way into Orc's space"):
        played(scene, Command("grapple", "Ann", "Orc"))


def test_a_grab_holds_through_a_window_but_pulls_nobody_through():
    scene = srd35({"Cat": ((4, 4), {"weapons": [CLAW]}), "Ann": ((5, 4), {})}, windows=WINDOW)
    scene = played(scene, Command("attack", "Cat", "Ann", "claw"), 15, 1, 15, 1).scene
    assert scene.grips
    assert scene["Ann"].at == (5, 4)


def test_an_escape_stays_on_its_side_of_a_window():
    scene = srd35({"Ann": ((4, 4), {}), "Orc": ((4, 4), {})}, "Orc>Ann grappled", windows=WINDOW)
    question = played(scene, Command("escape", "Ann", "Orc"), 15, 1, habits={"Ann": Habits({"to": "ask"})}).question
    assert set(question.choices) == {"3,3", "3,4", "3,5", "4,3", "4,5"}


def test_the_log_tells_of_being_staggered_once():
    scene = srd35({"Ann": ((4, 4), {}), "Orc": ((5, 4), {"hp": 3})})
    result = played(scene, Command("attack", "Ann", "Orc"), 15, 3)
    assert [each.text for each in result.events][1:] == ["Ann deals 3 nonlethal damage to Orc.", "Orc is staggered."]
    assert log_of(result.scene, Command("drop-prone", "Orc")) == ["Orc drops prone."]


def test_the_log_names_the_limb_whose_damage_comes_with_a_pin():
    scene = srd35({"Cat": ((4, 4), {"weapons": [CLAW]}), "Ann": ((4, 4), {})}, "Cat>Ann grappled with claw")
    assert log_of(scene, Command("pin", "Cat", "Ann"), 15, 1, 2) == [
        "Cat pins Ann.",
        "Cat deals 2 damage to Ann with the claw.",
    ]


def test_the_log_names_a_weapon_and_every_opponent():
    cast = {name: ((4, 4), {"weapons": [DAGGER]}) for name in ("Ann", "Bo", "Cy", "Di")}
    scene = srd35(cast, "Bo>Ann grappled", "Cy>Ann grappled", "Di>Ann grappled")
    assert log_of(scene, Command("use-weapon", "Ann", "Bo", "dagger"), 1, 9) == ["Ann fails to get at Bo's dagger."]
    assert log_of(scene, Command("escape", "Ann", "Bo"), 1, 9, 9, 9) == ["Ann fails to escape Bo, Cy and Di."]
