"""Tables that are alike down to their ids, so that whatever a player receives from each can be compared."""

import re

from tabletop.campaigns.models import Campaign, Creature
from tabletop.campaigns.signals import announce
from tabletop.table.models import Table
from tests.support import admin_pages as admin
from tests.support.markup import parse

CANARY, CANARY_ID = "Zanzibar", "canary-id"
MARKS = re.compile(r"zanzibar|canary|xyzzy|spork|\b9876\d\b", re.IGNORECASE)
FIRST_VERSION = 7_000_000
BEYOND_NOTICE = re.compile(
    r"""\b0*700\d{4}\b          # versions
      | \b[0-9a-f]{10}\b        # one-use keys, and a map's revision
      | \b[A-Za-z0-9]{64}\b     # CSRF tokens
      | /table/\d+/""",
    re.VERBOSE,
)


def prepare(table, lurking=None, at=None):
    """Gives a table the ids that its twin has, and perhaps the canary. Returns two players and the TV."""
    campaign, encounter = table.campaign, table.campaign.encounters.get(fight=table.snapshot.fight_id)
    for number, creature in enumerate(campaign.creatures.all()):
        Creature.objects.filter(pk=creature.pk).update(
            key=f"creature-{number}", picture=f"tokens/{number}.webp" if creature.picture else ""
        )
    for number, placement in enumerate(encounter.placements.all()):
        encounter.placements.filter(pk=placement.pk).update(key=f"token-{number}")
    encounter.placements.filter(concealed=True).delete()
    campaign.invitation = f"invitation-{campaign.pk}"
    campaign.save()
    Table.objects.filter(pk=campaign.pk).update(version=FIRST_VERSION, opened=FIRST_VERSION)
    if lurking:
        sheet = campaign.ruleset.sheet(hp=98765, weapons=(campaign.ruleset.weapon(name="spork", damage="1d6"),))
        canary = Creature(campaign=campaign, name=CANARY, side="xyzzy", key="canary-key")
        canary.save_sheet(sheet)
        admin.save(table.gm.client, admin.page(canary), upload=admin.picture())
        encounter.placements.create(creature=canary, key=CANARY_ID, x=at[0], y=at[1], concealed=lurking == "concealed")
    announce(campaign)
    characters = [each.name for each in table.scene if each.playable]
    if lurking == "hidden":
        table.gm.hide(CANARY, unseen_by=characters)
    return table.join("Ann", characters[0]), table.join("Ben", characters[1]), table.tv()


def set_odds(table, setting):
    """What players are told of their chances against a secret sheet."""
    Campaign.objects.filter(pk=table.campaign.pk).update(players_odds=setting)
    announce(table.campaign)


def with_news(frames):
    """Leaves out those that hold only a version."""
    return [each for each in frames if (root := parse(each).children[0]).children or len(root.attrs) > 1]
