"""Scenes as JSON values. The loader raises ValueError for data that does not fit.

To change the format: raise ``FORMAT``, add an upgrade from the old one, and freeze a sample under ``tests/saves``.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from rules import codec
from rules.board.fog import DoorSetting, Fog
from rules.board.region import Region
from rules.board.terrain import Terrain
from rules.board.walls import Segment
from rules.codec import Json
from rules.creature import Creature
from rules.games import games
from rules.scene import Combat, Grip, Scene
from rules.storage.checks import check_scene

FORMAT = 2
_UPGRADES: dict[int, Callable[[Json], Json]] = {1: lambda scene: scene}  # Format 2 only adds optional fields.
"""For each older format, what turns its scene into the next format's."""


@dataclass(frozen=True)
class _Fog:
    on: bool = False
    sight: int | None = None
    explored: str = ""
    covered: str = ""
    seen_open: frozenset[Segment] = frozenset()
    map: str = ""

    @classmethod
    def of(cls, fog: Fog) -> "_Fog":
        return cls(fog.on, fog.sight, fog.explored.packed, fog.covered.packed, fog.seen_open, fog.map)

    def unpacked(self) -> Fog:
        explored, covered = map(Region.unpacked, (self.explored, self.covered))
        return Fog(self.on, self.sight, explored, covered, self.seen_open, self.map)


@dataclass(frozen=True)
class _State:
    """The part of a scene that is written as it stands."""

    grips: tuple[Grip, ...] = ()
    combat: Combat | None = None
    house_rules: frozenset[str] = frozenset()
    open_doors: frozenset[Segment] = frozenset()
    roster: frozenset[str] = frozenset()
    door_settings: tuple[DoorSetting, ...] = ()
    fog: _Fog = field(default_factory=_Fog)


def write_scene(scene: Scene) -> str:
    """Leaves out the terrain, which is large and belongs to the map. A sheet that tokens share is written once."""
    places: dict[str, int] = {}
    creatures = ",".join(f"[{places.setdefault(each.sheet.json, len(places))},{each.json}]" for each in scene)
    plain = scene.grips, scene.combat, scene.house_rules, scene.open_doors, scene.roster, scene.door_settings
    state = codec.write(_State(*plain, _Fog.of(scene.fog)))
    head = f'"format":{FORMAT},"game":"{scene.ruleset.key}"'
    return f'{{{head},"sheets":[{",".join(places)}],"creatures":[{creatures}],"state":{state}}}'


def load_scene(data: Json, terrain: Terrain) -> Scene:
    try:
        if data["format"] > FORMAT:
            raise ValueError("This fight was saved by a newer version of Clinch.")
        for older in range(data["format"], FORMAT):
            data = _UPGRADES[older](data)
        ruleset = games()[data["game"]]
        sheets = [codec.decode(ruleset.sheet, sheet) for sheet in data["sheets"]]
        creatures = [codec.decode(Creature, fields, sheet=sheets[place]) for place, fields in data["creatures"]]
        state = codec.decode(_State, data["state"])
    except (LookupError, TypeError) as error:
        raise ValueError("This is not a saved fight.") from error
    fields: dict[str, Any] = vars(state) | {"fog": state.fog.unpacked()}
    scene = Scene(ruleset, {creature.id: creature for creature in creatures}, terrain, **fields)
    if len(scene.creatures) < len(creatures):
        raise ValueError("A saved creature makes no sense.")
    check_scene(scene)
    return scene
