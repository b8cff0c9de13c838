"""The forms of a power and of a lasting effect, in one game's terms. The admin and the table both use them."""

from collections.abc import Mapping
from functools import cache
from typing import Any, ClassVar, TypeVar

from django import forms
from django.utils.text import capfirst

from rules.abilities import Attack, Lasting, Power, Save
from rules.abilities.lasting import ENDS
from rules.abilities.powers import AFFECTS, SHAPES
from rules.ruleset import FREE, Ruleset
from tabletop.campaigns.sheets import sheet_form
from tabletop.campaigns.sheets.fields import NameField, Only, checked, choice, dice, filled, mark, number, refuse_unused
from tabletop.campaigns.sheets.layout import SPELLS

Groups = tuple[tuple[str, tuple[str, ...]], ...]
Boxes = dict[str, forms.Field]
Form = TypeVar("Form", bound=forms.Form)

_AREAS = ("burst", "cone", "line")
_ATTACK = "attack"
_EFFECT = "effect_"
_CHANGES = ("attack", "damage", "save", "grapple", "defence", "speed", "size", "hurts", "heals")
_EFFECT_FIELDS = ("ends", "rounds", "name", *_CHANGES)
_POWER_FIELDS = (
    *("name", "cost", "uses", "spoken", "gestures", "spell_level"),
    *("shape", "range", "length", "targets", "affects"),
    *("damage", "healing", "temporary_hp", "condition"),
)
_ROUNDS_UNUSED = "Rounds count only if it ends after a number of rounds. Choose that end, or clear this."


class _AbilityForm(forms.Form):
    ruleset: ClassVar[Ruleset]
    groups: ClassVar[Groups]
    """Titles and field names, for laying the form out."""
    uses_of: ClassVar[Mapping[str, Only]]

    def clean(self) -> dict[str, Any] | None:
        refuse_unused(self, self.uses_of)
        return super().clean()

    def _filled(self, *names: str, prefix: str = "") -> dict[str, Any]:
        return filled({name: self.cleaned_data.get(prefix + name) for name in names})


class EffectForm(_AbilityForm):
    def effect(self) -> Lasting:
        """Of a valid form."""
        return Lasting(**self._filled(*_EFFECT_FIELDS, "condition"))


class PowerForm(_AbilityForm):
    def clean(self) -> dict[str, Any] | None:
        if self.cleaned_data.get(f"{_EFFECT}ends") == "" and self._filled(*_EFFECT_FIELDS, prefix=_EFFECT):
            self.cleaned_data[f"{_EFFECT}ends"] = Lasting.ends
        needed = {
            "length": self.cleaned_data.get("shape") in _AREAS and "Say how far the area reaches.",
            "dc": self.cleaned_data.get("test") in self.ruleset.saves and "A save needs a DC.",
        }
        for name, message in needed.items():
            if message and name not in self.errors and self.cleaned_data.get(name) is None:
                self.add_error(name, message)
        return super().clean()

    def power(self) -> Power:
        """Of a valid form."""
        given = self._filled(*_POWER_FIELDS)
        if given.get("cost") == self.ruleset.costs[0]:
            del given["cost"]
        effect = self._filled(*_EFFECT_FIELDS, prefix=_EFFECT)
        lasting = Lasting(**{"name": given["name"]} | effect) if effect else None
        return Power(**given, test=self._test(), effect=lasting)

    def _test(self) -> Attack | Save | None:
        test = self.cleaned_data["test"]
        if test == _ATTACK:
            return Attack(**self._filled("bonus", "rank", "touch"))
        return Save(save=test, **self._filled("dc", "half")) if test else None

    @classmethod
    def values_of(cls, power: Power) -> dict[str, Any]:
        """What its boxes show, to be the form's ``initial``. Those that have no use are left out."""
        values = {name: getattr(power, name) for name in _POWER_FIELDS} | {"test": "", f"{_EFFECT}ends": ""}
        values["cost"] = power.cost or cls.ruleset.costs[0]
        if isinstance(power.test, Attack):
            values |= {"test": _ATTACK, "bonus": power.test.bonus, "rank": power.test.rank, "touch": power.test.touch}
        elif power.test:
            values |= {"test": power.test.save, "dc": power.test.dc, "half": power.test.half}
        if effect := power.effect:
            values |= {_EFFECT + name: getattr(effect, name) or None for name in _EFFECT_FIELDS}
            values["condition"] = power.condition or effect.condition
            if effect.name == power.name:
                del values[f"{_EFFECT}name"]  # So that it follows the power's.
        unused = {name for name, only in cls.uses_of.items() if values[only.lead] not in only.values}
        return {name: value for name, value in values.items() if name in cls.base_fields and name not in unused}


@cache
def effect_form(ruleset: Ruleset) -> type[EffectForm]:
    boxes = {"name": _name("effect"), **_effect_boxes(ruleset, ENDS), "condition": _condition(ruleset)}
    groups = (("The effect", ("name", "ends", "rounds")), ("What it does", (*_CHANGES, "condition")))
    return _built(EffectForm, ruleset, boxes, groups, {"rounds": Only("ends", ("rounds",), _ROUNDS_UNUSED)})


@cache
def power_form(ruleset: Ruleset) -> type[PowerForm]:
    effect = _effect_boxes(ruleset, {"": "No lasting effect", **ENDS})
    effect["name"] = NameField(label="Effect's name", required=False, help_text="Blank is the power's.")
    sections = {
        "The power": {
            "name": _name("power"),
            "cost": choice("Cost", {cost: capfirst(cost) for cost in (*ruleset.costs, FREE)}),
            "uses": number(Power, "uses", "Uses", "Between rests. Blank is no limit."),
            "spoken": forms.BooleanField(label="Needs speech", required=False),
            "gestures": forms.BooleanField(label="Needs gestures", required=False),
            "spell_level": number(Power, "spell_level", "Spell level", "Blank if it is not a spell."),
        },
        "Targets": {
            "shape": choice("Aimed at", SHAPES),
            "range": number(Power, "range", "Range (ft)", "Blank is within reach, or a burst round its user."),
            "length": number(Power, "length", "Length (ft)", "Of a burst, its radius.", shows_default=False),
            "targets": number(Power, "targets", "How many"),
            "affects": choice("Catches", AFFECTS),
        },
        "Test": _test_boxes(ruleset),
        "Results": {
            "damage": dice("Damage", "Such as 6d6."),
            "healing": dice("Healing"),
            "temporary_hp": dice(f"Temporary {ruleset.hit_points}"),
            "condition": _condition(ruleset, "It ends with the lasting effect, if there is one."),
        },
        "Lasting effect": {_EFFECT + name: effect[name] for name in _EFFECT_FIELDS},
    }
    unplayed = SPELLS - sheet_form(ruleset).plays
    boxes = {name: box for section in sections.values() for name, box in section.items() if name not in unplayed}
    groups = tuple((title, tuple(name for name in section if name in boxes)) for title, section in sections.items())
    return _built(PowerForm, ruleset, boxes, groups, {name: only for name, only in _uses(ruleset) if name in boxes})


def _built(base: type[Form], ruleset: Ruleset, boxes: Boxes, groups: Groups, uses: Mapping[str, Only]) -> type[Form]:
    mark(boxes, uses)
    return type(base.__name__, (base,), {"ruleset": ruleset, "groups": groups, "uses_of": uses, **boxes})


def _uses(ruleset: Ruleset) -> list[tuple[str, Only]]:
    attack = Only("test", (_ATTACK,), "This is for an attack roll. Choose that test, or clear this.")
    save = Only("test", tuple(ruleset.saves), "This is for a save. Choose one as the test, or clear this.")
    ends = f"{_EFFECT}ends"
    return [
        ("range", Only("shape", ("chosen", "burst"), "Only chosen creatures or a burst have a range. Clear this.")),
        ("length", Only("shape", _AREAS, "Only a burst, a cone or a line has a length. Choose one, or clear this.")),
        ("targets", Only("shape", ("chosen",), "This is for chosen creatures. Aim it at those, or clear this.")),
        ("affects", Only("shape", _AREAS, "This is for a burst, a cone or a line. Choose one, or “Everyone”.")),
        *((name, attack) for name in ("bonus", "rank", "touch")),
        *((name, save) for name in ("dc", "half")),
        *((_EFFECT + name, Only(ends, tuple(ENDS))) for name in ("name", *_CHANGES)),
        (f"{_EFFECT}rounds", Only(ends, ("rounds",), _ROUNDS_UNUSED)),
    ]


def _name(what: str) -> forms.Field:
    return NameField(label="Name", error_messages={"required": f"Give the {what} a name."})


def _condition(ruleset: Ruleset, hint: str = "") -> forms.Field:
    return choice("Condition", {"": "None"} | {each: capfirst(each) for each in ruleset.conventions.conditions}, hint)


def _test_boxes(ruleset: Ruleset) -> Boxes:
    pools = ruleset.conventions.pools
    saves = {key: label if pools else f"{label} save" for key, label in ruleset.saves.items()}
    return {
        "test": choice("Roll", {"": "None", _ATTACK: "Attack roll", **saves}),
        **({"rank": number(Attack, "rank", "Dice in the pool")} if pools else {}),
        "bonus": number(Attack, "bonus", "Attack bonus", "The total."),
        "touch": forms.BooleanField(label="Touch attack", required=False),
        "dc": number(Save, "dc", "DC", shows_default=False),
        "half": forms.BooleanField(label="Half damage on a success", required=False),
    }


def _effect_boxes(ruleset: Ruleset, ends: Mapping[str, str]) -> Boxes:
    def bonus(roll: str, label: str, hint: str = "") -> forms.Field:
        def check(text: str) -> None:
            given: dict[str, Any] = {roll: text}
            ruleset.check_effect(Lasting(name=label, **given))

        return checked(check, label, hint)

    pools = ruleset.conventions.pools
    examples = "Such as +1, or -1d for a die fewer." if pools else "Such as +1 or -1d4."
    edges = "Such as +1, -1d4, advantage or disadvantage." if ruleset.conventions.advantage else ""
    return {
        "ends": choice("Ends", ends),
        "rounds": number(Lasting, "rounds", "Rounds"),
        "attack": bonus("attack", "To attacks", edges or examples),
        "damage": bonus("damage", "To damage", "Such as +2 or +1d6."),
        "save": bonus("save", "To saves", edges),
        "grapple": bonus("grapple", "To grapple checks", edges),
        "defence": number(Lasting, "defence", "To defences" if pools else "To AC"),
        "speed": number(Lasting, "speed", "To speed (ft)"),
        "size": number(Lasting, "size", "Sizes larger", "-1 is one size smaller."),
        "hurts": dice("Damage each turn"),
        "heals": dice("Healing each turn"),
    }
