"""Random tables, and random things to do at them."""

from collections import Counter
from contextlib import suppress
from dataclasses import fields, replace
from itertools import permutations

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from rules import Creature, Habits, RefusedError, Size, Terrain, destinations, gm, odds, options, resolve
from rules.abilities import Attack, Constrict, ExtraDamage, Grab, Lasting, Power, Save, Swallow, Swing
from rules.abilities.lasting import ENDS
from rules.board.grid import around
from rules.changes.abilities import MakeUp
from rules.changes.health import KINDS, Amend
from rules.changes.preparation import Preparation
from rules.games import games
from tests.support.marks import first_then_slow

SIDE = 16
NAMES = ("Ada", "Bex", "Cog", "Dun", "Eel", "Fay")
WEAPONS = {
    "knife": {"damage": "1d4", "tags": frozenset({"light", "close"})},
    "maul": {"damage": "2d6", "tags": frozenset({"two_handed"})},
    "claw": {"damage": "1d3", "tags": frozenset({"natural"})},
    "sling": {"damage": "1d4", "range": 15},
    "arm": {"damage": "1d4", "tags": frozenset({"natural"}), "reach": 15, "grab": Grab(holds=2, largest=Size.LARGE)},
    "jaws": {"damage": "1d6", "tags": frozenset({"natural"}), "grab": Grab(escape_dc=12, restrains=True)},
    "whip": {"damage": "1d3", "reach": 10, "extra_dice": "1d4", "grab": Grab()},
}
EFFECTS = (
    Lasting(name="bless", attack="1d4", save="+1", damage="1d4+1", grapple="-2"),
    Lasting(name="ward", defence=2, speed=-10),
    Lasting(name="acid", hurts="1d6"),
    Lasting(name="mend", heals="2"),
    Lasting(name="enlarge", size=1),
    Lasting(name="shrink", size=-2),
    Lasting(name="daze", condition="stunned"),
    Lasting(name="sleep", condition="unconscious"),
)
NUMBERS = {
    "d20r": {"grapple": (0, 22), "acrobatics": (0, 12), "bab": (0, 8), "ac": (8, 20)},
    "stormchaser": {"unarmed": (1, 3), "stealth": (2, 3), "dex_defence": (1, 2), "armour": (0, 2)},
    "srd35": {"bab": (0, 12), "ac": (8, 20), "escape_artist": (0, 14), "climbing": (5, 25), "stealth": (0, 10)},
    "srd5": {"ac": (8, 18), "attacks": (1, 2), "athletics": (0, 9), "stealth": (0, 10)},
}
OWN_WEAPONS = {"srd35": {"talons": {"damage": "1d4", "rakes": 2}, "flail": {"damage": "1d8", "trips": True}}}
WEIGHTS = {"walk": 15, "end-turn": 6, "attack": 6, "stand": 6, "step": 3, "hide": 2, "hang-on": 1}
COMMON_SIZES = (Size.MEDIUM, Size.HUGE, Size.SMALL, Size.MEDIUM, Size.LARGE, Size.MEDIUM)


def for_random_tables(examples, **floors):
    """Runs ``test(scene, random, checked)`` for each game, on seeded tables, and on many more with ``-m long``.

    One table may offer nothing to check. So the test counts what it checks in ``checked``, and each kind must reach
    its floor over all the tables. A floor is well under the usual count, because an edit to a test changes its seed.
    """
    assert floors, "Say how much the test must check."

    def decorate(test):
        @pytest.mark.parametrize("times", [1, pytest.param(10, marks=pytest.mark.long)], ids=["quick", "long"])
        @pytest.mark.parametrize("game", first_then_slow(*NUMBERS))
        def for_game(game, times):
            seeded = settings(
                max_examples=examples * times,
                phases=[Phase.generate],  # Shrinking a table that fails would take many minutes.
                derandomize=True,
                deadline=None,
                suppress_health_check=list(HealthCheck),
            )
            checked = Counter()
            seeded(given(scene=scenes(game), random=st.randoms(use_true_random=True))(test))(checked=checked)
            assert not Counter(floors) - checked, f"Too little was checked: {checked}"

        return for_game

    return decorate


def powers(ruleset):
    save = Save(save=next(iter(ruleset.saves)), dc=12, half=True)
    return (
        Power(name="fireball", shape="burst", range=30, length=10, test=save, damage="2d6", uses=2, spoken=True),
        Power(name="breath", shape="cone", length=15, test=save, damage="3", effect=EFFECTS[2]),
        Power(name="bolt", shape="line", length=30, test=Attack(bonus=3), damage="1d6", condition="prone"),
        Power(name="rays", range=20, targets=2, test=Attack(), damage="1d4", effect=EFFECTS[6]),
        Power(name="cure", healing="1d8", cost=ruleset.conventions.reaction or "free", spell_level=1),
        Power(name="prayer", shape="burst", length=10, affects="allies", temporary_hp="1d4", effect=EFFECTS[0]),
        Power(name="grow", shape="self", effect=EFFECTS[4]),
    )


@st.composite
def abilities(draw, ruleset, weapons):
    swings = st.builds(Swing, weapon=st.sampled_from([*weapons, None]), bonus=st.sampled_from((None, 3)))
    squeezes = (None, None, Constrict(damage="1d4"), Constrict(damage="2", each_turn=True))
    gullets = (None, Swallow(), Swallow(largest=Size.HUGE, damage="1d4", cut_out=3, defence=8))
    return {
        "full_attacks": tuple(draw(st.lists(st.lists(swings, min_size=2, max_size=3).map(tuple), max_size=2))),
        "extra_damage": (ExtraDamage(name="sneak", damage="1d6"),),
        "constrict": draw(st.sampled_from(squeezes)),
        "swallow": draw(st.sampled_from(gullets)),
        "powers": tuple(draw(st.lists(st.sampled_from(powers(ruleset)), max_size=2, unique=True))),
    }


@st.composite
def creatures(draw, game, name):
    ruleset, armoury = games()[game], WEAPONS | OWN_WEAPONS.get(game, {})
    weapons = draw(st.lists(st.sampled_from(list(armoury)), max_size=2, unique=True))
    sheet = ruleset.sheet(
        size=draw(st.sampled_from((*COMMON_SIZES, *COMMON_SIZES, *Size))),
        hp=draw(st.sampled_from((40, 6))),
        strength=draw(st.integers(6, 22)),
        dexterity=draw(st.integers(6, 22)),
        arms=draw(st.sampled_from((2, 2, 8, 1, 0))),
        speeds=draw(st.sampled_from(({"walk": 20}, {"walk": 15, "fly": 20}, {"walk": 10, "swim": 10}, {}))),
        weapons=tuple(ruleset.weapon(name=weapon, **armoury[weapon]) for weapon in weapons),
        **draw(abilities(ruleset, weapons)),
        **{key: draw(st.integers(*limits)) for key, limits in NUMBERS[game].items()},
        **{each.name: draw(st.booleans()) for each in fields(ruleset.sheet) if each.default is False},
    )
    playable = draw(st.booleans())
    at = draw(st.tuples(st.integers(4, 8), st.integers(4, 8)))
    hidden_from = (
        frozenset(NAMES) - {name} if draw(st.integers(0, 1 if game == "stormchaser" else 3)) == 0 else frozenset()
    )
    return Creature(name, name, sheet, at, "party" if playable else "foes", playable=playable, hidden_from=hidden_from)


@st.composite
def scenes(draw, game):
    ruleset, place = games()[game], st.integers(2, 11)
    segments = st.lists(st.tuples(place, place, place, place), max_size=1).map(tuple)
    difficult = draw(st.frozensets(st.tuples(place, place), max_size=6))
    terrain = Terrain(SIDE, SIDE, draw(segments), draw(segments), draw(segments), difficult)
    roster = tuple(draw(creatures(game, name)) for name in NAMES[: draw(st.sampled_from((4, 3, 5, 2)))])
    house_rules = draw(st.frozensets(st.sampled_from(list(ruleset.house_rules))))
    scene = Preparation(terrain, house_rules, {}, roster).opening_scene(ruleset)
    for holder, held in permutations(roster, 2):
        if draw(st.booleans()):
            scene = draw(with_grip(scene, holder.id, held.id))
    order = gm.StartCombat({each.id: draw(st.integers(1, 3)) for each in roster})
    return resolve(scene, order).scene if draw(st.booleans()) else scene


@st.composite
def with_grip(draw, scene, holder, held):
    """Starting in a tangle brings play to riders and chokes, which it would seldom reach from nothing."""
    ruleset, one, other = scene.ruleset, scene[holder], scene[held]
    if scene.free_hands(one) < 1 or scene.carrier_of(one) or scene.swallower_of(other):
        return scene
    stages, extras = ruleset.grip_words(scene.house_rules)
    if "aboard" in stages and other.size - one.size >= 2:
        clings = "clinging" in stages and scene.reaches(one, other) and draw(st.booleans())
        return resolve(scene, gm.SetGrip(holder, held, "clinging" if clings else "aboard")).scene
    if not scene.reaches(one, other) or scene.grip(other, one):
        return scene
    barred = ("aboard",) if one.sheet.swallow and not scene.carried_by(other) else ("aboard", "swallowed")
    stage = draw(st.sampled_from([stage for stage in stages if stage not in (*barred, "clinging")]))
    if "swallowed" not in barred and draw(st.booleans()):
        stage = "swallowed"
    extras = frozenset(extra for extra in extras if draw(st.booleans()))
    scene = resolve(scene, gm.SetGrip(holder, held, stage, extras)).scene
    limb = next((each for each in one.wielded if each.grab and not scene.is_busy(one, each)), None)
    if limb and (grip := scene.grip(one, other)) and scene.reaches(one, other, limb):
        scene = replace(
            scene, grips=tuple(replace(each, limb=limb.name) if each is grip else each for each in scene.grips)
        )
    return scene


def dice_from(random):
    return lambda sides: random.randint(1, sides)


def asking(scene):
    """Habits under which every choice and every roll is a question."""
    return dict.fromkeys(NAMES, Habits({topic.key: "ask" for topic in scene.ruleset.topics}, own_dice=True))


def play_out(scene, command, random):
    """Resolve a command, with a random answer to each choice."""
    habits = {name: replace(habit, own_dice=False) for name, habit in asking(scene).items()}
    result = resolve(scene, command, (), dice_from(random), habits)
    while question := result.question:
        answer = question.answer(random.choice(list(question.choices)))
        result = resolve(scene, command, (*result.tape, answer), dice_from(random), habits)
    return result


def some_options(scene, random):
    """What one creature, most often the one whose turn it is, can do to another."""
    actor = scene.combat.active if scene.combat and random.random() < 0.9 else random.choice(list(scene.creatures))
    known = scene.known_to(scene[actor])
    others = [each for each in known.creatures if each != actor]
    tangled = [each for each in others if each in known.tangle_of(known[actor])]
    sneak = tuple(each.name for each in scene[actor].sheet.extra_damage if random.random() < 0.3)
    return options(scene, actor, random.choice(others + 3 * tangled) if others else None, extra_damage=sneak)


def filled_in(scene, option, random):
    """The option's command with what a player would add, or None if there is nowhere to go or to aim."""
    values = {"dc": random.randint(5, 25), "drop": 20, "cost": "free", "bonus": random.choice(("+2", "-3"))}
    values["roll"] = random.choice((None, "attack", "grapple", "save"))
    command = replace(option.command, **{name: values.get(name) for name in option.manoeuvre.fields})
    if option.manoeuvre.aim:
        return aimed(scene, command, random)
    if option.manoeuvre.routes is None:
        return command
    squares = list(destinations(scene, command))
    return replace(command, to=random.choice(squares)) if squares else None


def aimed(scene, command, random):
    known = list(scene.known_to(scene[command.actor]))
    for _ in range(4):
        chosen = random.choices(known, k=random.randint(1, 2))
        command = replace(command, targets=tuple(each.id for each in chosen), to=chosen[0].at)
        with suppress(RefusedError):
            odds(scene, command)
            return command
    return None


def some_command(scene, random):
    offered = some_options(scene, random)
    force = random.random() < 0.04
    open_ = [each for each in offered if not each.refusal or (force and each.refusal.waivable)]
    if all(each.manoeuvre.any_time for each in open_):
        return some_change(scene, random)
    weights = [WEIGHTS.get(each.command.action, 20 if each.manoeuvre.rolls else 1) for each in open_]
    (option,) = random.choices(open_, weights)
    option = replace(option, command=replace(option.command, force=force))
    return filled_in(scene, option, random) or some_change(scene, random)


def some_change(scene, random):
    one, other = (random.choice(list(scene)) for _ in range(2))
    ruleset, on = scene.ruleset, random.random() < 0.5
    stages, extras = ruleset.grip_words(scene.house_rules)
    extras = frozenset(extra for extra in extras if random.random() < 0.3)
    effect = replace(random.choice(EFFECTS), ends=random.choice(list(ENDS)), rounds=random.randint(1, 2))
    return random.choice(
        [
            *3 * [gm.Place(one.id, random.choice(around(other.at, 2)))],
            *2 * [gm.SetGrip(one.id, other.id, random.choice([None, *stages]), extras)],
            gm.SetCondition(one.id, random.choice(ruleset.conventions.conditions)),
            *(gm.SetCondition(one.id, condition, on=False) for condition in sorted(one.conditions)),
            gm.Resize(one.id, random.choice(list(Size))),
            gm.SetHitPoints(one.id, random.choice((0, 1, 99, -3))),
            *2 * [gm.ChangeHitPoints((one.id, other.id), random.choice(("3", "2d6")), random.choice(KINDS))],
            *3 * [gm.AddEffect((one.id,), effect, random.choice((None, other.id)))],
            *(gm.EndEffect(one.id, each.effect.name) for each in one.effects[:1]),
            random.choice([gm.Rest((one.id,)), MakeUp(one.id, random.choice(powers(ruleset)))]),
            gm.SetHidden(one.id, frozenset(scene.creatures if on else ())),
            gm.Conceal(one.id, on),
            gm.OpenDoor(random.choice([*scene.terrain.doors] or [(0, 0, 1, 1)]), on),
            gm.Remove(one.id) if len(scene.creatures) > 2 else gm.OpenSheet(one.id, on),
            gm.Add((Creature(NAMES[-1], NAMES[-1], one.sheet, other.at),)),
            gm.EndCombat() if scene.combat else gm.StartCombat(),
            random.choice([gm.SkipTurn(), gm.Reorder(one.id, on), gm.SetInitiative(one.id, random.randint(1, 20))]),
        ]
    )


def random_play(scene, random, steps):
    """Yields the scene before, the command and the result of each step that is accepted."""
    amounts = []
    for _ in range(steps):
        command = (some_change if random.random() < 0.3 else some_command)(scene, random)
        if amounts and random.random() < 0.08:
            command = Amend(random.choice(amounts[-3:]), random.randint(0, 12), "line")
        try:
            result = play_out(scene, command, random)
        except RefusedError:
            continue
        yield scene, command, result
        scene = result.scene
        amounts += [event.amount for event in result.events if event.amount]
