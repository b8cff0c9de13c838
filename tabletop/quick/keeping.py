"""Making a quick fight an encounter like any other, with its state and its log."""

from django.db.models import F, TextField, Value
from django.db.models.functions import Replace

from tabletop.campaigns.models import Campaign, Creature, Encounter
from tabletop.campaigns.signals import announce
from tabletop.quick.fighters import twin_in
from tabletop.table.models import Entry, Fight, Table
from tabletop.table.state import writer


def keep(quick: Campaign, name: str, home: Campaign | None) -> Encounter:
    """With no home, it becomes a campaign of its own. Call in a transaction."""
    encounter = quick.encounters.get()
    encounter.name, encounter.campaign = name, home or quick
    if home is None:
        quick.name, quick.quick = name, False
        quick.save(update_fields=["name", "quick"])
        encounter.save()
        announce(quick)
        return encounter
    with writer.table_transaction(home.pk) as transaction:
        encounter.save()
        quick.maps.update(campaign=home, name=name)
        for creature in quick.creatures.all():
            _move(creature, home, encounter)
        # A log is in the order of its table's versions, so the new table must count on from the old one.
        transaction.table.version = max(transaction.table.version, Table.objects.get(pk=quick.pk).version + 1)
        transaction.reread()
        quick.delete()
    return encounter


def _move(creature: Creature, home: Campaign, encounter: Encounter) -> None:
    """A copy gives way to its original. Any other stays the GM's, so that the campaign's party is as it was."""
    twin = twin_in(home, creature, creature.sheet())
    if twin is None:
        Creature.objects.filter(pk=creature.pk).update(campaign=home, playable=False, seat=None)
        return

    def rekeyed(saved_scene: str) -> Replace:
        return Replace(F(saved_scene), Value(f'"{creature.key}"'), Value(f'"{twin.key}"'), output_field=TextField())

    creature.placements.update(creature=twin)
    Fight.objects.filter(encounter=encounter).update(scene=rekeyed("scene"))
    Entry.objects.filter(fight__encounter=encounter).update(before=rekeyed("before"))
