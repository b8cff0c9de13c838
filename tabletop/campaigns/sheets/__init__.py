"""Each game's sheet form. A module here is named by its game's key, and calls its form ``FORM``."""

from importlib import import_module

from rules.ruleset import Ruleset
from tabletop.campaigns.sheets.layout import BODY, Number, SheetForm


def sheet_form(ruleset: Ruleset) -> SheetForm:
    form: SheetForm = import_module(f"{__name__}.{ruleset.key}").FORM
    return form


def sheet_numbers(ruleset: Ruleset) -> list[Number]:
    """Every number on a creature's page, apart from its speeds and weapons."""
    return [*BODY, *(number for group in sheet_form(ruleset).groups for number in group.numbers)]
