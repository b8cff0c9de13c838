"""A grip as it is drawn on the map, and as a sentence."""

from typing import NamedTuple

from rules import Grip, Scene
from rules.board.grid import Space
from rules.scene import SHIELD, SWALLOWED
from tabletop.table.display.layout import MARK, Disc, GripLine, grip_line, huddle_label, huddle_line


class DrawnGrip(NamedTuple):
    holder: str
    held: str
    stage: str
    verb: str
    extras: tuple[str, ...]
    sentence: str
    line: GripLine
    close: bool
    """Its ends share a space."""

    @property
    def marks(self) -> list[tuple[str, int]]:
        return [(extra, 2 * self.line.text_x - 6 + place * MARK) for place, extra in enumerate(self.extras)]


def drawn_grip(scene: Scene, grip: Grip, placed: dict[str, Disc]) -> DrawnGrip:
    holder, held, ruleset = scene[grip.holder], scene[grip.held], scene.ruleset
    extras = tuple(extra for extra in ruleset.extras if extra in grip.extras)
    verb = ruleset.stages[grip.stage]
    sentence = ", ".join([f"{holder.name} {verb} {held.name}", *(ruleset.extras[extra] for extra in extras)])
    if grip.limb and grip.stage != SWALLOWED:
        sentence += f", with the {grip.limb}"
    if SHIELD in grip.extras and grip.against:
        sentence += f" (covering against {names(scene, grip.against)})"
    pair = holder.id, held.id
    near = [(each.holder, each.held) for each in scene.grips if each.holder in pair or each.held in pair]
    others = [placed[end] for ends in near for end in ends if end not in pair]
    mutual, inside = (held.id, holder.id) in near, grip.stage == SWALLOWED
    label = "inside" if inside else verb  # It is drawn on the victim.
    ends = placed[holder.id], placed[held.id]
    if is_close := _is_close(scene, grip, placed):
        line = huddle_line(*ends, label, len(extras), _close_label(scene, grip, placed))
    else:
        line = grip_line(*ends, label, len(extras), others, mutual=mutual, inside=inside)
    return DrawnGrip(holder.id, held.id, grip.stage, label, extras, f"{sentence}.", line, is_close)


def _is_close(scene: Scene, grip: Grip, placed: dict[str, Disc]) -> bool:
    ends = scene[grip.holder], scene[grip.held]
    is_carried = any(map(scene.carrier_of, ends))
    return any(placed[each.id].across for each in ends) and ends[0].space.overlaps(ends[1].space) and not is_carried


def _close_label(scene: Scene, grip: Grip, placed: dict[str, Disc]) -> tuple[int, int]:
    """The grips in one space that read alike share a label."""

    def space_of(each: Grip) -> Space:
        return max(scene[each.holder].space, scene[each.held].space, key=lambda space: space.width)

    here = [each for each in scene.grips if space_of(each) == space_of(grip) and _is_close(scene, each, placed)]
    labels = list(dict.fromkeys((each.stage, each.extras) for each in here))
    return huddle_label(scene, space_of(grip), labels.index((grip.stage, grip.extras)))


def names(scene: Scene, ids: frozenset[str]) -> str:
    names = sorted(scene[each].name for each in ids if each in scene.creatures)
    return ", ".join(names) if len(names) <= 8 else f"{', '.join(names[:7])} and {len(names) - 7} others"
