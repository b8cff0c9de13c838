"""Routing tables in each system's layout, with a VPN, the Wi-Fi, a cable that costs more, and a virtual network."""

import subprocess
import sys
from pathlib import Path

import pytest

from tabletop.server.http import default_route

LINUX = """\
Iface\tDestination\tGateway \tFlags\tRefCnt\tUse\tMetric\tMask\t\tMTU\tWindow\tIRTT
office\t00000000\t00000000\t0001\t0\t0\t50\t00000000\t0\t0\t0
tun0\t00000000\t0100080A\t0003\t0\t0\t0\t00000080\t0\t0\t0
eth0\t00000000\t0100A8C0\t0003\t0\t0\t20100\t00000000\t0\t0\t0
wlan0\t00000000\t0100000A\t0003\t0\t0\t600\t00000000\t0\t0\t0
docker0\t000011AC\t00000000\t0001\t0\t0\t0\t0000FFFF\t0\t0\t0
"""
MACOS = """\
Routing tables

Internet:
Destination        Gateway            Flags               Netif Expire
default            link#22            UCSg                utun4
default            10.0.0.1           UGScIg                en0
default            192.168.0.1        UGScI           3        0     en5
default            link#24            UCSIg           bridge100      !
10/24              link#11            UCS                   en0      !
"""
WINDOWS = """\
Aktive Routen:
     Netzwerkziel    Netzwerkmaske          Gateway    Schnittstelle Metrik
          0.0.0.0          0.0.0.0   Auf Verbindung         10.8.0.2      0
          0.0.0.0          0.0.0.0      192.168.0.1      192.168.0.5    281
          0.0.0.0          0.0.0.0         10.0.0.1         10.0.0.7     35
          0.0.0.0        128.0.0.0         10.8.0.1         10.8.0.2      5
===========================================================================
  Netzwerkadresse          Netzmaske  Gatewayadresse  Metrik
          0.0.0.0          0.0.0.0      192.168.0.1     256
"""


def interfaces_on(system, read):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sys, "platform", system)
        patch.setattr(*((Path, "read_text") if system == "linux" else (subprocess, "check_output")), read)
        patch.setattr(default_route, "_read", default_route._read.__wrapped__)
        return default_route.interfaces()


@pytest.mark.parametrize(
    ("system", "table", "expected"),
    [
        ("linux", LINUX, ["wlan0", "eth0"]),
        ("darwin", MACOS, ["en0", "en5"]),
        ("win32", WINDOWS, ["10.0.0.7", "192.168.0.5"]),
    ],
    ids=["Linux", "macOS", "Windows"],
)
def test_routes_to_a_router_are_listed_best_first(system, table, expected):
    assert interfaces_on(system, lambda *_, **__: table) == expected


@pytest.mark.parametrize("system", ["linux", "darwin", "win32"])
def test_a_table_that_cannot_be_read_has_no_routes(system):
    def refuse(*_, **__):
        raise PermissionError

    assert interfaces_on(system, refuse) == []
