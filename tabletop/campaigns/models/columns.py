"""What the columns of several models share."""

import secrets

LONGEST_NAME = 80


def new_token() -> str:
    return secrets.token_urlsafe(18)


def new_key() -> str:
    """Random, because a gap in a counted series would betray a concealed token."""
    return secrets.token_hex(5)
