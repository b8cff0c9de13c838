"""How a run is set up. In a conftest, its options would be found too late when their folder is outside the project."""

import gc
from pathlib import Path


def pytest_addoption(parser):
    group = parser.getgroup("clinch")
    group.addoption("--cases", type=Path, metavar="DIR", help="run the rule cases in this folder")
    group.addoption("--samples", type=Path, metavar="DIR", help="import the stat blocks and maps in this folder")


def pytest_configure(config):
    """A marked test runs only if -m names its mark. A slow one also runs if tests are picked in any other way."""
    asked = config.option.markexpr
    picked = asked or config.option.file_or_dir or config.option.keyword
    left_out = [mark for mark in ["long", "install", *([] if picked else ["slow"])] if mark not in asked]
    config.option.markexpr = " and ".join([f"({asked})"] * bool(asked) + [f"not {mark}" for mark in left_out])


def pytest_collection_finish():
    """Otherwise the collector spends a tenth of the run going over the modules and the tests."""
    gc.freeze()
