"""The numbers of a 3.5 sheet, which holds them as a 3.5 stat block prints them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from rules.creature import Creature
from rules.sheet import ability_modifier
from rules.srd35.numbers import touch_armor_class
from rules.srd35.sheet import Weapon
from tabletop.importers.conversion import abilities, boxes, third
from tabletop.importers.conversion.draft import Draft, rolls, within
from tabletop.importers.conversion.weapons import Arm, arms, dice_of
from tabletop.importers.creatures.abilities.talents import FEATS, FLURRY, STABILITY
from tabletop.importers.creatures.stated import FIFTH, StatedCreature
from tabletop.importers.creatures.values import whole

_TICKS = {feat: feat.lower().replace(" ", "_") for feat in FEATS} | {FLURRY: "monk", STABILITY: "steady"}
_TRIPPING = re.compile(
    r"\b(?:spiked chain|flail|hooked hammer|guisarme|halberd|kama|scythe|sickle|whip)s?\b", re.IGNORECASE
)
_CLAW = re.compile(r"claw|talon", re.IGNORECASE)
_USUAL_RAKES = 2
_SKILL_BOXES = {"climb skill": "climbing", "hide": "stealth", "spot": "perception", "concentration": "concentration"}


def fill(creature: StatedCreature, draft: Draft) -> None:
    armed = arms(creature, draft)
    boxes.fill(creature, draft, whole, _SKILL_BOXES)
    boxes.fill(creature, draft, boxes.tick, {name.replace("_", " "): name for name in _TICKS.values()})
    boxes.fill(creature, draft, boxes.dice, {"unarmed damage": "unarmed"})
    third.fill(creature, draft)
    _touch_ac(creature, draft)
    _grapple(creature, draft)
    _skills(creature, draft)
    draft.fields |= {_TICKS[each]: True for each in creature.talents if each in _TICKS}
    for arm in armed:
        if arm.name.lower() in ("unarmed", "unarmed strike") and "d" in arm.damage:
            draft.fields["unarmed"] = dice_of(arm)
    weapons = [third.weapon(arm, draft, trips=_trips(arm, draft), nonlethal=_is_nonlethal(arm)) for arm in armed]
    draft.arm([*weapons, *_rake(creature, armed, draft)])
    abilities.full_attacks(creature, armed, draft, has_bonuses=True)
    abilities.fill(creature, armed, draft)


def _touch_ac(creature: StatedCreature, draft: Draft) -> None:
    if creature.touch_ac is not None:
        draft.fields["touch_ac"] = creature.touch_ac
    elif not draft.before:
        usual, ac = touch_armor_class(Creature("", "", draft.sheet(), (0, 0))).total, draft.fields["ac"]
        if usual > ac:  # Fifth edition gives small creatures no bonus to AC.
            draft.fields["touch_ac"] = ac
        source = "its AC" if usual > ac else "from its Dexterity and size"
        draft.assumed.append(f"No touch AC is given: took {min(usual, ac)}, {source}.")


def _grapple(creature: StatedCreature, draft: Draft) -> None:
    total = creature.grapple
    if total is None and (training := third.grapple_training(creature, draft)):
        strength, size = ability_modifier(draft.fields["strength"]), third.PER_SIZE * draft.fields["size"]
        total = training.bonus + strength + size
        draft.assumed.append(
            f"Its grapple bonus is {total:+}: {training.working}, plus Str ({strength:+}) and 3.5's size ({size:+})."
        )
    why = "No grapple bonus is given: it is worked out from its base attack bonus, Strength and size."
    draft.settle("grapple", total, None, why)


def _skills(creature: StatedCreature, draft: Draft) -> None:
    # Pathfinder has an Acrobatics too, but it is no help in escaping.
    draft.take("escape_artist", creature.skills, "escape artist", *["acrobatics"] * (creature.edition == FIFTH))
    draft.take("climbing", creature.skills, "climb", "athletics")
    draft.take("concentration", creature.skills, "concentration")


def _trips(arm: Arm, draft: Draft) -> bool | None:
    """None leaves an old weapon as it is."""
    if arm.attack.trips:
        draft.assumed.append(f"{arm.name} can trip as an attack of its own. A free trip after a hit is left to you.")
        return True
    return True if not arm.before and arm.hands and _TRIPPING.search(arm.name) else None


def _is_nonlethal(arm: Arm) -> bool | None:
    """None leaves an old weapon as it is."""
    is_a_sap = not arm.before and "sap" in arm.name.lower().split()
    return (arm.attack.effect or "").lower().startswith("nonlethal") or is_a_sap or None


def _rake(creature: StatedCreature, armed: Sequence[Arm], draft: Draft) -> Iterator[Weapon]:
    """A weapon of its own. What the file leaves out is the old rake's, or else is taken from its claws."""
    stated = creature.rake
    if not stated:
        return
    given = {
        "damage": stated.damage if rolls(stated.damage) else None,
        "attack": stated.bonus,
        "rakes": within(Weapon, "rakes", stated.attacks) if stated.attacks else None,
    }
    rake = next((each for each in draft.weapons if isinstance(each, Weapon) and each.rakes), None)
    if rake is None:
        natural = [arm for arm in armed if not arm.hands and not arm.range]
        like = next((arm for arm in natural if _CLAW.search(arm.name)), natural[0] if natural else None)
        damage = stated.damage if given["damage"] else like and like.damage
        if not damage:
            draft.assumed.append("It rakes, but no damage is given, so that is left to you.")
            return
        bonus = draft.fields["bab"] if like is None or like.attack.bonus is None else like.attack.bonus
        is_taken = "rake" in {arm.name.casefold() for arm in armed} | {each.name.casefold() for each in draft.weapons}
        name = "Rake (grappling)" if is_taken else "Rake"
        rake = Weapon(name=name, damage=damage, attack=bonus, rakes=_USUAL_RAKES, tags=frozenset({"natural"}))
        for field, what, guess in (("attack", "attack bonus", f"{bonus:+}"), ("damage", "damage", damage)):
            if given[field] is None:
                source = f"that of {like.name}" if like else "its base attack bonus"
                draft.assumed.append(f"No {what} is given for its rake: took {guess}, {source}.")
    draft.converted += stated.titles
    changes: dict[str, Any] = {name: value for name, value in given.items() if value is not None}
    yield replace(rake, **changes)
