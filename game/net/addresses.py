"""This computer's address on the home network, found by listing its adapters."""

import os
import re
from collections.abc import Iterable
from ipaddress import IPv4Address, IPv4Network

import ifaddr

OVERRIDE = "TAPETE_ADDRESS"
# Routers give out the first far more often than the last, which is also where containers live.
_HOMES = IPv4Network("192.168.0.0/16"), IPv4Network("10.0.0.0/8"), IPv4Network("172.16.0.0/12")
_NOT_HOME = re.compile(
    r"^(tun|tap|utun|wg|ppp|ipsec|zt|br-|virbr|veth|lx[cd]|cni|podman|vbox|vmnet|bridge1\d\d)"
    r"|docker|virtual|vmware|hyper-v|vethernet|vpn|tunnel|wintun|wireguard|tailscale|zerotier"
    r"|hamachi|nordlynx|anyconnect|fortinet|pangp|bluetooth",
    re.I,
)
_WIRELESS = re.compile(r"^wl|^en0$|wi-?fi|wireless|wlan|802\.11", re.I)
_SMALLEST_HOME = 29  # A prefix longer than this is one end of a tunnel.


def home_addresses() -> list[str]:
    """The likeliest first."""
    chosen = os.environ.get(OVERRIDE, "").strip()
    return [chosen] if chosen else ranked(ifaddr.get_adapters())


def ranked(adapters: Iterable[ifaddr.Adapter]) -> list[str]:
    found = []
    for adapter in adapters:
        for each in adapter.ips:
            names = adapter.nice_name, each.nice_name
            if not isinstance(each.ip, str) or any(map(_NOT_HOME.search, names)):
                continue
            wired = not any(map(_WIRELESS.search, names))
            for rank, home in enumerate(_HOMES):
                if IPv4Address(each.ip) in home and each.network_prefix <= _SMALLEST_HOME:
                    found.append((wired, rank, each.ip))
    return list(dict.fromkeys(address for *_, address in sorted(found)))
