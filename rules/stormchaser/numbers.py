"""The pools and scores that follow from a Stormchaser sheet."""

from collections.abc import Collection
from dataclasses import dataclass

from rules.creature import Creature
from rules.score import Score
from rules.sheet import ability_modifier
from rules.specialities.riding.states import gentle_dcs
from rules.stormchaser.sheet import RANKS, Sheet, Weapon

SAVES = {"str": "Str defence", "dex": "Dex defence", "con": "Con defence", "wis": "Wis defence"}
_DEFENDED_WITH = {"str": "strength", "dex": "dexterity", "con": "constitution", "wis": "wisdom"}
_SCORES = {1: 10, 2: 14, 3: 16, 4: 17}


@dataclass(frozen=True)
class Skill:
    """A rank and an ability: a pool when its owner rolls, and a score when someone rolls against it."""

    owner: Creature
    name: str
    rank: int
    ability: str
    kind: str = ""
    """The kind of roll that its pool is, for bonuses and effects."""

    @property
    def modifier(self) -> int:
        return ability_modifier(getattr(self.owner.sheet, self.ability))

    @property
    def total(self) -> int:
        return _SCORES[self.rank] + self.modifier

    @property
    def pool(self) -> Score:
        return self.pool_for(*filter(None, [self.kind]))

    def pool_for(self, *kinds: str) -> Score:
        pool = Score.for_roll(self.owner, f"{self.name} pool", *kinds).plus_dice(self.rank, RANKS[self.rank].lower())
        return pool.plus(self.modifier, self.ability.title())

    @property
    def score(self) -> Score:
        score = Score(self.owner, f"{self.name} score").plus(_SCORES[self.rank], RANKS[self.rank].lower())
        score = score.plus(self.modifier, self.ability.title())
        return score.with_defence_effects() if self.kind == "save" else score


def sheet_of(creature: Creature) -> Sheet:
    assert isinstance(creature.sheet, Sheet), "a Stormchaser scene holds Stormchaser sheets"
    return creature.sheet


def unarmed(creature: Creature) -> Skill:
    return Skill(creature, "unarmed", sheet_of(creature).unarmed, "strength", "attack")


def athletics(creature: Creature, ability: str = "strength") -> Skill:
    return Skill(creature, "Athletics", sheet_of(creature).athletics, ability)


def stealth(creature: Creature) -> Skill:
    return Skill(creature, "Stealth", sheet_of(creature).stealth, "dexterity")


def perception(creature: Creature) -> Skill:
    return Skill(creature, "Perception", sheet_of(creature).perception, "wisdom")


def medicine(creature: Creature) -> Skill:
    return Skill(creature, "Medicine", sheet_of(creature).medicine, "wisdom")


def defence(creature: Creature, key: str) -> Skill:
    return Skill(creature, SAVES[key], getattr(creature.sheet, f"{key}_defence"), _DEFENDED_WITH[key], "save")


def str_defence(creature: Creature) -> Skill:
    return defence(creature, "str")


def dex_defence(creature: Creature) -> Skill:
    return defence(creature, "dex")


def con_defence(creature: Creature) -> Skill:
    return defence(creature, "con")


def higher_defence(creature: Creature) -> Skill:
    """Dex on a tie."""
    return max(dex_defence(creature), str_defence(creature), key=lambda defence: defence.score.total)


def weapon_skill(creature: Creature, weapon: Weapon | None) -> Skill:
    if weapon is None:
        return unarmed(creature)
    strong, quick = (
        Skill(creature, weapon.name, weapon.rank, ability, "attack") for ability in ("strength", "dexterity")
    )
    if "finesse" in weapon.tags:
        return max(strong, quick, key=lambda skill: skill.modifier)
    return quick if weapon.range else strong


def initiative(creature: Creature) -> Score:
    return perception(creature).pool


def numbers(creature: Creature, house_rules: Collection[str] = ()) -> list[tuple[str, Score]]:
    skills = [unarmed(creature), *(weapon_skill(creature, weapon) for weapon in sheet_of(creature).weapons)]
    skills += [athletics(creature), stealth(creature), perception(creature)]
    resisting = [
        unarmed(creature),
        str_defence(creature),
        dex_defence(creature),
        con_defence(creature),
        defence(creature, "wis"),
        perception(creature),
    ]
    scores = [*(skill.score for skill in resisting), armour(creature), *gentle_dcs(creature, house_rules)]
    pools = [
        (f"{skill.pool.dice}d{skill.pool.total:+}{''.join(map(str, skill.pool.rolled.terms))}", skill.pool)
        for skill in skills
    ]
    return pools + [(str(score.total), score) for score in scores]


def armour(creature: Creature) -> Score:
    return Score(creature, "armour").plus(sheet_of(creature).armour, "taken off each hit")
