"""A creature's powers, as a list on its page."""

from functools import cache
from typing import Any

from django import forms
from django.http import HttpRequest
from django.utils.text import capfirst

from rules import codec
from rules.abilities import Power
from rules.abilities.powers import MOST_POWERS
from rules.ruleset import Ruleset
from tabletop.campaigns import models
from tabletop.campaigns.admin.common.base import OpenToGMs
from tabletop.campaigns.admin.common.campaign_scoped import campaign_for
from tabletop.campaigns.admin.common.generics import ModelForm, StackedInline
from tabletop.campaigns.admin.common.named_rows import NamedRows
from tabletop.campaigns.admin.common.unreadable import readable
from tabletop.campaigns.sheets import phrases
from tabletop.campaigns.sheets.powers import PowerForm, power_form


class PowerRowForm(PowerForm, ModelForm):
    class Meta:
        model = models.Power
        fields = ("name",)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._saved = readable(Power, self.instance.stats, name="power")
        self.summary = ""
        if self.instance.pk:
            name = self.instance.name
            power = codec.decode(Power, self._saved | {"name": "power"} | readable(Power, {"name": name}))
            self.initial.update(self.values_of(power), name=name)
            self.summary = capfirst(phrases.power(power, self.ruleset))

    def has_changed(self) -> bool:
        """Saving mends an unreadable power, even if no box is touched."""
        return super().has_changed() or self._saved != self.instance.stats

    def save(self, commit: bool = True) -> Any:
        self.instance.stats = codec.encode(self.power(), without=("name",))
        return super().save(commit)


class PowerFormSet(NamedRows):
    optional = True
    """A post may leave out its management form, and the powers then stay as they are."""

    def clean(self) -> None:
        super().clean()
        if len(self.kept_names()) > MOST_POWERS:
            raise forms.ValidationError(f"A creature can have {MOST_POWERS} powers at most.")


@cache
def power_row_form(ruleset: Ruleset) -> type[PowerRowForm]:
    return type(PowerRowForm.__name__, (PowerRowForm, power_form(ruleset)), {})


class PowerInline(OpenToGMs, StackedInline):
    model = models.Power
    formset = PowerFormSet
    template = "admin/campaigns/creature/powers.html"
    extra = 0
    max_num = MOST_POWERS

    def get_fieldsets(self, request: HttpRequest, obj: Any = None) -> Any:
        (_, first), *groups = power_form(campaign_for(request, obj).ruleset).groups
        return [(None, {"fields": [first]}), *((title, {"fields": [names]}) for title, names in groups)]

    def get_formset(self, request: HttpRequest, obj: Any = None, **kwargs: Any) -> Any:
        return super().get_formset(request, obj, form=power_row_form(campaign_for(request, obj).ruleset), **kwargs)
