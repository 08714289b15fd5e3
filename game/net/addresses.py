"""Which of this computer's addresses the phones in the house can reach."""

import os
from collections.abc import Iterable
from ipaddress import IPv4Network

from game.net.adapters import Adapter, Kind, adapters

OVERRIDE = "TAPETE_ADDRESS"
_HOMES = IPv4Network("192.168.0.0/16"), IPv4Network("10.0.0.0/8"), IPv4Network("172.16.0.0/12")
_SMALLEST_HOME = 29  # A prefix longer than this is one end of a tunnel.


def home_addresses() -> list[str]:
    """The likeliest first. Raises OSError, as when an adapter goes while it is being read."""
    chosen = os.environ.get(OVERRIDE, "").strip()
    return [chosen] if chosen else ranked(adapters())


def ranked(found: Iterable[Adapter]) -> list[str]:
    """Those with a router, by their metric, and then hotspots and cables that have none.

    A virtual adapter with a router is the way out of a Hyper-V host or of a container. But if
    hardware has a router too, it is a VPN.
    """
    found = list(found)
    routed = [each for each in found if each.metric is not None]
    usable = [each for each in found if each.kind is Kind.HARDWARE]
    if not any(each.kind is Kind.HARDWARE for each in routed):
        usable += [each for each in routed if each.kind is Kind.VIRTUAL]
    usable.sort(key=lambda each: (each.metric is None, each.metric or 0, not each.wireless))
    return list(dict.fromkeys(str(each.address.ip) for each in usable if _is_home(each)))


def _is_home(adapter: Adapter) -> bool:
    address = adapter.address
    return address.network.prefixlen <= _SMALLEST_HOME and any(address in home for home in _HOMES)
