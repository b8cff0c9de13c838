"""A screen is sent its Act tab when that differs, and only then."""

import re
import secrets

from tabletop.table.display.actions import offer
from tabletop.table.live import buttons


def fresh(person, **picks):
    """Extra damage that no sheet has changes nothing, but is an offer that the server does not remember."""
    html = person.source("actions/", extra_damage=secrets.token_hex(), **picks)
    return re.sub(r'(name="key" value=")[^"]*', r"\1", html)


def test_every_screen_has_the_buttons_of_a_fresh_page_through_a_fight(connect, yard, ann, dice):
    people = [yard.gm, ann, yard.join("Bo", "Pip"), yard.join("Cy")]
    sockets = [connect(each).watch() for each in people]
    dice.load(20, 1, 20, 1)
    steps = [
        lambda: ann.act("hold", "Bruna", "Ogre"),
        lambda: yard.gm.place("Pip", "1,1"),
        lambda: yard.gm.start_combat("Bruna", "Pip", "Ogre"),
        lambda: ann.act("end-turn", "Bruna"),
        lambda: yard.gm.place("Bruna", "2,2"),
        yard.gm.undo,
        lambda: yard.gm.send_everyone("Up the giant"),
    ]
    for step in steps:
        step()
        assert [each.buttons() for each in sockets] == list(map(fresh, people))
    assert len(sockets[1].pushed) >= len(steps) - 1


def test_a_remark_or_a_distant_move_sends_and_lists_nothing(connect, yard, ann, monkeypatch):
    yard.gm.add("Ash", to="0,0")
    yard.gm.place("Ash", "13,11")
    socket = connect(ann).watch(yard.snapshot.version)
    assert socket.buttons() is None
    place = yard.gm.change("place", "Ash")
    talk = ann.talk()
    socket.watch(yard.snapshot.version).buttons()
    monkeypatch.setattr(offer, "options", None)
    for step in (lambda: talk.press(text="Hello"), lambda: place.press(to="13,10")):
        step()
        assert socket.buttons() is None


def test_a_page_whose_buttons_are_older_is_sent_them(connect, yard, ann):
    drawn = yard.snapshot.version
    yard.gm.place("Ogre", "9,9")
    assert connect(ann).watch(drawn).buttons() == fresh(ann)


def test_the_newest_picks_are_followed(connect, yard):
    picks = {"actor": yard.id("Ogre"), "target": yard.id("Pip"), "folded": "more"}
    socket = connect(yard.gm).watch().watch(**picks)
    yard.gm.place("Pip", "6,5")
    assert socket.buttons() == fresh(yard.gm, **picks) != fresh(yard.gm)


def test_a_closed_fold_is_counted_but_not_drawn(ann):
    whole, folded = ann.action_pane(), ann.action_pane(folded=["more", "not-now"])
    for fold in ("more", "not-now"):
        (full,), (empty,) = whole.with_id(fold), folded.with_id(fold)
        assert empty.text == full.all("summary")[0].text != full.text


def test_a_tab_that_cannot_be_drawn_spoils_no_other(connect, yard, ann, monkeypatch, caplog):
    def act_tab(snapshot, viewer, *rest):
        assert viewer.is_gm
        return real(snapshot, viewer, *rest)

    real = buttons.act_tab
    monkeypatch.setattr(buttons, "act_tab", act_tab)
    player, gm = connect(ann).watch(), connect(yard.gm).watch()
    yard.gm.place("Ogre", "9,9")
    assert (player.buttons(), gm.buttons()) == ("data-failed", fresh(yard.gm))
    assert "Could not draw" in caplog.text
