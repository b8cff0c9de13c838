"""The forms by which a player takes a seat or a character."""

from django import forms

from tabletop.campaigns.names import comparable
from tabletop.table.forms.base import Form, KeyField

OWN_CHARACTER = "+own"
"""In place of a character's key: the player will bring one, once they are seated."""


class JoinForm(forms.Form):
    name = forms.CharField(max_length=40, error_messages={"required": "Type your name."})
    character = KeyField()

    def clean_name(self) -> str:
        name = " ".join(self.cleaned_data["name"].split())
        if not comparable(name):
            raise forms.ValidationError("Type your name.")
        if comparable(name) in ("gm", "the gm"):
            raise forms.ValidationError("That name is the GM's. Type another.")
        return name

    def clean_character(self) -> str:
        character: str = self.cleaned_data["character"]
        return "" if character == OWN_CHARACTER else character


class ClaimForm(Form):
    character = KeyField(required=True)
