"""Saves an imported map."""

from django.core.files.base import ContentFile

from rules import codec
from tabletop.campaigns.models import LONGEST_NAME, Campaign, Map
from tabletop.campaigns.names import comparable
from tabletop.campaigns.pictures import new_picture_name
from tabletop.campaigns.signals import editing
from tabletop.campaigns.words import counted
from tabletop.importers.maps import MapReading


def save(campaign: Campaign, name: str, reading: MapReading) -> Map:
    """Save the map and its picture, or neither."""
    terrain = reading.terrain
    saved = Map(
        campaign=campaign,
        name=name[:LONGEST_NAME] if comparable(name[:LONGEST_NAME]) else "Map",
        columns=terrain.columns,
        rows=terrain.rows,
        picture_box=reading.picture_box,
        walls=codec.encode(terrain.walls),
        doors=codec.encode(terrain.doors),
        windows=codec.encode(terrain.windows),
    )
    if reading.picture:
        saved.picture.save(new_picture_name(), ContentFile(reading.picture.data), save=False)
    try:
        with editing(campaign):
            saved.save()
    except BaseException:
        saved.picture.delete(save=False)
        raise
    return saved


def summary(reading: MapReading) -> str:
    terrain = reading.terrain
    counts = (("wall segment", len(terrain.walls)), ("door", len(terrain.doors)), ("window", len(terrain.windows)))
    parts = [counted(count, what) for what, count in counts if count]
    return ", ".join([f"{terrain.columns} by {terrain.rows} squares", *parts])
