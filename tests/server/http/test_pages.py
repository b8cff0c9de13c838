"""Headers, static files and error pages."""

import gzip
from urllib.parse import urljoin

import pytest
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.test import Client

from tabletop.server.http import assets

pytestmark = pytest.mark.django_db
GZIP = {"Accept-Encoding": "gzip, deflate"}
SCRIPT = "admin/js/core.js"


@pytest.mark.parametrize(
    "host",
    ["localhost", "192.168.1.20:8000", "10.0.0.7", "100.64.0.3", "[::1]:8000", "laptop", "Mac.local", "lan.test"],
)
def test_lan_hosts_are_answered(client, host):
    assert client.get("/health/", headers={"Host": host}).json() == {"database": "ok", "layer": "ok"}


@pytest.mark.parametrize("host", ["example.org", "lan.test.example.org", "192.168.1.20.example.org", "a b", ""])
def test_other_hosts_are_not(client, host):
    response = client.get("/health/", headers={"Host": host})
    assert response.status_code == 400
    assert "CLINCH_HOSTS" in response.text


def test_a_host_can_be_added(client, settings):
    settings.EXTRA_HOSTS = ["table.example.org"]
    assert client.get("/health/", headers={"Host": "table.example.org:8000"}).status_code == 200


@pytest.mark.parametrize(("path", "status"), [("/admin/login/", 200), ("/nothing/", 404), ("/gm/used/", 403)])
def test_pages_are_compressed_and_carry_the_policies(client, path, status):
    response = client.get(path, headers=GZIP)
    assert response.status_code == status
    assert b"<h1" in gzip.decompress(response.content) or b"<form" in gzip.decompress(response.content)
    assert response["Content-Security-Policy"].startswith("default-src 'self'; img-src 'self' data: blob:;")
    assert "unsafe" not in response["Content-Security-Policy"]
    assert response["Referrer-Policy"] == "strict-origin"
    assert "private" in response["Cache-Control"]


def test_a_post_needs_the_token_and_our_origin():
    client = Client(enforce_csrf_checks=True)
    token = {"csrfmiddlewaretoken": client.get("/admin/login/").cookies["clinch_csrf"].value}
    assert client.post("/admin/login/", token, headers={"Origin": "http://testserver"}).status_code == 200
    assert client.post("/admin/login/", token, headers={"Origin": "http://example.org"}).status_code == 403
    assert "That form has expired" in client.post("/admin/login/").text


@pytest.mark.parametrize("status", [400, 403, 404, 500])
def test_error_pages_need_no_request(status):
    assert "<h1>" in render_to_string(f"{status}.html")


def test_static_files_are_compressed_and_kept(client):
    plain, packed = client.get(static(SCRIPT)), client.get(static(SCRIPT), headers=GZIP)
    assert gzip.decompress(packed.content) == plain.content
    assert packed["Content-Type"] == "text/javascript; charset=utf-8"
    assert "immutable" in packed["Cache-Control"]
    assert "immutable" in client.get(urljoin(static(SCRIPT), "./actions.js"))["Cache-Control"]


def test_our_scripts_lose_their_comments_and_keep_their_lines(client, settings):
    source = (settings.BASE_DIR / "static/table/page.js").read_text(encoding="utf-8").splitlines()
    sent = client.get(static("table/page.js")).content.decode().splitlines()
    assert sent == ["" if line.lstrip().startswith("//") else line.lstrip() for line in source] != source


def test_a_change_to_any_file_moves_them_all(client, monkeypatch, tmp_path):
    old = static(SCRIPT)
    (tmp_path / "actions.js").write_text("changed")
    monkeypatch.setitem(assets._files(), "admin/js/actions.js", tmp_path / "actions.js")
    monkeypatch.setattr(assets, "fingerprint", assets.fingerprint.__wrapped__)
    assert static(SCRIPT) != old
    assert client.get(old)["Cache-Control"] == "no-store"


@pytest.mark.parametrize("name", ["../manage.py", "%2e%2e/manage.py", "admin", "admin/%00", "/etc/hostname"])
def test_only_static_files_are_served(client, name):
    assert client.get(f"/static/{assets.fingerprint()}/{name}").status_code == 404


@pytest.mark.parametrize(("name", "has_policy"), [("table/table.js", False), ("clinch.css", False), ("icon.svg", True)])
def test_only_what_can_be_opened_as_a_page_spends_bytes_on_the_policy(client, name, has_policy):
    assert ("Content-Security-Policy" in client.get(static(name))) == has_policy
