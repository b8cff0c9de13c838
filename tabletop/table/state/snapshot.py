"""A table at one version."""

import json
from dataclasses import dataclass, replace
from functools import partial

from rules import Scene
from rules.questions import Question
from rules.storage import saves
from rules.storage.waiting import Waiting, load_waiting
from tabletop.campaigns.models import Campaign
from tabletop.table.cache import InUse
from tabletop.table.models import Fight, Table
from tabletop.table.state.campaign_state import Board, CampaignState, campaign_state_of

_scenes: InUse[Scene] = InUse(16)


@dataclass(frozen=True)
class Snapshot:
    version: int
    opened: int
    campaign_state: CampaignState
    scene: Scene
    fight_id: int | None = None
    encounter_id: int = 0
    depth: int = 0
    waiting: Waiting | None = None
    asked: int = 0
    unreadable: str = ""
    """For the GM: why the fight cannot be read. The scene is then empty."""
    saved: str = ""
    """The scene as it is stored."""

    @classmethod
    def of(cls, table: Table) -> "Snapshot":
        campaign_state, fight = campaign_state_of(table), table.fight
        at_version = partial(cls, table.version, table.opened, campaign_state)
        if fight is None:
            return at_version(Scene(campaign_state.ruleset, terrain=campaign_state.board.terrain))
        of_fight = partial(at_version, fight_id=fight.pk, encounter_id=fight.encounter_id, depth=fight.depth)
        try:
            scene, waiting = _read_fight(fight, campaign_state.board)
        except ValueError as error:
            empty = Scene(campaign_state.ruleset, terrain=campaign_state.board.terrain, fog=campaign_state.fog)
            return of_fight(empty, unreadable=str(error))
        fog = campaign_state.fog
        if fog.on and not (scene.fog.on and scene.fog.map == fog.map):  # An edit may wait, but what it hides cannot.
            scene = replace(
                scene, fog=replace(scene.fog, on=True) if scene.fog.map == fog.map and scene.fog.explored else fog
            )
        return of_fight(scene, waiting=waiting, asked=fight.asked, saved=fight.scene)

    @property
    def campaign(self) -> Campaign:
        return self.campaign_state.campaign

    @property
    def cache_key(self) -> tuple[CampaignState, str]:
        """All that options and routes depend on, so that a remark does not discard them."""
        return self.campaign_state, self.saved

    @property
    def question(self) -> Question | None:
        return self.waiting.question if self.waiting else None

    def scene_for(self, *, gm: bool) -> Scene:
        return self.scene if gm else self.scene.public

    def turn(self, *, gm: bool) -> str:
        """Names the current turn, so that a form made for an earlier one can be refused."""
        combat = self.scene_for(gm=gm).combat
        return f"{self.opened}-{combat.round}-{combat.active}" if combat else f"{self.opened}-free"


def _read_fight(fight: Fight, board: Board) -> tuple[Scene, Waiting | None]:
    if board.unreadable:
        raise ValueError(board.unreadable)
    if not fight.scene:
        raise ValueError("The encounter could not be set up.")
    try:
        scene = read_scene(fight.scene, board)
    except json.JSONDecodeError as error:
        raise ValueError("This is not a saved fight.") from error
    waiting = load_waiting(fight.waiting) if fight.waiting else None
    if waiting and waiting.question.owner not in scene.creatures:
        raise ValueError("A saved question is for nobody on the table.")
    return scene, waiting


def read_scene(text: str, board: Board) -> Scene:
    return _scenes.get((text, board.revision), lambda: saves.load_scene(json.loads(text), board.terrain))


def write_scene(scene: Scene, board: Board) -> str:
    text = saves.write_scene(scene)
    _scenes.keep((text, board.revision), scene)
    return text
