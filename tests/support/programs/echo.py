"""Clinch with a low socket limit, a socket /echo/ that answers a number with that many bytes, and a page /slow/."""

import asyncio
import os
import time

import django
from channels.generic.websocket import AsyncWebsocketConsumer
from django.http import HttpResponse
from django.urls import path

from tabletop import limits
from tabletop.server import cli

SOCKETS = 5


class Echo(AsyncWebsocketConsumer):
    async def receive(self, text_data=None, bytes_data=None):
        if text_data == "stall":
            await asyncio.sleep(5)
        elif text_data == "torrent":
            for _ in range(40):
                await self.send("x" * 2**20)
        else:
            await self.send("x" * int(text_data))


def slow(_request):
    print("Begun", flush=True)
    time.sleep(1)
    print("Finished", flush=True)
    return HttpResponse()


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "tabletop.settings"
    django.setup()
    from tabletop.table.routing import websocket_urlpatterns
    from tabletop.urls import urlpatterns

    urlpatterns.insert(0, path("slow/", slow))
    websocket_urlpatterns.append(path("echo/", Echo.as_asgi()))
    limits.SOCKETS_PER_ADDRESS = SOCKETS
    cli.main()
