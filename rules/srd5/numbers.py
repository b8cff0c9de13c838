"""The numbers that follow from a fifth edition sheet, with the advantage that its owner's state gives them."""

from collections.abc import Collection

from rules.creature import Creature
from rules.d20.numbers import stated_or, written
from rules.scene import Scene
from rules.score import Score
from rules.sheet import ability_modifier
from rules.specialities.riding.states import gentle_dcs
from rules.srd5.sheet import Sheet, Weapon
from rules.srd5.states import RULES_2014, is_dodging, is_restrained

SAVES = {each: each.title() for each in ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")}
_SKILLS = {"athletics": "strength", "acrobatics": "dexterity", "stealth": "dexterity", "medicine": "wisdom"}


def sheet_of(creature: Creature) -> Sheet:
    assert isinstance(creature.sheet, Sheet), "a fifth edition scene holds fifth edition sheets"
    return creature.sheet


def strength(creature: Creature) -> int:
    return ability_modifier(creature.sheet.strength)


def unwell(score: Score) -> Score:
    """What its owner's conditions do to an ability check or an attack roll."""
    for condition in ("frightened", "poisoned"):
        score = score.with_edge(-1, condition, when=score.owner and score.owner.has(condition))
    return score


def skill(creature: Creature, name: str, *kinds: str) -> Score:
    check = Score.for_roll(creature, f"{name.title()} check", "check", *kinds)
    return unwell(stated_or(check, getattr(creature.sheet, name), name.title(), _SKILLS[name]))


def save_bonus(creature: Creature, ability: str) -> Score:
    score = Score.for_roll(creature, f"{SAVES[ability]} save", "save")
    return stated_or(score, getattr(creature.sheet, f"{ability[:3]}_save"), f"{SAVES[ability]} save", ability)


def save(scene: Scene, creature: Creature, ability: str) -> Score:
    score = save_bonus(creature, ability)
    if ability != "dexterity":
        return score
    score = score.with_edge(-1, "restrained", when=is_restrained(scene, creature))
    return score.with_edge(1, "dodging", when=is_dodging(scene, creature))


def best(scores: dict[str, Score]) -> str:
    """The higher bonus, and between equals the one with advantage."""
    return max(scores, key=lambda key: (scores[key].total, scores[key].edge))


def grapple_dc(creature: Creature) -> Score:
    dc = Score(creature, "grapple DC").plus(8, "base").plus(strength(creature), "Strength")
    return dc.plus(sheet_of(creature).proficiency, "proficiency")


def armor_class(creature: Creature) -> Score:
    return Score(creature, "AC").plus(sheet_of(creature).ac, "Armor Class").with_defence_effects()


def initiative(creature: Creature) -> Score:
    score = stated_or(Score.for_roll(creature, "initiative"), sheet_of(creature).initiative, "initiative", "dexterity")
    score = score.with_edge(1, "invisible", when=creature.has("invisible"))
    score = score.with_edge(1, "hidden", when=creature.concealed or creature.hidden_from)
    return unwell(score.with_edge(-1, "incapacitated", when=creature.incapacitated))


def attack_bonus(creature: Creature, weapon: Weapon | None) -> Score:
    attack = Score.for_roll(creature, "attack", "attack")
    if weapon:
        return attack.plus(weapon.attack, weapon.name)
    return attack.plus(strength(creature), "Strength").plus(sheet_of(creature).proficiency, "proficiency")


def numbers(creature: Creature, house_rules: Collection[str] = ()) -> list[tuple[str, Score]]:
    bonuses = [skill(creature, "athletics"), skill(creature, "acrobatics"), initiative(creature)]
    bonuses.append(attack_bonus(creature, None).named("unarmed attack"))
    bonuses += [attack_bonus(creature, each).named(f"{each.name} attack") for each in sheet_of(creature).weapons]
    bonuses += [save_bonus(creature, each) for each in SAVES]
    targets = [armor_class(creature), *[grapple_dc(creature)] * (RULES_2014 not in house_rules)]
    return written(bonuses, targets + gentle_dcs(creature, house_rules))
