"""The boxes for each ability of a weapon or a creature, and how they turn into its value."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from django import forms

from rules import Size, codec
from rules.abilities import Constrict, Grab, Swallow
from rules.ruleset import Ruleset
from rules.sheet import Weapon
from tabletop import limits
from tabletop.campaigns.admin.abilities import extra_damage
from tabletop.campaigns.sheets import sheet_form
from tabletop.campaigns.sheets.fields import LinesField, Only, choice, dice, filled, mark, number

Values = Mapping[str, Any]

_USUAL = "usual"
_SIZES = {codec.encode(size): f"Up to {size.label}" for size in Size}


@dataclass(frozen=True)
class Part:
    """Its first box is named as the field of the sheet or weapon that it edits."""

    boxes: Mapping[str, forms.Field]
    show: Callable[[Any], Values] | None = None
    """From the saved value to what the boxes hold. Without it, there is one box, which holds the value."""
    read: Callable[[Values], Any] | None = None
    """From the cleaned boxes back again. Raises ValueError, with a sentence."""
    uses: Mapping[str, Only] = field(default_factory=dict)

    @property
    def name(self) -> str:
        return next(iter(self.boxes))


def weapon_parts(ruleset: Ruleset) -> list[Part]:
    reach = Part({"reach": number(Weapon, "reach", "Reach (ft)", "Blank is its wielder's.")})
    extra_dice = Part({"extra_dice": dice("Extra dice", "Such as 1d6 of fire.")})
    return _played(ruleset, reach, extra_dice, _grab())


def creature_parts(ruleset: Ruleset) -> list[Part]:
    full_attacks = _lines(
        "Full attacks",
        "One a line, such as “2 claws +9, bite +4” or “longsword +11/+6”. Without a bonus, a swing has its weapon's.",
    )
    extra = _lines("Extra damage", "One a line, such as “Sneak attack 3d6”. Each is a switch beside its attacks.")
    return _played(
        ruleset,
        Part({"full_attacks": full_attacks}),  # The creature's form reads and shows it, as that takes the weapons.
        Part(
            {"extra_damage": extra},
            lambda kinds: {"extra_damage": extra_damage.write(kinds)},
            lambda cleaned: extra_damage.read(cleaned["extra_damage"]),
        ),
        _constrict(),
        _swallow(ruleset),
    )


def _played(ruleset: Ruleset, *parts: Part) -> list[Part]:
    return [part for part in parts if part.name in sheet_form(ruleset).plays]


def _lines(label: str, hint: str) -> forms.Field:
    widget = forms.Textarea({"rows": 2, "autocapitalize": "none", "spellcheck": "false"})
    return LinesField(label=label, help_text=hint, required=False, max_length=limits.ATTACK_CHARACTERS, widget=widget)


def _grab() -> Part:
    boxes = {
        "grab": choice("Grab", {"": "No", _USUAL: "The usual sizes", **_SIZES}, "A hit goes on to seize."),
        "grab_holds": number(Grab, "holds", "Holds", "How many at once."),
        "grab_escape_dc": number(Grab, "escape_dc", "Escape DC", "Blank is the game's own roll."),
        "grab_restrains": forms.BooleanField(label="Restrains", required=False),
    }
    return _by_size(Grab, boxes, "This is for a grab. Choose what it grabs, or clear this.")


def _swallow(ruleset: Ruleset) -> Part:
    defence = "Defence inside" if ruleset.conventions.pools else "AC inside"
    boxes = {
        "swallow": choice("Swallow", {"": "No", _USUAL: "Anyone smaller", **_SIZES}, "A victim that it holds."),
        "swallow_damage": dice("Damage inside", "Each round."),
        "swallow_cut_out": number(
            Swallow, "cut_out", "To cut a way out", "Damage. Blank is a quarter of what it can take."
        ),
        "swallow_defence": number(Swallow, "defence", defence, "Blank is as from outside."),
    }
    return _by_size(Swallow, boxes, "This is for swallowing. Choose what it swallows, or clear this.")


def _by_size(record: type[Grab | Swallow], boxes: Mapping[str, forms.Field], unused: str) -> Part:
    """One select says both whether it has the ability, and the largest victim."""
    lead, *rest = boxes
    details = {box: box.removeprefix(f"{lead}_") for box in rest}
    uses = dict.fromkeys(rest, Only(lead, (_USUAL, *_SIZES), unused))
    mark(boxes, uses)

    def show(value: Grab | Swallow | None) -> Values:
        if value is None:
            return {lead: ""}
        saved = codec.encode(value)
        return {lead: saved.get("largest", _USUAL)} | {box: saved.get(name) for box, name in details.items()}

    def read(cleaned: Values) -> object:
        given = {name: cleaned[box] for box, name in details.items()}
        largest = None if cleaned[lead] == _USUAL else cleaned[lead]
        return codec.decode(record, filled(given | {"largest": largest})) if cleaned[lead] else None

    return Part(boxes, show, read, uses)


def _constrict() -> Part:
    def show(value: Constrict | None) -> Values:
        return {"constrict": value.damage, "constrict_each_turn": value.each_turn} if value else {"constrict": ""}

    def read(cleaned: Values) -> Constrict | None:
        damage, each_turn = cleaned["constrict"], cleaned["constrict_each_turn"]
        if each_turn and not damage:
            raise ValueError("Give the damage that it deals each turn, or untick that box.")
        return Constrict(damage=damage, each_turn=each_turn) if damage else None

    boxes = {
        "constrict": dice("Constrict", "Damage with each grapple check that it wins, such as 1d8+4."),
        "constrict_each_turn": forms.BooleanField(label="As each of its turns starts, instead", required=False),
    }
    return Part(boxes, show, read)
