"""The exact odds of the two dearest actions, from the rules alone, in d20r. Each is the median of several runs.

`full_attack_odds` is for five swings that each grab, and `area_odds` for a burst in which 30 creatures save.
"""

from statistics import median
from time import perf_counter

from rules import Command, Size, d20r, odds
from rules.abilities import Constrict, Grab, Power, Save, Swing
from tests.benchmark.client import check
from tests.benchmark.report import Figure, spread
from tests.support import scenes

RUNS = 15


def measure(_sandbox, _keys):
    return [_timed("full_attack_odds", *_full_attack(), least=2), _timed("area_odds", *_area(), least=30)]


def _full_attack():
    arms = tuple(
        {"name": f"arm {number}", "damage": "1d6+4", "attack": 9, "tags": frozenset({"natural"}), "grab": Grab()}
        for number in range(5)
    )
    swings = tuple(Swing(weapon=each["name"]) for each in arms)
    sheet = {"size": Size.LARGE, "weapons": arms, "full_attacks": (swings,), "constrict": Constrict(damage="1d6")}
    scene = scenes.d20r({"it": ((4, 4), sheet), "prey": ((6, 4), {"side": "party", "ac": 17})})
    return scene, Command("full-attack", "it", "prey", routine=0)


def _area():
    save = Save(save=next(iter(d20r.RULESET.saves)), dc=15, half=True)
    fireball = Power(name="fireball", shape="burst", range=100, length=20, test=save, damage="8d6")
    crowd = {f"foe{each}": ((8 + each % 6, 8 + each // 6), {"dexterity": 4 + each}) for each in range(30)}
    scene = scenes.d20r({"it": ((1, 1), {"side": "party", "powers": (fireball,)}), **crowd})
    return scene, Command("power", "it", power="fireball", to=(11, 10))


def _timed(key, scene, command, least):
    samples = []
    for _ in range(RUNS):
        began = perf_counter()
        milestones = odds(scene, command)
        samples.append(perf_counter() - began)
        check(len(milestones) >= least, f"{key} has only {len(milestones)} chances")
    return Figure(key, median(samples) * 1000, f"ms: {spread(samples)}")
