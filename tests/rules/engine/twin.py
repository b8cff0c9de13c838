"""A slow twin of the odds, which plays the real action with every face of every die and reads the log."""

import re
from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import combinations_with_replacement, groupby, product
from math import comb, factorial, prod

from rules import Habits, odds, resolve

SUCCESSES = {
    "hold": "{actor} gets hold of",
    "grapple": "{actor} (grapples|pins \\w+ with)",
    "pin": "{actor} pins",
    "damage": "{actor} gets the upper hand",
    "win": "{actor} (wins by less|can shift)",
    "move": "{actor} can shift",
    "touch": "{actor} touches",
    "trip": "{actor} trips (?!.* in return)",
    "push": "{actor} pushes",
    "shove": "{actor} shoves",
    "snatch": "{actor} snatches",
    "turn it": "{actor} gets at",
    "break the pin": "{actor} breaks \\w+'s pin",
    "draw": "{actor} draws",
    "keep the spell": "{actor} concentrates",
    "cling on": "{actor} clings to",
    "escape": "{actor} (escapes|breaks the pin|slips clean|climbs (back )?out)",
    "climb": "{actor} climbs aboard",
    "stay on": "{actor} holds on to",
    "hang on": "{actor} hangs on",
    "hit": "{actor} hits {target}",
    "grab": "{actor} grabs",
    "gag": "{actor} gags",
    "choke": "{actor} chokes",
    "keep hold": "{actor} keeps hold",
    "restrain": "{actor} restrains",
    "shield": "{actor} (makes a body shield|turns \\w+ to face)",
    "hold it up": "{actor} holds up",
    "hide from all": "{actor} hides from every",
    "stay awake": "{actor} fights for breath",
    "take no harm": "{actor} clings to life",
    "squeeze": "{actor} squeezes",
    "constrict": "{actor} tightens the grip",
    "swallow": "{actor} swallows",
    "turn the tables": "{actor} turns the tables",
    "stabilise": "{actor} stabilises",
    "become stable": "{actor} stops bleeding",
    "recover": "{actor} rallies",
    "save": "{actor} saves",
}
NAMING = {
    r"hit (\w+)( instead)?": r"{actor} hits \1",
    r"(\w+) to stay on": r"\1 holds on to",
    r"(\w+) to save": r"\1 saves",
}
_A_REROLL = "to break the tie"
_AN_AMOUNT = re.compile(r"(?<! to) (damage|healing|temporary [\w ]+)\.$")


class TooManyDiceError(Exception):
    pass


def throws(count, sides):
    """Every set of faces, with its chance."""
    for faces in combinations_with_replacement(range(1, sides + 1), count):
        orders = factorial(count) // prod(map(factorial, Counter(faces).values()))
        yield faces, Fraction(orders, sides**count)


def kinds(sides):
    return [(kind, len(list(alike))) for kind, alike in groupby(sides)]


def mixed_throws(sides):
    for sets in product(*(throws(count, kind) for kind, count in kinds(sides))):
        yield [face for faces, _ in sets for face in faces], prod(chance for _, chance in sets)


class Twin:
    """``logs`` has every log that an action can leave, without its numbers, and the chance of each.

    Damage dice all show 1, unless it ``counts_damage``. Then ``damage`` is what the target can expect to lose.
    """

    def __init__(self, scene, command, *, counts_damage=False, most_runs=20_000):
        self.scene, self.command, self.counts_damage, self.runs_left = scene, command, counts_damage, most_runs
        # The odds suppose that no opportunity attack stops the actor.
        self.habits = dict.fromkeys(scene.creatures, Habits({"grab": "leave"}, own_dice=True))
        self.habits[command.actor] = Habits(own_dice=True)
        self.known = {}
        self.logs, self.damage = self._from((), 0, ())
        assert sum(self.logs.values()) == 1

    def chance(self, label, swing=None):
        """That of at least one success, in the whole action or in the swing with this number."""
        pattern = SUCCESSES.get(label) or next(
            found.expand(words) for form, words in NAMING.items() if (found := re.fullmatch(form, label))
        )
        success = re.compile(pattern.format(actor=self.command.actor, target=self.command.target))
        return sum(chance for log, chance in self.logs.items() if any(map(success.match, self._lines(log, swing))))

    def _lines(self, log, swing):
        return [line for place, line in enumerate(log, 1) if swing in (None, self._swings(log[:place]))]

    def _swings(self, log):
        return sum(line.startswith((f"{self.command.actor} hits", f"{self.command.actor} misses")) for line in log)

    def _from(self, tape, read, faces):
        """The rest of the log after the first ``read`` events, and the rest of the damage."""
        result = resolve(self.scene, self.command, tape, habits=self.habits)
        log = tuple(re.sub(r"\d+", "", event.text) for event in result.events)
        amounts = [event.amount for event in result.events[read:] if event.amount]
        dealt = sum(each.points for each in amounts if each.victim == self.command.target)
        if (question := result.question) is None or question.routes:
            return Counter({log[read:]: Fraction(1)}), dealt
        # Faces that lead to the same table, words and question have the same future. A 20 may add to damage.
        is_new_roll = len(log) > read
        unlogged = faces.count(20) * bool(_AN_AMOUNT.search(question.prompt)) if is_new_roll else faces
        if is_new_roll and _A_REROLL in question.prompt and log[-2:-1] == log[-1:]:
            return Counter(), 0  # A second tie only starts over, so the first reroll's other outcomes share its chance.
        table = [replace(each, damage=0).json for each in result.scene], result.scene.grips
        future = repr((table, self._swings(log), log[-1:], unlogged, question.prompt))
        if future not in self.known:
            rests, later = self._rolled(result, () if is_new_roll else faces)
            whole = sum(rests.values()) if is_new_roll and _A_REROLL in question.prompt else 1
            self.known[future] = Counter({rest: chance / whole for rest, chance in rests.items()}), later / whole
        rests, later = self.known[future]
        return Counter({log[read:] + rest: chance for rest, chance in rests.items()}), dealt + later

    def _rolled(self, result, unlogged):
        question, logs, damage = result.question, Counter(), 0
        is_skipped = _AN_AMOUNT.search(question.prompt) and not self.counts_damage
        self.runs_left -= (
            1 if is_skipped else prod(comb(kind + count - 1, count) for kind, count in kinds(question.sides))
        )
        if self.runs_left < 0:
            raise TooManyDiceError
        for faces, chance in [([1] * len(question.sides), 1)] if is_skipped else mixed_throws(question.sides):
            answer = question.answer(" ".join(map(str, faces)))
            rests, dealt = self._from((*result.tape, answer), len(result.events), (*unlogged, *faces))
            damage += chance * dealt
            for log, rest in rests.items():
                logs[log] += chance * rest
        return logs, damage


def assert_exact(scene, command, twin=None):
    """Returns the labels of the milestones."""
    milestones, twin = odds(scene, command), twin or Twin(scene, command)
    for milestone in milestones:
        assert milestone.chance == twin.chance(milestone.label), (command, milestone.label)
    return [milestone.label for milestone in milestones]
