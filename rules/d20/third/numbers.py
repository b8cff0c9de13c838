"""The numbers that follow from a sheet."""

from collections.abc import Collection

from rules.creature import Creature
from rules.d20.checks import NO_THREAT, AttackRoll
from rules.d20.numbers import stated_or
from rules.d20.third.sheet import Sheet, Weapon
from rules.scene import Scene
from rules.score import Score
from rules.sheet import ability_modifier
from rules.specialities.riding.states import from_strength_and_size

SAVES = {"fortitude": "Fortitude", "reflex": "Reflex", "will": "Will"}
_SAVED_WITH = {"fortitude": "constitution", "reflex": "dexterity", "will": "wisdom"}


def sheet_of(creature: Creature) -> Sheet:
    assert isinstance(creature.sheet, Sheet), "a scene holds its own game's sheets"
    return creature.sheet


def strength(creature: Creature) -> int:
    return ability_modifier(creature.sheet.strength)


def dexterity(creature: Creature) -> int:
    return ability_modifier(creature.sheet.dexterity)


def size_modifier(creature: Creature) -> int:
    """To attacks and AC."""
    return creature.size.pick(8, 4, 2, 1, 0, -1, -2, -4, -8)


def heal_check(creature: Creature) -> Score:
    check = Score.for_roll(creature, "Heal check").plus(ability_modifier(creature.sheet.wisdom), "Wisdom")
    return check.plus(sheet_of(creature).heal, "Heal skill")


def save(creature: Creature, key: str) -> Score:
    score = Score.for_roll(creature, f"{SAVES[key]} save", "save")
    return stated_or(score, getattr(creature.sheet, key), SAVES[key], _SAVED_WITH[key])


def saving_throw(_scene: Scene, creature: Creature, key: str, dc: Score, purpose: str) -> AttackRoll:
    """It is read as an attack is, with no critical hit."""
    return AttackRoll(save(creature, key).to(purpose), dc, NO_THREAT)


def lost_when_flat_footed(creature: Creature) -> int:
    sheet = sheet_of(creature)
    return max(0, dexterity(creature)) if sheet.flat_ac is None else sheet.ac - sheet.flat_ac


def armor_class(creature: Creature, *, flat_footed: str = "") -> Score:
    """``flat_footed`` is the reason, if it is."""
    score = Score(creature, "AC").plus(sheet_of(creature).ac, "Armor Class").with_defence_effects()
    return score.plus(-lost_when_flat_footed(creature), flat_footed, when=flat_footed)


def initiative(creature: Creature) -> Score:
    return (
        Score.for_roll(creature, "initiative")
        .plus(dexterity(creature), "Dexterity")
        .plus(sheet_of(creature).initiative, "initiative bonus")
    )


def attack_bonus(creature: Creature, weapon: Weapon | None) -> Score:
    return _own_bonus(Score.for_roll(creature, "attack", "attack"), creature, weapon)


def usual_attack_bonus(creature: Creature, weapon_name: str | None) -> int:
    """From the sheet alone."""
    return _own_bonus(Score(creature, "attack"), creature, sheet_of(creature).weapon(weapon_name)).total


def _own_bonus(attack: Score, creature: Creature, weapon: Weapon | None) -> Score:
    if weapon:
        return attack.plus(weapon.attack, weapon.name)
    return (
        attack.plus(sheet_of(creature).bab, "base attack bonus")
        .plus(strength(creature), "Strength")
        .plus(size_modifier(creature), "size")
    )


def fighting_bonuses(creature: Creature) -> list[Score]:
    """For a game's ``numbers``."""
    attacks = (attack_bonus(creature, each).named(f"{each.name} attack") for each in sheet_of(creature).weapons)
    saves = (save(creature, key) for key in SAVES)
    return [initiative(creature), attack_bonus(creature, None).named("unarmed attack"), *attacks, *saves]


def grapple_defense(creature: Creature) -> Score:
    override = sheet_of(creature).gd
    if override is not None:
        return Score(creature, "Grapple Defense").plus(override, "set by the GM")
    return from_strength_and_size(creature, "Grapple Defense", 10)


def riding_dc(host: Creature, kind: str) -> Score:
    if kind == "shake":
        return from_strength_and_size(host, "shake-off DC", 10).plus(sheet_of(host).bab, "base attack bonus")
    if kind == "jolt":
        return from_strength_and_size(host, "jolt DC", 15)
    label, more, why = {
        "hold": ("Grapple Defense", 0, ""),
        "climb": ("climbing DC", 10, "climbing aboard"),
        "keep-grip": ("keep-grip DC", 5, "staying aboard"),
        "gentle-shake": ("shake-off DC", 5, "gentle shake"),
    }[kind]
    return grapple_defense(host).named(label).plus(more, why)


def shake_dc(host: Creature, house_rules: Collection[str]) -> Score:
    return riding_dc(host, "gentle-shake" if "gentle_shake" in house_rules else "shake")


def riding_dcs(host: Creature, house_rules: Collection[str]) -> list[Score]:
    """For a game's ``numbers``."""
    return [
        riding_dc(host, "climb"),
        riding_dc(host, "keep-grip"),
        shake_dc(host, house_rules),
        riding_dc(host, "jolt"),
    ]
