"""The comparison itself: breaks lose lines, and additions lose none."""

from argparse import ArgumentParser
from dataclasses import make_dataclass
from enum import IntEnum
from types import SimpleNamespace

import pytest

from tests.released.commands import of_parser
from tests.released.facts import broken, of_json
from tests.released.signatures import of_members, of_value


def lost(describe, old, new):
    return broken(set(describe("it", old)), describe("it", new))


@pytest.mark.parametrize(
    ("new", "line"),
    [
        (lambda a: None, "it() takes b by keyword"),
        (lambda a, c=1: None, "it() takes b by keyword"),
        (lambda a, c=0, b=1: None, "it() takes b at position 2"),
        (lambda a, *, b=1: None, "it() takes b at position 2"),
        (lambda a, /, b=1: None, "it() takes a by keyword"),
        (lambda a, b=2: None, "it() takes b with the default 1"),
        (lambda a, b: None, "it() needs only: a"),
        (lambda a, b=1, *, c: None, "it() needs only: a"),
    ],
)
def test_a_changed_signature_is_a_break(new, line):
    assert line in lost(of_value, lambda a, b=1: None, new)


@pytest.mark.parametrize("new", [lambda a, b=1, c=2: None, lambda a, b=1, *, c=2: None, lambda a=0, b=1: None])
def test_an_optional_argument_is_not(new):
    assert lost(of_value, lambda a, b=1: None, new) == []


def test_a_removed_name_is_a_break():
    def describe(name, module):
        return of_members(name, module, "a b")

    assert lost(describe, SimpleNamespace(a=1, b=2), SimpleNamespace(a=1)) == ["it.b exists"]


def test_fields_keep_their_order_and_new_ones_need_defaults():
    old = make_dataclass("Old", ["a", "b"])
    assert lost(of_value, old, make_dataclass("New", ["b", "a"])) == [
        "it() takes a at position 1",
        "it() takes b at position 2",
    ]
    assert lost(of_value, old, make_dataclass("New", ["a", "b", "c"])) == ["it() needs only: a b"]
    assert lost(of_value, old, make_dataclass("New", [("a", int), "b", ("c", int, 0)])) == []


def test_members_keep_their_values():
    assert lost(of_value, IntEnum("Old", "A B"), IntEnum("New", "A C B")) == ["it.B is 2"]


def test_flags_stay_and_new_ones_are_optional():
    def parser(*flags, required=False):
        made = ArgumentParser()
        for flag in flags:
            made.add_argument(flag, required=required)
        return made

    assert lost(of_parser, parser("--a"), parser("--b")) == ["command: it takes --a with a value"]
    assert lost(of_parser, parser("--a"), parser("--a", required=True)) == ["command: it needs only:"]
    assert lost(of_parser, parser("--a"), parser("--b", "--a")) == []


def test_json_keeps_its_keys_and_their_kinds():
    old = {"rows": [{"a": 1, "b": None}]}
    assert lost(of_json, old, {"rows": [{"a": "1"}]}) == ["it .rows[].a as a number", "it .rows[].b"]
    assert lost(of_json, old, {"rows": [{"a": 1.5, "b": "known", "c": 3}]}) == []
