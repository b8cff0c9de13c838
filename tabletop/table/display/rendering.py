"""Templates that are drawn for every action. They are Jinja, because Django's own took half of an action's time."""

import re
from collections.abc import Mapping
from functools import cache

from django.conf import settings
from django.utils.safestring import SafeString
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from tabletop.campaigns.bidi import bdi, bdi_whole, isolated

_INDENT = re.compile(r"\n\s+")


def draw(name: str, context: Mapping[str, object]) -> SafeString:
    """``name`` is a path under ``templates/table``, without its ending."""
    html = _environment().get_template(f"table/{name}.jinja").render(context)
    return SafeString(_INDENT.sub("\n", html).strip())


@cache
def _environment() -> Environment:
    loader = FileSystemLoader(settings.BASE_DIR / "templates")
    environment = Environment(loader=loader, autoescape=True, undefined=StrictUndefined, auto_reload=False)
    environment.filters |= {each.__name__: each for each in (bdi, bdi_whole, isolated)}
    return environment
