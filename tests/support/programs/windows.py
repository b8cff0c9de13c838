"""Clinch with the limits that it has on Windows, and with Windows' select(), which fails past 512 sockets."""

import selectors
import sys
from unittest import mock

from tabletop.server import cli


class Selector(selectors.SelectSelector):
    def _select(self, readers, writers, _, timeout=None):
        if max(len(readers), len(writers)) > 512:
            raise ValueError("too many file descriptors in select()")
        return super()._select(readers, writers, [], timeout)


if __name__ == "__main__":
    selectors.DefaultSelector = Selector
    assert "tabletop.limits" not in sys.modules
    with mock.patch.object(sys, "platform", "win32"):
        import tabletop.limits  # noqa: F401
    cli.main()
