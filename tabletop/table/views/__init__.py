"""The table's addresses."""
