"""Clinch's command line with one thing altered, for tests to run as a server."""
