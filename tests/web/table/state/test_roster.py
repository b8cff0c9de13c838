"""The names that tokens are given."""

import pytest


def test_namesakes_in_a_roster_are_numbered(raid):
    assert raid.names == ["Vex", "Tor", "Guard 1", "Guard 2", "Sentry", "Captain"]


@pytest.mark.parametrize(
    ("additions", "names"),
    [
        ([("Ash", 1, False)], ["Ash"]),
        ([("Ash", 3, False)], ["Ash 1", "Ash 2", "Ash 3"]),
        ([("Ogre", 2, False)], ["Ogre 2", "Ogre 3"]),
        ([("Ash", 2, False), ("Ash", 1, False)], ["Ash 1", "Ash 2", "Ash 3"]),
        ([("Ogre", 2, True), ("Ogre", 1, False)], ["Ogre A", "Ogre B", "Ogre 2"]),
        ([("Hill giant", 1, True)], ["Hill giant"]),
        ([("Hill giant", 2, True), ("Hill giant", 1, True)], ["Hill giant A", "Hill giant B", "Hill giant C"]),
    ],
)
def test_added_creatures_are_named_apart(yard, additions, names):
    for name, count, concealed in additions:
        yard.gm.add(name, count=count, concealed=concealed, to="8,6")
    assert yard.names[3:] == names


def test_several_added_at_once_stand_round_the_square(yard):
    yard.gm.add("Ash", count=5, to="10,6")
    squares = {each.at for each in yard.scene if each.name.startswith("Ash")}
    assert len(squares) == 5
    assert all(abs(x - 10) <= 1 and abs(y - 6) <= 1 for x, y in squares)


def test_a_player_character_is_never_added_concealed(yard):
    yard.gm.add("Ash", concealed=True)
    assert "Ash" in yard.tv().tokens()
