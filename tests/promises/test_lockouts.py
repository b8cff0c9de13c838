"""Being shut out, being slowed down, and keeping the links' tokens to oneself."""

from concurrent.futures import ThreadPoolExecutor
from copy import copy

import pytest

from tabletop import limits
from tests.promises.party import Party, add_gm, query, sign_in, start_as
from tests.support.programs.low_post_limit import POSTS

pytestmark = pytest.mark.slow

UNSEATED = 4403


@pytest.mark.parametrize("task", ["remove-seat", "new-seat-link", "new-tv-link"])
def test_a_socket_closes_at_the_very_version_that_shuts_it_out(module_party, task):
    party = module_party
    player, tv = party.join(task), party.tv()
    outcast, bystander = (tv, player) if task == "new-tv-link" else (player, tv)
    link = party.links("tv" if outcast is tv else "seat")[-1]
    with party.screen(outcast) as screen, party.screen(bystander) as other:
        version = screen.version
        party.do(party.gm, f"gm/{task}/", seat=party.seat(task))
        party.say(party.gm, "Now that we are alone")
        assert screen.until_closed() == UNSEATED
        assert screen.version == version
        other.check_converges()
    assert outcast.get(party.base).status == 403
    assert outcast.get(link).status == 404


def test_a_gm_who_signs_out_or_is_deactivated_loses_the_socket(module_party):
    server = module_party.server
    party = Party(server, add_gm(module_party, "guest", samples=True))
    with party.screen(party.gm) as laptop, party.screen(sign_in(server, "guest")) as phone:
        party.gm.post("/admin/logout/")
        assert laptop.until_closed() == UNSEATED
        party.say(phone.visitor, "Still here")
        phone.check_converges()

        ((guest,),) = query(server, "SELECT id FROM auth_user WHERE username = 'guest'")
        module_party.gm.post(f"/admin/campaigns/gm/{guest}/change/", {"username": "guest"})
        assert phone.until_closed() == UNSEATED


def test_a_join_whose_reply_was_lost_can_be_sent_again(module_party):
    party, visitor = module_party, module_party.server.visitor()
    form = party.join_form(visitor, "Ann", "Bruna")

    def tap(_):
        """With the cookies that the page had, since no reply has come yet."""
        browser = copy(visitor)
        browser.cookies = dict(visitor.cookies)
        return browser.post(*form).path

    with ThreadPoolExecutor() as pool:
        assert set(pool.map(tap, range(3))) == {party.base}
    assert query(party.server, "SELECT count(*) FROM campaigns_seat WHERE name = 'Ann'") == [(1,)]

    impostor = party.server.visitor()
    assert "already at this table" in impostor.post(*party.join_form(impostor, "Ann")).text
    assert impostor.get(party.base).status == 403


def test_a_flood_of_posts_slows_only_its_own_seat(stopped_server):
    party = Party(start_as(stopped_server, "low_post_limit"))
    loud, quiet = party.join("Loud"), party.join("Quiet")
    replies = [party.send(loud, "say/", text="Again") for _ in range(POSTS + 1)]
    assert [reply.status for reply in replies] == [204] * POSTS + [429]
    assert "too much at once" in replies[-1].text
    party.say(quiet, "I can still speak")
    assert len(party.saved()["entries"]) == POSTS + 1


def test_seats_are_limited_and_joining_is_throttled(party):
    ann, late = party.join("Ann"), party.server.visitor()
    party.server.python(f"""
from tabletop.campaigns.signals import announce

Seat.objects.bulk_create(Seat(campaign_id={party.id}, name=number) for number in range({limits.SEATS - 2}))
announce(Campaign.objects.get(pk={party.id}))
""")
    form = party.join_form(late, "Late")
    last = party.server.visitor()
    last.get(form[0])
    assert last.post(form[0], {"name": "Last"}).path == party.base
    assert "This table is full" in late.post(*form).text

    guesses = [late.get(f"/{kind}/guessed/").status for kind in ("join", "seat", "tv") * limits.JOINS_A_MINUTE]
    assert guesses.count(404) == limits.JOINS_A_MINUTE - 3
    assert set(guesses) == {404, 429}
    assert late.post(*form).status == 429
    assert query(party.server, "SELECT count(*) FROM campaigns_seat") == [(limits.SEATS,)]
    party.say(ann, "Those who have seats play on")


def test_no_token_reaches_a_log_or_a_referer(module_party):
    party, server = module_party, module_party.server
    player = party.join("Careful")
    links = [*party.links("join"), *party.links("tv"), party.links("seat")[-1], server.gm_url]
    for link in links:
        for address in (link, link.rstrip("/"), f"{link}typo/", link.replace("/", "/x", 3)):
            reply = server.visitor().get(address.partition(str(server.port))[2], follow=False)
            assert reply.headers["Referrer-Policy"] == "strict-origin"
        server.visitor().post(link)  # With no CSRF token, which Django logs.
    stray = "Zq9-secret_token-0123456789"
    for path in ("/tv/{}/socket/", "/joins/{}", "/table/1/gm/{}/", "/admin/login/?next=%2Fjoin%2F{}%2F"):
        server.visitor().get(path.format(stray))
    server.visitor().get("/table/1/gm/start-combat/")
    with party.screen(player) as screen:
        party.wound()
        screen.check_converges()

    log = (server.data / "clinch.log").read_text()
    assert "/seat/***/" in log
    assert "GET /table/1/gm/start-combat/" in log
    assert stray not in server.output
    for token in [stray, *(link.split("/")[-2] for link in links), *player.cookies.values()]:
        assert token not in log
        assert token not in "".join(screen.frames)
