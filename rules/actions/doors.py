"""Opening and closing doors."""

from dataclasses import replace

from rules.board.terrain import Terrain
from rules.board.walls import Segment
from rules.command import Attempt, Refusal, Refusals, waivable
from rules.play import Play
from rules.ruleset import Manoeuvre, Variants
from rules.scene import Scene


def name_of(door: Segment) -> str:
    """Where it lies, in hundredths of a square. A number in a list would tell how many others there are."""
    return "_".join(str(round(100 * each)) for each in door)


def swung(scene: Scene, door: Segment, *, on: bool) -> Scene:
    return replace(scene, open_doors=scene.open_doors | {door} if on else scene.open_doors - {door})


def open_door(cost: str) -> Manoeuvre:
    return _manoeuvre("Open", cost, on=True)


def close_door(cost: str) -> Manoeuvre:
    return _manoeuvre("Close", cost, on=False)


def _manoeuvre(verb: str, cost: str, *, on: bool) -> Manoeuvre:
    def variants(attempt: Attempt) -> Variants:
        doors = [door for door in _beside(attempt) if (door in attempt.scene.open_doors) != on]
        for door in doors:
            which = f" to the {_side(attempt, door)}" if len(doors) > 1 else ""
            yield f"{verb} the door{which}", replace(attempt.command, door=name_of(door))

    def refusal(attempt: Attempt) -> Refusals:
        scene, actor, door = attempt.scene, attempt.actor, _door(attempt)
        if door is None:
            yield Refusal(f"{actor.name} is beside no such door.")
        elif (door in scene.open_doors) == on:
            yield Refusal(f"The door is already {'open' if on else 'closed'}.")
        elif not on:
            yield from _doorway(scene, door)
        if scene.carrier_of(actor) or scene.grips_on(actor):
            yield waivable(f"{actor.name} cannot get at the door while held or carried.")

    def perform(play: Play) -> None:
        door = _door(Attempt(play.known, play.command))
        assert door, "the refusal found it"
        if on and play.scene.setting_of(door).locked:
            play.record(play.actor, "tries the door, but it is locked", rule=play.command.action)
        else:
            play.record(play.actor, f"{verb.lower()}s the door", rule=play.command.action)
            play.scene = swung(play.scene, door, on=on)

    return Manoeuvre(f"{verb.lower()}-door", f"{verb} a door", cost, refusal, perform, variants=variants, seldom=not on)


def _beside(attempt: Attempt) -> list[Segment]:
    scene, space = attempt.scene, attempt.actor.space
    return [door for door in scene.ground.doors_near(space) if scene.ground.is_beside(space, door)]


def _door(attempt: Attempt) -> Segment | None:
    return next((door for door in _beside(attempt) if name_of(door) == attempt.command.door), None)


def _doorway(scene: Scene, door: Segment) -> Refusals:
    closed = Terrain(scene.terrain.columns, scene.terrain.rows, walls=(door,)).ground(frozenset())
    for creature in scene:
        if creature.sheet.width > 1 and not closed.fits(creature.space):
            yield Refusal(f"{creature.name} is in the doorway.")


def _side(attempt: Attempt, door: Segment) -> str:
    x, y, width = attempt.actor.space
    dx, dy = (door[0] + door[2] - width) / 2 - x, (door[1] + door[3] - width) / 2 - y
    north_south = "" if 2 * abs(dy) < abs(dx) else "south" if dy > 0 else "north"
    east_west = "" if 2 * abs(dx) < abs(dy) else "east" if dx > 0 else "west"
    return "-".join(filter(None, (north_south, east_west)))
