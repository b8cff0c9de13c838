"""About the least that a game can be."""

from dataclasses import dataclass

from rules import everyday, needs, sheet
from rules.play import Automatic
from rules.ruleset import Manoeuvre, Ruleset
from rules.score import Score


@dataclass(frozen=True, kw_only=True)
class Weapon(sheet.Weapon):
    heft: int = sheet.between(0, 5, 1)


@dataclass(frozen=True, kw_only=True)
class Sheet(sheet.Sheet):
    poise: int = sheet.between(0, 9, 3)
    weapons: tuple[Weapon, ...] = ()

    def __post_init__(self):
        super().__post_init__()
        if self.poise and not self.speeds:
            raise ValueError("What cannot move has no poise.")


def _hug(play):
    if play.check(Automatic(), "hug"):
        play.set_grip(play.actor, play.target, stage="hugged")
        play.record(play.actor, "hugs", play.target, rule="hug")


RULESET = Ruleset(
    key="sumo",
    name="Sumo",
    sheet=Sheet,
    manoeuvres=(Manoeuvre("hug", "Hug", "go", needs.new_grip, _hug, targeted=True, rolls=True), everyday.END_TURN),
    house_rules={},
    topics=(),
    stages={"hugged": "hugs"},
    extras={},
    hit_points="cheer",
    costs=("go",),
    actions_left=lambda spent: [] if spent else ["go"],
    affords=lambda spent, cost: cost not in spent,
    initiative=lambda creature: Score(creature, "initiative"),
    roll_initiative=lambda play, creature: 0,
    threatens=lambda scene, creature, other: False,
    opportunity_attack=lambda play, attacker, provoker: None,
    react=lambda play, before: None,
    states=lambda scene, creature: [],
    numbers=lambda creature, house_rules: [],
)
