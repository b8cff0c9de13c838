"""A fight between a few creatures, with nothing to prepare."""
