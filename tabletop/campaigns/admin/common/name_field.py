"""Forms in which a name of nothing but invisible marks counts as blank."""

from typing import Any

from django import forms

from tabletop.campaigns.admin.common.generics import ModelForm
from tabletop.campaigns.models import LONGEST_NAME
from tabletop.campaigns.names import comparable


class NameField(forms.CharField):
    def __init__(self, *, max_length: int | None = LONGEST_NAME, **options: Any) -> None:
        super().__init__(max_length=max_length, **options)

    def to_python(self, value: Any) -> str:
        name = super().to_python(value) or ""
        return name if comparable(name) else ""

    def widget_attrs(self, widget: forms.Widget) -> dict[str, Any]:
        return super().widget_attrs(widget) | {"dir": "auto"}


class NamedForm(ModelForm):
    name = NameField()
