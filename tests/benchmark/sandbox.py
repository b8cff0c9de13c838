"""The servers and the temporary data that a run uses."""

import json
import sys
import tempfile
from contextlib import closing, suppress
from pathlib import Path

from tests.support.servers import ROOT, Server

PROGRAM = (sys.executable, "-m", "tests.benchmark.server")
# Whatever this machine's own Clinch is set to use, the benchmark stays off it.
_UNSET = dict.fromkeys(["CLINCH_URL", "CLINCH_HOSTS", "DATABASE_URL", "REDIS_URL"], "")


class UnavailableError(Exception):
    """A figure cannot be taken on this machine. The text says why."""


class Sandbox:
    def __init__(self, **env):
        self.env = {**_UNSET, "PYTHONPATH": str(ROOT), **env}
        self._folder = tempfile.TemporaryDirectory(prefix="clinch-benchmark-", ignore_cleanup_errors=True)
        _allow_many_sockets()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._folder.cleanup()

    def server(self, command="play", program=PROGRAM):
        """A `with` starts it."""
        return Server(Path(self._folder.name, "data"), command=command, env=self.env, program=program)

    def call(self, function, *arguments):
        """Run a function of `campaigns` on the data, and return what it prints."""
        with closing(self.server()) as server:
            code = f"from tests.benchmark import campaigns; campaigns.{function}(*{arguments!r})"
            return json.loads(server.python(code))

    def make(self, *plans):
        return self.call("make", [plan._asdict() for plan in plans])


def _allow_many_sockets():
    """macOS starts a process with room for 256 open files."""
    with suppress(ImportError, ValueError, OSError):
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, 4096)), hard))
