"""The stated limits, all well above real play, and a throttle."""

import sys
import threading
import time
from collections import OrderedDict, deque

BODY_BYTES = 1024 * 1024
UPLOAD_BYTES = 64 * 1024 * 1024
PICTURE_PIXELS = 150_000_000
PICTURE_SIDE = 65_535
DECODING_BYTES = 610 * 1024 * 1024  # of 800 MB; the rest is for the server and libvips
MAP_SQUARES = 200  # along each side
WALL_SEGMENTS = 20_000
TOKENS = 500
IMPORT_CREATURES = 5_000
NOTES_CHARACTERS = 50_000  # on one creature
ATTACK_CHARACTERS = 16_000  # of the text that lists a creature's full attacks, or its extra damage
SIDE_CHARACTERS = 30
SEATS = 100  # in one campaign

# What a player may bring.
PLAYER_UPLOAD_BYTES = 16 * 1024 * 1024
PLAYER_PICTURE_PIXELS = 65_000_000  # a phone's 64-megapixel photo
PASTED_CHARACTERS = 20_000
PLAYER_WEAPONS = 20
CHARACTERS_A_SEAT = 5
PLAYER_CHARACTERS = 150  # in one campaign, because a seat can give its characters back
SHEET_POSTS_A_MINUTE = 20  # from one seat
PICTURES_A_MINUTE = 6  # from one seat

# In one process. On Windows the server waits in select(), which fails past 512.
CONNECTIONS = 450 if sys.platform == "win32" else 6_000
SOCKETS = 300 if sys.platform == "win32" else 2_000  # of those; the rest carry pages and forms
SOCKETS_PER_ADDRESS = 500
FRAME_BYTES = 4 * 1024  # from a browser
UNREAD_FRAMES = 200  # from one browser, waiting for the server
UNSENT_BYTES = 8 * 1024 * 1024  # for one browser, waiting for it to read
SIGN_INS_A_MINUTE = 10
JOINS_A_MINUTE = 30  # from one address; wrong links count too
POSTS_IN_TEN_SECONDS = 300  # from one seat or GM, at one table
POINTS_IN_TEN_SECONDS = 100  # pings and rulers, from one socket
TALK_CHARACTERS = 500
UNDO_STEPS = 200
THROTTLE_KEYS = 10_000

_attempts: OrderedDict[str, deque[float]] = OrderedDict()
_lock = threading.Lock()


def allow(key: str, times: int, seconds: float) -> bool:
    """Count an attempt, unless `key` has already had `times` of them in the last `seconds`.

    Each process counts for itself, and forgets the keys that have been quiet longest.
    """
    now = time.monotonic()
    with _lock:
        recent = _attempts.setdefault(key, deque())
        _attempts.move_to_end(key)
        if len(_attempts) > THROTTLE_KEYS:
            _attempts.popitem(last=False)
        while recent and recent[0] <= now - seconds:
            recent.popleft()
        if len(recent) >= times:
            return False
        recent.append(now)
        return True


def forget_attempts() -> None:
    """Start every count again."""
    with _lock:
        _attempts.clear()
