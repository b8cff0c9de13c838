"""Private PostgreSQL and Redis servers on free loopback ports.

`python -m tests.support.services COMMAND...` runs a command whose tests then use PostgreSQL in place of SQLite.
"""

import itertools
import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from tests.support.servers import PATIENCE, wait_for


def missing(advice):
    """Skip on a user's machine, and fail in CI, which has to run everything."""
    if os.environ.get("CI", "").lower() == "true":
        pytest.fail(advice, pytrace=False)
    pytest.skip(advice)


def find_program(name, *folders):
    path = os.pathsep.join([os.environ.get("PATH", ""), *map(str, folders)])
    return shutil.which(name, path=path) or missing(f"This test needs {name}. Install it and put it on the PATH.")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Service:
    """A server with a port and a folder of its own. It can be stopped and started again on both."""

    run_as = {}
    stop_signal = signal.SIGTERM

    def __init__(self):
        self.port = free_port()
        self.folder = Path(tempfile.mkdtemp(prefix="clinch-service-"))
        self.process = None

    def __enter__(self):
        try:
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder, ignore_errors=True)

    def command(self):
        raise NotImplementedError

    def answers(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    def start(self):
        log = self.folder / "output"
        with log.open("wb") as output:
            self.process = subprocess.Popen(
                self.command(), cwd=self.folder, stdout=output, stderr=output, **self.run_as
            )
        wait_for(lambda: self.process.poll() is not None or self.answers(), type(self).__name__)
        assert self.process.poll() is None, log.read_text()

    def stop(self):
        if self.process:
            self.process.send_signal(self.stop_signal)
            self.process.wait(PATIENCE)

    def restart(self):
        self.stop()
        self.start()


class Redis(Service):
    @property
    def url(self):
        return f"redis://127.0.0.1:{self.port}"

    def command(self):
        return [find_program("redis-server"), "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]


class PostgreSQL(Service):
    _numbers = itertools.count()
    if os.name != "nt":
        stop_signal = signal.SIGINT  # SIGTERM would wait for its clients
        if os.geteuid() == 0:
            run_as = {"user": "nobody"}  # it refuses to run as root

    def url(self, database="postgres"):
        return f"postgresql://clinch@127.0.0.1:{self.port}/{database}"

    def command(self):
        # Debian keeps the server's programs off the PATH.
        initdb = Path(find_program("initdb", *sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)))
        if not (self.folder / "data").exists():
            if self.run_as:
                shutil.chown(self.folder, **self.run_as)
            options = ["--username=clinch", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync"]
            subprocess.run([initdb, *options, "data"], cwd=self.folder, check=True, capture_output=True, **self.run_as)
        return [initdb.with_name("postgres"), "-D", "data", "-h", "127.0.0.1", "-p", str(self.port), "-k", "", "-F"]

    def answers(self):
        import psycopg

        try:
            psycopg.connect(self.url()).close()
        except psycopg.OperationalError:
            return False
        return True

    def new_database(self):
        """Make an empty database and return its URL."""
        import psycopg

        name = f"clinch{next(self._numbers)}"
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url(name)


if __name__ == "__main__":
    with PostgreSQL() as postgresql:
        status = subprocess.call(sys.argv[1:], env={**os.environ, "CLINCH_TEST_DATABASE_URL": postgresql.url()})
    sys.exit(status)
