"""What games of the d20 family share."""
