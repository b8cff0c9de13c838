"""Clinch's command line, with the floor beside the product in the same process."""

import os

import django
from django.urls import path

from tabletop.server import cli

if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.benchmark.settings"
    django.setup()
    from tabletop.table.routing import websocket_urlpatterns
    from tests.benchmark.floor import FloorSocket

    websocket_urlpatterns.append(path("floor/socket/", FloorSocket.as_asgi()))
    cli.main()
