"""A sheet's abilities in a few words each, for the preview and for its list of changes."""

from collections.abc import Iterator
from itertools import groupby

from rules.abilities import Constrict, Grab, Power, Save, Swallow, Swing
from rules.ruleset import Ruleset
from rules.sheet import Sheet, Weapon


def summary(sheet: Sheet, ruleset: Ruleset) -> list[tuple[str, str]]:
    """A label and a phrase for each weapon that does more than its damage, and for each ability."""
    weapons = [(weapon.name, "; ".join(phrases)) for weapon in sheet.weapons if (phrases := list(riders(weapon)))]
    return [*weapons, *abilities(sheet, ruleset).items()]


def riders(weapon: Weapon) -> Iterator[str]:
    if weapon.reach is not None:
        yield f"reach {weapon.reach} ft"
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
        **{f"Power, {power.name}": _power(power, ruleset) for power in sheet.powers},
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


def _power(power: Power, ruleset: Ruleset) -> str:
    save = power.test if isinstance(power.test, Save) else None
    return _listed(
        f"{power.length} ft {power.shape}" if power.shape in ("burst", "cone", "line") else power.shape,
        power.range and f"range {power.range} ft",
        power.affects != "all" and f"{power.affects} only",
        power.damage and f"{power.damage} damage",
        power.condition,
        save and f"{ruleset.saves[save.save]} DC {save.dc} for {'half' if save.half else 'none'}",
        power.uses and f"{power.uses} between rests",
    )
