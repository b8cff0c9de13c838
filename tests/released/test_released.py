"""A program written against a release keeps working, and what is added can be frozen in its turn."""

import re

import pytest
from django.conf import settings
from django.urls import URLResolver, get_resolver, resolve

from tests.released import library, routes
from tests.released.facts import broken, frozen
from tests.released.freeze import present
from tests.support.added_games import documented_names


@pytest.mark.django_db
def test_everything_released_still_holds():
    released = frozen()
    assert released
    lost = broken(released, present())
    assert not lost, "\n".join(["Programs rely on these, which no longer hold:", *lost])


def test_every_name_that_a_game_is_written_in_is_described():
    described = {line.removesuffix(" exists").removeprefix("value: ") for line in library.describe()}
    assert documented_names() - described == set(), "Add these to tests/released/library.py."


def test_every_name_in_the_librarys_tables_is_described():
    page = (settings.BASE_DIR / "docs/library.md").read_text("utf-8")
    rows = "\n".join(re.findall(r"^\|.*", page, re.MULTILINE))
    named = {name.rpartition(".")[2] for name in re.findall(r"`([A-Za-z][\w.]*)", rows)}
    described = {word for line in library.describe() for word in re.findall(r"\.(\w+)", line)}
    assert named - described - {"Fraction"} == set(), "Add these to tests/released/library.py."


@pytest.mark.slow
@pytest.mark.django_db
def test_every_route_is_requested():
    answered = [line.split()[1].partition("?")[0] for line in routes.describe() if " answers " in line]
    requested = {resolve(re.sub(r"\{\w+\}", "1", address)).url_name for address in answered}
    assert set(route_names(get_resolver())) - requested == set(), "Add these to tests/released/routes.py."


def route_names(resolver):
    for each in resolver.url_patterns:
        if not isinstance(each, URLResolver):
            yield each.name
        elif each.namespace != "admin":
            yield from route_names(each)
