"""A whole campaign in one file. docs/storage.md describes the format."""
