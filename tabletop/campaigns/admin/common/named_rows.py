"""A creature's lists of weapons and of powers, in which each row has its own name."""

from collections import Counter

from django import forms

from tabletop.campaigns.admin.common.generics import InlineFormSet
from tabletop.campaigns.bidi import isolated
from tabletop.campaigns.names import comparable


class NamedRows(InlineFormSet):
    def clean(self) -> None:
        super().clean()
        kinds = self.get_queryset().model._meta.verbose_name_plural
        # A row that the page does not list could share a name with one that it adds.
        if {form.instance.pk for form in self.initial_forms} != {each.pk for each in self.get_queryset()}:
            raise forms.ValidationError(f"Its {kinds} have changed since this page was opened. Open it again.")
        names = self.kept_names()
        counts = Counter(map(comparable, names))
        if repeated := next((isolated(name) for name in names if counts[comparable(name)] > 1), None):
            raise forms.ValidationError(f"Two {kinds} are called “{repeated}”. Give each its own name.")

    def kept_names(self) -> list[str]:
        kept = [form.cleaned_data for form in self.forms if not form.cleaned_data.get("DELETE")]
        return [cleaned["name"] for cleaned in kept if "name" in cleaned]
