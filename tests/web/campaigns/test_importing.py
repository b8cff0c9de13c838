import html
import io
import json
from unittest.mock import Mock

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command
from django.db import DatabaseError
from django.urls import reverse

from tabletop import limits
from tabletop.campaigns.importing import maps
from tabletop.campaigns.models import Campaign, Creature, Map, Seat, Weapon
from tabletop.campaigns.signals import edited
from tabletop.importers.maps import read_map
from tests.importers.map_files import picture, uvtt
from tests.importers.stat_blocks import BRUTE

DEFAULTS = {"side": "foes", "existing": "update"}
POLISH = "Name,HP\nŻółw,9\n".encode("cp1250")


@pytest.fixture
def campaign(django_user_model, client, settings, tmp_path):
    settings.MEDIA_ROOT = tmp_path / "media"
    gm = django_user_model.objects.create_superuser("importer")
    client.force_login(gm)
    return Campaign.objects.create(owner=gm, name="Fens")


def post(client, campaign, page="import-creatures", **data):
    return client.post(reverse(page, args=[campaign.pk]), data)


def confirm(client, campaign, preview, **choices):
    return post(client, campaign, **{"sheets": preview.context["form"]["sheets"].value(), **DEFAULTS, **choices})


def words(response):
    return html.unescape(response.text)


def command(*arguments):
    out = io.StringIO()
    call_command(*map(str, arguments), stdout=out, stderr=io.StringIO())
    return out.getvalue()


def test_a_paste_is_shown_first_and_saved_only_when_confirmed(client, campaign, announced):
    preview = post(client, campaign, text=BRUTE)
    assert "Grapple skill is +3: the printed +12" in words(preview)
    assert "Climb +5, Escape Artist +3" in words(preview)
    assert not campaign.creatures.exists()
    done = confirm(client, campaign, preview, side="party", playable="on")
    brute = campaign.creatures.get()
    assert (brute.name, brute.side, brute.playable, brute.sheet().grapple) == ("Bog Brute", "party", True, 3)
    assert [weapon.name for weapon in brute.sheet().weapons] == ["Greatclub", "Javelin", "Claw"]
    assert announced == [(campaign.pk, {"Bog Brute": brute.sheet()})]
    assert "1 creature added" in words(client.get(done.url))


def test_bad_rows_are_named_and_good_ones_come_in(client, campaign):
    sheet = b"Name;Size;Str;Speed\nImp;Tiny;6;fast\nOaf;Bigg;20;30\nTitan;Huge;900;30\nimp;Tiny;7;20\n"
    preview = post(client, campaign, file=SimpleUploadedFile("foes.csv", sheet))
    for line in ("Oaf (row 3) was left out. Size “Bigg”", "Titan (row 4) was left out", "Speed “fast”"):
        assert line in words(preview)
    confirm(client, campaign, preview)
    assert {creature.name for creature in campaign.creatures.all()} == {"Imp", "imp (2)"}


def test_a_named_encoding_lasts_to_the_import_and_to_going_back(client, campaign):
    unnamed = post(client, campaign, file=SimpleUploadedFile("old.csv", POLISH))
    assert "read as Western European (Windows-1252)" in words(unnamed)
    preview = post(client, campaign, file=SimpleUploadedFile("old.csv", POLISH), encoding="cp1250")
    assert "read as Central European (Windows-1250)" in words(preview)
    assert 'name="encoding" value="cp1250"' in preview.text
    assert 'value="cp1250" selected' in post(client, campaign, edit="1", encoding="cp1250").text
    confirm(client, campaign, preview)
    assert campaign.creatures.get().name == "Żółw"


def test_pasted_text_has_no_encoding_to_name(client, campaign):
    confirm(client, campaign, post(client, campaign, text="Name,HP\nŻółw,9\n", encoding="cp1251"))
    assert campaign.creatures.get().name == "Żółw"


def test_a_map_takes_an_encoding(client, campaign):
    file = SimpleUploadedFile("mill.uvtt", uvtt().decode().encode("utf-16-le"))
    response = post(client, campaign, "import-map", file=file, encoding="utf-16-le")
    assert "read as UTF-16" in words(client.get(response.url))


@pytest.mark.parametrize(("existing", "hit_points"), [("update", [40]), ("skip", [29]), ("copy", [29, 40])])
def test_importing_again(client, campaign, existing, hit_points):
    confirm(client, campaign, post(client, campaign, text=BRUTE), side="party")
    seat = Seat.objects.create(campaign=campaign, name="Pip")
    campaign.creatures.update(seat=seat, picture="tokens/brute.webp")
    preview = post(client, campaign, text=BRUTE.replace("29 hp", "40 hp").replace("Bog Brute", "BOG BRUTE"))
    assert "Update what the file states" in words(preview)
    confirm(client, campaign, preview, existing=existing)
    saved = campaign.creatures.order_by("pk")
    assert [creature.sheet().hp for creature in saved] == hit_points
    assert (saved[0].seat, saved[0].picture.name, saved[0].side) == (seat, "tokens/brute.webp", "party")
    assert Weapon.objects.filter(creature__campaign=campaign).count() == 3 * len(hit_points)


def test_a_second_click_on_import_adds_nothing(client, campaign):
    preview = post(client, campaign, text=BRUTE)
    confirm(client, campaign, preview)
    confirm(client, campaign, preview)
    assert campaign.creatures.count() == 1


@pytest.mark.slow
def test_the_largest_import_gets_through_the_confirm_step(client, campaign):
    rows = "".join(f"Rat {number},2\n" for number in range(limits.IMPORT_CREATURES))
    confirm(client, campaign, post(client, campaign, text="Name,HP\n" + rows))
    assert campaign.creatures.count() == limits.IMPORT_CREATURES


def test_nothing_is_lost_to_an_error_or_to_going_back(client, campaign):
    refused = words(post(client, campaign, text="my ogre notes"))
    assert "No creatures were found" in refused
    assert "my ogre notes</textarea>" in refused
    assert "Bog Brute\nLarge" in words(post(client, campaign, text=BRUTE, edit="1"))
    again = confirm(client, campaign, post(client, campaign, text=BRUTE), side="")
    assert "This field is required" in words(again)
    confirm(client, campaign, again)
    assert campaign.creatures.count() == 1


def test_a_preview_is_good_only_for_its_own_campaign(client, campaign):
    other = Campaign.objects.create(owner=campaign.owner, name="Peaks")
    response = confirm(client, other, post(client, campaign, text=BRUTE))
    assert "out of date" in words(client.get(response.url))
    assert not other.creatures.exists()


@pytest.mark.parametrize("page", ["import-creatures", "import-map"])
def test_only_the_owner_may_import(client, campaign, django_user_model, page):
    url = reverse(page, args=[campaign.pk])
    assert client.get(url).status_code == 200
    client.force_login(django_user_model.objects.create_superuser("other"))
    assert (client.get(url).status_code, client.post(url, {"text": BRUTE}).status_code) == (404, 404)
    client.logout()
    assert client.get(url).url.startswith(reverse("admin:login"))


@pytest.mark.parametrize("extension", ["csv", "xlsx"])
def test_the_template_imports_as_it_comes(client, campaign, extension):
    data = client.get(reverse("import-template", args=[extension])).getvalue()
    confirm(client, campaign, post(client, campaign, file=SimpleUploadedFile("creatures", data)))
    assert campaign.creatures.count() == 2


@pytest.mark.parametrize(("choices", "walls"), [({}, 2), ({"objects_block": "on"}, 3)])
def test_a_map_is_saved_and_opened(client, campaign, announced, choices, walls):
    response = post(client, campaign, "import-map", file=SimpleUploadedFile("Old_Mill.dd2vtt", uvtt()), **choices)
    saved = campaign.maps.get()
    terrain = saved.terrain()
    assert (saved.name, terrain.columns, len(terrain.walls), terrain.doors) == ("Old Mill", 8, walls, ((3, 2, 3, 3),))
    with saved.picture.open() as file:
        assert file.read(12).endswith(b"WEBP")
    assert response.url == reverse("admin:campaigns_map_change", args=[saved.pk])
    assert announced == [(campaign.pk, {})]


def test_a_picture_needs_its_grid(client, campaign):
    def send(**grid):
        return post(client, campaign, "import-map", file=SimpleUploadedFile("mill.png", picture()), **grid)

    assert "Give the picture's columns and rows" in words(send())
    assert "Give both" in words(send(columns=8))
    send(columns=8, rows=6)
    assert list(campaign.maps.values_list("columns", "rows")) == [(8, 6)]


def test_a_failed_map_leaves_nothing_behind(client, campaign, monkeypatch, tmp_path):
    assert "cut off" in words(post(client, campaign, "import-map", file=SimpleUploadedFile("a.uvtt", uvtt()[:-9])))

    def fail(*_, **__):
        raise DatabaseError

    monkeypatch.setattr(Map, "save", fail)
    with pytest.raises(DatabaseError):
        maps.save(campaign, "Mill", read_map(uvtt(), "a.uvtt"))
    assert not campaign.maps.exists()
    assert not list(tmp_path.rglob("*.webp"))


def test_an_import_is_saved_only_if_the_table_takes_it_in(client, campaign, monkeypatch, tmp_path):
    preview = post(client, campaign, text=BRUTE)
    monkeypatch.setattr(edited, "send", Mock(side_effect=DatabaseError))
    with pytest.raises(DatabaseError):
        confirm(client, campaign, preview)
    with pytest.raises(DatabaseError):
        post(client, campaign, "import-map", file=SimpleUploadedFile("a.uvtt", uvtt()))
    assert (campaign.creatures.count(), campaign.maps.count(), list(tmp_path.rglob("*.webp"))) == (0, 0, [])


def test_dry_runs_print_json_and_need_no_database(tmp_path):
    (tmp_path / "brute.txt").write_text(BRUTE, encoding="utf-8")
    (tmp_path / "mill.uvtt").write_bytes(uvtt())
    (brute,) = json.loads(command("import_creatures", tmp_path / "brute.txt", "--dry-run", "--json"))["creatures"]
    assert [brute[key] for key in ("name", "size", "str", "bab", "space_ft")] == ["Bog Brute", "Large", 21, 3, 10]
    mill = json.loads(command("import_map", tmp_path / "mill.uvtt", "--dry-run", "--json"))
    assert (mill["grid"], mill["doors"], mill["has_picture"], mill["problems"]) == ([8, 6], [[3, 2, 3, 3]], True, [])


@pytest.mark.parametrize("name", ["import_creatures", "import_map"])
def test_a_dry_run_that_fails_still_prints_json(tmp_path, name):
    out = io.StringIO()
    with pytest.raises(CommandError):
        call_command(name, tmp_path / "absent", "--dry-run", "--json", stdout=out)
    assert "Cannot open" in json.loads(out.getvalue())["problems"][0]


def test_the_commands_take_an_encoding_and_say_which_was_used(tmp_path):
    sheet, mill = tmp_path / "old.csv", tmp_path / "mill.uvtt"
    sheet.write_bytes(POLISH)
    mill.write_bytes(uvtt().decode().encode("utf-16-be"))
    printed = json.loads(command("import_creatures", sheet, "--dry-run", "--json", "--encoding", "Windows-1250"))
    assert printed["creatures"][0]["name"] == "Żółw"
    assert "read as Central European (Windows-1250)" in printed["notes"][0]
    for arguments, used in [
        (["import_creatures", sheet], "Western European (Windows-1252)"),
        (["import_map", mill, "--encoding", "utf-16be"], "UTF-16 (big-endian)"),
    ]:
        warnings = io.StringIO()
        call_command(*arguments, "--dry-run", stdout=io.StringIO(), stderr=warnings)
        assert f"read as {used}" in warnings.getvalue()


@pytest.mark.parametrize("name", ["import_creatures", "import_map"])
def test_the_commands_refuse_an_unknown_encoding(tmp_path, name):
    (tmp_path / "8x6.png").write_bytes(picture())
    with pytest.raises(CommandError, match="no encoding called 'klingon'"):
        command(name, tmp_path / "8x6.png", "--dry-run", "--encoding", "klingon")


def test_the_commands_save_to_the_named_campaign(campaign, tmp_path):
    brute, mill = tmp_path / "brute.txt", tmp_path / "mill.png"
    brute.write_text(BRUTE, encoding="utf-8")
    mill.write_bytes(picture())
    with pytest.raises(CommandError, match="Fens"):
        command("import_creatures", brute)
    assert "1 creature added" in command("import_creatures", brute, "--campaign", "fens")
    assert "Add --update" in command("import_creatures", brute, "--campaign", campaign.pk)
    assert "1 creature updated" in command("import_creatures", brute, "--campaign", "Fens", "--update")
    command("import_map", mill, "--campaign", "Fens", "--grid", "8x6")
    assert (Creature.objects.filter(campaign=campaign).count(), campaign.maps.get().rows) == (1, 6)
