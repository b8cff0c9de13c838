"""A creature's sheet, as its viewer may know it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from django.urls import reverse

from rules import Creature, Habits
from rules.actions.grabbing import GRAB
from rules.events import Tally
from rules.questions import ASK
from rules.ruleset import Effect, ruleset_of
from rules.sheet import Weapon
from rules.specialities.riding import states as riding
from rules.specialities.riding import throwing
from tabletop.campaigns.sheets import phrases
from tabletop.table.display.effects import effects_on
from tabletop.table.display.projection import health, states
from tabletop.table.state.snapshot import Snapshot
from tabletop.table.state.viewers import Viewer

_ABILITIES = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")


@dataclass(frozen=True)
class StandingAnswer:
    topic: str
    label: str
    choices: dict[str, str]
    chosen: str


@dataclass(frozen=True)
class Editable:
    """What a player needs to change their own character."""

    key: str
    hp: int
    hp_name: str


@dataclass(frozen=True)
class SheetView:
    id: str
    name: str
    size: str
    health: str
    states: list[str]
    effects: list[Effect]
    facts: tuple[tuple[str, str], ...] = ()
    numbers: tuple[tuple[str, Tally], ...] = ()
    weapons: tuple[tuple[str, str], ...] = ()
    abilities: tuple[tuple[str, str], ...] = ()
    answers: tuple[StandingAnswer, ...] = ()
    own_dice: bool = False
    editable: Editable | None = None
    admin_page: str = ""
    """Where the GM edits it."""


def sheet_view(snapshot: Snapshot, viewer: Viewer, creature: Creature) -> SheetView:
    scene, sheet = snapshot.scene_for(gm=viewer.is_gm), creature.sheet
    outward = SheetView(
        creature.id,
        creature.name,
        creature.size.label,
        health(scene, creature, gm=viewer.is_gm)[0],
        list(states(scene, creature)),
        effects_on(scene, creature, gm=viewer.is_gm),
    )
    if creature.secret and not viewer.is_gm:
        return outward
    abilities = {name[:3].title(): getattr(sheet, name) for name in _ABILITIES if hasattr(sheet, name)}
    opened = replace(
        outward,
        facts=(
            *((name, "—" if score is None else str(score)) for name, score in abilities.items()),
            *((mode.title(), f"{sheet.speeds[mode]} ft") for mode in sheet.modes),
            ("Reach", f"{scene.reach_of(creature)} ft"),
            ("Free hands", f"{max(0, scene.free_hands(creature))} of {sheet.arms}"),
        ),
        numbers=tuple(
            (written, score.tally())
            for written, score in ruleset_of(scene).numbers(replace(creature, bonuses=()), scene.house_rules)
        ),
        weapons=tuple((weapon.name, ", ".join(_weapon_notes(creature, weapon))) for weapon in sheet.weapons),
        abilities=tuple(phrases.abilities(sheet, ruleset_of(scene)).items()),
    )
    if not viewer.controls(creature, snapshot.campaign_state):
        return opened
    habits = snapshot.campaign_state.habits.get(creature.origin, Habits())
    answers = tuple(
        StandingAnswer(
            topic.key, topic.label, {"": topic.usual, ASK: "Ask me", **topic.choices}, habits.answers.get(topic.key, "")
        )
        for topic in ruleset_of(scene).topics
        if topic.key != GRAB.key or any(weapon.grab for weapon in sheet.weapons)
        if topic is not throwing.DIRECTION or riding.is_on(scene)
    )
    editable = None
    if viewer.seat and snapshot.campaign.own_characters and not snapshot.campaign.sheets_locked:
        editable = Editable(creature.origin, creature.hp - creature.below_zero, scene.ruleset.hit_points)
    admin_page = _admin_page(snapshot, creature) if viewer.is_gm else ""
    return replace(opened, answers=answers, own_dice=habits.own_dice, editable=editable, admin_page=admin_page)


def _admin_page(snapshot: Snapshot, creature: Creature) -> str:
    """A quick fight's creatures are copies, which the admin does not list."""
    if snapshot.campaign.quick:
        return ""
    row = snapshot.campaign.creatures.filter(key=creature.origin).values_list("pk", flat=True).first()
    return "" if row is None else reverse("admin:campaigns_creature_change", args=[row])


def _weapon_notes(creature: Creature, weapon: Weapon) -> Iterator[str]:
    yield weapon.damage
    if weapon.range:
        yield f"range {weapon.range} ft"
    yield from phrases.riders(weapon)
    yield from sorted(tag.replace("_", "-") for tag in weapon.tags - {"stowed"})
    if not weapon.natural:
        yield "in hand" if weapon in creature.wielded else "stowed"
