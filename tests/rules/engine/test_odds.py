"""The odds against their slow twin."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction

import pytest

from rules import Command, Size, gm, odds, options, resolve
from rules.abilities import Attack, Constrict, Grab, Lasting, Power, Save, Swallow
from rules.score import Score
from rules.stormchaser.pools import PoolCheck, degree
from tests.rules.engine.twin import TooManyDiceError, Twin, assert_exact, throws
from tests.support.random_play import filled_in, for_random_tables, random_play, some_options
from tests.support.scenes import DAGGER, after, d20r, stormchaser


@for_random_tables(20, uncertain=10, kinds=4)
def test_odds_equal_brute_force(scene, random, checked):
    for _, _, result in random_play(scene, random, random.randint(0, 8)):
        scene = result.scene
    # The odds suppose that the actor survives, and that nobody whom it cannot foresee gets in its way.
    scene = scene.public
    if not scene.creatures or (scene.combat and not scene.combat.active):
        return
    scene = scene.with_creatures(*(replace(each, sheet=replace(each.sheet, hp=999)) for each in scene if each.hp))
    scene = replace(scene, house_rules=scene.house_rules - {"dying", "monsters_dying"})
    rolled = [each for each in some_options(scene, random) if each.manoeuvre.rolls and not each.refusal]
    # One of each action, or the attacks with each weapon would crowd out the rest.
    for option in {each.command.action: each for each in random.sample(rolled, len(rolled))}.values():
        action, actor = option.command.action, scene[option.command.actor]
        # Nor do they foresee riders thrown in the way of a charge, or a way cut out between two swings.
        unforeseen = {"charge": scene.riders_of(actor), "full-attack": scene.swallower_of(actor)}.get(action)
        if not unforeseen and (command := filled_in(scene, option, random)):
            try:
                labels = assert_exact(scene, command, Twin(scene, command, most_runs=500))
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


def monster(game, *grips, house=(), changes=(), **bex):
    """Ada has every ability, and Cog stands beyond Bex."""
    save = Save(save=next(iter(game({}).ruleset.saves)), dc=13, half=True)
    ada = {
        "size": Size.LARGE,
        "weapons": [{"name": "arm", "damage": "1d4", "tags": frozenset({"natural"}), "grab": Grab()}, DAGGER],
        "constrict": Constrict(damage="1d4"),
        "swallow": Swallow(),
        "powers": (
            Power(name="breath", shape="line", length=20, test=save, damage="2d6"),
            Power(name="rays", range=30, targets=2, test=Attack(bonus=2, rank=1), damage="1d6"),
        ),
    }
    cast = {"Ada": ((2, 4), ada), "Bex": ((4, 4), {"hp": 50, "playable": True} | bex)}
    scene = game(cast | {"Cog": ((5, 4), {"weapons": [DAGGER], "constitution": 16, "strength": 14})}, *grips)
    return after(replace(scene, house_rules=frozenset(house)), *changes)


BLESSED = [gm.AddEffect(("Ada", "Bex"), Lasting(name="bless", attack="1d4", save="-1d4", grapple="1d2"))]
FELLED = [gm.ChangeHitPoints(("Bex",), "52")]
STAB = Command("attack", "Ada", "Bex", "dagger")
BREATH = Command("power", "Ada", power="breath", to=(4, 4))
RAYS = Command("power", "Ada", power="rays", targets=("Bex", "Cog"))
IN_BOTH_GAMES = [
    ({}, "Ada>Bex grappled", Command("swallow", "Ada", "Bex"), ["swallow"]),
    ({}, "Ada>Bex swallowed", Command("escape", "Bex", "Ada"), ["escape"]),
    ({}, "Ada>Bex swallowed", Command("attack", "Bex", "Ada"), ["hit"]),
    ({"house": ["dying"], "changes": FELLED}, "", Command("stabilise", "Cog", "Bex"), ["stabilise"]),
    ({"house": ["flanking"]}, "", STAB, ["hit"]),
    ({"changes": BLESSED}, "", STAB, ["hit"]),
    ({"changes": BLESSED}, "", BREATH, ["Bex to save", "Cog to save"]),
    ({"changes": [Command("bonus", "Ada", bonus="+4")]}, "", RAYS, ["hit Bex", "hit Cog"]),
]
GRAB = replace(STAB, weapon="arm")


@pytest.mark.parametrize(
    ("game", "setting", "grip", "command", "labels"),
    [
        *((game, *row) for game in (d20r, stormchaser) for row in IN_BOTH_GAMES),
        (d20r, {}, "", GRAB, ["hit", "hold", "grapple", "squeeze"]),
        (d20r, {"conditions": {"paralysed"}}, "", GRAB, ["hit", "hold", "grapple", "squeeze"]),
        (d20r, {"changes": BLESSED}, "Ada>Bex held", Command("grapple", "Ada", "Bex"), ["grapple", "squeeze"]),
        (d20r, {"house": ["reversal"]}, "Ada>Bex grappled", Command("reverse", "Bex", "Ada"), ["turn the tables"]),
        (d20r, {"house": ["dying"], "changes": FELLED}, "", Command("dying", "Bex"), ["become stable"]),
        (stormchaser, {}, "", GRAB, ["hit", "grapple", "squeeze"]),
        (stormchaser, {}, "Ada>Bex grappled with arm", Command("constrict", "Ada", "Bex"), ["constrict"]),
        (stormchaser, {"house": ["dying"], "changes": FELLED}, "", Command("dying", "Bex"), ["recover"]),
    ],
    ids=lambda value: value.action if isinstance(value, Command) else "",
)
def test_the_odds_of_monsters_powers_and_wounds_are_exact(game, setting, grip, command, labels):
    assert assert_exact(monster(game, *filter(None, [grip]), **setting), command) == labels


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
