"""Forms in which a name of nothing but invisible marks counts as blank."""

from tabletop.campaigns.admin.common.generics import ModelForm
from tabletop.campaigns.sheets.fields import NameField

__all__ = ["NameField", "NamedForm"]


class NamedForm(ModelForm):
    name = NameField()
