"""The product's settings, with the floor's address added."""

from tabletop.settings import *  # noqa: F403

ROOT_URLCONF = "tests.benchmark.floor"
