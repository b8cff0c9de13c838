"""The closing total of a row of the log, and the lines that stay over the map."""

import pytest

from rules import codec, gm, resolve, srd35
from rules.events import Amount, Event, Tally
from tabletop.table.display.log import row_of
from tabletop.table.models import Entry


def blow(text, points, victim="tor", **more):
    amount = Amount(victim, points, nonlethal="nonlethal" in text, name=victim.title())
    return Event(text, "attack", Tally("Athach", "damage"), amount=amount, **more)


def swing(who, verb):
    return Event(f"{who} {verb} Tor.", "attack", Tally(who, "attack"), passed=verb == "hits")


def marked(events, mark, *, gm=False):
    row = row_of(Entry(version=1), events, srd35.RULESET, gm=gm)
    return [line.text for line in row.lines if mark in line.classes.split()]


HIT, MISS = swing("Athach", "hits"), swing("Athach", "misses")
FIRST, SECOND = blow("Athach deals 23 damage to Tor.", 23), blow("Athach deals 15 damage to Tor.", 15)
JOINS = Event("Tor grapples Choker.", "join", passed=True)
PROVOKES = Event("Tor provokes an opportunity attack from Thug by moving.", "opportunity")
FALLS, TURN = Event("Tor falls unconscious.", "dying"), Event("Round 2: Wick's turn.", "turns")
BLESSES = Event("Mira uses Bless on Tor and Pip.", "power")
TOTAL = "Damage in all: 38 to Tor."


@pytest.mark.parametrize(
    ("events", "upshot", "second"),
    [
        ([HIT, FIRST, HIT, SECOND, MISS, TURN], TOTAL, HIT.text),
        ([HIT, FIRST, HIT, SECOND, FALLS], FALLS.text, TOTAL),
        ([HIT, FIRST, MISS, MISS], FIRST.text, HIT.text),
        ([JOINS, PROVOKES, swing("Thug", "misses")], JOINS.text, None),
        ([PROVOKES, swing("Thug", "misses")], "Thug misses Tor.", PROVOKES.text),
        ([PROVOKES, HIT, FIRST, Event("Tor moves 5 ft.", "walk")], FIRST.text, "Tor moves 5 ft."),
        ([PROVOKES, HIT, FIRST, swing("Tor", "misses")], "Tor misses Tor.", FIRST.text),
        ([TURN], TURN.text, None),
        ([BLESSES, *(Event(f"{each} is under Bless.", "effects") for each in ("Tor", "Pip"))], BLESSES.text, None),
    ],
)
def test_the_main_result_stays_over_the_map(events, upshot, second):
    assert marked(events, "upshot") == [upshot]
    assert marked(events, "second") == [second] * bool(second)


def test_the_rules_name_each_victim(yard):
    events = resolve(yard.scene, gm.ChangeHitPoints((yard.id("Pip"), yard.id("Ogre")), "3")).events
    assert marked(events, "total", gm=True) == ["Damage in all: 3 to Pip; 3 to Ogre."]


def test_nonlethal_damage_is_added_up_apart():
    bruise = blow("Athach deals 4 nonlethal damage to Tor.", 4)
    assert marked([bruise, FIRST, bruise], "total") == ["Damage in all: 23 and 8 nonlethal to Tor."]


@pytest.mark.parametrize("secrecy", [{"gm_only": True}, {"public_text": "Toad takes 9 damage before armour."}])
def test_players_get_no_total_of_what_they_cannot_read(secrecy):
    events = [FIRST, SECOND, *[blow("Toad takes 7 damage.", 7, "toad", **secrecy)] * 2]
    assert marked(events, "total") == [TOTAL]
    assert marked(events[1:], "total") == []
    assert marked(events, "total", gm=True) == ["Damage in all: 38 to Tor; 14 to Toad."]


def test_the_total_leaves_each_amount_in_its_place_for_the_gm_to_change(yard):
    yard.gm.talk().press(text="Hello")
    Entry.objects.update(speaker="", events=codec.encode([HIT, FIRST, HIT, SECOND, TURN]))
    assert [form.values["line"] for form in yard.gm.amendments()] == ["1", "3"]
    assert f"{TOTAL} {TURN.text}" in yard.gm.log()[-1]


def test_armour_is_taken_off_in_the_sum_for_whoever_may_know_it(raid, dice):
    dice.load(19, 19, 19)
    raid.gm.act("attack", "Vex", "Guard 1")
    assert ", less 1 armour" in raid.gm.log()[-1]
    assert "less" not in raid.tv().log()[-1]
