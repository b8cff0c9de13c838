"""Filling in the admin's forms as a browser would."""

from html.parser import HTMLParser

from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from tests.importers import map_files


def page(thing, name="change"):
    """The address of an object's page, or of a model's if `thing` is a class."""
    return reverse(
        f"admin:campaigns_{thing._meta.model_name}_{name}", args=[] if isinstance(thing, type) else [thing.pk]
    )


def picture(name="picture.png", size=(60, 40)):
    return SimpleUploadedFile(name, map_files.picture(*size))


class _Fields(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.values = {}
        self.feed(html[html.index("novalidate>") :])

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        kind = attrs.get("type")
        if tag == "select":
            self.select = attrs.get("name")
        elif tag == "option" and self.select and ("selected" in attrs or self.select not in self.values):
            self.values[self.select] = attrs["value"]
        elif tag == "input" and "name" in attrs and kind not in ("file", "submit"):
            if kind != "checkbox":
                self.values[attrs["name"]] = attrs.get("value", "")
            elif "checked" in attrs:
                self.values.setdefault(attrs["name"], []).append(attrs.get("value", "on"))


def fields(client, address):
    return _Fields(client.get(address).text).values


def submit(client, address, **changes):
    """Post the page's own form with some fields changed. None unticks one, and `a__0__b` is the field `a-0-b`."""
    values = fields(client, address) | {name.replace("__", "-"): value for name, value in changes.items()}
    return client.post(address, {name: value for name, value in values.items() if value is not None})


def save(client, address, **changes):
    reply = submit(client, address, **changes)
    assert reply.status_code == 302, reply.context["errors"]
    return reply


def refusal(client, address, **changes):
    """The page that comes back with errors."""
    reply = submit(client, address, **changes)
    assert reply.status_code == 200
    assert reply.context["errors"]
    return reply.text


def act(client, action, *things, **more):
    data = {"action": action, "_selected_action": [each.pk for each in things], **more}
    return client.post(page(type(things[0]), "changelist"), data)
