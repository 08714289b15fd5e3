"""Links and seats."""

from collections import Counter
from random import Random

import pytest

from game.net import bodies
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
        *((f"https://club.example/{CODE}{junk}", "https://club.example") for junk in "/.)]_ "),
        (f"[club.example/{CODE}]", "https://club.example"),
        (f"enlace:192.168.1.20:8240/{CODE}%20", "http://192.168.1.20:8240"),
        (f"a.example/representantes y club.example/{CODE}", "https://club.example"),
        ("https://es.wikipedia.org/wiki/Administracion", None),
        (f"https://shop.example/{CODE}/reviews", None),
        (f"https://shop.example/{CODE}-blue", None),
        (CODE, None),
        ("a/" * 100_000, None),
    ],
    ids=lambda value: str(value)[:50],
)
def test_a_link_is_found_as_people_paste_and_type_it(pasted, base):
    assert invitation_in(pasted) == (base and (base, CODE))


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
