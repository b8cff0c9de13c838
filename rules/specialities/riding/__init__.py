"""Hanging on to a much larger creature, from d20r."""
