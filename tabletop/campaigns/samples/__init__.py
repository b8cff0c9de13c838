"""The campaigns that a new GM starts with."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from importlib.resources import files

from django.contrib.auth.models import User
from django.core.files.base import ContentFile
from django.db import transaction
from django.utils import timezone
from django.utils.text import slugify

from rules import codec
from rules.games import games
from tabletop.campaigns.looks import Kind
from tabletop.campaigns.models import Campaign, Creature, Map
from tabletop.campaigns.pictures import new_picture_name
from tabletop.campaigns.samples import giants, night_raid, rough_company, toll_road
from tabletop.campaigns.samples.outline import Sample

SAMPLES = (giants.SAMPLE, night_raid.SAMPLE, rough_company.SAMPLE, toll_road.SAMPLE)
ADVICE = {fight.name: fight.advice for sample in SAMPLES for fight in sample.fights}
"""By the encounter's name. It is not saved, so a GM who renames a sample has made it their own."""


@transaction.atomic
def add_samples(owner: User, samples: Iterable[Sample] = SAMPLES) -> None:
    """They are listed in order, after the GM's other campaigns, so the GM's link still lands where it did."""
    last = owner.campaigns.values_list("opened_at", flat=True).last() or timezone.now()
    # The night raid is made first, so that a new install's tables have the addresses that they always had.
    for place, sample in sorted(enumerate(samples, 1), key=lambda each: each[1] is not night_raid.SAMPLE):
        _add(sample, owner, opened_at=last - timedelta(minutes=place))


def missing_samples(owner: User) -> list[Sample]:
    owned = set(owner.campaigns.values_list("name", "game"))
    return [each for each in SAMPLES if (each.name, each.game) not in owned]


def _add(sample: Sample, owner: User, opened_at: datetime) -> None:
    house_rules = sorted(games()[sample.game].usual_house_rules)
    campaign = Campaign.objects.create(
        owner=owner, name=sample.name, game=sample.game, house_rules=house_rules, opened_at=opened_at
    )
    creatures = {
        **{name: Creature(campaign=campaign, name=name, side="party", playable=True) for name in sample.party},
        **{name: Creature(campaign=campaign, name=name, side="foes") for name in sample.foes},
    }
    for name, sheet in {**sample.party, **sample.foes}.items():
        creature = creatures[name]
        creature.picture = _drawing("tokens", name)
        creature.kind, creature.notes = sample.kinds.get(name, Kind.HUMANOID), sample.notes.get(name, "")
        creature.save_sheet(sheet)
    for fight in sample.fights:
        picture = _drawing("maps", fight.place)
        ground = Map.objects.create(campaign=campaign, name=fight.place, picture=picture, **codec.encode(fight.terrain))
        encounter = campaign.encounters.create(
            name=fight.name, map=ground, fog=fight.fog, sight=fight.sight, notes=fight.notes
        )
        for token in fight.tokens:
            encounter.placements.create(creature=creatures[token.name], x=token.x, y=token.y, concealed=token.concealed)


def _drawing(folder: str, name: str) -> "ContentFile[bytes] | None":
    file = files(__package__) / folder / f"{slugify(name)}.webp"
    return ContentFile(file.read_bytes(), name=new_picture_name()) if file.is_file() else None
