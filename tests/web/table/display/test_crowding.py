"""Names that must stay readable where creatures crowd together, on the map and in the list."""

from tabletop.table.display.layout import Disc, grip_line
from tabletop.table.display.projection import Token


def test_a_riders_label_keeps_off_the_rider_above():
    host, upper, lower = Disc(150, 150, 145, 1), Disc(50, 50, 45, 3), Disc(50, 150, 35, 3)
    assert grip_line(upper, host, "is aboard", 0, [lower], mutual=False).label_y < upper.y - upper.radius
    assert grip_line(lower, host, "is aboard", 0, [Disc(150, 150, 45, 3)], mutual=False).label_y < lower.y
    beside = grip_line(lower, host, "is aboard", 0, [upper], mutual=False)
    assert (beside.label_x > lower.x + lower.radius, beside.label_y) == (True, lower.y)


def test_a_wrestlers_badges_lead_away_from_the_names():
    fields = {"x": 0, "width": 1, "states": ("grappled", "prone"), "effects": ("Bless",)}
    token = Token(**dict.fromkeys(Token._fields) | fields | {"disc": Disc(20, 20, 28, 1, across=2, upper=True)})
    assert token.badges + token.effect_badges == [("prone", -34, 0), ("Bl", -60, 0)]


def test_fallen_foes_are_listed_last(raid):
    def listed():
        return [row.all("b")[0].text for row in raid.gm.page().with_id("who-") if row.all("b")]

    assert listed()[-1] != "Captain"
    raid.gm.form(raid.gm.sheet("Captain"), "gm/hit-points/").press(hp=0)
    assert listed()[-1] == "Captain"
