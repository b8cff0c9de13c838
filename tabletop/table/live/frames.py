"""Pieces, packed for the socket. static/table/live/pieces.js unpacks them."""

from collections.abc import Iterable, Iterator

from django.utils.html import escape

from tabletop.table.live.piece import Piece

_LARGEST = 200_000
"""Characters. Daphne closes a socket that is sent more than 1 MiB at once."""
_DRAWN = ("tokens-", "grips", "doors", "floor-holder", "pointers")


def frames(pieces: Iterable[Piece], **facts: object) -> Iterator[str]:
    """``facts`` become data attributes of the last frame."""
    parts: list[str] = []
    size = 0
    for piece in sorted(pieces):
        if size > _LARGEST:
            yield f"<div>{''.join(parts)}</div>"
            parts, size = [], 0
        # Outside an <svg>, a browser would parse a drawing as HTML and show nothing.
        tag = "svg" if piece.into.startswith(_DRAWN) else "div"
        parts.append(f'<{tag} data-into="{piece.into}">{piece.html}</{tag}>')
        size += len(piece.html)
    attributes = "".join(f' data-{name}="{escape(value)}"' for name, value in facts.items())
    yield f"<div{attributes}>{''.join(parts)}</div>"
