"""What an audience may know of the creatures and grips in a scene. Templates get these, and never the scene.

For players, start from ``scene.public``, where unseen creatures do not exist.
"""

import re
import zlib
from collections.abc import Collection, Iterator
from functools import cache
from typing import NamedTuple

from django.templatetags.static import static

from rules import Creature, Scene, Size
from rules.ruleset import ruleset_of
from tabletop.campaigns.looks import Kind, likely_kind
from tabletop.table.display.effects import named
from tabletop.table.display.grips import DrawnGrip, drawn_grip, names
from tabletop.table.display.layout import SQUARE, Disc, badges, badges_beside, discs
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
    def fallen(self) -> bool:
        """Out of the fight, and not one of the party."""
        return not self.ring and self.side != "friend"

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
        if not self.disc.across:
            return badges(self.disc, self.states)
        # In a shared space the grapple is plain to see.
        return badges_beside(self.disc, [each for each in self.states if each != "grappled"], self._outward)

    @property
    def effect_badges(self) -> list[tuple[str, int, int]]:
        """Each is the start of an effect's name, or the count of those that there is no room for."""
        marks = [name[:2] for name in self.effects]
        if len(marks) > _EFFECT_BADGES:
            marks[_EFFECT_BADGES - 1 :] = [f"+{len(marks) - _EFFECT_BADGES + 1}"]
        if self.disc.across:
            return badges_beside(self.disc, marks, self._outward, after=len(self.badges))
        return [(mark, -x, y) for mark, x, y in badges(self.disc, tuple(marks))]

    @property
    def _outward(self) -> int:
        return -1 if self.disc.x < (self.x + self.width / 2) * SQUARE else 1


def project(
    scene: Scene, campaign_state: CampaignState, *, gm: bool, skip: Collection[str] = ()
) -> tuple[list[Token], list[DrawnGrip]]:
    """``skip`` takes what ``untouched`` gives."""
    creatures = [creature for creature in scene if creature.id not in skip]
    placed, friends = discs(scene, creatures), friendly_sides(scene)
    grips = [drawn_grip(scene, grip, placed) for grip in scene.grips]
    sentences: dict[str, list[str]] = {}
    for grip in grips:
        for end in (grip.holder, grip.held):
            sentences.setdefault(end, []).append(grip.sentence)
    tokens = []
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
                "" if picture else f"{_emblems()}#{_kind(creature, campaign_state)}",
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


@cache
def _emblems() -> str:
    return static("table/map/emblems.svg")


def _kind(creature: Creature, campaign_state: CampaignState) -> str:
    """A guess rests on the token's own name, which players see, and never on the name that it was prepared under."""
    if (kind := campaign_state.kinds.get(creature.origin)) and kind in Kind.values:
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
    if creature.has("dead"):
        yield "dead"
    elif creature.all_conditions:
        yield from filter(creature.has, reversed(scene.ruleset.conventions.conditions))
    yield from ruleset_of(scene).states(scene, creature)
    if creature.hidden_from:
        yield "hidden"


def _hiding(scene: Scene, creature: Creature) -> Iterator[str]:
    if creature.hidden_from:
        yield f"Hidden from {names(scene, creature.hidden_from)}."


def _digest(text: str) -> int:
    return zlib.crc32(text.encode())
