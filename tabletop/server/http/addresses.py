"""The names and addresses that this machine goes by."""

import re
import socket
from ipaddress import IPv4Address, ip_address, ip_network

import ifaddr
from django.conf import settings
from django.http.request import split_domain_port, validate_host

from tabletop.server.http import default_route

# Nobody can register a name under these, so no web page can point one at the GM's laptop.
LAN_NAMES = [".home", ".home.arpa", ".internal", ".lan", ".local", ".localdomain", ".localhost", ".test"]
VPN_ADAPTER = re.compile(
    r"(?i)^(gpd|ipsec|nordlynx|ppp|tap|utun|wg|zt)|anyconnect|fortinet|pangp|tailscale|tun|vpn|wireguard|zerotier"
)
VIRTUAL_ADAPTER = re.compile(r"(?i)br-|bridge|docker|hyper-v|lx[cd]br|podman|vbox|veth|vir|vm")
HOME_NETWORK = ip_network("192.168.0.0/16")


def _own_addresses() -> dict[str, ifaddr.Adapter]:
    return {
        str(address): adapter
        for adapter in ifaddr.get_adapters()
        for address in (IPv4Address(ip.ip) for ip in adapter.ips if ip.is_IPv4)
        if not address.is_loopback and not address.is_link_local
    }


def lan_addresses() -> list[str]:
    """This machine's IPv4 addresses, the one that a phone is likeliest to reach first."""
    adapters, routed = _own_addresses(), default_route.interfaces()

    def rank(text: str) -> tuple[int, ...]:
        adapter, address = adapters[text], IPv4Address(text)
        return (
            text != settings.CHOSEN_ADDRESS,
            # A VPN often takes the default route, but the phones in the room are not on it.
            bool(VPN_ADAPTER.search(adapter.nice_name)),
            next((place for place, name in enumerate(routed) if name in {adapter.name, text}), len(routed)),
            bool(VIRTUAL_ADAPTER.match(adapter.nice_name)),
            address not in HOME_NETWORK,
            not address.is_private,
            int(address),
        )

    return sorted(adapters, key=rank)


def reachable(host: str) -> list[str]:
    """The addresses of a server that listens on `host`, best first."""
    return (lan_addresses() or ["127.0.0.1"]) if ip_address(host).is_unspecified else [host]


def origins(host: str, port: int) -> list[str]:
    """Where browsers can find a server that listens on `host`, best first."""
    if settings.PUBLIC_URL:
        return [settings.PUBLIC_URL]
    return [f"http://[{each}]:{port}" if ":" in each else f"http://{each}:{port}" for each in reachable(host)]


def is_ours(host: str) -> bool:
    """Whether a Host header names this server. Django's own list cannot express a LAN's addresses."""
    name, _ = split_domain_port(host)
    if not name:
        return False
    if settings.PUBLIC_URL:
        return validate_host(name, settings.ALLOWED_HOSTS)
    if validate_host(name, [*LAN_NAMES, *settings.EXTRA_HOSTS, socket.gethostname()]):
        return True
    try:
        return not ip_address(name.strip("[]")).is_global or name in _own_addresses()
    except ValueError:
        return "." not in name
