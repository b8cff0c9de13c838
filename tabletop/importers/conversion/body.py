"""The part of a sheet that every game shares: size, scores, hit points, speeds, space and reach."""

from typing import Any

from rules.board.size import Size
from rules.dice import parse
from rules.sheet import FASTEST, Sheet
from tabletop.importers.creatures.stated import ABILITIES, StatedCreature

_SCORES = ("str", "dex", "con", "wis")
_DEFAULTS = Sheet()


def body(creature: StatedCreature, assumed: list[str]) -> dict[str, Any]:
    size = Size.MEDIUM if creature.size is None else creature.size
    if creature.size is None:
        assumed.append("No size is given: took Medium.")
    if missing := [ABILITIES[key] for key in _SCORES if key not in creature.abilities]:
        assumed.append(f"No score is given for {', '.join(missing)}: took 10.")
    reach = _reach(creature, size, assumed)
    return {
        "size": size,
        **{ABILITIES[key].lower(): creature.abilities.get(key, 10) for key in _SCORES},
        "hp": _hit_points(creature, assumed),
        "speeds": _speeds(creature, assumed),
        "space": None if creature.space_ft == size.space else creature.space_ft,
        "reach": None if reach == size.reach else reach,
    }


def _hit_points(creature: StatedCreature, assumed: list[str]) -> int:
    if creature.hp is not None:
        return creature.hp
    if creature.hit_dice:
        dice = parse(creature.hit_dice)
        hp = max(1, dice.constant + sum(sides + 1 for sides in dice.sides) // 2)
        assumed.append(f"No hit points are given: took {hp}, the average of {creature.hit_dice}.")
        return hp
    assumed.append(f"No hit points are given: took {_DEFAULTS.hp}.")
    return _DEFAULTS.hp


def _speeds(creature: StatedCreature, assumed: list[str]) -> dict[str, int]:
    if not creature.speed_ft:
        assumed.append(f"No speed is given: took {_DEFAULTS.speeds['walk']} ft.")
        return dict(_DEFAULTS.speeds)
    speeds = {mode: min(int(feet), FASTEST) for mode, feet in creature.speed_ft.items()}
    assumed.extend(
        f"Its {mode} speed of {feet} ft became {speeds[mode]} ft."
        for mode, feet in creature.speed_ft.items()
        if feet != speeds[mode]
    )
    return {mode: feet for mode, feet in speeds.items() if feet}


def _reach(creature: StatedCreature, size: Size, assumed: list[str]) -> int:
    reaches = [attack.reach_ft for attack in creature.attacks if attack.reach_ft is not None]
    if creature.reach_ft is not None:
        reach = int(creature.reach_ft)
        if reach != creature.reach_ft:
            assumed.append(f"Its reach of {creature.reach_ft} ft became {reach} ft.")
    elif reaches:
        reach = int(min(reaches))
        assumed.append(f"Reach is {reach} ft, from its shortest melee attack.")
    else:
        reach = size.reach
        assumed.append(f"No reach is given: took {reach} ft, from its size.")
    if others := [f"{each.name} {each.reach_ft} ft" for each in creature.attacks if each.reach_ft not in (None, reach)]:
        assumed.append(f"A creature has one reach, so these use {reach} ft: {', '.join(others)}.")
    return reach
