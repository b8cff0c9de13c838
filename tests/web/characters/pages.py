"""Filling in a player's pages as a browser would."""

from tests.support import admin_pages
from tests.support.markup import parse

NEW, PASTE = "characters/new/", "characters/paste/"


class Page:
    def __init__(self, person, reply):
        self.person, self.reply, self.status = person, reply, reply.status_code

    @classmethod
    def open(cls, person, path):
        page = cls(person, person.get(path))
        assert page.status == 200, page.reply.text
        return page

    @property
    def fields(self):
        return {name: value for name, value in admin_pages.fields_in(self.reply).items() if "__prefix__" not in name}

    @property
    def warnings(self):
        found = [each for each in parse(self.reply.text).all(having="class") if each["class"] == "warning"]
        return " ".join(each.text for each in found)

    def text_of(self, element_id):
        return parse(self.reply.text).with_id(element_id)[0].text

    def with_row(self, kind, **typed):
        """What the page's script adds for "Add a weapon" or "Add a power", filled in."""
        count = int(self.fields[f"{kind}-TOTAL_FORMS"])
        blank = admin_pages.fields_in(self.reply).items()
        row = {name.split("-")[-1]: value for name, value in blank if name.startswith(f"{kind}-__prefix__")} | typed
        return {f"{kind}-TOTAL_FORMS": count + 1} | {f"{kind}-{count}-{name}": value for name, value in row.items()}

    def send(self, **typed):
        address = self.reply.wsgi_request.get_full_path()
        return Page(self.person, admin_pages.send(self.person.client, address, self.fields, **typed))

    def save(self, **typed):
        sent = self.send(**typed)
        assert sent.status == 302, sent.warnings
        assert sent.reply.url.startswith(self.person.table.base)


def make(person, name="Wren", **typed):
    Page.open(person, NEW).save(name=name, **typed)
    return row(person.table, name)


def row(table, name):
    return table.campaign.creatures.get(name=name)


def edit_path(table, name):
    return f"characters/{row(table, name).key}/edit/"


def editor(person, name):
    return Page.open(person, edit_path(person.table, name))


def gm_saves(table, thing, **typed):
    admin_pages.save(table.gm.client, admin_pages.page(thing), **typed)
