"""Riding and the stealth holds, as both games roll them."""

from collections.abc import Callable, Iterator

from rules.creature import Creature
from rules.d20.checks import SkillCheck, Sneak
from rules.d20.numbers import stated_or
from rules.d20.third.attacks import CHARGING, EDGE, Attacks
from rules.d20.third.numbers import riding_dc, sheet_of
from rules.hooks import Hiding, Riding
from rules.play import Margin, Play
from rules.ruleset import Effect
from rules.scene import Scene
from rules.score import Score
from rules.specialities.riding import states as riding
from rules.specialities.stealth import hiding, lending
from rules.specialities.stealth import states as stealth


def riding_with(bonus: Callable[[Creature], Score], pinned_down: Callable[[Scene, Creature], object]) -> Riding:
    def check(play: Play, rider: Creature, dc: Score, goal: str | None, purpose: str) -> Margin:
        return play.check(SkillCheck(bonus(rider).to(purpose), dc), goal)

    return Riding(check=check, dc=riding_dc, pinned_down=pinned_down)


def with_stealth(play: Play, bonus: Score, *, choking: bool) -> Score:
    for edge, reason in stealth.edges(play, choking=choking):
        bonus = bonus.plus(EDGE * edge, reason)
    return bonus


def takedown(attacks: Attacks, play: Play, modifier: tuple[int, str] = (0, "")) -> None:
    """The victim is silenced, so the attack gives nobody away."""
    was, blow = play.actor, attacks.blow(play.actor, play.command.weapon, modifier)._replace(vulnerable=True)
    attacks.strike(play, play.actor, play.target, blow, "hit")
    play.change(play.actor, hidden_from=was.hidden_from, concealed=was.concealed)


def _passive(watcher: Creature) -> Score:
    base = Score(watcher, "passive Perception").plus(10, "base")
    return stated_or(base, sheet_of(watcher).perception, "Perception", "wisdom")


def hide(play: Play, watchers: list[Creature], dragging: bool) -> Hiding:
    bonus = stated_or(Score.for_roll(play.actor, "Stealth check"), sheet_of(play.actor).stealth, "Stealth", "dexterity")
    check = Sneak(bonus.plus(-EDGE, "stealth drag", when=dragging), hiding.to_beat(play, watchers, _passive))
    result = play.check(check, "hide from all")
    return Hiding(result.passed, frozenset(each.id for each in watchers if _passive(each).total <= result.total))


def states(scene: Scene, creature: Creature) -> list[str]:
    """Those that follow a game's own for its grapple."""
    return stealth.states(scene, creature) + riding.states(scene, creature) + sorted(creature.marks & {CHARGING})


def effects(scene: Scene, creature: Creature) -> Iterator[Effect]:
    """Those that follow a game's own for its grapple."""
    as_rider = "Flat-footed against all but {}, and has a threat range 1 wider against it."
    yield from riding.effects(
        scene, creature, as_rider=as_rider, as_host="Flat-footed against its riders, and attacks them at -4."
    )
    yield from lending.effects(scene, creature, edge=f"+{EDGE}", defence="AC")
    if CHARGING in creature.marks:
        yield Effect("charge", "Has -2 AC from charging.")


def flat_footed_by_a_ride(scene: Scene, creature: Creature, against: Creature) -> str:
    """The log's words for why, if it is."""
    if riding.rides(scene, against, creature):
        return "flat-footed against its rider"
    host = scene.host_of(creature)
    return "flat-footed while aboard" if host and host.id != against.id else ""
