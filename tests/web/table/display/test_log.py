"""Paging back through the log, and taking it away as Markdown."""

import json

import pytest
from markdown_it import MarkdownIt

from tabletop.table.display.log import PAGE
from tabletop.table.models import Entry
from tests.support.markup import parse


def pages(person):
    """Newest first, by pressing the button for earlier rows until there is none."""
    page = person.page("log/")
    while True:
        yield [row.text for row in page.with_id("log-")]
        if not (buttons := page.all("button", having="hx-vals")):
            return
        page = parse(person.client.get(buttons[0]["hx-get"], json.loads(buttons[0]["hx-vals"])).text)


def downloaded(person):
    return parse(MarkdownIt().enable("strikethrough").render(person.get("log.md").text))


@pytest.mark.parametrize(("rows", "sizes"), [(PAGE, [PAGE]), (2 * PAGE + 1, [PAGE, PAGE, 1])])
def test_the_log_pages_back_to_the_start_with_no_gap_where_a_secret_was(yard, ann, rows, sizes):
    talk = yard.gm.talk()
    for number in range(rows):
        talk.forge(key=f"a-secret-{number}", text="Hush", secret="on")
        talk.forge(key=f"a-remark-{number}", text=number)
    hers = list(pages(ann))
    assert [len(page) for page in hers] == sizes
    assert [row for page in reversed(hers) for row in page] == [f"GM: {number}" for number in range(rows)]
    assert sum(map(len, pages(yard.gm))) == 2 * rows


@pytest.mark.parametrize("events", [7, [7], [{"text": []}], [{"words": "Hello"}]])
def test_a_damaged_row_spoils_only_itself(yard, ann, events):
    yard.gm.talk().press(text="Hush", secret=True)
    ann.talk().press(text="Hello")
    Entry.objects.update(events=events)
    ann.talk().press(text="Anyone?")
    assert ann.log() == ["Ann: This row cannot be read.", "Ann: Anyone?"]
    assert len(yard.gm.log()) == 3


def test_the_download_has_each_roll_and_strikes_what_was_undone(yard, ann):
    ann.act("hold", "Bruna", "Ogre")
    ann.act("drop-prone")
    yard.gm.undo()
    ann.talk().press(text="Sorry")
    reply = ann.get("log.md")
    assert reply["Content-Disposition"] == 'attachment; filename="giants-and-grapplers-the-ogre-by-the-wall.md"'
    assert reply.text.splitlines() == [
        "# Giants and grapplers: The ogre by the wall",
        "",
        "- Bruna gets hold of Ogre.",
        "  - Bruna's Grapple check 21: d20 shows 10, +4 Strength, +7 Grapple skill",
        "- ~~Bruna drops prone.~~ (undone)",
        "- **Ann:** Sorry",
    ]


def test_the_gms_download_marks_what_players_were_not_told(raid):
    raid.gm.start_combat("Vex", "Captain")
    raid.gm.skip_turn()
    assert [each.text for each in downloaded(raid.gm).all("li")][-3:-1] == [
        "The GM ends Vex's turn.",
        "Round 1: Captain is unseen, and may act now. (secret)",
    ]


@pytest.mark.parametrize(
    "text", ["<script>x</script>", "![a](b.png) [c](d)", "**a** _b_ `c` ~~d~~", "# 1. a", "1) a", "---", "&amp; \\"]
)
def test_nothing_typed_becomes_markup_in_the_download(yard, text):
    yard.join(text).talk().press(text=text)
    yard.gm.change("rename", "Ogre").press(name=text)
    yard.gm.act("drop-prone", text)
    log = downloaded(yard.gm)
    assert {each.tag for each in log.all()} == {"h1", "ul", "li", "strong"}
    assert [each.text for each in log.all("li")][::2] == [f"{text}: {text}", f"{text} drops prone."]
