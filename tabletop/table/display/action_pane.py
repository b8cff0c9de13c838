"""The action pane: what one creature can do to another, as its viewer may know it."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from fractions import Fraction

from rules import Command, Creature, Scene, odds, options
from rules.board.grid import Space
from rules.board.routes import Destinations
from rules.command import Attempt
from rules.engine.odds import Milestone
from rules.engine.options import Option
from rules.ruleset import Effect, ruleset_of
from rules.scene import ABOARD
from tabletop.table.cache import Cache
from tabletop.table.display import moves
from tabletop.table.state.snapshot import Snapshot
from tabletop.table.state.viewers import Viewer

_SELDOM = {"draw", "stow", "drop-prone", "clear-bonuses"}
_CARRIED = ("action", "actor", "target", "weapon", "follow", "mode")

# The GM and the player whose turn it is ask for the same things at the same moment.
_options: Cache[list[Option]] = Cache(32)


@dataclass(frozen=True)
class Selection:
    """What the viewer has picked. Whatever is blank, or no longer there, gets a sensible default."""

    actor: str = ""
    target: str = ""
    focus: str = ""
    move: str = ""
    dc: int | None = None


@dataclass(frozen=True)
class Button:
    id: str
    label: str
    cost: str
    rule: str
    values: dict[str, str]
    fields: tuple[str, ...] = ()
    odds: str = ""
    exact: str = ""
    reason: str = ""
    waivable: bool = False
    routes: str = ""
    """JSON for the map, if it is lit."""
    against: tuple[tuple[str, str, bool], ...] = ()
    """Whom it may name: each id and name, and whether it starts ticked."""


@dataclass
class ActionPane:
    actor: tuple[str, str]
    """This and the next two hold ids and names."""
    target: tuple[str, str] | None
    actors: list[tuple[str, str]]
    can_swap: bool
    in_combat: bool
    actions_left: list[str] | None
    bonuses: list[str]
    effects: list[Effect]
    note: str = ""
    odds_withheld: bool = False
    """From the actor's player, even if the viewer is the GM."""
    can_open_sheet: bool = False
    main: list[Button] = field(default_factory=list)
    moves: list[Button] = field(default_factory=list)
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


def actor_for(snapshot: Snapshot, viewer: Viewer, selection: Selection) -> Creature | None:
    scene = snapshot.scene_for(gm=viewer.is_gm)
    for wanted in (selection.actor, scene.combat.active if scene.combat else ""):
        if wanted in scene.creatures and viewer.controls(scene[wanted], snapshot.campaign_state):
            return scene[wanted]
    return next((each for each in scene if viewer.controls(each, snapshot.campaign_state)), None)


def build(snapshot: Snapshot, viewer: Viewer, selection: Selection) -> ActionPane | None:
    actor = actor_for(snapshot, viewer, selection)
    if actor is None:
        return None
    scene = snapshot.scene.known_to(actor)
    actor = scene[actor.id]
    picked = scene.creatures.get(selection.target)
    target = picked if picked and picked.id != actor.id else _likely_target(scene, actor)
    pane = ActionPane(
        (actor.id, actor.name),
        (target.id, target.name) if target else None,
        actors=_gms_actors(snapshot.scene, actor) if viewer.is_gm else _own_actors(snapshot, viewer, scene),
        can_swap=target is not None and viewer.controls(target, snapshot.campaign_state),
        in_combat=scene.combat is not None,
        actions_left=ruleset_of(scene).actions_left(scene.spent_by(actor)) if scene.has_turn(actor) else None,
        bonuses=[f"{each.signed} {each.label}" for each in actor.bonuses],
        effects=list(ruleset_of(scene).effects(scene, actor)),
    )
    if viewer.is_gm and not picked and selection.target in snapshot.scene.creatures:
        pane.note = (
            f"{actor.name} does not know that {snapshot.scene[selection.target].name} is there. Reveal it first."
        )
    if snapshot.waiting:  # That leaves only the forms that someone may be typing in.
        offered = [
            each for each in _options_of(snapshot, scene, actor, None) if each.manoeuvre.fields and not each.refusal
        ]
    else:
        offered = [*_ways_out(snapshot, scene, actor, target), *_options_of(snapshot, scene, actor, target)]
    for option in offered:
        if "dc" in option.manoeuvre.fields and selection.dc is not None and not option.refusal:
            command = replace(option.command, dc=selection.dc)
            option = replace(option, odds=odds(scene, command, snapshot.campaign_state.habits_in(scene)))  # noqa: PLW2901
        if viewer.is_gm or not option.manoeuvre.gm_only:
            pane.odds_withheld |= actor.playable and any(each.secret for each in option.odds)
            _add_to_group(pane, option, replace(_button(option, gm=viewer.is_gm), against=_against(scene, option)))
    pane.can_open_sheet = viewer.is_gm and pane.odds_withheld and target is not None and target.secret
    _add_routes(pane, snapshot, actor, target, selection.move)
    return pane


def _own_actors(snapshot: Snapshot, viewer: Viewer, scene: Scene) -> list[tuple[str, str]]:
    return [(each.id, each.name) for each in scene if viewer.controls(each, snapshot.campaign_state)]


def _gms_actors(scene: Scene, actor: Creature) -> list[tuple[str, str]]:
    """The way to each secret turn, and back from one that has ended."""
    if scene.combat is None or not (scene.secret_turns or actor.id in scene.unseen):
        return []
    secret = {each: f"{scene[each].name}: secret turn" for each in scene.secret_turns}
    return list(({each.id: each.name for each in (scene[scene.combat.active], actor)} | secret).items())


def _options_of(snapshot: Snapshot, scene: Scene, actor: Creature, target: Creature | None) -> list[Option]:
    pair = actor.id, target.id if target else None
    return _options.once(
        (snapshot.cache_key, pair), lambda: options(scene, *pair, snapshot.campaign_state.habits_in(scene))
    )


def _ways_out(snapshot: Snapshot, scene: Scene, actor: Creature, target: Creature | None) -> Iterator[Option]:
    """Escape and Release for the actor's other grips, which must not depend on who is picked."""
    grips = [("escape", "from ", grip.holder) for grip in scene.grips_on(actor)]
    grips += [("release", "", grip.held) for grip in scene.grips_by(actor) if grip.stage != ABOARD]
    for action, word, other in grips:
        if not target or other != target.id:
            for option in _options_of(snapshot, scene, actor, scene[other]):
                if option.manoeuvre.key == action:
                    yield replace(option, label=f"{option.label} {word}{scene[other].name}")


def _likely_target(scene: Scene, actor: Creature) -> Creature | None:
    for grip in scene.grips:
        if actor.id in (grip.holder, grip.held):
            return scene[grip.held if grip.holder == actor.id else grip.holder]
    here = scene.presence(actor)
    return min(scene.enemies_of(actor), key=lambda each: (each.helpless, max(here.gap(each.space))), default=None)


def _add_to_group(pane: ActionPane, option: Option, button: Button) -> None:
    manoeuvre = option.manoeuvre
    if manoeuvre.key == "end-turn":
        pane.end_turn = None if option.refusal else button
    elif option.refusal:
        pane.refused.append(button)
    elif manoeuvre.key == "release":
        pane.releases.append(button)
    elif manoeuvre.routes:
        pane.moves.append(button)
    elif manoeuvre.key in _SELDOM or (manoeuvre.fields and not manoeuvre.targeted):
        pane.more.append(button)
    else:
        pane.main.append(button)


def _button(option: Option, *, gm: bool) -> Button:
    command, manoeuvre, refusal = option.command, option.manoeuvre, option.refusal
    values = {name: value for name in _CARRIED if (value := getattr(command, name))}
    milestones = option.odds if gm or not any(each.secret for each in option.odds) else ()
    return Button(
        "-".join(["do", *values.values()]).replace(" ", "_"),
        option.label,
        manoeuvre.cost or "",
        manoeuvre.key,
        values,
        manoeuvre.fields + (("to",) if manoeuvre.routes else ()),
        odds=_in_words(milestones),
        exact=", ".join(f"{each.label} {each.chance}" for each in milestones),
        reason=refusal.reason if refusal else "",
        waivable=bool(gm and refusal and refusal.waivable),
    )


def _against(scene: Scene, option: Option) -> tuple[tuple[str, str, bool], ...]:
    """A shield that is already up starts from those whom it faces, and a new one from everyone."""
    grip = Attempt(scene, option.command).grip if option.against else None
    facing = grip.against if grip else ()
    return tuple((each, scene[each].name, not facing or each in facing) for each in option.against)


def _in_words(milestones: tuple[Milestone, ...]) -> str:
    if len(milestones) == 1 and milestones[0].own:
        chance = milestones[0].chance
        return "cannot succeed" if chance == 0 else "certain" if chance == 1 else _percent(chance)
    return ", ".join(f"{each.label} {_percent(each.chance) if each.chance else 'impossible'}" for each in milestones)


def _percent(chance: Fraction) -> str:
    """Rounding never makes a chance look certain, or impossible."""
    rounded = int(chance * 100 + Fraction(1, 2))
    return "<1%" if rounded == 0 else ">99%" if rounded == 100 and chance < 1 else f"{rounded}%"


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
