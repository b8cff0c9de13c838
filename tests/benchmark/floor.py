"""The floor: the least that this stack can do for a post, and the URLconf that puts it ahead of the product.

It reads the session, passes the CSRF check, inserts one row in one transaction, and sends one small fragment to a
group. It shares the product's middleware, database and channel layer, and its consumer has the same work-around.
"""

from asgiref.sync import async_to_sync
from channels.consumer import get_handler_name
from channels.generic.websocket import AsyncWebsocketConsumer
from channels.layers import get_channel_layer
from django.db import models, transaction
from django.http import HttpResponse, HttpResponseForbidden
from django.urls import path
from django.utils.html import escape

from tabletop import urls

GROUP = "floor"


class Remark(models.Model):
    text = models.CharField(max_length=100)

    class Meta:
        app_label = "benchmark"

    def __str__(self):
        return self.text


def post(request):
    if "last table" not in request.session:
        return HttpResponseForbidden()
    with transaction.atomic():
        remark = Remark.objects.create(text=request.POST["text"])
    html = f'<div data-version="{remark.pk}">{escape(remark.text)}</div>'
    async_to_sync(get_channel_layer().group_send)(GROUP, {"type": "fragment", "html": html})
    return HttpResponse(status=204)


class FloorSocket(AsyncWebsocketConsumer):
    groups = (GROUP,)

    async def dispatch(self, message):
        await getattr(self, get_handler_name(message))(message)

    async def connect(self):
        await self.accept()
        await self.send('<div data-version="0"></div>')

    async def fragment(self, message):
        await self.send(message["html"])


urlpatterns = [path("floor/", post), *urls.urlpatterns]
