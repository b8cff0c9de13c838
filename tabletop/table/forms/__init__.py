"""Turning what a browser posts into commands, changes and remarks."""
