"""Where riders sit."""

from rules.creature import Creature
from rules.grid import Space, nearness
from rules.play import Play
from rules.scene import ABOARD, Scene


def would_loop(scene: Scene, rider: Creature, host: Creature) -> bool:
    return any(carried.id == host.id for carried in scene.carried_by(rider))


def board(play: Play, rider: Creature, host: Creature) -> None:
    """Seat a rider at the nearest place on its host, free of other riders if there is one."""
    taken = [other.space for other in play.scene.riders_of(host) if other.id != rider.id]
    width = rider.sheet.width
    places = host.space._replace(width=max(1, host.sheet.width - width + 1)).squares()
    free = [at for at in places if not any(map(Space(*at, width).overlaps, taken))]
    seat = min(free or places, key=lambda at: nearness(rider.at, at))
    play.end_grip(rider, host)  # A new grip goes last, which keeps riders in boarding order.
    play.put(rider, play.scene.terrain.clamp(Space(*seat, width)))
    play.set_grip(rider, host, stage=ABOARD)
