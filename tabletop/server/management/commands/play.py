import io
import os
import sys
import threading
import webbrowser
from argparse import ArgumentParser
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import segno
from django.conf import settings
from django.core.management import CommandError

from tabletop.campaigns.site import campaigns_of
from tabletop.server.http import addresses
from tabletop.server.management.commands import serve
from tabletop.server.models import SignInLink
from tabletop.server.startup import preparing


def has_desktop() -> bool:
    """Without one, Python would start a text browser in the server's own terminal."""
    return sys.platform in {"darwin", "win32"} or any(map(os.environ.get, ["BROWSER", "DISPLAY", "WAYLAND_DISPLAY"]))


class Command(serve.Command):
    help = "Start the table, and print the links for the GM and the players."
    default_host = "0.0.0.0"  # noqa: S104 - phones on the LAN have to reach it

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--address", help="which of this machine's addresses goes in the links and the QR code")
        parser.add_argument("--no-browser", action="store_true", help="do not open a browser")

    def handle(self, *args: Any, **options: Any) -> None:
        if chosen := options["address"]:
            if settings.PUBLIC_URL or options["host"] not in {self.default_host, "::", chosen}:
                raise CommandError("--host and CLINCH_URL each set the address in the links. Leave out --address.")
            if chosen not in (known := addresses.reachable(self.default_host)):
                raise CommandError(f"This machine is not at {chosen}. For --address, choose from {', '.join(known)}")
            settings.CHOSEN_ADDRESS = chosen
        super().handle(*args, **options)

    def log_file(self) -> Path:
        return Path(settings.DATA_DIR, "clinch.log")

    def set_up(self, options: dict[str, Any]) -> None:
        gm = preparing.first_gm()
        campaign = campaigns_of(gm).first()
        self.invitation = campaign.invitation_path if campaign else None
        self.gm_link = SignInLink.issue(gm)
        # The browser gets a link of its own, so that the printed one still works.
        self.browser_link = SignInLink.issue(gm) if has_desktop() and not options["no_browser"] else None

    def ready(self, host: str, port: int) -> None:
        # The GM uses the players' address too, so that any link or code on the GM's screen works on a phone.
        origin, *others = addresses.origins(host, port)
        lines = [f"Clinch is listening on {host}:{port}, with its data in {settings.DATA_DIR}. Ctrl-C stops it."]
        if others:
            lines.append(f"If phones cannot connect, this machine is also at {', '.join(others)}")
            lines.append(
                f"To put another in the links, start with its address: --address {urlsplit(others[0]).hostname}"
            )
        if self.invitation:
            lines += ["", *self.qr_code(origin + self.invitation)]
        players = origin + self.invitation if self.invitation else "make a campaign in the admin to invite them"
        lines += ["", f"GM: {origin}{self.gm_link}", f"Players: {players}"]
        self.stdout.write("\n".join(lines))
        self.stdout.flush()
        if self.browser_link:
            threading.Thread(target=webbrowser.open, args=[origin + self.browser_link], daemon=True).start()

    def qr_code(self, url: str) -> list[str]:
        drawing = io.StringIO()
        blocks = (self.stdout.encoding or "").lower().startswith("utf")
        segno.make(url, error="L").terminal(drawing, border=2, compact=blocks)
        rows = drawing.getvalue().splitlines()
        # The blocks are the light squares, so a light terminal would turn the code inside out.
        if blocks and self.stdout.isatty() and os.name != "nt":
            return [f"\x1b[97;40m{row}\x1b[0m" for row in rows]
        return rows
