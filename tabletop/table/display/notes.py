"""The GM's private notes. Nothing here is ever rendered for a player."""

from dataclasses import dataclass
from hashlib import blake2s


@dataclass(frozen=True)
class Notes:
    text: str
    about: str = ""
    """The field of the form that names whose they are: ``encounter`` or ``creature``."""
    key: str = ""

    @property
    def stamp(self) -> str:
        """Comes back with the form, and shows whether newer notes were saved meanwhile."""
        return blake2s(self.text.encode(), digest_size=8).hexdigest()
