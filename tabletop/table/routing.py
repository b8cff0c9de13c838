from typing import Any

from django.urls import path

from tabletop.table.consumers import TableSocket

websocket_urlpatterns: list[Any] = [path("table/<int:campaign_id>/socket/", TableSocket.as_asgi())]  # type: ignore[arg-type]
