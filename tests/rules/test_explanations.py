"""A rule that works unseen might as well not work: the log, the odds, a refusal or the sheet has to say so."""

from dataclasses import replace

import pytest

from rules import Command, Habits, Size, gm, odds, options, resolve
from tests.support.random_play import asking, dice_from, for_random_tables, random_play
from tests.support.scenes import DAGGER, after, creature, d20r, played, stormchaser


def log(scene, command, *faces):
    return [event.text for event in played(scene, command, *faces).events]


def parts(tally):
    return [f"{each.signed} {each.label}".strip() for each in tally.modifiers]


def effects(scene, name):
    return [effect.text for effect in scene.ruleset.effects(scene, scene[name])]


def reasons(scene, actor, target):
    return {option.label: option.refusal and option.refusal.reason for option in options(scene, actor, target)}


def pair(game, *grips, **bob):
    return game(
        {"ann": ((3, 4), {"side": "party", "weapons": [DAGGER]}), "bob": ((4, 4), bob), "cat": ((3, 3), {})}, *grips
    )


def ride():
    cast = {
        "pip": ((5, 5), {"size": Size.SMALL, "dexterity": 18, "side": "party", "weapons": [DAGGER | {"threat": 19}]}),
        "giant": ((5, 5), {"size": Size.HUGE, "dexterity": 12, "speeds": {"walk": 40, "fly": 40}}),
        "ash": ((4, 5), {}),
    }
    return d20r(cast, "pip>giant aboard")


def test_the_odds_of_a_shake_say_that_they_are_the_riders():
    (shake,) = odds(ride(), Command("shake", "giant"))
    (keep_grip,) = odds(ride(), Command("keep-grip", "pip"))
    assert [(each.label, each.own) for each in (shake, keep_grip)] == [("pip to stay on", False), ("stay on", True)]


def test_each_roll_of_real_dice_says_what_it_is_for():
    scene, command = pair(d20r), Command("hold", "ann", "bob", follow="grapple")
    habits, tape, prompts = dict.fromkeys(scene.creatures, Habits(own_dice=True)), (), []
    while question := (result := resolve(scene, command, tape, habits=habits)).question:
        prompts.append(question.prompt)
        tape = (*result.tape, question.answer("15"))
    assert prompts == [
        "Roll 1d20 for ann's Grapple check, to hold.",
        "Roll 1d20 for ann's Grapple check, to grapple.",
        "Roll 1d20 for bob's Grapple check, to resist ann.",
    ]
    assert (result.events[-1].passed, parts(result.events[-1].against[0])) == (False, ["wins a tie"])


@for_random_tables(25, rolls=50)
def test_no_roll_is_asked_for_without_its_reason(scene, random, checked):
    for before, command, _ in random_play(scene, random, 15):
        tape = ()
        while question := (result := resolve(before, command, tape, dice_from(random), asking(before))).question:
            if question.sides:
                amounts = ("damage.", "healing.", "hit points.", "Stamina.", "initiative.")
                assert ", to " in question.prompt or question.prompt.endswith(amounts)
                checked["rolls"] += 1
            tape = (*result.tape, question.answer(question.standing))


def test_the_dice_for_a_stray_attack_say_what_their_faces_mean():
    scene = after(ride(), gm.Add((creature("d20r", "bea", (8, 8)),)), gm.SetGrip("bea", "giant", "aboard"))
    command, habits = Command("attack", "ash", "giant"), {"ash": Habits(own_dice=True)}
    tape, prompts = (), []
    for face in ("50", "2", "1"):
        question = resolve(scene, command, tape, habits=habits).question
        tape, prompts = (*tape, question.answer(face)), [*prompts, question.prompt]
    assert prompts == [
        "Roll 1d100 for ash's aim, to see if the attack strays from giant, as it does on 50 or less.",
        "Roll 1d2 for ash's stray attack, to see which rider it goes at: 1 for pip, 2 for bea.",
        "Roll 1d20 for ash's attack, to hit bea.",
    ]


def test_a_drop_is_logged_before_what_follows_from_it():
    assert log(ride(), gm.SetHitPoints("pip", 0), 1, 1)[1:3] == [
        "pip drops unconscious.",
        "pip is thrown 5 ft north from giant and lands prone.",
    ]
    assert log(pair(d20r, "ann>bob held"), gm.SetHitPoints("ann", 0))[1:] == [
        "ann drops unconscious.",
        "ann can no longer hold bob.",
    ]


def test_choosing_to_do_nothing_is_logged():
    scene, move = pair(d20r, "ann>bob grappled", size=Size.TINY), Command("move", "ann", "bob")
    stay = played(scene, move).question.answer("stay")
    assert resolve(scene, move, (stay,)).events[-1].text == "ann stays put."
    scene = after(pair(d20r), gm.StartCombat({"bob": 3, "ann": 2, "cat": 1}))
    result = played(scene, Command("walk", "bob", to=(6, 4)), habits={"ann": Habits({"opportunity": "pass"})})
    assert result.events[0].text == "ann passes up an opportunity attack on bob."


def test_a_walker_who_falls_is_not_said_to_have_arrived():
    scene = after(pair(d20r, hp=1), gm.Place("bob", (6, 5)), gm.StartCombat({"bob": 3, "ann": 2, "cat": 1}))
    assert log(scene, Command("walk", "bob", to=(1, 5)), 15, 1)[-2:] == [
        "bob drops unconscious.",
        "bob falls on the way, and gets no farther.",
    ]


def test_the_free_grapple_is_listed_as_free():
    scene = after(pair(d20r), gm.StartCombat({"ann": 3, "bob": 2, "cat": 1}))
    scene = played(scene, Command("hold", "ann", "bob"), 15).scene
    (grapple,) = [each for each in options(scene, "ann", "bob") if each.label == "Grapple"]
    assert (grapple.manoeuvre.cost, grapple.refusal) == ("free", None)


def test_a_shield_lists_the_conscious_enemies_that_it_can_face():
    scene = pair(stormchaser, "ann>bob restrained shield")
    scene = after(scene, gm.Add(tuple(creature("stormchaser", name, (9, 9)) for name in ("dan", "eve"))))
    scene = after(scene, gm.SetHitPoints("dan", 0))
    (turn,) = [each for each in options(scene, "ann", "bob") if each.command.action == "shield"]
    assert (turn.label, turn.against, turn.refusal) == ("Turn body shield", ("cat", "eve"), None)
    assert log(scene, replace(turn.command, against=("eve",)), 15, 15) == ["ann turns bob to face eve."]


def test_a_diagonal_throw_is_logged_at_its_true_length():
    result = played(ride(), Command("shake", "giant"), 5, 1, 1, habits={"giant": Habits({"direction": "nw"})})
    assert result.events[2].text == "pip is thrown 5 ft north-west from giant and lands prone."


def test_a_success_without_dice_says_why():
    assert log(pair(d20r, "ann>bob grappled", size=Size.TINY), Command("damage", "ann", "bob"), 2) == [
        "ann gets the upper hand over bob (no roll: bob is two or more sizes smaller).",
        "ann deals 2 damage to bob.",
    ]
    for game, action, verb in [(d20r, "hold", "gets hold of"), (stormchaser, "grapple", "grapples")]:
        scene = pair(game, conditions={"paralysed"})
        assert log(scene, Command(action, "ann", "bob")) == [f"ann {verb} bob (no roll: bob is helpless)."]


@pytest.mark.parametrize(("face", "words"), [(15, "up to 5 ft"), (20, "up to 5 ft, as far as speed allows")])
def test_a_forced_move_says_when_speed_cuts_it_short(face, words):
    scene = after(pair(d20r, "ann>bob grappled"), gm.SetCondition("ann", "prone"))
    result = played(scene, Command("move", "ann", "bob"), face, habits={"bob": Habits({"defence": "gd"})})
    assert result.events[0].text == f"ann can shift bob {words}."


@pytest.mark.parametrize(
    ("scene", "command", "faces", "lost"),
    [
        (
            pair(d20r, "ann>bob grappled", dexterity=14),
            Command("attack", "cat", "bob"),
            [1],
            "-2 no Dexterity while grappled",
        ),
        (ride(), Command("attack", "pip", "giant"), [1], "-1 flat-footed against its rider"),
        (ride(), Command("attack", "ash", "pip"), [100, 1], "-4 flat-footed while aboard"),
    ],
)
def test_a_lost_dexterity_bonus_names_its_cause(scene, command, faces, lost):
    assert parts(played(scene, command, *faces).events[-1].against[0]) == ["+10 Armor Class", lost]


def test_a_riders_attack_shows_its_wider_threat_range():
    (miss,) = played(ride(), Command("attack", "pip", "giant", weapon="dagger"), 1).events
    assert parts(miss.roll) == ["critical threat on 18–20 from aboard"]


@pytest.mark.parametrize(("face", "words"), [(60, "goes at giant instead"), (61, "stays on pip")])
def test_the_chance_to_stray_is_in_the_sentence_which_a_secret_attacker_does_not_hide(face, words):
    assert log(ride(), Command("attack", "ash", "pip"), face, 1)[0] == f"ash's attack {words} (60% chance to stray)."


@pytest.mark.parametrize(
    ("command", "words"),
    [
        (Command("keep-grip", "pip"), "pip slips from giant."),
        (Command("shake", "giant"), "pip is shaken from giant."),
        (Command("walk", "giant", to=(6, 5), mode="fly"), "pip is jolted loose from giant."),
    ],
)
def test_a_rider_learns_what_unseated_it(command, words):
    assert words in log(ride(), command, 1, 1, 1)


@pytest.mark.parametrize(
    ("way", "words"),
    [
        ("e", "15 ft east from giant and lands prone"),
        ("w", "west from giant, finds the way blocked, and lands prone"),
    ],
)
def test_a_throw_says_when_it_falls_short(way, words):
    result = played(ride(), Command("shake", "giant"), 1, 1, 1, habits={"giant": Habits({"direction": way})})
    assert result.events[2].text == f"pip is thrown {words}."


def test_the_log_names_those_who_are_carried_or_towed():
    walk = Command("walk", "giant", to=(6, 5))
    assert log(ride(), walk) == ["giant moves 5 ft with pip."]
    held = after(ride(), gm.Remove("pip"), gm.SetGrip("ash", "giant", "held"))
    assert log(held, walk) == ["giant moves 5 ft.", "ash holds on, and is towed along by giant."]


def test_refusals_say_what_the_grip_allows():
    assert reasons(ride(), "pip", "giant")["Grapple"] == "pip cannot wrestle giant while aboard it."
    assert [reasons(pair(d20r, f"ann>bob {stage}"), "bob", "ann")["Walk"] for stage in ("grappled", "pinned")] == [
        "bob is grappled, and can only escape or attack the grappler.",
        "bob is pinned, and can only try to escape.",
    ]
    alone = after(pair(stormchaser, "ann>bob restrained"), gm.Remove("cat"))
    assert reasons(alone, "ann", "bob")["Body shield"] == "ann is aware of no other enemy to shield against."


@pytest.mark.parametrize(
    ("grip", "size", "pace"),
    [("grappled", Size.SMALL, "half"), ("grappled", Size.TINY, "full"), ("grappled gag drag", Size.MEDIUM, "full")],
)
def test_dragging_shows_its_pace(grip, size, pace):
    scene = pair(stormchaser, f"ann>bob {grip}", size=size)
    assert log(scene, Command("walk", "ann", to=(3, 5))) == [f"ann moves 5 ft with bob, at {pace} speed."]
    assert effects(scene, "ann") == [f"Drags whoever it grapples, at {pace} speed."]


@pytest.mark.parametrize(
    ("size", "faces", "cover", "bonus"), [(Size.MEDIUM, [15, 15], "cover", 2), (Size.LARGE, [15], "greater cover", 4)]
)
def test_a_shield_says_what_cover_it_gives(size, faces, cover, bonus):
    result = played(pair(stormchaser, "ann>bob restrained", size=size), Command("shield", "ann", "bob"), *faces)
    assert result.events[0].text == f"ann makes a body shield of bob and gains {cover}."
    assert f"Has {cover} behind bob: +{bonus} Dex defence against those it faces." in effects(result.scene, "ann")


def test_a_takedown_says_what_vulnerability_added():
    scene = pair(stormchaser, "ann>bob grappled stealth gag")
    wound = played(scene, Command("takedown", "ann", "bob", weapon="dagger"), 15, 15, 4).events[-1]
    assert wound.text == "bob takes 6 damage, 2 of it for vulnerability."
    assert wound.public_text == "bob takes 4 damage before armour, and half as much again for vulnerability."


def test_the_effects_of_a_ride():
    assert effects(ride(), "pip") == [
        "Goes where giant goes, and must keep grip each turn.",
        "Flat-footed against all but giant, and has a threat range 1 wider against it.",
        "Attacks from outside stray to giant 60% of the time.",
    ]
    assert effects(ride(), "giant") == [
        "Flat-footed against its riders, and attacks them at -4.",
        "Jolts its riders if it charges or changes its mode of movement.",
        "Attacks from outside stray to pip 25% of the time.",
    ]
    assert not any("stray" in each for each in effects(replace(ride(), house_rules={"no_wrong_target"}), "pip"))


@pytest.mark.parametrize(
    ("game", "grip", "on_holder", "on_held"),
    [
        (d20r, "held", [], ["held"]),
        (d20r, "grappled", [], ["grapple", "grapple"]),
        (d20r, "pinned", [], ["pin", "grapple"]),
        (stormchaser, "restrained", ["dragging"], ["grapple", "restrain"]),
        (stormchaser, "grappled stealth choke", ["dragging", "stealth-grapple"], ["grapple", "gag", "suffocating"]),
    ],
)
def test_the_effects_of_a_grip(game, grip, on_holder, on_held):
    scene = pair(game, f"ann>bob {grip}")
    assert [[each.rule for each in scene.ruleset.effects(scene, who)] for who in scene] == [on_holder, on_held, []]


@for_random_tables(15, effects=100, with_someone_unseen=10)
def test_every_effect_has_a_rule_and_names_nobody_unseen(scene, random, checked):
    scene = scene.with_creatures(*(replace(each, concealed=not each.playable) for each in list(scene)[::2]))
    for _, _, result in random_play(scene, random, 15):
        public = result.scene.public
        for effect in (effect for each in public for effect in public.ruleset.effects(public, each)):
            assert effect.rule in public.ruleset.reference.rules
            assert not any(name in effect.text for name in result.scene.unseen)
            checked.update(effects=1, with_someone_unseen=bool(result.scene.unseen))


@pytest.mark.parametrize(("hidden_from", "told"), [({"bob", "cat"}, True), (set(), False)])
def test_a_blown_cover_is_logged(hidden_from, told):
    scene = pair(stormchaser, "ann>bob grappled stealth")
    scene = scene.with_creatures(replace(scene["ann"], hidden_from=frozenset(hidden_from)))
    assert (
        "Everyone notices ann."
        in [each.text for each in resolve(scene, Command("choke", "ann", "bob"), dice=lambda _: 1).events]
    ) == told


def test_it_is_not_if_only_a_concealed_creature_had_yet_to_notice():
    scene = pair(stormchaser, "ann>bob grappled stealth")
    ann, cat = (
        replace(scene["ann"], playable=True, hidden_from=frozenset({"cat"})),
        replace(scene["cat"], concealed=True),
    )
    result = resolve(scene.with_creatures(ann, cat), Command("choke", "ann", "bob"), dice=lambda _: 1)
    assert [each.text for each in result.events] == ["ann fails to choke bob."]
