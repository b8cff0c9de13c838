"""Caps on request bodies. As shipped, Daphne buffers any amount from anyone before Django sees it."""

import asyncio
import logging
import re
from collections.abc import Callable
from functools import partial
from io import BytesIO
from typing import IO, Any

from channels.db import database_sync_to_async
from daphne.http_protocol import WebRequest
from django.http import parse_cookie

from tabletop import limits
from tabletop.characters.permissions import may_upload
from tabletop.server.http.sessions import SessionStore
from tabletop.table.state.viewers import signed_in_gm

logger = logging.getLogger(__name__)

FORM_ALLOWANCE = 64 * 1024  # for the fields that travel with a file of the largest size
LINGER_SECONDS = 20
CHUNK_BYTES = 256 * 1024
TOO_LARGE = (
    f"That is too large. A signed-in GM can upload {limits.UPLOAD_BYTES // 2**20} MB in the admin or to show everyone, "
    f"a character's picture can be {limits.PLAYER_UPLOAD_BYTES // 2**20} MB, "
    f"and anything else must be under {limits.BODY_BYTES // 2**20} MB. Nothing was changed.\n"
).encode()
_GMS_PAGE = re.compile(rb"/admin/|/table/[0-9]{1,9}/show/")
_CHARACTER_PAGE = re.compile(rb"/table/([0-9]{1,9})/characters/")

Vetting = Callable[[SessionStore], bool]


def _is_a_gms(session: SessionStore) -> bool:
    session.load()
    return bool(session.found and signed_in_gm(session.found.pk))


def _vetting_for(path: bytes, length: int) -> Vetting | None:
    """What a session must pass to send a large body. None if nobody may send this one."""
    if _GMS_PAGE.match(path) and length <= limits.UPLOAD_BYTES + FORM_ALLOWANCE:
        return _is_a_gms
    if (page := _CHARACTER_PAGE.match(path)) and length <= limits.PLAYER_UPLOAD_BYTES + limits.BODY_BYTES:
        return partial(may_upload, int(page[1]))
    return None


class CappedRequest(WebRequest):  # type: ignore[misc]
    """Decides from the headers whether to keep a body. Twisted calls these methods in order."""

    content: IO[bytes]
    upload: IO[bytes] | None = None
    _allowed = limits.BODY_BYTES
    _received = 0
    _refused = False

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        # Django parses forms in a thread. Twisted would do it first, on the event loop.
        self._parsePOSTFormSubmission = False

    def gotLength(self, length: int | None) -> None:
        super().gotLength(length)
        if length is None or length <= limits.BODY_BYTES:
            return
        session = SessionStore(parse_cookie((self.getHeader(b"cookie") or b"").decode("latin-1")))
        if session.offered and (passes := _vetting_for(self.channel._path, length)):
            self.transport.pauseProducing()
            self._vetting = asyncio.ensure_future(self._vet(session, passes, length))
        else:
            self._refuse()

    async def _vet(self, session: SessionStore, passes: Vetting, length: int) -> None:
        try:
            if await database_sync_to_async(passes, thread_sensitive=False)(session):
                self._allowed = length
            else:
                self._refuse()
        finally:
            self.transport.resumeProducing()

    def handleContentChunk(self, data: bytes) -> None:
        self._received += len(data)
        if self._received > self._allowed:
            self._refuse()
        if not self._refused:
            super().handleContentChunk(data)

    def _refuse(self) -> None:
        if self._refused:
            return
        self._refused = True
        logger.warning("Refused a body that is too large from %s", self.client.host)
        self.requestHeaders.removeHeader(b"expect")
        self.transport.write(
            b"HTTP/1.1 413 Content Too Large\r\nConnection: close\r\nContent-Type: text/plain\r\n"
            b"Content-Length: %d\r\n\r\n%s" % (len(TOO_LARGE), TOO_LARGE)
        )
        # A browser reads the reply only when it has finished sending, so discard the rest for a while.
        asyncio.get_running_loop().call_later(LINGER_SECONDS, self.transport.abortConnection)

    def process(self) -> Any:
        if self._refused:
            return self.channel.loseConnection()
        if self._received > limits.BODY_BYTES:
            # Daphne would copy the whole file into memory, so `stream_uploads` takes it instead.
            self.upload, self.content = self.content, BytesIO()
        return super().process()


def stream_uploads(application: Any) -> Any:
    """Wrap an ASGI application so that it reads `scope["upload"]`, a piece at a time, as the start of the body."""

    async def streaming(scope: Any, receive: Any, send: Any) -> None:
        upload = scope.pop("upload", None)
        if upload is None:
            await application(scope, receive, send)
            return

        async def read() -> Any:
            if chunk := await asyncio.to_thread(upload.read, CHUNK_BYTES):
                return {"type": "http.request", "body": chunk, "more_body": True}
            return await receive()

        with upload:
            await application(scope, read, send)

    return streaming
