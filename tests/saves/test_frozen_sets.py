"""Every frozen set under tests/saves still opens whole, in the real server process."""

import io
import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from zipfile import ZipFile

import pytest
from PIL import Image

from rules.storage import saves
from tabletop.archive import records
from tests.support.marks import first_then_slow
from tests.support.markup import parse, submission
from tests.support.servers import ROOT, Server

SETS = sorted(path.parent for path in Path(__file__).parent.glob("*/data"))
ACCOUNT = """
import json, sys
sys.path.insert(0, {root!r})
from tests.saves.account import account
print(json.dumps({{each.game: [each.pk, account(each)] for each in Campaign.objects.filter(quick=False)}}))
"""


@pytest.fixture(scope="module", params=SETS, ids=lambda path: path.name)
def frozen(request):
    return request.param


@pytest.fixture(scope="module", params=first_then_slow("data folder", "export"))
def opened(request, frozen, first_use, tmp_path_factory):
    """A running server that holds the set, its GM, and for each game the campaign's number and account."""
    folder = request.param == "data folder"
    data = shutil.copytree(frozen / "data" if folder else first_use, tmp_path_factory.mktemp("saves") / "data")
    with Server(data) as server:
        gm = server.gm()
        if not folder:
            server.python("Campaign.objects.all().delete()")
            for export in sorted(frozen.glob("*.clinch.zip")):
                imported = server.manage("import_campaign", export)
                assert imported.returncode == 0, imported.stderr
        yield gm, json.loads(server.python(ACCOUNT.format(root=str(ROOT))))
        assert "Traceback" not in server.output


def check_page(page, scene):
    tokens = {each["data-token"]: [int(each["data-x"]), int(each["data-y"])] for each in page.all(having="data-token")}
    assert tokens == {name: token[:2] for name, token in scene["tokens"].items()}
    assert len(page.all(having="data-grip")) == len(scene["grips"])


def press(gm, form, typed=None):
    reply = gm.post(form["hx-post"], submission(form, typed))
    assert reply.status == 204, reply.text


def test_it_opens_whole_and_play_goes_on(frozen, opened):
    gm, campaigns = opened
    accounts = {path.stem: json.loads(path.read_text(encoding="utf-8")) for path in frozen.glob("*.json")}
    assert accounts.keys() == campaigns.keys() >= {"d20r", "stormchaser"}
    for game, (number, found) in campaigns.items():
        assert found == accounts[game]
        play_on(gm, number, found)


def play_on(gm, number, expected):
    base, fight = f"/table/{number}/", expected["fights"][expected["at"]]

    def look():
        return parse(gm.get(base).text)

    page = look()
    check_page(page, fight["scene"])
    pictures = {each["href"] for each in page.all("image")}
    assert {Image.open(io.BytesIO(gm.get(each).body)).size for each in pictures} == {(32, 32), (145, 120)}
    log = gm.get(f"{base}log.md").text.replace("\\", "")
    for row in fight["log"]:
        assert all(part in log for part in (row["text"], *row["dice"]))

    prompt, usual = expected["question"]
    [question] = page.with_id("question-")[1:]
    assert prompt in question.text
    press(gm, next(form for form in question.all("form") if submission(form).get("choice") == [usual]))
    assert prompt not in look().text
    after = gm.get(f"{base}log.md").text.replace("\\", "")
    assert after.startswith(log), "no shown die is rolled again"
    assert " shows " in after.removeprefix(log)

    assert len(fight["undo"]) >= 4
    for scene in fight["undo"]:
        press(gm, *look().with_id("undo-form"))
        check_page(look(), scene)


@pytest.mark.parametrize("newer", SETS[1:], ids=lambda path: path.name)
def test_a_data_folder_keeps_its_handout_and_quick_fight(newer, tmp_path):
    with Server(shutil.copytree(newer / "data", tmp_path / "data")) as server:
        gm = server.gm()
        showing, quick = server.python(
            "print(Handout.objects.get().table_id, Campaign.objects.get(quick=True).pk)"
        ).split()
        assert "Beware of the geese" in gm.get(f"/table/{showing}/").text
        assert 'data-grip="Pip holds Ogre."' in gm.get(f"/table/{quick}/").text


def test_a_set_holds_no_secret(frozen):
    assert {path.name for path in (frozen / "data").iterdir()} == {"clinch.sqlite3", "media"}
    address = f"{(frozen / 'data/clinch.sqlite3').as_uri()}?immutable=1"
    with closing(sqlite3.connect(address, uri=True)) as database:
        assert database.execute("SELECT substr(password, 1, 1) FROM auth_user").fetchall() == [("!",)]
        assert not database.execute("SELECT 1 FROM django_session UNION SELECT 1 FROM server_signinlink").fetchall()
        links = "SELECT invitation, tv_token, token FROM campaigns_campaign c JOIN campaigns_seat ON campaign_id = c.id"
        assert {token[:7] for row in database.execute(links) for token in row} == {"frozen-"}


def test_every_format_has_a_set():
    exports, scenes = set(), set()
    for frozen in SETS:
        with ZipFile(frozen / "d20r.clinch.zip") as export:
            exports.add(json.loads(export.read("clinch.json"))["format"])
            scenes.add(json.loads(export.read("encounters.jsonl").splitlines()[0])["fight"]["scene"]["format"])
    assert exports == set(range(1, records.FORMAT + 1))
    assert scenes == set(range(1, saves.FORMAT + 1))
