"""Where riders sit."""

from rules.board.grid import Space, Square, nearness
from rules.creature import Creature
from rules.play import Play
from rules.scene import ABOARD, Scene


def would_loop(scene: Scene, rider: Creature, host: Creature) -> bool:
    return any(carried.id == host.id for carried in scene.carried_by(rider))


def board(play: Play, rider: Creature, host: Creature) -> None:
    seat = _nearest_seat(play.scene, rider, host)
    play.end_grip(rider, host)  # A new grip goes last, which keeps riders in boarding order.
    play.put(rider, seat)
    play.set_grip(rider, host, stage=ABOARD)


def reseat(play: Play, before: Scene) -> None:
    """A rider finds a new place if its host has shrunk from under it, or if it has grown into another rider."""
    for grip in play.scene.grips:
        if grip.stage != ABOARD:
            continue
        scene = play.scene
        rider, host = scene[grip.holder], scene[grip.held]
        overhangs = scene.terrain.clamp(Space(*host.space.clamp(rider.space), rider.sheet.width)) != rider.at
        grew = rider.sheet.width > before.creatures.get(rider.id, rider).sheet.width
        if (overhangs or grew) and (seat := _nearest_seat(scene, rider, host)) != rider.at:
            play.put(rider, seat)


def _nearest_seat(scene: Scene, rider: Creature, host: Creature) -> Square:
    """Free of other riders, if there is such a place."""
    taken = [other.space for other in scene.riders_of(host) if other.id != rider.id]
    width = rider.sheet.width
    places = host.space._replace(width=max(1, host.sheet.width - width + 1)).squares()
    free = [at for at in places if not any(map(Space(*at, width).overlaps, taken))]
    return scene.terrain.clamp(Space(*min(free or places, key=lambda at: nearness(rider.at, at)), width))
