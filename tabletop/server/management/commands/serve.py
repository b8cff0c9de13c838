from argparse import ArgumentParser, ArgumentTypeError
from pathlib import Path
from typing import Any

from django.contrib.sessions.backends.db import SessionStore
from django.core.management import BaseCommand, CommandParser
from django.db import connection

from tabletop.server.backends.sqlite.base import pooled
from tabletop.server.http import assets
from tabletop.server.startup import logs, preparing


def port_number(text: str) -> int:
    if not 0 <= int(text) <= 65535:
        raise ArgumentTypeError("a port is a number from 0 to 65535")
    return int(text)


class Command(BaseCommand):
    help = "Serve Clinch behind a proxy. Unlike play, this makes no GM and prints no links."
    requires_system_checks = []
    suppressed_base_arguments = {"--force-color", "--no-color", "--pythonpath", "--settings", "--verbosity"}
    default_host = "127.0.0.1"

    def create_parser(self, prog_name: str, subcommand: str, **kwargs: Any) -> CommandParser:
        # Otherwise "--dat DIR" would be taken here, too late, and the server would open the usual folder.
        return super().create_parser(prog_name, subcommand, allow_abbrev=False, **kwargs)

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default=self.default_host, help="the address to listen on (default: %(default)s)")
        parser.add_argument("--port", type=port_number, default=8000, help="0 takes any free one (default: 8000)")
        # The command line has taken this already. It is here for --help.
        parser.add_argument("--data", metavar="DIR", help="the data folder (default: CLINCH_DATA, or your own)")

    def handle(self, *args: Any, **options: Any) -> None:
        with preparing.sole_server():
            preparing.prepare()
            SessionStore.clear_expired()
            self.set_up(options)
            assets.fingerprint()
            # With no connection left open, SQLite would rebuild its write-ahead log.
            if connection.vendor != "sqlite":
                connection.close()

            from tabletop.asgi import application
            from tabletop.server.daphne import daemon

            # Only now, because loading the application sets logging up afresh.
            logs.keep(self.log_file())
            with pooled():
                daemon.serve(application, options["host"], options["port"], self.ready)
            connection.close()
        self.stdout.write("Clinch has stopped.")

    def log_file(self) -> Path | None:
        return None

    def set_up(self, options: dict[str, Any]) -> None:
        """A last chance to use the database before the event loop starts."""

    def ready(self, host: str, port: int) -> None:
        self.stdout.write(f"Listening on {host}:{port}")
        self.stdout.flush()
