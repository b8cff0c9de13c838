"""What is true at a table, and the one writer that changes it."""
