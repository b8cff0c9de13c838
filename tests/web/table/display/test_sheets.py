"""Sheets: a player's own, and the GM's secret ones."""

import re

import pytest

from tests.support import admin_pages as admin
from tests.web.table.display.twins import BEYOND_NOTICE, prepare, set_odds, with_news


def test_a_player_reads_their_own_sheet_with_its_working(ann):
    sheet = ann.sheet("Bruna").text
    assert "42 of 42 hit points" in sheet
    assert "+4 Strength, +7 Grapple skill" in sheet


def test_only_its_player_is_offered_a_creatures_standing_answers(yard, ann):
    forms = ann.forms(ann.page("sheet/", focus=yard.id("Pip")), "habits/")
    assert [form.values["creature"] for form in forms] == [yard.id("Bruna")]


def wrestle(table, ann, dice):
    gm = table.gm
    gm.tool("start-combat").press(**{table.id("Bruna"): 50, table.id("Pip"): -50})
    dice.load(20, 20, 1)
    ann.button("hold", "Bruna", "Ogre", follow="grapple").press()
    ann.act("end-turn", "Bruna")
    dice.load(1, 20)
    gm.act("escape", "Ogre", "Bruna")
    gm.tool("end-combat").press()
    ann.act("release", "Bruna", "Ogre")
    dice.load(1)
    gm.act("attack", "Ogre", "Bruna")
    dice.load(19, 2)
    ann.act("attack", "Bruna", "Ogre")


def brawl(table, ann, dice):
    gm = table.gm
    dice.load(19, 19)
    ann.act("hide", "Vex")
    dice.load(19, 2, 2, 2, 2)
    ann.act("attack", "Vex", "Guard 1")
    dice.load(1, 1)
    gm.act("attack", "Guard 1", "Vex")
    dice.load(19, 2, 2)
    ann.act("grapple", "Vex", "Guard 1")


@pytest.mark.parametrize(
    ("encounter", "fight", "foe", "token", "tougher"),
    [
        ("The ogre by the wall", wrestle, "Ogre", "Ogre", {"hp": 45, "ac": 17, "bab": 5, "grapple": 4}),
        ("Night raid on the guard post", brawl, "Guard", "Guard 1", {"hp": 13, "armour": 2, "wisdom": 14}),
    ],
)
def test_a_secret_sheet_gives_nothing_away_until_it_is_opened(
    open_table, dice, connect, encounter, fight, foe, token, tougher
):
    """Two fights go the same way against different numbers, so any number that shows will tell them apart."""

    def play(bonus, **numbers):
        table = open_table(encounter)
        ann, _, tv = prepare(table)
        set_odds(table, "never")
        admin.save(table.gm.client, admin.page(table.campaign.creatures.get(name=foe)), **numbers)
        socket = connect(ann)
        socket.frames()

        def received():
            pages = [ann.get(path, target=table.id(token), focus=table.id(token)) for path in ("", "sheet/", "log.md")]
            texts = [*(each.text for each in pages), tv.get().text, *with_news(socket.frames())]
            return BEYOND_NOTICE.sub("…", "".join(texts)).split("><")

        table.gm.act("bonus", token, bonus=bonus)
        fight(table, ann, dice)
        table.gm.change("hit-points", token).press(hp=bonus)
        secret = received()
        assert not re.search(r"\d%", ann.action_pane(target=token).text)
        table.gm.change("open-sheet", token).press()
        assert re.search(r"\d%", ann.action_pane(target=token).text)
        return secret, received()

    secret, opened = play("+1")
    other_secret, other_opened = play("+2", **tougher, strength=17, dexterity=12)
    assert secret == other_secret
    assert opened != other_opened


def test_a_player_sees_their_own_dice_and_the_outcome_but_no_target(yard, ann, dice):
    dice.load(13)
    ann.act("hold", "Bruna", "Ogre")
    [mine], [gms] = ann.log(), yard.gm.log()
    assert "Bruna gets hold of Ogre" in mine
    assert "d20 shows 13, +4 Strength, +7 Grapple skill" in mine
    assert ("Grapple Defense" in gms, "Margin" in gms) == (True, True)
    assert ("Grapple Defense" in mine, "Margin" in mine) == (False, False)


def test_no_margin_is_given_when_only_some_of_the_targets_are_known(raid, dice):
    ann = raid.join("Ann", "Vex")
    raid.gm.change("open-sheet", "Guard 1").press()
    ann.act("hide", "Vex")
    assert "Guard 1's passive Perception" in ann.log()[-1]
    assert "Margin" not in ann.log()[-1]


@pytest.mark.parametrize(
    ("hp", "word"), [(38, "unhurt"), (37, "hurt"), (19, "badly hurt"), (1, "barely standing"), (0, "down")]
)
def test_a_secret_creatures_health_is_a_word(yard, ann, hp, word):
    yard.gm.change("hit-points", "Ogre").press(hp=hp)
    [sheet] = ann.page("sheet/", focus=yard.id("Ogre")).with_id(f"sheet-{yard.id('Ogre')}")
    assert re.search(rf"\W {word}\b", sheet.text)
    assert not re.search(r"\d", sheet.text)
