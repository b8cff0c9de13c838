"""Seeded junk at every form and query string, of the table and of the admin: never a fault."""

from contextlib import contextmanager
from urllib.parse import quote

import pytest
from django.db import transaction
from django.test import Client
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from rules.games import games
from tabletop import limits
from tabletop.campaigns.models import GM, Campaign, Creature, Encounter, Map, new_key
from tabletop.campaigns.samples import add_samples, missing_samples
from tabletop.table.forms.changes import CHANGES
from tabletop.table.forms.managing import GM_TASKS
from tabletop.table.state import writer
from tests.support import admin_pages
from tests.support.markup import parse

pytestmark = pytest.mark.slow

NASTY = [
    *("", " ", "\0", "a\0b", "\ud800", "\u202e", "²", "٣", "ß" * 80, "x" * 5000, "../..", "%", "{{7}}", "\r\n"),
    *("-1", "0", "1.5", "1e999", "NaN", "-0", "+", str(2**31), str(2**63), str(-(2**63) - 1), "9" * 5000),
    *("9999,9999", "-1,-1", "1,", "1d0", "9999d9999", "/r 1d" + "9" * 400, "/r \0", "/r (((", "/gr d%", "/"),
    *("[]", "{}", "null", "[" * 5000, '["\\ud800"]', '["\\u0000"]'),
]
junk = st.sampled_from(NASTY) | st.sampled_from(NASTY) | st.text(st.characters(), max_size=12) | st.integers().map(str)
SELECTION = [
    "actor",
    "target",
    "focus",
    "move",
    "dc",
    "before",
    "as",
    "v",
    "task",
    "aim",
    "radius",
    "picked",
    "extra_damage",
]
LISTING = ["q", "o", "p", "all", "campaign", "campaign__id__exact", "id", "name", "map", "_changelist_filters"]


@pytest.fixture(params=[1, pytest.param(20, marks=pytest.mark.long)])
def explore(request, db):
    """Runs `attempt(draw)` many times, each from the same state. Gives the set of what it returned."""

    def run(times, attempt):
        options = {"derandomize": True, "deadline": None, "database": None, "suppress_health_check": list(HealthCheck)}
        outcomes = set()

        @settings(max_examples=times * request.param, **options)
        @given(st.data())
        def once(data):
            limits.forget_attempts()
            with rolled_back():
                outcomes.add(attempt(data.draw))

        once()
        return outcomes

    return run


@contextmanager
def rolled_back():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


def encoded(fields):
    """A browser cannot send a lone surrogate, but its bytes can arrive."""
    pairs = [(name, each) for name, value in fields.items() for each in (value if isinstance(value, list) else [value])]
    return "&".join(f"{quote(name)}={quote(str(value), errors='surrogatepass')}" for name, value in pairs)


def post(client, address, fields):
    reply = client.post(address, encoded(fields), "application/x-www-form-urlencoded")
    assert reply.status_code < 500
    return reply


def get(client, address, fields):
    reply = client.get(f"{address}?{encoded(fields)}")
    assert reply.status_code < 500
    return reply


def spoilt(draw, fields, values=junk):
    """The form with a field or two changed, doubled or left out."""
    names = draw(st.lists(st.sampled_from(sorted(fields) or ["key"]), min_size=1, max_size=2))
    return fields | {name: draw(values | values | st.lists(values, max_size=2)) for name in names}


def forms_on(client, *addresses):
    """Every form that these pages offer, filled in well enough to be taken."""
    found = {}
    for address in addresses:
        for form in parse(client.get(address).text).all(having="hx-post"):
            fields = {each["name"]: sensible(each) for each in form.all(having="name")}
            found[form["hx-post"], fields.get("action", ""), *sorted(fields)] = form["hx-post"], fields
    return list(found.values())


def sensible(field):
    if field.tag == "select":
        last = field.all("option")[-1]
        return last.attrs.get("value", last.text)
    return field.attrs.get("value") or {"to": "4,5", "force": "", "on": ""}.get(field["name"], "2")


@pytest.fixture(params=games())
def campaign(request, giants):
    add_samples(giants.owner, [each for each in missing_samples(giants.owner) if each.game == request.param])
    return Campaign.objects.get(game=request.param)


@pytest.fixture
def player(campaign):
    first = next(each for each in writer.read_snapshot(campaign.pk).scene if each.playable)
    client = Client()
    assert client.post(campaign.invitation_path, {"name": "Ann", "character": first.origin}).status_code == 302
    return client


def test_junk_in_the_tables_forms(explore, campaign, client, player):
    base, scene = campaign.get_absolute_url(), writer.read_snapshot(campaign.pk).scene
    panes = [f"{base}{pane}/?actor={each.id}&focus={each.id}" for each in scene for pane in ("actions", "sheet")]
    for each in scene:
        tasks = ["make-up", "hit-points", "effect", *(f"power:{quote(name)}" for name in each.powers)]
        panes += [f"{base}actions/?actor={each.id}&picked={each.id}&task={task}" for task in tasks]
    forms = [(client, *form) for form in forms_on(client, base, f"{base}tools/", *panes)]
    once = {
        "key": "a-fresh-key",
        "turn": writer.read_snapshot(campaign.pk).turn(gm=True),
        "target": next(iter(scene)).id,
    }
    offered = {address for _, address, _ in forms}
    forms += [
        (
            client,
            f"{base}gm/{name}/",
            once | {"initiative": "2", "earlier": "", "hidden_from": "", "holder": "", "row": "1"},
        )
        for name in (*CHANGES, *GM_TASKS)
        if f"{base}gm/{name}/" not in offered
    ]
    forms += [(player, *form) for form in forms_on(player, base, *panes)]
    forms.append((player, f"{base}claim/", {"character": ""}))
    # A real id in the wrong place gets further than nonsense does.
    values = junk | st.sampled_from([*scene.creatures, *(each.key for each in scene.ruleset.manoeuvres)])
    statuses = set()

    def attempt(draw):
        for _ in range(4):
            who, address, fields = draw(st.sampled_from(forms))
            statuses.add(post(who, address, spoilt(draw, fields, values)).status_code)
        assert client.get(base).status_code == 200

    explore(25, attempt)
    assert statuses >= {204, 422}, "The forms never got as far as the rules"


def test_every_nasty_value_in_every_field_that_reaches_a_query(giants, client):
    """Chance alone would seldom pair these."""
    base, bruna = giants.get_absolute_url(), next(iter(writer.read_snapshot(giants.pk).scene))
    once = {"turn": writer.read_snapshot(giants.pk).turn(gm=True)}
    for address, fields in {
        "say/": {"text": "Hello"},
        "undo/": {"depth": "0", "version": "1"},
        "gm/add/": {"creature": bruna.origin, "count": "1"},
        "gm/rename/": {"target": bruna.id, "name": "Una"},
        "gm/assign/": {"character": bruna.origin, "seat": ""},
        "gm/send-everyone/": {"encounter": giants.encounters.first().pk},
    }.items():
        statuses = set()
        for name, sound in fields.items():
            limits.forget_attempts()
            for value in (*NASTY, sound):
                reply = post(client, base + address, once | {"key": new_key()} | fields | {name: value})
                statuses.add(reply.status_code)
        assert statuses == {204, 422}, address
    assert client.get(base).status_code == 200


def test_junk_in_an_answer(explore, giants, client):
    base, (bruna, _, ogre) = giants.get_absolute_url(), writer.read_snapshot(giants.pk).scene
    post(client, f"{base}habits/", {"creature": bruna.id, "own_dice": "on"})
    hold = {"action": "hold", "actor": bruna.id, "target": ogre.id}
    post(client, f"{base}act/", hold | {"key": "a-fresh-key", "turn": writer.read_snapshot(giants.pk).turn(gm=True)})
    snapshot = writer.read_snapshot(giants.pk)
    assert snapshot.question.sides
    fields = {"asked": snapshot.asked, "choice": "", "to": "", "faces": "7"}

    def attempt(draw):
        """A stale answer gets a 204 too, so look at the question."""
        status = post(client, f"{base}answer/", spoilt(draw, fields)).status_code
        return status, "waits" if writer.read_snapshot(giants.pk).question else "answered"

    assert explore(60, attempt) >= {(204, "answered"), (422, "waits")}


def test_junk_in_joining(explore, giants):
    fields = {"name": "Ann", "character": "", "csrfmiddlewaretoken": "x"}
    statuses = explore(60, lambda draw: post(Client(), giants.invitation_path, spoilt(draw, fields)).status_code)
    assert statuses >= {302, 422}


def test_junk_in_the_tables_addresses(explore, campaign, client, player):
    base, ids = campaign.get_absolute_url(), list(writer.read_snapshot(campaign.pk).scene.creatures)
    panes = st.sampled_from(["", "actions/", "sheet/", "tools/", "log/", "log.md", "walls.svg", "floor.webp"])
    gaps = ["/table/{}/", "/table/{}/say/", "/join/{}/", "/seat/{}/", "/tv/{}/", "/gm/{}/", "/rules/d20r/{}/"]
    gaps += [base + each for each in ("encounter/{}/", "token/{}.webp", "gm/{}/")]

    def attempt(draw):
        who = draw(st.sampled_from([client, player]))
        selection = draw(st.dictionaries(st.sampled_from(SELECTION), junk | st.sampled_from(ids)))
        pane = get(who, base + draw(panes), selection)
        address = draw(st.sampled_from(gaps)).format(quote(draw(junk), errors="surrogatepass"))
        get(who, address, {})
        post(who, address, {})
        return who, bool(selection), pane.status_code

    assert explore(30, attempt) >= {(client, True, 200), (player, True, 200)}


@pytest.mark.parametrize("model", [Campaign, Creature, Encounter, Map, GM])
def test_junk_in_the_admin(explore, giants, client, model):
    GM.objects.update(is_superuser=True)
    things = [GM.objects.create(username="other", is_staff=True)] if model is GM else model.objects.order_by("pk")
    add = admin_pages.page(model, "add") + ("" if model in (GM, Campaign) else f"?campaign={giants.pk}")
    pages = [admin_pages.page(things[0]), admin_pages.page(things[len(things) - 1]), add]
    forms = [(address, admin_pages.fields(client, address)) for address in pages]
    needed = {"name": "New", "username": "new", "new_password": "half nelson, full moon", "map": giants.maps.first().pk}
    forms[-1][1].update({name: value for name, value in needed.items() if name in forms[-1][1]})
    for address, fields in forms:
        with rolled_back():
            assert post(client, address, fields).status_code == 302, f"{address} is refused even without junk"
    listing = admin_pages.page(model, "changelist")
    forms.append((listing, {"action": "delete_selected", "_selected_action": things[0].pk, "index": 0}))
    for encounter in Encounter.objects.all():
        writer.read_snapshot(encounter.campaign_id)

    def attempt(draw):
        address, fields = draw(st.sampled_from(forms))
        post(client, address, spoilt(draw, fields))
        gap = quote(draw(junk), errors="surrogatepass")
        address = draw(st.sampled_from([listing, f"{listing}add/", f"{listing}{gap}/change/"]))
        return get(client, address, draw(st.dictionaries(st.sampled_from(LISTING), junk, max_size=2))).status_code

    assert 200 in explore(15, attempt)


def test_a_form_in_a_charset_that_can_spell_a_surrogate(giants, client):
    body = '--edge\r\nContent-Disposition: form-data; name="name"\r\n\r\nAnn+2AA-\r\n--edge--\r\n'
    for address in (giants.invitation_path, admin_pages.page(giants)):
        reply = client.generic("POST", address, body, "multipart/form-data; boundary=edge; charset=utf-7")
        assert reply.status_code == 400
