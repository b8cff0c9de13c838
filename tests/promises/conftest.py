import shutil

import pytest

from tests.promises.party import PREPARATION, Party
from tests.support.servers import Server


@pytest.fixture(scope="session")
def prepared(first_use, tmp_path_factory):
    server = Server(shutil.copytree(first_use, tmp_path_factory.mktemp("prepared") / "data"))
    server.python(PREPARATION)
    server.close()
    return server.data


@pytest.fixture
def stopped_server(new_server, prepared, tmp_path):
    return new_server(shutil.copytree(prepared, tmp_path / "data"))


@pytest.fixture(scope="module")
def module_server(prepared, tmp_path_factory):
    with Server(shutil.copytree(prepared, tmp_path_factory.mktemp("module") / "data")) as server:
        yield server


@pytest.fixture
def party(server):
    """On a server of its own, whose log must end with no fault in it."""
    yield Party(server)
    assert "Traceback" not in server.output


@pytest.fixture(scope="module")
def module_party(module_server):
    return Party(module_server)
