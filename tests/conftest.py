"""Fixtures for all tests. Each real server has a temporary data folder, and is killed after its test."""

import shutil
from contextlib import ExitStack, closing
from importlib.util import find_spec
from unittest.mock import patch

import pytest
from hypothesis.internal.conjecture import providers
from hypothesis.internal.constants_ast import Constants

from tabletop import limits
from tests.support.servers import Server
from tests.support.services import PostgreSQL, Redis, missing


@pytest.fixture(autouse=True, scope="session")
def _same_examples():
    """Hypothesis also draws constants from the modules that are loaded, which depend on what a worker ran before."""
    with patch.object(providers, "_get_local_constants", Constants):
        yield


@pytest.fixture(autouse=True)
def _fresh_throttle():
    limits.forget_attempts()


@pytest.fixture(scope="session")
def first_use(tmp_path_factory):
    """A data folder as the first `play` leaves it. Copying it is quicker than migrating again."""
    with Server(tmp_path_factory.mktemp("first-use") / "data") as server:
        server.stop()
    return server.data


@pytest.fixture
def new_server(tmp_path):
    """Makes servers that are not started yet. Unless told otherwise, those of one test share a data folder."""
    with ExitStack() as stack:
        yield lambda data=tmp_path / "data", **options: stack.enter_context(closing(Server(data, **options)))


@pytest.fixture
def stopped_server(new_server, first_use, tmp_path):
    """A server with its GM and the sample campaigns, ready to start."""
    return new_server(shutil.copytree(first_use, tmp_path / "data"))


@pytest.fixture
def server(stopped_server):
    """A running `play` for one test."""
    return stopped_server.start()


@pytest.fixture(scope="module")
def module_server(first_use, tmp_path_factory):
    """A running `play` that the tests of one file share."""
    with Server(shutil.copytree(first_use, tmp_path_factory.mktemp("module") / "data")) as server:
        yield server


@pytest.fixture(scope="session")
def postgresql():
    if not find_spec("psycopg"):
        missing("This test needs the server extra: pip install '.[server]'")
    with PostgreSQL() as service:
        yield service


@pytest.fixture
def redis():
    with Redis() as service:
        yield service


@pytest.fixture
def workers(new_server, postgresql, redis):
    """Two running processes on one PostgreSQL and Redis. The first is a `play`, so it has the links."""
    env = {"DATABASE_URL": postgresql.new_database(), "REDIS_URL": redis.url}
    return new_server(env=env).start(), new_server(env=env, command="serve").start()
