"""A picture or a text that the GM shows to everyone."""

import pytest
import pyvips
from django.core.files.uploadedfile import SimpleUploadedFile

from tests.support.people import refusal


@pytest.fixture
def files(settings, tmp_path, transactional_db):
    settings.MEDIA_ROOT = tmp_path
    return lambda: list(tmp_path.glob("handouts/*"))


def picture():
    return SimpleUploadedFile("letter.png", pyvips.Image.black(40, 30).write_to_buffer(".png"))


def show(table, **values):
    return table.gm.form(table.gm.page("tools/"), "show/").forge(**values)


def shown(person):
    return [figure for each in person.page().with_id("handout-holder") for figure in each.all("figure")]


def test_everyone_sees_it_until_it_is_taken_down(files, yard, ann):
    assert show(yard, text="<b>Beware</b>", picture=picture()).status_code == 204
    for person in (ann, yard.tv()):
        [figure] = shown(person)
        address = figure.all("img")[0]["src"]
        assert (figure.text, person.client.get(address)["Content-Type"]) == ("<b>Beware</b>", "image/webp")
    yard.gm.form(yard.gm.page(), "take-down/").press()
    assert (shown(ann), ann.client.get(address).status_code, files()) == ([], 404, [])


def test_a_file_goes_when_it_is_replaced_or_its_campaign_is_deleted(files, yard):
    show(yard, picture=picture())
    [first] = files()
    show(yard, picture=picture())
    assert len(files()) == 1
    assert not first.exists()
    yard.campaign.encounters.all().delete()
    yard.campaign.delete()
    assert files() == []


def test_bad_input_leaves_what_is_shown(files, yard, ann):
    show(yard, text="Beware")
    assert refusal(show(yard, text=" ")) == "Choose a picture, or type a text."
    assert "2,000 characters" in refusal(show(yard, text="x" * 2001))
    assert refusal(show(yard, picture=SimpleUploadedFile("a.png", b"<svg/>")))
    assert ann.client.post(f"{yard.base}show/", {"picture": picture()}).status_code == 403
    assert ([each.text for each in shown(ann)], files()) == (["Beware"], [])
