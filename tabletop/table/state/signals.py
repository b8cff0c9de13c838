"""How the writer tells the screens of a new version, without knowing that they exist."""

from django.dispatch import Signal

committed = Signal()
"""Carries the new ``snapshot``, the version before it as ``since``, and the ``entries`` that were written."""
