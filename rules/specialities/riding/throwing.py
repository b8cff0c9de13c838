"""How a rider leaves its host when it has no say."""

from itertools import count, takewhile

from rules.board.grid import DIRECTIONS, Space, Square, shifted
from rules.creature import Creature
from rules.dice import parse
from rules.engine import health
from rules.movement import occupancy
from rules.play import Play
from rules.questions import Question, Topic
from rules.scene import CLINGING, Scene
from rules.score import Score
from rules.specialities.riding.states import can_carry, is_on, rolls_of

_COMPASS = {
    "n": "North",
    "ne": "North-east",
    "e": "East",
    "se": "South-east",
    "s": "South",
    "sw": "South-west",
    "w": "West",
    "nw": "North-west",
}
DIRECTION = Topic("direction", "Throw riders", "The shortest way off", _COMPASS)


def throw(play: Play, rider: Creature, host: Creature, fives: int = 0) -> None:
    """The rider flies 5 ft, and 5 more for each full 5 points by which it failed. The host picks the direction."""
    shortest = min("nesw", key=lambda way: _steps_inside(rider, host, DIRECTIONS[way]))
    prompt = f"Which way does {host.name} throw {rider.name}?"
    way = play.choose(Question(DIRECTION.key, host.id, prompt, _COMPASS, shortest))
    play.end_grip(rider, host)
    step = DIRECTIONS[way]
    squares = sum(_feet(play.scene, step, each) <= 5 * (1 + fives) for each in range(1, 2 + fives))
    flight = _flight(play.scene, rider, host, step, squares)
    play.put(rider, flight[-1] if flight else occupancy.nearest_free(play.scene, rider, outside=host.space))
    how_far = f"{_feet(play.scene, step, len(flight))} ft" if flight else ""
    landing = "and lands prone" if len(flight) == squares else ", finds the way blocked, and lands prone"
    play.record(rider, "is thrown", how_far, _COMPASS[way].lower(), "from", host, landing, rule="thrown")
    fall(play, rider, host.size.pick(0, 0, 0, 0, 0, 0, 2, 4, 6), rule="thrown")


def fall(play: Play, creature: Creature, d6s: int, rule: str) -> None:
    play.give(creature, "prone")
    if d6s:
        points = play.amount(Score(creature, "falling damage"), parse(f"{d6s}d6"))
        health.hurt(play, creature, points, (creature, f"takes {points} falling damage"), rule=rule)


def react(play: Play, before: Scene) -> None:
    """Unseat the riders who can no longer stay aboard."""
    for grip in play.scene.grips:
        if not grip.hangs_on:
            continue
        rider, host = play.scene[grip.holder], play.scene[grip.held]
        was_rider, was_host = before.creatures.get(rider.id, rider), before.creatures.get(host.id, host)
        resized = (rider.size, host.size) != (was_rider.size, was_host.size)
        outgrown = resized and not can_carry(host, rider)
        is_over = outgrown or not is_on(play.scene) or rolls_of(play.scene).pinned_down(play.scene, rider)
        if grip.stage == CLINGING:
            if is_over:
                play.record(rider, "can no longer cling to", host, rule="grips")
                play.end_grip(rider, host)
        elif host.helpless and not was_host.helpless:
            _set_down(play, rider, host)
            play.give(rider, "prone")
        elif rider.incapacitated:
            throw(play, rider, host)
        elif is_over:
            _set_down(play, rider, host)
            play.clear(rider, "prone")


def _set_down(play: Play, rider: Creature, host: Creature) -> None:
    play.end_grip(rider, host)
    play.put(rider, occupancy.nearest_free(play.scene, rider, outside=host.space))
    play.record(rider, "comes down from", host, rule="set-down")


def _feet(scene: Scene, step: Square, squares: int) -> int:
    return scene.feet((abs(step[0]) * squares, abs(step[1]) * squares))


def _steps_inside(rider: Creature, host: Creature, step: Square) -> int:
    positions = (Space(rider.at[0] + step[0] * n, rider.at[1] + step[1] * n, rider.sheet.width) for n in count(1))
    return len(list(takewhile(host.space.overlaps, positions)))


def _flight(scene: Scene, rider: Creature, host: Creature, step: Square, squares: int) -> list[Square]:
    """The positions outside the host that the rider passes, up to a wall or a square that it could not stop on."""
    at, width = rider.at, rider.sheet.width
    flight: list[Square] = []
    while len(flight) < squares and scene.ground.can_step(at, width, step):
        at = shifted(at, step)
        if not host.space.overlaps(Space(*at, width)):
            if occupancy.occupant(scene, rider, at):
                break
            flight.append(at)
    return flight
