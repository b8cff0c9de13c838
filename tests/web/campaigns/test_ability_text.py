"""Full attacks and extra damage, as the creature page writes and reads them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.abilities import ExtraDamage, Swing
from tabletop.campaigns.admin.abilities import extra_damage, full_attacks

WEAPONS = ["claw", "bite", "Longsword", "sword +1", "hooves", "ball and chain", "knife"]


def read(text, weapons=WEAPONS):
    attacks = full_attacks.read(text, {name: name for name in weapons})
    return [[(swing.weapon, swing.bonus) for swing in attack] for attack in attacks]


@pytest.mark.parametrize(
    ("text", "swings"),
    [
        ("2 claws +9, bite +4", [("claw", 9), ("claw", 9), ("bite", 4)]),
        ("longsword +11/+6/+1", [("Longsword", 11), ("Longsword", 6), ("Longsword", 1)]),
        ("Two  CLAWS and bite", [("claw", None), ("claw", None), ("bite", None)]),
        ("unarmed +5/+0", [(None, 5), (None, 0)]),
        ("claw +3 melee, and bite \N{EN DASH}2 melee", [("claw", 3), ("bite", -2)]),
        ("sword +1; sword +1 +7", [("sword +1", None), ("sword +1", 7)]),
        ("hoof and ball and chain and 2 knives", [("hooves", None), ("ball and chain", None), *[("knife", None)] * 2]),
        ('2 "bite" +1', [("bite", 1), ("bite", 1)]),
    ],
)
def test_a_full_attack_is_read_as_a_stat_block_prints_it(text, swings):
    assert read(f"\n{text}\n") == [swings]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("bite, 2 wings +3", "“2 wings \\+3” is not one of its weapons.*claw, bite"),
        ("bite,, claw", "is not one of its weapons"),
        ("s", "is not one of its weapons"),
        ("0 claws", "1 to 20 swings"),
        ("20 claws, bite", "1 to 20 swings"),
        ("bite +301", "from -50 to 300"),
        ("bite\n" * 5, "4 full attacks at most"),
    ],
)
def test_a_bad_full_attack_is_refused(text, message):
    with pytest.raises(ValueError, match=message):
        read(text)


def test_a_full_attack_is_written_as_a_stat_block_prints_it():
    text = "2 claws +9, bite -1\nLongsword +6/+6/+1\n2 unarmed, sword +1"
    attacks = full_attacks.read(text, {name: name for name in WEAPONS})
    assert full_attacks.write(attacks, WEAPONS, natural={"claw"}) == text


PIECES = ["claw", "Claw", "s", "unarmed", " and ", ", ", "2 ", " +1", "/+6", '"', ";", " melee", "ש", ":", "d6"]
NAMES = st.lists(st.sampled_from(PIECES) | st.characters(), min_size=1, max_size=5).map(
    lambda pieces: " ".join("".join(pieces).split())
)


@given(st.lists(NAMES.filter(bool), min_size=1, max_size=5, unique=True), st.data())
def test_any_weapons_name_comes_back(weapons, data):
    swing = st.builds(Swing, weapon=st.sampled_from([None, *weapons]), bonus=st.sampled_from([None, 1, -2]))
    attack = tuple(data.draw(st.lists(swing, min_size=1, max_size=6)))
    text = full_attacks.write([attack], weapons, natural=weapons[:2])
    assert full_attacks.read(text, {name: name for name in weapons}) == (attack,)


@pytest.mark.parametrize(
    ("text", "name", "damage"),
    [
        ("Sneak attack 3d6", "Sneak attack", "3d6"),
        ("Smite +2d8 + 1", "Smite", "2d8 + 1"),
        ("Level 2 1d6", "Level 2", "1d6"),
        ("Rage: 2", "Rage", "2"),
        ("Bane +1: 2", "Bane +1", "2"),
    ],
)
def test_extra_damage_is_a_name_and_dice(text, name, damage):
    kinds = (ExtraDamage(name=name, damage=damage),)
    assert extra_damage.read(text) == extra_damage.read(extra_damage.write(kinds)) == kinds


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Sneak attack", "a name and then dice"),
        ("2d6 + 1", "a name and then dice"),
        ("Rage 2\nRAGE 3", "same name"),
        ("a 1\nb 1\nc 1\nd 1\ne 1", "4 kinds"),
        ("a" * 81 + " 1", "at most 80"),
    ],
)
def test_bad_extra_damage_is_refused(text, message):
    with pytest.raises(ValueError, match=message):
        extra_damage.read(text)
