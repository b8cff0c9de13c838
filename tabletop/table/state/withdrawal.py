"""Taking a row of the log back from the players."""

from contextlib import suppress

from rules import codec
from rules.events import Event
from tabletop.table.models import Entry

_WITHDRAWN = codec.encode(Event("Players no longer see this row.", gm_only=True))


def withdraw(entry: Entry) -> None:
    """Take a row from the players' log. The GM's keeps it, and says so."""
    with suppress(TypeError):  # A row that cannot be read tells nobody anything.
        entry.events = [*(event | {"gm_only": True} for event in entry.events), _WITHDRAWN]
    entry.public = False


def is_withdrawn(entry: Entry) -> bool:
    return entry.undone and isinstance(entry.events, list) and _WITHDRAWN in entry.events
