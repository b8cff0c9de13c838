"""Holding a save back until the GM has seen what it would overwrite, and what it would do to a fight.

Only a form that says what its page was opened with is held back. A program's bare POST is saved as it comes.
"""

from dataclasses import dataclass, field
from hashlib import blake2s
from typing import Any

from django.contrib import messages
from django.contrib.admin.utils import unquote
from django.core import signing
from django.db import transaction
from django.http import HttpRequest, HttpResponse

from tabletop.campaigns.admin.common.generics import ModelAdmin, ModelForm
from tabletop.campaigns.admin.common.merging import Merge, saved_values
from tabletop.campaigns.signals import Consequence

_UNKNOWN = "This page is too old to tell what has changed since. Saving replaces all of it with what is below."


@dataclass
class Review:
    """What there is to tell the GM of one save."""

    opened: str = ""
    """The signed values that the form is up to date with."""
    changes: list[str] = field(default_factory=list)
    clashes: bool = False
    consequences: list[Consequence] = field(default_factory=list)
    held_back: bool = False

    @property
    def marks(self) -> list[str]:
        """One for each consequence. The page sends them back, to say that it showed these."""
        return [blake2s(each.key.encode(), digest_size=6).hexdigest() for each in self.consequences]


def review_of(request: HttpRequest) -> Review | None:
    return getattr(request, "review", None)


class _HoldBackError(Exception):
    pass


class _HeldBackForm(ModelForm):
    def full_clean(self) -> None:
        super().full_clean()
        self.add_error(None, "Nothing is saved yet. To go ahead, save again.")


class ReviewedAdmin(ModelAdmin):
    def changeform_view(
        self, request: HttpRequest, object_id: str | None = None, form_url: str = "", extra_context: Any = None
    ) -> HttpResponse:
        if object_id is None or "opened" not in request.POST:
            return super().changeform_view(request, object_id, form_url, extra_context)
        with transaction.atomic():
            review = vars(request)["review"] = self._merge(request, self.get_object(request, unquote(object_id)))
            try:
                return super().changeform_view(request, object_id, form_url, extra_context)
            except _HoldBackError:
                # Django has rolled the save back. This time the form has an error, so it is shown again.
                review.held_back = True
                return super().changeform_view(request, object_id, form_url, extra_context)

    def get_form(self, request: HttpRequest, obj: Any = None, change: bool = False, **kwargs: Any) -> Any:
        form, review = super().get_form(request, obj, change, **kwargs), review_of(request)
        return type(form.__name__, (form, _HeldBackForm), {}) if review and review.held_back else form

    def save_related(self, request: HttpRequest, form: Any, formsets: Any, change: bool) -> None:
        super().save_related(request, form, formsets, change)
        if review := review_of(request):
            review.consequences = self.new_consequences(form)
            if review.clashes or set(review.marks).difference(request.POST.get("warned", "").split()):
                raise _HoldBackError
            if review.changes:
                messages.info(request, " ".join(["Saved elsewhere meanwhile, and kept:", *review.changes]))

    def new_consequences(self, form: Any) -> list[Consequence]:
        """Of the form that has just been saved."""
        return []

    def render_change_form(self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any) -> Any:
        review = review_of(request) or Review()
        if kwargs.get("change") and request.method != "POST":
            formsets = [each.formset for each in context["inline_admin_formsets"]]
            review.opened = self._signed(context["adminform"].form, formsets)
        return super().render_change_form(request, context | {"review": review}, *args, **kwargs)

    def _merge(self, request: HttpRequest, saved: Any) -> Review:
        if saved is None or not self.has_change_permission(request, saved):
            return Review()
        form = self.get_form(request, saved, change=True)(instance=saved)
        formsets = [kind(instance=saved) for kind, _ in self.get_formsets_with_inlines(request, saved)]
        try:
            opened = self._signer(saved).unsign_object(request.POST["opened"])
        except signing.BadSignature:
            return Review(self._signed(form, formsets), [_UNKNOWN], clashes=True)
        merge = Merge(request.POST, request.FILES)
        merge.take_in(opened, form, formsets)
        request.POST = merge.data  # type: ignore[assignment]
        return Review(self._signed(form, formsets), merge.changes, merge.clashes)

    def _signed(self, form: Any, formsets: Any) -> str:
        return self._signer(form.instance).sign_object(saved_values(form, formsets), compress=True)

    def _signer(self, saved: Any) -> signing.Signer:
        return signing.Signer(salt=f"opened:{self.opts.label}:{saved.pk}")
