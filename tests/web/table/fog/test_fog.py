"""Fog at the table: what reaches a player, and what the GM's tools do."""

import io
import json
import re
from html import unescape

import pytest
import pyvips
from django.core.files.base import ContentFile
from django.core.files.storage import default_storage

from tabletop.campaigns.models import Creature, Map
from tabletop.campaigns.pictures import new_picture_name
from tabletop.campaigns.signals import editing
from tabletop.table.models import Table
from tests.support.people import refusal
from tests.web.table.display.twins import BEYOND_NOTICE, FIRST_VERSION, with_news

PIXELS = 20
GREEN, MAGENTA = [0, 200, 0], [255, 0, 255]
# Three rooms in a row, each 5 by 5. The party starts in the first, and the third is never opened.
WALLS = [[5, 0, 5, 2], [5, 3, 5, 5], [10, 0, 10, 2], [10, 3, 10, 5]]
DOORS = [[5, 2, 5, 3], [10, 2, 10, 3]]


def picture(third_room):
    rooms = (pyvips.Image.black(5 * PIXELS, 5 * PIXELS) + colour for colour in (GREEN, GREEN, third_room))
    data = pyvips.Image.arrayjoin(list(rooms), across=3).cast("uchar").webpsave_buffer(lossless=True)
    return ContentFile(data, name=new_picture_name())


def dig(open_table, *, furnished=True, fog=True, **drawn):
    """Only a furnished dungeon has anything in its third room, or a secret door out of its first."""
    table = open_table("The ogre by the wall")
    campaign = table.campaign
    lines = {"walls": [*WALLS, [0, 4, 5, 4]], "doors": DOORS}
    if furnished:
        lines = {
            "walls": [[10, 1, 13, 1], *WALLS, [0, 4, 2, 4], [3, 4, 5, 4]],
            "doors": [[13, 1, 14, 1], [2, 4, 3, 4], *DOORS],
            "secret_doors": [[2, 4, 3, 4]],
            "windows": [[10, 4, 12, 4]],
            "difficult": [[10, 2], [11, 2]],
        }
    with editing(campaign):
        for number, creature in enumerate(campaign.creatures.all()):
            Creature.objects.filter(pk=creature.pk).update(key=f"creature-{number}", picture="")
        art = picture(MAGENTA if furnished else GREEN)
        ground = Map.objects.create(campaign=campaign, name="Cellars", columns=15, rows=5, picture=art, **lines | drawn)
        encounter = campaign.encounters.create(name="Cellars", map=ground, fog=fog)
        cast = [("Ogre", 11, 2)] * furnished + [("Bruna", 4, 2), ("Pip", 1, 1), ("Ogre", 8, 0)]
        for name, x, y in cast:
            encounter.placements.create(creature=campaign.creatures.get(name=name), x=x, y=y, key=f"at-{x}-{y}")
        type(campaign).objects.filter(pk=campaign.pk).update(party_lasts=False)
    Table.objects.filter(pk=campaign.pk).update(version=FIRST_VERSION)
    table.gm.send_everyone("Cellars")
    return table


def pictures(person):
    """The address of each picture on the person's map."""
    return [unescape(each) for each in re.findall(r'href="([^"]*floor\.webp[^"]*)"', person.source())]


def colours(person):
    """Of every pixel that the person's map shows or that lies under its transparency, to the nearest 100."""
    found = set()
    for address in pictures(person):
        reply = person.client.get(address)
        assert reply.status_code == 200
        data = pyvips.Image.new_from_buffer(reply.content, "")[:3].write_to_memory()
        found |= {tuple(round(band, -2) for band in bytes(data[at : at + 3])) for at in range(0, len(data), 3)}
    return found


def has_magenta(person):
    return any(red >= 200 and blue >= 200 for red, _, blue in colours(person))


def evening(table, ann):
    gm = table.gm
    yield "arrival"
    if "Ogre A" in table.names:
        gm.place("Ogre A", "12,3")
        gm.change("door", "Ogre A", door="0").press()
        gm.change("hit-points", "Ogre A").press(hp="-3")
    yield "the GM's business in the dark"
    ann.act("open-door", "Bruna")
    yield "a door"
    gm.undo()
    yield "an undo"
    ann.act("open-door", "Bruna")
    ann.act("walk", "Bruna", to="9,2")
    yield "the second room"
    gm.tool("start-combat").press(**{table.id("Bruna"): 30})
    yield "combat"
    for _ in range(3):
        gm.skip_turn()
    yield "a round"


def test_an_unexplored_room_makes_no_difference_to_a_player(open_table, connect):
    def record(*, furnished):
        table = dig(open_table, furnished=furnished)
        ann, tv = table.join("Ann", "Bruna"), table.tv()
        sockets, prying = [connect(ann), connect(tv)], dict.fromkeys(["actor", "target", "focus"], "at-11-2")
        sockets[0].watch(**prying)
        for moment in evening(table, ann):
            replies = [
                *(each.get(path) for each in (ann, tv) for path in ("", "walls.svg", "floor.webp", "log.md")),
                *(ann.get(path, **prying) for path in ("actions/", "sheet/", "token/at-11-2.webp")),
                ann.get("route/", action="walk", actor=table.id("Bruna"), to="11,2"),
            ]
            texts = [f"{each.status_code} {each.text}" for each in replies]
            texts += map(str, (with_news(socket.frames()) for socket in sockets))
            texts.append(sockets[0].buttons())
            text = re.sub(r"invitation-[\w-]{6}|\?v=[\w-]{6}\b", "", BEYOND_NOTICE.sub("…", "\n".join(texts)))
            yield moment, text.split("><"), [ann.client.get(each).content for each in pictures(ann)]

    for plain, furnished in zip(list(record(furnished=False)), list(record(furnished=True)), strict=True):
        assert furnished[1] == plain[1], plain[0]
        assert furnished[2] == plain[2] != [], plain[0]


def test_a_secret_door_is_a_wall_without_fog_too(open_table):
    secret = {"walls": [[0, 4, 2, 4], [3, 4, 5, 4]], "doors": [[2, 4, 3, 4]], "secret_doors": [[2, 4, 3, 4]]}
    received = []
    for drawn in (secret, {"walls": [[0, 4, 5, 4]], "doors": []}):
        ann = dig(open_table, furnished=False, fog=False, **drawn).join("Ann", "Bruna")
        received.append([BEYOND_NOTICE.sub("…", ann.source(path)) for path in ("", "walls.svg", "actions/")])
    assert received[0] == received[1]


@pytest.fixture
def cellars(open_table):
    return dig(open_table)


@pytest.fixture
def ann(cellars):
    return cellars.join("Ann", "Bruna")


def brush(table, stroke, boxes):
    return table.gm.form(table.gm.page(), "gm/brush/").forge(stroke=stroke, boxes=boxes)


def test_only_explored_pixels_are_sent(cellars, ann):
    assert (0, 200, 0) in colours(ann)
    assert brush(cellars, "reveal", "0,0,9,4").status_code == 204
    assert not has_magenta(ann)
    assert has_magenta(cellars.gm)
    brush(cellars, "reveal", "11,4,11,4")
    assert has_magenta(ann)


def test_a_tile_that_is_covered_again_is_refused(cellars, ann):
    before = pictures(ann)
    brush(cellars, "reveal", "14,4,10,0")
    revealed = set(pictures(ann)) - set(before)
    assert set(before) < set(pictures(ann))
    cellars.gm.undo()
    assert pictures(ann) == before
    assert [ann.client.get(each).status_code for each in revealed] == [404, 404]


@pytest.mark.parametrize(
    "query",
    [{}, {"tile": "0-0"}, {"tile": "0-0", "shows": "3f"}, {"tile": "1-0", "shows": "1"}, {"tile": "x", "shows": "1"}],
)
def test_no_other_address_gives_the_picture(ann, query):
    assert ann.get("floor.webp", **query).status_code == 404


def test_a_picture_that_fails_is_dark(cellars, ann):
    name = cellars.snapshot.campaign_state.board.picture
    default_storage.delete(name)
    default_storage.save(name, io.BytesIO(b"RIFF junk"))
    assert {ann.client.get(each).status_code for each in pictures(ann)} == {404}


def test_the_switch_keeps_what_was_explored(cellars, ann):
    ann.act("open-door", "Bruna")
    explored = cellars.scene.explored
    cellars.gm.tool("fog").press()
    assert sorted(ann.tokens()) == ["Bruna", "Ogre", "Ogre 2", "Pip"]
    assert ann.get("floor.webp").status_code == 200
    assert cellars.gm.client.post(f"{cellars.base}gm/fog/", {"on": "on"}).status_code in (204, 302)
    assert (cellars.scene.explored, sorted(ann.tokens())) == (explored, ["Bruna", "Ogre", "Pip"])
    assert cellars.campaign.encounters.get(name="Cellars").fog


def test_the_switch_does_not_wait_for_an_open_question(open_table):
    table = dig(open_table, fog=False)
    ann = table.join("Ann", "Bruna")
    ann.set_habits("Bruna", own_dice=True)
    table.gm.form(table.gm.page(), "gm/start-combat/").press()
    assert table.snapshot.waiting
    table.gm.tool("fog").press()
    assert (sorted(ann.tokens()), ann.get("floor.webp").status_code) == (["Bruna", "Pip"], 404)


def test_undo_takes_back_a_glimpse_and_the_row_that_names_it(cellars, ann):
    ann.act("open-door", "Bruna")
    assert "The party sees Ogre." in ann.log()[-1]
    cellars.gm.undo()
    assert "Ogre" not in ann.source()
    assert (6, 2) not in cellars.scene.explored


def test_a_picture_with_no_walls_starts_covered(open_table):
    table = dig(open_table, furnished=False, walls=[], doors=[])
    assert set(table.scene.explored) == {(4, 2), (1, 1)}
    brush(table, "reveal", "0,0,9,4")
    assert "Ogre" in table.tv().tokens()


def test_the_party_moves_in_one_step_that_undo_takes_back(cellars):
    before = cellars.scene
    assert cellars.gm.form(cellars.gm.page(), "gm/move-party/").forge(to="0,3").status_code == 204
    assert (cellars["Pip"].at, cellars["Bruna"].at[0]) == ((0, 3), 1)
    cellars.gm.undo()
    assert cellars.scene == before


def test_it_stays_covered_while_players_watch_the_gm_draw_on_it(open_table):
    table = dig(open_table, furnished=False, walls=[], doors=[])
    ann = table.join("Ann", "Bruna")
    with editing(table.campaign):
        ground = table.campaign.maps.get(name="Cellars")
        ground.walls = [[0, 4, 1, 4]]
        ground.save()
    assert sorted(ann.tokens()) == ["Bruna", "Pip"]


def test_what_was_explored_on_one_map_shows_nothing_of_another(cellars, ann):
    brush(cellars, "reveal", "0,0,14,4")
    ann.act("drop-prone", "Bruna")
    with editing(cellars.campaign):
        other = cellars.campaign.maps.create(
            name="Other", columns=15, rows=5, walls=[[5, 0, 5, 5]], picture=picture(MAGENTA)
        )
        cellars.campaign.encounters.filter(name="Cellars").update(map=other)
    assert not has_magenta(ann)
    cellars.gm.undo()
    assert cellars.scene.explored.bounds == (0, 0, 5, 5)


def test_growing_across_a_wall_shows_nothing_beyond_it(cellars, ann):
    explored = cellars.scene.explored
    cellars.gm.add_effect("Bruna", name="Enlarged", size=1)
    assert (cellars["Bruna"].sheet.width, cellars.scene.explored) == (2, explored)


def test_an_ambusher_is_named_as_if_it_had_no_namesakes(cellars, ann):
    cellars.gm.add("Ogre", to="3,0", concealed=True)
    [ambusher] = [cellars.scene[each].name for each in cellars.scene.undetected]
    assert ambusher == "Ogre C"
    cellars.gm.act("attack", ambusher, "Bruna")
    assert re.search("Ogre (hits|misses) Bruna", ann.log()[-1])
    assert ambusher not in ann.source()


def test_the_dark_is_lit_only_straight_ahead(cellars, ann):
    cellars.gm.tool("sight").press(sight=5)
    cellars.gm.place("Bruna", "1,2")
    brush(cellars, "forget", "0,0,14,4")
    brush(cellars, "reveal", "1,3,1,3")
    lit = {tuple(each[:2]) for each in json.loads(ann.button("walk", "Bruna").element["data-move"])["squares"]}
    assert (6, 2) in lit
    assert (1, 4) not in lit


def test_the_gm_finds_the_way_back_from_an_ambushers_turn(cellars):
    gm = cellars.gm
    gm.add("Ogre", to="3,0", concealed=True)
    gm.start_combat("Ogre C", "Bruna")
    gm.act("attack", "Ogre C", "Bruna")
    gm.act("end-turn", "Ogre")
    assert [each.text for each in gm.action_pane("Ogre").with_id("own")[0].all("button")] == ["Bruna", "Ogre"]


def test_sight_is_set_at_the_table(cellars):
    cellars.gm.tool("sight").press(sight=5)
    assert (3, 0) not in cellars.scene.view
    assert "Sight" in refusal(cellars.gm.tool("sight").forge(sight="0"))


def test_the_gm_ticks_fighters_and_is_offered_those_who_come_into_sight(cellars, ann):
    gm = cellars.gm
    gm.tool("start-combat").press(targets=["Bruna"])
    assert [cellars.scene[each.creature].name for each in cellars.scene.combat.order] == ["Bruna"]
    ann.act("open-door", "Bruna")
    gm.form(gm.page(), "gm/join-combat/").press()
    assert [cellars.scene[each].name for each in cellars.scene.bystanders] == ["Ogre A"]
    assert not gm.forms(gm.page(), "gm/join-combat/")


@pytest.mark.parametrize(("boxes", "reason"), [("1,2", "Drag over"), ("50,50,60,60", "off the map"), ("", "required")])
def test_a_stroke_that_makes_no_sense_is_refused(cellars, boxes, reason):
    assert reason in refusal(brush(cellars, "cover", boxes))
