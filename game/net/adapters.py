"""This computer's network adapters and their routes, as each system tells of them.

Nothing is sent, and no adapter is judged by a list of names.
"""

import ctypes
import re
import struct
import subprocess
import sys
from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from ipaddress import IPv4Interface
from pathlib import Path
from typing import NamedTuple

import ifaddr


class Kind(Enum):
    HARDWARE = auto()  # A cable or a radio, or a bridge or a hotspot on one.
    VIRTUAL = auto()  # It passes for a cable: a container's bridge, a virtual switch, some VPNs.
    TUNNEL = auto()


class Adapter(NamedTuple):
    address: IPv4Interface
    kind: Kind
    wireless: bool
    metric: int | None  # Of its best route through a router, if it has one. The lowest wins.


_Describe = Callable[[ifaddr.Adapter, IPv4Interface], Adapter | None]
_NOT_DEFAULT = 2**32  # Added to the metric of a route to only part of the world.


def adapters() -> list[Adapter]:
    """Those that are up, once for each IPv4 address. Raises OSError."""
    describe: _Describe
    if sys.platform == "win32":
        library = ctypes.windll.iphlpapi
        describe = partial(_on_windows, library, windows_routes(_windows_route_table(library)))
    elif sys.platform == "darwin":
        routes = _output("/usr/sbin/netstat", "-rn", "-f", "inet")
        describe = partial(on_macos, _output("/sbin/ifconfig", "-v"), routes)
    else:
        describe = partial(on_linux, Path("/sys/class/net"), Path("/proc/net/route").read_text())
    found = (
        describe(listed, IPv4Interface((each.ip, each.network_prefix)))
        for listed in ifaddr.get_adapters()
        for each in listed.ips
        if each.is_IPv4
    )
    return [each for each in found if each]


_ETHERNET = "1"  # ARPHRD_ETHER, which Wi-Fi is too.


def on_linux(
    devices: Path, routes: str, listed: ifaddr.Adapter, address: IPv4Interface
) -> Adapter | None:
    name = listed.name.partition(":")[0]  # A second address may be labelled "eth0:1".
    folder = devices / name
    if (folder / "operstate").read_text().strip() not in ("up", "unknown"):
        return None
    if (folder / "type").read_text().strip() != _ETHERNET or (folder / "tun_flags").exists():
        kind = Kind.TUNNEL
    else:
        kind = Kind.HARDWARE if _rests_on_hardware(folder) else Kind.VIRTUAL
    metrics = [
        int(metric) + _NOT_DEFAULT * bool(int(mask, 16))
        for device, _, router, _, _, _, metric, mask, *_ in map(str.split, routes.splitlines()[1:])
        if device == name and int(router, 16)
    ]
    return Adapter(address, kind, (folder / "phy80211").exists(), min(metrics, default=None))


def _rests_on_hardware(folder: Path) -> bool:
    return (folder / "device").exists() or any(map(_rests_on_hardware, folder.glob("lower_*")))


def on_macos(
    ifconfig: str, routes: str, listed: ifaddr.Adapter, address: IPv4Interface
) -> Adapter | None:
    found = re.search(rf"(?m)^{re.escape(listed.name)}: .*(\n\t.*)*", ifconfig)
    about = found[0] if found else ""
    if "<UP," not in about or "status: inactive" in about:
        return None
    # Internet Sharing and virtual machines both make a bridge100: its members tell them apart.
    carriers = re.findall(r"member: (\S+)", about) or [listed.name]
    if "BROADCAST" not in about:
        kind = Kind.TUNNEL
    elif any(re.fullmatch(r"(en|ap|vlan|bond)\d+", each) for each in carriers):
        kind = Kind.HARDWARE  # The system itself gives these names.
    else:
        kind = Kind.VIRTUAL
    metrics = [  # There are none, but the route in use is listed first.
        place + _NOT_DEFAULT * (row[0] != "default")
        for place, row in enumerate(map(str.split, routes.splitlines()))
        if listed.name in row[3:] and "G" in row[2]
    ]
    return Adapter(address, kind, "type: Wi-Fi" in about, min(metrics, default=None))


def _output(*command: str) -> str:
    return subprocess.run(command, capture_output=True, text=True, errors="replace").stdout


_MIB_IF_ROW2 = struct.Struct("<8xI1116xI20xB3xI192x")  # Index, type, flags and OperStatus.
_MIB_IPFORWARDROW = struct.Struct("<4xI8xII12xI16x")  # Mask, index, type and metric.
_IF_TYPE_ETHERNET, _IF_TYPE_WIFI = 6, 71
_HARDWARE_INTERFACE = _OPER_STATUS_UP = 1
_ROUTE_INDIRECT = 4
_MOST_ROUTES = 4096


def windows_routes(table: bytes) -> dict[int, int]:
    """Each adapter's metric, by its index, from a MIB_IPFORWARDTABLE."""
    rows = table[4 : 4 + int.from_bytes(table[:4], "little") * _MIB_IPFORWARDROW.size]
    routes = [
        (index, metric + _NOT_DEFAULT * bool(mask))
        for mask, index, kind, metric in _MIB_IPFORWARDROW.iter_unpack(rows)
        if kind == _ROUTE_INDIRECT
    ]
    return dict(sorted(routes, reverse=True))


def windows_adapter(row: bytes, metrics: dict[int, int], address: IPv4Interface) -> Adapter | None:
    """From a MIB_IF_ROW2. Mobile Hotspot's adapter is Wi-Fi, though it is not hardware."""
    index, medium, flags, status = _MIB_IF_ROW2.unpack(row)
    if status != _OPER_STATUS_UP:
        return None
    if medium == _IF_TYPE_ETHERNET:
        kind = Kind.HARDWARE if flags & _HARDWARE_INTERFACE else Kind.VIRTUAL
    else:
        kind = Kind.HARDWARE if medium == _IF_TYPE_WIFI else Kind.TUNNEL
    return Adapter(address, kind, medium == _IF_TYPE_WIFI, metrics.get(index))


def _windows_route_table(library: ctypes.CDLL) -> bytes:
    table = ctypes.create_string_buffer(4 + _MOST_ROUTES * _MIB_IPFORWARDROW.size)
    failed = library.GetIpForwardTable(table, ctypes.byref(ctypes.c_ulong(len(table))), False)
    return b"" if failed else table.raw


def _on_windows(
    library: ctypes.CDLL, metrics: dict[int, int], listed: ifaddr.Adapter, address: IPv4Interface
) -> Adapter | None:
    row = ctypes.create_string_buffer(_MIB_IF_ROW2.size)
    _MIB_IF_ROW2.pack_into(row, 0, listed.index, 0, 0, 0)
    return None if library.GetIfEntry2(row) else windows_adapter(row.raw, metrics, address)
