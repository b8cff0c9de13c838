"""Fields that a post may leave out, because a program or a page from an earlier release knows nothing of them."""

from collections.abc import Container, Sequence
from copy import copy
from typing import Any, ClassVar

from tabletop.campaigns.admin.common.generics import ModelForm


class KeepsLeftOut(ModelForm):
    optional: ClassVar[Sequence[Sequence[str]]] = ()
    """In groups. A browser leaves out an unticked box, so only a group's first field tells if the post knows it."""

    def left_out(self, data: Container[str], prefix: str = "") -> list[str]:
        unknown = (group for group in self.optional if prefix + group[0] not in data)
        return [name for group in unknown for name in group if prefix + name not in data]

    def keep_left_out(self) -> None:
        """Call once ``initial`` is complete. Saved values go in as if posted, so a page that comes back has them."""
        names = self.left_out(self.data, self.add_prefix("")) if self.is_bound else []
        saved = {name: self.get_initial_for_field(self.fields[name], name) for name in names}
        if kept := {name: value for name, value in saved.items() if value is not False and value not in (None, "")}:
            data: Any = copy(self.data)
            for name, value in kept.items():
                data[self.add_prefix(name)] = str(value)
            self.data = data
