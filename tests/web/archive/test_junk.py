"""Whatever a file holds, it is refused with a reason and leaves nothing, or it makes a table that works."""

import copy
import io
import logging
import re
import struct
import sys
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZIP_STORED, ZipFile

import psutil
import pytest
from django.db import transaction
from django.test import Client
from django.urls import reverse
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tabletop import limits
from tabletop.archive import checks, pictures
from tabletop.archive.reader import Reader
from tabletop.archive.records import CREATURES, CreatureRecord
from tabletop.campaigns.models import Campaign
from tabletop.importers import Unreadable
from tabletop.table.state import writer
from tests.saves.fights import webp
from tests.support.archives import everything, frozen, pack, put, refusal, unpack, upload
from tests.support.markup import parse, submission

MB = 2**20
HEAD = ("clinch.json", 0)
CREATURE, MAP, ENCOUNTER = (("creatures.jsonl", 0), ("maps.jsonl", 0), ("encounters.jsonl", 0))
FIGHT = (*ENCOUNTER, "fight")
TOKEN = (*FIGHT, "scene", "creatures", 0, 1)
QUESTION = (*FIGHT, "waiting", "progress", "question")
LOG = ("logs/0.jsonl",)


@pytest.fixture
def gm(client, django_user_model):
    client.force_login(django_user_model.objects.create_user("gm", is_staff=True))
    return client


def crowd(scene, tokens):
    sheet, token = scene["creatures"][0]
    return scene | {"creatures": [[sheet, token | {"id": f"t{n}"}] for n in range(tokens)], "state": {}}


def pile(scene, stage="aboard"):
    grips = [{"holder": f"t{n}", "held": f"t{n + 1}", "stage": stage} for n in range(400)]
    return crowd(scene, 401) | {"state": {"grips": grips}}


FAULTS = [
    ((*HEAD, "format"), 99, "newer version of Clinch: its format is 99"),
    (HEAD, {"format": 7, "unheard of": 2**80}, "newer version"),
    ((*HEAD, "format"), True, "not a campaign export"),
    ((*HEAD, "game"), "chess", "no game called “chess”"),
    ((*HEAD, "name"), "x" * 81, "at most 80 characters"),
    ((*HEAD, "name"), "a\0b", "cannot be stored"),
    ((*HEAD, "invitation"), "chosen", "has no “invitation”"),
    ((*HEAD, "house_rules"), ["full_breath"], "house rule"),
    ((*HEAD, "players_odds"), "often", "odds against secret sheets"),
    ((*HEAD, "seats"), ["Al"] * (limits.SEATS + 1), "100 seats"),
    ((*HEAD, "table", "version"), 2**31 - 1, "out of range"),
    ((*HEAD, "table", "version"), lambda version: version - 1, "version"),
    ((*HEAD, "table", "encounter"), 2, "fight that is not here"),
    ((*HEAD, "table", "party"), {"latest": {"pip": {"luck": 1}}}, "has no “luck”"),
    ((*HEAD, "table", "party"), {"spot": [-1, 0]}, "off any map"),
    ((*CREATURE, "seat"), -1, "no such seat"),
    ((*CREATURE, "kind"), "robot", "creature's kind"),
    ((*CREATURE, "colour"), "red;", "creature's colour"),
    ((*CREATURE, "key"), "a/b", "A key must be"),
    (("creatures.jsonl",), lambda rows: [*rows, rows[0]], "line 10. Two creatures have the same key"),
    ((*CREATURE, "sheet", "hp"), 0, "hp must be from 1"),
    ((*CREATURE, "sheet", "weapons"), [{"name": "x" * 81, "damage": "1"}], "weapon's name"),
    ((*CREATURE, "sheet", "weapons"), [{"name": f"w{n}", "damage": "1"} for n in range(1001)], "1,000 weapons"),
    ((*CREATURE, "sheet", "powers"), [{"name": f"p{n}"} for n in range(61)], "60 powers"),
    ((*CREATURE, "sheet", "powers"), [{"name": "Zap", "cost": "2 actions"}], "Nothing in d20r costs"),
    ((*FIGHT, "scene", "sheets", 0, "powers"), [{"name": "Zap", "condition": "sad"}], "The conditions are"),
    ((*QUESTION, "sides"), [6] * 10_001, "too many dice"),
    ((*CREATURE, "habits"), {"answers": {"defence": "flee"}}, "standing answer"),
    ((*CREATURE, "habits"), {"answers": {"\ud800": "ask"}}, "cannot be stored"),
    ((*CREATURE, "picture"), 9, "lost pictures/9.webp"),
    ((*CREATURE, "picture"), "../secret.key", "Expected int"),
    ((*MAP, "columns"), 201, "less than or equal to 200"),
    ((*MAP, "walls"), [[0, 0, 1, 1]] * limits.WALL_SEGMENTS, "20,000 walls"),
    ((*MAP, "walls"), [[0, 0, 1, float("nan")]], "out of range"),
    ((*MAP, "doors"), [[0, 0, 1, 1e6]], "two ends"),
    ((*MAP, "secret_doors"), [[0, 0, 1, 1]], "not one of the map's doors"),
    (MAP, lambda ground: ground | {"locked_doors": ground["doors"] * 2}, "locked or secret door"),
    ((*MAP, "picture_box"), [0, 0, 0, 0], "near the grid"),
    ((*ENCOUNTER, "sight"), 0, "encounter's sight"),
    ((*ENCOUNTER, "notes"), "x" * 50_001, "encounter's notes"),
    ((*ENCOUNTER, "map"), 3, "map is not here"),
    ((*ENCOUNTER, "placements"), lambda rows: rows * 2, "same key"),
    ((*ENCOUNTER, "placements"), lambda rows: rows * 200, "500 tokens"),
    ((*ENCOUNTER, "placements", 0, "x"), 40_000, "off any map"),
    ((*ENCOUNTER, "placements", 0, "creature"), -1, "creature is not here"),
    ((*FIGHT, "depth"), 99, "undo history has a gap"),
    ((*FIGHT, "scene", "format"), 99, "newer version"),
    (
        (*FIGHT, "scene"),
        {"format": 1, "game": "stormchaser", "sheets": [], "creatures": [], "state": {}},
        "another game",
    ),
    ((*FIGHT, "scene"), lambda scene: crowd(scene, 501), "500 tokens"),
    ((*FIGHT, "scene"), pile, "piled"),
    ((*FIGHT, "scene"), lambda scene: pile(scene, "swallowed"), "piled 50 high"),
    ((*FIGHT, "scene", "state", "fog"), {"explored": "f" * 51}, "fog is off any map"),
    ((*FIGHT, "scene", "state", "fog"), {"covered": "," * 200 + "1"}, "scene's fog is off"),
    ((*TOKEN, "made_up"), {"name": "Zap", "cost": "a week"}, "costs “a week”"),
    ((*TOKEN, "effects"), [{"effect": {"name": "Aim", "attack": "+1d"}}], "no dice pools"),
    ((*LOG, 0, "before", "creatures", 0, 1, "id"), 'a"b', "logs/0.jsonl, line 1. A key must be"),
    ((*TOKEN, "at"), [-1, 0], "off any map"),
    ((*TOKEN, "counters"), {"breath": 10**6}, "out of range"),
    ((*QUESTION, "owner"), "nobody", "not there"),
    ((*QUESTION, "standing"), "flee", "usual answer"),
    ((*QUESTION, "sides"), [0], "impossible dice"),
    ((*QUESTION, "routes"), [{"steps": [[1, 1]], "towed": ["nobody"]}], "routes"),
    ((*FIGHT, "waiting", "command", "drop"), 10**8, "less than or equal"),
    (LOG, [], "belongs to no action"),
    (LOG, lambda rows: rows[::-1], "out of order"),
    (LOG, lambda rows: [row | {"key": "same"} for row in rows], "same key"),
    ((*LOG, 0, "before"), None, "both a depth and a scene"),
    ((*LOG, 0, "undone"), True, "cannot be undone"),
    ((*LOG, 0, "at"), "0001-01-01T00:00+23:00", "out of range"),
    ((*LOG, 0, "events"), [{"text": 5}], "Expected str"),
    ((*LOG, 0), lambda row: row | {"speaker": "GM", "events": [{"text": "x" * 501}]}, "remark is too long"),
    (LOG, b"[" * 41 + b"]" * 41, "nested more than 40"),
    (LOG, b"[" * 100_000, "nested more than 40"),
    (LOG, b"\xff", "not JSON"),
    (("pictures/1.webp",), b"<svg/>", "not a WebP"),
    (("pictures/1.webp",), lambda data: data[:30] + b"\xff" * (len(data) - 30), "pictures/1.webp"),
    (("pictures/1.webp",), webp(4097, 1, "red"), "4,096 pixels"),
]


@pytest.mark.parametrize(("path", "value", "reason"), FAULTS, ids=[reason for _, _, reason in FAULTS])
def test_a_fault_is_named(gm, path, value, reason):
    members = unpack(frozen())
    put(members, path, value)
    assert reason in refusal(gm, pack(members))


def test_the_bounds_on_a_whole_export(gm, monkeypatch):
    assert "packed again" in refusal(gm, pack(unpack(frozen()), ZIP_BZIP2))
    assert "cut off" in refusal(gm, frozen()[:-100])
    for module, bound, reason in [(pictures, "MOST_PIXELS", "megapixels"), (limits, "UNDO_STEPS", "Undo keeps 3")]:
        monkeypatch.setattr(module, bound, 3)
        assert reason in refusal(gm, frozen())
    monkeypatch.setattr(checks, "MOST_ROWS", 3)
    assert "can hold 3" in refusal(gm, frozen())


def places(value, path=()):
    yield path, value
    if isinstance(value, dict | list):
        for step, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from places(inner, (*path, step))


ODD = [None, True, False, 0, 1, -1, 2, 199, 9999, 10**9, 2**31, 0.5, "", " ", "x" * 70, "<b>", "\0", "é/", [], {}]
UNWRITTEN = {
    "at": {"conditions": ["dead"], "marks": ["odd"], "counters": {"odd": 9999}, "hidden_from": ["odd"], "origin": "",
           "in_hand": ["odd"], "named_mode": "odd", "resized": "colossal", "damage": 10**9, "concealed": True,
           "bonuses": [{"label": "", "amount": -100, "dice": True}, {"label": "", "amount": 9999}]},
    "hp": {"size": "fine", "space": 100, "reach": 0, "arms": 0, "speeds": {}, "strength": None, "dexterity": None},
    "holder": {"against": ["odd"], "drawn_since": ["odd"], "stretched": True},
    "active": {"spent": ["odd"] * 50, "round": -1},
    "action": {"to": [-5, 10**9], "follow": "odd", "against": ["odd"], "mode": "odd", "weapon": "odd", "force": True},
    "prompt": {"routes": [{"steps": []}], "sides": [1000] * 3},
}  # fmt: skip
"""Fields that a file leaves out at their default, by a field that they stand beside."""


def mutate(members, random):
    """Mostly to a value of the right type, or the first check would stop nearly everything."""
    name = random.choice([*(name for name in members if ".json" in name), *["encounters.jsonl"] * 5])
    found = list(places(members[name], (name,)))[1:]
    path, old = random.choice(found)
    alike = [value for other, value in found if other[-1] == path[-1] and type(value) is type(old)]
    roomy = [(at, each, beside) for at, each in found if type(each) is dict for beside in UNWRITTEN if beside in each]
    way = random.random()
    if way < 0.4 and roomy:
        path, old, beside = random.choice(roomy)
        new = old | dict([random.choice(list(UNWRITTEN[beside].items()))])
    elif way < 0.6:
        new = random.choice(alike)
    elif way < 0.9:
        new = random.choice([each for each in ODD if type(each) is type(old)])
    else:
        new = random.choice(ODD)
    put(members, path, copy.deepcopy(new))


def use(gm, campaign):
    """Every pane for everyone, the question's answer, a button, and undo. Gives the buttons that worked."""
    base, player = campaign.get_absolute_url(), Client()
    seat = campaign.seats.first()
    player.get(reverse("seat", args=[seat.token]) if seat else reverse("tv", args=[campaign.tv_token]))

    worked = set()

    def press(ending):
        for form in forms(ending)[-1:]:
            reply = gm.post(form["hx-post"], submission(form))
            if reply.status_code == 204:
                worked.add(ending)
            else:
                assert reply.status_code == 422
                assert reply.text.strip()

    def forms(ending):
        page = gm.get(base)
        assert page.status_code == 200
        return [form for form in parse(page.text).all("form", having="hx-post") if form["hx-post"].endswith(ending)]

    for encounter in campaign.encounters.exclude(fight=None):
        gm.post(encounter.get_absolute_url())
        for address in ("tools/", "walls.svg", "log.md"):
            assert gm.get(base + address).status_code == 200
        for _ in range(3):  # One answer can lead to another question.
            press("/answer/")
        for token in writer.read_snapshot(campaign.pk).scene:
            for pane in ("actions/", "sheet/"):
                assert gm.get(base + pane, {"actor": token.id}).status_code == 200
        assert {player.get(base + address).status_code for address in ("", "sheet/", "log/")} == {200}
        press("/skip-turn/")
        for _ in range(3):
            press("/undo/")
        assert not writer.read_snapshot(campaign.pk).unreadable
    for part in (campaign, campaign.creatures.first(), campaign.maps.first(), campaign.encounters.first()):
        if part:
            assert gm.get(reverse(f"admin:campaigns_{part._meta.model_name}_change", args=[part.pk])).status_code == 200
    return worked


@pytest.mark.parametrize("game", ["d20r", "stormchaser"])
def test_every_button_works_in_an_unchanged_export(gm, game):
    assert upload(gm, pack(unpack(frozen(game)))).status_code == 302
    assert use(gm, Campaign.objects.get()) == {"/answer/", "/skip-turn/", "/undo/"}


def seeded(examples):
    return settings(
        max_examples=examples, derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
    )


@pytest.mark.slow
@pytest.mark.parametrize("examples", [20, pytest.param(300, marks=pytest.mark.long)])
@pytest.mark.parametrize("game", ["d20r", "stormchaser"])
def test_a_changed_export_is_refused_or_works(gm, caplog, game, examples):
    outcomes, worked = set(), set()

    @seeded(examples)
    @given(st.randoms(use_true_random=True))
    def attempt(random):
        members, before = unpack(frozen(game)), everything()
        for _ in range(random.randint(1, 3)):
            mutate(members, random)
        limits.forget_attempts()
        caplog.clear()
        with transaction.atomic():
            status = upload(gm, pack(members)).status_code
            outcomes.add(status)
            if status == 302:
                worked.update(use(gm, Campaign.objects.get()))
            else:
                assert everything() == before
            transaction.set_rollback(True)
        assert not [record for record in caplog.records if record.levelno >= logging.ERROR]

    attempt()
    assert outcomes == {200, 302}
    assert "/undo/" in worked


def contents(data):
    export = Reader(io.BytesIO(data))
    pictures.measure(export, checks.check(export))
    return export.campaign, list(export.records(CREATURES, CreatureRecord))


@pytest.mark.parametrize("method", [ZIP_STORED, ZIP_DEFLATED])
def test_damaged_bytes_are_refused_with_a_cause_or_change_nothing(method):
    whole = pack(unpack(frozen()), method)
    expected, refusals = contents(whole), []

    @seeded(200)
    @given(st.lists(st.tuples(st.integers(-900, 9000), st.binary(min_size=1, max_size=8)), min_size=1, max_size=3))
    def attempt(changes):
        data = bytearray(whole)
        for place, scrap in changes:
            data[place % len(data) : place % len(data) + len(scrap)] = scrap
        try:
            assert contents(data) == expected
        except Unreadable as error:
            refusals.append(str(error))

    attempt()
    causes = "is damaged|cut off|has lost|has a fault in|packed again|is over|more than"
    assert refusals
    assert [each for each in refusals if not re.search(causes, each)] == []


@seeded(30)
@given(st.sampled_from([b"", b"PK\3\4", b"PK\5\6"]), st.binary(min_size=1))
def test_any_bytes_are_refused(gm, start, rest):
    assert "not a campaign export" in refusal(gm, start + rest)


def swollen(name, megabytes):
    data = io.BytesIO(pack({other: each for other, each in unpack(frozen()).items() if other != name}))
    with ZipFile(data, "a", ZIP_DEFLATED, compresslevel=1) as export, export.open(name, "w") as member:
        for _ in range(megabytes):
            member.write(b" " * MB)
    return data.getvalue()


def stating(size, data):
    """The last member's entry in the directory lies about its size."""
    at = data.rindex(b"PK\1\2") + 24
    return data[:at] + struct.pack("<I", size) + data[at + 4 :]


def bombs():
    long_line = swollen("maps.jsonl", 300)
    yield long_line, "is over 8 MB"
    yield stating(10, long_line), "is damaged"
    yield stating(600 * MB, long_line), "limit of 512 MB"
    yield stating(3000 * MB, long_line), "limit of 2,048 MB"
    yield stating(10, swollen("pictures/0.webp", 300)), "is damaged"
    yield pack(unpack(frozen()) | {"maps.jsonl": b"[" + b"{}," * 2_000_000 + b"0]"}), "1,000,000 values"
    yield pack(unpack(frozen()) | {"maps.jsonl": b"[" + b"{}," * 499_000 + b"0]"}), "Expected dict"
    yield pack(unpack(frozen()) | {str(n): b"" for n in range(20_000)}), "20,000 files"
    directory = (b"PK\1\2" + bytes(42)) * 1_000_000
    yield directory + b"PK\5\6" + struct.pack("<4H2IH", 0, 0, 1, 1, len(directory), 0, 0), "20,000 files"
    vast = bytearray(webp(8, 8, "red"))
    vast[26:30] = struct.pack("<2H", 12_000, 12_000)
    yield pack(unpack(frozen()) | {"pictures/1.webp": bytes(vast)}), "fault in pictures/1.webp"


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux can cap another process's memory.")
def test_bombs_are_refused_under_a_memory_cap(server):
    gm, address = server.gm(), reverse("import-campaign")

    def send(data):
        start = b'--edge\r\nContent-Disposition: form-data; name="file"; filename="a.zip"\r\n\r\n'
        headers = {"Content-Type": "multipart/form-data; boundary=edge"}
        return gm.request("POST", address, start + data + b"\r\n--edge--\r\n", headers).text

    assert "Imported" in send(frozen())
    process = psutil.Process(server.process.pid)
    process.rlimit(psutil.RLIMIT_DATA, (process.memory_info().data + 200 * MB, psutil.RLIM_INFINITY))
    for data, reason in bombs():
        assert reason in send(data)
    assert "Imported" in send(frozen("stormchaser"))
