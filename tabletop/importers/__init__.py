"""Plain readers for the files that a GM brings: creatures, maps and pictures."""


class Unreadable(ValueError):  # noqa: N818
    """A file, or one value in it, cannot be read. The text is a sentence for the GM."""
