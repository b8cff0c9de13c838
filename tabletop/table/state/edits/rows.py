"""The rows that harmful edits take in the log."""

from contextlib import suppress

from rules import Scene
from tabletop.campaigns.models import new_key
from tabletop.table.models import Entry, Fight
from tabletop.table.state.campaign_state import Board
from tabletop.table.state.snapshot import read_scene

_KEY = "admin edit "


def new_edit_key() -> str:
    return _KEY + new_key()


def is_edit(entry: Entry) -> bool:
    return entry.key.startswith(_KEY)


def _newest_edit(fight: Fight) -> Entry | None:
    """The last edit that stands in the log."""
    return fight.entries.filter(depth__isnull=False, key__startswith=_KEY).order_by("-depth").first()


def drop_last_edit(fight: Fight) -> None:
    """If the newest row is an edit's, leave it in the log as a mere note. The caller saves the fight."""
    if fight.entries.filter(depth=fight.depth, key__startswith=_KEY).update(depth=None, before=""):
        fight.depth -= 1


def forget_harm(fight: Fight) -> None:
    """For a reset, after which nobody should come back from the earlier fight."""
    if row := _newest_edit(fight):
        row.before = _scene_after(row, fight)
        row.save(update_fields=["before"])


def around_newest_edit(fight: Fight, board: Board) -> tuple[Scene, Scene] | None:
    if row := _newest_edit(fight):
        with suppress(ValueError):  # An unreadable row must not keep edits from the fight.
            return read_scene(row.before, board), read_scene(_scene_after(row, fight), board)
    return None


def _scene_after(row: Entry, fight: Fight) -> str:
    following = fight.entries.filter(depth__gt=row.depth).order_by("depth").first()
    return following.before if following else fight.scene
