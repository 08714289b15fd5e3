"""The address in the QR, from what each system says of its adapters and routes."""

import struct
from ipaddress import IPv4Interface

import ifaddr
import pytest

from game.net.adapters import on_linux, on_macos, windows_adapter, windows_routes
from game.net.addresses import ranked

# Name: address, state, ARP type, and what else is in its folder of /sys/class/net.
LINUX = {
    "enp3s0": ("192.168.0.7/24", "up", 1, "device"),
    "enp4s0": ("192.168.5.2/24", "down", 1, "device"),
    "wlp2s0": ("10.0.0.5/24", "up", 1, "device phy80211"),
    "br0": ("192.168.2.9/24", "up", 1, "lower_bond0/lower_eno1/device"),
    "cscotun0": ("192.168.200.4/24", "unknown", 65534, "tun_flags"),
    "office": ("192.168.201.4/24", "up", 1, "tun_flags"),
    "waydroid0": ("192.168.240.1/24", "up", 1, "lower_veth1"),
    "eth0": ("172.17.0.2/16", "up", 1, ""),
    "eno2": ("203.0.113.5/24", "up", 1, "device"),
}


@pytest.mark.parametrize(
    ("present", "defaults", "addresses"),
    [
        ("enp3s0 wlp2s0", {"wlp2s0": 600, "enp3s0": 100}, ["192.168.0.7", "10.0.0.5"]),
        ("enp4s0 wlp2s0", {"enp4s0": 100, "wlp2s0": 600}, ["10.0.0.5"]),
        ("cscotun0 waydroid0 wlp2s0", {"cscotun0": 0, "wlp2s0": 600}, ["10.0.0.5"]),
        ("office wlp2s0", {"office": 0}, ["10.0.0.5"]),
        ("enp3s0 wlp2s0", {}, ["10.0.0.5", "192.168.0.7"]),
        ("br0 waydroid0", {}, ["192.168.2.9"]),
        ("eth0", {"eth0": 0}, ["172.17.0.2"]),
        ("eno2 waydroid0", {"eno2": 0}, []),
    ],
    ids=["two", "down", "vpn", "tap", "hotspot", "bridge", "in a container", "public"],
)
def test_on_linux(tmp_path, present, defaults, addresses):
    routes = ["Iface Destination Gateway Flags RefCnt Use Metric Mask MTU Window IRTT"]
    routes += [f"{name} 0000A8C0 00000000 0001 0 0 0 00FFFFFF 0 0 0" for name in present.split()]
    routes += [
        f"{name} 00000000 0100A8C0 0003 0 0 {metric} 00000000 0 0 0"
        for name, metric in defaults.items()
    ]
    found = []
    for name in present.split():
        address, state, kind, more = LINUX[name]
        for part in ("", *more.split()):
            (tmp_path / name / part).mkdir(parents=True)
        (tmp_path / name / "operstate").write_text(f"{state}\n")
        (tmp_path / name / "type").write_text(f"{kind}\n")
        listed = ifaddr.Adapter(name, name, [])
        found.append(on_linux(tmp_path, "\n".join(routes), listed, IPv4Interface(address)))
    assert ranked(filter(None, found)) == addresses


# Address, Type, whether it is hardware, and OperStatus.
WINDOWS = {
    "wifi": ("192.168.1.34/24", 71, 1, 1),
    "unplugged": ("192.168.0.9/24", 6, 1, 2),
    "mobile_hotspot": ("192.168.137.1/24", 71, 0, 1),
    "external_switch": ("192.168.1.50/24", 6, 0, 1),
    "default_switch": ("172.20.0.1/20", 6, 0, 1),
    "anyconnect": ("10.9.0.6/24", 6, 0, 1),
    "wintun": ("10.5.0.2/16", 53, 0, 1),
}


@pytest.mark.parametrize(
    ("present", "defaults", "addresses"),
    [
        ("unplugged default_switch wifi", {"unplugged": 25, "wifi": 35}, ["192.168.1.34"]),
        ("anyconnect wintun wifi", {"anyconnect": 1, "wintun": 0, "wifi": 35}, ["192.168.1.34"]),
        ("default_switch external_switch", {"external_switch": 25}, ["192.168.1.50"]),
        ("default_switch mobile_hotspot", {}, ["192.168.137.1"]),
    ],
)
def test_on_windows(present, defaults, addresses):
    names = present.split()
    rows = [(0, 0, 0, 1, names.index(name), 4, 3, 0, 0, cost) for name, cost in defaults.items()]
    rows += [(1, 0xFFFFFF, 0, 0, index, 3, 2, 0, 0, 0) for index in range(len(names))]
    table = struct.pack("<I", len(rows)) + b"".join(struct.pack("<10I16x", *row) for row in rows)
    found = []
    for index, name in enumerate(names):
        address, kind, hardware, status = WINDOWS[name]
        row = bytearray(1352)
        row[8], row[1128], row[1152], row[1156] = index, kind, hardware, status
        found.append(windows_adapter(row, windows_routes(table), IPv4Interface(address)))
    assert ranked(filter(None, found)) == addresses


IFCONFIG = """\
en5: flags=8863<UP,BROADCAST,SMART,RUNNING,SIMPLEX,MULTICAST> mtu 1500 index 4
\tstatus: inactive
en0: flags=8863<UP,BROADCAST,SMART,RUNNING,SIMPLEX,MULTICAST> mtu 1500 index 5
\tstatus: active
\ttype: Wi-Fi
bridge100: flags=8a63<UP,BROADCAST,SMART,RUNNING,ALLMULTI,SIMPLEX,MULTICAST> mtu 1500 index 6
\tmember: vmenet0 flags=3<LEARNING,DISCOVER>
\tstatus: active
bridge101: flags=8a63<UP,BROADCAST,SMART,RUNNING,ALLMULTI,SIMPLEX,MULTICAST> mtu 1500 index 7
\tmember: ap1 flags=3<LEARNING,DISCOVER>
\tstatus: active
utun3: flags=8051<UP,POINTOPOINT,RUNNING,MULTICAST> mtu 1380 index 8
"""
NETSTAT = """\
Routing tables

Internet:
Destination        Gateway            Flags               Netif Expire
default            10.5.0.1           UGScg               utun3
default            172.20.10.1        UGScIg                en0
192.168.2          link#7             UC              bridge101      !
"""


def test_on_macos_a_phones_hotspot_and_internet_sharing_are_homes():
    present = {
        "en5": "192.168.0.4/24",
        "bridge100": "192.168.64.1/24",
        "bridge101": "192.168.2.1/24",
        "utun3": "10.5.0.2/16",
        "en0": "172.20.10.2/28",
    }
    found = (
        on_macos(IFCONFIG, NETSTAT, ifaddr.Adapter(name, name, []), IPv4Interface(address))
        for name, address in present.items()
    )
    assert ranked(filter(None, found)) == ["172.20.10.2", "192.168.2.1"]
