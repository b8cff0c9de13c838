"""A table at one version."""

import json
from dataclasses import dataclass

from rules import Scene, saves
from rules.questions import Question
from tabletop.table.memory import Memory
from tabletop.table.models import Fight, Table
from tabletop.table.setting import Board, Setting, setting_of

_scenes: Memory[Scene] = Memory(128)


@dataclass(frozen=True)
class Snapshot:
    version: int
    opened: int
    setting: Setting
    scene: Scene
    fight_id: int | None = None
    depth: int = 0
    waiting: saves.Waiting | None = None
    asked: int = 0
    damage: str = ""
    """For the GM: why the fight cannot be read. The scene is then empty."""

    @classmethod
    def of(cls, table: Table) -> "Snapshot":
        setting, fight = setting_of(table), table.fight
        if fight is None:
            return cls(table.version, table.opened, setting, Scene(setting.ruleset, terrain=setting.board.terrain))
        try:
            scene, waiting = _read_fight(fight, setting.board)
        except ValueError as error:
            empty = Scene(setting.ruleset, terrain=setting.board.terrain)
            return cls(table.version, table.opened, setting, empty, fight.pk, fight.depth, damage=str(error))
        return cls(table.version, table.opened, setting, scene, fight.pk, fight.depth, waiting, fight.asked)

    @property
    def stamp(self) -> tuple[Setting, int]:
        """Names this version of this table, for as long as it is remembered."""
        return self.setting, self.version

    @property
    def question(self) -> Question | None:
        return self.waiting.question if self.waiting else None

    def scene_for(self, *, gm: bool) -> Scene:
        return self.scene if gm else self.scene.public

    def turn(self, *, gm: bool) -> str:
        """Names the current turn, so that a form made for an earlier one can be refused."""
        combat = self.scene_for(gm=gm).combat
        return f"{self.opened}-{combat.round}-{combat.active}" if combat else f"{self.opened}-free"


def _read_fight(fight: Fight, board: Board) -> tuple[Scene, saves.Waiting | None]:
    if board.damage:
        raise ValueError(board.damage)
    if not fight.scene:
        raise ValueError("The encounter could not be set up.")
    try:
        scene = read_scene(fight.scene, board)
    except json.JSONDecodeError as error:
        raise ValueError("This is not a saved fight.") from error
    waiting = saves.load_waiting(fight.waiting) if fight.waiting else None
    if waiting and waiting.question.owner not in scene.creatures:
        raise ValueError("A saved question is for nobody on the table.")
    return scene, waiting


def read_scene(text: str, board: Board) -> Scene:
    return _scenes.get((text, board.revision), lambda: saves.load_scene(json.loads(text), board.terrain))


def write_scene(scene: Scene, board: Board) -> str:
    text = saves.write_scene(scene)
    _scenes.keep((text, board.revision), scene)
    return text
