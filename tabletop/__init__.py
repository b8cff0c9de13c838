"""Clinch's Django project: the server, the admin and the table."""
