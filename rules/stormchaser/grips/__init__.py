"""Taking hold of a creature, and what can then be done with it."""
