"""A campaign leaves as one file, and arrives whole or not at all."""

import io
import json
import threading
from dataclasses import replace
from unittest.mock import Mock

import pytest
from django.core.files.storage import default_storage
from django.core.management import CommandError, call_command
from django.db import OperationalError, connection
from django.test import Client
from django.urls import reverse
from PIL import Image

from rules import codec, gm, resolve
from rules.events import Die, Event, Modifier, Tally
from rules.storage import saves
from rules.storage.waiting import Waiting, dump_waiting
from tabletop import limits
from tabletop.archive import exporting, importing
from tabletop.archive.fight_checks import FightCheck
from tabletop.archive.records import FightRecord
from tabletop.campaigns.models import Campaign, Placement, Weapon
from tabletop.campaigns.samples import add_samples, missing_samples
from tabletop.table.models import Entry, Fight, Table
from tabletop.table.state import writer
from tests.saves.account import account
from tests.saves.fights import PLAYS, Playing, play_all, webp
from tests.support.archives import everything, frozen, pack, refusal, unpack, upload
from tests.support.random_play import asking, dice_from, for_random_tables, random_play

pytestmark = pytest.mark.slow


@pytest.fixture
def played(giants):
    play_all(giants.owner)
    return Campaign.objects.get(pk=giants.pk)


@pytest.fixture
def stranger(django_user_model):
    client = Client()
    client.user = django_user_model.objects.create_user("other", is_staff=True)
    client.force_login(client.user)
    return client


def download(client, campaign, **query):
    return client.get(reverse("export-campaign", args=[campaign.pk]), query)


def rows(campaign):
    """Every column that should survive the journey. A new one is compared unless it is named here."""
    local = {"id", "invitation", "tv_token", "token", "opened_at", "picture", "revision", "reconciled", "quick"}
    found = [
        Campaign.objects.filter(pk=campaign.pk),
        *(each.order_by("pk") for each in (campaign.seats, campaign.creatures, campaign.maps, campaign.encounters)),
        *(creature.weapons.all() for creature in campaign.creatures.all()),
        *(creature.powers.all() for creature in campaign.creatures.all()),
        Placement.objects.filter(encounter__campaign=campaign).order_by("encounter", "pk"),
        Fight.objects.filter(encounter__campaign=campaign).order_by("encounter"),
        Entry.objects.filter(fight__encounter__campaign=campaign).order_by("version"),
    ]
    return [
        {name: value for name, value in row.items() if name not in local and not name.endswith("_id")}
        for each in found
        for row in each.values()
    ]


def links(campaign):
    return {campaign.invitation, campaign.tv_token, *campaign.seats.values_list("token", flat=True)}


@pytest.mark.parametrize("game", PLAYS)
def test_a_campaign_arrives_whole_with_new_links(client, played, stranger, game):
    if missing := [each for each in missing_samples(played.owner) if each.game == game]:
        add_samples(played.owner, missing)
        PLAYS[game](played.owner.campaigns.get(game=game))
    played.owner.campaigns.update(players_odds="exact", sheets_locked=True)
    played.creatures.filter(name="Pip").update(colour="teal")
    original = played.owner.campaigns.get(game=game)
    file = download(client, original)
    assert file["Content-Type"] == "application/zip"
    assert ".clinch.zip" in file["Content-Disposition"]
    assert not any(token in repr(unpack(file.content)) for token in links(original))

    page = stranger.get(upload(stranger, file.content).url)
    copy = stranger.user.campaigns.get()
    assert f"Imported “{original}”" in page.text
    assert "give each the new link" in page.text
    assert account(copy) == account(original)
    assert rows(copy) == rows(original)
    assert links(copy).isdisjoint(links(original))

    player = Client()
    player.get(reverse("seat", args=[copy.seats.get().token]))
    table = player.get(copy.get_absolute_url())
    assert table.status_code == 200
    assert "Captain" not in table.text
    assert "2d6+1" not in table.text


def test_the_wounds_of_a_character_who_is_off_the_table_come_along(client, giants, stranger):
    table = Playing(giants)
    table.do(gm.SetHitPoints(table["Pip"], 5))
    table.open("Ride the kraken")
    upload(stranger, download(client, giants).content)
    copy = stranger.user.campaigns.get()
    assert copy.table.party == Table.objects.get(campaign=giants).party != {}
    table = Playing(copy)
    table.open("Under the mill")
    assert writer.read_snapshot(copy.pk).scene[table["Pip"]].hp == 5


def test_what_was_explored_comes_along(client, giants, stranger):
    table = Playing(giants)
    table.open("Under the mill")
    table.do(gm.OpenDoor((6, 9, 6, 10)))
    upload(stranger, download(client, giants).content)
    scene, copy = (writer.read_snapshot(each.pk).scene for each in (giants, stranger.user.campaigns.get()))
    assert (copy.fog, copy.door_settings) == (scene.fog, scene.door_settings)
    assert ((7, 9) in copy.fog.explored, (3, 3) in copy.fog.explored) == (True, False)


def test_an_export_from_before_fog_plays_as_it_did(stranger):
    upload(stranger, frozen())
    copy = stranger.user.campaigns.get()
    assert (copy.party_lasts, copy.own_characters, copy.players_odds) == (False, False, "never")
    assert set(copy.encounters.values_list("fog", "sight")) == {(False, None)}


def test_a_copy_has_its_own_name_and_pictures(client, played, django_capture_on_commit_callbacks):
    played.creatures.filter(name="Pip").update(picture=played.creatures.get(name="Bruna").picture.name)
    file = download(client, played).content
    assert sum(name.startswith("pictures/") for name in unpack(file)) == 2
    upload(client, file)
    upload(client, file)
    assert played.owner.campaigns.filter(name="Giants and grapplers (3)").exists()
    copy = played.owner.campaigns.get(name="Giants and grapplers (2)")
    with django_capture_on_commit_callbacks(execute=True):
        played.delete()
    with copy.creatures.get(name="Pip").picture.open() as picture:
        assert Image.open(picture).getpixel((9, 9)) == pytest.approx((255, 0, 0), abs=8)


def test_a_campaign_that_was_never_opened_or_is_empty(client, giants, stranger):
    empty = giants.owner.campaigns.create(name="🐙")
    for campaign in (giants, empty):
        upload(stranger, download(client, campaign).content)
        copy = stranger.user.campaigns.get(name=campaign.name)
        assert stranger.get(copy.get_absolute_url()).status_code == 200
        writer.read_snapshot(campaign.pk)
        assert rows(copy) == rows(campaign)


def test_edits_that_a_fight_has_not_yet_taken_in_come_along(client, played, stranger):
    played.maps.update(columns=4, rows=4)
    played.creatures.filter(playable=True).exclude(name="Pip").delete()
    writer.follow_edit(played.pk)
    upload(stranger, download(client, played).content)
    table = Playing(stranger.user.campaigns.get())
    table.sit(writer.TableTransaction.undo)
    assert [each.name for each in writer.read_snapshot(table.campaign.pk).scene] == ["Pip", "Ogre"]


def test_a_question_of_where_to_go_comes_along(client, giants, stranger):
    table = Playing(giants)
    table.do(gm.SetGrip(table["Ogre"], table["Bruna"], "grappled"))
    table.act("Ogre", "move", "Bruna", 20)
    question = writer.read_snapshot(giants.pk).question
    assert question.routes
    upload(stranger, download(client, giants).content)
    assert writer.read_snapshot(stranger.user.campaigns.get().pk).question == question


@for_random_tables(15, scenes=100, questions=40)
def test_whatever_play_makes_passes_the_checks(scene, random, checked):
    for before, command, after in random_play(scene, random, 20):
        FightCheck(FightRecord(json.loads(saves.write_scene(after.scene)), 1, None, 0), scene.ruleset, 1)
        checked["scenes"] += 1
        tape = ()
        while (so_far := resolve(before, command, tape, dice_from(random), asking(before))).question:
            waiting = dump_waiting(Waiting(command, so_far.tape, so_far.question))
            FightCheck(FightRecord(json.loads(saves.write_scene(so_far.scene)), 1, waiting, 1), scene.ruleset, 1)
            checked["questions"] += 1
            tape = (*so_far.tape, so_far.question.answer(so_far.question.standing))


def test_only_the_owner_exports_and_only_a_gm_imports(played, stranger):
    stranger.user.is_superuser = True
    stranger.user.save()
    assert download(stranger, played).status_code == 404
    before = everything()
    for reply in (download(Client(), played), upload(Client(), frozen())):
        assert reply.url.startswith(reverse("admin:login"))
    assert everything() == before


def test_a_picture_is_encoded_again(stranger):
    members = unpack(frozen())
    data = io.BytesIO()
    Image.new("RGB", (1024, 600)).save(data, "WEBP", xmp=b"<script>")
    upload(stranger, pack(members | {"pictures/0.webp": data.getvalue()}))
    with stranger.user.campaigns.get().creatures.get(name="Bruna").picture.open() as picture:
        assert b"<script>" not in picture.read()
        assert Image.open(picture).size == (512, 300)


def test_an_export_that_was_unpacked_and_packed_again(stranger):
    members = {f"giants/{name}": each for name, each in unpack(frozen()).items()}
    upload(stranger, pack(members | {"__MACOSX/giants/._clinch.json": b"\0"}))
    assert writer.read_snapshot(stranger.user.campaigns.get().pk).question


def test_no_member_is_written_by_its_name(stranger, tmp_path):
    names = ["../out.webp", "pictures/../../out.webp", "..\\out.webp", str(tmp_path / "out.webp")]
    _, before = everything()
    upload(stranger, pack(unpack(frozen()) | dict.fromkeys(names, webp(1, 1, "red"))))
    assert sorted(path.parent.name for path in everything()[1] - before) == ["maps", "tokens"]
    assert not list(tmp_path.iterdir())


def test_a_full_disk_leaves_nothing(stranger, monkeypatch):
    save, stored = default_storage.save, []

    def fill_up(name, content):
        stored.append(save(name, content))
        if len(stored) == 2:
            raise OSError(28, "No space left on device")

    monkeypatch.setattr(default_storage, "save", fill_up)
    assert "disk may be full" in refusal(stranger, frozen())
    assert len(stored) == 2


@pytest.mark.django_db(transaction=True)
def test_a_failed_commit_leaves_nothing(stranger, monkeypatch):
    before = everything()
    with monkeypatch.context() as patch:
        patch.setattr(connection, "commit", Mock(side_effect=OperationalError))
        with pytest.raises(ValueError, match="could not save"):
            importing.read(io.BytesIO(frozen()), stranger.user)
    assert everything() == before


@pytest.mark.django_db(transaction=True)
def test_an_export_is_of_one_moment_and_does_not_hold_up_play(played, monkeypatch):
    def undo():
        Playing(played).sit(writer.TableTransaction.undo)
        connection.close()

    def play_meanwhile(*_):
        thread = threading.Thread(target=undo)
        thread.start()
        thread.join()

    before = writer.read_snapshot(played.pk)
    monkeypatch.setattr(exporting._Writer, "_picture", play_meanwhile)
    file = io.BytesIO()
    assert exporting.write(played.pk, file).warnings == []
    assert writer.read_snapshot(played.pk).depth == before.depth - 2
    assert unpack(file.getvalue())["encounters.jsonl"][0]["fight"]["depth"] == before.depth


@pytest.mark.parametrize(
    ("harm", "warning"),
    [
        (lambda campaign: default_storage.delete(campaign.maps.get(name="Mill yard").picture.name), "is missing"),
        (lambda _: Fight.objects.update(scene="{"), "would refuse to import"),
        (lambda campaign: campaign.creatures.update(stats=[]), "would refuse to import"),
        (lambda _: Weapon.objects.update(stats=7), "would refuse to import"),
    ],
)
def test_the_gm_is_warned_of_an_export_that_falls_short(client, played, harm, warning):
    harm(played)
    assert warning in download(client, played).text
    assert len(unpack(download(client, played, anyway=1).content)["creatures.jsonl"]) == played.creatures.count()


def test_an_export_too_big_to_upload_says_so_and_imports_by_command(client, played, tmp_path, capsys):
    for ground in played.maps.all():
        ground.picture = default_storage.save("maps/big.webp", io.BytesIO(webp(8, 8, "red").ljust(22 * 2**20, b"\0")))
        ground.save()
    assert "import_campaign" in download(client, played).text
    path = tmp_path / "big.zip"
    call_command("export_campaign", path, campaign="giants and grapplers")
    assert "import_campaign" in capsys.readouterr().err
    assert path.stat().st_size > limits.UPLOAD_BYTES
    assert "import_campaign" in refusal(client, path.read_bytes())
    call_command("import_campaign", path, gm="gm")
    assert "Reading picture 5 of 5" in capsys.readouterr().out
    assert played.owner.campaigns.get(name__endswith="(2)").maps.exclude(picture="").count() == 4


def test_the_commands_explain_themselves(played, tmp_path, monkeypatch, admin_user):
    monkeypatch.chdir(tmp_path)
    call_command("export_campaign", campaign=str(played.pk))
    [path] = tmp_path.glob("giants-and-grapplers-*.clinch.zip")
    for arguments, reason in [
        (["export_campaign"], "Night raid"),
        (["export_campaign", path, "--campaign=Night raid"], "already there"),
        (["export_campaign", tmp_path / "no/where.zip", "--campaign=Night raid"], "Cannot write"),
        (["import_campaign", tmp_path / "none.zip"], "Cannot open"),
        (["import_campaign", __file__], "not a campaign export"),
        (["import_campaign", path, "--gm=nobody"], "No GM is called “nobody”"),
    ]:
        with pytest.raises(CommandError, match=reason):
            call_command(*arguments)
    call_command("import_campaign", path)
    assert admin_user.campaigns.get().name == played.name


def test_a_long_campaign(client, giants, stranger):
    """10,000 log rows, 200 scenes of 300 tokens to undo, and a large picture on every map."""
    for ground in giants.maps.all():
        picture = io.BytesIO()
        Image.effect_mandelbrot((2048, 1536), (-2, -1, 1, 1), 20).save(picture, "WEBP", method=0)
        ground.picture, ground.columns, ground.rows = default_storage.save("maps/long.webp", picture), 60, 60
        ground.save()
    encounter, ash = giants.encounters.first(), giants.creatures.get(name="Ash")
    Placement.objects.bulk_create(
        Placement(encounter=encounter, creature=ash, x=n % 50, y=20 + n // 50) for n in range(297)
    )
    fight = Fight.objects.get(pk=writer.read_snapshot(giants.pk).fight_id)
    roll = Tally("Ash", "attack", (Modifier("BAB", 5), Modifier("Dex", 3)), (Die(20, 11),))
    events = codec.encode([Event("Ash hits Ogre.", "attack", roll, (replace(roll, dice=()),), passed=True)] * 2)
    Entry.objects.bulk_create(
        Entry(
            fight=fight, version=n, changed=n, events=events, **{"depth": n, "before": fight.scene} if n > 9800 else {}
        )
        for n in range(1, 10_001)
    )
    Fight.objects.filter(pk=fight.pk).update(depth=10_000)
    Table.objects.update(version=10_000)
    assert len(json.loads(fight.scene)["creatures"]) == 300

    assert upload(stranger, download(client, giants).content).status_code == 302
    copy = stranger.user.campaigns.get()
    assert rows(copy) == rows(giants)
    Playing(copy).sit(writer.TableTransaction.undo)
    assert stranger.get(copy.get_absolute_url()).text.count("data-token=") == 300
