"""More of who sits where: names, faces, numbers, claims, and what is refused."""

from random import Random

import pytest
from msgspec.structs import replace

from game.logic.talk.faces import GUESTS
from game.net import limits
from game.net.denial import Denied
from game.net.seating import Guest
from tests.net.test_seating import seated, who


def guest(name, face="", token=None):
    return Guest(name, face, token or name)


def denial(act, *arguments):
    with pytest.raises(Denied) as caught:
        act(*arguments)
    return caught.value.status, caught.value.cause


def test_a_taken_seat_a_full_table_and_a_closed_door_refuse():
    assert denial(seated("a.").with_person, 0, guest("x")) == (409, "taken")
    assert denial(seated("ab").first_free) == (409, "full")
    closed = replace(seated("a."), door_open=False)
    assert denial(closed.with_person, 1, guest("x")) == (403, "door_closed")
    assert who(closed.with_person(1, guest("owner"))) == "aowner"


def test_the_thirteenth_watcher_is_refused_and_a_seat_can_still_be_granted():
    seating = seated("ab")
    for number in range(12):
        seating = seating.with_claim(None, guest(f"w{number}"))
        seating = seating.granting(seating.claims[0])
    seating = seating.with_claim(None, guest("x")).with_claim(1, guest("y"))
    assert denial(seating.granting, seating.claims[0]) == (409, "crowded")
    assert who(seating.granting(seating.claims[1])) == "ay" and len(seating.watchers) == 12


def test_no_number_is_given_twice():
    seating = seated("ab").without("b").with_person(1, guest("c")).with_claim(0, guest("d"))
    assert [each.id for each in (*seating.admitted(), seating.claims[0].guest)] == [
        "10",
        "12",
        "13",
    ]


def test_a_new_claim_replaces_ones_own_and_then_the_oldest(monkeypatch):
    monkeypatch.setattr(limits, "CLAIMS", 2)
    seating = seated("ab").with_claim(0, guest("x")).with_claim(1, guest("x"))
    assert [claim.seat for claim in seating.claims] == [1] and seating.claim_of("y") is None
    seating = seating.with_claim(None, guest("y")).with_claim(0, guest("z"))
    assert seating.guest_tokens == set("abyz") and seating.claim_of("z").seat == 0
    assert seating.refusing(seating.claim_of("y")).guest_tokens == set("abz")


def test_granting_one_watcher_leaves_the_others_asking_and_a_swap_leaves_them_alone():
    seating = seated("ab").with_claim(None, guest("x")).with_claim(None, guest("y"))
    seating = seating.granting(seating.claims[0]).swapped(0, 1)
    assert [(claim.guest.name, claim.seat) for claim in seating.claims] == [("y", None)]
    assert [seating.sits(token) for token in ("a", "x", "y", "owner")] == [
        True,
        False,
        False,
        False,
    ]
    assert [seating.without(token).guest_tokens for token in "axy"] == [
        set("bxy"),
        set("aby"),
        set("abx"),
    ]


def test_only_a_second_person_of_one_name_is_given_another_face():
    first, second = GUESTS[:2]
    seating = seated("....").with_person(0, guest("Ana", first, "1"))
    seating = seating.with_person(1, guest("Ana", first, "2"))
    seating = seating.with_person(2, guest("Pep", first, "3"))
    assert [(each.name, each.face) for each in seating.admitted()] == [
        ("Ana", first),
        ("Ana (2)", second),
        ("Pep", first),
    ]


def test_a_level_seats_its_own_regulars_each_once_while_there_are_enough():
    filled = seated("....").filled("easy", Random(0))
    assert {each.face for each in filled.terms.occupants} == {"nico", "amparo", "blas", "lucia"}
    assert {each.bot for each in filled.terms.occupants} == {"easy"}
    assert filled.complete and not filled.vacated(2).complete and who(filled) == "...."


def test_a_new_match_forgets_who_had_asked_for_it():
    seating = seated("ab").wanting_another(0).wanting_another(1)
    assert seating.all_want_another
    assert [chair.again for chair in seating.for_new_match().chairs] == [False, False]


def test_orders_that_cannot_be_carried_out_say_why(club):
    def refusal(giver, order, **fields):
        status, answer = giver.order(order, **fields)
        return status, answer["cause"]

    table = club.open(wait=True)
    owner = table.owner
    assert refusal(owner, "start") == (409, "nobody_here")
    assert refusal(owner, "leave") == (409, "not_seated")
    assert refusal(owner, "remove", id="99") == refusal(owner, "admit", id="99") == (409, "gone")
    table.sit(0).listen(), table.sit(1)
    table.sit(2)
    assert owner.order("remove", seat=2)[0] == 200
    assert refusal(owner, "stand_in", seat=1) == (409, "not_away")
    table.sit(2)
    owner.order("start")
    assert refusal(owner, "swap", seat=0, **{"with": 1}) == (409, "started")
    assert refusal(owner, "again") == (409, "not_now")
    assert refusal(owner, "stand_in", seat=0) == (409, "not_away")
    assert [bool(place["regular"]) for place in table.seats] == [False, False, False, True]


def test_somebody_let_back_into_their_own_seat_is_not_a_second_of_their_name():
    seating = seated("ab").with_claim(1, guest("b", token="new"))
    assert [each.name for each in seating.granting(seating.claims[0]).admitted()] == ["a", "b"]
