"""Measures Clinch on loopback, beside the bare stack that it stands on. A missed target is reported, and is no error.

Each part has a new server process, and its module says exactly how its figures are taken.
"""

import _thread
import argparse
import json
import signal
import sys
import threading
import time
from collections.abc import Callable
from typing import NamedTuple

from tests.benchmark import report
from tests.benchmark.figures import (
    busy_tables,
    first_load,
    fog,
    odds,
    one_table,
    paint,
    saturation,
    searches,
    start_and_disk,
)
from tests.benchmark.report import TARGETS, Figure
from tests.benchmark.sandbox import Sandbox, UnavailableError

SECONDS = 285


class Part(NamedTuple):
    keys: tuple[str, ...]
    measure: Callable
    """Takes a sandbox and the keys that are wanted, and returns figures."""
    seconds: int = 0
    """A part with no target is skipped when less time than this is left."""


PARTS = (
    Part(one_table.KEYS, one_table.measure),
    Part(("first_load_kb",), first_load.measure),
    Part(("busy_vs_quiet", "busy_ready_vs_quiet", "rss_mb"), busy_tables.measure),
    Part(("panes_cost", "saturation"), saturation.one_process),
    Part(("fog_vs_clear",), fog.measure),
    Part(("worst_search_vs_usual",), searches.measure),
    Part(("full_attack_odds", "area_odds"), odds.measure, 5),
    Part(("warm_start",), start_and_disk.warm_start, 15),
    Part(("growth",), start_and_disk.growth, 20),
    Part(("saturation_shared",), saturation.two_processes, 50),
    Part(("tap_to_paint",), paint.measure, 45),
)
KEYS = [key for part in PARTS for key in part.keys]


def keys_in(text):
    keys = text.split(",")
    if unknown := [key for key in keys if key not in KEYS]:
        raise argparse.ArgumentTypeError(f"there is no figure “{unknown[0]}”. Choose from: {', '.join(KEYS)}")
    return keys


def run(keys, deadline):
    with Sandbox() as sandbox:
        for part in PARTS:
            if wanted := [key for key in part.keys if key in keys]:
                print(f"Measuring {', '.join(wanted)}...", file=sys.stderr, flush=True)
                try:
                    if deadline - time.monotonic() < part.seconds:
                        raise UnavailableError("Too little time was left. Ask for it with --only.")
                    yield from (figure for figure in part.measure(sandbox, wanted) if figure.key in wanted)
                except UnavailableError as reason:
                    yield from (Figure(key, None, f"Skipped. {reason}") for key in wanted)


def interrupt():
    """Presses Ctrl-C, so that the servers are stopped on the way out. Only a real signal ends a blocked call."""
    if hasattr(signal, "pthread_kill"):
        signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)
    else:
        _thread.interrupt_main()


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.benchmark", description=__doc__)
    parser.add_argument("--json", action="store_true", help="end with the figures that have targets, as one object")
    parser.add_argument("--only", type=keys_in, default=KEYS, metavar="KEY[,KEY]", help=f"any of: {', '.join(KEYS)}")
    options = parser.parse_args()

    signal.signal(signal.SIGINT, signal.default_int_handler)  # A background job inherits an ignored Ctrl-C.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    watchdog = threading.Timer(SECONDS, interrupt)
    watchdog.daemon = True
    watchdog.start()
    began, machine, figures = time.monotonic(), report.machine(), []
    try:
        for figure in run(options.only, began + SECONDS):
            figures.append(figure)  # noqa: PERF402 - those taken before a failure are still shown
    except KeyboardInterrupt:
        sys.exit(f"Stopped before the end. The benchmark allows itself {SECONDS} seconds.")
    finally:
        watchdog.cancel()
        print(f"\n{report.table(figures)}\n\n{machine}\nThis took {time.monotonic() - began:.0f} s.", flush=True)
        if options.json:
            values = {figure.key: figure.value for figure in figures}
            print(json.dumps({key: round(values[key], 3) for key in TARGETS if key in values}), flush=True)
