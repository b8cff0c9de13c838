"""The way to a lit square, which is fetched only when that square is tapped."""

import json
import threading
from concurrent.futures import ThreadPoolExecutor

from rules.movement import search
from tabletop.table.cache import Cache
from tests.support.people import refusal


def way(person, form, to):
    return person.get("route/", **form.values | {"to": to})


def test_the_path_is_the_one_that_is_then_walked(raid):
    ann = raid.join("Ann", "Vex")
    raid.gm.grip("Vex", "grappled", "Guard 1")
    walk = ann.button("walk", "Vex")
    assert [4, 9, 10, 0] in json.loads(walk.element["data-move"])["squares"]
    path = way(ann, walk, "4,9").json()
    walk.press(to="4,9")
    assert path == {"steps": [[4, 8], [4, 9]], "provoking": [], "company": [list(raid["Guard 1"].at)]}


def test_the_path_of_a_won_move_is_for_whoever_is_asked(yard, ann, dice):
    ben = yard.join("Ben", "Pip")
    yard.gm.grip("Bruna", "grappled", "Ogre")
    dice.load(20, 1)
    ann.act("move", "Bruna", "Ogre")
    assert way(ann, ann.blank("to"), "4,4").json()["company"] == [[5, 3]]
    assert way(ben, ann.blank("to"), "4,4").status_code == 403


def test_there_is_no_path_for_anothers_creature_or_to_an_unlit_square(raid):
    ann = raid.join("Ann", "Vex")
    walk = ann.button("walk", "Vex")
    assert "cannot get there now" in refusal(way(ann, walk, "90,90"))
    others = [ann.get("route/", action="walk", actor=each, to="4,9") for each in (raid.id("Captain"), "nobody")]
    assert [(each.status_code, each.text) for each in others] == [(403, others[0].text)] * 2


def test_a_remark_does_not_discard_a_search(yard, ann, monkeypatch):
    searched, find = [], search._search
    monkeypatch.setattr(search, "_search", lambda *given: searched.append(given) or find(*given))
    yard.gm.place("Bruna", "5,5")
    walk = ann.button("walk", "Bruna")
    count = len(searched)
    ann.talk().press(text="Hello")
    ann.action_pane("Bruna")
    assert way(ann, walk, "4,4").status_code == 200
    assert len(searched) == count > 0


def test_a_slow_value_holds_up_only_those_who_want_that_value():
    memory, started, finish = Cache(1), threading.Event(), threading.Event()

    def slow():
        started.set()
        return finish.wait(20) and "slow"

    with ThreadPoolExecutor(2) as pool:
        first = pool.submit(memory.once, "key", slow)
        assert started.wait(20)
        assert memory.once("another", lambda: "quick") == "quick"
        second = pool.submit(memory.once, "key", lambda: "made twice")
        finish.set()
        assert (first.result(), second.result()) == ("slow", "slow")
