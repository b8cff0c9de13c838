"""What the GM's two panes list. Nothing here is ever rendered for a player."""

from django.db.models import Case, When
from django.http import HttpRequest
from django.urls import reverse

from rules import Creature, Grip, Scene, Size
from rules.ruleset import ruleset_of
from tabletop.campaigns.qr import qr_svg
from tabletop.table.display import exploring
from tabletop.table.display.notes import Notes
from tabletop.table.state.snapshot import Snapshot
from tabletop.table.state.travel.arriving import movable

_NEAREST = 40
"""How many creatures a list offers. On a crowded map, the far ones are of no use."""


def creature_tools(snapshot: Snapshot, creature: Creature) -> dict[str, object]:
    scene = snapshot.scene
    nearest = sorted(
        (each for each in scene if each is not creature), key=lambda each: max(creature.space.gap(each.space))
    )
    others = [
        each
        for place, each in enumerate(nearest)
        if place < _NEAREST or each.playable or each.id in creature.hidden_from
    ]
    notes = snapshot.campaign.creatures.filter(key=creature.origin).values_list("notes", flat=True).first()
    stages, extras = ruleset_of(scene).grip_words(scene.house_rules)
    return {
        "creature": creature,
        "stages": stages,
        "extras": extras,
        "conditions": [(condition, creature.has(condition)) for condition in scene.ruleset.conventions.conditions],
        "sizes": [(size.name, size.label) for size in Size],
        "others": others,
        "held": _held_by(scene, creature),
        "grips": _grip_choices(scene, creature, others),
        "holders": [(scene[grip.holder], grip) for grip in scene.grips if grip.held == creature.id],
        "ruleset": scene.ruleset,
        "notes": None if notes is None else Notes(notes, "creature", creature.origin),
        **exploring.creature_tools(scene, creature),
    }


def _held_by(scene: Scene, holder: Creature) -> list[tuple[Creature, Grip]]:
    return [(scene[grip.held], grip) for grip in scene.grips if grip.holder == holder.id]


def _grip_choices(scene: Scene, holder: Creature, others: list[Creature]) -> list[tuple[Creature, Grip]]:
    """Whom it could grip, each with the grip as it stands or a new one. Those whom it has a grip on come first."""
    held = _held_by(scene, holder)
    stage = next(iter(scene.ruleset.stages), "")
    return held + [(each, Grip(holder.id, each.id, stage)) for each in others if not scene.grip(holder, each)]


def table_tools(request: HttpRequest, snapshot: Snapshot) -> dict[str, object]:
    campaign, here = snapshot.campaign, request.build_absolute_uri("/").rstrip("/")
    origins = list(dict.fromkeys([here, *request.origins()]))  # type: ignore[attr-defined]
    origin = request.GET["origin"] if request.GET.get("origin") in origins else here

    def link(path: str) -> str:
        return origin + path

    creatures = list(campaign.creatures.values("key", "name", "playable", "seat"))
    seat_links = {seat: link(reverse("seat", args=[seat.token])) for seat in snapshot.campaign_state.seats.values()}
    notes = Case(When(pk=snapshot.encounter_id, then="notes"))
    encounters = list(campaign.encounters.values("pk", "name", "fight", notes_here=notes))
    current = next((each for each in encounters if each["pk"] == snapshot.encounter_id), None)
    asides = snapshot.campaign_state.asides
    return {
        "campaign": campaign,
        "notes": current and Notes(current["notes_here"], "encounter", str(current["pk"])),
        "showing": asides.handout is not None,
        "has_arrived": bool(asides.party.arrived),
        "has_arrivals": bool(movable(asides.party, snapshot.scene, snapshot.depth)),
        "absent": [] if campaign.party_lasts else list(asides.waiting_for(snapshot.scene).values()),
        "in_combat": snapshot.scene.combat is not None,
        **exploring.table_tools(snapshot),
        "creatures": creatures,
        "characters": [each for each in creatures if each["playable"]],
        "seats": [(seat, url, qr_svg(url)) for seat, url in seat_links.items()],
        "encounters": encounters,
        "fight_id": snapshot.fight_id,
        "origins": origins,
        "origin": origin,
        "tv_shows_invitation": snapshot.campaign_state.tv_shows_invitation,
        "invitation": link(campaign.invitation_path),
        "invitation_code": qr_svg(link(campaign.invitation_path)),
        "tv_link": link(reverse("tv", args=[campaign.tv_token])),
    }
