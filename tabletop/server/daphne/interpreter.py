"""Python's own settings, for a process with many short threads and many small objects that last."""

import ctypes
import gc
import platform

_M_ARENA_MAX = -8


def tune_for_latency() -> None:
    """Call once everything is loaded."""
    # A full collection stalls every table for a tenth of a second. Make it rare, and spare it what is here to stay.
    # The other collections are kept small, so that none is long enough to notice.
    gc.collect()
    gc.freeze()
    gc.set_threshold(2_000, 1, 100)
    if platform.libc_ver()[0] == "glibc":
        # Otherwise threads get heaps of their own, each of which keeps its own high-water mark.
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)
