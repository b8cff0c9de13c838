"""The action pane: what one creature can do to another, as its viewer may know it."""

from dataclasses import dataclass
from typing import NamedTuple

from rules import Creature, Scene
from rules.actions.bonuses import WAITS_FOR
from rules.events import Modifier
from rules.ruleset import Effect, ruleset_of
from tabletop.campaigns.models import PlayersOdds
from tabletop.table.display.actions.offer import Offer, offer_for
from tabletop.table.display.actions.selection import Selection, actor_for, target_for
from tabletop.table.display.effects import effects_on
from tabletop.table.display.projection import health
from tabletop.table.state.snapshot import Snapshot
from tabletop.table.state.viewers import Viewer

_LOW = 50
"""The percentage at which a token's ring changes colour too."""


class Health(NamedTuple):
    brief: str
    words: str
    is_low: bool


@dataclass
class ActionPane:
    actor: tuple[str, str]
    """This and the next two hold ids and names."""
    target: tuple[str, str] | None
    actors: list[tuple[str, str]]
    health: Health
    """The actor's."""
    can_swap: bool
    in_combat: bool
    actions_left: list[str] | None
    also_left: list[str]
    """Such as feet. Off its turn, only a reaction."""
    counts_actions: bool
    """Its game's are all alike, so they need no names."""
    bonuses: list[str]
    effects: list[Effect]
    laid_low: str
    """The condition that keeps it from acting, if any."""
    plight: bool
    """Its effects say why it can do so little, so they come first."""
    switches: list[tuple[str, str]]
    """The name and dice of each kind of extra damage."""
    has_powers: bool
    """Its game has."""
    is_quick: bool
    """It is in a quick fight."""
    offer: Offer
    odds_in_words: bool
    """Players get a word in place of odds that are withheld."""
    can_open_sheet: bool
    note: str = ""

    @property
    def idle(self) -> str:
        """Why there is nothing to do. The ways of moving need no target, so their reason is the general one."""
        if self.laid_low:
            return f"{self.actor[1]} is {self.laid_low}."
        if self.actions_left is None and self.in_combat:
            return f"It is not {self.actor[1]}'s turn."
        return "No actions are left this turn." if self.actions_left == [] else self.offer.cannot_move


def build(snapshot: Snapshot, viewer: Viewer, selection: Selection) -> ActionPane | None:
    actor = actor_for(snapshot, viewer, selection)
    if actor is None:
        return None
    scene = snapshot.scene.known_to(actor)
    actor = scene[actor.id]
    target, ruleset = target_for(scene, actor, selection), ruleset_of(scene)
    offer = offer_for(snapshot, actor, target, selection, gm=viewer.is_gm)
    pane = ActionPane(
        (actor.id, actor.name),
        (target.id, target.name) if target else None,
        actors=_gms_actors(snapshot.scene, actor) if viewer.is_gm else _own_actors(snapshot, viewer, scene),
        health=_health(scene, actor, gm=viewer.is_gm),
        can_swap=target is not None and viewer.controls(target, snapshot.campaign_state),
        in_combat=scene.combat is not None,
        actions_left=_actions_left(scene, actor),
        also_left=_also_left(scene, actor),
        counts_actions=len(set(ruleset.actions_left(()))) == 1,
        bonuses=[_waiting_bonus(each) for each in actor.bonuses],
        effects=effects_on(scene, actor, gm=viewer.is_gm),
        laid_low=actor.incapacitated_by,
        plight=actor.id in scene.swallowers or not actor.hp,
        switches=[(each.name, each.damage) for each in actor.sheet.extra_damage],
        has_powers=ruleset.manoeuvre("power") is not None,
        is_quick=snapshot.campaign.quick,
        offer=offer,
        odds_in_words=snapshot.campaign.players_odds == PlayersOdds.WORDS,
        can_open_sheet=viewer.is_gm and offer.odds_withheld and target is not None and target.secret,
    )
    if viewer.is_gm and selection.target not in scene.creatures and selection.target in snapshot.scene.creatures:
        pane.note = (
            f"{actor.name} does not know that {snapshot.scene[selection.target].name} is there. Reveal it first."
        )
    return pane


def _health(scene: Scene, actor: Creature, *, gm: bool) -> Health:
    words, percent = health(scene, actor, gm=gm)
    parts = (
        f"{actor.hp - actor.below_zero}/{actor.sheet.hp}",
        f"+{actor.temporary_hp}" if actor.temporary_hp else "",
        f"({actor.nonlethal} NL)" if actor.nonlethal else "",
    )
    return Health(words if actor.secret and not gm else " ".join(filter(None, parts)), words, percent <= _LOW)


def _actions_left(scene: Scene, actor: Creature) -> list[str] | None:
    if not scene.has_turn(actor):
        return None
    return [] if actor.incapacitated else ruleset_of(scene).actions_left_to(scene, actor)


def _also_left(scene: Scene, actor: Creature) -> list[str]:
    ruleset = ruleset_of(scene)
    left = ruleset.also_left(scene, actor) if scene.combat and not actor.incapacitated else []
    return [each for each in left if scene.has_turn(actor) or each == ruleset.conventions.reaction]


def _waiting_bonus(bonus: Modifier) -> str:
    kind = WAITS_FOR.get(bonus.waits_for)
    return f"{bonus.signed} {bonus.label}".strip() + (f" (waits for the next {kind})" if kind else "")


def _own_actors(snapshot: Snapshot, viewer: Viewer, scene: Scene) -> list[tuple[str, str]]:
    return [(each.id, each.name) for each in viewer.creatures(scene, snapshot.campaign_state)]


def _gms_actors(scene: Scene, actor: Creature) -> list[tuple[str, str]]:
    """The way to each secret turn, and back to whoever has the public one."""
    if scene.combat is None or (scene.has_turn(actor) and not scene.secret_turns):
        return []
    secret = {each: f"{scene[each].name}: secret turn" for each in scene.secret_turns}
    return list(({each.id: each.name for each in (scene[scene.combat.active], actor)} | secret).items())
