"""What the forms of a creature and of a weapon do with their abilities' boxes."""

from collections.abc import Sequence
from typing import Any, ClassVar

from tabletop.campaigns.admin.abilities.parts import Part
from tabletop.campaigns.admin.common.left_out import KeepsLeftOut
from tabletop.campaigns.sheets.fields import refuse_unused


class AbilitiesForm(KeepsLeftOut):
    parts: ClassVar[Sequence[Part]] = ()
    abilities: dict[str, Any]
    """After cleaning: the new value of each ability whose boxes are valid, unless it stays as it is saved."""

    def show_abilities(self, saved: object) -> None:
        for part in self.parts:
            value = getattr(saved, part.name)
            self.initial.update(part.show(value) if part.show else {part.name: value})

    def clean(self) -> dict[str, Any] | None:
        self.abilities = {}
        for part in self.parts:
            refuse_unused(self, part.uses)
            if part.boxes.keys() <= self.cleaned_data.keys() and part.boxes.keys() & self.changed_data:
                try:
                    self.abilities[part.name] = self.read(part)
                except ValueError as error:
                    self.add_error(part.name, str(error))
        return super().clean()

    def read(self, part: Part) -> object:
        return part.read(self.cleaned_data) if part.read else self.cleaned_data[part.name]
