"""Every route and the socket, for every kind of visitor."""

from dataclasses import dataclass, field

import pytest
from django.urls import URLResolver, get_resolver
from websockets.exceptions import InvalidStatus

from tabletop.table.routing import websocket_urlpatterns
from tests.promises.party import Party, add_gm, contents, new_key, query
from tests.promises.screen import by_id
from tests.support.markup import parse

GM = {"the GM"}
GMS = GM | {"another GM"}
ACTORS = GM | {"a player"}
TABLE = ACTORS | {"the TV"}
EVERYONE = TABLE | GMS | {"a stranger", "a removed player", "another campaign's player"}
NOBODY = set()


@dataclass
class Route:
    address: str
    allowed: set
    status: int = 200
    """What those who are allowed get."""
    fields: dict | None = field(default=None, kw_only=True)
    """What they post. None for a GET."""


def admin_routes(model, lists, owners):
    """`lists` may list and add their own. Only `owners` reach this one."""
    name, address = f"admin:campaigns_{model}", f"/admin/campaigns/{model}/"
    one = f"{address}{{{model}}}/"
    part = model not in {"campaign", "gm"}
    return {
        f"{name}_changelist": Route(address, lists),
        f"{name}_add": Route(f"{address}add/?campaign={{campaign}}", owners if part else lists),
        f"{name}_history": Route(f"{one}history/", owners),
        f"{name}_delete": Route(f"{one}delete/", owners),
        f"{name}_change": Route(f"{one}change/", owners),
        f"{address[1:]}<path:object_id>/": Route(one, GMS, 302),  # Only redirects to the last.
    }


AT = "/table/{campaign}/"
ROUTES = {
    "static": Route("{stylesheet}", EVERYONE),
    "health": Route("/health/", EVERYONE),
    "home": Route("/", EVERYONE, 0),
    "rules": Route("/rules/d20r/", EVERYONE),
    "rule": Route("/rules/d20r/hold/", EVERYONE),
    "sign-in": Route("/admin/login/", EVERYONE, 0),
    "set-password": Route("/admin/password_change/", GMS),
    # A link lets in whoever has its token, so these have none.
    "gm-link": Route("/gm/guessed/", GMS, 302),
    "join": Route("/join/guessed/", NOBODY),
    "seat": Route("/seat/guessed/", NOBODY),
    "tv": Route("/tv/guessed/", NOBODY),
    "table": Route(AT, TABLE),
    "encounter": Route(AT + "encounter/{encounter}/", GM, 302),
    "actions": Route(AT + "actions/", TABLE),
    "route": Route(AT + "route/?action=walk&actor={Bruna}&to=4,4", ACTORS),
    "sheet": Route(AT + "sheet/", TABLE),
    "tools": Route(AT + "tools/", GM),
    "log": Route(AT + "log/", TABLE),
    "log-download": Route(AT + "log.md", TABLE),
    "walls": Route(AT + "walls.svg", TABLE),
    "floor": Route(AT + "floor.webp", TABLE),
    "token": Route(AT + "token/{Bruna}.webp", TABLE),
    "invitation": Route(AT + "invitation/", GM | {"the TV"}),
    "act": Route(AT + "act/", ACTORS, 422, fields={"action": "release", "actor": "{Bruna}", "target": "{Ogre}"}),
    "make-up-power": Route(AT + "power/", ACTORS, 422, fields={"actor": "{Bruna}"}),
    "keep-power": Route(AT + "power/keep/", ACTORS, 422, fields={"actor": "{Bruna}"}),
    "answer": Route(AT + "answer/", ACTORS, 204, fields={"asked": "1"}),
    "say": Route(AT + "say/", ACTORS, 204, fields={"text": "Hello"}),
    "habits": Route(AT + "habits/", ACTORS, 204, fields={"creature": "{Bruna}"}),
    "claim": Route(AT + "claim/", ACTORS, 422, fields={"character": "nobody"}),
    "give-back": Route(AT + "give-back/", {"a player"}, 204, fields={"character": "nobody"}),
    "undo": Route(AT + "undo/", GM, 204, fields={"depth": "1", "version": "999"}),
    "change": Route(AT + "gm/hit-points/", GM, 204, fields={"target": "{Ogre}", "hp": "-1"}),
    "arrive": Route(AT + "arrive/", GM, 422, fields={"to": "1,1"}),
    "follow": Route(AT + "follow/", TABLE),
    "show": Route(AT + "show/", GM, 422, fields={"text": ""}),
    "take-down": Route(AT + "take-down/", GM, 204, fields={}),
    "handout": Route(AT + "handout/guessed.webp", NOBODY),
    "new-character": Route(AT + "characters/new/", {"a player"}),
    "paste-character": Route(AT + "characters/paste/", {"a player"}),
    "edit-character": Route(AT + "characters/{character}/edit/", {"a player"}),
    "own-hit-points": Route(AT + "characters/hit-points/", {"a player"}, 422, fields={"target": "{Bruna}"}),
    "lock-sheets": Route(AT + "characters/lock/", GM, 204, fields={}),
    "quick": Route("/admin/quick/", GMS),
    "quick-add": Route("/admin/quick/add/", GMS, 302),
    "quick-keep": Route("/admin/quick/keep/", GMS, 302),
    "import-creatures": Route("/admin/import/{campaign}/creatures/", GM),
    "import-map": Route("/admin/import/{campaign}/map/", GM),
    "import-template": Route("/admin/import/creatures.csv", GMS),
    "import-campaign": Route("/admin/import/campaign/", GMS),
    "export-campaign": Route("/admin/export/{campaign}/", GM),
    "admin:index": Route("/admin/", GMS),
    "admin:add-sample": Route("/admin/add-sample/", GMS, 405),
    "admin:login": Route("/admin/login/", EVERYONE, 0),
    "admin:logout": Route("/admin/logout/", GMS, 405),
    "admin:password_change": Route("/admin/password_change/", GMS),
    "admin:password_change_done": Route("/admin/password_change/done/", GMS),
    "admin:autocomplete": Route("/admin/autocomplete/?app_label=campaigns&model_name=encounter&field_name=map", GMS),
    "admin:jsi18n": Route("/admin/jsi18n/", GMS),
    "admin:app_list": Route("/admin/campaigns/", GMS, 302),
    "admin/(?P<url>.*)$": Route("/admin/nothing/", NOBODY),
    **admin_routes("campaign", GMS, GM),
    **admin_routes("creature", GMS, GM),
    **admin_routes("encounter", GMS, GM),
    **admin_routes("map", GMS, GM),
    **admin_routes("gm", GM, GM),
    "admin:campaigns_creature_numbers": Route("/admin/campaigns/creature/numbers/?campaign={campaign}", GM, fields={}),
    "admin:campaigns_creature_picture": Route("/admin/campaigns/creature/{creature}/picture/", GM),
    "admin:campaigns_map_drawing": Route("/admin/campaigns/map/{map}/drawing/", GM),
    "admin:campaigns_map_picture": Route("/admin/campaigns/map/{map}/picture/", GM),
}
"""By name, or by pattern if it has none. A status of 0 is a page for some and a redirect for others."""
SOCKETS = {r"^table/(?P<campaign_id>[0-9]{1,9})/socket/\Z": Route(AT + "socket/", TABLE)}


def routes_in(patterns, prefix="", namespace=""):
    for each in patterns:
        if isinstance(each, URLResolver):
            inner = f"{each.namespace}:" if each.namespace else namespace
            yield from routes_in(each.url_patterns, f"{prefix}{each.pattern}", inner)
        else:
            yield f"{namespace}{each.name}" if each.name else f"{prefix}{each.pattern}"


def test_every_route_is_listed():
    assert sorted(routes_in(get_resolver().url_patterns)) == sorted(ROUTES)
    assert sorted(routes_in(websocket_urlpatterns)) == sorted(SOCKETS)


@pytest.fixture(scope="module")
def visitors(module_party):
    party, server = module_party, module_party.server
    found = {
        "the GM": party.gm,
        "another GM": add_gm(party, "other"),
        "a player": party.join("Ann", "Bruna"),
        "the TV": party.tv(),
        "a removed player": party.join("Bo", "Pip"),
        "another campaign's player": Party(server, party.gm, "Night raid").join("Cy"),
        "a stranger": server.visitor(),
    }
    party.do(party.gm, "gm/remove-seat/", seat=party.seat("Bo"))
    for visitor in found.values():
        visitor.get("/admin/login/")  # For a CSRF cookie, so that no refusal is for the lack of one.
        assert visitor.cookies["clinch_csrf"]
    assert found.keys() == EVERYONE
    return found


@pytest.fixture(scope="module")
def names(module_party):
    """What fills the gaps in the addresses."""
    party = module_party
    ids = party.server.python(f"""
from django.core.files.base import ContentFile
from tabletop.campaigns.signals import announce

encounter = Table.objects.get(pk={party.id}).fight.encounter
bruna = encounter.campaign.creatures.get(name="Bruna")
for part in (bruna, encounter.map):
    part.picture.save("picture.webp", ContentFile(b"RIFF"))
announce(encounter.campaign)
print(encounter.pk, encounter.map_id, bruna.pk, encounter.campaign.owner_id, bruna.key)
""")
    stylesheet = next(each["href"] for each in party.page().all("link") if each["rel"] == "stylesheet")
    parts = dict(zip(["encounter", "map", "creature", "gm", "character"], ids.split(), strict=True))
    return {"campaign": party.id, "stylesheet": stylesheet, **parts, **party.tokens}


def is_refusal(reply):
    """The admin sends a visitor to sign in, and a GM who asks for another's things to the front page."""
    place = (reply.headers["Location"] or "").partition("?")[0]
    return reply.status in {403, 404, 405, 429} or (reply.status == 302 and place in {"/admin/", "/admin/login/"})


@pytest.mark.parametrize("name", ROUTES)
def test_a_route_lets_in_only_its_own(name, module_party, visitors, names):
    route, server = ROUTES[name], module_party.server
    address = route.address.format(**names)
    fields = {key: value.format(**names) for key, value in (route.fields or {}).items()}
    fields |= {"key": new_key(), "turn": module_party.turn, "post": "yes"}
    (tokens,) = query(server, "SELECT invitation, tv_token FROM campaigns_campaign WHERE id = ?", module_party.id)
    private = [each.encode() for each in ("Giants and grapplers", "ogre by the wall", "Mill yard", *tokens)]

    before = contents(server)
    for who in EVERYONE - route.allowed:
        visitor = visitors[who]
        for reply in visitor.get(address, follow=False), visitor.post(address, fields, follow=False):
            assert is_refusal(reply), f"{who} got {reply.status}"
            assert b"CSRF" not in reply.body
            assert not any(secret in reply.body for secret in private), who
    assert contents(server) == before

    for who in route.allowed:
        visitor = visitors[who]
        reply = visitor.get(address, follow=False) if route.fields is None else visitor.post(address, fields)
        assert reply.status in ({route.status} if route.status else {200, 302}), who
        assert who in TABLE or not any(secret in reply.body for secret in private), who
        assert who in GM or not any(token.encode() in reply.body for token in tokens), who


@pytest.mark.parametrize("posing", ["", "gm", "player", "tv"])
@pytest.mark.parametrize("who", sorted(EVERYONE))
def test_the_socket_lets_in_only_the_table(who, posing, visitors, names):
    (route,) = SOCKETS.values()
    address = f"{route.address.format(**names)}?as={posing}"
    if who in route.allowed:
        with visitors[who].socket(address) as socket:
            frame = parse(socket.recv(30))
        assert by_id(frame, "status")
        assert bool(by_id(frame, "undo")) == (who in GM and posing in {"", "gm"})
    else:
        with pytest.raises(InvalidStatus, match="403"), visitors[who].socket(address):
            pass
