"""A campaign of rooms, made from the d20r sample's creatures."""

import pytest

from tabletop.campaigns.signals import editing
from tests.support.people import Table


class Dungeon(Table):
    """It starts in the yard, with Bruna, Pip and the Ogre."""

    YARD = "The ogre by the wall"

    def room(self, name, *, walls=(), fog=False, **places):
        """An encounter on a 12 by 8 map. `places` are squares, by the creature's name."""
        campaign = self.campaign
        with editing(campaign):
            ground = campaign.maps.create(name=name, columns=12, rows=8, walls=list(walls))
            encounter = campaign.encounters.create(name=name, map=ground, fog=fog)
            for who, (x, y) in places.items():
                encounter.placements.create(creature=campaign.creatures.get(name=who), x=x, y=y)
        return encounter

    def set_lasts(self, on):
        with editing(self.campaign):
            type(self.campaign).objects.filter(pk=self.campaign.pk).update(party_lasts=on)

    def hurt(self, name, points):
        self.gm.change("hit-points", name).press(hp=f"-{points}")

    def wounds(self):
        return {each.name: each.damage for each in self.scene if each.playable}

    def notice(self, person, name="arrivals"):
        return " ".join(each.text for each in person.page().with_id(name))


@pytest.fixture
def dungeon(yard):
    dungeon = Dungeon(yard.campaign)
    dungeon.set_lasts(True)
    dungeon.room("Hall", Bruna=(1, 1), Pip=(2, 1), Ogre=(8, 4))
    return dungeon


@pytest.fixture
def guard_post(raid):
    """The Stormchaser sample, whose party lasts as a new copy's does."""
    return Dungeon(raid.campaign)
