"""One character from pasted text, by the GM's importers. It is never matched with the campaign's own creatures."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from hashlib import blake2s
from typing import Any

from django import forms
from django.http import QueryDict

from rules.ruleset import Ruleset
from rules.sheet import Sheet
from tabletop import limits
from tabletop.campaigns.importing.preview import kept_in
from tabletop.campaigns.importing.updates import notes_of
from tabletop.campaigns.models import LONGEST_NAME, Campaign, Creature
from tabletop.campaigns.names import comparable
from tabletop.campaigns.sheets import phrases, sheet_form
from tabletop.campaigns.sheets.fields import LinesField, NameField
from tabletop.campaigns.sheets.layout import Number
from tabletop.characters.forms import check_name
from tabletop.importers import Unreadable
from tabletop.importers.conversion import EXAMPLES, convert, edition_notice
from tabletop.importers.creatures import read_creatures
from tabletop.importers.creatures.stated import BARE, StatedCreature


@dataclass(frozen=True)
class Pasted:
    ruleset: Ruleset
    stated: StatedCreature
    sheet: Sheet
    assumed: list[str]
    notes: str
    """What the sheet has no place for. The GM gets it."""

    @classmethod
    def read(cls, text: str, ruleset: Ruleset) -> "Pasted":
        """Raises Unreadable."""
        if len(text) > limits.PASTED_CHARACTERS:  # As a `max_length`, this would make a browser cut it short.
            raise Unreadable(f"This is over {limits.PASTED_CHARACTERS:,} characters. Paste one stat block.")
        reading = read_creatures(text.encode())
        if (count := len(reading.creatures)) != 1:
            several = f"This has {count} creatures. Paste one at a time."
            raise Unreadable(several if count else " ".join(reading.left_out) or BARE)
        [stated] = reading.creatures
        if stated.is_bare:
            raise Unreadable(BARE)
        conversion = convert(stated, ruleset)
        if len(conversion.sheet.weapons) > limits.PLAYER_WEAPONS:
            raise Unreadable(f"A character can have {limits.PLAYER_WEAPONS} weapons at most. Take some out.")
        assumed = [*reading.left_out, *conversion.assumed]
        stated = replace(stated, converted=conversion.converted)
        return cls(ruleset, stated, conversion.sheet, assumed, notes_of(stated))

    @property
    def notices(self) -> list[str]:
        return edition_notice(self.stated, self.ruleset)

    @property
    def facts(self) -> list[tuple[str, str]]:
        sheet = self.sheet
        numbers = [number for group in sheet_form(self.ruleset).groups for number in group.numbers]
        return [
            ("Size", sheet.size.label),
            *((f"{mode.title()} speed", f"{sheet.speeds[mode]} ft") for mode in sheet.modes),
            *_stated(numbers, sheet),
        ]

    @property
    def attacks(self) -> list[tuple[str, str]]:
        """Its weapons, and then its abilities."""
        numbers = [each for each in sheet_form(self.ruleset).weapon if not each.optional]  # Those have phrases.
        weapons = [
            (each.name, ", ".join([each.damage, *map(" ".join, _stated(numbers, each)), *phrases.riders(each)]))
            for each in self.sheet.weapons
        ]
        return [*weapons, *phrases.abilities(self.sheet, self.ruleset).items()]

    @property
    def kept(self) -> str:
        return kept_in(self.stated)


def _stated(numbers: Iterable[Number], record: object) -> list[tuple[str, str]]:
    """Without the blanks and the unticked boxes."""
    values = ((number, getattr(record, number.name)) for number in numbers)
    return [
        (each.label, "yes" if value is True else str((each.choices or {}).get(value, value)))
        for each, value in values
        if value is not False and value not in (None, "")
    ]


class PasteForm(forms.Form):
    """It is posted twice: to see what is read, and then, with the same text, to save that."""

    text = LinesField(
        label="Stat block",
        help_text="3.5, Pathfinder or 5e, from the name down.",
        strip=False,
        widget=forms.Textarea({"rows": 10, "spellcheck": "false", "autocapitalize": "none"}),
        error_messages={"required": "Paste a stat block."},
    )
    name = NameField(max_length=LONGEST_NAME, required=False, help_text="Blank is the stat block's.")
    pasted: Pasted | None = None

    def __init__(self, campaign: Campaign, data: QueryDict | None = None) -> None:
        super().__init__(data)
        if example := EXAMPLES.get(campaign.game):
            self.fields["text"].help_text += f" Or type a name, and under it lines such as: {example}"
        self._campaign, self._problem = campaign, ""
        self._text: str = self["text"].data or ""
        self.digest = blake2s(self._text.replace("\r\n", "\n").encode(), digest_size=8).hexdigest()

    def read(self) -> None:
        """Call before checking the form. It is the slow part, so it needs no lock, and a refused post skips it."""
        try:
            self.pasted = Pasted.read(self.fields["text"].clean(self._text), self._campaign.ruleset)
        except forms.ValidationError:
            pass  # The field says so itself.
        except Unreadable as error:
            self._problem = str(error)

    @property
    def was_shown(self) -> bool:
        return self.pasted is not None and self.data.get("shown") == self.digest

    def clean(self) -> dict[str, Any] | None:
        if self._problem:
            self.add_error("text", self._problem)
        return super().clean()

    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"]
        if self.pasted:
            name = name or self.pasted.stated.name[:LONGEST_NAME].strip()
            if not comparable(name):
                raise forms.ValidationError("Give your character a name.")
            check_name(name, self._campaign)
        return name

    def save(self, character: Creature) -> None:
        """Of a valid form. Its side is the party's, whatever the text says."""
        assert self.pasted, "the caller has checked that it was shown"  # noqa: S101
        character.name, character.notes = self.cleaned_data["name"], self.pasted.notes
        character.kind = self.pasted.stated.kind or ""
        character.save_sheet(self.pasted.sheet)
