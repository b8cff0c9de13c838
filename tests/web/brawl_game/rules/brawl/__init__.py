"""A game that rolls, asks, walks and deals damage, in only the names that docs/games.md lists."""

from dataclasses import dataclass
from fractions import Fraction
from itertools import product

from rules import everyday, needs, sheet
from rules.command import Refusal
from rules.dice import parse
from rules.questions import Question, Topic
from rules.ruleset import Manoeuvre, Ruleset
from rules.score import Score

MOVE, ATTACK = "move", "attack"
D6, TWO_D6 = parse("d6"), parse("2d6")
BLOW = Topic("blow", "When a punch lands", "Stand and take it", {"stand": "Stand and take it", "roll": "Roll with it"})


@dataclass(frozen=True, kw_only=True)
class Weapon(sheet.Weapon):
    pass


@dataclass(frozen=True, kw_only=True)
class Sheet(sheet.Sheet):
    brawn: int = sheet.between(0, 5, 1)
    guard: int = sheet.between(2, 15, 8)
    weapons: tuple[Weapon, ...] = ()


@dataclass(frozen=True)
class TwoDice:
    """2d6 and a bonus, which must equal a number."""

    bonus: Score
    against: Score

    @property
    def scores(self):
        return self.bonus, self.against

    def chances(self):
        hits = sum(sum(faces) + self.bonus.total >= self.against.total for faces in product(range(1, 7), repeat=2))
        return [(True, Fraction(hits, 36)), (False, Fraction(36 - hits, 36))]

    def roll(self, roller):
        return roller.roll(self.bonus, TWO_D6).total >= roller.against(self.against).total


def _brawn(creature, label):
    return Score(creature, label).plus(creature.sheet.brawn, "brawn")


def _guard(creature):
    return Score(creature, "guard").plus(creature.sheet.guard, "guard")


def _punch_refusal(attempt):
    if attempt.target.has("prone"):
        yield Refusal(f"{attempt.target.name} is down, and may not be hit.")
    yield from needs.reach(attempt)


def _punch(play, attacker, victim):
    if not play.check(TwoDice(_brawn(attacker, "punch"), _guard(victim)), "hit"):
        play.record(attacker, "misses", victim, rule="punch")
        return
    play.record(attacker, "punches", victim, rule="punch")
    question = Question(BLOW.key, victim.id, f"How does {victim.name} take it?", BLOW.choices, standing="stand")
    if play.choose(question) == "roll":
        play.give(victim, "prone")
        play.record(victim, "rolls with it, and goes down unhurt", rule="punch")
    else:
        points = play.amount(_brawn(attacker, "damage"), D6)
        play.hurt(victim, points)
        play.record(attacker, f"deals {points} damage to", victim, rule="punch")


PUNCH = Manoeuvre(
    "punch",
    "Punch",
    ATTACK,
    _punch_refusal,
    lambda play: _punch(play, play.actor, play.target),
    targeted=True,
    rolls=True,
)

RULESET = Ruleset(
    key="brawl",
    name="Brawl",
    sheet=Sheet,
    manoeuvres=(PUNCH, everyday.walk(MOVE), everyday.step(MOVE), everyday.END_TURN),
    house_rules={},
    topics=(BLOW,),
    stages={"clinched": "clinches"},
    extras={},
    hit_points="wind",
    costs=(MOVE, ATTACK),
    actions_left=lambda spent: [cost for cost in (MOVE, ATTACK) if cost not in spent],
    affords=lambda spent, cost: cost not in spent,
    initiative=lambda creature: Score(creature, "initiative"),
    roll_initiative=lambda play, creature: play.amount(Score(creature, "initiative"), TWO_D6),
    threatens=lambda scene, creature, other: not creature.has("prone"),
    opportunity_attack=_punch,
    react=lambda play, before: None,
    states=lambda scene, creature: [],
    numbers=lambda creature, house_rules: [("Guard", _guard(creature))],
)
