"""Command-line options. In a conftest they would be found too late when their folder is outside the project."""

from pathlib import Path


def pytest_addoption(parser):
    group = parser.getgroup("clinch")
    group.addoption("--cases", type=Path, metavar="DIR", help="run the rule cases in this folder")
    group.addoption("--samples", type=Path, metavar="DIR", help="import the stat blocks and maps in this folder")
