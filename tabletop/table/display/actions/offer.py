"""A creature's options as buttons, in the groups that the action pane draws."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple
from weakref import WeakKeyDictionary

from rules import Creature, Scene, odds, options
from rules.actions.provoking import is_threatened
from rules.engine.options import Option
from rules.engine.remote import is_remote, nobody_stirred
from rules.scene import ABOARD
from tabletop.table.cache import Cache
from tabletop.table.display.actions import ways
from tabletop.table.display.actions.buttons import Button, button_for
from tabletop.table.display.actions.insight import Insight
from tabletop.table.display.actions.ranking import ranked
from tabletop.table.display.actions.selection import MORE, NOT_NOW, Selection
from tabletop.table.state.campaign_state import CampaignState
from tabletop.table.state.snapshot import Snapshot

_MOST = {"powers": 4, "releases": 2}
"""Any more of these are folded."""
_FOOTWORK = {"dash", "disengage", "dodge"}

Buttons = tuple[Button, ...]


@dataclass(frozen=True)
class Offer:
    has_more: bool
    refusals: int
    cannot_move: str
    """The reason, if there is one."""
    odds_withheld: bool
    """From the actor's player, even if the viewer is the GM."""
    main: Buttons = ()
    powers: Buttons = ()
    moves: Buttons = ()
    footwork: Buttons = ()
    """Drawn small, beside the moves."""
    more: Buttons = ()
    refused: Buttons = ()
    """These two are left out while their folds are closed."""
    releases: Buttons = ()
    """Set apart, or one would take the place of the button that won the grip, and a second tap would let go."""
    end_turn: Buttons = ()


class _Last(NamedTuple):
    scene: Scene
    asked: object
    unlit: Offer
    lit_for: object
    lit: Offer


_latest: WeakKeyDictionary[CampaignState, dict[str, _Last]] = WeakKeyDictionary()
"""One for the GM, and one for each creature that a player acts for."""
# The GM and the player whose turn it is ask for the same things at the same moment.
_options: Cache[list[Option]] = Cache(16)


def offer_for(snapshot: Snapshot, actor: Creature, target: Creature | None, selection: Selection, *, gm: bool) -> Offer:
    """Most actions are far from most creatures, whose last offer then stands."""
    scene, pair = snapshot.scene.known_to(actor), (actor.id, target.id if target else None)
    latest, screen = _latest.setdefault(snapshot.campaign_state, {}), "" if gm else actor.id
    asked = bool(snapshot.waiting), pair, selection.dc, selection.extra_damage, selection.folded
    last, lit_for = latest.get(screen), (selection.move, snapshot.scene.explored)
    if last and not (last.asked == asked and is_remote(last.scene, scene, *pair)):
        last = None
    unlit = last.unlit if last else _offer(snapshot, actor, target, selection, gm=gm)
    if last and last.lit_for == lit_for and nobody_stirred(last.scene, scene):
        lit = last.lit
    else:
        lit = _lit(unlit, snapshot, actor, target, selection.move)
    latest[screen] = _Last(scene, asked, unlit, lit_for, lit)
    return lit


def _lit(offer: Offer, snapshot: Snapshot, actor: Creature, target: Creature | None, chosen: str) -> Offer:
    moves, approach = ways.light(offer.moves, snapshot, actor, target, chosen)
    main = list(offer.main)
    if approach and target:  # After whatever already reaches the target, such as a bow, and after getting up.
        standing = [place + 1 for place, each in enumerate(main) if each.rule == "stand"]
        main.insert(max([sum(each.values.get("target") == target.id for each in main), *standing]), approach)
    return replace(offer, main=tuple(main), moves=moves)


def _offer(snapshot: Snapshot, actor: Creature, target: Creature | None, selection: Selection, *, gm: bool) -> Offer:
    scene = snapshot.scene.known_to(actor)
    if snapshot.waiting:  # That leaves only the forms that someone may be typing in.
        offered = [
            each for each in _options_of(snapshot, scene, actor, None) if each.manoeuvre.fields and not each.refusal
        ]
    else:
        extra = tuple(each.name for each in actor.sheet.extra_damage if each.name in selection.extra_damage)
        offered = [*_ways_out(snapshot, scene, actor, target), *_options_of(snapshot, scene, actor, target, extra)]
    offered = [_at_dc(snapshot, scene, each, selection.dc) for each in offered if gm or not each.manoeuvre.gm_only]
    groups, insight, players = _grouped(scene, offered, target), Insight(snapshot, gm), Insight(snapshot, gm=False)
    more = groups.pop("more") if MORE in selection.folded else groups["more"]
    refused = groups.pop("refused", []) if NOT_NOW in selection.folded else groups["refused"]
    button = partial(button_for, scene, insight=insight, threatened=is_threatened(scene, actor))
    return Offer(
        has_more=bool(more),
        refusals=len(refused),
        cannot_move=next(
            (each.refusal.reason for each in reversed(refused) if each.refusal and each.manoeuvre.routes), ""
        ),
        odds_withheld=actor.playable and not all(players.is_exact(each.odds) for each in offered),
        **{name: tuple(map(button, group)) for name, group in groups.items() if name},
    )


def _options_of(
    snapshot: Snapshot, scene: Scene, actor: Creature, target: Creature | None, extra_damage: tuple[str, ...] = ()
) -> list[Option]:
    pair = actor.id, target.id if target else None
    return _options.once(
        (snapshot.cache_key, pair, extra_damage),
        lambda: options(scene, *pair, snapshot.campaign_state.habits_in(scene), extra_damage),
    )


def _at_dc(snapshot: Snapshot, scene: Scene, option: Option, dc: int | None) -> Option:
    if dc is None or option.refusal or "dc" not in option.manoeuvre.fields:
        return option
    command = replace(option.command, dc=dc)
    return replace(option, command=command, odds=odds(scene, command, snapshot.campaign_state.habits_in(scene)))


def _ways_out(snapshot: Snapshot, scene: Scene, actor: Creature, target: Creature | None) -> Iterator[Option]:
    """Escape and Release for the actor's other grips, which must not depend on who is picked."""
    holders = [grip.holder for grip in scene.grips_on(actor)]
    held = [grip.held for grip in scene.grips if grip.holder == actor.id and grip.stage != ABOARD]
    if scene.ruleset.conventions.shared_spaces:  # Both ends of a grip wrestle, and one escape leaves them all.
        opponents = list(dict.fromkeys(holders + [each for each in held if each in scene.grapple_of(actor)]))
        holders, held = [] if target and target.id in opponents else opponents[:1], list(dict.fromkeys(held + holders))
    for action, word, others in (("escape", "from ", holders), ("release", "", held)):
        for other in (each for each in others if not target or each != target.id):
            for option in options(scene, actor.id, other, snapshot.campaign_state.habits_in(scene), only=action):
                yield replace(option, label=f"{option.label} {word}{scene[other].name}")


def _grouped(scene: Scene, offered: list[Option], target: Creature | None) -> dict[str, list[Option]]:
    groups: dict[str, list[Option]] = defaultdict(list)
    for option in offered:
        groups[_group_of(option, in_combat=scene.combat is not None)].append(option)
    groups["main"], folded = ranked(scene, groups["main"], has_powers=bool(groups["powers"]))
    groups["releases"].sort(key=lambda each: each.command.target != (target and target.id))
    for name, most in _MOST.items():
        folded += groups[name][most:]
        del groups[name][most:]
    groups["more"][:0] = folded
    return groups


def _group_of(option: Option, *, in_combat: bool) -> str:
    """The offer's field that it belongs in, if any."""
    manoeuvre = option.manoeuvre
    if manoeuvre.key == "end-turn":
        return "" if option.refusal else "end_turn"
    if option.refusal:
        return "refused"
    if manoeuvre.key in _FOOTWORK and in_combat:
        return "footwork"
    if manoeuvre.seldom or (manoeuvre.fields and not manoeuvre.targeted):
        return "more"
    return "moves" if manoeuvre.routes else {"release": "releases", "power": "powers"}.get(manoeuvre.key, "main")
