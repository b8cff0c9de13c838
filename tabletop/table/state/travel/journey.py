"""The party's side of a table's transaction. Where the party does not last, none of it changes anything."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from rules import RefusedError, Scene, resolve
from rules.board.grid import Space, Square
from rules.changes.party import Arrive, Carried
from rules.dice import Dice
from rules.events import Event
from tabletop import limits
from tabletop.campaigns.models import Campaign, Encounter, new_key
from tabletop.table.models import Fight, Table
from tabletop.table.state.campaign_state import campaign_state_of
from tabletop.table.state.party import record
from tabletop.table.state.party.record import Party
from tabletop.table.state.snapshot import Snapshot, write_scene
from tabletop.table.state.travel import arriving, keeping_up

_SEAL = "arrival "
_SEALED = "Undo stops at the party's arrival, so that characters keep the wounds that they came with."
_UNREAD = "The fight that the party left cannot be read, so its characters are as they were before it."


class Landing(NamedTuple):
    """An arrival's row in the log."""

    events: Sequence[Event] = ()
    key: str = ""
    before: str = ""
    """The scene for undo, if all that happened is that characters were set down."""


def party_of(table: Table) -> Party:
    return campaign_state_of(table).asides.party


def keep(table: Table, party: Party) -> None:
    if campaign_state_of(table).campaign.party_lasts and party != party_of(table):
        record.keep(table, party)


def set_out(table: Table, *, even_if_idle: bool) -> Sequence[Event]:
    """Take the party from the table's fight. Returns what the GM should be told at the next one."""
    campaign, fight = Campaign.objects.get(pk=table.pk), table.fight
    party = record.read(table, campaign)
    # A GM who looks from one encounter to another, with no players and no play, is not leading a party yet.
    idle = not (even_if_idle or party.latest or (fight and fight.depth) or campaign.seats.exists())
    if idle or not campaign.party_lasts:
        record.keep(table, Party())
        return ()
    left = keeping_up.saved_scene(fight) if fight else None
    record.keep(table, keeping_up.setting_out(party, left))
    return [Event(_UNREAD, gm_only=True)] if fight and fight.depth and left is None else ()


def leave_deleted_fight(instance: Fight, origin: object, **_: object) -> None:
    """Deleting the encounter that the party is at heals nobody. ``origin`` is the row or rows asked to be deleted."""
    campaign_stays = getattr(origin, "model", type(origin)) is Encounter
    if campaign_stays and (table := Table.objects.select_related("fight").filter(fight=instance.pk).first()):
        set_out(table, even_if_idle=False)


def send_to(table: Table, spot: Square) -> None:
    """Where the party that has just set out will arrive."""
    if (party := party_of(table)).due:
        _check(Snapshot.of(table).scene, spot)
        keep(table, replace(party, spot=spot))


def pick_spot(table: Table, spot: Square) -> Arrive | None:
    """For those who are waiting, or who have only just been set down. Where no party lasts, returns the change."""
    snapshot, party = Snapshot.of(table), party_of(table)
    if snapshot.unreadable or snapshot.waiting:
        raise RefusedError(snapshot.unreadable or "The table is waiting for an answer. Try again once it is given.")
    waiting = snapshot.campaign_state.asides.waiting_for(snapshot.scene)
    if not (waiting or arriving.movable(party, snapshot.scene, snapshot.depth)):
        raise RefusedError("Nobody is arriving. To move a character, tap a square and put it there.")
    _check(snapshot.scene, spot)
    if snapshot.campaign.party_lasts:
        keep(table, keeping_up.given_spot(party, snapshot.scene, snapshot.depth, spot))
        return None
    arrival = arriving.plain_arrival(snapshot.campaign, waiting, snapshot.scene, spot)
    if not arrival.changes(snapshot.scene):
        raise RefusedError("They cannot be set down. The map is too small or too full, or a sheet needs mending.")
    return arrival


def comes_back_changed(table: Table) -> bool:
    """Whether the fight has characters whom the party that is due has left out of date."""
    party, snapshot = party_of(table), Snapshot.of(table)
    return party.due and bool(Arrive(party.latest).outdated(snapshot.scene))


def land(table: Table, fight: Fight, dice: Dice) -> Landing:
    """Bring the party that is due into the fight."""
    snapshot, party = Snapshot.of(table), party_of(table)
    before = scene = snapshot.scene
    # While a question is open nobody can be set down, so they wait for the GM.
    arrival = Arrive(party.latest) if fight.waiting else arriving.due_arrival(snapshot.campaign, party, before)
    landing = Landing()
    if arrival.changes(before):
        result = resolve(before, arrival, dice=dice)
        scene, landing = result.scene, _landing(fight, arrival, before, result.events)
        fight.scene = write_scene(scene, snapshot.campaign_state.board)
        fight.save()
    party = keeping_up.after_arrival(party, before, scene) if fight.depth else keeping_up.after_setting_up(party, scene)
    depth = fight.depth + bool(landing.before)
    keep(table, replace(party, due=False, depth=depth, unlogged=not landing.events))
    return landing


def _landing(fight: Fight, arrival: Arrive, before: Scene, events: Sequence[Event]) -> Landing:
    if not fight.depth:  # It is part of how the fight starts, and worth a row only if anyone brings anything.
        return Landing(events if any(each != Carried() for each in arrival.carried.values()) else ())
    if not arrival.outdated(before):
        return Landing(events, new_key(), fight.scene)
    # The scenes that undo keeps have the characters as they were before they left.
    fight.entries.filter(depth__isnull=False).update(depth=None, before="")
    return Landing([*events, Event(_SEALED, gm_only=True)], _SEAL + new_key())


def why_undo_stops(fight: Fight) -> str:
    """For a fight that has actions, and none that can be undone."""
    seal = fight.entries.filter(key__startswith=_SEAL).order_by("-version").first()
    if seal and fight.entries.filter(version__gt=seal.version).count() < limits.UNDO_STEPS:
        return _SEALED
    return f"Only the last {limits.UNDO_STEPS} actions are kept."


def _check(scene: Scene, spot: Square) -> None:
    if not scene.terrain.contains(Space(*spot)):
        raise RefusedError("That is off the map.")
