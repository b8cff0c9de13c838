import io

import ifaddr
import pytest
from django.core.management import CommandError, call_command

from tabletop.server.http import addresses, default_route
from tabletop.server.management.commands import serve


@pytest.fixture
def adapters(monkeypatch):
    def plug_in(*routed, **named):
        found = [ifaddr.Adapter(name, name, [ifaddr.IP(address, 24, name)]) for name, address in named.items()]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)
        monkeypatch.setattr(default_route, "interfaces", lambda: list(routed))

    return plug_in


def test_the_real_network_comes_before_virtual_ones(adapters):
    adapters(lo="127.0.0.1", docker0="172.17.0.1", vboxnet0="192.168.56.1", en1="169.254.3.3", wlan0="10.0.0.7")
    assert addresses.origins("0.0.0.0", 80) == ["http://10.0.0.7:80", "http://192.168.56.1:80", "http://172.17.0.1:80"]


def test_with_no_network_the_gm_can_still_prepare(adapters):
    adapters(lo="127.0.0.1")
    assert addresses.origins("0.0.0.0", 8000) == ["http://127.0.0.1:8000"]


def test_a_chosen_address_is_the_only_one():
    assert addresses.origins("::1", 8000) == ["http://[::1]:8000"]


@pytest.mark.parametrize("routed", [["wlan0"], ["wlan0", "eth0"], ["10.0.0.7"]])
def test_the_default_route_beats_a_stale_address(adapters, routed):
    adapters(*routed, eth0="192.168.0.5", br0="192.168.7.1", wlan0="10.0.0.7")
    assert addresses.lan_addresses() == ["10.0.0.7", "192.168.0.5", "192.168.7.1"]


@pytest.mark.parametrize(
    "vpn", ["tun0", "utun4", "ppp0", "TAP-Windows Adapter V9", "Cisco AnyConnect Virtual Miniport"]
)
@pytest.mark.parametrize("beneath", [["wlan0"], []])
def test_a_vpn_comes_last_though_it_has_the_default_route(adapters, vpn, beneath):
    adapters(vpn, *beneath, wlan0="10.0.0.7", **{vpn: "192.168.200.2"})
    assert addresses.lan_addresses() == ["10.0.0.7", "192.168.200.2"]


def test_a_bridge_with_the_default_route_is_the_real_network(adapters):
    adapters("bridge0", eth1="192.168.0.5", bridge0="10.0.0.7")
    assert addresses.lan_addresses()[0] == "10.0.0.7"


@pytest.fixture
def play(adapters, monkeypatch, settings):
    """Runs `play` with no server, and returns what it prints."""

    def handle(command, **options):
        command.invitation, command.gm_link, command.browser_link = "/join/us/", "/gm/me/", None
        command.ready(options["host"], options["port"])

    def run(*flags):
        call_command("play", *flags, stdout=(output := io.StringIO()))
        return output.getvalue()

    adapters("wlan0", eth0="192.168.0.5", wlan0="10.0.0.7")
    monkeypatch.setattr(serve.Command, "handle", handle)
    settings.CHOSEN_ADDRESS = ""  # So that it is put back.
    return run


def test_play_says_how_to_choose_another_address(play):
    assert "Players: http://10.0.0.7:8000/join/us/" in play()
    assert "--address 192.168.0.5" in play()
    assert "Players: http://192.168.0.5:8000/join/us/" in play("--address", "192.168.0.5")


def test_play_refuses_an_address_that_would_not_answer(play):
    with pytest.raises(CommandError, match=r"choose from 10\.0\.0\.7, 192\.168\.0\.5"):
        play("--address", "192.168.0.50")
    with pytest.raises(CommandError, match="Leave out --address"):
        play("--address", "192.168.0.5", "--host", "127.0.0.1")


@pytest.mark.django_db
def test_a_request_lists_the_origins_of_the_moment(client, adapters, settings):
    origins = client.get("/").wsgi_request.origins
    assert origins() == ["http://testserver"]
    settings.LISTENING_ON, settings.CHOSEN_ADDRESS = ("0.0.0.0", 8000), "192.168.0.5"
    adapters("wlan0", eth0="192.168.0.5", wlan0="10.0.0.7")
    assert origins() == ["http://192.168.0.5:8000", "http://10.0.0.7:8000"]
    adapters("wlan0", wlan0="10.0.0.8")
    assert origins() == ["http://10.0.0.8:8000"]
    settings.LISTENING_ON = "127.0.0.1", 8001
    assert origins() == ["http://127.0.0.1:8001"]
    settings.PUBLIC_URL = "https://table.example.org"
    assert origins() == ["https://table.example.org"]
