"""The action pane: what one creature can do to another, as its viewer may know it."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from rules import Command, Creature, Scene, odds, options
from rules.actions.bonuses import WAITS_FOR
from rules.board.grid import Space
from rules.board.routes import Destinations
from rules.engine.options import Option
from rules.events import Modifier
from rules.ruleset import Effect, ruleset_of
from rules.scene import ABOARD
from tabletop.campaigns.models import PlayersOdds
from tabletop.table.cache import Cache
from tabletop.table.display import moves
from tabletop.table.display.actions.buttons import Button, button_for
from tabletop.table.display.actions.insight import Insight
from tabletop.table.display.actions.ranking import ranked
from tabletop.table.display.actions.selection import Selection, actor_for, target_for
from tabletop.table.display.effects import effects_on
from tabletop.table.state.snapshot import Snapshot
from tabletop.table.state.viewers import Viewer

_MOST = {"powers": 4, "releases": 2}
"""Any more of these are folded."""
_FOOTWORK = {"dash", "disengage", "dodge"}

# The GM and the player whose turn it is ask for the same things at the same moment.
_options: Cache[list[Option]] = Cache(32)


@dataclass
class ActionPane:
    actor: tuple[str, str]
    """This and the next two hold ids and names."""
    target: tuple[str, str] | None
    actors: list[tuple[str, str]]
    can_swap: bool
    in_combat: bool
    actions_left: list[str] | None
    also_left: list[str]
    """Such as feet. Off its turn, only a reaction."""
    counts_actions: bool
    """Its game's are all alike, so they need no names."""
    bonuses: list[str]
    effects: list[Effect]
    plight: bool
    """Its effects say why it can do so little, so they come first."""
    switches: list[tuple[str, str]]
    """The name and dice of each kind of extra damage."""
    has_powers: bool
    """Its game has."""
    is_quick: bool
    """It is in a quick fight."""
    note: str = ""
    odds_withheld: bool = False
    """From the actor's player, even if the viewer is the GM."""
    odds_in_words: bool = False
    """That player gets a word in their place."""
    can_open_sheet: bool = False
    main: list[Button] = field(default_factory=list)
    powers: list[Button] = field(default_factory=list)
    moves: list[Button] = field(default_factory=list)
    footwork: list[Button] = field(default_factory=list)
    """Drawn small, beside the moves."""
    more: list[Button] = field(default_factory=list)
    refused: list[Button] = field(default_factory=list)
    releases: list[Button] = field(default_factory=list)
    """Set apart, or one would take the place of the button that won the grip, and a second tap would let go."""
    end_turn: Button | None = None

    @property
    def idle(self) -> str:
        """Why there is nothing to do. The ways of moving need no target, so their reason is the general one."""
        moving = (button.reason for button in reversed(self.refused) if "to" in button.fields)
        if self.actions_left is None and self.in_combat:
            return f"It is not {self.actor[1]}'s turn."
        return "No actions are left this turn." if self.actions_left == [] else next(moving, "")


def build(snapshot: Snapshot, viewer: Viewer, selection: Selection) -> ActionPane | None:
    actor = actor_for(snapshot, viewer, selection)
    if actor is None:
        return None
    scene = snapshot.scene.known_to(actor)
    actor = scene[actor.id]
    target, ruleset = target_for(scene, actor, selection), ruleset_of(scene)
    pane = ActionPane(
        (actor.id, actor.name),
        (target.id, target.name) if target else None,
        actors=_gms_actors(snapshot.scene, actor) if viewer.is_gm else _own_actors(snapshot, viewer, scene),
        can_swap=target is not None and viewer.controls(target, snapshot.campaign_state),
        in_combat=scene.combat is not None,
        actions_left=ruleset.actions_left(scene.spent_by(actor)) if scene.has_turn(actor) else None,
        also_left=_also_left(scene, actor),
        counts_actions=len(set(ruleset.actions_left(()))) == 1,
        bonuses=[_waiting_bonus(each) for each in actor.bonuses],
        effects=effects_on(scene, actor, gm=viewer.is_gm),
        plight=actor.id in scene.swallowers or not actor.hp,
        switches=[(each.name, each.damage) for each in actor.sheet.extra_damage],
        has_powers=ruleset.manoeuvre("power") is not None,
        is_quick=snapshot.campaign.quick,
    )
    if viewer.is_gm and selection.target not in scene.creatures and selection.target in snapshot.scene.creatures:
        pane.note = (
            f"{actor.name} does not know that {snapshot.scene[selection.target].name} is there. Reveal it first."
        )
    if snapshot.waiting:  # That leaves only the forms that someone may be typing in.
        offered = [
            each for each in _options_of(snapshot, scene, actor, None) if each.manoeuvre.fields and not each.refusal
        ]
    else:
        extra = tuple(name for name, _ in pane.switches if name in selection.extra_damage)
        offered = [*_ways_out(snapshot, scene, actor, target), *_options_of(snapshot, scene, actor, target, extra)]
    offered = [
        _at_dc(snapshot, scene, each, selection.dc) for each in offered if viewer.is_gm or not each.manoeuvre.gm_only
    ]
    pane.odds_withheld = actor.playable and not all(Insight(snapshot, gm=False).is_exact(each.odds) for each in offered)
    pane.odds_in_words = snapshot.campaign.players_odds == PlayersOdds.WORDS
    _fill(pane, scene, offered, Insight(snapshot, viewer.is_gm))
    pane.can_open_sheet = viewer.is_gm and pane.odds_withheld and target is not None and target.secret
    _add_routes(pane, snapshot, actor, target, selection.move)
    return pane


def _also_left(scene: Scene, actor: Creature) -> list[str]:
    ruleset = ruleset_of(scene)
    left = ruleset.also_left(scene, actor) if scene.combat and not actor.incapacitated else []
    return [each for each in left if scene.has_turn(actor) or each == ruleset.conventions.reaction]


def _waiting_bonus(bonus: Modifier) -> str:
    kind = WAITS_FOR.get(bonus.waits_for)
    return f"{bonus.signed} {bonus.label}".strip() + (f" (waits for the next {kind})" if kind else "")


def _own_actors(snapshot: Snapshot, viewer: Viewer, scene: Scene) -> list[tuple[str, str]]:
    return [(each.id, each.name) for each in scene if viewer.controls(each, snapshot.campaign_state)]


def _gms_actors(scene: Scene, actor: Creature) -> list[tuple[str, str]]:
    """The way to each secret turn, and back to whoever has the public one."""
    if scene.combat is None or (scene.has_turn(actor) and not scene.secret_turns):
        return []
    secret = {each: f"{scene[each].name}: secret turn" for each in scene.secret_turns}
    return list(({each.id: each.name for each in (scene[scene.combat.active], actor)} | secret).items())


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


def _fill(pane: ActionPane, scene: Scene, offered: list[Option], insight: Insight) -> None:
    groups: dict[str, list[Option]] = defaultdict(list)
    for option in offered:
        groups[_group_of(option, in_combat=pane.in_combat)].append(option)
    groups["main"], folded = ranked(scene, groups["main"], has_powers=bool(groups["powers"]))
    groups["releases"].sort(key=lambda each: each.command.target != (pane.target and pane.target[0]))
    for name, most in _MOST.items():
        folded += groups[name][most:]
        del groups[name][most:]
    groups["more"][:0] = folded
    buttons = {name: [button_for(scene, each, insight) for each in group] for name, group in groups.items()}
    pane.end_turn = next(iter(buttons.pop("end_turn", ())), None)
    buttons.pop("", None)
    for name, group in buttons.items():
        getattr(pane, name).extend(group)


def _group_of(option: Option, *, in_combat: bool) -> str:
    """The pane's field that it belongs in, if any."""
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


def _add_routes(pane: ActionPane, snapshot: Snapshot, actor: Creature, target: Creature | None, chosen: str) -> None:
    """Routes cost a search, so of several modes of movement only one is lit: the one chosen, or the one in use."""
    scene = snapshot.scene.known_to(actor)
    modes = [button for button in pane.moves if "mode" in button.values]
    lit_mode = next((button for button in modes if button.id == chosen), modes[0] if modes else None)
    ways = []
    for place, button in enumerate(pane.moves):
        if button in modes and button is not lit_mode:
            continue
        command = Command(button.rule, actor.id, mode=button.values.get("mode"))
        routes, drawn = moves.search(snapshot, command)
        pane.moves[place] = replace(button, routes=drawn)
        if button is lit_mode or button.rule == "step":
            ways.append((button, routes))
    if target and not scene.reaches(actor, target) and (approach := _approach(scene, actor, target, ways)):
        # After whatever already reaches the target, such as a bow.
        pane.main.insert(sum(each.values.get("target") == target.id for each in pane.main), approach)


def _approach(
    scene: Scene, actor: Creature, target: Creature, ways: list[tuple[Button, Destinations]]
) -> Button | None:
    """The shortest move that brings the target into reach: a 5 ft step, if the walk would provoke."""
    width, goal = actor.sheet.width, scene.presence(target)
    found = []
    for button, routes in ways:
        near = next((at for at in routes if scene.spans(scene.reach_of(actor), Space(*at, width), goal)), None)
        if near:
            found.append((button, near, routes[near]))
    if not found:
        return None
    button, (x, y), route = min(found, key=lambda way: (bool(way[2].provoking), way[0].rule == "step"))
    notes = {
        f"{route.feet} ft": button.rule != "step",
        "provokes": bool(route.provoking),
        "lets go": moves.lets_go(scene, actor, route),
    }
    return Button(
        f"{button.id}-up-to-{target.id}",
        f"{button.label} up to {target.name}",
        button.cost,
        button.rule,
        button.values | {"to": f"{x},{y}"},
        odds=", ".join(note for note, applies in notes.items() if applies),
    )
