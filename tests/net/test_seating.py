"""Who sits where, worked out by hand."""

from collections import Counter
from random import Random

import pytest

from game.net import seating as module
from game.net.denial import Denied
from game.net.seating import Chair, Guest, Seating
from game.play.messages import ONLOOKER
from game.play.terms import Occupant
from tests.support import cards


def seated(names):
    """A letter is a person, with that token, and a dot is a free seat."""
    seating = Seating((Chair(),) * len(names), "owner", frozenset(), 3, 0, False)
    for seat, name in enumerate(names):
        if name != ".":
            seating = seating.with_person(seat, Guest(name, "", name))
    return seating


def who(seating):
    return "".join(chair.token or "." for chair in seating.chairs)


def test_a_guest_who_names_no_seat_gets_the_lowest_that_is_free():
    assert [seated(names).first_free() for names in ("....", "a.c.", "abc.", ".b")] == [0, 1, 3, 0]
    assert seated("a...").with_regular(1, "nico", Random(0)).first_free() == 2
    with pytest.raises(Denied, match="every seat is taken"):
        seated("abcd").first_free()


def test_a_swap_changes_those_two_seats_and_no_other():
    swaps = [(0, 1), (3, 0), (1, 2), (2, 2)]
    assert [who(seated("ab.d").swapped(*each)) for each in swaps] == [
        "ba.d",
        "db.a",
        "a.bd",
        "ab.d",
    ]
    seating = seated("ab.d").swapped(3, 0)
    assert [seating.seat_of(each) for each in ("a", "d", "owner", "x", "")] == [
        *(3, 0, ONLOOKER, None, None)
    ]


def test_the_first_two_to_be_dealt_a_rey_sit_opposite(monkeypatch):
    # a 1o, b 12c, c 2o, d 12o. Then a 3o, c 12b, and a 4o and 12e. So b and d, against c and a.
    deck = list(cards("1o 12c 2o 12o 3o 12b 4o 12e 5o"))
    monkeypatch.setattr(module, "shuffled", lambda *_: deck)
    drawn = seated("abcd").with_claim(0, Guest("x", "", "x")).drawn_by_kings(Random(0))
    assert (who(drawn), drawn.kings) == ("bcda", ("12c", "12b", "12o", "12e"))
    assert [claim.seat for claim in drawn.claims] == [3]
    assert drawn.swapped(0, 1).kings == ()


def test_drawing_kings_keeps_everybody_and_can_make_any_partnership():
    rng, partners = Random(0), Counter()
    for _ in range(300):
        drawn = who(seated("abcd").drawn_by_kings(rng))
        assert sorted(drawn) == list("abcd")
        partners[drawn[drawn.index("a") - 2]] += 1
    assert min(partners[name] for name in "bcd") > 70


def test_a_stand_in_plays_the_seat_and_the_person_keeps_it():
    seating = seated("abcd").with_regular(2, "pilar", Random(0))
    assert (who(seating), seating.terms.people) == ("abcd", {0, 1, 3})
    assert seating.terms.occupants[2] == Occupant("", "pilar", "pilar")
    assert seating.returned(2).terms.occupants[2] == Occupant("c")


def test_a_granted_claim_takes_that_seat_and_refuses_only_the_others_for_it():
    seating = seated("abcd")
    for seat, name in ((1, "x"), (1, "y"), (2, "z"), (None, "w")):
        seating = seating.with_claim(seat, Guest(name, "", name))
    granted = seating.granting(seating.claims[1])
    assert (who(granted), [claim.guest.name for claim in granted.claims]) == ("aycd", ["z", "w"])
    assert [granted.knows(token) for token in "bxyzw"] == [False, False, True, True, True]
    assert granted.seat_of("w") is None
    assert granted.granting(granted.claims[1]).seat_of("w") == ONLOOKER


def test_another_match_waits_for_every_person_who_is_playing():
    seating = seated("abcd").wanting_another(0).wanting_another(1).wanting_another(2)
    assert not seating.all_want_another
    assert seating.with_regular(3, "nico", Random(0)).all_want_another
    assert not seated("..").filled("easy", Random(0)).all_want_another


def test_regulars_fill_the_rest_on_the_owners_word_and_no_face_comes_twice(club):
    table = club.open(["person", "expert", "person", "remedios"], wait=True)
    assert table.owner.order("start")[1]["cause"] == "nobody_here"
    guest = table.sit(2).listen()
    table.owner.order("start", level="expert")
    regulars = [place["regular"] for place in guest.next_state()["table"]["seats"]]
    assert (regulars[2:], len(set(regulars))) == (["", "remedios"], 4)
    assert set(regulars[:2]) < {"samir", "pilar", "eusebio"}
    assert table.owner.order("kings")[1]["cause"] == "started"
