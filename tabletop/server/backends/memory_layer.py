"""The channel layer for a single process."""

import time

from channels.layers import InMemoryChannelLayer


class MemoryLayer(InMemoryChannelLayer):
    """Looks for expired messages once a second. The stock layer scans every socket on every send."""

    _next_sweep = 0.0

    def _clean_expired(self) -> None:
        if time.monotonic() >= self._next_sweep:
            self._next_sweep = time.monotonic() + 1
            super()._clean_expired()  # type: ignore[misc]
