"""Remarks and free rolls, which an open question never holds up."""

import re

from rules import RefusedError
from rules.dice import parse, system_dice
from rules.events import Die, Event, Modifier, Tally
from rules.ruleset import ruleset_of
from tabletop.table.state.snapshot import Snapshot
from tabletop.table.state.viewers import Viewer

_ORDER = re.compile(r"/([a-z]*)\s*(.*)", re.IGNORECASE | re.DOTALL)


def remark(text: str, viewer: Viewer, *, secret: bool) -> Event:
    """``/r 2d6+3`` rolls. For the GM, ``/gr`` rolls in secret."""
    order = _ORDER.fullmatch(text)
    if order is None:
        return Event(" ".join(text.split()), gm_only=secret)
    verb = order[1].lower()
    if verb not in ("r", "roll", "gr") or not order[2]:
        raise RefusedError("To roll dice, type something like /r 2d6+3.")
    if verb == "gr" and not viewer.is_gm:
        raise RefusedError("Only the GM can roll in secret.")
    try:
        dice = parse(order[2])
    except ValueError as error:
        raise RefusedError(str(error)) from error
    faces = [system_dice(sides) for sides in dice.sides]
    fixed = (Modifier("fixed", dice.constant),) if dice.constant else ()
    tally = Tally(viewer.name, "roll", fixed, tuple(map(Die, dice.sides, faces, dice.weights(faces))))
    return Event(f"rolls {' '.join(order[2].split())}.", rule="dice", roll=tally, gm_only=secret or verb == "gr")


def speaker(snapshot: Snapshot, viewer: Viewer) -> str:
    scene = snapshot.scene.public
    own = snapshot.campaign_state.played_by(viewer.seat, scene) if viewer.seat else []
    muffled = own and all("gagged" in ruleset_of(scene).states(scene, each) for each in own)
    return f"{viewer.name} (muffled)" if muffled else viewer.name
