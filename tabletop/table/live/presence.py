"""Which players are connected. Their sockets say so now and then, and a GM's socket keeps the list."""

import time

from tabletop.table.live.notices import Notice

REPORT_SECONDS = 15
_SILENCE_SECONDS = 2.5 * REPORT_SECONDS
"""A socket on a killed worker says no goodbye."""


def group_of(campaign_id: int) -> str:
    return f"table-{campaign_id}-gm"


def report(socket: str, seat_id: int, *, here: bool) -> Notice:
    return {"type": "table.presence", "socket": socket, "seat": seat_id, "here": here}


class Attendance:
    def __init__(self) -> None:
        self._heard: dict[str, tuple[int, float]] = {}

    def mark(self, report: Notice) -> None:
        if report["here"]:
            self._heard[report["socket"]] = report["seat"], time.monotonic()
        else:
            self._heard.pop(report["socket"], None)

    def seats(self) -> set[int]:
        lately = time.monotonic() - _SILENCE_SECONDS
        self._heard = {socket: (seat, at) for socket, (seat, at) in self._heard.items() if at > lately}
        return {seat for seat, _ in self._heard.values()}
