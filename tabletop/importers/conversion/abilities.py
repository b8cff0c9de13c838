"""Full attacks, extra damage, constricting, swallowing and powers. An update keeps what the file does not state."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, TypeVar

from rules.abilities import Constrict, ExtraDamage, Power, Save, Swallow, Swing
from rules.abilities.attacks import MOST_EXTRA_DAMAGE, MOST_FULL_ATTACKS
from rules.abilities.powers import MOST_POWERS
from rules.ruleset import FREE
from tabletop.importers.conversion.draft import Draft, rolls, within
from tabletop.importers.conversion.weapons import Arm, routines
from tabletop.importers.creatures.stated import StatedCreature, StatedHealing, StatedPower

_Ability = TypeVar("_Ability", Constrict, Swallow, Power)
_SAVES = {
    "str": ("str", "strength", "fortitude"),
    "con": ("con", "constitution", "fortitude"),
    "fort": ("fortitude", "con", "constitution"),
    "dex": ("dex", "dexterity", "reflex"),
    "ref": ("reflex", "dex", "dexterity"),
    "int": ("int", "intelligence", "wis", "will"),
    "wis": ("wis", "wisdom", "will"),
    "cha": ("cha", "charisma", "wis", "will"),
    "will": ("will", "wis", "wisdom"),
}
"""For each save that a file can name, the keys that a game may have for it, the nearest first."""
_BONUS_ACTION = "bonus action"


def fill(creature: StatedCreature, arms: Sequence[Arm], draft: Draft) -> None:
    _constrict(creature, arms, draft)
    _swallow(creature, draft)
    _extra_damage(creature, draft)
    powers = {power.name.casefold(): power for power in draft.had("powers", ())}
    listed: list[StatedPower | StatedHealing] = [*creature.powers, *creature.healing]
    for stated in listed:
        before = powers.get(stated.name.casefold())
        if not before and len(powers) >= MOST_POWERS:
            draft.assumed.append(f"A sheet has at most {MOST_POWERS} powers, so {stated.name} is left out.")
        elif power := (
            _power(stated, before, draft) if isinstance(stated, StatedPower) else _cure(stated, before, draft)
        ):
            powers[stated.name.casefold()] = power
    draft.fields["powers"] = tuple(powers.values())


def full_attacks(creature: StatedCreature, arms: Sequence[Arm], draft: Draft, *, has_bonuses: bool) -> None:
    """One replaces the old one that uses the same weapons. The other old ones stay."""
    bonuses = {each.name: getattr(each, "attack", None) for each in draft.fields["weapons"]}
    ways: list[tuple[Swing, ...]] = list(draft.had("full_attacks", ()))
    old = dict(enumerate(ways))
    for routine in routines(creature, arms):
        way = tuple(
            Swing(weapon=arm.name, bonus=bonus if has_bonuses and bonus != bonuses[arm.name] else None)
            for arm, bonus in routine
        )
        alike = [place for place, each in old.items() if _weapons(each) == _weapons(way)]
        if way in ways:
            old.pop(ways.index(way), None)
        elif alike:
            ways[alike[0]] = way
            del old[alike[0]]
        elif len(ways) < MOST_FULL_ATTACKS:
            ways.append(way)
        else:
            draft.assumed.append(f"A sheet has at most {MOST_FULL_ATTACKS} full attacks, so one is left out.")
    draft.fields["full_attacks"] = tuple(ways)


def _weapons(way: tuple[Swing, ...]) -> set[str | None]:
    return {swing.weapon for swing in way}


def _merged(kind: type[_Ability], before: _Ability | None, **stated: Any) -> _Ability:
    given = {name: value for name, value in stated.items() if value is not None}
    return replace(before, **given) if before else kind(**given)


def _extra_damage(creature: StatedCreature, draft: Draft) -> None:
    kinds = {each.name.casefold(): each for each in draft.had("extra_damage", ())}
    for name, damage in creature.extra_damage.items():
        before = kinds.get(name.casefold())
        if rolls(damage) and (before or len(kinds) < MOST_EXTRA_DAMAGE):
            kinds[name.casefold()] = ExtraDamage(name=before.name if before else name, damage=damage)
        else:
            draft.assumed.append(f"{name} does not fit on its sheet, so it is left to you.")
    draft.fields["extra_damage"] = tuple(kinds.values())


def _constrict(creature: StatedCreature, arms: Sequence[Arm], draft: Draft) -> None:
    stated = creature.constrict
    if not stated:
        return
    before: Constrict | None = draft.had("constrict", None)
    damage = stated.damage if rolls(stated.damage) else None
    if not damage and not before:
        limb = next((arm for arm in arms if arm.attack.grab and rolls(arm.attack.damage)), None)
        if not limb:
            draft.assumed.append("It constricts, but no damage is given, so that is left to you.")
            return
        damage = limb.attack.damage
        draft.assumed.append(f"No damage is given for constricting: took that of {limb.name}, {damage}.")
    draft.fields["constrict"] = _merged(Constrict, before, damage=damage, each_turn=stated.each_turn or None)


def _swallow(creature: StatedCreature, draft: Draft) -> None:
    stated = creature.swallow
    if not stated:
        return
    draft.fields["swallow"] = swallow = _merged(
        Swallow,
        draft.had("swallow", None),
        largest=stated.largest,
        damage=stated.damage if rolls(stated.damage) else None,
        cut_out=stated.cut_out or None,
        defence=stated.ac if "ac" in draft.fields else None,
    )
    if not swallow.damage:
        draft.assumed.append("No damage is given for each round inside it: took none.")
    if not any(weapon.grab for weapon in draft.fields["weapons"]):
        draft.assumed.append("It swallows only what it holds, and no attack of its grabs, so it must grapple first.")


def _power(stated: StatedPower, before: Power | None, draft: Draft) -> Power | None:
    ruleset, assumed = draft.ruleset, draft.assumed
    save = next((key for key in _SAVES[stated.save] if key in ruleset.saves), None)
    if save is None or not rolls(stated.damage):
        why = "This game has no save for" if save is None else "Clinch cannot roll the damage of"
        assumed.append(f"{why} {stated.name}, so it is left to you.")
        return None
    length = within(Power, "length", stated.length_ft)
    if length != stated.length_ft:
        assumed.append(f"The {stated.length_ft} ft of {stated.name} became {length} ft.")
    if not save.startswith(stated.save):
        assumed.append(
            f"{stated.name} is saved against with {ruleset.saves[save]}, for its {stated.save.title()} save."
        )
    if stated.recharge:
        assumed.append(f"When it can use {stated.name} is left to you: {stated.recharge}.")
    if stated.on_death:
        assumed.append(f"{stated.name} does not go off by itself: use it just before the creature dies.")
    return _merged(
        Power,
        before,
        name=None if before else stated.name,
        cost=FREE if stated.on_death and not before else None,
        uses=(stated.uses and within(Power, "uses", stated.uses)) or None,
        shape=stated.shape,
        length=length,
        range=(stated.range_ft and within(Power, "range", stated.range_ft)) or None,
        affects="enemies" if stated.enemies_only else None,
        test=Save(save=save, dc=within(Save, "dc", stated.dc), half=stated.half),
        damage=stated.damage,
        condition="prone" if stated.prone and "prone" in ruleset.conventions.conditions else None,
    )


def _cure(stated: StatedHealing, before: Power | None, draft: Draft) -> Power | None:
    if not rolls(stated.healing):
        draft.assumed.append(f"Clinch cannot roll the healing of {stated.name}, so it is left to you.")
        return None
    cost = None
    if stated.bonus_action and not before:
        cost = _BONUS_ACTION if _BONUS_ACTION in draft.ruleset.costs else FREE
        if cost == FREE:
            draft.assumed.append(f"The game has no bonus action, so {stated.name} is free.")
    return _merged(
        Power,
        before,
        name=None if before else stated.name,
        cost=cost,
        uses=within(Power, "uses", stated.uses),
        shape=None if before else "self" if stated.on_self else "chosen",
        range=(stated.range_ft and within(Power, "range", stated.range_ft)) or None,
        healing=stated.healing,
    )
