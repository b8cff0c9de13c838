"""What the table shows of 3.5 and fifth edition."""

from itertools import combinations
from math import dist

import pytest

from rules.games import games
from tabletop.campaigns.signals import announce
from tests.web.table.forms.actions.case import gift, house_rule


def labels(person, group, *pair):
    return [each.text for each in person.action_pane(*pair).with_id(group)[0].all("b")]


def who(person, name):
    return person.page().with_id(f"who-{person.table.id(name)}")[0].text


def test_every_condition_and_extra_has_an_icon(yard):
    icons = {each["id"].removeprefix("i-") for each in yard.gm.page().all("symbol")}
    for game in games().values():
        assert {*game.conventions.conditions, *game.extras, "staggered", "dodging"} <= icons


@pytest.mark.parametrize("count", [2, 3, 4, 5])
def test_wrestlers_in_one_square_do_not_cover_each_other(brawl, dice, count):
    wrestlers = ["Foreman", "Hedda", "Carter 2", "Corvin", "Ilse"][:count]
    for name in wrestlers[1:]:
        brawl.gm.place(name, "5,4")
        dice.load(20, *[20, 1] if name == "Hedda" else [1])
        brawl.gm.act("grapple", name, "Foreman")
    assert {brawl[name].at for name in wrestlers} == {(6, 4)}
    tokens = [brawl.tv().tokens()[name] for name in wrestlers]
    discs = [[int(number) for number in each["data-disc"].split()] for each in tokens]
    assert all(600 < x < 700 and 400 < y < 500 for x, y, _ in discs)
    assert all(dist(one[:2], other[:2]) >= 0.75 * (one[2] + other[2]) for one, other in combinations(discs, 2))
    assert len({each.all("text")[0].text for each in tokens if each.all("text")}) == count


def test_nonlethal_damage_shows_beside_hit_points_unless_the_sheet_is_secret(brawl, dice):
    dice.load(18, 18, 2, 3)
    brawl.gm.act("grapple", "Hedda", "Foreman")
    assert "38 of 38 hit points, 7 nonlethal damage" in who(brawl.gm, "Foreman")
    assert "Medium, hurt, grappled" in who(brawl.tv(), "Foreman")


def test_a_grapple_leads_and_shows_the_chance_of_the_whole(brawl):
    brawl.gm.start_combat("Hedda")
    assert labels(brawl.gm, "main-actions", "Hedda", "Foreman")[0] == "Grapple"
    # She misses only on a 1. Her +14 then beats his +11, and takes ties, in 264 of 400 pairs of dice.
    assert "grapple 627/1000" in brawl.gm.source("actions/", target=brawl.id("Foreman"))


def test_either_end_of_a_grip_has_one_escape_whoever_is_picked(brawl):
    brawl.gm.grip("Hedda", "grappled", "Foreman")
    brawl.gm.place("Carter 2", "7,4")
    brawl.gm.grip("Carter 2", "grappled", "Foreman")
    for actor, target, escape in (
        ("Hedda", "Corvin", "Escape from Foreman"),
        ("Foreman", "Corvin", "Escape from Hedda"),
        ("Foreman", "Carter 2", "Escape"),
    ):
        assert [each for each in labels(brawl.gm, "main-actions", actor, target) if "Escape" in each] == [escape]
    assert labels(brawl.gm, "main-actions", "Foreman", "Hedda")[0] == "Escape"
    assert "Lethal damage" in labels(brawl.gm, "more", "Hedda", "Foreman")


def test_a_wrestler_releases_an_ally_whoever_is_picked(brawl):
    brawl.gm.place("Corvin", "5,5")
    brawl.gm.grip("Hedda", "grappled", "Corvin")
    brawl.gm.act("release", "Hedda", "Foreman")
    assert brawl.grips == []


def test_the_grip_form_offers_borrowed_words_only_while_they_are_on(toll):
    def offered():
        form = toll.gm.grip_form("Dagna").element
        return {each["value"] for each in (*form.all("option"), *form.all("input"))} & {"clinging", "aboard", "gag"}

    assert offered() == set()
    house_rule("hanging_on")(toll)
    assert offered() == {"clinging", "aboard"}
    house_rule("stealth_holds")(toll)
    assert offered() == {"clinging", "aboard", "gag"}


def test_a_waiting_player_has_a_reaction_once(toll):
    ann = toll.join("Ann", "Sorrel")
    toll.gm.start_combat("Toll keeper")
    assert [each.text for each in ann.action_pane().with_id("powers")[0].all("button")] == [
        "Sudden ward… reaction, 3 left"
    ]
    ann.button("power", "Sorrel", power="Sudden ward").press()
    assert not ann.action_pane().with_id("powers")


def test_dash_disengage_and_dodge_are_beside_walking_in_combat(toll):
    def beside():
        return [each.text for each in toll.gm.action_pane("Dagna").with_id("moves")[0].all("button")][1:]

    assert beside() == []
    toll.gm.start_combat("Dagna")
    assert beside() == ["Dash", "Disengage", "Dodge"]


@pytest.mark.parametrize(
    ("concentration", "told"),
    [(14, "keep the spell 70% ? Tap another creature to change. Foreman saves 35%"), (0, "keep the spell: no chance")],
)
def test_a_spells_card_gives_the_chance_of_keeping_it_in_a_grapple(brawl, concentration, told):
    gift("Ilse", concentration=concentration)(brawl)
    brawl.gm.place("Ilse", "6,3")
    assert "keep the spell" not in brawl.gm.card("power:Stinging word", "Ilse").text
    brawl.gm.grip("Foreman", "grappled", "Ilse")
    assert told in brawl.gm.card("power:Stinging word", "Ilse").text
    assert told.partition(" ?")[0] in brawl.join("Ann", "Ilse").card("power:Stinging word", "Ilse").text


def test_a_later_attack_is_named_in_place_of_its_cost(brawl, dice):
    brawl.gm.start_combat("Hedda")
    dice.load(18, 18, 2, 3)
    brawl.gm.act("grapple", "Hedda", "Foreman")
    assert "2nd attack, -5" in brawl.gm.button("pin", "Hedda", "Foreman").element.text


def test_a_stunned_creature_has_no_actions_left(toll):
    toll.campaign.house_rules.remove("pass_helpless")
    toll.campaign.save()
    announce(toll.campaign)
    toll.gm.start_combat("Dagna")
    assert "bonus action" in toll.gm.action_pane("Dagna").text
    toll.gm.change("condition", "Dagna", condition="stunned").press()
    assert "Left this turn: no actions" in toll.gm.action_pane("Dagna").text
    assert "Dagna is stunned." in toll.gm.action_pane("Dagna").with_id("idle")[0].text


def test_standing_up_shows_its_feet(toll):
    toll.gm.change("condition", "Dagna", condition="prone").press()
    toll.gm.start_combat("Dagna")
    assert "Stand up 15 ft" in toll.gm.button("stand", "Dagna").element.text


def test_a_staggered_creature_has_one_action_left(brawl):
    brawl.gm.start_combat("Hedda")
    brawl.gm.change("hit-points", "Hedda").press(hp="0")
    assert [each.text for each in brawl.gm.action_pane("Hedda").all("span") if each["class"] == "pip"] == ["standard"]


def test_the_dead_are_only_dead(toll):
    for condition in ("prone", "unconscious", "dead"):
        toll.gm.change("condition", "Toll keeper", condition=condition).press()
    assert "hit points, dead, column" in who(toll.gm, "Toll keeper")
