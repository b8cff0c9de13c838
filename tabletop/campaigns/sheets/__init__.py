"""Each game's sheet form. A module here is named by its game's key, and calls its form ``FORM``."""

from importlib import import_module

from rules.ruleset import Ruleset
from tabletop.campaigns.sheets.layout import SheetForm


def sheet_form(ruleset: Ruleset) -> SheetForm:
    form: SheetForm = import_module(f"{__name__}.{ruleset.key}").FORM
    return form
