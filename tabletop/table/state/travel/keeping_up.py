"""Keeping the party's record as it leaves a fight, and as things happen to it in one."""

import json
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace

from rules import Command, Scene, Terrain
from rules.board.grid import Square
from rules.changes.health import Rest
from rules.changes.party import Carried, ResetWithParty, carried_from, characters
from rules.engine.change import Change
from rules.ruleset import ruleset_of
from rules.storage import saves
from tabletop.table.models import Fight
from tabletop.table.state.party.record import Earlier, Party


def saved_scene(fight: Fight) -> Scene | None:
    """Without its map, which may be the only thing that is unreadable."""
    with suppress(ValueError):
        return saves.load_scene(json.loads(fight.scene), Terrain())
    return None


def setting_out(party: Party, left: Scene | None) -> Party:
    """With no scene to go by, everyone is as they were last seen."""
    if left is None or party.due:
        latest, travellers = party.latest, party.travellers
    else:
        here = carried_from(left)
        latest, travellers = {**party.latest, **here}, tuple(dict.fromkeys([*here, *party.waiting]))
    return Party(latest, latest, travellers=travellers, waiting=travellers, due=bool(latest or travellers))


def with_newcomers(party: Party, played: Iterable[str], scene: Scene) -> Party:
    """A player's character joins the party without ever having been in a scene. One who was removed stays out."""
    known = {*party.latest, *party.travellers, *characters(scene)}
    new = tuple(each for each in played if each not in known)
    return replace(with_travellers(party, new), waiting=(*party.waiting, *new))


def with_travellers(party: Party, origins: Iterable[str]) -> Party:
    return replace(party, travellers=tuple(dict.fromkeys([*party.travellers, *origins])))


def given_spot(party: Party, scene: Scene, depth: int, spot: Square) -> Party:
    """Whatever has happened since the others arrived stands."""
    unplaced = party.unplaced if depth == party.depth else ()
    return replace(party, latest={**party.latest, **carried_from(scene)}, unplaced=unplaced, spot=spot, due=True)


def after_arrival(party: Party, before: Scene, after: Scene) -> Party:
    """Notes who was set down, and who is still off the map."""
    here = characters(after)
    new = (each for each in party.waiting if each in after.creatures and each not in before.creatures)
    return replace(
        party,
        unplaced=tuple(dict.fromkeys([*party.unplaced, *new])),
        waiting=tuple(each for each in party.waiting if each not in here),
    )


def after_setting_up(party: Party, scene: Scene) -> Party:
    """For a scene that is as the encounter starts, where every traveller is expected."""
    return after_arrival(replace(party, unplaced=(), waiting=party.travellers), Scene(scene.ruleset), scene)


def after_action(party: Party, command: Command | Change, before: Scene, after: Scene, depth: int) -> Party:
    if isinstance(command, ResetWithParty):
        as_arrived = {origin: party.arrived.get(origin, Carried()) for origin in party.latest}
        whole = with_travellers(party, (each.origin for each in command.arrival.party))
        changed = after_setting_up(replace(whole, latest=as_arrived, due=False), after)
    elif isinstance(command, Rest) and not command.targets:
        changed = _rested(party, after)
    else:
        changed = after_leaving(party, before, after)
    were = {origin: party.latest.get(origin, Carried()) for origin in changed.latest}
    lost = {origin: each for origin, each in were.items() if each != changed.latest[origin]}
    return replace(changed, earlier=(*party.earlier, Earlier(depth, lost))) if lost else changed


def after_leaving(party: Party, before: Scene, after: Scene) -> Party:
    """Whoever the GM has taken off the table keeps their wounds, and is not waited for."""
    if party.due or not (gone := _gone(before, after)):  # A scene that the party has yet to reach is out of date.
        return party
    waiting = tuple(each for each in party.waiting if each not in gone)
    return replace(party, latest={**party.latest, **gone}, waiting=waiting)


def after_undo(party: Party, scene: Scene, depth: int) -> Party:
    if party.earlier and party.earlier[-1].depth > depth:
        party = replace(party, latest={**party.latest, **party.earlier[-1].carried}, earlier=party.earlier[:-1])
    if depth >= party.depth:
        return party
    if off := [each for each in party.unplaced if each not in scene.creatures]:  # Their arrival is what was undone.
        party = replace(party, waiting=(*party.waiting, *off), spot=None)
    # A reset must not bring back a wound that has been undone.
    now = carried_from(scene)
    arrived = {origin: now.get(origin, each) for origin, each in party.arrived.items()}
    return replace(party, arrived=arrived, unplaced=(), depth=depth, unlogged=True)


def _gone(before: Scene, after: Scene) -> Mapping[str, Carried]:
    here = characters(after)
    return {origin: Carried.of(before, each) for origin, each in characters(before).items() if origin not in here}


def _rested(party: Party, scene: Scene) -> Party:
    """Those who are sitting this encounter out rest too."""
    ruleset, here = ruleset_of(scene), characters(scene)
    rested = {origin: each.rested(ruleset) for origin, each in party.latest.items() if origin not in here}
    return replace(party, latest={**party.latest, **rested})
