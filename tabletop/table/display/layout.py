"""Where tokens and grips are drawn, in hundredths of a square. None of this bears on the rules."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from math import ceil, cos, dist, hypot, pi, sin, sqrt
from typing import NamedTuple

from rules import Creature, Scene, Size
from rules.board.grid import Space

SQUARE = 100
MARK = 26
"""The room for one small mark in a grip's label."""
_LANE = 15
_SHARES = {1: 0.4, 2: 0.33}
"""A wrestler's radius, as a share of the side of a space that holds so many."""
_SMALL_RADII = {Size.FINE: 11, Size.DIMINUTIVE: 15, Size.TINY: 22, Size.SMALL: 35}


class Disc(NamedTuple):
    x: int
    y: int
    radius: int
    layer: int
    """The helpless lie lowest, then those who stand, then the tiny, then those who are carried, then theirs."""
    down: bool = False
    across: int = 0
    """For a wrestler that shares its space: how many names must fit side by side."""
    upper: bool = False
    """Another is drawn below it or on it, so its name goes above."""

    @property
    def scale(self) -> float:
        """Token art has a radius of 50."""
        return self.radius / 50


class GripLine(NamedTuple):
    """A grip's line, as an SVG path, and the left end and width of its label."""

    path: str
    label_x: int
    label_y: int
    label_width: int
    text_x: int


def discs(scene: Scene, creatures: Iterable[Creature]) -> dict[str, Disc]:
    placed = _wrestlers(scene) if scene.ruleset.conventions.shared_spaces else {}
    tiles = defaultdict(list)
    for creature in [each for each in creatures if each.id not in placed]:
        layer, width = _layer(scene, creature), creature.sheet.width
        if layer >= 2 and width == 1:
            tiles[creature.at, layer].append(creature)
        else:
            placed[creature.id] = _alone(creature, layer)
    for ((x, y), layer), sharing in tiles.items():
        across = max(ceil(sqrt(len(sharing))), 2 if sharing[0].size <= Size.TINY else 1)
        cell = SQUARE / across
        for place, creature in enumerate(sharing):
            row, column = divmod(place, across)
            centre = round(x * SQUARE + (column + 0.5) * cell), round(y * SQUARE + (row + 0.5) * cell)
            placed[creature.id] = Disc(*centre, min(_radius(creature), int(cell * 0.46)), layer)
    return placed


def _alone(creature: Creature, layer: int) -> Disc:
    (x, y), half = creature.at, creature.sheet.width * SQUARE // 2
    return Disc(x * SQUARE + half, y * SQUARE + half, _radius(creature), layer, down=layer == 0)


def _wrestlers(scene: Scene) -> dict[str, Disc]:
    """Those who share a space fan out within it, and lie on top of a larger one."""
    ends = (scene[end] for grip in scene.grips for end in (grip.holder, grip.held))
    huddles: dict[Space, dict[str, Creature]] = defaultdict(dict)
    for creature in (each for each in ends if not scene.carrier_of(each) and each.size > Size.TINY):
        huddles[creature.space][creature.id] = creature
    placed = {}
    for space, sharing in huddles.items():
        on_top = any(other.width > space.width and other.overlaps(space) for other in huddles)
        side, count = space.width * SQUARE, len(sharing)
        is_covered = any(other.width < space.width and other.overlaps(space) for other in huddles)
        if count == 1 and not on_top:
            [only] = sharing.values()
            placed[only.id] = _alone(only, 0 if only.helpless else 1)._replace(upper=is_covered)
            continue
        # By id, so that nobody changes places when a pin turns a grip round.
        for key, (x, y) in zip(sorted(sharing), _fan(count), strict=True):
            creature = sharing[key]
            placed[key] = Disc(
                round(space.x * SQUARE + side * (0.5 + x)),
                round(space.y * SQUARE + side * (0.5 + y)),
                min(_radius(creature), round(side * _SHARES.get(count, 0.56 / ceil(sqrt(count))))),
                2 if on_top else 1,
                creature.helpless,
                across=1 if count <= 2 else ceil(sqrt(count)),
                upper=y < 0,
            )
    return placed


def _fan(count: int) -> list[tuple[float, float]]:
    """Centres, as shares of the space's side from its middle."""
    if count <= 2:
        return [(0, 0)] if count == 1 else [(-0.23, -0.23), (0.23, 0.23)]
    across = ceil(sqrt(count))
    rows, step = ceil(count / across), 0.6 / (across - 1)
    cells = (divmod(place, across) for place in range(count))
    return [((column - (across - 1) / 2) * step, (row - (rows - 1) / 2) * step) for row, column in cells]


def huddle_line(holder: Disc, held: Disc, verb: str, marks: int, label_at: tuple[int, int]) -> GripLine:
    """Between two in one space there is room only for an arrowhead, so the label goes outside it."""
    text, width = _label_widths(verb, marks)
    length, path = dist(holder[:2], held[:2]), ""
    if length:
        dx, dy = (held.x - holder.x) / length, (held.y - holder.y) / length
        tip = max(length - held.radius + 2, 1)
        path = "M{:.0f} {:.0f}L{:.0f} {:.0f}".format(
            *(at for along in (tip - 14, tip) for at in (holder.x + dx * along, holder.y + dy * along))
        )
    return GripLine(path, label_at[0] - width // 2, label_at[1], width, text // 2)


def huddle_label(scene: Scene, space: Space, row: int) -> tuple[int, int]:
    """The middle of a label, beyond the names: below the space, unless only the squares above are free."""

    def is_free(y: int) -> bool:
        strip = [Space(x, y) for x in range(space.x, space.x + space.width)]
        return scene.terrain.contains(strip[0]) and not any(each.space.overlaps(at) for each in scene for at in strip)

    away = 44 + 34 * row
    is_above = is_free(space.y - 1) and not is_free(space.y + space.width)
    y = space.y * SQUARE - away if is_above else (space.y + space.width) * SQUARE + away
    return space.x * SQUARE + space.width * SQUARE // 2, y


def _label_widths(verb: str, marks: int) -> tuple[int, int]:
    text = 11 * len(verb) + 24
    return text, text + MARK * marks + (6 if marks else 0)


def grip_line(
    holder: Disc, held: Disc, verb: str, marks: int, others: Collection[Disc], *, mutual: bool, inside: bool = False
) -> GripLine:
    """The line runs from well inside one token to well inside the other, so that it shows between neighbours."""
    text, width = _label_widths(verb, marks)
    length = hypot(held.x - holder.x, held.y - holder.y)
    if (length < max(holder.radius, held.radius) * 1.3 and holder.layer > held.layer) or length == 0 or inside:
        # One sits on the other.
        return GripLine("", *_label_by(held if inside else holder, width, others), width, text // 2)
    dx, dy = (held.x - holder.x) / length, (held.y - holder.y) / length
    start = min(max(holder.radius - 20, 0), length / 2)
    end = max(length - max(held.radius - 16, 0), start + 1)
    x1, y1, x2, y2 = holder.x + dx * start, holder.y + dy * start, holder.x + dx * end, holder.y + dy * end
    if mutual:  # Each keeps to its left, so that both lines and labels show.
        x1, y1, x2, y2 = x1 + dy * _LANE, y1 - dx * _LANE, x2 + dy * _LANE, y2 - dx * _LANE
    # Beside the line, clear of tokens that touch. On a third creature, the label would seem to be about that one.
    clearance = 62 if end - start < SQUARE else 26
    sides = [
        ((x1 + x2) / 2 + side * dy * (width + clearance) / 2, (y1 + y2) / 2 - side * dx * clearance)
        for side in ((1,) if mutual else (1, -1))
    ]
    middle, label_y = max(sides, key=lambda at: min((dist(at, other[:2]) for other in others), default=0))
    label_x = middle - width / 2
    return GripLine(f"M{x1:.0f} {y1:.0f}L{x2:.0f} {y2:.0f}", round(label_x), round(label_y), width, text // 2)


def _label_by(top: Disc, width: int, others: Collection[Disc]) -> tuple[int, int]:
    """The left end of a carried creature's label: above it, unless that would hide another in the same grapple."""
    centred, gap = top.x - width // 2, top.radius + 14
    places = [(centred, top.y - gap), (top.x + gap, top.y), (top.x - gap - width, top.y), (centred, top.y + gap + 18)]

    def hidden(place: tuple[int, int]) -> int:
        x, y = place[0] + width / 2, place[1]
        in_line = (each for each in others if abs(each.x - x) < each.radius + width / 2)
        return sum(-each.radius < y - each.y < each.radius + 26 for each in in_line)  # Its name is at its foot.

    return min(places, key=hidden)


def badges_beside(disc: Disc, marks: Iterable[str], outward: int, after: int = 0) -> list[tuple[str, int, int]]:
    """A wrestler's, in a row that leads out of the shared space, clear of the names and the arrows."""
    return [(mark, outward * (disc.radius + 6 + MARK * place), 0) for place, mark in enumerate(marks, after)]


def badges(disc: Disc, states: tuple[str, ...]) -> list[tuple[str, int, int]]:
    """Round the rim, clockwise from the top right. Each is a state and its centre."""
    rim = max(disc.radius - 2, 14) if disc.radius < SQUARE // 2 else disc.radius - 4
    angles = (-pi / 4 + place * min(30 / rim, pi / 2) for place in range(len(states)))
    return [
        (state, round(rim * cos(angle)), round(rim * sin(angle))) for state, angle in zip(states, angles, strict=True)
    ]


def _layer(scene: Scene, creature: Creature) -> int:
    if carrier := scene.carrier_of(creature):
        return 4 if scene.carrier_of(carrier) else 3
    if creature.size <= Size.TINY:
        return 2
    return 0 if creature.helpless else 1


def _radius(creature: Creature) -> int:
    width = creature.sheet.width
    if width == 1 and (creature.size == Size.SMALL or creature.sheet.space_ft < 5):
        return _SMALL_RADII.get(creature.size, 22)
    return width * SQUARE // 2 - 5
