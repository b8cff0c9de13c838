"""Which interfaces lead to a router, read from the system's routing table. Nothing is sent.

A route with no router's address is left out, because it leads into a VPN or to a virtual machine.
"""

import re
import subprocess
import sys
import time
from functools import lru_cache
from pathlib import Path

_FRESH_SECONDS = 5


def interfaces() -> list[str]:
    """Those with a default route, the preferred one first. Each is a name, or on Windows an address."""
    return _read(int(time.monotonic() / _FRESH_SECONDS))


@lru_cache(maxsize=1)
def _read(_period: int) -> list[str]:
    """Kept for a period, because a page may ask after every action and two of the systems start a program."""
    try:
        if sys.platform == "linux":
            return _on_linux(Path("/proc/net/route").read_text(encoding="utf-8", errors="replace"))
        if sys.platform == "win32":
            return _on_windows(_output("route", "print", "-4"))
        return _on_macos(_output("/usr/sbin/netstat", "-rn", "-f", "inet"))
    except (OSError, subprocess.SubprocessError):
        return []  # This only orders the addresses.


def _output(*command: str) -> str:
    return subprocess.check_output(command, encoding="ascii", errors="replace", timeout=2)  # noqa: S603


def _on_linux(table: str) -> list[str]:
    # Interface, destination, router, flags, two counts, metric, mask.
    return _by_metric(re.findall(r"(?m)^(\S+)\s+0{8}\s+(?!0{8})\w{8}\s+\w+\s+\d+\s+\d+\s+(\d+)\s+0{8}\s", table))


def _on_windows(table: str) -> list[str]:
    # Destination, mask, router, interface, metric. The headings are translated, so they are no guide.
    return _by_metric(re.findall(r"(?m)^ *0\.0\.0\.0 +0\.0\.0\.0 +[\d.]+ +([\d.]+) +(\d+)", table))


def _on_macos(table: str) -> list[str]:
    # Destination, router, flags, two counts in older versions, interface. The preferred route is listed first.
    return re.findall(r"(?m)^default +[\d.]+ +\w+ +(?:\d+ +)*(\w+)", table)


def _by_metric(routes: list[tuple[str, str]]) -> list[str]:
    return [interface for interface, _ in sorted(routes, key=lambda route: int(route[1]))]
