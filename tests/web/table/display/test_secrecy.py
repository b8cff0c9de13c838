"""What a curious player could read in their browser's network tab."""

import re

import pytest
from django.test import Client

from tests.support.marks import first_then_slow
from tests.support.markup import parse
from tests.support.people import refusal
from tests.web.table.display.concealed_fights import brawl, night_raid, toll, wrestling_match
from tests.web.table.display.twins import BEYOND_NOTICE, CANARY, CANARY_ID, MARKS, prepare, with_news

FIGHTS = pytest.mark.parametrize(
    ("encounter", "fight", "at"),
    [
        ("The ogre by the wall", wrestling_match, (4, 5)),
        ("Night raid on the guard post", night_raid, (3, 8)),
        ("Brawl at the mill", brawl, (4, 5)),
        ("Toll at the mill", toll, (4, 5)),
    ],
    ids=["d20r", "stormchaser", "srd35", "srd5"],
)
LURKING = pytest.mark.parametrize("lurking", first_then_slow("concealed", "hidden"))


def everything_fetched(player, tv):
    """Every address that either may read, asking after the canary wherever an id can go."""
    prying = {"actor": CANARY_ID, "target": CANARY_ID, "focus": CANARY_ID}
    replies = [
        player.get(),
        player.get("actions/", **prying),
        player.get("sheet/", **prying),
        player.get("log.md"),
        player.get("walls.svg"),
        player.get(f"token/{CANARY_ID}.webp"),
        tv.get(),
        Client().get(player.table.campaign.invitation_path),
    ]
    assert [each.status_code for each in replies] == [200, 200, 200, 200, 200, 404, 200, 200]
    return [f"{each.get('Content-Disposition')} {each.text}" for each in replies]


def watch(table, fight, dice, connect, **canary):
    """Plays a fight. Yields each moment, with all that the players and the TV then receive."""
    ann, ben, tv = prepare(table, **canary)
    sockets = [connect(person) for person in (ann, ben, tv)]
    players = [each.watch(target=CANARY_ID) for each in sockets[:2]]

    def received():
        pushed = [*(with_news(each.frames()) for each in sockets), *(each.buttons() for each in players)]
        return everything_fetched(ann, tv) + pushed

    for moment in fight(table, ann, ben, dice):
        if canary and CANARY in table.names:
            assert CANARY in table.gm.tokens()
        yield moment, received


@FIGHTS
@LURKING
def test_a_canary_leaves_no_trace_for_a_player(open_table, dice, connect, encounter, fight, at, lurking):
    def record(table, **canary):
        found = {}
        for moment, received in watch(table, fight, dice, connect, **canary):
            text = "\n".join(map(str, received()))
            assert not MARKS.findall(text), moment
            if moment:
                found[moment] = BEYOND_NOTICE.sub("…", text).split("><")
        return found

    plain, table = record(open_table(encounter)), open_table(encounter)
    with_canary = record(table, lurking=lurking, at=at)
    assert {"Zanzibar", "spork", "98765"} <= set(MARKS.findall(table.gm.get("log.md").text))
    assert plain.keys() == with_canary.keys()
    for moment in plain:
        assert with_canary[moment] == plain[moment], moment


@LURKING
def test_its_id_answers_like_an_unknown_id(raid, lurking):
    ann, _, _ = prepare(raid, lurking, at=(3, 8))
    raid.gm.grip("Vex", "restrained", "Guard 1")
    attack, shield, habits = (
        ann.button("attack", "Vex", "Guard 1"),
        ann.button("shield", "Vex", "Guard 1"),
        ann.form(ann.sheet("Vex"), "habits/"),
    )

    def answers(guess):
        replies = [
            attack.forge(target=guess),
            attack.forge(actor=guess),
            attack.forge(action="grapple", target=guess),
            shield.forge(against=guess),
            habits.forge(creature=guess),
            ann.client.post(f"{raid.base}claim/", {"character": guess.replace("-id", "-key")}),
            ann.get(f"token/{guess}.webp"),
            *(
                ann.get(pane, **{name: guess})
                for pane in ("actions/", "sheet/")
                for name in ("actor", "target", "focus")
            ),
        ]
        return [(each.status_code, BEYOND_NOTICE.sub("…", each.text)) for each in replies]

    assert answers(CANARY_ID) == answers("nobody-id")
    assert [status for status, _ in answers(CANARY_ID)[:7]] == [422, 403, 422, 422, 422, 422, 404]
    assert raid.gm.get(f"token/{CANARY_ID}.webp").status_code == 200


@LURKING
def test_walking_into_it_stops_the_mover_and_tells_only_the_gm(yard, lurking):
    ann, _, _ = prepare(yard, lurking, at=(3, 4))
    ann.act("walk", "Bruna", to="3,4")
    assert yard["Bruna"].at == (4, 4)
    assert "stops short" in ann.log()[-1]
    assert not MARKS.findall(ann.source())
    assert "Zanzibar is in the way of Bruna" in yard.gm.log()[-1]


@LURKING
@pytest.mark.parametrize("how", ["attack", "reveal"])
def test_it_appears_with_its_picture_but_not_its_past(yard, connect, lurking, how):
    ann, _, _ = prepare(yard, lurking, at=(4, 5))
    socket = connect(ann)
    yard.gm.act("other", CANARY, text="mutters xyzzy")
    socket.frames()
    if how == "attack":
        yard.gm.act("attack", CANARY, "Bruna")
    else:
        yard.gm.change("conceal", CANARY).press()
    frames = "".join(socket.frames())
    [picture] = ann.tokens()[CANARY].all("image")
    assert CANARY in frames
    assert ann.client.get(picture["href"])["Content-Type"] == "image/webp"
    assert not re.search(r"xyzzy|\b98765\b", frames + ann.source())


def test_without_secret_turns_a_question_for_an_unseen_creature_does_not_say_whose_it_is(yard, connect):
    yard.campaign.house_rules = []
    ann, ben, tv = prepare(yard, "concealed", at=(4, 6))
    yard.gm.set_habits(CANARY, opportunity="Ask me")
    yard.gm.start_combat("Pip")
    socket, stale = connect(ben), ann.button("bonus", "Bruna")
    ben.act("walk", "Pip", to="5,9")
    assert "Does Zanzibar attack?" in yard.gm.question().text
    received = [everything_fetched(ben, tv), socket.frames(), refusal(stale.send(bonus="+1"))]
    yard.gm.choice("pass").press()
    assert yard["Pip"].at == (5, 9)
    assert not MARKS.findall(str([received, everything_fetched(ben, tv), socket.frames()]))


@LURKING
def test_a_newcomers_number_does_not_count_the_unseen(yard, ann, lurking):
    if lurking == "hidden":
        yard.gm.hide("Ogre", unseen_by=["Bruna", "Pip"])
    else:
        yard.gm.change("conceal", "Ogre").press()
        yard.gm.change("rename", "Ogre").press(name="Ogre 1")
    yard.gm.add("Ogre", count=2, to="9,6")
    assert ann.tokens().keys() == {"Bruna", "Pip", "Ogre 1", "Ogre 2"}


def test_the_gm_can_see_the_table_as_players_do(raid):
    assert "Captain" in raid.gm.get().text
    for role in ("player", "tv"):
        assert not any("Captain" in raid.gm.source(path, **{"as": role}) for path in ("", "actions/", "sheet/"))


def test_asking_for_a_greater_role_gets_nothing(raid):
    for person in (raid.join("Ann", "Vex"), raid.tv()):
        assert "Captain" not in person.source(**{"as": "gm"})


def test_an_unseen_creature_takes_its_turn_while_a_player_has_theirs(raid):
    ann, tv = raid.join("Ann", "Vex"), raid.tv()
    raid.gm.start_combat("Captain", "Vex", "Tor")
    before = ann.status(), tv.status(), ann.log()
    assert "Your turn: Vex" in before[0]
    assert [each.text for each in raid.gm.action_pane().with_id("own")[0].all("button")] == [
        "Vex",
        "Captain: secret turn",
    ]
    raid.gm.act("drop-prone", "Captain")
    raid.gm.act("end-turn", "Captain")
    assert raid["Captain"].has("prone")
    assert (ann.status(), tv.status(), ann.log()) == before
    assert [each.text for each in raid.gm.action_pane("Captain").with_id("own")[0].all("button")] == ["Vex", "Captain"]


def test_play_does_not_stop_for_an_unseen_creatures_opportunity_attack(yard):
    _, ben, _ = prepare(yard, "concealed", at=(4, 6))
    yard.gm.set_habits(CANARY, opportunity="Ask me")
    yard.gm.start_combat("Pip")
    ben.act("walk", "Pip", to="5,9")
    assert (yard["Pip"].at, yard.gm.question()) == ((5, 9), None)
    assert "Zanzibar passes up an opportunity attack on Pip" in yard.gm.log()[-1]
    assert not MARKS.findall(ben.source())


def test_real_dice_are_asked_for_only_once_a_creature_gives_itself_away(raid):
    raid.gm.set_habits("Captain", own_dice=True)
    raid.gm.place("Captain", "4,8")
    raid.gm.act("hide", "Captain")
    assert raid.gm.question() is None
    raid.gm.act("attack", "Captain", "Vex")
    assert "Captain" in raid.gm.question().text
    assert "Captain" in raid.tv().tokens()


def test_undoing_a_reveal_takes_its_row_from_the_players(raid, connect):
    ann = raid.join("Ann", "Vex")
    socket = connect(ann)
    raid.gm.change("conceal", "Captain").press()
    [row] = ann.rows()
    socket.frames()
    raid.gm.undo()
    [frame] = socket.frames()
    assert row["id"] in parse(frame).children[0]["data-gone"].split()
    assert "Captain" not in frame + ann.source() + ann.source("log.md")
    assert "Captain appears" in raid.gm.log()[0]


def test_undoing_a_secret_change_sends_players_no_row_to_remove(raid, connect):
    socket = connect(raid.join("Ann", "Vex"))
    raid.gm.place("Captain", "10,2")
    socket.frames()
    raid.gm.undo()
    assert with_news(socket.frames()) == []
