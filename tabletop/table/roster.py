"""Turning the creatures that a GM has prepared into tokens."""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import replace
from itertools import count, product
from string import ascii_uppercase

from django.db.models import Q

from rules import Creature, Scene
from rules.grid import Square
from rules.preparation import Preparation
from tabletop.campaigns import models
from tabletop.table.setting import Setting


def preparation(setting: Setting, encounter_id: int, in_play: Collection[str] = ()) -> Preparation:
    """``in_play`` holds the origins of the tokens already on the table."""
    campaign = setting.campaign
    placements = list(models.Placement.objects.filter(encounter=encounter_id))
    needed = Q(key__in=set(in_play)) | Q(pk__in={placement.creature_id for placement in placements})
    originals = {row.pk: original(row) for row in campaign.creatures.filter(needed).prefetch_related("weapons")}
    roster = [
        replace(
            originals[each.creature_id],
            id=each.key,
            name=each.name or originals[each.creature_id].name,
            at=(each.x, each.y),
            concealed=each.concealed and not originals[each.creature_id].playable,
        )
        for each in placements
    ]
    return Preparation(
        setting.board.terrain,
        frozenset(campaign.house_rules),
        {each.origin: each for each in originals.values()},
        tuple(_named_apart(roster, [])),
    )


def newcomers(
    scene: Scene, row: models.Creature, how_many: int, at: Square, *, concealed: bool
) -> tuple[Creature, ...]:
    token = replace(original(row), at=at, concealed=concealed and not row.playable)
    return tuple(_named_apart([replace(token, id=models.new_key()) for _ in range(how_many)], list(scene)))


def original(row: models.Creature) -> Creature:
    return Creature(
        "", row.name, row.sheet(), (0, 0), row.side, playable=row.playable, origin=row.key, origin_name=row.name
    )


def _named_apart(new: list[Creature], present: list[Creature]) -> Iterator[Creature]:
    """Namesakes are numbered. Concealed ones are lettered instead, so that no number hints at them."""
    everyone = Counter(each.name for each in (*present, *new))
    seen = Counter(each.name for each in (*present, *new) if not each.concealed)
    taken = {each.name for each in present} | {f"{each.name} 1" for each in present if not each.concealed}
    for creature in new:
        name = creature.name
        if (everyone if creature.concealed else seen)[name] > 1 or f"{name} 1" in taken:
            marks = _letters() if creature.concealed else map(str, count(1))
            name = next(f"{name} {mark}" for mark in marks if f"{name} {mark}" not in taken)
        taken.add(name)
        yield replace(creature, name=name)


def _letters() -> Iterator[str]:
    return ("".join(letters) for length in count(1) for letters in product(ascii_uppercase, repeat=length))
