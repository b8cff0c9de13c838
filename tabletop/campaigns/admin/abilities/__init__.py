"""The parts of a creature's page beyond its numbers: full attacks, grabs, powers and the like."""
