"""Makes the campaigns that are measured. This runs on the server's data, in a process of its own.

The same plan always gives the same map and sheets. Every third foe has a new sheet, and every tenth is concealed. Each
player has a hero, who stands beside a victim. A d20r hero is so skilled that the dice are rolled but always succeed.
"""

import json
from dataclasses import replace
from itertools import cycle, islice
from random import Random

from django.conf import settings
from django.contrib.auth.models import User
from django.db import connection, transaction
from django.test import Client

from rules import Command, Size, d20r, gm, stormchaser
from tabletop import limits
from tabletop.campaigns.models import Campaign, Creature, Map, Placement, new_key
from tabletop.table.models import Entry
from tabletop.table.state import resolving, writer
from tests.benchmark.floor import Remark
from tests.benchmark.plans import Plan
from tests.benchmark.random_map import RandomMap

SIZES = [Size.SMALL] * 2 + [Size.MEDIUM] * 5 + [Size.LARGE] * 2 + [Size.HUGE]
FOES = ["Bandit", "Wolf", "Cultist", "Ogre", "Skeleton", "Harpy", "Troll"]
HEROES = {
    "d20r": d20r.Sheet(
        hp=60, strength=18, bab=8, grapple=22, weapons=(d20r.Weapon(name="dagger", damage="1d4+4", attack=12),)
    ),
    "stormchaser": stormchaser.Sheet(
        hp=32, strength=18, unarmed=3, athletics=3, stealth=2, weapons=(stormchaser.Weapon(name="knife", damage="1d6"),)
    ),
}


def make(plans):
    """Prints, for each plan, what a browser needs to sit down."""
    if Remark._meta.db_table not in connection.introspection.table_names():
        with connection.schema_editor() as editor:
            editor.create_model(Remark)
    print(json.dumps([_make(Plan(**plan)) for plan in plans]))


def growth(plan, actions):
    """Prints the bytes added by each action while undo keeps them all, and then once it has begun to forget."""
    made = _make(Plan(**plan))
    rates = []
    for count in (limits.UNDO_STEPS, actions):
        before = _bytes_in_use()
        _wrestle(made["id"], made["pairs"], count)
        rates.append((_bytes_in_use() - before) / count)
    print(json.dumps(rates))


def _bytes_in_use():
    with connection.cursor() as cursor:
        pages, free, size = (
            cursor.execute(f"PRAGMA {name}").fetchone()[0] for name in ("page_count", "freelist_count", "page_size")
        )
    return (pages - free) * size


def _make(plan):
    lots = Random(plan.seed)
    random_map = RandomMap(plan.columns, plan.rows, lots)
    with transaction.atomic():
        owner = User.objects.create(username=new_key(), is_staff=True)
        campaign = Campaign.objects.create(owner=owner, name="Benchmark", game=plan.game)
        seats = [campaign.seats.create(name=f"Player {number + 1}") for number in range(plan.players)]
        if plan.dragging:
            paired = _dragger(campaign, seats[0], plan.dragging, random_map, lots)
        else:
            paired = [token for seat in seats for token in _pair(campaign, seat, plan.side, random_map, lots)]
        tokens = [*paired, *_foes(campaign, plan.tokens - len(paired), plan.side, random_map, lots)]
        spots = [random_map.take(plan.spot_width, 1) for _ in range(plan.spots)]
        area = Map.objects.create(
            campaign=campaign, name="Ruins", columns=plan.columns, rows=plan.rows, walls=random_map.walls(plan.walls)
        )
        encounter = campaign.encounters.create(name="Brawl", map=area, fog=plan.fog)
        for token in tokens:
            token.encounter = encounter
        Placement.objects.bulk_create(tokens)
    keys = [each.key for each in paired]
    pairs = [(keys[0], each) for each in keys[1:]] if plan.dragging else list(zip(keys[::2], keys[1::2], strict=True))
    assert len(writer.read_snapshot(campaign.pk).scene.creatures) == plan.tokens
    _give_history(campaign.pk, pairs, plan.history)
    for pair in pairs if plan.dragging else ():
        _play(campaign.pk, gm.SetGrip(*pair, "grappled"))
    if plan.open_sheet:
        _play(campaign.pk, gm.OpenSheet(pairs[0][1], on=True))
    if plan.combat:
        _play(campaign.pk, gm.StartCombat({hero: 100 - place for place, (hero, _) in enumerate(pairs)}))
    tokens = [seat.token for seat in seats]
    return {"id": campaign.pk, "gm": _cookies(owner), "seats": tokens, "pairs": pairs, "spots": spots}


def _cookies(user):
    """Each table has its own GM, or all but one would show that theirs had turned away."""
    client = Client()
    client.force_login(user)
    return {settings.SESSION_COOKIE_NAME: client.session.session_key}


def _creature(campaign, name, sheet, **fields):
    creature = Creature(campaign=campaign, name=name, **fields)
    creature.save_sheet(sheet)
    return creature


def _pair(campaign, seat, side, random_map, lots):
    x, y = random_map.take(2, 1)
    name = seat.name.replace("Player", "Hero")
    hero = _creature(campaign, name, HEROES[campaign.game], side="party", playable=True, seat=seat)
    victim = _creature(campaign, "Guard", _foe_sheet(campaign.game, Size.MEDIUM, lots), side=side)
    return Placement(creature=hero, x=x, y=y), Placement(creature=victim, x=x + 1, y=y)


def _dragger(campaign, seat, victims, random_map, lots):
    """In the middle of the map. One with several victims is Colossal, and four times as fast."""
    sheet = HEROES[campaign.game]
    if victims > 1:
        sheet = replace(sheet, size=Size.COLOSSAL, arms=victims, speeds={"walk": 120})
    x, y = random_map.take(8, 8, (random_map.columns // 2 - 4, random_map.rows // 2 - 4))
    hero = _creature(campaign, "Hero 1", sheet, side="party", playable=True, seat=seat)
    victim = _creature(campaign, "Guard", _foe_sheet(campaign.game, Size.MEDIUM, lots))
    places = [(0, 1), (0, 4), (7, 1), (7, 4), (1, 0), (4, 0), (1, 7), (4, 7)][:victims]
    held = [Placement(creature=victim, x=x + across, y=y + down) for across, down in places]
    return [Placement(creature=hero, x=x + 1, y=y + 1), *held]


def _foes(campaign, count, side, random_map, lots):
    for number in range(count):
        if number % 3 == 0:
            sheet = _foe_sheet(campaign.game, lots.choice(SIZES), lots)
            creature = _creature(campaign, FOES[number // 3 % len(FOES)], sheet, side=side)
        x, y = random_map.take(sheet.width, sheet.width)
        yield Placement(creature=creature, x=x, y=y, concealed=number % 10 == 9)


def _foe_sheet(game, size, lots):
    body = {name: lots.randint(6, 16) for name in ("strength", "dexterity", "constitution", "wisdom")}
    body |= {"size": size, "hp": lots.randint(8, 90), "speeds": {"walk": lots.choice([20, 30, 40])}}
    arms = lots.sample([("spear", "1d8"), ("club", "1d6+1"), ("axe", "1d10+2")], lots.randint(1, 2))
    if game == "d20r":
        weapons = tuple(d20r.Weapon(name=name, damage=dice, attack=lots.randint(1, 9)) for name, dice in arms)
        return d20r.Sheet(**body, ac=lots.randint(10, 19), grapple=lots.randint(0, 3), weapons=weapons)
    weapons = tuple(stormchaser.Weapon(name=name, damage=dice, rank=lots.randint(1, 3)) for name, dice in arms)
    return stormchaser.Sheet(**body, armour=lots.randint(0, 3), unarmed=lots.randint(1, 3), weapons=weapons)


def _play(campaign_id, command):
    writer.carry_out(campaign_id, lambda now, dice: resolving.action(now, command, new_key(), dice))


def _wrestle(campaign_id, pairs, actions):
    commands = [
        command for pair in pairs for command in (Command("hold", *pair, follow="grapple"), Command("release", *pair))
    ]
    for command in islice(cycle(commands), actions):
        _play(campaign_id, command)


def _give_history(campaign_id, pairs, actions):
    """The newest actions, and all that undo can reach, are really played. Older rows are copies of the first two."""
    played = min(actions, limits.UNDO_STEPS + 20)
    if played < actions:
        _wrestle(campaign_id, pairs, 2)
        with writer.table_transaction(campaign_id) as transaction:
            table, fight = transaction.table, transaction.fight
            originals = [entry.events for entry in fight.entries.all()]
            fight.entries.all().delete()
            versions = range(table.version, table.version + actions - played)
            Entry.objects.bulk_create(
                Entry(fight=fight, version=version, changed=version, events=events)
                for version, events in zip(versions, cycle(originals))
            )
            table.version, fight.depth = versions[-1], len(versions)
            table.save()
            fight.save()
    _wrestle(campaign_id, pairs, played)
    assert Entry.objects.filter(fight__encounter__campaign=campaign_id).count() == actions
