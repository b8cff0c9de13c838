"""The characters that players bring, and edit."""
