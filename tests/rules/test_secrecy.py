"""What players may not learn. test_random_play.py looks for leaks at random tables too."""

import pytest

from rules import Command, Habits, RefusedError, Size, destinations, gm, odds, options
from tests.support.scenes import DAGGER, after, creature, d20r, played, stormchaser

ANN = ((3, 0), {"playable": True})


def ambush(game=d20r, **more):
    return game({"ann": ANN, "lurker": ((6, 0), {"concealed": True, "weapons": [DAGGER]})}, **more)


def public_log(result):
    return [event.public_text or event.text for event in result.events if not event.gm_only]


@pytest.mark.parametrize(
    "ask", [lambda scene, id_: options(scene, "ann", id_), lambda scene, id_: after(scene, Command("hold", "ann", id_))]
)
def test_a_concealed_id_answers_like_an_unknown_one(ask):
    for target in ("lurker", "nobody"):
        with pytest.raises(RefusedError, match="no such creature on the table"):
            ask(ambush(), target)


def test_walking_into_the_concealed_stops_short_and_tells_only_the_gm():
    assert (6, 0) in destinations(ambush(rows=1), Command("walk", "ann"))
    result = played(ambush(rows=1), Command("walk", "ann", to=(8, 0)))
    assert result.scene["ann"].at == (5, 0)
    assert public_log(result) == ["ann moves and stops short."]
    assert result.events[-1].text == "lurker is in the way of ann."


def test_the_unseen_let_opportunities_pass_unless_told_to_take_them():
    scene, walk = ambush(order=["ann", "lurker"]), Command("walk", "ann", to=(7, 2))
    scene = after(scene, gm.Place("ann", (5, 1)))
    assert destinations(scene, walk)[7, 2].provoking == ()
    assert played(scene, walk).scene.unseen == {"lurker"}
    assert not played(scene, walk, 1, habits={"lurker": Habits({"opportunity": "take"})}).scene.unseen


@pytest.mark.parametrize(("game", "faces"), [(d20r, [2]), (stormchaser, [2, 2])])
def test_an_attack_reveals(game, faces):
    scene = after(ambush(game), Command("walk", "lurker", to=(4, 0)))
    assert public_log(played(scene, Command("attack", "lurker", "ann"), *faces)) == ["lurker misses ann."]


def test_the_public_order_lacks_the_unseen_and_their_turn():
    combat = ambush(order=["lurker", "ann"]).public.combat
    assert ([slot.creature for slot in combat.order], combat.active) == (["ann"], "")


def test_hidden_from_every_player_is_unseen_even_when_another_joins():
    scene = stormchaser({"ann": ANN, "bea": ((0, 0), {"playable": True}), "sly": ((9, 9), {"hidden_from": {"ann"}})})
    assert not scene.unseen
    scene = after(scene, gm.SetHidden("sly", frozenset({"ann", "bea"})))
    assert after(scene, gm.Add((creature("stormchaser", "cat", (1, 1), playable=True),))).unseen == {"sly"}


def test_nobody_in_a_tangle_with_the_seen_is_unseen():
    scene = after(ambush(), gm.SetGrip("lurker", "ann", "held"))
    assert not scene.unseen
    with pytest.raises(RefusedError, match="cannot be concealed"):
        after(scene, gm.Conceal("lurker"))


@pytest.mark.parametrize("vanish", [gm.Conceal("it"), gm.SetHidden("it", frozenset({"ann"}))])
@pytest.mark.parametrize("other", ["ann", "ox"])
@pytest.mark.parametrize("it_holds", [True, False])
def test_a_creature_that_a_grip_gave_away_stays_seen_until_the_gm_says(vanish, other, it_holds):
    scene = after(d20r({"ann": ANN, "it": ((4, 0), {}), "ox": ((5, 0), {})}), vanish)
    pair = ("it", other) if it_holds else (other, "it")
    scene = after(scene, gm.SetGrip(*pair, "held"))
    for parting in (gm.SetGrip(*pair), Command("release", *pair), gm.Place(other, (9, 9))):
        result = played(scene, parting)
        assert not result.scene.unseen
        assert not any(event.gm_only for event in result.events)
        assert after(result.scene, vanish).unseen == {"it"}


def test_a_tangle_can_be_hidden_one_creature_at_a_time():
    scene = d20r({"ann": ANN, "it": ((7, 0), {"hidden_from": {"ann"}}), "ox": ((8, 0), {})}, "it>ox held")
    assert after(scene, gm.SetHidden("ox", frozenset({"ann"}))).unseen == {"it", "ox"}


def test_a_concealed_holder_is_not_named_when_its_victim_knocks_it_out():
    cast = {"ann": ANN, "lurker": ((6, 0), {"concealed": True, "hp": 1}), "prey": ((7, 0), {"concealed": True})}
    result = played(d20r(cast, "lurker>prey held"), Command("attack", "prey", "lurker"), 10, 1)
    assert (result.scene.unseen, public_log(result)) == ({"lurker"}, [])


def test_hiding_does_not_betray_a_concealed_watcher():
    watched = stormchaser({"ann": ANN, "owl": ((9, 9), {"concealed": True, "wisdom": 30})})
    result = played(watched, Command("hide", "ann"), 12)
    assert result.events == played(stormchaser({"ann": ANN}), Command("hide", "ann"), 12).events
    assert not result.scene["ann"].hidden_from


@pytest.mark.parametrize(
    ("scene", "action"),
    [
        (d20r({"ann": ANN, "it": ((4, 0), {})}, "ann>it grappled"), "move"),
        (
            stormchaser(
                {"ann": ANN, "it": ((4, 0), {"conditions": {"stunned"}}), "foe": ((9, 9), {})}, "ann>it restrained"
            ),
            "shield",
        ),
    ],
)
def test_every_milestone_after_a_secret_number_is_secret(scene, action):
    command = Command(action, "ann", "it")
    assert [each.secret for each in odds(scene, command)] == [True, True]
    assert [each.secret for each in odds(after(scene, gm.OpenSheet("it")), command)] == [False, False]


def test_a_roll_is_secret_on_the_side_of_the_secret_sheet():
    (event,) = played(d20r({"ann": ANN, "it": ((4, 0), {})}), Command("hold", "ann", "it"), 10).events
    assert (event.roll.secret, event.against[0].secret) == (False, True)


def test_the_log_keeps_a_secret_sheets_numbers_to_itself():
    giant = {"size": Size.HUGE, "speeds": {"walk": 45}, "hp": 77}
    scene = d20r({"ann": ANN, "it": ((4, 0), giant)}, "it>ann grappled", order=["it", "ann"])
    commands = [gm.SetHitPoints("it", 66), gm.SetInitiative("it", 23), Command("bonus", "it", bonus="+4")]
    assert [public_log(played(scene, each)) for each in (*commands, Command("move", "it", "ann"))] == [
        ["it is hurt."],
        ["it takes a new place in the order."],
        ["it takes a modifier on the next roll."],
        ["it can shift ann (no roll: ann is two or more sizes smaller)."],
    ]


def test_damage_does_not_give_away_secret_armour():
    logs = []
    for armour in (0, 3):
        scene = stormchaser({"ann": ((3, 0), {"playable": True, "strength": 18}), "it": ((4, 0), {"armour": armour})})
        result = played(scene, Command("attack", "ann", "it"), 10)
        assert {tally.secret for event in result.events for tally in event.against} == {True}
        logs.append(public_log(result))
    assert logs == 2 * [["ann hits it.", "it takes 5 damage before armour."]]
