import json
from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import combinations
from random import Random

from rules import Command, Creature, Habits, RefusedError, Size, destinations, gm, options, resolve
from rules.board.grid import around
from rules.movement.occupancy import share_a_space
from rules.storage import saves
from rules.storage.waiting import Waiting, dump_waiting, load_waiting
from tests.support.random_play import (
    EFFECTS,
    NAMES,
    asking,
    dice_from,
    filled_in,
    for_random_tables,
    play_out,
    random_play,
    some_options,
)
from tests.support.scenes import saved

TO_A_SQUARE = {Size.FINE: 100, Size.DIMINUTIVE: 25, Size.TINY: 4}


def overlaps(scene):
    """The pairs that stand in each other's space, and the squares with too many tiny creatures."""
    standing = [each for each in scene if not scene.carrier_of(each)]
    solid = [each for each in standing if each.size > Size.TINY and not each.helpless]
    fullness = Counter()
    for each in standing:
        fullness[each.at] += Fraction(1, TO_A_SQUARE[each.size]) if each.size in TO_A_SQUARE else 0
    apart = (pair for pair in combinations(solid, 2) if not share_a_space(scene, *pair))
    pairs = {(one.id, other.id) for one, other in apart if one.space.overlaps(other.space)}
    return pairs | {at for at, full in fullness.items() if full > 1 and not is_a_scrum(scene, at)}


def is_a_scrum(scene, at):
    return any(share_a_space(scene, *pair) for pair in combinations(scene.occupants[at], 2))


def walled_in(scene):
    return {each.id for each in scene if not scene.carrier_of(each) and not scene.ground.fits(each.space)}


def has_room(scene):
    """Two of the very largest can leave each other no free place on a small map with walls."""
    return sum(each.sheet.width**2 for each in scene) < 50


def assert_grips_in_order(scene):
    assert len({(grip.holder, grip.held) for grip in scene.grips}) == len(scene.grips)
    for grip in scene.grips:
        holder, held = scene[grip.holder], scene[grip.held]
        if grip.stage == "swallowed":
            assert not holder.has("dead")
            assert holder.hp or holder.awake_at_zero
            assert (scene.grips_on(held), scene.grips_by(held), scene.riders_of(held)) == ([grip], [], [])
        else:
            assert not holder.incapacitated
            assert grip.stretched or scene.reaches(holder, held, scene.limb_of(grip))
            assert not grip.limb or scene.limb_of(grip) in holder.wielded
        assert grip.stage not in ("aboard", "swallowed") or held.space.overlaps(holder.space)


def assert_health_in_order(scene, creature):
    assert not (creature.hp and (creature.below_zero or creature.awake_at_zero or "dying" in creature.counters))
    assert creature.has("prone") or scene.grips_on(creature) or not creature.has("unconscious")
    assert len({each.effect.name for each in creature.effects}) == len(creature.effects)
    assert bool(creature.true_body) == bool(sum(each.effect.size for each in creature.effects))


def assert_turn_in_order(scene, *, may_pass=True):
    combat = scene.combat
    assert sorted(slot.creature for slot in combat.order) == sorted(scene.creatures)
    assert combat.active in scene.creatures
    assert combat.active not in scene.secret_turns
    takers = scene.public if "secret_turns" in scene.house_rules and scene.public.creatures else scene
    assert combat.active in takers.creatures
    if may_pass and "pass_helpless" in scene.house_rules and scene[combat.active].incapacitated:
        assert all(each.incapacitated for each in takers)


@for_random_tables(50, actions=300, grips=200, in_combat=200, with_room=400, swallowed=10, limbs=20, effects=100)
def test_play_leaves_the_table_in_order(scene, random, checked):
    for before, command, result in random_play(scene, random, 25):
        after = result.scene
        assert all(after.terrain.contains(each.space) for each in after)
        assert_grips_in_order(after)
        # A change of size keeps its corner and a door shuts where it is, whoever is in the way.
        resized = any(each.sheet != before.creatures.get(each.id, each).sheet for each in after)
        if has_room(after) and not (resized or isinstance(command, gm.OpenDoor)):
            assert overlaps(after) <= overlaps(before), command
            assert walled_in(after) <= walled_in(before), command
            checked["with_room"] += 1
        if not (isinstance(command, gm.SetGrip | gm.Add) or getattr(command, "force", False)):
            assert all(after.free_hands(each) >= min(0, before.free_hands(before[each.id])) for each in after)
        for each in after:
            assert_health_in_order(after, each)
        if after.combat:
            assert_turn_in_order(after, may_pass=not isinstance(command, gm.Add))  # An edit passes no turn.
        assert {event.rule for event in result.events} <= {"", *after.ruleset.reference.rules}
        checked.update(actions=isinstance(command, Command), grips=len(after.grips), in_combat=bool(after.combat))
        checked.update(swallowed=len(after.swallowers), limbs=sum(bool(grip.limb) for grip in after.grips))
        checked.update(effects=sum(len(each.effects) for each in after))


@for_random_tables(30, turns=300, passed=20)
def test_turns_go_round_however_many_are_helpless_or_dying(scene, random, checked):
    rules = scene.house_rules | {"pass_helpless", "dying", "monsters_dying"}
    scene = replace(scene, house_rules=rules, combat=None)
    for each in list(scene):
        effect = replace(random.choice([EFFECTS[2], *EFFECTS]), rounds=random.randint(1, 6))
        scene = resolve(scene, gm.AddEffect((each.id,), effect, random.choice(list(scene.creatures)))).scene
    scene = play_out(scene, gm.StartCombat(), random).scene
    for _ in range(20):
        result = play_out(scene, gm.SkipTurn(), random)
        assert_turn_in_order(result.scene)
        scene = result.scene
        checked.update(turns=1, passed=sum(event.rule == "passed-turns" for event in result.events))
    assert scene.combat.round > 20 // len(scene.creatures) - 2


def refusal_of(scene, command, random):
    try:
        play_out(scene, command, random)
    except RefusedError as error:
        return error.reason
    return None


@for_random_tables(20, legal=500, refused=1000, squares_reached=15, squares_refused=100)
def test_an_action_is_listed_as_legal_exactly_when_it_is_accepted(scene, random, checked):
    for _, _, result in random_play(scene, random, 10):
        scene = result.scene
        for option in some_options(scene, random):
            command = filled_in(scene, option, random)
            if option.refusal:
                assert refusal_of(scene, command or option.command, random) == option.refusal.reason
                checked["refused"] += 1
            elif command:
                assert refusal_of(scene, command, random) is None
                checked["legal"] += 1
            if option.manoeuvre.routes:
                to = random.choice(around(scene[option.command.actor].at, 4))
                accepted = refusal_of(scene, replace(option.command, to=to), random) is None
                assert accepted == (to in destinations(scene, option.command))
                checked["squares_reached" if accepted else "squares_refused"] += 1


def through_json(value):
    return json.loads(json.dumps(value))


def saved_at_every_question(scene, command, dice, checked):
    result = resolve(scene, command, (), dice, asking(scene))
    while result.question:
        stored = through_json(dump_waiting(Waiting(command, result.tape, result.question)))
        scene = saves.load_scene(saved(scene), replace(scene.terrain))
        waiting = load_waiting(stored)
        assert waiting.question == result.question
        checked["questions"] += 1
        answer = waiting.question.answer(list(waiting.question.choices)[-1])
        result = resolve(scene, waiting.command, (*waiting.tape, answer), dice, asking(scene))
    return result


def unbroken(scene, command, dice, choices):
    """Only a question of where to go has no standing answer, so it is the only one to wait for."""
    habits = dict.fromkeys(NAMES, Habits(choices))
    result = resolve(scene, command, (), dice, habits)
    if question := result.question:
        assert question.routes
        result = resolve(scene, command, (*result.tape, question.answer(list(question.choices)[-1])), dice, habits)
    return result


@for_random_tables(25, questions=50)
def test_saving_at_every_question_changes_nothing(scene, random, checked):
    last_choices = {topic.key: list(topic.choices)[-1] for topic in scene.ruleset.topics}
    for before, command, result in random_play(scene, random, 20):
        seed = random.random()
        paused = saved_at_every_question(before, command, dice_from(Random(seed)), checked)
        assert paused == unbroken(before, command, dice_from(Random(seed)), last_choices)
        assert saves.load_scene(saved(result.scene), scene.terrain) == result.scene


def as_players_see(result):
    return result.scene.public, [event for event in result.events if not event.gm_only]


def offers(scene, actor, target):
    return [
        (each.label, each.command, each.refusal, each.odds, each.swings, each.damage, destinations(scene, each.command))
        for each in options(scene, actor, target)
    ]


@for_random_tables(22, outcomes=15)
def test_a_concealed_creature_changes_nothing_for_players(scene, random, checked):
    for before, command, _ in random_play(scene, random, 15):
        if not isinstance(command, Command) or not before[command.actor].playable:
            continue
        at = random.choice(around(before[command.actor].at, 3))
        lurker = Creature("lurker", "Lurker", before[command.actor].sheet, at, concealed=True)
        haunted = resolve(before, gm.Add((lurker,), initiative=-99)).scene
        assert offers(haunted, command.actor, command.target) == offers(before, command.actor, command.target)
        seed = random.random()
        plain, secret = (unbroken(each, command, dice_from(Random(seed)), {}) for each in (before, haunted))
        assert not any("Lurker" in repr(event) for event in as_players_see(secret)[1])
        moved = [each for each in plain.scene if each.at != before[each.id].at]
        if command.to and not command.power:  # One who is felled before its first step would still have met the lurker.
            moved.append(replace(before[command.actor], at=command.to))
        caught = secret.scene["lurker"] != haunted["lurker"] or any("Lurker" in each.text for each in secret.events)
        if caught and command.power:  # Its save takes dice that would have gone to the next creature.
            continue
        if command.action != "end-turn" and not any(could_meet(haunted, each) for each in moved):
            assert as_players_see(secret)[1] == as_players_see(plain)[1]
            assert secret.scene.public.creatures == plain.scene.public.creatures
            checked["outcomes"] += 1


def could_meet(scene, moved):
    """Whether the lurker is near enough to where a creature was, and is, to have been in its way."""
    lurker, start = scene["lurker"].space, scene[moved.id].space
    return max(lurker.gap(start)) + max(lurker.gap(moved.space)) <= 6 + max(start.gap(moved.space))


@for_random_tables(25, named_to_the_gm=10)
def test_the_public_log_names_nobody_who_stays_unseen(scene, random, checked):
    scene = scene.with_creatures(*(replace(each, concealed=not each.playable) for each in list(scene)[::2]))
    for before, _, result in random_play(scene, random, 15):
        for name in before.unseen & result.scene.unseen:
            assert not any(name in repr(event) for event in result.events if not event.gm_only)
            checked["named_to_the_gm"] += any(name in event.text for event in result.events)
