"""What the GM's screens list of doors, fog and who is in the fight."""

from rules import Creature, Scene
from rules.board.walls import Segment
from rules.changes.combat import usual_fighters
from tabletop.table.state.snapshot import Snapshot


def creature_tools(scene: Scene, creature: Creature) -> dict[str, object]:
    order = scene.combat.order if scene.combat else ()
    x, y = creature.at
    doors = sorted(enumerate(scene.terrain.doors), key=lambda door: abs(door[1][0] - x) + abs(door[1][1] - y))
    return {
        "slot": next((slot for slot in order if slot.creature == creature.id), None),
        "is_bystander": creature.id in scene.bystanders,
        "concealed": creature.id in scene.undetected,
        "doors": [
            (number, _place(door), door in scene.open_doors, scene.setting_of(door)) for number, door in doors[:4]
        ],
    }


def table_tools(snapshot: Snapshot) -> dict[str, object]:
    scene = snapshot.scene
    usual = usual_fighters(scene)
    creatures = sorted(scene, key=lambda each: (not each.playable, each.id not in usual, each.name))
    return {
        "on_table": [(each, each.id in usual) for each in creatures],
        "bystanders": [each for each in creatures if each.id in scene.bystanders],
        "fog": snapshot.campaign_state.fog.on,
        "sight": scene.fog.sight,
        "last_square": f"{scene.terrain.columns - 1},{scene.terrain.rows - 1}",
        "has_doors": bool(scene.terrain.doors),
    }


def joiners(scene: Scene) -> tuple[tuple[str, str], ...]:
    """The id and name of each whom the party sees under fog, and who could fight but is not in the order."""
    ids = scene.bystanders & usual_fighters(scene) if scene.bystanders and scene.fog.on else ()
    return tuple((each.id, each.name) for each in scene if each.id in ids)


def _place(door: Segment) -> str:
    return f"column {int(min(door[0::2])) + 1}, row {int(min(door[1::2])) + 1}"
