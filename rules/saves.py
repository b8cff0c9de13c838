"""Scenes and waiting actions as JSON values. Every loader raises ValueError for data that does not fit.

To change the format: raise ``FORMAT``, add an upgrade from the old one, and freeze a sample under ``tests/saves``.
"""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace

from rules import codec, combat_overrides, overrides
from rules.codec import Json
from rules.command import Command
from rules.creature import CONDITIONS, Creature
from rules.dice import MOST_DICE
from rules.games import games
from rules.overrides import Override
from rules.questions import Question, Tape
from rules.scene import ABOARD, Combat, Grip, Scene
from rules.terrain import Terrain
from rules.walls import Segment

FORMAT = 2
_UPGRADES: dict[int, Callable[[Json], Json]] = {1: lambda scene: scene}  # Format 2 only adds optional fields.
"""For each older format, what turns its scene into the next format's."""

_COMMANDS: dict[str, type[Command | Override]] = {
    "command": Command,
    "remove": overrides.Remove,
    "place": overrides.Place,
    "resize": overrides.Resize,
    "rename": overrides.Rename,
    "set-hit-points": overrides.SetHitPoints,
    "set-condition": overrides.SetCondition,
    "set-grip": overrides.SetGrip,
    "set-hidden": overrides.SetHidden,
    "conceal": overrides.Conceal,
    "open-sheet": overrides.OpenSheet,
    "open-door": overrides.OpenDoor,
    "start-combat": combat_overrides.StartCombat,
    "end-combat": combat_overrides.EndCombat,
    "skip-turn": combat_overrides.SkipTurn,
    "set-initiative": combat_overrides.SetInitiative,
    "reorder": combat_overrides.Reorder,
}


@dataclass(frozen=True)
class _State:
    """The part of a scene that is written as it stands."""

    grips: tuple[Grip, ...] = ()
    combat: Combat | None = None
    house_rules: frozenset[str] = frozenset()
    open_doors: frozenset[Segment] = frozenset()
    roster: frozenset[str] = frozenset()


def write_scene(scene: Scene) -> str:
    """Leaves out the terrain, which is large and belongs to the map. A sheet that tokens share is written once."""
    places: dict[str, int] = {}
    creatures = ",".join(f"[{places.setdefault(each.sheet.json, len(places))},{each.json}]" for each in scene)
    state = codec.write(_State(scene.grips, scene.combat, scene.house_rules, scene.open_doors, scene.roster))
    head = f'"format":{FORMAT},"game":"{scene.ruleset.key}"'
    return f'{{{head},"sheets":[{",".join(places)}],"creatures":[{creatures}],"state":{state}}}'


def load_scene(data: Json, terrain: Terrain) -> Scene:
    try:
        if data["format"] > FORMAT:
            raise ValueError("This fight was saved by a newer version of Clinch.")
        for older in range(data["format"], FORMAT):
            data = _UPGRADES[older](data)
        ruleset = games()[data["game"]]
        sheets = [codec.decode(ruleset.sheet, sheet) for sheet in data["sheets"]]
        creatures = [codec.decode(Creature, fields, sheet=sheets[place]) for place, fields in data["creatures"]]
        state = codec.decode(_State, data["state"])
    except (LookupError, TypeError) as error:
        raise ValueError("This is not a saved fight.") from error
    scene = Scene(ruleset, {creature.id: creature for creature in creatures}, terrain, **vars(state))
    if len(scene.creatures) < len(creatures) or not all(map(_makes_sense, creatures)):
        raise ValueError("A saved creature makes no sense.")
    _check_references(scene)
    return scene


@dataclass(frozen=True)
class Waiting:
    """An action that has stopped at a question."""

    command: Command | Override
    tape: Tape
    question: Question


@dataclass(frozen=True)
class _Progress:
    tape: Tape
    question: Question
    choices: tuple[tuple[str, str], ...] = ()
    """The question's, as pairs, because PostgreSQL does not keep the order of an object's keys."""


def dump_waiting(waiting: Waiting) -> Json:
    kind = next(name for name, kind in _COMMANDS.items() if kind is type(waiting.command))
    progress = _Progress(waiting.tape, replace(waiting.question, choices={}), tuple(waiting.question.choices.items()))
    return {"kind": kind, "command": codec.encode(waiting.command), "progress": codec.encode(progress)}


def load_waiting(data: Json) -> Waiting:
    try:
        progress = codec.decode(_Progress, data["progress"])
        question = replace(progress.question, choices=dict(progress.choices))
        return Waiting(codec.decode(_COMMANDS[data["kind"]], data["command"]), progress.tape, question)
    except (LookupError, TypeError) as error:
        raise ValueError("This is not a saved question.") from error


def _makes_sense(creature: Creature) -> bool:
    return (
        creature.conditions <= set(CONDITIONS)
        and min([creature.damage, *creature.counters.values()]) >= 0
        and sum(abs(bonus.amount) for bonus in creature.bonuses if bonus.dice) <= MOST_DICE
    )


def _check_references(scene: Scene) -> None:
    ids = scene.creatures.keys()
    pairs = Counter((grip.holder, grip.held) for grip in scene.grips)
    for grip in scene.grips:
        if (
            len({grip.holder, grip.held} & ids) < 2
            or pairs[grip.holder, grip.held] > 1
            or grip.stage not in scene.ruleset.stages
            or not grip.extras <= scene.ruleset.extras.keys()
        ):
            raise ValueError("A saved grip makes no sense.")
    hosts = {grip.holder: grip.held for grip in scene.grips if grip.stage == ABOARD}
    if len(hosts) < sum(grip.stage == ABOARD for grip in scene.grips):
        raise ValueError("A saved rider has two hosts.")
    while carried := [rider for rider, host in hosts.items() if host not in hosts]:
        for rider in carried:
            del hosts[rider]
    if hosts:
        raise ValueError("Saved riders carry each other.")
    if scene.combat and (
        sorted(slot.creature for slot in scene.combat.order) != sorted(ids) or scene.combat.active not in ids
    ):
        raise ValueError("The saved order does not match the creatures.")
    if scene.combat and not scene.combat.secret_turns.keys() <= ids:
        raise ValueError("A saved secret turn makes no sense.")
