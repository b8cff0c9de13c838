"""The grapple: starting one, what can be done in one, and leaving it."""
