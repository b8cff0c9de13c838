"""The numbers that are d20r's own."""

from collections.abc import Collection

from rules.creature import Creature
from rules.d20.numbers import written
from rules.d20.third.numbers import armor_class, dexterity, fighting_bonuses, grapple_defense, riding_dcs, strength
from rules.d20r.sheet import Sheet
from rules.score import Score


def sheet_of(creature: Creature) -> Sheet:
    assert isinstance(creature.sheet, Sheet), "a d20r scene holds d20r sheets"
    return creature.sheet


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


def numbers(creature: Creature, house_rules: Collection[str] = ()) -> list[tuple[str, Score]]:
    bonuses = [grapple_check(creature), acrobatics_check(creature), *fighting_bonuses(creature)]
    flat_footed = armor_class(creature, flat_footed="flat-footed").named("flat-footed AC")
    targets = [grapple_defense(creature), armor_class(creature), flat_footed, *riding_dcs(creature, house_rules)]
    return written(bonuses, targets)
