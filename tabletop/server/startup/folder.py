"""The data folder and its secret key. Settings import this, so it cannot use them."""

import os
import secrets
import tempfile
from pathlib import Path

import platformdirs

DATABASE = "clinch.sqlite3"
KEY = "secret.key"


def locate() -> Path:
    chosen = os.environ.get("CLINCH_DATA") or platformdirs.user_data_dir("clinch", appauthor=False)
    return Path(chosen).expanduser().absolute()


def secret_key(folder: Path) -> str:
    """The folder's key, or a throwaway one for commands that run before there is a folder."""
    try:
        stored = (folder / KEY).read_text(encoding="ascii", errors="ignore").strip()
    except OSError:
        stored = ""
    return stored or secrets.token_urlsafe(48)


def create(folder: Path) -> None:
    """Make the folder if it is missing. Raises OSError if it cannot be written."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    tempfile.TemporaryFile(dir=folder).close()


def secure(folder: Path) -> None:
    """Give the folder a key if it has none, and keep the key and the database from other accounts."""
    key = folder / KEY
    if not key.exists() or not key.read_bytes().strip():
        key.write_text(secrets.token_urlsafe(48), encoding="ascii")
    # A folder restored from a copy may have lost its permissions.
    for private in (key, *folder.glob(f"{DATABASE}*")):
        private.chmod(0o600)
