"""Links, the home address and the seats."""

from collections import Counter
from random import Random

import pytest
from ifaddr import IP, Adapter

from game.net import bodies
from game.net.addresses import ranked
from game.net.codes import invitation_in
from game.play.terms import Occupant
from tests.net.clubs import PEOPLE

CODE = "a2b3c4d5e6f7g8"


@pytest.mark.parametrize(
    ("pasted", "base"),
    [
        (f"http://192.168.1.20:8240/{CODE}", "http://192.168.1.20:8240"),
        (f" 192.168.1.20:8240/{CODE.upper()}/\n", "http://192.168.1.20:8240"),
        (f"[20:15] Ana: vente «HTTPS://club.example/{CODE}?utm=x».", "https://club.example"),
        (f"club.example/tapete/{CODE}", "https://club.example/tapete"),
        (f"http://[fd00::1]:8240/{CODE}", "http://[fd00::1]:8240"),
        (f"http://club.example:99999/{CODE}", None),
        (f"https://club.example/{CODE[:-1]}", None),
        (f"https://club.example/{CODE}9", None),
        (CODE, None),
        ("a/" * 100_000, None),
    ],
    ids=range(10),
)
def test_a_link_is_found_as_people_paste_and_type_it(pasted, base):
    assert invitation_in(pasted) == (base and (base, CODE))


@pytest.mark.parametrize(
    ("adapters", "addresses"),
    [
        (
            "lo 127.0.0.1/8, docker0 172.17.0.1/16, virbr0 192.168.122.1/24, tun0 10.8.0.2/24,"
            " tailscale0 100.64.0.3/32, enp3s0 192.168.0.7/24, wlp2s0 10.0.0.5/24",
            ["10.0.0.5", "192.168.0.7"],
        ),
        (
            "VirtualBox Host-Only Ethernet Adapter 192.168.56.1/24,"
            " Hyper-V Virtual Ethernet Adapter 172.20.0.1/20, TAP-Windows Adapter V9 10.9.0.6/24,"
            " Realtek PCIe GbE 169.254.3.3/16, Intel(R) Wi-Fi 6 AX201 192.168.1.34/24",
            ["192.168.1.34"],
        ),
        ("utun3 10.5.0.2/16, bridge100 192.168.64.1/24, en0 172.20.10.2/28", ["172.20.10.2"]),
        ("oficina 10.1.1.9/32, eth0 203.0.113.5/24", []),
    ],
    ids=["linux", "windows", "macos on a hotspot", "no home"],
)
def test_the_address_is_the_home_networks_and_not_a_vpns_or_a_virtual_adapters(adapters, addresses):
    def adapter(text):
        name, _, network = text.strip().rpartition(" ")
        address, prefix = network.split("/")
        return Adapter(
            name, name, [IP(("fe80::1", 0, 0), 64, name), IP(address, int(prefix), name)]
        )

    assert ranked(map(adapter, adapters.split(","))) == addresses


def test_drawing_kings_keeps_everybody_and_can_make_any_partnership():
    rng, partners = Random(0), Counter()
    seating = bodies.seating({"seats": PEOPLE}, "owner", rng)
    for seat, name in enumerate("abcd"):
        seating = seating.seating(seat, Occupant(name), name)
    for _ in range(300):
        drawn = seating.drawn_by_kings(rng)
        assert sorted(drawn.chairs) == sorted(seating.chairs)
        assert sorted(map(str, drawn.kings)) == ["12b", "12c", "12e", "12o"]
        partners[drawn.chairs[drawn.seat_of("a") - 2].token] += 1
    assert min(partners[name] for name in "bcd") > 70


def test_regulars_fill_the_rest_on_the_owners_word_and_no_face_comes_twice(club):
    table = club.open(["person", "expert", "person", "remedios"], wait=True)
    assert table.owner.order("start")[1]["cause"] == "nobody_here"
    guest = table.sit(2).listen()
    table.owner.order("start", level="expert")
    seats = guest.next_state()["table"]["seats"]
    assert len({place["regular"] for place in seats}) == 4
    assert table.owner.order("kings")[1]["cause"] == "started"
