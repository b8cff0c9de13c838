"""Runs what a game declares: accepts commands, resolves them, and works out their odds."""
