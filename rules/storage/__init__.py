"""The saved forms of a scene and of an open question."""
