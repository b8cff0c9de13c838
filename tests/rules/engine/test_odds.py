"""The odds against a slow twin, which plays the real action with every face of every die and reads the log."""

import re
from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import combinations_with_replacement
from math import factorial, prod

import pytest

from rules import Command, Habits, Size, odds, options, resolve
from rules.score import Score
from rules.stormchaser.pools import PoolCheck, degree
from tests.support.random_play import filled_in, for_random_tables, random_play, some_options
from tests.support.scenes import DAGGER, d20r, stormchaser

SUCCESSES = {
    "hold": "{actor} gets hold of",
    "grapple": "{actor} grapples",
    "pin": "{actor} pins",
    "damage": "{actor} gets the upper hand",
    "win": "{actor} (wins by less|can shift)",
    "move": "{actor} can shift",
    "escape": "{actor} (escapes|breaks the pin|slips clean)",
    "climb": "{actor} climbs aboard",
    "stay on": "{actor} holds on to",
    "hang on": "{actor} hangs on",
    "hit": "{actor} hits {target}",
    "grab": "{actor} grabs",
    "gag": "{actor} gags",
    "choke": "{actor} chokes",
    "keep hold": "{actor} keeps hold",
    "restrain": "{actor} restrains",
    "shield": "{actor} makes a body shield",
    "hold it up": "{actor} holds up",
    "hide from all": "{actor} hides from every",
    "stay awake": "{actor} fights for breath",
    "take no harm": "{actor} clings to life",
}


class TooManyDiceError(Exception):
    pass


def throws(count, sides):
    """Every set of faces, with its chance."""
    for faces in combinations_with_replacement(range(1, sides + 1), count):
        orders = factorial(count) // prod(map(factorial, Counter(faces).values()))
        yield faces, Fraction(orders, sides**count)


def logs(scene, command, most_dice, result=None):
    """Every log that an action can leave, with its chance."""
    habits = dict.fromkeys(scene.creatures, Habits(own_dice=True))
    result = result or resolve(scene, command, habits=habits)
    question = result.question
    if question is None or question.routes:
        return Counter({tuple(event.text for event in result.events): Fraction(1)})
    if re.search(r"(?<! to) damage\.$", question.prompt):
        rolls = [((1,) * len(question.sides), 1)]
    elif len(question.sides) > most_dice:
        raise TooManyDiceError
    else:
        rolls = throws(len(question.sides), question.sides[0])
    found, known = Counter(), {}
    for faces, chance in rolls:
        answer = question.answer(" ".join(map(str, faces)))
        after = resolve(scene, command, (*result.tape, answer), habits=habits)
        # Faces that log the same words and lead to the same question have the same future.
        logged = tuple(event.text for event in after.events[len(result.events) :])
        future = (logged or faces, after.question and after.question.prompt)
        if future not in known:
            known[future] = logs(scene, command, most_dice, after)
        for log, rest in known[future].items():
            found[log] += chance * rest
    return found


def assert_exact(scene, command, most_dice=3):
    milestones, every_log = odds(scene, command), logs(scene, command, most_dice)
    assert sum(every_log.values()) == 1
    for milestone in milestones:
        pattern = re.sub(r"hit (\w+) instead", r"{actor} hits \1", milestone.label)
        pattern = re.sub(r"(\w+) to stay on", r"\1 holds on to", pattern)
        success = re.compile(SUCCESSES.get(pattern, pattern).format(actor=command.actor, target=command.target))
        counted = sum(chance for log, chance in every_log.items() if any(map(success.match, log)))
        assert milestone.chance == counted, (command, milestone.label)
    return [milestone.label for milestone in milestones]


@for_random_tables(30, uncertain=10, kinds=4)
def test_odds_equal_brute_force(scene, random, checked):
    for _, _, result in random_play(scene, random, random.randint(0, 8)):
        scene = result.scene
    # The odds suppose that the actor survives, and that nobody whom it cannot foresee gets in its way.
    scene = scene.public
    if not scene.creatures or (scene.combat and not scene.combat.active):
        return
    scene = scene.with_creatures(*(replace(each, sheet=replace(each.sheet, hp=999)) for each in scene if each.hp))
    rolled = [each for each in some_options(scene, random) if each.manoeuvre.rolls and not each.refusal]
    # One of each action, or the attacks with each weapon would crowd out the rest.
    for option in {each.command.action: each for each in random.sample(rolled, len(rolled))}.values():
        if option.command.action != "charge" or not scene.riders_of(scene[option.command.actor]):
            command = filled_in(scene, option, random)
            try:
                labels = assert_exact(scene, command, most_dice=2)
            except TooManyDiceError:
                continue
            checked["kinds"] += len(set(labels) - checked.keys())
            checked.update(labels)
            checked["uncertain"] += sum(0 < each.chance < 1 for each in odds(scene, command))


def wrestlers(*grips, **changes):
    cast = {"Ada": ((3, 4), {"grapple": 4}), "Bex": ((4, 4), {"grapple": 3, "ac": 14})}
    return d20r(cast | changes, *grips)


def giant_with_riders():
    cast = {"Bex": ((5, 5), {"size": Size.HUGE, "ac": 15}), "Ada": ((4, 5), {"grapple": 3})}
    riders = {"Cog": ((5, 5), {"size": Size.SMALL, "grapple": 5}), "Dun": ((6, 5), {"size": Size.TINY})}
    return d20r(cast | riders, "Cog>Bex aboard", "Dun>Bex aboard")


def raiders(*grips, **victim):
    cast = {"Ada": ((3, 4), {"weapons": [DAGGER], "stealth": 3, "hidden_from": {"Bex", "Cog"}, "side": "party"})}
    return stormchaser(cast | {"Bex": ((4, 4), victim), "Cog": ((15, 4), {})}, *grips)


@pytest.mark.parametrize(
    ("scene", "command", "labels"),
    [
        (wrestlers(), Command("hold", "Ada", "Bex", follow="grapple"), ["hold", "grapple"]),
        (wrestlers("Ada>Bex grappled"), Command("move", "Ada", "Bex"), ["win", "move"]),
        (wrestlers("Ada>Bex grappled"), Command("pin", "Ada", "Bex"), ["pin"]),
        (wrestlers("Ada>Bex grappled"), Command("damage", "Ada", "Bex"), ["damage"]),
        (wrestlers("Ada>Bex pinned"), Command("escape", "Bex", "Ada"), ["escape"]),
        (wrestlers(Bex=((9, 4), {})), Command("charge", "Ada", "Bex"), ["hit"]),
        (wrestlers("Ada>Bex held", Bex=((4, 4), {"size": Size.HUGE})), Command("climb", "Ada", "Bex"), ["climb"]),
        (giant_with_riders(), Command("attack", "Ada", "Bex"), ["hit", "hit Cog instead", "hit Dun instead"]),
        (giant_with_riders(), Command("attack", "Ada", "Cog"), ["hit", "hit Bex instead"]),
        (giant_with_riders(), Command("shake", "Bex"), ["Cog to stay on", "Dun to stay on"]),
        (giant_with_riders(), Command("keep-grip", "Cog"), ["stay on"]),
        (raiders(), Command("stealth-grapple", "Ada", "Bex", follow="gag"), ["grab", "gag"]),
        (raiders(), Command("stealth-grapple", "Ada", "Bex", follow="choke"), ["grab", "choke"]),
        (raiders("Ada>Bex grappled"), Command("restrain", "Ada", "Bex"), ["restrain"]),
        (raiders("Ada>Bex restrained"), Command("escape", "Bex", "Ada"), ["escape"]),
        (raiders("Ada>Bex grappled gag"), Command("takedown", "Ada", "Bex", "dagger"), ["keep hold", "hit"]),
        (raiders("Ada>Bex grappled gag"), Command("stealth-drag", "Ada", "Bex"), ["hide from all"]),
        (raiders("Ada>Bex grappled choke"), Command("suffocating", "Bex"), ["stay awake"]),
        (
            raiders("Ada>Bex restrained", conditions={"paralysed"}),
            Command("shield", "Ada", "Bex"),
            ["shield", "hold it up"],
        ),
    ],
    ids=lambda value: value.action if isinstance(value, Command) else "",
)
def test_each_kind_of_action_has_its_milestones_and_they_are_exact(scene, command, labels):
    assert assert_exact(scene, command) == labels


@pytest.mark.parametrize("size", [-1, 0, 1, 2, 3, 4])
def test_the_chance_of_each_degree_of_a_pool(size):
    every_throw = list(throws(size if size > 0 else 2 - size, 20))
    for needed in (-3, 1, 2, 6, 11, 20, 21, 24, 25):
        counted = Counter()
        for faces, chance in every_throw:
            counted[degree(faces if size > 0 else (min(faces),), needed)] += chance
        check = PoolCheck(Score(None, "pool").plus_dice(size, "rank"), (Score(None, "DC").plus(needed, "DC"),))
        assert {result.degree: chance for result, chance in check.chances() if chance} == counted


def test_a_bonus_spent_on_dodging_is_not_counted_for_the_shot():
    sling = {"name": "sling", "damage": "1d4", "range": 30}
    cast = {"Ada": ((3, 4), {"weapons": [sling], "side": "party"}), "Bex": ((4, 4), {})}
    scene = resolve(stormchaser(cast, order=["Ada", "Bex"]), Command("bonus", "Ada", bonus="+5")).scene
    assert assert_exact(scene, Command("attack", "Ada", "Bex", "sling")) == ["hit"]


def test_riders_with_one_name_have_a_milestone_each():
    scene = giant_with_riders()
    scene = scene.with_creatures(replace(scene["Dun"], name="Cog"))
    assert [each.chance for each in odds(scene, Command("shake", "Bex"))] == [Fraction(14, 20), Fraction(9, 20)]


def test_options_carry_the_same_odds():
    scene = wrestlers()
    listed = [option for option in options(scene, "Ada", "Bex") if option.odds]
    assert [option.label for option in listed] == ["Hold and grapple", "Hold", "Attack unarmed"]
    assert all(option.odds == odds(scene, option.command) for option in listed)
