"""What the map and token editors send, as the server reads it."""

import io
import json

import pytest
from PIL import Image

from tabletop import limits
from tabletop.campaigns.models import Encounter, Map
from tests.support.admin_pages import fields, page, picture, refusal, save

BLANK = {"walls": [], "doors": [], "windows": [], "difficult": [], "picture_box": None}


@pytest.fixture
def yard(giants):
    return giants.maps.get(name="Mill yard")


@pytest.fixture
def match(yard):
    return yard.encounters.get()


def drawing(**parts):
    return json.dumps(BLANK | parts)


def tokens(client, encounter):
    return json.loads(fields(client, page(encounter))["tokens"])


def warnings(client, encounter):
    return client.get(page(encounter)).context["warnings"]


@pytest.mark.parametrize(
    ("file_name", "typed", "grid"),
    [
        (None, {}, (20, 15)),
        (None, {"columns": 200, "rows": 1}, (200, 1)),
        ("Crypt 30x20.png", {}, (30, 20)),
        ("Crypt 30x20.png", {"columns": 20, "rows": 15}, (20, 15)),
    ],
)
def test_a_new_maps_grid(client, giants, file_name, typed, grid):
    upload = file_name and picture(file_name)
    save(client, f"{page(Map, 'add')}?campaign={giants.pk}", name="Crypt", upload=upload, **typed)
    crypt = giants.maps.get(name="Crypt")
    assert ((crypt.columns, crypt.rows), bool(crypt.picture)) == (grid, bool(file_name))


def test_a_big_picture_is_scaled_down_and_keeps_its_place(client, yard):
    save(client, page(yard), upload=picture(size=(5000, 50)), drawing=drawing(picture_box=[-0.5, 0, 15, 12]))
    served = client.get(page(yard, "drawing")).json()
    assert served["picture_box"] == [-0.5, 0, 15, 12]
    assert Image.open(io.BytesIO(client.get(served["picture"]).getvalue())).width == 4096


def test_a_drawing_is_saved_and_announced(client, yard, announced):
    parts = {"walls": [[0, 0, 2.5, 3]], "doors": [[1, 1, 2, 1]], "difficult": [[3, 3], [3, 3]]}
    save(client, page(yard), drawing=drawing(**parts))
    saved = Map.objects.get(pk=yard.pk)
    assert (saved.terrain().walls, saved.terrain().doors) == (((0, 0, 2.5, 3),), ((1, 1, 2, 1),))
    assert (saved.difficult, len(announced)) == ([[3, 3]], 1)
    assert saved.revision != yard.revision


def test_without_the_editors_their_work_is_kept(client, yard, match):
    save(client, page(yard), drawing=None, name="Yard")
    save(client, page(match), tokens=None, name="Match")
    assert (Map.objects.get(name="Yard").walls, match.placements.count()) == (yard.walls, 3)


def test_the_limit_on_segments_counts_every_kind(client, yard):
    walls = [[0, 0, 1, 0]] * limits.WALL_SEGMENTS
    save(client, page(yard), drawing=drawing(walls=walls))
    assert "20,000 walls" in refusal(client, page(yard), drawing=drawing(walls=walls, doors=walls[:1]))


JUNK = ["{", "7", "[[]]", "{}", "[" * 100_000, "9" * 5000, "\0"]
BAD_SEGMENTS = [[0, 0, 1], [0, 0, 1, float("nan")], [0, 0, 1, float("inf")], [0, 0, 1, 10**400], [0, 0, 1, "1"], None]


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        *(({"drawing": junk}, "unreadable") for junk in JUNK),
        *(({"drawing": drawing(doors=[bad])}, "needs two ends") for bad in BAD_SEGMENTS),
        *(({"drawing": drawing(difficult=[bad])}, "whole squares") for bad in ([1.5, 1], [-1, 0], [True, 0], [[], 0])),
        *(({"drawing": drawing(picture_box=bad)}, "near the grid") for bad in ([0, 0, 0, 1], [1e9, 0, 1, 1], [], "x")),
        ({"columns": 201}, "less than or equal to 200"),
        ({"rows": 0}, "greater than or equal to 1"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_junk_map_is_refused(client, yard, changes, message):
    assert message in refusal(client, page(yard), **changes)
    assert Map.objects.get(pk=yard.pk).revision == yard.revision


def test_a_token_keeps_its_key_only_while_it_is_the_same_token(client, match, announced):
    bruna, pip, ogre = tokens(client, match)
    moved = ogre | {"x": 12, "y": 10, "name": "Grub", "concealed": True}
    sent = [bruna | {"concealed": True}, moved, ogre, pip | {"creature": ogre["creature"]}]
    save(client, page(match), tokens=json.dumps(sent))
    after = tokens(client, match)
    assert after[:2] == [bruna, moved]
    assert len({each["key"] for each in [*after, pip]}) == 5
    assert len(announced) == 1


def test_a_new_encounter_is_saved_with_its_tokens(client, giants, yard):
    placed = [{"creature": giants.creatures.get(name="Ogre").pk, "x": 0, "y": 0}] * limits.TOKENS
    add = f"{page(Encounter, 'add')}?campaign={giants.pk}&map={yard.pk}"
    assert "500 tokens at most" in refusal(client, add, name="Horde", tokens=json.dumps(placed + placed[:1]))
    save(client, add, name="Horde", tokens=json.dumps(placed))
    assert yard.encounters.get(name="Horde").placements.count() == limits.TOKENS


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"x": 13}, "Ogre does not fit"),
        ({"y": -1}, "Ogre does not fit"),
        ({"x": 10**30}, "Ogre does not fit"),
        ({"x": 1.5}, "unreadable"),
        ({"x": float("nan")}, "unreadable"),
        ({"creature": []}, "unreadable"),
        ({"colour": "red"}, "unreadable"),
        ({"name": "a\0"}, "ordinary characters"),
        ({"name": "\ud800"}, "ordinary characters"),
        ({"name": "a" * 81}, "ordinary characters"),
    ],
    ids=ascii,
)
def test_a_junk_token_is_refused(client, match, change, message):
    before = tokens(client, match)
    assert message in refusal(client, page(match), tokens=json.dumps([before[-1] | change]))
    assert tokens(client, match) == before


@pytest.mark.parametrize("junk", JUNK, ids=range(len(JUNK)))
def test_a_junk_roster_is_refused(client, match, junk):
    assert "unreadable" in refusal(client, page(match), tokens=junk)


def test_the_samples_draw_no_warning(client, giants):
    assert [warning for each in Encounter.objects.all() for warning in warnings(client, each)] == []


@pytest.mark.parametrize(
    ("changes", "house_rules", "expected"),
    [
        ({"gd": 21, "bab": 14}, [], []),
        ({"gd": 22}, [], ["No character can climb Hill giant: the DC is 32, and Pip rolls 31 at best"]),
        ({"bab": 15}, [], ["No character can stay on when Hill giant shakes: the DC is 32, and Pip rolls 31 at best"]),
        ({"bab": 15}, ["gentle_shake"], []),
        ({"gd": 40, "size": "medium"}, [], []),
    ],
)
def test_an_encounter_warns_of_a_dc_that_nobody_can_reach(client, giants, changes, house_rules, expected):
    save(client, page(giants), house_rules=house_rules)
    save(client, page(giants.creatures.get(name="Hill giant")), **changes)
    assert [each.split(". ")[0] for each in warnings(client, giants.encounters.get(name="Up the giant"))] == expected


def test_saving_warns_of_a_token_across_a_wall(client, match):
    ogre = tokens(client, match)[-1]
    reply = save(client, page(match), tokens=json.dumps([ogre | {"y": 1}]))
    assert "across a wall, on another token or off the map: Ogre." in client.get(reply.url).text
