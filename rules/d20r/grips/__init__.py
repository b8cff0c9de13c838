"""Creatures that have hold of each other."""
