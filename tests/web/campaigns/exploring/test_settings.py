"""What the admin prepares for a dungeon: the campaign's options, fog and notes, and locked and secret doors."""

import json

import pytest

from tabletop.campaigns.models import Campaign, Encounter
from tests.support.admin_pages import fields, notes, page, refusal, save, save_again
from tests.web.campaigns.test_admin_tabs import two_tabs

OPTIONS = ("party_lasts", "own_characters", "sheets_locked", "players_odds")
MARKS = ("locked_doors", "secret_doors")
PLAIN, LOCKED, SECRET = [3, 6, 4, 6], [8, 2, 8, 3], [6, 9, 6, 10]


@pytest.fixture
def mill(giants):
    return giants.encounters.get(name="Under the mill")


def saved(thing, *names):
    thing.refresh_from_db()
    return [getattr(thing, name) for name in names]


def redrawn(client, ground, without=(), **parts):
    drawing = json.loads(fields(client, page(ground))["drawing"]) | parts
    return {"drawing": json.dumps({name: each for name, each in drawing.items() if name not in without})}


def test_a_campaigns_options_are_saved(client, giants):
    save(client, page(giants), party_lasts=None, own_characters=None, sheets_locked="on", players_odds="exact")
    assert saved(giants, *OPTIONS) == [False, False, True, "exact"]
    assert "valid choice" in refusal(client, page(giants), players_odds="often")
    save(client, page(giants), players_odds="")
    assert saved(giants, "players_odds") == ["exact"]


@pytest.mark.parametrize("options", [[True, True, True, "exact"], [False, False, False, "never"]])
def test_a_post_that_knows_no_options_keeps_them(client, giants, options):
    Campaign.objects.update(**dict(zip(OPTIONS, options, strict=True)))
    assert client.post(page(giants), {"name": "Ogres"}).status_code == 302
    assert saved(giants, "name", *OPTIONS) == ["Ogres", *options]


def test_a_new_campaign_has_the_usual_options_however_it_is_posted(client, giants):
    save(client, page(Campaign, "add"), name="By page")
    client.post(page(Campaign, "add"), {"name": "By program", "game": "d20r"})
    made = Campaign.objects.filter(name__startswith="By").values_list(*OPTIONS)
    assert list(made) == [(True, True, False, "words")] * 2


def test_options_are_merged(client, giants):
    two_tabs(client, giants, {"party_lasts": None, "players_odds": "never"}, {"sheets_locked": "on"})
    assert saved(giants, *OPTIONS) == [False, True, True, "never"]


def test_fog_sight_and_notes_are_saved_and_announced(client, mill, announced):
    save(client, page(mill), fog=None, sight="", notes="Rats.\r\n</textarea>")
    assert (saved(mill, "fog", "sight", "notes"), len(announced)) == ([False, None, "Rats.\n</textarea>"], 1)
    assert fields(client, page(mill))["notes"] == "Rats.\r\n</textarea>"


@pytest.mark.parametrize(
    ("typed", "message"),
    [({"sight": 0}, "equal to 5"), ({"sight": "far"}, "whole number"), ({"notes": "x" * 50_001}, "at most 50000")],
)
def test_a_bad_sight_or_note_is_refused(client, mill, typed, message):
    assert message in refusal(client, page(mill), **typed)


def test_a_post_that_knows_no_fog_keeps_it(client, giants, mill):
    before = saved(mill, "fog", "sight", "notes")
    assert client.post(page(mill), {"name": "Below", "map": mill.map_id}).status_code == 302
    assert saved(mill, "name", "fog", "sight", "notes") == ["Below", *before]
    client.post(f"{page(Encounter, 'add')}?campaign={giants.pk}", {"name": "Again", "map": mill.map_id})
    assert saved(giants.encounters.get(name="Again"), "fog", "sight", "notes") == [False, None, ""]


def test_fog_and_notes_are_merged(client, mill):
    assert two_tabs(client, mill, {"fog": None, "notes": "Rats.\r\nBats."}, {"sight": 60}).status_code == 302
    assert saved(mill, "fog", "sight", "notes") == [False, 60, "Rats.\nBats."]


def test_only_a_door_can_be_marked(client, mill):
    ground = mill.map
    save(client, page(ground), **redrawn(client, ground, locked_doors=[PLAIN, PLAIN, ground.walls[0]], secret_doors=[]))
    assert saved(ground, *MARKS) == [[PLAIN], []]
    assert "needs two ends" in refusal(client, page(ground), **redrawn(client, ground, secret_doors=[[[]]]))


def test_a_drawing_that_knows_no_marks_keeps_those_of_its_doors(client, mill):
    save(client, page(mill.map), **redrawn(client, mill.map, without=MARKS, doors=[PLAIN, SECRET]))
    assert saved(mill.map, *MARKS) == [[], [SECRET]]


@pytest.mark.parametrize("without", [(), MARKS])
def test_marks_are_merged_and_go_with_a_door_that_the_other_tab_erased(client, mill, without):
    ground = mill.map
    marking = redrawn(client, ground, locked_doors=[PLAIN], secret_doors=[SECRET, LOCKED])
    reply = two_tabs(client, ground, marking, redrawn(client, ground, without, doors=[PLAIN, SECRET]))
    assert notes(reply)[0].startswith("On the map: 1 door locked, 1 door unlocked, 1 door made secret.")
    save_again(client, reply)
    assert saved(ground, "doors", *MARKS) == [[PLAIN, SECRET], [PLAIN], [SECRET]]
