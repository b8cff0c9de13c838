"""Powers, effects, several attacks and changed amounts, by the cards and forms that people are shown."""

import json

import pytest

from tabletop.campaigns.signals import announce
from tests.support.people import refusal
from tests.web.table.display.twins import set_odds


def picks(card):
    return [each.text for each in card.with_id("pick-") if "data-chosen" in each.attrs]


def labels(pane, group):
    return [each.text for each in pane.with_id(group)[0].all("b")]


@pytest.fixture
def ash(fold):
    return fold.join("Ann", "Ash")


@pytest.fixture
def ship(open_table):
    return open_table("Ride the kraken")


def wildfire(person, aim="7,5"):
    return person.card("power:Wildfire", "Ash", aim=aim)


def test_a_burst_shows_whom_it_catches_with_only_the_odds_that_its_viewer_may_know(fold, ash):
    set_odds(fold, "never")
    assert picks(wildfire(ash)) == ["Pip (ally) saves 75%", "Hill giant"]
    assert picks(wildfire(fold.gm)) == ["Pip (ally) saves 75%", "Hill giant saves 35%"]
    area = json.loads(wildfire(ash).with_id("card")[0]["data-area"])
    assert (len(area), [6, 5] in area, [9, 5] in area) == (12, True, False)


def test_a_burst_rolls_its_damage_once_and_is_one_undo(fold, ash, dice):
    before = fold.scene
    dice.load(1, 2, 3, 5, 20, 1)
    ash.form(wildfire(ash), "act/").press()
    assert (fold["Pip"].damage, fold["Hill giant"].damage, len(ash.log())) == (5, 11, 1)
    assert "must rest before using Wildfire" in wildfire(ash).text
    assert ash.forms(wildfire(ash), "act/") == []
    assert fold.gm.form(wildfire(fold.gm), "act/").values["force"] == "1"
    fold.gm.undo()
    assert fold.scene == before


def test_a_burst_burns_a_concealed_creature_and_tells_the_players_nothing(fold, ash):
    seen = wildfire(ash).text
    fold.gm.add("Ogre", to="5,3", concealed=True)
    assert wildfire(ash).text == seen
    ash.form(wildfire(ash), "act/").press()
    assert fold["Ogre"].damage > 0
    assert "Ogre" not in ash.source() + ash.source("log.md")
    assert "Ogre" not in ash.card("power:Mend wounds", "Ash", picked=fold.id("Ogre")).text


def test_a_bad_aim_says_why(ash):
    assert "A wall is between" in wildfire(ash, "0,9").text
    assert "off the map" in wildfire(ash, "99,9").text


def test_healing_starts_on_the_worst_hurt_ally_in_reach(fold, ash):
    fold.gm.place("Pip", "3,9")
    fold.gm.change("hit-points", "Pip").press(hp="5")
    assert picks(ash.card("power:Mend wounds", "Ash")) == ["Pip"]
    far = ash.card("power:Mend wounds", "Ash", picked=fold.id("Hill giant"))
    assert "out of Ash's reach" in far.text


def test_a_blessing_shows_on_the_token_in_the_odds_and_in_the_roll_and_runs_out(fold, ash):
    def chance():
        return fold.gm.button("attack", "Ash", "Hill giant", weapon="longbow").element.text.split()[-2]

    assert chance() == "70%"
    fold.gm.start_combat("Ash")
    ash.form(ash.card("power:Hunter's blessing", "Ash"), "act/").press()
    assert "Hu" in fold.tv().tokens()["Ash"].text
    for _ in range(3):
        fold.gm.skip_turn()
    assert chance() == "75%"
    assert "Hunter's blessing, 4 rounds left: +1 to attacks, +1 to saves." in ash.action_pane("Ash").text
    ash.button("attack", "Ash", "Hill giant", weapon="longbow").press()
    assert "+1 Hunter's blessing" in ash.log()[-1]
    for _ in range(12):
        fold.gm.skip_turn()
    assert "Ash is no longer under Hunter's blessing" in ash.log()[-1]


def test_what_an_effect_adds_to_a_secret_sheet_is_secret(fold, ash):
    fold.gm.add_effect("Hill giant", name="Rage", attack="+17")
    theirs = ash.page("sheet/", focus=fold.id("Hill giant")).text
    assert "Rage" in theirs
    assert "+17" not in theirs + ash.source()
    assert "+17 to attacks" in fold.gm.sheet("Hill giant").text


def test_a_made_up_power_is_used_and_kept(fold, ash):
    form = ash.form(ash.card("make-up", "Ash"), "power/")
    assert refusal(form.send(name="Spark", damage="2x")).startswith("Damage: Cannot read")
    assert "already has a power" in refusal(form.send(name="wildfire"))
    form.press(name="<b>Spark</b>", range=60, damage="3")
    card = ash.card("made-up", "Ash")
    assert card.all("h2")[0].text == "<b>Spark</b>"
    ash.form(card, "act/").press()
    assert fold["Hill giant"].damage == 3

    keep = ash.form(card, "power/keep/")
    keep.press()
    assert keep.send().status_code == 422
    assert fold.campaign.creatures.get(name="Ash").sheet().powers[-1].name == "<b>Spark</b>"
    fold.gm.tool("reset").press()
    assert "<b>Spark</b>" in fold["Ash"].powers


def test_a_player_has_no_powers_over_others_and_none_of_the_gms_cards(fold, ash):
    form = ash.form(ash.card("make-up", "Ash"), "power/")
    for other in (fold.id("Hill giant"), "nobody"):
        assert refusal(form.forge(actor=other, name="Spark"), 403) == "You can act only for your own creatures."
    assert ash.card("hit-points", "Ash").with_id("card") == []


def test_the_gm_damages_and_heals_all_in_a_burst(fold, dice):
    form = fold.gm.form(fold.gm.card("hit-points", radius=10, aim="7,5"), "gm/damage/")
    dice.load(4, 5)
    assert form.forge(amount="2d6", kind="damage").status_code == 204
    assert form.forge(amount="2", kind="healing").status_code == 204
    assert [each.damage for each in fold.scene] == [7, 0, 7]
    assert "Cannot read" in refusal(form.forge(amount="lots", kind="damage"))


def test_an_amount_is_changed_from_its_row_again_and_again(fold, ash, dice):
    dice.load(6, 6, 6, 6, 1, 1)
    ash.form(wildfire(ash), "act/").press()
    pips, giants = fold.gm.amendments()
    for typed, damage in (({"by": "halve"}, 12), ({"by": "halve", "key": "once-more"}, 6), ({"points": 9}, 9)):
        assert giants.forge(**typed).status_code == 204
        assert (fold["Hill giant"].damage, fold["Pip"].damage) == (damage, 24)
    fold.gm.undo()
    assert giants.forge(by="double").status_code == 204
    assert fold["Hill giant"].damage == 12
    assert refusal(pips.send()) == "Type the new amount."
    assert "amend" not in ash.source("log/").replace("/rules/d20r/amend/", "")
    for _ in range(4):
        fold.gm.undo()
    assert "undone" in refusal(pips.forge(by="halve"))


def test_a_monster_that_grabs_leads_with_that_and_folds_the_rest(ship):
    pane = ship.gm.action_pane("Kraken", "Oswin")
    assert labels(pane, "main-actions") == [
        "Attack with tentacle",
        "Full attack: tentacle ×2, beak",
        "Attack with beak",
    ]
    assert labels(pane, "more")[:3] == ["Hold and grapple", "Hold", "Attack unarmed"]


def test_a_full_attacks_odds_are_as_secret_as_any_others(fold, ash):
    def words(person):
        return person.button("full-attack", "Ash", "Hill giant").element.text

    assert "about" not in words(ash)
    assert "Each swing" not in ash.source("actions/")
    fold.gm.change("open-sheet", "Hill giant").press()
    # Each arrow hits on a 9, for 9.5, and three hits in a hundred are trebled.
    assert words(ash) == words(fold.gm) == "Full attack: longbow ×2 both actions hit 84%, about 12.5 damage ?"


def test_a_swallowed_player_is_told_where_they_are_and_what_they_can_do(ship):
    oswin = ship.join("Ann", "Oswin")
    ship.gm.grip("Kraken", "swallowed", "Oswin")
    pane = oswin.action_pane("Oswin", "Marit")
    assert pane.text.index("Is inside Kraken") < pane.text.index("Escape")
    assert labels(pane, "main-actions") == ["Escape", "Attack with cleaver", "Attack unarmed"]
    ship.gm.button("release", "Kraken", "Marit").press()
    assert "Kraken spits out Oswin" in oswin.log()[-1]


def test_a_fallen_ally_is_helped_and_not_shot(fold, ash):
    fold.gm.change("hit-points", "Pip").press(hp="-42")
    assert labels(ash.action_pane("Ash", "Pip"), "main-actions") == ["Walk up to Pip"]
    card = ash.action_pane("Ash", "Pip", task="power:Mend wounds")
    assert (picks(card), "out of Ash's reach" in card.text) == (["Pip"], True)


def test_a_harmful_power_is_never_aimed_at_a_friend_by_default(fold, ash):
    ash.form(ash.card("make-up", "Ash"), "power/").press(name="Shock", damage="1d6")
    assert picks(ash.card("made-up", "Ash")) == []


def test_a_made_up_power_needs_its_numbers_and_can_be_changed(fold, ash):
    form = ash.form(ash.card("make-up", "Ash"), "power/")
    assert "how far" in refusal(form.send(name="Bolt", shape="line"))
    assert "needs a DC" in refusal(form.send(name="Bolt", test="reflex"))
    form.press(name="Bolt", shape="line", length=60, damage="2d6")
    ash.form(ash.card("make-up", "Ash"), "power/").press(damage="3d6")
    assert (fold["Ash"].made_up.length, fold["Ash"].made_up.damage) == (60, "3d6")


def test_a_kept_power_is_the_sheets_from_then_on(fold, ash):
    ash.form(ash.card("make-up", "Ash"), "power/").press(name="Zap")
    ash.form(ash.card("made-up", "Ash"), "power/keep/").press()
    fold.campaign.creatures.get(name="Ash").powers.filter(name="Zap").update(name="Bolt")
    announce(fold.campaign)
    assert list(fold["Ash"].powers)[3:] == ["Bolt"]


def test_a_crowd_is_summed_up_without_the_concealed(fold, ash, dice):
    fold.gm.add("Ogre", to="5,3", concealed=True)
    fold.gm.place("Ash", "6,6")
    fold.gm.change("hit-points", "Hill giant").press(hp="1")
    dice.load(1, 1, 1, 1, 20, 1, 1, 20)
    ash.form(wildfire(ash), "act/").press()
    assert fold["Ogre"].damage == 2
    assert "Ash's Wildfire caught 3 creatures: 1 saved and 1 dropped." in ash.log()[-1]


def test_real_dice_say_what_a_save_is_against(fold, ash):
    fold.gm.set_habits("Pip", own_dice=True)
    ash.form(wildfire(ash), "act/").press()
    assert "Pip's Reflex save, to resist Ash's Wildfire." in fold.gm.question().text


def test_a_death_that_is_taken_back_is_told(fold, ash):
    fold.gm.change("hit-points", "Pip").press(hp="-60")
    assert fold.gm.amendments()[0].forge(by="halve").status_code == 204
    assert "Pip is alive after all" in ash.log()[-1]


def test_the_log_says_why_a_hit_does_not_grab(ship):
    ship.gm.change("resize", "Marit").press(size="Gargantuan")
    ship.gm.button("attack", "Kraken", "Marit", weapon="tentacle").press()
    assert "Marit is too big for Kraken to grab" in ship.gm.log()[-1]


def test_of_many_victims_the_target_has_the_first_release(ship):
    for sailor in ("Marit", "Oswin", "Jory"):
        ship.gm.grip("Kraken", "grappled", sailor)
    pane = ship.gm.action_pane("Kraken", "Jory")
    assert ship.gm.forms(pane, "act/", action="release")[0].values["target"] == ship.id("Jory")
    assert "Release Oswin" in labels(pane, "more")


def test_a_locked_sheet_keeps_no_power(yard, ann):
    ann.form(ann.card("make-up", "Bruna"), "power/").press(name="Spark", damage="2")
    yard.gm.client.post(f"{yard.base}characters/lock/", {"on": "on"})
    reply = ann.client.post(f"{yard.base}power/keep/", {"actor": yard.id("Bruna")}, headers={"HX-Request": "true"})
    assert "locked" in refusal(reply)
