"""QR codes for the links that people open on their phones."""

import segno
from django.utils.safestring import SafeString


def qr_svg(url: str) -> SafeString:
    """An inline SVG that fills its container. It is dark on white in any theme, because cameras need that."""
    svg = segno.make_qr(url).svg_inline(omitsize=True, dark="#000", light="#fff", svgclass="qr", lineclass=None)
    return SafeString(svg.replace("<svg ", '<svg role="img" aria-label="QR code of the link" ', 1))
