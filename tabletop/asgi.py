"""The ASGI application: Django for pages, Channels for sockets."""

import os
from typing import Any

from django.core.asgi import get_asgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tabletop.settings")
pages = get_asgi_application()

# These import models, so Django has to be set up first.
from channels.auth import AuthMiddleware  # noqa: E402
from channels.routing import ProtocolTypeRouter, URLRouter  # noqa: E402
from channels.sessions import CookieMiddleware  # noqa: E402
from django.urls import re_path  # noqa: E402

from tabletop.server.http import sessions  # noqa: E402
from tabletop.server.http.socket_guard import RefusedSocket, SocketGuard  # noqa: E402
from tabletop.table.routing import websocket_urlpatterns  # noqa: E402

routes: list[Any] = [*websocket_urlpatterns, re_path("", RefusedSocket.as_asgi())]  # type: ignore[arg-type]
sockets = SocketGuard(CookieMiddleware(sessions.for_sockets(AuthMiddleware(URLRouter(routes)))))
application = ProtocolTypeRouter({"http": pages, "websocket": sockets})
