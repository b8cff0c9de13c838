"""The people at a table. Each has a browser of their own, and presses only what their pages offer."""

from dataclasses import dataclass
from urllib.parse import urlsplit

from django.test import Client

from tabletop.table.state import writer
from tests.support.markup import Element, parse, submission


def refusal(reply, status=422):
    """The sentence that a refused form comes back with."""
    assert reply.status_code == status, reply.text
    return parse(reply.text).all("p")[0].text


@dataclass
class Form:
    client: Client
    element: Element

    @property
    def values(self):
        return {name: values[-1] for name, values in submission(self.element).items()}

    def send(self, **typed):
        return self._post(submission(self.element, typed))

    def press(self, **typed):
        reply = self.send(**typed)
        assert reply.status_code == 204, reply.text

    def forge(self, **values):
        """Sends what the page does not offer."""
        return self._post(submission(self.element) | values)

    def _post(self, values):
        return self.client.post(self.element["hx-post"], values, headers={"HX-Request": "true"})


class Person:
    def __init__(self, table, client, query=None):
        self.table, self.client, self.query = table, client, query or {}

    def get(self, path="", **query):
        return self.client.get(self.table.base + path, self.query | query)

    def source(self, path="", **query):
        """Never an error page's, which would lack a secret too."""
        reply = self.get(path, **query)
        assert reply.status_code == 200, reply.text
        return reply.text

    def page(self, path="", **query):
        return parse(self.source(path, **query))

    def forms(self, page, address, **values):
        """The forms that post to an address with these values. A blank value matches a field that is not there."""
        posting = [each for each in page.all("form", having="hx-post") if _posts_to(each, self.table.base + address)]
        forms = [Form(self.client, each) for each in posting]
        return [each for each in forms if all(each.values.get(name, "") == value for name, value in values.items())]

    def form(self, page, address, **values):
        found = self.forms(page, address, **values)
        assert found, f"no form for {address} with {values} in: {page.text}"
        return found[0]

    def action_pane(self, actor=None, target=None, **query):
        return self.page("actions/", actor=self.table.id(actor), target=self.table.id(target), **query)

    def card(self, task, actor=None, **query):
        return self.action_pane(actor, task=task, **query)

    def button(self, action, actor=None, target=None, **values):
        """An action's form. Unless told otherwise: with nothing to follow it, and not "allow anyway"."""
        pane = self.card(f"power:{values['power']}", actor) if "power" in values else self.action_pane(actor, target)
        return self.form(pane, "act/", action=action, **{"follow": "", "force": ""} | values)

    def act(self, action, actor=None, target=None, **typed):
        self.button(action, actor, target).press(**typed)

    def sheet(self, name):
        return self.page("sheet/", actor=self.table.id(name), focus=self.table.id(name))

    def set_habits(self, name, **answers):
        self.form(self.sheet(name), "habits/").press(**answers)

    def talk(self):
        return self.form(self.page(), "say/")

    def question(self):
        return next(iter(self.page().with_id("question-holder")[0].with_id("question-")), None)

    def choice(self, value):
        return self.form(self.question(), "answer/", choice=value)

    def blank(self, name):
        """The question's form that is filled in, with `faces` or with `to`."""
        [form] = [each for each in self.forms(self.question(), "answer/") if name in each.values]
        return form

    def rows(self):
        return self.page("log/").with_id("log-")

    def log(self):
        return [row.text for row in self.rows()]

    def tokens(self):
        return {each["data-token"]: each for each in self.page().all(having="data-token")}

    def status(self):
        return self.page().with_id("status-holder")[0].text


class GM(Person):
    def tool(self, name, **values):
        return self.form(self.page("tools/"), f"gm/{name}/", **values)

    def change(self, name, creature, **values):
        """A form of the pane for one creature."""
        return self.form(self.sheet(creature), f"gm/{name}/", **values)

    def undo_button(self):
        return self.form(self.page(), "undo/")

    def undo(self):
        self.undo_button().press()

    def skip_turn(self):
        self.form(self.page(), "gm/skip-turn/").press()

    def start_combat(self, *order):
        """Those who are not named come last."""
        typed = {each.id: -99 for each in self.table.scene}
        self.tool("start-combat").press(**typed | {self.table.id(name): 30 - at for at, name in enumerate(order)})

    def place(self, name, to):
        self.change("place", name).press(to=to)

    def add(self, name, **typed):
        self.tool("add").press(creature=name, **typed)

    def grip(self, holder, stage, held, *extras):
        words = [self.table.scene.ruleset.extras[extra] for extra in extras]
        ticks = {"extras": words} if self.table.scene.ruleset.grip_words(self.table.scene.house_rules)[1] else {}
        self.grip_form(holder).press(stage=stage, target=held, **ticks)

    def grip_form(self, holder):
        return Form(self.client, self.sheet(holder).with_id("set-grip")[0])

    def add_effect(self, bearer, **typed):
        self.form(self.card("effect", picked=self.table.id(bearer)), "gm/effect/").press(**typed)

    def amendments(self):
        """The log's forms that change an amount."""
        return self.forms(self.page("log/"), "gm/amend/")

    def hide(self, name, *, unseen_by):
        self.change("hidden", name).press(hidden_from=unseen_by)

    def send_everyone(self, encounter):
        self.tool("send-everyone", encounter=str(self.table.campaign.encounters.get(name=encounter).pk)).press()


class Table:
    """A campaign's table, with its GM. Tests read the scene from here, and change it only through people."""

    def __init__(self, campaign):
        self.campaign, self.base = campaign, campaign.get_absolute_url()
        self.gm = GM(self, Client())
        self.gm.client.force_login(campaign.owner)

    @property
    def snapshot(self):
        return writer.read_snapshot(self.campaign.pk)

    @property
    def scene(self):
        return self.snapshot.scene

    @property
    def names(self):
        return [each.name for each in self.scene]

    @property
    def active(self):
        return self.scene[self.scene.combat.active].name

    @property
    def grips(self):
        scene = self.scene
        return [
            " ".join([scene[grip.holder].name, grip.stage, scene[grip.held].name, *sorted(grip.extras)])
            for grip in scene.grips
        ]

    def __getitem__(self, name):
        [creature] = [each for each in self.scene if each.name == name]
        return creature

    def id(self, name):
        return self[name].id if name else ""

    def invitation(self):
        """Opens the invitation in a new browser. Returns the person, and a function that sends their form."""
        person, path = Person(self, Client()), self.campaign.invitation_path
        [form] = parse(person.client.get(path).text).all("form")

        def send(name, character):
            [label] = [each.text for each in form.all("label") if each.text.startswith(character or "Just watch")]
            return person.client.post(path, submission(form, {"name": name, "character": [label]}))

        return person, send

    def join(self, name, character=None):
        person, send = self.invitation()
        assert send(name, character).url == self.base
        return person

    def tv(self):
        client = Client()
        assert client.get(f"/tv/{self.campaign.tv_token}/").status_code == 302
        return Person(self, client, {"as": "tv"})


def _posts_to(form, path):
    return urlsplit(form["hx-post"]).path == path
