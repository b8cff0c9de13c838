import ifaddr
import pytest

from tabletop.server import addresses


@pytest.fixture
def adapters(monkeypatch):
    def plug_in(**named):
        found = [ifaddr.Adapter(name, name, [ifaddr.IP(address, 24, name)]) for name, address in named.items()]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)

    return plug_in


def test_the_real_network_comes_before_virtual_ones(adapters):
    adapters(lo="127.0.0.1", docker0="172.17.0.1", vboxnet0="192.168.56.1", en1="169.254.3.3", wlan0="10.0.0.7")
    assert addresses.origins("0.0.0.0", 80) == ["http://10.0.0.7:80", "http://192.168.56.1:80", "http://172.17.0.1:80"]


def test_with_no_network_the_gm_can_still_prepare(adapters):
    adapters(lo="127.0.0.1")
    assert addresses.origins("0.0.0.0", 8000) == ["http://127.0.0.1:8000"]


def test_a_chosen_address_is_the_only_one():
    assert addresses.origins("::1", 8000) == ["http://[::1]:8000"]
