"""A table at one version."""

import json
from dataclasses import dataclass

from rules import Scene, saves
from rules.questions import Question
from tabletop.table.memory import Memory
from tabletop.table.models import Table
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

    @classmethod
    def of(cls, table: Table) -> "Snapshot":
        setting, fight = setting_of(table), table.fight
        if fight is None:
            return cls(table.version, table.opened, setting, Scene(setting.ruleset, terrain=setting.board.terrain))
        waiting = saves.load_waiting(fight.waiting) if fight.waiting else None
        return cls(
            table.version,
            table.opened,
            setting,
            read_scene(fight.scene, setting.board),
            fight.pk,
            fight.depth,
            waiting,
            fight.asked,
        )

    @property
    def question(self) -> Question | None:
        return self.waiting.question if self.waiting else None

    def scene_for(self, *, gm: bool) -> Scene:
        return self.scene if gm else self.scene.public

    def turn(self, *, gm: bool) -> str:
        """Names the current turn, so that a form made for an earlier one can be refused."""
        combat = self.scene_for(gm=gm).combat
        return f"{self.opened}-{combat.round}-{combat.active}" if combat else f"{self.opened}-free"


def read_scene(text: str, board: Board) -> Scene:
    return _scenes.get((text, board.revision), lambda: saves.load_scene(json.loads(text), board.terrain))


def write_scene(scene: Scene, board: Board) -> str:
    text = json.dumps(saves.dump_scene(scene), separators=(",", ":"))
    _scenes.keep((text, board.revision), scene)
    return text
