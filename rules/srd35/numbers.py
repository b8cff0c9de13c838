"""The numbers that are 3.5's own."""

from collections.abc import Collection

from rules.creature import Creature
from rules.d20.abilities import ability_check
from rules.d20.numbers import stated_or, written
from rules.d20.third.numbers import (
    armor_class,
    dexterity,
    fighting_bonuses,
    grapple_defense,
    lost_when_flat_footed,
    riding_dcs,
    size_modifier,
    strength,
)
from rules.score import Score
from rules.specialities.riding.states import HANGING_ON
from rules.srd35.sheet import Sheet


def sheet_of(creature: Creature) -> Sheet:
    assert isinstance(creature.sheet, Sheet), "a 3.5 scene holds 3.5 sheets"
    return creature.sheet


def special_size_modifier(creature: Creature) -> int:
    return 4 * creature.size


def attacks_a_round(creature: Creature) -> int:
    """From its base attack bonus, each at 5 less than the last."""
    return min(4, max(1, (sheet_of(creature).bab + 4) // 5))


def grapple_check(creature: Creature) -> Score:
    sheet, check = sheet_of(creature), Score.for_roll(creature, "grapple check", "grapple")
    if sheet.grapple is not None:
        grown = creature.size - creature.true_body.size if creature.true_body else 0
        return check.plus(sheet.grapple, "grapple bonus").plus(4 * grown, "change of size")
    return (
        check.plus(sheet.bab, "base attack bonus")
        .plus(strength(creature), "Strength")
        .plus(special_size_modifier(creature), "size")
        .plus(4, "Improved Grapple", when=sheet.improved_grapple)
    )


def escape_artist_check(creature: Creature) -> Score:
    check = Score.for_roll(creature, "Escape Artist check")
    return stated_or(check, sheet_of(creature).escape_artist, "Escape Artist", "dexterity")


def concentration_check(creature: Creature) -> Score:
    check = Score.for_roll(creature, "Concentration check")
    return stated_or(check, sheet_of(creature).concentration, "Concentration", "constitution")


def rider_check(creature: Creature) -> Score:
    climb = stated_or(Score.for_roll(creature, "Climb check"), sheet_of(creature).climbing, "Climb", "strength")
    grip = Score.for_roll(creature, "check to hang on").plus(sheet_of(creature).bab, "base attack bonus")
    return max(climb, grip.plus(strength(creature), "Strength"), key=lambda each: each.total)


def heave(creature: Creature, ability: str = "strength") -> Score:
    """The check of either side in a trip or a bull rush."""
    return ability_check(creature, ability).plus(special_size_modifier(creature), "size")


def brace(creature: Creature, *abilities: str) -> Score:
    """The best of these checks, for a defender."""
    best = max((heave(creature, each) for each in abilities), key=lambda each: each.total)
    return best.plus(4, "steady on its feet", when=sheet_of(creature).steady)


def touch_armor_class(creature: Creature, *, flat_footed: str = "") -> Score:
    """``flat_footed`` is the reason, if it is."""
    score, stated = Score(creature, "touch AC"), sheet_of(creature).touch_ac
    if stated is None:
        score = score.plus(10, "base").plus(dexterity(creature), "Dexterity").plus(size_modifier(creature), "size")
    score = score.plus(stated or 0, "touch AC").with_defence_effects()
    return score.plus(-lost_when_flat_footed(creature), flat_footed, when=flat_footed)


def drop_to_no_dexterity(creature: Creature) -> int:
    """What a Dexterity of 0 adds to its flat-footed AC, which keeps any penalty and may keep some of a bonus."""
    modifier = dexterity(creature)
    return -5 - (modifier if modifier < 0 else max(0, modifier - lost_when_flat_footed(creature)))


def numbers(creature: Creature, house_rules: Collection[str] = ()) -> list[tuple[str, Score]]:
    bonuses = [grapple_check(creature), escape_artist_check(creature), *fighting_bonuses(creature)]
    flat_footed = armor_class(creature, flat_footed="flat-footed").named("flat-footed AC")
    targets = [armor_class(creature), touch_armor_class(creature), flat_footed]
    if HANGING_ON in house_rules:
        bonuses.append(rider_check(creature))
        targets += [grapple_defense(creature), *riding_dcs(creature, house_rules)]
    return written(bonuses, targets)
