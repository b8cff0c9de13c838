"""The numbers that follow from a d20r sheet."""

from collections.abc import Collection

from rules.creature import Creature
from rules.d20r.sheet import Sheet, Weapon
from rules.score import Score
from rules.sheet import ability_modifier

SAVES = {"fortitude": "Fortitude", "reflex": "Reflex", "will": "Will"}
_SAVED_WITH = {"fortitude": "constitution", "reflex": "dexterity", "will": "wisdom"}


def sheet_of(creature: Creature) -> Sheet:
    assert isinstance(creature.sheet, Sheet), "a d20r scene holds d20r sheets"
    return creature.sheet


def strength(creature: Creature) -> int:
    return ability_modifier(creature.sheet.strength)


def dexterity(creature: Creature) -> int:
    return ability_modifier(creature.sheet.dexterity)


def size_bonus(creature: Creature) -> int:
    """Positive at both ends: the tiny are as hard to get hold of as the vast."""
    return creature.size.pick(8, 4, 2, 1, 0, 1, 2, 4, 8)


def grapple_defense(creature: Creature) -> Score:
    override = sheet_of(creature).gd
    if override is not None:
        return Score(creature, "Grapple Defense").plus(override, "set by the GM")
    return _from_strength_and_size(creature, "Grapple Defense", 10)


def grapple_check(creature: Creature) -> Score:
    sheet = sheet_of(creature)
    return (
        Score.for_roll(creature, "Grapple check", "grapple")
        .plus(strength(creature), "Strength")
        .plus(sheet.grapple, "Grapple skill")
        .plus(-sheet.armor_check, "armor check penalty")
        .plus(max(0, sheet.arms - 2), "arms beyond two")
    )


def acrobatics_check(creature: Creature) -> Score:
    sheet = sheet_of(creature)
    return (
        Score.for_roll(creature, "Acrobatics check")
        .plus(dexterity(creature), "Dexterity")
        .plus(sheet.acrobatics, "Acrobatics skill")
        .plus(-sheet.armor_check, "armor check penalty")
    )


def heal_check(creature: Creature) -> Score:
    check = Score.for_roll(creature, "Heal check").plus(ability_modifier(creature.sheet.wisdom), "Wisdom")
    return check.plus(sheet_of(creature).heal, "Heal skill")


def save(creature: Creature, key: str) -> Score:
    score, stated = Score.for_roll(creature, f"{SAVES[key]} save", "save"), getattr(creature.sheet, key)
    if stated is None:
        return score.plus(ability_modifier(getattr(creature.sheet, _SAVED_WITH[key])), _SAVED_WITH[key].title())
    return score.plus(stated, SAVES[key])


def climb_dc(host: Creature) -> Score:
    return grapple_defense(host).named("climbing DC").plus(10, "climbing aboard")


def keep_grip_dc(host: Creature) -> Score:
    return grapple_defense(host).named("keep-grip DC").plus(5, "staying aboard")


def shake_dc(host: Creature, *, gentle: bool = False) -> Score:
    if gentle:
        return grapple_defense(host).named("shake-off DC").plus(5, "gentle shake")
    return _from_strength_and_size(host, "shake-off DC", 10).plus(sheet_of(host).bab, "base attack bonus")


def jolt_dc(host: Creature) -> Score:
    return _from_strength_and_size(host, "jolt DC", 15)


def armor_class(creature: Creature, *, flat_footed: str = "") -> Score:
    """``flat_footed`` is the reason, if it is."""
    sheet = sheet_of(creature)
    lost = max(0, dexterity(creature)) if sheet.flat_ac is None else sheet.ac - sheet.flat_ac
    return (
        Score(creature, "AC")
        .plus(sheet.ac, "Armor Class")
        .with_defence_effects()
        .plus(-lost, flat_footed, when=flat_footed)
    )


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
        .plus(creature.size.pick(8, 4, 2, 1, 0, -1, -2, -4, -8), "size")
    )


def unarmed_damage(creature: Creature) -> str:
    return creature.size.pick("1", "1", "1", "1d2", "1d3", "1d4", "1d6", "1d8", "2d6")


def numbers(creature: Creature, house_rules: Collection[str] = ()) -> list[tuple[str, Score]]:
    bonuses = [grapple_check(creature), acrobatics_check(creature), initiative(creature)]
    bonuses.append(attack_bonus(creature, None).named("unarmed attack"))
    bonuses += [attack_bonus(creature, each).named(f"{each.name} attack") for each in sheet_of(creature).weapons]
    bonuses += [save(creature, key) for key in SAVES]
    targets = [
        grapple_defense(creature),
        armor_class(creature),
        armor_class(creature, flat_footed="flat-footed").named("flat-footed AC"),
        climb_dc(creature),
        keep_grip_dc(creature),
        shake_dc(creature, gentle="gentle_shake" in house_rules),
        jolt_dc(creature),
    ]
    return [(f"{score.total:+}{''.join(map(str, score.rolled.terms))}", score) for score in bonuses] + [
        (str(score.total), score) for score in targets
    ]


def _from_strength_and_size(creature: Creature, label: str, base: int) -> Score:
    return (
        Score(creature, label)
        .plus(base, "base")
        .plus(strength(creature), "Strength")
        .plus(size_bonus(creature), "size")
    )
