"""The map and its geometry, with no creatures on it."""
