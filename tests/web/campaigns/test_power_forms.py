"""The forms of a power and of an effect, which the admin and the table share."""

import pytest

from rules.abilities import Attack, Lasting, Power, Save
from rules.d20r import RULESET as D20R
from rules.games import games
from rules.stormchaser import RULESET as STORMCHASER
from tabletop.campaigns.sheets.powers import effect_form, power_form


def power(ruleset=D20R, **typed):
    form = power_form(ruleset)({"name": "Zap"} | typed)
    assert form.is_valid(), form.errors
    return form.power()


@pytest.mark.parametrize("ruleset", games().values(), ids=games())
@pytest.mark.parametrize("made", [power_form, effect_form])
def test_only_a_name_is_needed_and_the_groups_hold_every_field(ruleset, made):
    form = made(ruleset)
    assert sorted(name for _, names in form.groups for name in names) == sorted(form.base_fields)
    assert list(form({"name": "\u200b"}).errors) == ["name"]
    blank = form(dict.fromkeys(form.base_fields, "") | {"name": "Zap"})
    assert blank.is_valid()
    assert (blank.power() == Power(name="Zap")) if made is power_form else (blank.effect() == Lasting(name="Zap"))


@pytest.mark.parametrize(
    ("ruleset", "wanted"),
    [
        (D20R, Power(name="Zap", cost="free", uses=2, spoken=True, range=30, targets=3, test=Attack(bonus=-1))),
        (D20R, Power(name="Zap", shape="cone", length=30, damage="6d6", test=Save(save="reflex", dc=14, half=True))),
        (D20R, Power(name="Zap", shape="burst", affects="allies", effect=Lasting(name="Zap", rounds=5, save="+1d4"))),
        (D20R, Power(name="Zap", condition="stunned", effect=Lasting(name="Dazed", ends="own-end", size=-1))),
        (STORMCHASER, Power(name="Zap", cost="2 actions", test=Attack(rank=3, bonus=2), temporary_hp="5")),
        (STORMCHASER, Power(name="Zap", shape="self", healing="1d6", effect=Lasting(name="Zap", attack="+1d"))),
    ],
)
def test_a_power_comes_back_from_its_boxes(ruleset, wanted):
    assert power(ruleset, **power_form(ruleset).values_of(wanted)) == wanted


@pytest.mark.parametrize(
    ("typed", "effect"),
    [
        ({"effect_ends": "fight"}, Lasting(name="Zap", ends="fight")),
        ({"effect_attack": "+1"}, Lasting(name="Zap", attack="+1")),
        ({"effect_rounds": "3"}, Lasting(name="Zap", rounds=3)),
        ({"effect_name": "Marked"}, Lasting(name="Marked")),
        ({"condition": "prone"}, None),
    ],
)
def test_anything_typed_for_an_effect_makes_one(typed, effect):
    assert power(**typed).effect == effect


@pytest.mark.parametrize(
    ("typed", "field", "message"),
    [
        ({"dc": "10"}, "dc", "for a save"),
        ({"test": "attack", "half": "on"}, "half", "for a save"),
        ({"test": "will", "dc": "12", "bonus": "0"}, "bonus", "for an attack roll"),
        ({"test": "dex", "dc": "12"}, "test", "valid choice"),
        ({"length": "20"}, "length", "a burst, a cone or a line"),
        ({"shape": "cone", "length": "15", "range": "30"}, "range", "have a range"),
        ({"shape": "line", "length": "15", "targets": "2"}, "targets", "chosen creatures"),
        ({"shape": "burst"}, "length", "how far"),
        ({"test": "will"}, "dc", "needs a DC"),
        ({"affects": "allies"}, "affects", "a burst, a cone or a line"),
        ({"effect_ends": "rest", "effect_rounds": "2"}, "effect_rounds", "number of rounds"),
        ({"effect_attack": "+1d"}, "effect_attack", "no dice pools"),
        ({"effect_save": "9d6"}, "effect_save", "at most"),
        ({"damage": "2d"}, "damage", "Cannot read"),
        ({"uses": "100"}, "uses", "from 1 to 99"),
        ({"cost": "2 actions"}, "cost", "valid choice"),
        ({"name": "z" * 81}, "name", "at most 80"),
    ],
)
def test_a_fault_is_named_on_its_own_field(typed, field, message):
    errors = power_form(D20R)({"name": "Zap"} | typed).errors
    assert list(errors) == [field]
    assert message in errors[field][0]


def test_only_a_game_of_pools_has_them():
    assert "rank" in power_form(STORMCHASER).base_fields.keys() - power_form(D20R).base_fields.keys()
    form = effect_form(STORMCHASER)({"name": "Aim", "attack": "+1d", "condition": "prone", "ends": "own-end"})
    assert form.is_valid()
    assert form.effect() == Lasting(name="Aim", attack="+1d", condition="prone", ends="own-end")
    assert list(effect_form(STORMCHASER)({"name": "Aim", "damage": "+1d"}).errors) == ["damage"]
