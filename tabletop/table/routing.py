from typing import Any

from django.urls import re_path

from tabletop.table.live.consumers import TableSocket

# A longer number would overflow the one query that serves every table's heartbeat.
websocket_urlpatterns: list[Any] = [
    re_path(r"^table/(?P<campaign_id>[0-9]{1,9})/socket/\Z", TableSocket.as_asgi()),  # type: ignore[arg-type]
]
