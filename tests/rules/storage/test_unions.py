"""A saved union says which member it holds."""

from dataclasses import dataclass, make_dataclass
from typing import ClassVar

import pytest

from rules import codec
from rules.abilities import Attack, Power, Save


@dataclass(frozen=True)
class Untagged:
    bonus: int = 0


@dataclass(frozen=True)
class Impostor:
    TAG: ClassVar[str] = Attack.TAG


@pytest.mark.parametrize("test", [None, Attack(), Save(save="will", half=True)])
def test_each_member_comes_back_as_itself(test):
    power = Power(name="zap", test=test)
    assert codec.decode(Power, codec.encode(power)) == power


@pytest.mark.parametrize(
    "test", [{}, {"kind": "luck"}, {"kind": 1}, {"kind": "attack", "dc": 5}, {"kind": "save"}, "save"]
)
def test_a_member_without_its_own_tag_is_refused(test):
    with pytest.raises(ValueError, match=r"Expected|has no|incomplete"):
        codec.decode(Power, {"name": "zap", "test": test})


@pytest.mark.parametrize("union", [int | str, Attack | Untagged | None, Attack | Impostor, tuple[int | str, ...]])
def test_an_untagged_union_cannot_be_declared(union):
    with pytest.raises(TypeError, match="needs a TAG"):
        codec.decode(make_dataclass("Holder", [("value", union, None)]), {})


def test_an_optional_value_needs_no_tag():
    holder = make_dataclass("Holder", [("value", Untagged | None)])
    assert [codec.decode(holder, {"value": each}).value for each in (None, {"bonus": 2})] == [None, Untagged(2)]
