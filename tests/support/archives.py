"""Exports to take apart and put together again."""

import io
import json
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from django.apps import apps
from django.conf import settings
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

FROZEN = Path(__file__).parent.parent / "saves/format-1"


def frozen(game="d20r"):
    return (FROZEN / f"{game}.clinch.zip").read_bytes()


def unpack(data):
    """By member: a list of records, or a picture's bytes."""
    with ZipFile(io.BytesIO(data)) as export:
        members = {name: export.read(name) for name in export.namelist()}
    return {name: [*map(json.loads, each.splitlines())] if ".json" in name else each for name, each in members.items()}


def pack(members, method=ZIP_DEFLATED):
    data = io.BytesIO()
    with ZipFile(data, "w", method) as export:
        for name, each in members.items():
            export.writestr(name, each if isinstance(each, bytes) else "".join(f"{json.dumps(one)}\n" for one in each))
    return data.getvalue()


def put(members, path, value):
    for step in path[:-1]:
        members = members[step]
    members[path[-1]] = value(members[path[-1]]) if callable(value) else value


def upload(client, data):
    return client.post(reverse("import-campaign"), {"file": SimpleUploadedFile("campaign.zip", data)})


def refusal(client, data):
    """Why an upload is refused, having seen that it left nothing."""
    before = everything()
    page = upload(client, data)
    assert page.status_code == 200, "it was imported"
    assert everything() == before
    [reason] = page.context["form"].errors["file"]
    return reason


def everything():
    models = (model for app in ("campaigns", "table") for model in apps.get_app_config(app).get_models())
    files = {path for path in Path(settings.MEDIA_ROOT).parent.rglob("*.webp") if path.is_file()}
    return {model: model.objects.count() for model in models}, files
