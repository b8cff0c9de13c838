"""Holds a fight to what play could have made, since the table trusts what it has saved. Faults raise ValueError."""

import re
from datetime import datetime

from rules import Command, Scene, Terrain, codec
from rules.board.grid import Square
from rules.dice import MOST_SIDES
from rules.events import Event
from rules.ruleset import Ruleset
from rules.sheet import Sheet
from rules.storage import saves
from rules.storage.waiting import Waiting, load_waiting
from tabletop import limits
from tabletop.archive.reader import require
from tabletop.archive.records import EntryRecord, FightRecord, Saved
from tabletop.campaigns.models import LONGEST_NAME
from tabletop.table.display import moves
from tabletop.table.forms.playing import ActionForm

MOST_GRIPS = 4 * limits.TOKENS
TALLEST_PILE = 50
"""Of riders upon riders, or victims inside victims, which the rules follow by recursion."""
MOST_WEAPONS = 1_000
"""As many as the admin's form takes."""
_LARGEST_TALLY = 10_000
_KEY = re.compile(r"[A-Za-z0-9][A-Za-z0-9_-]{0,19}")


def check_key(key: str) -> None:
    require(_KEY.fullmatch(key), "A key must be 1 to 20 letters, digits, hyphens or underscores.")


def check_square(square: Square) -> None:
    """Not against its own map, which the GM may have made smaller since."""
    require(all(0 <= each < limits.MAP_SQUARES for each in square), "A token is off any map.")


def check_sheet(sheet: Sheet, ruleset: Ruleset) -> None:
    require(len(sheet.weapons) <= MOST_WEAPONS, f"A creature can have {MOST_WEAPONS:,} weapons at most.")
    for power in sheet.powers:
        ruleset.check_power(power)


class FightCheck:
    """Takes a fight, then each row of its log in order, and then ``finish``."""

    def __init__(self, fight: FightRecord, ruleset: Ruleset, version: int) -> None:
        self._fight, self._ruleset, self._table_version = fight, ruleset, version
        self._version = 0
        self._keys: set[str] = set()
        self._depths: list[int] = []
        require(fight.depth >= 0 and 0 <= fight.asked <= version, "The fight's depth or version is out of range.")
        scene = _scene(fight.scene, ruleset)
        if fight.waiting is not None:
            _check_waiting(load_waiting(fight.waiting), scene)

    def entry(self, entry: EntryRecord) -> None:
        require(self._version < entry.version <= entry.changed <= self._table_version, "Its version is out of order.")
        require(entry.key not in self._keys, "Two log rows have the same key.")
        self._version = entry.version
        self._keys.add(entry.key)
        _check_time(entry.at)
        for saved in entry.events:
            event = codec.decode(Event, saved)
            require(not entry.speaker or len(event.text) <= limits.TALK_CHARACTERS, "A remark is too long.")
        require((entry.depth is None) == (entry.before is None), "An action to undo needs both a depth and a scene.")
        if entry.depth is not None and entry.before is not None:
            require(entry.depth > 0 and not entry.undone, "This action cannot be undone.")
            self._depths.append(entry.depth)
            require(len(self._depths) <= limits.UNDO_STEPS, f"Undo keeps {limits.UNDO_STEPS} actions at most.")
            _scene(entry.before, self._ruleset)

    def finish(self) -> None:
        after = self._fight.depth + 1
        require(self._depths == list(range(after - len(self._depths), after)), "Its undo history has a gap.")
        require(self._depths or self._fight.waiting is None, "Its open question belongs to no action.")


def _check_time(text: str) -> None:
    try:
        at = datetime.fromisoformat(text)
    except ValueError as error:
        raise ValueError("Its time cannot be read.") from error
    require(at.tzinfo and 1900 < at.year < 9000, "Its time has no zone, or is out of range.")


def _scene(saved: Saved, ruleset: Ruleset) -> Scene:
    scene = saves.load_scene(saved, Terrain())
    require(scene.ruleset is ruleset, "A scene is of another game.")
    require(scene.house_rules <= ruleset.house_rules.keys(), "A house rule is not its game's.")
    require(len(scene.creatures) <= limits.TOKENS, f"An encounter can have {limits.TOKENS} tokens at most.")
    require(len(scene.grips) <= MOST_GRIPS, f"A scene can have {MOST_GRIPS:,} grips at most.")
    x, y, columns, rows = (scene.fog.explored | scene.fog.covered).bounds
    require(max(x + columns, y + rows) <= limits.MAP_SQUARES, "A scene's fog is off any map.")
    for creature in scene:
        check_key(creature.id)
        check_square(creature.at)
        check_sheet(creature.sheet, ruleset)
        require(len(creature.name) <= 2 * LONGEST_NAME, "A token's name is too long.")  # Namesakes gain a number.
        if creature.made_up:
            ruleset.check_power(creature.made_up)
        for ongoing in creature.effects:
            ruleset.check_effect(ongoing.effect)
        if creature.counters or creature.bonuses:
            tallies = (*creature.counters.values(), *(abs(bonus.amount) for bonus in creature.bonuses))
            require(max(tallies) <= _LARGEST_TALLY, "A token's bonus or count is out of range.")
    hosts = scene.carriers
    beneath = set(hosts)
    for _ in range(TALLEST_PILE + 1):
        beneath = {hosts[rider] for rider in beneath if rider in hosts}
    require(not beneath, f"Riders can be piled {TALLEST_PILE} high at most.")
    return scene


def _check_waiting(waiting: Waiting, scene: Scene) -> None:
    """The command needs no more than a player's would: it is run again, and cancelled if the rules refuse it."""
    question = waiting.question
    require(question.owner in scene.creatures, "The open question is for a token that is not there.")
    require(question.standing in question.choices, "The open question's usual answer is not among its choices.")
    require(all(1 <= sides <= MOST_SIDES for sides in question.sides), "The open question asks for impossible dice.")
    require(len(question.sides) <= _LARGEST_TALLY, "The open question asks for too many dice.")
    owner = scene[question.owner]
    try:
        for route in question.routes:
            moves.path(scene.known_to(owner), owner, route)
        moves.asked_for(question)
    except LookupError as error:
        raise ValueError("The open question's routes make no sense.") from error
    if isinstance(waiting.command, Command):
        for name, value in vars(waiting.command).items():
            ActionForm.base_fields[name].run_validators(value)
