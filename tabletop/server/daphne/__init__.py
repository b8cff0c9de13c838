"""Daphne, with Clinch's limits on connections and request bodies."""
