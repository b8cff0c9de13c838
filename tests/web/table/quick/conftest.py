import pytest

from tabletop.campaigns.models import Creature
from tabletop.campaigns.site import quick_fight_of
from tests.support.markup import parse, submission
from tests.support.people import Table


class Pages:
    """A GM's pages for quick fights."""

    def __init__(self, table):
        self.client, self.owner = table.gm.client, table.campaign.owner

    def form(self, path=""):
        """What the page would send untouched."""
        [form] = parse(self.client.get(f"/admin/quick/{path}").text).all("form", having="class")
        return submission(form)

    def send(self, path="", form=None, **typed):
        """A creature to pick is given by name."""
        for slot in typed.keys() & {"first", "second"}:
            if isinstance(typed[slot], str):
                own = Creature.objects.filter(campaign__owner=self.owner, campaign__quick=False, name=typed[slot])
                typed[slot] = own.earliest("pk").pk
        return self.client.post(f"/admin/quick/{path}", (form or self.form(path)) | typed)

    def errors(self, path="", form=None, **typed):
        reply = self.send(path, form, **typed)
        assert reply.status_code == 200
        return " ".join(each.text for each in parse(reply.text).all("ul", having="class"))

    def start(self, **typed):
        reply = self.send(**typed)
        assert reply.status_code == 302, reply.context["form"].errors
        table = Table(quick_fight_of(self.owner))
        assert reply.url == table.base
        return table


@pytest.fixture
def quick(yard):
    return Pages(yard)
