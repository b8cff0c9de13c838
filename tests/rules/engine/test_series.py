"""The odds of several blows in one action: no goal counted twice, no branch dropped, and no doubling of the cost."""

from dataclasses import replace
from fractions import Fraction

import pytest

from rules import Command, Size, gm, odds, options
from rules.abilities import Constrict, ExtraDamage, Grab, Lasting, Swing
from rules.d20.checks import SkillCheck
from rules.dice import parse
from rules.engine import odds as engine
from rules.ruleset import Manoeuvre
from rules.score import Score
from tests.rules.engine.twin import Twin, assert_exact
from tests.support.scenes import after, d20r, stormchaser

NATURAL = frozenset({"natural"})
ARM = {"name": "arm", "damage": "1d2", "tags": NATURAL, "grab": Grab(largest=Size.MEDIUM)}
FEEBLE = {"name": "stick", "damage": "1d3-2", "extra_dice": "1d2"}
SQUEEZE = Constrict(damage="1d2")
SNEAK = (ExtraDamage(name="sneak", damage="1d2"),)


def duel(game, ada, bex, *grips):
    return game({"Ada": ((3, 4), ada), "Bex": ((4, 4), {"hp": 999} | bex)}, *grips, order=["Ada", "Bex"])


def swinging(weapon, *bonuses, **more):
    return {
        "weapons": [weapon],
        "full_attacks": (tuple(Swing(weapon=weapon["name"], bonus=n) for n in bonuses),),
    } | more


def full_attack(scene, **more):
    return next(each for each in options(scene, "Ada", "Bex", **more) if each.command.action == "full-attack")


def with_two_actions(scene):
    return after(scene, Command("other", "Ada", cost="1 action"))


BLESS = gm.AddEffect(("Ada",), Lasting(name="bless", attack="1d2", damage="+1"))
FULL_ATTACKS = {
    "criticals and minimum damage": duel(d20r, swinging(FEEBLE | {"threat": 18}, 5, 0, -5), {"ac": 14}),
    "a blessing and extra damage": after(duel(d20r, swinging(FEEBLE, 5, 0, extra_damage=SNEAK), {}), BLESS),
    "a bonus for one swing": after(duel(d20r, swinging(FEEBLE, 0, 0), {}), Command("bonus", "Ada", bonus="+5")),
    "a grab that costs Dexterity": duel(d20r, swinging(ARM, 2, 2, constrict=SQUEEZE), {"ac": 14, "dexterity": 18}),
    "sets of dice and armour": with_two_actions(duel(stormchaser, {"weapons": [FEEBLE | {"rank": 2}]}, {"armour": 1})),
    "a grab that restrains": with_two_actions(
        duel(stormchaser, {"weapons": [ARM | {"grab": Grab(restrains=True)}], "constrict": SQUEEZE}, {"armour": 1})
    ),
}


@pytest.mark.parametrize("scene", FULL_ATTACKS.values(), ids=FULL_ATTACKS)
def test_a_full_attacks_chances_and_damage_equal_brute_force(scene):
    option = full_attack(scene, extra_damage=tuple(each.name for each in scene["Ada"].sheet.extra_damage))
    twin = Twin(scene, option.command, counts_damage=True)
    assert assert_exact(scene, option.command, twin)[0] == "hit"
    assert option.damage == twin.damage > 0
    assert sum(each.label.endswith(": hit") for each in option.swings) > 1
    for milestone in option.swings:
        swing, _, label = milestone.label.partition(": ")
        assert milestone.chance == twin.chance(label, int(swing.split()[-1])), milestone.label


def offering(perform):
    """A table whose one action is this."""
    scene = duel(d20r, {}, {})
    flurry = Manoeuvre("flurry", "Flurry", "free", lambda _: iter(()), perform, True, True, shows_damage=True)
    return replace(scene, ruleset=replace(scene.ruleset, manoeuvres=(flurry,)))


def likely(play):
    """Passes 17 times in 20."""
    return SkillCheck(Score(play.actor, "check"), Score(None, "DC").plus(4, "easy"))


def jab(play):
    if play.check(likely(play), "hit", leads_on=True):
        play.damage(play.target, Score(play.actor, "damage"), parse("1d4"), lambda total: total)
        play.rejoin()


@pytest.mark.parametrize(
    "perform", [lambda play: (jab(play), jab(play)), lambda play: play.series([("1", jab), ("2", jab)])]
)
def test_two_checks_of_one_goal_give_the_chance_of_either(perform):
    (option,) = options(offering(perform), "Ada", "Bex")
    assert [(each.label, each.chance) for each in option.odds] == [("hit", 1 - Fraction(3, 20) ** 2)]
    assert option.damage == 2 * Fraction(17, 20) * Fraction(5, 2)


def test_the_odds_go_on_past_a_failure_and_past_damage():
    def perform(play):
        if not play.check(likely(play), "hit", leads_on=True):
            play.check(likely(play), "recover")
        play.hurt(play.target, play.amount(Score(play.actor, "damage"), parse("1d4")))
        play.check(likely(play), "trip")

    found = {each.label: each.chance for each in odds(offering(perform), Command("flurry", "Ada", "Bex"))}
    assert found == {"hit": Fraction(17, 20), "recover": Fraction(51, 400), "trip": Fraction(289, 400)}


@pytest.fixture
def runs(monkeypatch):
    """Counts how often the odds of a full attack with these bonuses run any part of it."""
    started, start = [], engine._BranchPlay.__init__
    monkeypatch.setattr(engine._BranchPlay, "__init__", lambda *args: started.append(start(*args)))

    def count(*bonuses):
        started.clear()
        odds(duel(d20r, swinging(ARM, *bonuses, constrict=SQUEEZE), {}), Command("full-attack", "Ada", "Bex"))
        return len(started)

    return count


def test_each_further_swing_costs_the_same(runs):
    few, more, most = (runs(*range(count)) for count in (4, 12, 20))
    assert 0 < more - few == most - more <= 8 * 20


def test_like_swings_cost_nothing_more(runs):
    assert runs(*[3] * 20) == runs(3, 3)
