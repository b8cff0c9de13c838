"""The part of a sheet that every game shares: size, scores, hit points, speeds, space, reach and arms."""

from rules.board.size import Size
from rules.dice import parse
from rules.sheet import FASTEST, Sheet
from tabletop.importers.conversion.draft import Draft, within
from tabletop.importers.creatures.stated import ABILITIES, StatedCreature

_DEFAULTS = Sheet()


def fill(creature: StatedCreature, draft: Draft) -> None:
    draft.settle("size", creature.size, Size.MEDIUM, "No size is given: took Medium.")
    size = draft.fields["size"]
    scores = [key for key, name in ABILITIES.items() if hasattr(draft.ruleset.sheet, name.lower())]
    for key in scores:
        name = ABILITIES[key].lower()
        draft.fields[name] = creature.abilities.get(key, draft.had(name, 10))
    if not draft.before and (missing := [ABILITIES[key] for key in scores if key not in creature.abilities]):
        draft.assumed.append(f"No score is given for {', '.join(missing)}: took 10.")
    _reach(creature, size, draft)
    draft.settle("hp", _hit_points(creature, draft), _DEFAULTS.hp, f"No hit points are given: took {_DEFAULTS.hp}.")
    walk = _DEFAULTS.speeds["walk"]
    draft.settle("speeds", _speeds(creature, draft), {"walk": walk}, f"No speed is given: took {walk} ft.")
    if creature.space_ft is not None:
        draft.fields["space"] = None if creature.space_ft == size.space else creature.space_ft
    if creature.arms is not None:
        draft.fields["arms"] = creature.arms
    else:  # Attacks count only the limbs that strike, so they never lower the number.
        draft.fields["arms"] = max(draft.had("arms", _DEFAULTS.arms), within(Sheet, "arms", creature.limbs or 0))


def _hit_points(creature: StatedCreature, draft: Draft) -> int | None:
    if creature.hp is not None or not creature.hit_dice:
        return creature.hp
    dice = parse(creature.hit_dice)
    hp = max(1, dice.constant + sum(sides + 1 for sides in dice.sides) // 2)
    draft.assumed.append(f"No hit points are given: took {hp}, the average of {creature.hit_dice}.")
    return hp


def _speeds(creature: StatedCreature, draft: Draft) -> dict[str, int] | None:
    if not creature.speed_ft:
        return None
    speeds = {mode: min(int(feet), FASTEST) for mode, feet in creature.speed_ft.items()}
    draft.assumed.extend(
        f"Its {mode} speed of {feet} ft became {speeds[mode]} ft."
        for mode, feet in creature.speed_ft.items()
        if feet != speeds[mode]
    )
    return {mode: feet for mode, feet in {**draft.had("speeds", {}), **speeds}.items() if feet}


def _reach(creature: StatedCreature, size: Size, draft: Draft) -> None:
    usual = draft.ruleset.conventions.reach(size)
    reaches = [attack.reach_ft for attack in creature.attacks if attack.reach_ft is not None]
    if creature.reach_ft is not None:
        reach = int(creature.reach_ft)
        if reach != creature.reach_ft:
            draft.assumed.append(f"Its reach of {creature.reach_ft} ft became {reach} ft.")
    elif reaches:
        reach = int(min(reaches))
        draft.assumed.append(f"Reach is {reach} ft, from its shortest melee attack.")
    else:
        draft.settle("reach", None, None, f"No reach is given: took {usual} ft, from its size.")
        return
    draft.fields["reach"] = None if reach == usual else reach
