"""Where riders sit, and where the swallowed lie."""

from rules.board.grid import Space, Square, nearness
from rules.creature import Creature
from rules.play import Play
from rules.scene import ABOARD, SWALLOWED, Scene


def would_loop(scene: Scene, rider: Creature, host: Creature) -> bool:
    return any(carried.id == host.id for carried in scene.carried_by(rider))


def board(play: Play, rider: Creature, host: Creature) -> None:
    seat = _nearest_seat(play.scene, rider, host)
    play.end_grip(rider, host)  # A new grip goes last, which keeps riders in boarding order.
    play.put(rider, seat)
    play.set_grip(rider, host, stage=ABOARD)


def swallow(play: Play, swallower: Creature, victim: Creature) -> None:
    """Every other grip of the victim's ends, and every other on it. Its riders are left where they were."""
    for grip in play.scene.grips:
        own = (grip.holder, grip.held) == (swallower.id, victim.id) and grip.stage != ABOARD
        if not own and (grip.held == victim.id or (grip.holder == victim.id and grip.stage != SWALLOWED)):
            play.end_grip(play.scene[grip.holder], play.scene[grip.held])
    play.put(victim, _nearest_seat(play.scene, victim, swallower))
    nothing: frozenset[str] = frozenset()
    play.set_grip(swallower, victim, stage=SWALLOWED, extras=nothing, against=nothing, cut=0)


def reseat(play: Play, before: Scene) -> None:
    """A rider finds a new place if its host has shrunk from under it, or if it has grown into another rider."""
    for rider_id, host_id in play.scene.carriers.items():
        scene = play.scene
        rider, host = scene[rider_id], scene[host_id]
        overhangs = scene.terrain.clamp(Space(*host.space.clamp(rider.space), rider.sheet.width)) != rider.at
        grew = rider.sheet.width > before.creatures.get(rider.id, rider).sheet.width
        if (overhangs or grew) and (seat := _nearest_seat(scene, rider, host)) != rider.at:
            play.put(rider, seat)


def _nearest_seat(scene: Scene, rider: Creature, host: Creature) -> Square:
    """Free of other riders, if there is such a place."""
    taken = [scene[each].space for each, carrier in scene.carriers.items() if carrier == host.id and each != rider.id]
    width = rider.sheet.width
    places = host.space._replace(width=max(1, host.sheet.width - width + 1)).squares()
    free = [at for at in places if not any(map(Space(*at, width).overlaps, taken))]
    return scene.terrain.clamp(Space(*min(free or places, key=lambda at: nearness(rider.at, at)), width))
