"""Turning the creatures that a GM has prepared into tokens."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import count, product
from string import ascii_uppercase

from django.db.models import Q

from rules import Creature, Scene
from rules.board.fog import Fog
from rules.board.grid import Square
from rules.changes.preparation import Preparation, is_renamed
from tabletop import limits
from tabletop.campaigns import models
from tabletop.campaigns.names import comparable
from tabletop.table.state.campaign_state import CampaignState


def preparation(campaign_state: CampaignState, encounter_id: int) -> Preparation:
    """The encounter as it starts."""
    prepared = _read(campaign_state, encounter_id, ())
    return replace(
        prepared, roster=tuple(_named_apart(_strangers(prepared.roster, prepared.fog), Scene(campaign_state.ruleset)))
    )


def preparation_for(scene: Scene, campaign_state: CampaignState, encounter_id: int) -> Preparation:
    """For a fight under way: it covers every token on the table, and names the roster's latecomers apart from them."""
    prepared = _read(campaign_state, encounter_id, {each.origin for each in scene})
    room = max(0, limits.TOKENS - len(scene.creatures))
    known = {each.id: each for each in prepared.roster if each.id in scene.roster or each.id in scene.creatures}
    late = [each for each in prepared.roster if each.id not in known][:room]
    renamed = [
        replace(known[each.id], concealed=each.id in scene.undetected, stranger=each.stranger)
        for each in scene
        if each.id in known and is_renamed(each, known[each.id])
    ]
    others = scene.without({each.id for each in renamed}) if renamed else scene
    named = _named_apart([*renamed, *_strangers(late, prepared.fog)], others)
    return replace(prepared, roster=tuple((known | {each.id: each for each in named}).values()))


def recognise_tokens(scene: Scene, campaign: models.Campaign, encounter_id: int) -> None:
    """A new starting token takes the key of one that has lost its place in the roster, and so is that token again."""
    placements = list(
        models.Placement.objects.filter(encounter=encounter_id).select_related("creature").defer("creature__notes")
    )
    keys = {each.key for each in placements}
    late = [each for each in placements if each.key not in scene.roster and each.key not in scene.creatures]
    if not late:
        return
    deleted = {each.origin for each in scene}.difference(campaign.creatures.values_list("key", flat=True))
    lost = [each for each in scene if each.id not in keys and (each.id in scene.roster or each.origin in deleted)]
    for placement in late:
        if alike := [each for each in lost if _could_be(placement, each, scene, deleted)]:
            token = next((each for each in alike if each.name == placement.name), alike[-1])
            lost.remove(token)
            placement.key, placement.name = token.id, placement.name or token.roster_name or ""
            placement.save(update_fields=["key", "name"])


def _could_be(placement: models.Placement, token: Creature, scene: Scene, deleted: Collection[str]) -> bool:
    """They must be the same creature, or, if that was deleted, one of the same name.

    A placement that is given another name, or is concealed where the token was seen, is meant as a newcomer.
    """
    row = placement.creature
    remade = token.origin in deleted and comparable(token.origin_name) == comparable(row.name)
    renamed = placement.name not in ("", token.name, token.roster_name)
    newly_concealed = placement.concealed and token.id not in scene.undetected
    return (token.origin == row.key or remade) and not renamed and not newly_concealed


def _read(campaign_state: CampaignState, encounter_id: int, origins_in_play: Collection[str]) -> Preparation:
    campaign = campaign_state.campaign
    placements = list(models.Placement.objects.filter(encounter=encounter_id))
    needed = Q(key__in=origins_in_play) | Q(pk__in={placement.creature_id for placement in placements})
    rows = campaign.creatures.filter(needed).defer("notes").prefetch_related(*models.SHEET_ROWS)
    originals = {row.pk: original(row) for row in rows}
    roster = [
        replace(
            originals[each.creature_id],
            id=each.key,
            name=each.name or originals[each.creature_id].name,
            roster_name=each.name,
            at=(each.x, each.y),
            concealed=each.concealed and not originals[each.creature_id].playable,
        )
        for each in placements
    ]
    return Preparation(
        campaign_state.board.terrain,
        frozenset(campaign.house_rules),
        {each.origin: each for each in originals.values()},
        tuple(roster),
        campaign_state.fog,
    )


def newcomers(
    scene: Scene, row: models.Creature, how_many: int, at: Square, *, concealed: bool
) -> tuple[Creature, ...]:
    token = replace(original(row), at=at, concealed=concealed and not row.playable)
    tokens = [replace(token, id=models.new_key()) for _ in range(how_many)]
    return tuple(_named_apart(_strangers(tokens, scene.fog), scene))


def original(row: models.Creature) -> Creature:
    return Creature(
        "", row.name, row.sheet(), (0, 0), row.side, playable=row.playable, origin=row.key, origin_name=row.name
    )


def _strangers(new: Sequence[Creature], fog: Fog) -> Sequence[Creature]:
    return [replace(each, stranger=not each.playable) for each in new] if fog.on else new


def _named_apart(new: Sequence[Creature], scene: Scene) -> Iterator[Creature]:
    """Namesakes are numbered. The concealed and strangers are lettered, so that no name in sight depends on them."""
    met = [each for each in scene if not each.stranger and each.id not in scene.undetected]
    unmet = {each.id for each in new if each.concealed or each.stranger}
    seen = Counter(each.name for each in (*met, *new) if each.id in scene.creatures or each.id not in unmet)
    everyone = Counter(each.name for each in (*scene, *new))
    numbered = {name for each in met for name in (each.name, f"{each.name} 1")}
    lettered = set(everyone)
    for creature in new:
        name = creature.name
        if creature.id in unmet and (everyone[name] > 1 or {f"{name} 1", f"{name} A"} & lettered):
            name = _first_free(name, _letters(), lettered)
        elif creature.id not in unmet and (seen[name] > 1 or f"{name} 1" in numbered):
            name = _first_free(name, map(str, count(1)), numbered | seen.keys())
        (lettered if creature.id in unmet else numbered).add(name)
        yield replace(creature, name=name)


def _first_free(name: str, marks: Iterator[str], taken: Collection[str]) -> str:
    return next(f"{name} {mark}" for mark in marks if f"{name} {mark}" not in taken)


def _letters() -> Iterator[str]:
    return ("".join(letters) for length in count(1) for letters in product(ascii_uppercase, repeat=length))
