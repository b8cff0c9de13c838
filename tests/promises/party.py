"""People at one table of a real server, and what its database then holds."""

import json
import re
import secrets
import sqlite3
import sys
from contextlib import closing

from tabletop.table.forms.base import entry_key
from tests.promises.screen import Screen, by_id
from tests.support.markup import parse, submission
from tests.support.servers import ROOT

HTMX = {"HX-Request": "true"}
PASSWORD = "a long way round"
PIP_HP = 99_999
PREPARATION = f"""
from tabletop.campaigns.signals import announce

giants = Campaign.objects.get(game="d20r")
for name, stats in {{"Bruna": {{"grapple": 60}}, "Pip": {{"hp": {PIP_HP}}}}}.items():
    creature = giants.creatures.get(name=name)
    creature.stats |= stats
    creature.save()
giants.creatures.filter(name="Ogre").update(habits={{"answers": {{"defence": "ask"}}}})
announce(giants)
"""
"""Pip outlasts any number of wounds. Bruna's hold cannot fail, and her grapple then stops to ask the GM."""
_GMS_KEYS = {}
"""The keys that were sent, by what the server stores for a GM's form."""


def new_key():
    return secrets.token_hex(8)


def numbered_roll(number):
    """The fields of a free roll that the log can tell from any other, since a player's key is not stored as sent."""
    return {"key": f"roll-{number:05}", "text": f"/r 4d100+{number}"}


def _key_of(key, events):
    roll = re.fullmatch(r"rolls 4d100\+(\d+)\.", events[0]["text"]) if events else None
    return numbered_roll(int(roll[1]))["key"] if roll else _GMS_KEYS.get(key, key)


def query(server, sql, *values):
    """Straight at the SQLite file, behind the server's back."""
    with closing(sqlite3.connect(server.data / "clinch.sqlite3", timeout=30)) as database, database:
        return database.execute(sql, values).fetchall()


def contents(server):
    """All that the database holds, but for sessions."""
    tables = query(server, "SELECT name FROM sqlite_schema WHERE type = 'table' AND name != 'django_session'")
    return {name: query(server, f"SELECT * FROM {name}") for (name,) in tables}


def start_as(server, module):
    """Start one of this folder's altered Clinches."""
    server.program = (sys.executable, "-m", f"tests.support.programs.{module}")
    server.env["PYTHONPATH"] = str(ROOT)
    return server.start()


def sign_in(server, name):
    visitor = server.visitor()
    visitor.get("/admin/login/")
    assert visitor.post("/admin/login/", {"username": name, "password": PASSWORD}).path == "/admin/"
    return visitor


def add_gm(party, name, *, samples=False):
    """Another GM, signed in."""
    fields = {"username": name, "new_password": PASSWORD, "samples": "on" if samples else ""}
    assert party.gm.post("/admin/campaigns/gm/add/", fields, follow=False).status == 302
    return sign_in(party.server, name)


class Party:
    def __init__(self, server, gm=None, name="Giants and grapplers"):
        self.server, self.gm = server, gm or server.gm()
        links = parse(self.gm.get("/admin/campaigns/campaign/").text).all("a")
        self.id = int(next(link["href"] for link in links if link.text == name).split("/")[4])
        self.base = f"/table/{self.id}/"
        page = self.page()
        self.tokens = {each["data-token"]: each["id"].removeprefix("token-") for each in page.all(having="data-token")}
        self.turn = next(each["value"] for each in page.all(having="name") if each["name"] == "turn")

    def page(self, address="", visitor=None):
        reply = (visitor or self.gm).get(self.base + address)
        assert reply.status == 200, reply.text
        return parse(reply.text)

    def links(self, kind):
        """The GM's links of one kind: join, tv or seat."""
        return [each["value"] for each in self.page("tools/").all(having="readonly") if f"/{kind}/" in each["value"]]

    def join_form(self, visitor, name, character=None):
        """The address and the fields, filled in."""
        (invitation,) = self.links("join")
        (form,) = parse(visitor.get(invitation).text).all("form")
        return invitation, submission(form, {"name": name, "character": [character]})

    def join(self, name, character=None):
        visitor = self.server.visitor()
        assert visitor.post(*self.join_form(visitor, name, character)).path == self.base
        return visitor

    def seat(self, name):
        return next(each["value"] for each in self.page("tools/").all("option") if each.text == name)

    def tv(self):
        visitor = self.server.visitor()
        assert visitor.get(*self.links("tv")).status == 200
        return visitor

    def screen(self, visitor):
        return Screen(visitor, self.base)

    def send(self, visitor, address, **fields):
        fields = {"key": new_key(), "turn": self.turn} | fields
        stored = entry_key(None, self.base + address, {name: [str(value)] for name, value in fields.items()})
        _GMS_KEYS[stored] = fields["key"]
        return visitor.post(self.base + address, fields, HTMX)

    def do(self, visitor, address, **fields):
        reply = self.send(visitor, address, **fields)
        assert reply.status == 204, reply.text

    def say(self, visitor, text):
        self.do(visitor, "say/", text=text)

    def answer(self, screen):
        """Press the first choice of the question that a screen shows."""
        (question,) = screen.until(lambda: screen.holders["question-holder"]).values()
        self.do(screen.visitor, "answer/", **submission(question.all("form")[0]))

    def wound(self):
        self.do(self.gm, "gm/hit-points/", **self.wounding)

    @property
    def wounding(self):
        return {"target": self.tokens["Pip"], "hp": "-1"}

    def bruna_on_ogre(self, action, **more):
        return {"action": action, "actor": self.tokens["Bruna"], "target": self.tokens["Ogre"], **more}

    def wounds(self):
        """As the GM's page has it."""
        words = by_id(self.page(), f"who-{self.tokens['Pip']}").text.split()
        return PIP_HP - int(words[words.index(str(PIP_HP)) - 2])

    def saved(self):
        """The fight and its entries, from one reading of the database."""
        rows = query(
            self.server,
            "SELECT scene, waiting, asked, fight.depth, key, events, undone FROM table_table"
            " JOIN table_fight fight ON fight.id = table_table.fight_id"
            " LEFT JOIN table_entry entry ON entry.fight_id = fight.id WHERE campaign_id = ? ORDER BY entry.version",
            self.id,
        )
        scene, waiting, asked, depth = rows[0][:4]
        entries = [(key, json.loads(events)) for *_, key, events, undone in rows if key and not undone]
        entries = [(_key_of(key, events), events) for key, events in entries]
        return {"scene": json.loads(scene), "waiting": waiting, "asked": asked, "depth": depth, "entries": entries}
