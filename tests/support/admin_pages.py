"""Filling in the admin's forms as a browser would."""

import re
from html import unescape

from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from tests.importers import map_files
from tests.support.markup import parse, submission


def page(thing, name="change"):
    """The address of an object's page, or of a model's if `thing` is a class."""
    return reverse(
        f"admin:campaigns_{thing._meta.model_name}_{name}", args=[] if isinstance(thing, type) else [thing.pk]
    )


def picture(name="picture.png", size=(60, 40)):
    return SimpleUploadedFile(name, map_files.picture(*size))


def fields(client, address):
    """What the page's form would send untouched. Tick boxes give a list."""
    return fields_in(client.get(address))


def fields_in(reply):
    [form] = parse(reply.text).all("form", having="novalidate")
    kinds = {each["name"]: each.attrs.get("type") for each in form.all("input", having="name")}
    sent = {name: values for name, values in submission(form).items() if kinds.get(name) not in ("file", "submit")}
    areas = re.findall(r'<textarea name="([^"]+)"[^>]*>\n?(.*?)</textarea>', reply.text, re.DOTALL)
    sent |= {name: [re.sub(r"\r?\n", "\r\n", unescape(text))] for name, text in areas}
    return {name: values if kinds.get(name) == "checkbox" else values[-1] for name, values in sent.items()}


def submit(client, address, **changes):
    """Post the page's own form with some fields changed. None unticks one, and `a__0__b` is the field `a-0-b`."""
    return send(client, address, fields(client, address), **changes)


def send(client, address, form, **changes):
    values = form | {name.replace("__", "-"): value for name, value in changes.items()}
    return client.post(address, {name: value for name, value in values.items() if value is not None})


def save(client, address, **changes):
    """Goes ahead if it is warned of what the edit does to a fight."""
    reply = submit(client, address, **changes)
    if reply.status_code == 200 and "warned" in fields_in(reply):
        reply = save_again(client, reply)
    assert reply.status_code == 302, reply.context["errors"]
    return reply


def save_again(client, reply, **changes):
    """Press Save on a page that has come back."""
    return send(client, reply.request["PATH_INFO"], fields_in(reply), **changes)


def notes(reply):
    """What a page that was held back lists."""
    assert reply.status_code == 200
    [review] = parse(reply.text).all("section", having="role")
    return [each.text for each in review.all("li")]


def refusal(client, address, **changes):
    """The page that comes back with errors."""
    reply = submit(client, address, **changes)
    assert reply.status_code == 200
    assert reply.context["errors"]
    return reply.text


def act(client, action, *things, **more):
    data = {"action": action, "_selected_action": [each.pk for each in things], **more}
    return client.post(page(type(things[0]), "changelist"), data)
