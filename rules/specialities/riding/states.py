"""Who rides whom, and what a ride asks of a turn."""

from collections.abc import Collection, Iterator

from rules.command import Attempt, Refusals, waivable
from rules.creature import Creature
from rules.hooks import Riding
from rules.play import Play
from rules.ruleset import Effect, Manoeuvre, ruleset_of
from rules.scene import ABOARD, CLINGING, Scene
from rules.score import Score
from rules.sheet import ability_modifier
from rules.specialities.riding.straying import bystanders, stray_chance

HANGING_ON = "hanging_on"
HOUSE_RULES = {HANGING_ON: "Borrowed from d20r: climb a much larger creature, and be shaken off"}
STAGES = {CLINGING: "clings to", ABOARD: "is aboard"}
"""These two are for a game that borrows."""
_STARTED_ABOARD, KEPT_GRIP = "started aboard", "kept grip"
_DC_NAMES = {"hold": "clinging", "climb": "climbing", "keep-grip": "keep-grip", "shake": "shake-off", "jolt": "jolt"}


def rolls_of(scene: Scene) -> Riding:
    riding = ruleset_of(scene).riding
    assert riding, "a game that lists these manoeuvres has their rolls"
    return riding


def is_on(scene: Scene) -> bool:
    return HANGING_ON in scene.house_rules or HANGING_ON not in ruleset_of(scene).borrowed


def can_carry(host: Creature, rider: Creature) -> bool:
    return host.size - rider.size >= 2


def rides(scene: Scene, rider: Creature, host: Creature) -> bool:
    return scene.hosts.get(rider.id) == host.id


def clingers(scene: Scene, host: Creature) -> tuple[Creature, ...]:
    return tuple(scene[grip.holder] for grip in scene.grips if grip.held == host.id and grip.stage == CLINGING)


def from_strength_and_size(creature: Creature, label: str, base: int) -> Score:
    """The size bonus is positive at both ends: the tiny are as hard to get hold of as the vast."""
    return (
        Score(creature, label)
        .plus(base, "base")
        .plus(ability_modifier(creature.sheet.strength), "Strength")
        .plus(creature.size.pick(8, 4, 2, 1, 0, 1, 2, 4, 8), "size")
    )


def gentle_dc(host: Creature, kind: str) -> Score:
    """For a game whose bonuses run lower than d20r's."""
    dc = from_strength_and_size(host, f"{_DC_NAMES[kind]} DC", 10)
    return dc.plus(-5, "only hanging on", when=kind in ("hold", "keep-grip"))


def gentle_dcs(host: Creature, house_rules: Collection[str]) -> list[Score]:
    """For such a game's ``numbers``."""
    return [gentle_dc(host, kind) for kind in _DC_NAMES if HANGING_ON in house_rules]


def edges(scene: Scene, attacker: Creature, target: Creature) -> list[tuple[int, str]]:
    """What a ride does to an attack, in a game that has nobody flat-footed."""
    if rides(scene, attacker, target):
        return [(1, "aboard the target")]
    return [(-1, "at its own rider")] if rides(scene, target, attacker) else []


def start_turn(play: Play, creature: Creature) -> None:
    if play.scene.host_of(creature):
        play.spend(creature, _STARTED_ABOARD)


def must_keep_grip(scene: Scene, rider: Creature) -> bool:
    """Once in each turn that it starts aboard."""
    spent = scene.spent_by(rider)
    return _STARTED_ABOARD in spent and KEPT_GRIP not in spent and scene.host_of(rider) is not None


def refusal(attempt: Attempt, manoeuvre: Manoeuvre) -> Refusals:
    """For a game's own ``refusal``."""
    is_exempt = manoeuvre.any_time or manoeuvre.key in ("keep-grip", "dismount")
    if not is_exempt and must_keep_grip(attempt.scene, attempt.actor):
        yield waivable(f"{attempt.actor.name} must keep grip or dismount first.")


def states(scene: Scene, creature: Creature) -> list[str]:
    return [ABOARD] if scene.host_of(creature) else []


def effects(scene: Scene, creature: Creature, *, as_rider: str, as_host: str) -> Iterator[Effect]:
    """The game words what a ride does to attacks. ``as_rider`` has a place for the host's name."""
    if host := scene.host_of(creature):
        yield Effect("keep-grip", f"Goes where {host.name} goes, and must keep grip each turn.")
        yield Effect("aboard", as_rider.format(host.name))
    if scene.riders_of(creature):
        yield Effect("aboard", as_host)
        charges = "charges or " if ruleset_of(scene).manoeuvre("charge") else ""
        yield Effect("jolt", f"Jolts its riders if it {charges}changes its mode of movement.")
    for clinger in clingers(scene, creature):
        yield Effect("cling", f"Tows {clinger.name} along.")
    if others := bystanders(scene, creature):
        other, chance = others[0].name if len(others) == 1 else "a rider", stray_chance(creature, others)
        yield Effect("wrong-target", f"Attacks from outside stray to {other} {chance}% of the time.")
