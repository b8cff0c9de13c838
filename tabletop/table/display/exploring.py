"""What the GM's panes list of doors, fog and who is in the fight."""

from rules import Creature, Scene
from rules.board.walls import Segment
from tabletop.table.state.snapshot import Snapshot


def creature_tools(scene: Scene, creature: Creature) -> dict[str, object]:
    order = scene.combat.order if scene.combat else ()
    x, y = creature.at
    doors = sorted(enumerate(scene.terrain.doors), key=lambda door: abs(door[1][0] - x) + abs(door[1][1] - y))
    return {
        "slot": next((slot for slot in order if slot.creature == creature.id), None),
        "doors": [(number, _door_words(door), door in scene.open_doors) for number, door in doors[:4]],
    }


def table_tools(snapshot: Snapshot) -> dict[str, object]:
    return {"on_table": sorted(snapshot.scene, key=lambda each: (not each.playable, each.name))}


def _door_words(door: Segment) -> str:
    return f"Open at column {int(min(door[0::2])) + 1}, row {int(min(door[1::2])) + 1}"
