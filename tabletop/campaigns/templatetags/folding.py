from typing import Any

from django import template

from tabletop.campaigns.sheets.fields import filled

register = template.Library()


@register.filter
def in_use(fieldset: Any) -> bool:
    """Whether any of its boxes holds a value or has a message."""
    boxes = [cell.field for line in fieldset for cell in line]
    return any(box.errors for box in boxes) or bool(filled({box.name: box.value() for box in boxes}))
