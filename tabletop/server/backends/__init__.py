"""Django's databases and Channels' layers, adjusted for Clinch."""
