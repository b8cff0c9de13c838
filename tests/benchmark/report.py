"""The figures, their targets, and how they are printed. A kB is 1,000 bytes, and an MB is 1,000 of those."""

import math
import platform
import re
import sqlite3
import statistics
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

import psutil

TARGETS = {
    "action_vs_floor": 2,
    "big_vs_small": 3,
    "long_vs_fresh": 1.25,
    "options_vs_floor": 3,
    "busy_vs_quiet": 3,
    "rss_mb": 150,
    "first_load_kb": 70,
    "push_kb": 5,
    "ready_vs_floor": 3,
    "panes_cost": 2.5,
    "busy_ready_vs_quiet": 3,
    "fog_vs_clear": 2,
    "worst_search_vs_usual": 20,
}


class Figure(NamedTuple):
    key: str
    value: float | None
    detail: str


def p95(samples):
    """By nearest rank."""
    return sorted(samples)[math.ceil(0.95 * len(samples)) - 1]


def ms(seconds):
    return f"{seconds * 1000:.1f} ms"


def spread(samples):
    return f"median {ms(statistics.median(samples))}, p95 {ms(p95(samples))}, n={len(samples)}"


def table(figures):
    order = {key: place for place, key in enumerate(TARGETS)}
    lines = [f"{'Figure':<22}{'Value':>9}{'At most':>9}"]
    for key, value, detail in sorted(figures, key=lambda figure: order.get(figure.key, len(order))):
        verdict = "" if key not in TARGETS else "met" if value <= TARGETS[key] else "MISSED"
        first, *others = detail.splitlines()
        shown = "-" if value is None else f"{value:.2f}"
        lines.append(f"{key:<22}{shown:>9}{TARGETS.get(key, ''):>9}  {verdict:<8}{first}")
        lines += [f"{'':<50}{line}" for line in others]
    return "\n".join(lines)


def machine():
    listing = Path("/proc/cpuinfo")
    named = re.search(r"model name\s*: (.+)", listing.read_text()) if listing.exists() else None
    processor = named[1] if named else platform.processor() or platform.machine()
    return (
        f"{processor}, {psutil.cpu_count()} logical cores ({psutil.cpu_percent(0.5):.0f}% busy beforehand), "
        f"{psutil.virtual_memory().total / 1e9:.1f} GB, {platform.system()} {platform.machine()}\n"
        f"Python {platform.python_version()}, Django {version('django')}, Channels {version('channels')}, "
        f"Daphne {version('daphne')}, SQLite {sqlite3.sqlite_version}"
    )
