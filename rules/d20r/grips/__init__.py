"""Creatures that have hold of each other: wrestling, and riding a much larger host."""
