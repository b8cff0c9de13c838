"""The round of the third edition, which d20r and 3.5 share. They differ in their grapples."""
