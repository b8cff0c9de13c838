"""What a viewer has picked. Whatever is blank, or no longer there, gets a sensible default."""

from dataclasses import dataclass

from rules import Creature, Scene
from rules.board.grid import Square
from tabletop.table.state.snapshot import Snapshot
from tabletop.table.state.viewers import Viewer

FOLDS = MORE, NOT_NOW = "more", "not-now"


@dataclass(frozen=True)
class Selection:
    actor: str = ""
    target: str = ""
    focus: str = ""
    move: str = ""
    dc: int | None = None
    extra_damage: tuple[str, ...] = ()
    folded: tuple[str, ...] = ()
    """Those of the ``FOLDS`` that are closed, and so need not be drawn."""

    task: str = ""
    """Names the card that is open in place of the actions. The rest are what has been chosen on it."""
    aim: Square | None = None
    radius: int | None = None
    picked: tuple[str, ...] | None = None
    """None until the viewer picks or drops someone."""


def actor_for(snapshot: Snapshot, viewer: Viewer, selection: Selection) -> Creature | None:
    scene = snapshot.scene_for(gm=viewer.is_gm)
    for wanted in (selection.actor, scene.combat.active if scene.combat else ""):
        if wanted in scene.creatures and viewer.controls(scene[wanted], snapshot.campaign_state):
            return scene[wanted]
    own = viewer.creatures(scene, snapshot.campaign_state)
    return min(own, key=lambda each: (scene.fog.on and each.id in scene.unseen, each.fallen), default=None)


def target_for(scene: Scene, actor: Creature, selection: Selection) -> Creature | None:
    if swallower := scene.swallower_of(actor):
        return swallower
    if selection.target in scene.creatures and selection.target != actor.id:
        return scene[selection.target]
    for grip in scene.grips:
        if actor.id in (grip.holder, grip.held) and grip.held not in scene.swallowers:
            return scene[grip.held if grip.holder == actor.id else grip.holder]
    here = scene.presence(actor)
    return min(
        (each for each in scene.enemies_of(actor) if not each.fallen),
        key=lambda each: (each.id in scene.swallowers, each.helpless, max(here.gap(each.space))),
        default=None,
    )
