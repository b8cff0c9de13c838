"""An encounter's starting tokens: reading them from the editor, saving them, and what to warn of."""

import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from django.core.exceptions import ValidationError

import rules
from rules import codec, crowd
from tabletop import limits
from tabletop.campaigns.admin.damaged import readable_body
from tabletop.campaigns.admin.editor_field import UNREADABLE
from tabletop.campaigns.models import LONGEST_NAME, Creature, Encounter, Map, Placement
from tabletop.campaigns.sheets import sheet_form

_MOST_NAMED = 8


@dataclass(frozen=True)
class Token:
    creature: int
    x: int
    y: int
    name: str = ""
    concealed: bool = False
    key: str = ""
    """Blank until it has been saved."""


def read(data: object, creatures: Mapping[int, Creature], ground: Map) -> list[Token]:
    """Raises ValidationError."""
    if not isinstance(data, list):
        raise ValidationError(UNREADABLE)
    if len(data) > limits.TOKENS:
        raise ValidationError(f"An encounter can have {limits.TOKENS} tokens at most.")
    try:
        tokens = [codec.decode(Token, each) for each in data]
    except ValueError as error:
        raise ValidationError(UNREADABLE) from error
    for token in tokens:
        if token.creature not in creatures:
            raise ValidationError("One token's creature is not in this campaign any more. Check the map, and save.")
        if len(token.name) > LONGEST_NAME or any(unicodedata.category(each) in ("Cc", "Cs") for each in token.name):
            raise ValidationError(f"A token's name can have {LONGEST_NAME} ordinary characters at most.")
        creature = creatures[token.creature]
        width = readable_body(creature).width
        if not (0 <= token.x <= ground.columns - width and 0 <= token.y <= ground.rows - width):
            raise ValidationError(f"{creature} does not fit on “{ground}” there. Move it, or choose a larger map.")
    return tokens


def save(encounter: Encounter, tokens: list[Token], creatures: Mapping[int, Creature]) -> None:
    """A token keeps its key while it is the same creature, so that a fight in progress knows it."""
    unclaimed = {(each.key, each.creature_id): each for each in encounter.placements.all()}
    kept: list[Placement] = []
    new: list[Placement] = []
    for token in tokens:
        placement = unclaimed.pop((token.key, token.creature), None)
        placement = placement or Placement(encounter=encounter, creature_id=token.creature)
        placement.name, placement.x, placement.y = token.name.strip(), token.x, token.y
        placement.concealed = token.concealed and not creatures[token.creature].playable
        (kept if placement.pk else new).append(placement)
    encounter.placements.exclude(pk__in=[each.pk for each in kept]).delete()
    Placement.objects.bulk_update(kept, ["name", "x", "y", "concealed"])
    Placement.objects.bulk_create(new)


def warnings(encounter: Encounter) -> Iterator[str]:
    campaign = encounter.campaign
    placements = list(encounter.placements.select_related("creature__campaign"))
    tokens = {
        each.key: rules.Creature(each.key, str(each), readable_body(each.creature), (each.x, each.y))
        for each in placements
    }
    try:
        terrain = encounter.map.terrain()
    except ValueError:
        yield f"The map “{encounter.map}” cannot be read. Choose another."
        return
    scene = rules.Scene(campaign.ruleset, tokens, terrain)
    if cramped := list(dict.fromkeys(each.name for each in scene if not crowd.can_stop(scene, each, each.at))):
        names = ", ".join(cramped[:_MOST_NAMED]) + (" and others" if len(cramped) > _MOST_NAMED else "")
        yield f"Starting across a wall, on another token or off the map: {names}."
    if warn := sheet_form(campaign.ruleset).warnings:
        placed = list(dict.fromkeys(each.creature for each in placements))
        characters = [each for each in placed if each.playable] or list(campaign.creatures.filter(playable=True))
        monsters = [each for each in placed if not each.playable]
        yield from warn(_for_rules(characters), _for_rules(monsters), campaign.house_rules)


def _for_rules(creatures: list[Creature]) -> list[rules.Creature]:
    return [rules.Creature(each.key, each.name, readable_body(each), (0, 0)) for each in creatures]
