"""What the cases of fifth edition cannot check: rolled initiative, doors, and the words of buttons and the log."""

import pytest

from rules import Command, gm, options
from tests.rules.fog.dungeon import DOOR, door_button
from tests.support.scenes import DAGGER, after, played, srd5


def pair(**ann):
    return srd5({"ann": ((4, 2), {"side": "party", **ann}), "bo": ((3, 2), {})}, order=("ann", "bo"), doors=(DOOR,))


def costs(scene, action, target=None):
    return {each.label: each.manoeuvre.cost for each in options(scene, "ann", target, only=action)}


@pytest.mark.parametrize(
    ("ann", "faces", "total"),
    [
        ({"dexterity": 14}, [7], 9),
        ({"dexterity": 14, "initiative": 5}, [7], 12),
        ({"conditions": {"invisible"}}, [3, 18], 18),
        ({"hidden_from": {"bo"}}, [3, 18], 18),
        ({"conditions": {"stunned"}}, [3, 18], 3),
        ({"conditions": {"poisoned"}}, [3, 18], 3),
    ],
)
def test_initiative_is_a_dexterity_check(ann, faces, total):
    scene = srd5({"ann": ((4, 2), ann), "bo": ((3, 2), {})})
    order = played(scene, gm.StartCombat({"bo": 0}), *faces).scene.combat.order
    assert (order[0].creature, order[0].initiative) == ("ann", total)


def test_a_door_is_the_turns_one_free_object():
    scene = pair(weapons=[DAGGER])
    assert costs(scene, "open-door") == {"Open the door": "free"}
    scene = after(scene, door_button(scene, "ann").command)
    assert costs(scene, "close-door") == {"Close the door": "action"}
    assert costs(scene, "stow") == {"Stow dagger": "free"}  # With an attack that is still to come.
    assert costs(after(scene, Command("dodge", "ann")), "stow") == {"Stow dagger": "action"}


def test_the_button_of_a_second_light_weapon_says_what_it_has_become():
    scene = pair(weapons=[DAGGER, DAGGER | {"name": "club"}])
    scene = played(scene, Command("attack", "ann", "bo", "dagger"), 1).scene
    assert costs(scene, "attack", "bo") == {
        "Attack with dagger": "action",
        "Extra attack with club": "bonus action",
        "Attack unarmed": "action",
    }


@pytest.mark.parametrize(
    ("face", "lines"),
    [
        (9, [("bo fails to save against ann.", False), ("ann grapples bo.", None)]),
        (10, [("bo saves against ann.", True), ("ann fails to grapple bo.", None)]),
    ],
)
def test_the_log_marks_the_save_and_not_the_grapple(face, lines):
    events = played(pair(), Command("grapple", "ann", "bo"), face).events
    assert [(each.text, each.passed) for each in events] == lines


@pytest.mark.parametrize(
    ("held", "told"),
    [(1, "with bo"), (2, "with bo and cy"), (3, "with bo, cy and di")],
)
def test_a_drag_is_logged_by_its_length_and_not_its_cost(held, told):
    victims = dict(list({"bo": ((3, 2), {}), "cy": ((3, 1), {}), "di": ((3, 3), {})}.items())[:held])
    scene = srd5(
        {"ann": ((4, 2), {"side": "party", "arms": 4})} | victims, *(f"ann>{each} grappled" for each in victims)
    )
    [event] = played(scene, Command("walk", "ann", to=(6, 2))).events
    assert event.text == f"ann moves 10 ft {told}, at half speed."


@pytest.mark.parametrize("action", ["dodge", "dash", "disengage"])
def test_with_no_speed_there_is_no_dodging_dashing_or_disengaging(action):
    [option] = options(pair(conditions={"restrained"}), "ann", only=action)
    assert (option.refusal.reason, option.refusal.waivable) == ("ann has a speed of 0, so that would do nothing.", True)
