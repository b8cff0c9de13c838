"""An encounter's starting tokens: reading them from the editor, saving them, and what to warn of."""

import unicodedata
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from django.core.exceptions import ValidationError

import rules
from rules import codec
from rules.movement import occupancy
from tabletop import limits
from tabletop.campaigns.admin.common.editor_field import UNREADABLE, EditorField
from tabletop.campaigns.admin.common.unreadable import readable_body
from tabletop.campaigns.bidi import isolated
from tabletop.campaigns.models import LONGEST_NAME, Creature, Encounter, Map, Placement
from tabletop.campaigns.names import comparable
from tabletop.campaigns.sheets import sheet_form
from tabletop.importers.creatures.values import series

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


class TokensField(EditorField):
    creatures: Mapping[int, Creature]

    def merged(self, old: Any, drawn: Any, new: Any) -> Any:
        was, now = _by_key(old), _by_key(new)
        mine = {each["key"]: each for each in drawn if each.get("key") in was}
        added = [each for each in drawn if each.get("key") not in was]
        tokens = []
        for key, token in now.items():
            if key in mine:
                tokens.append(token | {name: value for name, value in mine[key].items() if value != was[key][name]})
            elif key not in was:
                tokens.append(token)
                # Saved twice, a page would add its new tokens twice.
                if twin := next((each for each in added if _place(each) == _place(token)), None):
                    added.remove(twin)
        return [*tokens, *(each for key, each in mine.items() if key not in now and each != was[key]), *added]

    def changes(self, old: Any, new: Any) -> str:
        was, now = _by_key(old), _by_key(new)
        parts = [
            f"{self._name(token)} {'removed' if key not in now else 'changed' if key in was else 'added'}"
            for key, token in (was | now).items()
            if was.get(key) != now.get(key)
        ]
        return f"Among the tokens: {_listed(parts)}."

    def _name(self, token: dict[str, Any]) -> str:
        return isolated(token["name"]) or str(self.creatures.get(token["creature"], "a deleted creature"))


def _by_key(tokens: list[dict[str, Any]]) -> dict[str, dict[str, Any]]:
    return {each["key"]: each for each in tokens}


def _place(token: dict[str, Any]) -> tuple[int, int, int]:
    return token["creature"], token["x"], token["y"]


def _listed(parts: list[str]) -> str:
    return series(parts[:_MOST_NAMED]) + (" and others" if len(parts) > _MOST_NAMED else "")


def read(data: object, creatures: Mapping[int, Creature], ground: Map, saved: Collection[Token]) -> list[Token]:
    """Raises ValidationError. A saved place may be off the map, so that it is still there for a larger one."""
    if not isinstance(data, list):
        raise ValidationError(UNREADABLE)
    if len(data) > limits.TOKENS:
        raise ValidationError(f"An encounter can have {limits.TOKENS} tokens at most.")
    try:
        tokens = [codec.decode(Token, each) for each in data]
    except ValueError as error:
        raise ValidationError(UNREADABLE) from error
    places = {(each.key, each.x, each.y) for each in saved}
    for token in tokens:
        if token.creature not in creatures:
            raise ValidationError("One token's creature is not in this campaign any more. Check the map, and save.")
        if len(token.name) > LONGEST_NAME or any(unicodedata.category(each) in ("Cc", "Cs") for each in token.name):
            raise ValidationError(f"A token's name can have {LONGEST_NAME} ordinary characters at most.")
        creature = creatures[token.creature]
        width = readable_body(creature).width
        fits = 0 <= token.x <= ground.columns - width and 0 <= token.y <= ground.rows - width
        if not fits and (token.key, token.x, token.y) not in places:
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
        placement.name = token.name.strip() if comparable(token.name) else ""
        placement.x, placement.y = token.x, token.y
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
    if cramped := list(dict.fromkeys(each.name for each in scene if not occupancy.can_stop(scene, each, each.at))):
        yield f"Starting across a wall, on another token or off the map: {_listed(cramped)}."
    if warn := sheet_form(campaign.ruleset).warnings:
        placed = list(dict.fromkeys(each.creature for each in placements))
        characters = [each for each in placed if each.playable] or list(campaign.creatures.filter(playable=True))
        monsters = [each for each in placed if not each.playable]
        yield from warn(_for_rules(characters), _for_rules(monsters), campaign.house_rules)


def _for_rules(creatures: list[Creature]) -> list[rules.Creature]:
    return [rules.Creature(each.key, str(each), readable_body(each), (0, 0)) for each in creatures]
