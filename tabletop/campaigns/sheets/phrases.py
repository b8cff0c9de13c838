"""A sheet's abilities in a few words each."""

from collections.abc import Iterator
from itertools import groupby

from rules.abilities import Attack, Constrict, Grab, Lasting, Power, Save, Swallow, Swing
from rules.abilities.lasting import ENDS, ROLLS
from rules.events import Modifier
from rules.ruleset import Ruleset
from rules.sheet import Sheet, Weapon
from tabletop.campaigns.words import counted


def summary(sheet: Sheet, ruleset: Ruleset) -> list[tuple[str, str]]:
    """A label and a phrase for each weapon that does more than its damage, and for each ability."""
    weapons = [(weapon.name, "; ".join(phrases)) for weapon in sheet.weapons if (phrases := list(riders(weapon)))]
    return [*weapons, *abilities(sheet, ruleset).items()]


def riders(weapon: Weapon) -> Iterator[str]:
    if weapon.reach is not None:
        yield f"reach {weapon.reach} ft"
    if rakes := getattr(weapon, "rakes", 0):
        yield f"{counted(rakes, 'attack')} in a grapple, at {getattr(weapon, 'attack', 0):+} for {weapon.damage}"
    if weapon.extra_dice:
        yield f"{weapon.extra_dice} extra damage"
    if weapon.grab:
        yield grab(weapon.grab)


def grab(value: Grab) -> str:
    return _listed(
        "grabs" if value.largest is None else f"grabs up to {value.largest.label}",
        value.holds > 1 and f"holds {value.holds}",
        value.escape_dc and f"escape DC {value.escape_dc}",
        value.restrains and "restrains",
    )


def abilities(sheet: Sheet, ruleset: Ruleset) -> dict[str, str]:
    """By their labels."""
    found = {
        "Full attack": "; or ".join(_full_attack(each, sheet) for each in sheet.full_attacks),
        "Constricts": sheet.constrict and _constrict(sheet.constrict),
        "Swallows": sheet.swallow and _swallow(sheet.swallow),
        **{f"Extra damage, {each.name}": each.damage for each in sheet.extra_damage},
        **{f"Power, {each.name}": power(each, ruleset) for each in sheet.powers},
    }
    return {label: words for label, words in found.items() if words}


def _listed(*phrases: object) -> str:
    return ", ".join(str(each) for each in phrases if each)


def _full_attack(swings: tuple[Swing, ...], sheet: Sheet) -> str:
    def run(name: str | None, alike: list[Swing]) -> str:
        usual = getattr(sheet.weapon(name), "attack", None)
        bonuses = [usual if swing.bonus is None else swing.bonus for swing in alike]
        is_even = len(set(bonuses)) == 1
        shown = "/".join(f"{bonus:+}" for bonus in (bonuses[:1] if is_even else bonuses) if bonus is not None)
        return " ".join(filter(None, (name or "Unarmed", shown, f"×{len(alike)}" if is_even and alike[1:] else "")))

    return ", ".join(run(name, list(alike)) for name, alike in groupby(swings, lambda swing: swing.weapon))


def _constrict(value: Constrict) -> str:
    return (
        f"{value.damage} {'as each of its turns starts' if value.each_turn else 'for each grapple check that it wins'}"
    )


def _swallow(value: Swallow) -> str:
    return _listed(
        "smaller creatures" if value.largest is None else f"up to {value.largest.label}",
        value.damage and f"{value.damage} a round",
        value.cut_out and f"{value.cut_out} damage cuts a way out",
        value.defence is not None and f"AC {value.defence} inside",
    )


def power(value: Power, ruleset: Ruleset) -> str:
    within = f" within {value.range} ft" if value.range else ""
    whom = {"self": "oneself", "chosen": counted(value.targets, "creature") + (within or " in reach")}
    return _listed(
        whom.get(value.shape, f"{value.length} ft {value.shape}{within}"),
        value.affects != "all" and f"{value.affects} only",
        value.test and _test(value.test, ruleset),
        value.damage and f"{value.damage} damage",
        value.healing and f"{value.healing} healing",
        value.temporary_hp and f"{value.temporary_hp} temporary {ruleset.hit_points}",
        value.condition,
        value.effect and f"{effect(value.effect) or 'a lasting effect'} ({_end(value.effect)})",
        value.spell_level is not None and f"a level {value.spell_level} spell",
        value.uses and f"{counted(value.uses, 'use')} between rests",
    )


def _test(test: Attack | Save, ruleset: Ruleset) -> str:
    if isinstance(test, Attack):
        return f"{'touch ' * test.touch}attack {f'{test.rank}d' if ruleset.conventions.pools else ''}{test.bonus:+}"
    return f"{ruleset.saves.get(test.save, 'save')} DC {test.dc} for {'half' if test.half else 'none'}"


def effect(value: Lasting) -> str:
    """What it does, which for a marker is nothing."""
    return _listed(
        *(_bonus(value.bonus(roll), words) for roll, words in ROLLS.items()),
        value.defence and f"{value.defence:+} to defence",
        value.speed and f"{value.speed:+} ft of speed",
        value.size and f"{counted(abs(value.size), 'size')} {'larger' if value.size > 0 else 'smaller'}",
        value.hurts and f"{value.hurts} damage a turn",
        value.heals and f"{value.heals} healing a turn",
        value.condition,
    )


def _bonus(parts: tuple[Modifier, ...], rolls: str) -> str:
    if edge := sum(each.edge for each in parts):
        return f"{'advantage' if edge > 0 else 'disadvantage'} on {rolls}"
    return f"{''.join(each.signed for each in parts)} to {rolls}" if parts else ""


def _end(value: Lasting) -> str:
    if value.ends == "rounds":
        return counted(value.rounds, "round")
    return "never ends" if value.ends == "never" else f"ends {ENDS[value.ends].lower()}"
