from random import Random

import pytest

from rules.dice import parse, system_dice


def added_up(dice, faces):
    return dice.constant + sum(face * weight for face, weight in zip(faces, dice.weights(faces), strict=True))


@pytest.mark.parametrize(
    ("text", "sides", "total"),
    [
        ("d20", (20,), 3),
        ("d%", (100,), 3),
        ("1D20 + 5", (20,), 8),
        ("1d20+-5", (20,), -2),
        ("1d20 − 5", (20,), -2),
        ("2d6+1d4", (6, 6, 4), 9),
        (" -1d4 + 10 ", (4,), 7),
        ("7", (), 7),
        ("2d20kh", (20, 20), 3),
        ("100d1000", (1000,) * 100, 300),
    ],
)
def test_no_term_is_dropped_when_every_die_is_three(text, sides, total):
    assert parse(text).sides == sides
    assert added_up(parse(text), [3] * len(sides)) == total


@pytest.mark.parametrize(("text", "total"), [("4d6kh3", 13), ("4d6kl", 1), ("4D6KL2+1", 4), ("2d6kh-2d6kl", 4)])
def test_keeping_the_highest_or_lowest(text, total):
    assert added_up(parse(text), [1, 6, 2, 5]) == total


@pytest.mark.parametrize(
    ("text", "place"),
    [
        ("", "at its end"),
        ("1d20+", "at its end"),
        ("100000d6", "character 1"),
        ("60d6+41d6", "character 6"),
        ("1d0", "character 3"),
        ("1d1001", "character 3"),
        ("0d6", "character 1"),
        ("2d6kh3", "character 1"),
        ("4d6k3", "character 4"),
        ("2d6 fire", "character 5: leave out words such as “fire”"),
        ("2d6 d4", "character 5: expected"),
        ("2d6*2", "character 4"),
        ("1 2", "character 3"),
        ("1d\N{ARABIC-INDIC DIGIT SIX}", "character 2"),
    ],
)
def test_a_fault_is_refused_with_its_place(text, place):
    with pytest.raises(ValueError, match=place):
        parse(text)


def test_damage_keeps_every_die():
    with pytest.raises(ValueError, match="character 4: damage cannot use kh"):
        parse("2d6kh", keeps=False)


def test_maximum_and_repeats():
    assert parse("2d6-1d4+3").maximum == 14
    assert added_up(parse("1d8+2").times(3), [1, 2, 3]) == 12


def test_any_text_is_read_within_the_limits_or_refused():
    # Single characters alone would seldom spell dice.
    parts = [*"0123456789d%khl+- ", "d6", "4d6", "+60d6", "-d%", "kh", "kl2"]
    random, with_dice = Random(1), 0
    for _ in range(3000):
        text = "".join(random.choices(parts, k=random.randint(0, 6)))
        try:
            dice = parse(text)
        except ValueError:
            continue
        assert len(dice.sides) <= 100, text
        assert added_up(dice, dice.sides) <= dice.maximum, text
        with_dice += bool(dice.sides)
    assert with_dice > 150


def test_system_dice_show_every_face_and_no_other():
    assert {system_dice(4) for _ in range(400)} == {1, 2, 3, 4}
