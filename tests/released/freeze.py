"""Freezes what has been added since the last release: python -m tests.released.freeze NAME

A file that has been released is never changed or removed, since it stands for the programs that people have.
"""

import logging
import os
import sys

import django
from django.test.utils import setup_databases, setup_test_environment, teardown_databases

from tests.released.facts import FOLDER, broken, frozen


def present():
    """Every fact of today's code. It needs an empty database."""
    from tests.released import commands, library, routes

    return {*library.describe(), *commands.describe(), *routes.describe()}


def freeze(target):
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    setup_test_environment()
    logging.disable(logging.WARNING)  # Some requests are meant to be refused.
    databases = setup_databases(verbosity=0, interactive=False)
    try:
        facts = present()
    finally:
        teardown_databases(databases, verbosity=0)
    if lost := broken(frozen(), facts):
        sys.exit("\n".join(["Mend these first:", *lost]))
    added = sorted(facts - frozen())
    target.write_text("".join(f"{line}\n" for line in added), encoding="utf-8", newline="\n")
    print(f"Wrote {len(added)} lines to {target.name}.")


if __name__ == "__main__":
    if len(sys.argv) != 2 or (FOLDER / f"{sys.argv[1]}.txt").exists():
        sys.exit("Give a name that no file in tests/released has yet, such as 2.")
    freeze(FOLDER / f"{sys.argv[1]}.txt")
