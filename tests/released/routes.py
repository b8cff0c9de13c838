"""A session's worth of requests, as a program would send them. A request that has been frozen is never changed."""

import re
from uuid import uuid4

from django.contrib.auth.models import User
from django.core.files.uploadedfile import SimpleUploadedFile
from django.templatetags.static import static

from tabletop.campaigns.samples import add_samples
from tabletop.server.models import SignInLink
from tabletop.table.routing import websocket_urlpatterns
from tests.importers.map_files import uvtt
from tests.importers.stat_blocks import BRUTE
from tests.released import admin
from tests.released.visitor import Visitor
from tests.support.admin_pages import picture
from tests.support.people import Table

TABLE = "/table/{campaign}/"


def describe():
    owner = User.objects.create_superuser("released")
    add_samples(owner)
    campaign = owner.campaigns.get(game="d20r")
    first, second, *_ = campaign.encounters.order_by("pk")
    facts, ids = set(), {"campaign": campaign.pk, "encounter": first.pk}
    gm = Visitor(facts, ids, owner)

    gm.get(TABLE + "encounter/{encounter}/")
    gm.post(TABLE + "encounter/{encounter}/")
    table = Table(campaign)
    ids["creature"] = table.id("Ogre")
    _pages(gm, table)
    _playing(gm, table)
    _abilities(gm, table)
    _changes(gm, table)
    _exploring(gm, table)
    _seating(gm, table, second)
    _characters(gm, table)
    _asides(gm, table)
    _quick_fight(gm, campaign)
    _imports(gm, campaign)
    admin.visit(gm, owner)
    _signing_in(gm, owner)
    if any(each.resolve(f"table/{campaign.pk}/socket/") for each in websocket_urlpatterns):
        facts.add(f"route: {TABLE}socket/ is a socket")
    return facts


def _once(table):
    return {"key": uuid4().hex, "turn": table.snapshot.turn(gm=True)}


def _pages(gm, table):
    gm.ids["version"] = static("clinch.css").split("/")[2]
    public = ["/", "/health/", "/rules/d20r/", "/rules/d20r/hold/", "/static/{version}/clinch.css"]
    panes = ["", "actions/", "tools/", "log/", "log.md", "invitation/"]
    pictures = ["walls.svg", "floor.webp", "token/{creature}.webp"]
    for address in [*public, *(TABLE + each for each in panes + pictures)]:
        gm.get(address)
        gm.send("HEAD", address, more=False)
    gm.send("GET", TABLE + "sheet/", {"actor": table.id("Bruna"), "focus": table.id("Ogre")}, more=False)
    gm.get(TABLE + "route/", action="walk", actor=table.id("Pip"), to="5,7")
    for role in ("player", "tv"):
        if table.gm.get("tools/", **{"as": role}).status_code == 403:
            gm.facts.add(f"route: {TABLE} takes as={role}")


def _playing(gm, table):
    bruna = table.id("Bruna")
    gm.post(TABLE + "say/", key=uuid4().hex, text="Hello")
    gm.post(TABLE + "habits/", creature=bruna, own_dice="on")
    gm.post(TABLE + "act/", **_once(table), action="hold", actor=bruna, target=table.id("Ogre"))
    gm.post(TABLE + "answer/", asked=table.snapshot.asked or 0, faces="1")
    for form in table.gm.forms(table.gm.page(), "undo/"):
        gm.post(TABLE + "undo/", depth=form.values.get("depth", ""), version=form.values.get("version", ""))
    gm.post(TABLE + "habits/", creature=bruna)
    gm.post(TABLE + "act/", **_once(table), action="drop-prone", actor=table.id("Pip"))


def _abilities(gm, table):
    def post(address, /, **fields):
        gm.post(TABLE + address, key=uuid4().hex, **fields)

    pip = table.id("Pip")
    post("power/", actor=pip, name="Spark", damage="2")
    gm.post(TABLE + "power/keep/", actor=pip)
    post("gm/effect/", targets=pip, name="Blessed", attack="+1")
    post("gm/end-effect/", target=pip, name="Blessed")
    post("gm/damage/", targets=pip, amount="4", kind="damage")
    post("gm/amend/", row=table.snapshot.version, line="0", points="2")
    post("gm/rest/")


def _changes(gm, table):
    def change(name, /, **fields):
        gm.post(f"{TABLE}gm/{name}/", key=uuid4().hex, **fields)

    ogre, bruna = table.id("Ogre"), table.id("Bruna")
    change("grip", holder=bruna, target=ogre, stage="grappled")
    change("grip", holder=bruna, target=ogre)
    change("place", target=ogre, to="8,6")
    change("resize", target=ogre, size="MEDIUM")
    change("rename", target=ogre, name="Grub")
    change("hit-points", target=ogre, hp="-5")
    change("condition", target=ogre, condition="prone", on="on")
    change("condition", target=ogre, condition="prone")
    change("hidden", target=ogre, hidden_from=bruna)
    change("hidden", target=ogre)
    change("conceal", target=ogre)
    change("open-sheet", target=ogre, on="on")
    change("open-sheet", target=ogre)
    change("door", door="0", on="on")
    change("door", door="0")
    gm.send("POST", TABLE + "gm/start-combat/", {"key": uuid4().hex}, more=False)
    change("end-combat")
    gm.send("POST", TABLE + "gm/start-combat/", {"key": uuid4().hex, ogre: "99"}, more=False)
    change("initiative", target=ogre, initiative="98")
    change("reorder", target=ogre)
    gm.post(TABLE + "gm/skip-turn/", **_once(table))
    change("add", creature=table.campaign.creatures.get(name="Ogre").key, count="1")
    change("remove", target=ogre)
    gm.post(TABLE + "gm/reset/", **_once(table))


def _exploring(gm, table):
    def change(name, /, **fields):
        gm.post(f"{TABLE}gm/{name}/", key=uuid4().hex, **fields)

    def task(name, **fields):
        gm.send("POST", f"{TABLE}gm/{name}/", fields, more=False)

    task("fog", on="on")
    task("sight", sight="60")
    change("brush", stroke="reveal", boxes="0,0,3,3")
    change("move-party", to="4,5")
    for name in ("lock-door", "secret-door"):
        change(name, door="0", on="on")
        change(name, door="0")
    bruna = table.id("Bruna")
    gm.send("POST", TABLE + "gm/start-combat/", {"key": uuid4().hex, "naming": "1", "targets": bruna}, more=False)
    change("join-combat", targets=table.id("Pip"), on="on")
    change("join-combat", targets=table.id("Pip"))
    change("end-combat")
    task("sight")
    task("fog")


def _seating(gm, table, encounter):
    def task(name, **fields):
        gm.send("POST", f"{TABLE}gm/{name}/", fields, more=False)

    campaign = table.campaign
    ann = gm.stranger()
    pip = campaign.creatures.get(name="Pip").key
    gm.ids |= {"invitation": campaign.invitation, "tv": campaign.tv_token}
    gm.stranger().get("/tv/{tv}/")
    ann.get("/join/{invitation}/")
    ann.post("/join/{invitation}/", name="Ann")
    ann.post(TABLE + "claim/", character=pip)
    ann.post(TABLE + "give-back/", character=pip)
    for seat in campaign.seats.all():
        gm.ids["seat"] = seat.token
        gm.stranger().get("/seat/{seat}/")
        gm.stranger().post("/join/{invitation}/", name="Ann", rejoin="on")
        for form in table.gm.forms(table.gm.page(), "gm/rejoin/")[:1]:
            task("rejoin", rejoin=form.values.get("rejoin", ""), approve="on")
        task("assign", character=pip, seat=seat.pk)
        task("assign", character=pip)
        task("new-seat-link", seat=seat.pk)
        task("remove-seat", seat=seat.pk)
    task("tv-invitation", on="on")
    task("tv-invitation")
    task("new-invitation")
    task("new-tv-link")
    task("send-everyone", encounter=encounter.pk)


def _characters(gm, table):
    campaign, bo = table.campaign, gm.stranger()
    campaign.refresh_from_db()
    gm.ids |= {"invitation": campaign.invitation, "character": campaign.creatures.get(name="Pip").key}
    bo.post("/join/{invitation}/", name="Bo")
    bo.post(TABLE + "claim/", character=gm.ids["character"])
    for address in ("new/", "paste/", "{character}/edit/"):
        bo.get(f"{TABLE}characters/{address}")
    bo.post(TABLE + "characters/hit-points/", target=table.id("Pip"), hp="5", was=table["Pip"].hp)
    gm.post(TABLE + "characters/lock/", on="on")
    gm.post(TABLE + "characters/lock/")


def _asides(gm, table):
    campaign = table.campaign
    gm.send("POST", TABLE + "gm/notes/", {"encounter": gm.ids["encounter"], "notes": "Geese"}, more=False)
    gm.post(TABLE + "show/", text="A riddle")
    gm.post(TABLE + "show/", picture=picture())
    gm.ids["handout"] = table.snapshot.campaign_state.asides.handout.key
    gm.get(TABLE + "handout/{handout}.webp")
    gm.post(TABLE + "take-down/")
    gm.get(TABLE + "follow/")
    empty = campaign.encounters.create(name="Empty", map=campaign.maps.first())
    gm.send("POST", TABLE + "gm/send-everyone/", {"encounter": empty.pk, "to": "2,2"}, more=False)
    gm.post(TABLE + "arrive/", to="3,3")


def _quick_fight(gm, campaign):
    ogre = campaign.creatures.get(name="Ogre").pk
    gm.get("/admin/quick/")
    gm.post("/admin/add-sample/", game="srd5")
    gm.post("/admin/quick/", first=ogre, second=ogre, game="d20r")
    shown = campaign.owner.campaigns.get(quick=True).pk
    gm.get("/admin/quick/add/")
    gm.post("/admin/quick/add/", shown=shown, first=ogre)
    gm.get("/admin/quick/keep/")
    gm.post("/admin/quick/keep/", shown=shown, name="Two ogres", home=campaign.pk)


def _imports(gm, campaign):
    creatures, board = "/admin/import/{campaign}/creatures/", "/admin/import/{campaign}/map/"
    export, archive = "/admin/export/{campaign}/", "/admin/import/campaign/"
    for address in (creatures, board, archive, "/admin/import/creatures.csv", "/admin/import/creatures.xlsx"):
        gm.get(address)
    for sheets in re.findall(r'name="sheets" value="(.*?)"', gm.post(creatures, text=BRUTE).text):
        gm.post(creatures, sheets=sheets, existing="update", side="foes")
    gm.post(board, file=SimpleUploadedFile("crypt.dd2vtt", uvtt()))
    gm.post(archive, file=SimpleUploadedFile("campaign.zip", gm.get(export).content))
    # Only an export with something to warn of looks for "anyway".
    campaign.maps.filter(name__iexact="crypt").update(picture="maps/lost.webp")
    gm.get(export)


def _signing_in(gm, owner):
    password, by_link, by_password = uuid4().hex, gm.stranger(), gm.stranger()
    gm.get("/admin/password_change/")
    gm.post("/admin/password_change/", new_password1=password, new_password2=password)
    by_password.send("GET", "/admin/login/", more=False)
    by_password.post("/admin/login/", username=owner.username, password=password)
    by_password.send("POST", "/admin/logout/", more=False)
    gm.ids["link"] = SignInLink.issue(User.objects.get(pk=owner.pk)).split("/")[2]
    by_link.client.get(by_link.send("GET", "/gm/{link}/", more=False).get("Location", "/"), follow=True)
    if by_link.client.get("/admin/").status_code == 200:
        gm.facts.add("route: /gm/{link}/ GET signs in, once its redirects are followed")
