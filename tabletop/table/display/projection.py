"""What an audience may know of the creatures and grips in a scene. Templates get these, and never the scene.

For players, start from ``scene.public``, where unseen creatures do not exist.
"""

import re
import zlib
from collections.abc import Collection, Iterator
from typing import NamedTuple

from django.templatetags.static import static

from rules import Creature, Grip, Scene, Size
from rules.board.grid import Space
from rules.ruleset import ruleset_of
from rules.scene import SHIELD, SWALLOWED
from tabletop.campaigns.looks import Kind, likely_kind
from tabletop.table.display.effects import named
from tabletop.table.display.layout import (
    MARK,
    SQUARE,
    Disc,
    GripLine,
    badges,
    discs,
    grip_line,
    huddle_label,
    huddle_line,
)
from tabletop.table.state.campaign_state import CampaignState

_HEALTH = ((0, "down"), (25, "barely standing"), (50, "badly hurt"), (99, "hurt"), (100, "unhurt"))
_OTHER_SIDES = 3
_EFFECT_BADGES = 3
_NUMBER = re.compile(r"(?<= )(?:\d{1,3}|[A-Z])$")


class Token(NamedTuple):
    id: str
    name: str
    size: str
    x: int
    y: int
    width: int
    disc: Disc
    side: str
    """``friend`` for the players' side, and a colour's name for any other."""
    colour: str
    """A player character's own."""
    emblem: str
    """An address in the sprite. Blank with a picture, which may be a disguise."""
    picture: str
    """Changes with the picture, so that browsers can keep it."""
    table: int
    health: str
    ring: int
    """Percent."""
    states: tuple[str, ...]
    facts: tuple[str, ...]
    """Its grips, its hiding and its lasting effects, in sentences."""
    effects: tuple[str, ...]
    player: str
    unseen: bool

    @property
    def number(self) -> str:
        """Or letter, which tells it from its namesakes."""
        return found[0] if (found := _NUMBER.search(self.name)) else ""

    @property
    def initials(self) -> str:
        first, *rest = self.name.removesuffix(self.number).replace(",", " ").split() or ["?"]
        return ((first[0] + rest[-1][0]).upper() if rest else first[:2].title()) + self.number

    @property
    def needs_initials(self) -> bool:
        """Whether it could be taken for another at a glance. A big token has room for its name."""
        is_plain = bool(self.number) or not (self.picture or self.colour or self.width > 1)
        return is_plain and not self.disc.across

    @property
    def caption(self) -> str:
        if self.disc.across > 1:
            return self.initials if self.disc.across == 2 else self.initials[0] + self.number
        room = 8 * self.width if self.disc.radius >= 30 else 0
        if len(self.name) <= room:
            return self.name
        return f"{self.name[: room - 1 - len(self.number)]}…{self.number}" if room else ""

    @property
    def caption_y(self) -> int:
        if self.disc.across or self.disc.upper:
            return 2 - self.disc.radius if self.disc.upper else self.disc.radius + 12
        return max(self.disc.radius, SQUARE // 2 - 2) - 4

    @property
    def outline(self) -> str:
        """Its footprint, as an SVG path."""
        side = self.width * SQUARE
        return f"M-{side // 2}-{side // 2}h{side}v{side}h-{side}z"

    @property
    def badges(self) -> list[tuple[str, int, int]]:
        # In a shared space, the grapple is plain to see, and a badge for it would cover a face.
        return badges(self.disc, tuple(each for each in self.states if not (self.disc.across and each == "grappled")))

    @property
    def effect_badges(self) -> list[tuple[str, int, int]]:
        """Each is the start of an effect's name, or the count of those that there is no room for."""
        marks = [name[:2] for name in self.effects]
        if len(marks) > _EFFECT_BADGES:
            marks[_EFFECT_BADGES - 1 :] = [f"+{len(marks) - _EFFECT_BADGES + 1}"]
        return [(mark, -x, y) for mark, x, y in badges(self.disc, tuple(marks))]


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


def project(
    scene: Scene, campaign_state: CampaignState, *, gm: bool, skip: Collection[str] = ()
) -> tuple[list[Token], list[DrawnGrip]]:
    """``skip`` takes what ``untouched`` gives."""
    creatures = [creature for creature in scene if creature.id not in skip]
    placed, friends = discs(scene, creatures), friendly_sides(scene)
    grips = [_drawn_grip(scene, grip, placed) for grip in scene.grips]
    sentences: dict[str, list[str]] = {}
    for grip in grips:
        for end in (grip.holder, grip.held):
            sentences.setdefault(end, []).append(grip.sentence)
    tokens, emblems = [], static("table/map/emblems.svg")
    for creature in creatures:
        seat, picture = campaign_state.seat_of(creature), campaign_state.pictures.get(creature.origin)
        tokens.append(
            Token(
                creature.id,
                creature.name,
                creature.size.label,
                *creature.at,
                creature.sheet.width,
                placed[creature.id],
                side_of(creature, friends),
                colour_of(creature, campaign_state),
                "" if picture else f"{emblems}#{_kind(creature, campaign_state)}",
                f"{_digest(picture):x}" if picture else "",
                campaign_state.campaign.pk,
                *health(scene, creature, gm=gm),
                tuple(states(scene, creature)),
                (
                    *sentences.get(creature.id, ()),
                    *_hiding(scene, creature),
                    *(f"{named(scene, each)}." for each in creature.effects),
                ),
                tuple(each.effect.name for each in creature.effects),
                seat.name if seat else "",
                gm and creature.id in scene.unseen,
            )
        )
    return tokens, grips


def untouched(before: Scene, scene: Scene) -> set[str]:
    """The ids of the tokens that are as they were: unchanged themselves, and not drawn with regard to another."""
    if friendly_sides(before) != friendly_sides(scene):
        return set()
    touched = {end for grip in (*before.grips, *scene.grips) for end in (grip.holder, grip.held)}
    touched |= before.unseen ^ scene.unseen
    return {
        each.id
        for each in scene
        if before.creatures.get(each.id) is each
        and not (each.hidden_from or each.effects)
        and each.sheet.size > Size.TINY
    } - touched


def outcome(scene: Scene) -> str:
    """Blank until one side has felled all its enemies."""
    if scene.combat and scene.bystanders:
        scene = scene.without(scene.bystanders)
    standing = (each for each in scene if not each.helpless)
    victor = next(standing, None)
    if victor is None or any(each.is_enemy_of(victor) for each in standing) or not scene.enemies_of(victor):
        return ""
    friends = friendly_sides(scene)
    return "The party is down" if friends and victor.side.casefold() not in friends else "Every foe in sight is down"


def friendly_sides(scene: Scene) -> set[str]:
    return {creature.side.casefold() for creature in scene if creature.playable}


def side_of(creature: Creature, friends: set[str]) -> str:
    side = creature.side.casefold()
    return "friend" if side in friends else "foe" if side == "foes" else f"side-{_digest(side) % _OTHER_SIDES}"


def colour_of(creature: Creature, campaign_state: CampaignState) -> str:
    return campaign_state.colours.get(creature.origin, "") if creature.playable else ""


def _kind(creature: Creature, campaign_state: CampaignState) -> str:
    """A guess rests on the token's own name, which players see, and never on the name that it was prepared under."""
    if (kind := campaign_state.kinds.get(creature.origin, "")) in Kind.values:
        return kind
    size = (creature.true_body or creature.sheet).size
    if creature.playable and Size.SMALL <= size <= Size.MEDIUM:  # Wolf is only what her friends call her.
        return Kind.HUMANOID
    return likely_kind(creature.name, size)


def health(scene: Scene, creature: Creature, *, gm: bool) -> tuple[str, int]:
    """In words and as a percentage. Of a secret sheet, players get only the band."""
    is_up = creature.hp >= max(1, creature.nonlethal)
    percent = max(100 * (creature.hp - creature.nonlethal) // creature.sheet.hp, int(is_up))
    if gm or not creature.secret:
        dying = ruleset_of(scene).dying
        parts = (
            f"{creature.hp - creature.below_zero} of {creature.sheet.hp} {scene.ruleset.hit_points}",
            f"and {creature.temporary_hp} temporary" if creature.temporary_hp else "",
            f"{creature.nonlethal} nonlethal damage" if creature.nonlethal else "",
            dying.progress(creature) if dying else "",
        )
        return ", ".join(filter(None, parts)), percent
    top, word = next(band for band in _HEALTH if percent <= band[0])
    return word, 75 if word == "hurt" else top


def states(scene: Scene, creature: Creature) -> Iterator[str]:
    if creature.all_conditions:
        yield from filter(creature.has, reversed(scene.ruleset.conventions.conditions))
    yield from ruleset_of(scene).states(scene, creature)
    if creature.hidden_from:
        yield "hidden"


def _hiding(scene: Scene, creature: Creature) -> Iterator[str]:
    if creature.hidden_from:
        yield f"Hidden from {_names(scene, creature.hidden_from)}."


def _drawn_grip(scene: Scene, grip: Grip, placed: dict[str, Disc]) -> DrawnGrip:
    holder, held, ruleset = scene[grip.holder], scene[grip.held], scene.ruleset
    extras = tuple(extra for extra in ruleset.extras if extra in grip.extras)
    verb = ruleset.stages[grip.stage]
    sentence = ", ".join([f"{holder.name} {verb} {held.name}", *(ruleset.extras[extra] for extra in extras)])
    if grip.limb and grip.stage != SWALLOWED:
        sentence += f", with the {grip.limb}"
    if SHIELD in grip.extras and grip.against:
        sentence += f" (covering against {_names(scene, grip.against)})"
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


def _names(scene: Scene, ids: frozenset[str]) -> str:
    names = sorted(scene[each].name for each in ids if each in scene.creatures)
    return ", ".join(names) if len(names) <= 8 else f"{', '.join(names[:7])} and {len(names) - 7} others"


def _digest(text: str) -> int:
    return zlib.crc32(text.encode())
