"""Taking hold of a creature, and then dragging, hiding with or choking it."""
