"""What players are told of their chances against a secret sheet."""

import re

import pytest

from tests.support import admin_pages as admin
from tests.web.table.display.twins import BEYOND_NOTICE, prepare, set_odds

WORDS = re.compile(r"unlikely|likely|toss-up")


def edit(table, name, **numbers):
    admin.save(table.gm.client, admin.page(table.campaign.creatures.get(name=name)), **numbers)


def shown(button):
    [odds] = [each for each in button.element.all("span", having="class") if each["class"] == "odds"]
    return odds.text, odds.attrs.get("title")


def everything(person):
    """A button of each kind, a full attack, and a card."""
    return person.source("actions/") + person.source("actions/", task="power:Wildfire", aim="7,5")


@pytest.mark.parametrize(("defence", "word"), [(17, "likely"), (18, "toss-up"), (23, "unlikely")])
def test_a_new_campaign_gives_players_one_word(yard, ann, defence, word):
    """Bruna rolls +11, against what is taken for 15, 20 and 25."""
    edit(yard, "Ogre", gd=defence)
    assert shown(ann.button("hold", "Bruna", "Ogre")) == (word, None)


def test_a_word_for_two_steps_is_for_getting_through_both(yard, ann):
    edit(yard, "Ogre", gd=10, grapple=40)
    assert shown(ann.button("hold", "Bruna", "Ogre"))[0] == "likely"
    assert shown(ann.button("hold", "Bruna", "Ogre", follow="grapple"))[0] == "unlikely"


def test_each_setting_governs_buttons_full_attacks_and_cards(fold):
    ash = fold.join("Ann", "Ash")

    def told(person):
        card = person.card("power:Wildfire", "Ash", aim="7,5")
        picks = [each.text for each in card.with_id("pick-")]
        return [shown(person.button(action, "Ash", "Hill giant")) for action in ("attack", "full-attack")], picks

    assert told(ash) == ([("likely", None), ("likely", None)], ["Pip (ally) saves 75%", "Hill giant save: unlikely"])
    assert "only rough odds" in fold.gm.action_pane("Ash").text
    set_odds(fold, "never")
    assert told(ash) == ([("", None), ("", None)], ["Pip (ally) saves 75%", "Hill giant"])
    assert not WORDS.search(everything(ash))
    set_odds(fold, "exact")
    assert told(ash) == told(fold.gm)
    assert "about 12.5 damage" in everything(ash)
    assert "Odds show once" not in everything(ash)
    assert not fold.gm.forms(fold.gm.action_pane("Ash"), "gm/open-sheet/")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("encounter", "actor", "foe", "token", "twins"),
    [
        (
            "The ogre by the wall",
            "Bruna",
            "Ogre",
            "Ogre",
            {"ac": (13, 17), "gd": (18, 22), "grapple": (3, 7), "strength": (10, 10)},
        ),
        ("Up the giant", "Ash", "Hill giant", "Hill giant", {"ac": (18, 22), "reflex": (3, 7)}),
        ("Night raid on the guard post", "Vex", "Guard", "Guard 1", {"strength": (12, 14), "armour": (0, 4)}),
        (
            "Brawl at the mill",
            "Hedda",
            "Foreman",
            "Foreman",
            {"ac": (18, 22), "touch_ac": (8, 12), "grapple": (13, 17)},
        ),
        ("Toll at the mill", "Dagna", "Toll keeper", "Toll keeper", {"ac": (13, 17), "str_save": (3, 7)}),
    ],
    ids=["grapple", "full attack and card", "stormchaser", "srd35", "srd5"],
)
def test_no_bonus_tells_apart_sheets_that_round_alike(open_table, encounter, actor, foe, token, twins):
    def received(twin):
        """The player's panes with each bonus in turn, and the GM's exact odds."""
        table = open_table(encounter)
        ann, ben, _ = prepare(table)
        player = ann if ann.action_pane().all("h2")[0].text.startswith(actor) else ben
        edit(table, foe, **{name: pair[twin] for name, pair in twins.items()})
        pages = [everything(player)]
        for bonus in (*range(-12, 0), *range(1, 9)):
            player.act("bonus", actor, bonus=f"{bonus:+}")
            pages.append(everything(player))
            player.act("clear-bonuses", actor)
        return BEYOND_NOTICE.sub("…", "".join(pages)).split("><"), shown(table.gm.button("attack", actor, token))

    (pages, exact), (twins_pages, twins_exact) = received(0), received(1)
    assert pages == twins_pages
    assert exact != twins_exact
    assert set(WORDS.findall(str(pages))) == {"unlikely", "toss-up", "likely"}
