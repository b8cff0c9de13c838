"""The names of text encodings: Python's, and those that a GM is shown."""

import codecs

from tabletop.importers import Unreadable

COMMON = {
    "cp1252": "Western European (Windows-1252)",
    "mac-roman": "Western European (Mac Roman)",
    "cp850": "Western European (DOS 850)",
    "iso8859-1": "Western European (Latin-1)",
    "cp1250": "Central European (Windows-1250)",
    "cp1257": "Baltic (Windows-1257)",
    "cp1251": "Cyrillic (Windows-1251)",
    "cp1253": "Greek (Windows-1253)",
    "cp1254": "Turkish (Windows-1254)",
    "cp1255": "Hebrew (Windows-1255)",
    "cp1256": "Arabic (Windows-1256)",
    "cp932": "Japanese (Shift JIS)",
    "gb18030": "Simplified Chinese (GB18030)",
    "cp950": "Traditional Chinese (Big5)",
    "cp949": "Korean (Windows-949)",
    "utf-16-le": "UTF-16",
    "utf-16-be": "UTF-16 (big-endian)",
}
"""By the name that `codec_named` gives."""


def codec_named(name: str) -> str:
    """One name for all the spellings of an encoding. Raises Unreadable if there is no such encoding."""
    try:
        "".encode(name)  # Unlike a look-up, this refuses codecs that are not for text, such as base64.
    except (LookupError, ValueError) as error:
        raise Unreadable(
            f"There is no encoding called {name!r:.40}. Give one such as windows-1250, mac-roman or utf-16."
        ) from error
    return codecs.lookup(name).name.removesuffix("-sig")


def label(codec: str) -> str:
    return COMMON.get(codec, codec.upper())
