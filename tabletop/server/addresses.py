"""The names and addresses that this machine goes by."""

import re
import socket
from ipaddress import IPv4Address, ip_address, ip_network

import ifaddr
from django.conf import settings
from django.http.request import split_domain_port, validate_host

# Nobody can register a name under these, so no web page can point one at the GM's laptop.
LAN_NAMES = [".home", ".home.arpa", ".internal", ".lan", ".local", ".localdomain", ".localhost", ".test"]
VIRTUAL_ADAPTER = re.compile(r"(?i)br-|bridge|docker|hyper-v|tailscale|tap|u?tun|vbox|veth|vir|vm|wg|wireguard|zt")
HOME_NETWORK = ip_network("192.168.0.0/16")


def lan_addresses() -> list[str]:
    """This machine's IPv4 addresses, the one that a phone is likeliest to reach first."""
    ranked = sorted(
        (bool(VIRTUAL_ADAPTER.match(adapter.nice_name)), address not in HOME_NETWORK, not address.is_private, address)
        for adapter in ifaddr.get_adapters()
        for address in (IPv4Address(ip.ip) for ip in adapter.ips if ip.is_IPv4)
        if not address.is_loopback and not address.is_link_local
    )
    return [str(address) for *_, address in ranked]


def origins(host: str, port: int) -> list[str]:
    """Where browsers can find a server that listens on `host`, best first."""
    if settings.PUBLIC_URL:
        return [settings.PUBLIC_URL]
    address = ip_address(host)
    if address.is_unspecified:
        return [f"http://{name}:{port}" for name in lan_addresses() or ["127.0.0.1"]]
    return [f"http://[{host}]:{port}" if address.version == 6 else f"http://{host}:{port}"]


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
        return not ip_address(name.strip("[]")).is_global or name in lan_addresses()
    except ValueError:
        return "." not in name
