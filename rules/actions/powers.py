"""Using a power: its test, and its results for each creature that it catches."""

from dataclasses import replace

from rules.abilities import Attack, Power, Save
from rules.actions import aiming, hits
from rules.command import Attempt, Refusal, Refusals, waivable
from rules.creature import Creature
from rules.dice import Expression, parse
from rules.engine import health, lasting
from rules.engine.settle import settle
from rules.hooks import Hit
from rules.play import Check, Play, listed
from rules.ruleset import FREE, Manoeuvre, Variants, rolls_of, ruleset_of
from rules.score import Score

_RULE = "power"


def _variants(attempt: Attempt) -> Variants:
    for name in attempt.actor.powers:
        yield name, replace(attempt.command, power=name)


def _price(attempt: Attempt) -> str:
    return (attempt.power.cost or ruleset_of(attempt.scene).costs[0]) if attempt.power else FREE


def _refusal(attempt: Attempt) -> Refusals:
    user, power, ruleset = attempt.actor, attempt.power, ruleset_of(attempt.scene)
    if power is None:
        yield Refusal(f"{user.name} has no such power.")
        return
    try:
        ruleset.check_power(power)
    except ValueError as error:
        yield Refusal(str(error))
    if power.spoken and "gagged" in ruleset.states(attempt.scene, user):
        yield Refusal(f"{user.name} is gagged, and {power.name} needs speech.")
    if user.uses_left(power) == 0:
        yield waivable(f"{user.name} must rest before using {power.name} again.")


def _aim(play: Play, target: Creature, test: Attack) -> Check[object]:
    power = aiming.power_of(play)
    with play.acting(replace(play.command, target=target.id, weapon=None)):
        return rolls_of(play.scene).power_attack(play, test, power.shape != "chosen" or bool(power.range))


class _Use:
    """One use of a power. Each of its amounts is rolled once, for everyone."""

    def __init__(self, play: Play, power: Power, aimed: dict[str, Check[object]]) -> None:
        self._power, self._user, self._aimed = power, play.actor, aimed
        self._amounts: dict[str, int] | None = None
        self._saved: set[str] = set()

    def roll(self, play: Play) -> dict[str, int]:
        if self._amounts is None:
            power, self._amounts = self._power, {}
            temporary = f"temporary {play.scene.ruleset.hit_points}"
            for name, words in {"damage": "damage", "healing": "healing", "temporary_hp": temporary}.items():
                if text := getattr(power, name):
                    self._amounts[name] = self._roll(play, parse(text), words)
        return self._amounts

    def _roll(self, play: Play, dice: Expression, words: str) -> int:
        """A fixed amount is no roll, which would otherwise be logged with whatever came next."""
        if not dice.terms:
            return max(0, dice.constant)
        points = max(0, play.amount(Score(self._user, f"{self._power.name} {words}"), dice))
        play.record(self._user, f"rolls {points} {words}", rule=_RULE)
        return points

    def on(self, play: Play, target: Creature) -> None:
        test = self._power.test
        if isinstance(test, Attack):
            self._attack(play, target, test)
        elif isinstance(test, Save):
            self._save(play, target, test)
        else:
            self._results(play, target)

    def sum_up(self, play: Play, caught: list[Creature]) -> None:
        """A screen shows only the last lines of an action, which for a crowd would say little."""
        settle(play)
        counts = {
            "saved": sum(each.id in self._saved for each in caught),
            "dropped": sum(bool(each.hp) and not play.fresh(each).hp for each in caught),
        }
        results = " and ".join(f"{count} {what}" for what, count in counts.items() if count)
        play.record(
            self._user, f"'s {self._power.name} caught {len(caught)} creatures", results and f": {results}", rule=_RULE
        )

    def _attack(self, play: Play, target: Creature, test: Attack) -> None:
        hit = play.check(self._aimed.get(target.id) or _aim(play, target, test), f"hit {target.name}")
        critical = rolls_of(play.scene).is_critical(hit)
        play.record(self._user, "hits" if hit else "misses", target, ", critically" * critical, rule=_RULE)
        if hit:
            self._results(play, target, critical=critical)

    def _save(self, play: Play, target: Creature, test: Save) -> None:
        dc = Score(self._user, "DC").plus(test.dc, self._power.name)
        purpose = f"resist {self._user.name}'s {self._power.name}"
        if not play.check(rolls_of(play.scene).save(play.scene, play.fresh(target), test.save, dc, purpose), "save"):
            self._results(play, target, "fails to save")
            return
        self._saved.add(target.id)
        if test.half and "damage" in self.roll(play):
            self._hurt(play, target, self.roll(play)["damage"] // 2, "saves")
        else:
            play.record(target, "saves", rule=_RULE)

    def _results(self, play: Play, target: Creature, verdict: str = "", *, critical: bool = False) -> None:
        power, amounts = self._power, self.roll(play)
        if "damage" in amounts:
            more = self._roll(play, Expression(parse(power.damage).terms, 0), "extra damage") if critical else 0
            self._hurt(play, target, amounts["damage"] + more, verdict, critical=critical)
        elif verdict:
            play.record(target, verdict, rule=_RULE)
        if play.fresh(target).has("dead"):
            if not power.hostile:
                play.record(target, "is dead, and past help", rule=_RULE)
            return
        if "healing" in amounts:
            health.heal(play, target, amounts["healing"], (target, f"is healed for {amounts['healing']}"), rule=_RULE)
        if "temporary_hp" in amounts:
            health.bolster(play, target, amounts["temporary_hp"])
        if power.effect:
            effect = replace(power.effect, condition=power.condition or power.effect.condition)
            lasting.apply(play, target, effect, self._user)
        elif power.condition:
            play.give(target, power.condition)
            play.record(target, f"is {power.condition}", rule=_RULE)

    def _hurt(self, play: Play, target: Creature, points: int, verdict: str, *, critical: bool = False) -> None:
        words = (target, verdict and f"{verdict}, and", f"takes {points} damage")
        if isinstance(self._power.test, Attack) or play.scene.swallowers.get(self._user.id) == target.id:
            hits.land(play, Hit(self._user, target, None, points, critical), words, rule=_RULE)
        else:
            health.hurt(play, target, points, words, rule=_RULE)


def use_up(play: Play, power: Power) -> None:
    if power.uses:
        play.change(play.actor, used={**play.actor.used, power.name: play.actor.used.get(power.name, 0) + 1})


def _perform(play: Play) -> None:
    power, targets = aiming.power_of(play), aiming.caught(play)
    use_up(play, power)
    aimed = {}
    if targets and isinstance(power.test, Attack) and rolls_of(play.scene).aims_from_hiding:
        aimed[targets[0].id] = _aim(play, targets[0], power.test)
    if power.hostile:
        play.reveal(play.actor)
    on_whom = listed(targets) if power.shape == "chosen" else []
    play.record(play.actor, f"uses {power.name}", "on" if on_whom else "", *on_whom, rule=_RULE)
    use, seen = _Use(play, power, aimed), [each for each in targets if each.id not in play.scene.unseen]
    if not isinstance(power.test, Attack):
        use.roll(play)  # Even for an empty area, or a roll would tell that someone unseen is in it.
    for target in targets:
        play.apart(use.on, target)
    if power.hostile and len(seen) > 2:
        play.aftermath(use.sum_up, seen)


POWER = Manoeuvre(
    "power", "Power", None, _refusal, _perform, rolls=True, variants=_variants, price=_price, aim=aiming.refusal
)
