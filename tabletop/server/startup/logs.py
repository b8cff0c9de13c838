"""Logs that hold no token. Settings name the formatter here, so this module cannot import models."""

import logging
import re
from logging.handlers import RotatingFileHandler
from pathlib import Path
from typing import Any

_TOKEN = re.compile(
    r"(?P<change>/table/\d+/gm)(?=/)"  # What follows this is the name of a GM's change, and no secret.
    r"|(?P<link>/(?:gm|join|seat|tv)/)[^/\s'\"]+"
    r"|/[\w-]{20,}(?![\w.-])",  # In a mistyped address, a token is known only by its length.
    re.IGNORECASE,
)

requests = logging.getLogger("tabletop.requests")


class Formatter(logging.Formatter):
    def __init__(self) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")

    def format(self, record: logging.LogRecord) -> str:
        return _TOKEN.sub(_masked, super().format(record))


def _masked(found: re.Match[str]) -> str:
    return found["change"] or f"{found['link'] or '/'}***"


def log_request(protocol: str, action: str, details: dict[str, Any]) -> None:
    """Daphne calls this for each reply, and each time that a socket opens or closes."""
    path = details["path"].partition("?")[0]
    if protocol == "http":
        took = details["time_taken"] * 1000
        requests.info("%s %s %s %s %.0f ms", details["client"], details["method"], path, details["status"], took)
    elif action != "connecting":
        requests.info("%s socket %s %s", details["client"], path, action)


def keep(file: Path | None) -> None:
    """Log everything to `file` and only errors to the terminal, or everything to the terminal if there is no file."""
    # On a full disk, logging would print each line that it failed to write, token and all.
    logging.raiseExceptions = False
    logging.captureWarnings(capture=True)
    root = logging.getLogger()
    for terminal in root.handlers:
        terminal.setLevel(logging.ERROR if file else logging.INFO)
    if file:
        handler = RotatingFileHandler(file, maxBytes=2_000_000, backupCount=2, encoding="utf-8")
        handler.setFormatter(Formatter())
        root.addHandler(handler)
