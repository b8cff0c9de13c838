"""The d20r sheet form, and its warnings about monsters that nobody can ride."""

from collections.abc import Collection, Iterator, Sequence

from rules import Creature
from rules.d20.third.numbers import riding_dc, shake_dc
from rules.d20r.numbers import grapple_check
from tabletop.campaigns.sheets.layout import ABILITIES, PLAYS, RANGE, TAGS, Group, Number, SheetForm


def warnings(characters: Sequence[Creature], monsters: Sequence[Creature], rules: Collection[str]) -> Iterator[str]:
    gentle = "gentle_shake" in rules
    for host in monsters:
        climbers = [each for each in characters if host.size - each.size >= 2]
        if not climbers:
            continue
        best = max(climbers, key=lambda each: grapple_check(each).total)
        highest = 20 + grapple_check(best).total
        at_best = f"{best.name} rolls {highest} at best"
        if highest < (dc := riding_dc(host, "climb").total):
            yield f"No character can climb {host.name}: the DC is {dc}, and {at_best}. Try a lower Grapple Defense."
        if highest < (dc := shake_dc(host, rules).total):
            remedy = "a lower Grapple Defense" if gentle else "the house rule for the shake-off DC"
            yield f"No character can stay on when {host.name} shakes: the DC is {dc}, and {at_best}. Try {remedy}."


FORM = SheetForm(
    groups=(
        ABILITIES,
        Group(
            "Fighting",
            (
                Number("hp", "Hit points"),
                Number("ac", "Armor Class"),
                Number("flat_ac", "Flat-footed AC", "Blank is AC without its Dexterity bonus."),
                Number("bab", "Base attack bonus"),
                Number("initiative", "Initiative bonus", "Without Dexterity."),
            ),
        ),
        Group(
            "Saves and first aid",
            (
                *(Number(name, name.title(), optional=True) for name in ("fortitude", "reflex", "will")),
                Number("heal", "Heal skill", "Without Wisdom.", optional=True),
            ),
            "Each save is the total. A blank one is its ability's modifier.",
        ),
        Group(
            "Grappling",
            (
                Number("grapple", "Grapple skill", "Without Strength or size."),
                Number("acrobatics", "Acrobatics skill", "Without Dexterity."),
                Number("armor_check", "Armor check", "The penalty: write 2 for −2."),
                Number("gd", "Grapple Defense", "Blank is 10 + Strength + size. Lower is easier to climb."),
            ),
        ),
    ),
    weapon=(
        Number("attack", "Attack bonus", "The total."),
        RANGE,
        Number("threat", "Critical from", "19 means 19–20."),
        Number("multiplier", "Multiplier", "Of a critical hit."),
    ),
    damage_hint="The total, such as 1d8+4.",
    tags=TAGS,
    warnings=warnings,
    plays=PLAYS,
)
