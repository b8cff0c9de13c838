"""An uploaded picture, read before any transaction begins, because that can take seconds."""

from base64 import b64decode, b64encode
from dataclasses import dataclass
from typing import Any
from urllib.parse import quote, unquote

from django.core import signing

from tabletop.importers import Unreadable
from tabletop.importers.decoding import refuse_oversize
from tabletop.importers.pictures import ONE_AT_A_TIME, read_picture


@dataclass(frozen=True)
class DecodedUpload:
    """Stands in for an uploaded file once it has been read as a picture, or found not to be one."""

    name: str
    size: int
    webp: bytes = b""
    problem: str = ""

    @classmethod
    def read(cls, upload: Any, longest_side: int) -> "DecodedUpload":
        with upload, ONE_AT_A_TIME:
            try:
                refuse_oversize(upload.size)
                return cls(upload.name, upload.size, read_picture(upload.read(), longest_side=longest_side).data)
            except Unreadable as error:
                return cls(upload.name, upload.size, problem=str(error))

    @classmethod
    def from_kept(cls, kept: str, salt: str) -> "DecodedUpload":
        try:
            name, text = signing.Signer(salt=salt).unsign(kept).split(" ")
        except signing.BadSignature:
            return cls("picture", 1, problem="The picture has been lost. Choose it again.")
        return cls(unquote(name), len(text), b64decode(text))

    def kept(self, salt: str) -> str:
        """A browser forgets the chosen file when its form comes back, so the page carries the picture itself."""
        return signing.Signer(salt=salt).sign(f"{quote(self.name)} {self.text}")

    def close(self) -> None:
        """Django closes each of a request's files."""

    @property
    def text(self) -> str:
        return b64encode(self.webp).decode()
