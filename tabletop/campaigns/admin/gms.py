"""The server's owner adds and removes GMs here. They never see those GMs' campaigns."""

from collections.abc import Collection
from importlib import import_module
from typing import Any

from django import forms
from django.contrib import admin
from django.contrib.auth import update_session_auth_hash
from django.contrib.auth.forms import UsernameField
from django.contrib.auth.models import Group, User
from django.contrib.auth.password_validation import validate_password
from django.db.models import QuerySet
from django.http import HttpRequest, QueryDict
from django.utils.crypto import salted_hmac
from django.utils.decorators import method_decorator
from django.views.decorators.debug import sensitive_post_parameters

from tabletop.campaigns.admin.common.base import BaseAdmin
from tabletop.campaigns.admin.common.generics import ModelForm
from tabletop.campaigns.admin.common.merging import WriteOnly
from tabletop.campaigns.models import GM
from tabletop.campaigns.names import comparable
from tabletop.campaigns.samples import add_samples

# Django's own user and group pages register themselves, and Clinch has no permissions for them to set.
import_module("django.contrib.auth.admin")
admin.site.unregister([User, Group])


class GMForm(WriteOnly, ModelForm):
    new_password = forms.CharField(
        label="Password",
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "new-password"}, render_value=True),
        validators=[validate_password],
        help_text="At least 8 characters. They can change it once they have signed in.",
    )
    samples = forms.BooleanField(label="Give them the sample campaigns", required=False, initial=True)

    class Meta:
        model = GM
        fields = ("username", "is_active")
        field_classes = {"username": UsernameField}
        labels = {"is_active": "Can sign in"}
        help_texts = {
            "username": "Letters and digits, without spaces.",
            "is_active": "Their campaigns are kept.",
        }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if self.instance.pk:
            self.fields["new_password"].required = False
            self.fields["new_password"].help_text = "Leave blank to keep the one that they have."

    def clean_username(self) -> str:
        name: str = self.cleaned_data["username"]
        if name == self.instance.username:  # Look-alikes that are already there can still be edited.
            return name
        if not comparable(name):
            raise forms.ValidationError(self.fields["username"].error_messages["required"])
        for other in GM.objects.exclude(pk=self.instance.pk).only("username"):
            if comparable(other.username) == comparable(name):
                raise forms.ValidationError(
                    f"A GM called “{other}” already exists. Choose a name that looks different."
                )
        return name

    def stamps(self) -> dict[str, str]:
        return {"new_password": salted_hmac("password stamp", self.instance.password, algorithm="sha256").hexdigest()}

    def replaces(self, data: QueryDict, files: Collection[str]) -> bool:
        password = data.get("new_password")
        return bool(password and not self.instance.check_password(password))


@admin.register(GM)
class GMAdmin(BaseAdmin):
    form = GMForm
    list_display = ("username", "can_sign_in")
    ordering = ("username",)
    actions = None

    def has_module_permission(self, request: HttpRequest) -> bool:
        return super().has_module_permission(request) and getattr(request.user, "is_superuser", False)

    def get_queryset(self, request: HttpRequest) -> QuerySet[GM]:
        return super().get_queryset(request).filter(is_staff=True)

    def get_fieldsets(self, request: HttpRequest, obj: Any = None) -> Any:
        more = ["samples"] if obj is None else [] if obj == request.user else ["is_active"]
        hint = "A GM signs in at this server's /admin/ page, and sees only their own campaigns."
        return [(None, {"fields": [("username", "new_password"), *more], "classes": ["roomy"], "description": hint})]

    @method_decorator(sensitive_post_parameters())
    def changeform_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        return super().changeform_view(request, *args, **kwargs)

    def save_model(self, request: HttpRequest, obj: Any, form: Any, change: bool) -> None:
        obj.is_staff = True
        if password := form.cleaned_data["new_password"]:
            obj.set_password(password)
        super().save_model(request, obj, form, change)

    def save_related(self, request: HttpRequest, form: Any, formsets: Any, change: bool) -> None:
        super().save_related(request, form, formsets, change)
        if form.instance == request.user:
            update_session_auth_hash(request, form.instance)
        if form.cleaned_data["samples"] and not change:
            add_samples(form.instance)

    @admin.display(boolean=True)
    def can_sign_in(self, gm: GM) -> bool:
        return gm.is_active

    def why_kept(self, request: HttpRequest, obj: GM) -> str | None:
        if obj == request.user:
            return "You cannot delete yourself."
        if obj.campaigns.filter(quick=False).exists():
            return f"{obj} still has campaigns. To shut them out and keep those, untick “Can sign in”."
        return None

    def deletion_summary(self, obj: GM) -> str:
        return f"“{obj}” will be deleted{' with their quick fight' if obj.campaigns.exists() else ''}."

    def delete_model(self, request: HttpRequest, obj: GM) -> None:
        """A GM has no way to delete their own quick fight."""
        for fight in obj.campaigns.filter(quick=True):
            fight.delete()
        super().delete_model(request, obj)
