"""Sends real requests, and notes which are accepted and which fields the server looks for.

Watching the request finds a field however its view reads it, with a form class or without.
"""

from contextlib import ExitStack, contextmanager
from unittest.mock import patch

from django.test import Client
from django.utils.datastructures import MultiValueDict

from tabletop import limits
from tests.released.facts import of_json


class Visitor:
    def __init__(self, facts, ids, user=None):
        """`ids` fills the blanks in addresses, which the facts leave blank."""
        self.facts, self.ids, self.client = facts, ids, Client()
        if user:
            self.client.force_login(user)

    def stranger(self):
        """Another browser, with no cookies."""
        return Visitor(self.facts, self.ids)

    def get(self, address, /, **fields):
        return self.send("GET", address, fields)

    def post(self, address, /, **fields):
        return self.send("POST", address, fields)

    def send(self, method, address, fields=None, *, more=True):
        """Send only the fields that it needs, so that a newly required one has it refused.

        Without `more`, the fields that it reads besides are not noted: a shared form reads some that it never uses.
        """
        limits.forget_attempts()
        fields, subject = fields or {}, f"route: {address} {method}"
        with _watching() as looked_for:
            reply = getattr(self.client, method.lower())(address.format_map(self.ids), fields)
        if reply.status_code >= 400:
            return reply
        request, blanks = reply.wsgi_request, {value: f"{{{name}}}" for name, value in self.ids.items()}
        sources = (request.POST, request.FILES) if method == "POST" else (request.GET,)
        read = {name for source, name in looked_for if any(source is each for each in sources)}
        sent = " ".join(sorted(blanks.get(name, name) for name in fields)) or "nothing"
        self.facts.add(f"{subject} answers {reply.status_code} to: {sent}")
        for name in read - {"csrfmiddlewaretoken"} if more else read & fields.keys():
            self.facts.add(f"{subject} reads {blanks.get(name, name)}")
        if method == "GET" and reply.get("Content-Type") == "application/json":
            self.facts.update(of_json(f"{subject} gives", reply.json()))
        return reply


@contextmanager
def _watching():
    looked_for = []

    def watched(method):
        original = getattr(MultiValueDict, method)

        def look(source, name, *args, **options):
            # Parsing asks `in` of every field that was sent, and then makes the fields immutable.
            if method != "__contains__" or not getattr(source, "_mutable", True):
                looked_for.append((source, name))
            return original(source, name, *args, **options)

        return look

    with ExitStack() as stack:
        # Not indexing, because `request.GET.dict()` indexes whatever was sent.
        for method in ("get", "getlist", "__contains__"):
            stack.enter_context(patch.object(MultiValueDict, method, watched(method)))
        yield looked_for
