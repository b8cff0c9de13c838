"""The parts of actions that all games share."""
