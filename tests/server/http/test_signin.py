from datetime import timedelta

import pytest
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from tabletop import limits
from tabletop.campaigns.models import Campaign
from tabletop.server.models import SignInLink

PASSWORD = "half nelson, full moon"


@pytest.fixture
def gm(django_user_model):
    return django_user_model.objects.create_superuser("gm", password=None)


def signed_in(client):
    return client.get("/admin/").status_code == 200


def lands_at(client, link):
    return client.get(link, follow=True).request["PATH_INFO"]


def test_a_link_works_once(gm):
    link, first, second = SignInLink.issue(gm), Client(), Client()
    assert lands_at(first, link) == "/admin/"
    assert second.get(link).status_code == 403
    assert (signed_in(first), signed_in(second)) == (True, False)
    assert first.get(link).url == "/admin/"


@pytest.mark.parametrize(
    ("method", "headers"),
    [
        ("head", {}),
        ("get", {"Sec-Purpose": "prefetch"}),
        ("get", {"Sec-Purpose": "prefetch;prerender"}),
        ("get", {"Purpose": "prefetch"}),
        ("get", {"X-Purpose": "preview"}),
        ("get", {"X-Moz": "prefetch"}),
    ],
)
def test_a_prefetch_does_not_spend_a_link(gm, client, method, headers):
    link, early = SignInLink.issue(gm), Client(headers=headers)
    reply = getattr(early, method)(link, follow=True)
    assert reply.status_code in {403, 405}
    assert not signed_in(early)
    assert lands_at(client, link) == "/admin/"


def test_a_preview_that_keeps_no_cookies_does_not_spend_a_link(gm, client):
    link = SignInLink.issue(gm)
    first = Client().get(link)
    last = Client().get(first.url)
    assert (last.status_code, "needs cookies" in last.text) == (403, True)
    assert not any(name.startswith("clinch_session") for name in (*first.cookies, *last.cookies))
    assert lands_at(client, link) == "/admin/"


def test_of_two_who_open_a_link_together_only_the_first_back_gets_in(gm):
    link, slow, quick = SignInLink.issue(gm), Client(), Client()
    onward = slow.get(link).url
    assert lands_at(quick, link) == "/admin/"
    assert slow.get(onward).status_code == 403
    assert not signed_in(slow)


def test_a_link_expires(gm, client):
    link = SignInLink.issue(gm)
    SignInLink.objects.update(expires_at=timezone.now())
    assert client.get(link).status_code == 403


def test_a_link_leads_to_the_table_opened_last(gm, client, django_user_model):
    other, now = django_user_model.objects.create_superuser("other"), timezone.now()
    Campaign.objects.create(owner=gm, name="Old", opened_at=now - timedelta(days=9))
    latest = Campaign.objects.create(owner=gm, name="Latest", opened_at=now - timedelta(days=1))
    Campaign.objects.create(owner=gm, name="Older", opened_at=now - timedelta(days=20))
    Campaign.objects.create(owner=other, name="Not theirs", opened_at=now)
    assert lands_at(client, SignInLink.issue(gm)) == latest.get_absolute_url()


def test_a_gm_sets_a_password_for_another_device(gm, client):
    page = reverse("set-password")
    assert page == reverse("admin:password_change")
    assert client.get(page).url.startswith("/admin/login/")
    client.get(SignInLink.issue(gm), follow=True)
    assert "too common" in client.post(page, {"new_password1": "password", "new_password2": "password"}).text
    assert client.post(page, {"new_password1": PASSWORD, "new_password2": PASSWORD}).url == "/admin/"

    phone = Client()
    assert phone.post("/admin/login/", {"username": "gm", "password": PASSWORD}).url == "/admin/"
    assert (signed_in(client), signed_in(phone)) == (True, True)


def test_guessing_is_throttled_for_each_address(gm, client):
    gm.set_password(PASSWORD)
    gm.save()
    for _ in range(limits.SIGN_INS_A_MINUTE):
        assert client.post("/admin/login/", {"username": "gm", "password": "guess"}).status_code == 200
    right = {"username": "gm", "password": PASSWORD}
    assert client.post("/admin/login/", right).status_code == 429
    assert not signed_in(client)
    assert client.post("/admin/login/", right, REMOTE_ADDR="192.168.1.9").status_code == 302
