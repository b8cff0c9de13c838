"""Whether an action draws an opportunity attack before anything is rolled for it."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import NoReturn

from rules import Creature, Scene
from rules.actions.opportunity import OPPORTUNITY
from rules.conventions import LEAVING_REACH
from rules.engine.options import Option
from rules.movement.threats import Threats
from rules.play import Play
from rules.questions import NO_HABITS, Question


def is_threatened(scene: Scene, actor: Creature) -> bool:
    """Where it stands, in a game in which that is enough for some actions to provoke."""
    if not scene.has_turn(actor) or scene.ruleset.conventions.provoking <= {LEAVING_REACH}:
        return False
    here = scene.presence(actor)
    return bool(Threats(scene, actor).at((here.x, here.y)))


def provokes(scene: Scene, option: Option, *, threatened: bool) -> bool:
    """``scene`` is the one that the actor knows. A move's squares are marked on the map instead."""
    command = option.command
    if option.refusal or scene.combat is None or not (option.odds or command.action == "stand"):
        return False
    weapon = scene[command.actor].sheet.weapon(command.weapon)
    is_armed_blow = weapon is not None and weapon.range is None
    if "charge" not in (command.action, command.follow) and (is_armed_blow or not threatened):
        return False  # The usual case, which needs no run.
    opening = _Opening(scene, command, NO_HABITS)
    with suppress(_Ends):
        option.manoeuvre.perform(opening)
    return opening.provoked


class _Ends(Exception):  # noqa: N818
    pass


class _Opening(Play):
    """Runs an action only as far as its first roll, so each game's own rules say what provokes."""

    provoked = False

    def choose(self, question: Question) -> str:
        if question.topic != OPPORTUNITY.key:
            return question.standing
        self.provoked = True
        raise _Ends

    def check(self, *args: object, **how: object) -> NoReturn:
        raise _Ends

    amount = damage = check

    def apart(self, part: Callable[..., object], *args: object) -> None:
        part(self, *args)

    def series(self, parts: Iterable[tuple[str, Callable[[Play], None]]]) -> None:
        for _, part in parts:
            part(self)

    def aftermath(self, part: Callable[..., None], *args: object) -> None:
        pass

    def record(self, *words: object, **how: object) -> None:
        pass
