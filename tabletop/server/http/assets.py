"""Static files, gzipped and cached for ever.

One fingerprint of them all is a folder in every address, so modules that import each other by relative path change
address together when Clinch is upgraded.
"""

import gzip
import hashlib
import mimetypes
import re
from functools import cache
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles import finders
from django.contrib.staticfiles.storage import StaticFilesStorage
from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

# A private table ignores the Windows registry, which often calls JavaScript plain text.
_TYPES = mimetypes.MimeTypes()
_TYPES.add_type("text/javascript", ".js")
_TYPES.add_type("application/manifest+json", ".webmanifest")
_TYPES.add_type("image/webp", ".webp")
_FOR_READERS = re.compile(rb"^[ \t]*(?://.*|/\*(?:(?!\*/).)*\*/$)?", re.MULTILINE)


@cache
def _files() -> dict[str, Path]:
    found: dict[str, Path] = {}
    for finder in finders.get_finders():
        for name, storage in finder.list([".*"]):
            found.setdefault(Path(name).as_posix(), Path(storage.path(name)))
    return found


@cache
def fingerprint() -> str:
    digest = hashlib.sha256()
    for name, path in sorted(_files().items()):
        digest.update(name.encode() + hashlib.sha256(path.read_bytes()).digest())
    return digest.hexdigest()[:10]


def _contents(name: str) -> bytes:
    """Our scripts and styles go without their indents and lines of comment. Line numbers stay as they are."""
    path = _files()[name]
    is_ours = path.suffix in (".js", ".css") and path.is_relative_to(settings.BASE_DIR / "static")
    return _FOR_READERS.sub(b"", path.read_bytes()) if is_ours else path.read_bytes()


@cache
def _gzipped(name: str) -> bytes:
    return gzip.compress(_contents(name), mtime=0)


class FingerprintedStorage(StaticFilesStorage):
    def url(self, name: str | None) -> str:
        return super().url(f"{fingerprint()}/{name}")


@require_safe
def serve(request: HttpRequest, version: str, name: str) -> HttpResponse:
    if name not in _files():
        raise Http404
    kind = _TYPES.guess_type(name)[0] or "application/octet-stream"
    headers = {
        "Content-Type": f"{kind}; charset=utf-8" if kind.startswith("text/") else kind,
        # A page from before an upgrade gets today's file, but must not keep it.
        "Cache-Control": "public, max-age=31536000, immutable" if version == fingerprint() else "no-store",
        "Vary": "Accept-Encoding",
    }
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        return HttpResponse(_gzipped(name), headers={**headers, "Content-Encoding": "gzip"})
    return HttpResponse(_contents(name), headers=headers)
