import pytest

from rules.board.size import Size
from tabletop.importers import Unreadable
from tabletop.importers.creatures import attacks, scores, values


@pytest.mark.parametrize(
    ("reader", "text", "expected"),
    [
        (values.whole, "1,728", 1728),
        (values.whole, "17,00", 17),
        (values.whole, "–3", -3),
        (values.whole, '="12"', 12),
        (values.whole, "16, touch 8", 16),
        (values.score, "—", None),
        (values.score, "18 (+4)", 18),
        (values.size, "medium-size construct", Size.MEDIUM),
        (values.size, "L", Size.LARGE),
        (values.feet, "30'", 30),
        (values.feet, "2½ ft.", 2.5),
        (values.feet, "2,5", 2.5),
        (values.feet, "6 squares", 30),
        (values.challenge, "1/10", 0.1),
        (values.challenge, "10.000", 10),
        (values.space_and_reach, "1/2 ft./0 ft.", (0.5, 0)),
        (values.space_and_reach, "1/2/0", (0.5, 0)),
        (values.space_and_reach, "10/5", (10, 5)),
        (values.space_and_reach, "10 ft./5 ft. (long) 10 ft./10 ft. (tall)", (10, 5)),
        (values.hit_points, "8d8+56 plus 10d4+70 (177 hp)", (177, "8d8+56+10d4+70")),
        (values.hit_points, "2d8 + 2", (None, "2d8+2")),
        (values.speeds, "30", ({"walk": 30}, [])),
        (values.speeds, "0 ft., fly 90 ft. (hover)", ({"walk": 0, "fly": 90}, [])),
        (values.speeds, "30 ft. fly 60 ft.", ({"walk": 30, "fly": 60}, [])),
        (values.speeds, "20, 40 ft. swimming", ({"walk": 20, "swim": 40}, [])),
        (values.speeds, "20 ft., jet 200 ft.", ({"walk": 20}, ["jet 200 ft"])),
        (values.speeds, "35 ft.; base speed 50 ft., swim 40 ft.", ({"walk": 35}, ["base speed 50 ft., swim 40 ft."])),
        (values.bonuses, "Hide –2* (+4 at night), Spot + 3 Swim 4", ({"hide": -2, "spot": 3}, ["Swim 4"])),
    ],
)
def test_a_value_as_people_write_it(reader, text, expected):
    assert reader(values.plain(text)) == expected


@pytest.mark.parametrize(
    ("reader", "text"),
    [
        *(
            (values.whole, text)
            for text in ("1.728", "17,5", "1O", "12-15", "12 14", "1e3", "2*5", "2d8", "?3", "2024-01-02")
        ),
        (values.score, "+3"),
        (values.size, "Lrage"),
        (values.feet, "9 m"),
        (values.feet, "1.000"),
        (values.speeds, "9 m"),
        (values.speeds, "-30"),
        (values.challenge, "2-Jan"),
        (values.space_and_reach, "10 ft."),
        (scores.read, "Str 1O, Dex 12"),
    ],
)
def test_a_doubtful_value_is_never_guessed(reader, text):
    with pytest.raises(Unreadable):
        reader(values.plain(text))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("+3 maul (+5 Str bonus) +23/+18 melee (3d6+13/19-20/x3)", ("+3 maul", 23, "3d6+13", 19, 3, None)),
        ("2 claws +25 (5d10+7) melee", ("Claw", 25, "5d10+7", None, None, None)),
        ("+58 claw (4d6+16) melee", ("Claw", 58, "4d6+16", None, None, None)),
        ("ball and chain -1 melee (1d8 plus 1d4 acid)", ("Ball and chain", -1, "1d8", None, None, "plus 1d4 acid")),
        ("Touch +3 melee (1d4 Wisdom drain)", ("Touch", 3, None, None, None, "1d4 Wisdom drain")),
        ("2 hooves + 4 melee (1d4)", ("Hoof", 4, "1d4", None, None, None)),
        ("bite+7 melee (1d4)", ("Bite", 7, "1d4", None, None, None)),
        ("Swarm (1d6)", ("Swarm", None, "1d6", None, None, None)),
        ("Sword +5 (1d8+3, 19-20)", ("Sword", 5, "1d8+3", 19, None, None)),
        ("Sword +5 (1d8+3/20/x3)", ("Sword", 5, "1d8+3", None, 3, None)),
        ("+5 melee (1d8+3, +1 longsword)", ("+1 longsword", 5, "1d8+3", None, None, None)),
        ("Sword +5 1d8+3", ("Sword", 5, "1d8+3", None, None, None)),
        ("Sword +5 to hit, 1d8+3", ("Sword", 5, "1d8+3", None, None, None)),
    ],
)
def test_attack_shorthand(text, expected):
    (entry,), unread = attacks.listed(text)
    attack = entry.attack
    assert (attack.name, attack.bonus, attack.damage, attack.threat, attack.multiplier, attack.effect) == expected
    assert unread == []
