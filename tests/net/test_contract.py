"""What docs/network.md promises to outside scripts."""

import json
from random import Random

import pytest

from game.commands.replay import replay
from game.logic.guinote.record import from_record
from tests.net.clubs import PEOPLE, play
from tests.support import FIRST_TRICK, standard_deal


def test_a_table_opens_and_play_begins_when_the_last_person_sits(club):
    table = club.open(["person", "expert", "person", "easy"], rules=["tute"], cotos=2)
    assert table.url == f"http://127.0.0.1:{club.port}/{table.code}"
    first = table.sit(2).listen()
    assert {name: first.state[name] for name in ("seat", "hand", "legal", "moves", "record")} == {
        "seat": 2,
        "hand": [],
        "legal": [],
        "moves": [],
        "record": None,
    }
    assert first.move("2:1o", "0.0")[0] == 409
    table.sit(0)
    state = first.next_state()
    assert (len(state["hand"]), state["points"], state["table"]["rules"]) == (6, [0, 0], ["tute"])


@pytest.mark.parametrize("seats", [PEOPLE, PEOPLE[:2]])
def test_four_scripts_play_a_deal_whose_record_replays_to_the_same_points(club, seats):
    _, guests = club.seated(seats)
    made, rng = [], Random(1)
    while not guests[0].state["record"]:
        made.append(play(guests, rng.choice))
        assert [guest.state["moves"] for guest in guests] == [made] * len(seats)
    over = guests[0].state
    assert replay(from_record(over["record"])).fields["points"] == over["points"]
    assert over["record"]["moves"] == made
    assert [guest.state["legal"] for guest in guests] == [[f"{g.seat}:ready"] for g in guests]
    for _ in guests:
        play(guests)
    assert (guests[0].state["record"], guests[0].state["moves"]) == (None, [])
    assert guests[0].move("0:ready", over["at"])[0] == 200


def test_one_person_plays_a_match_against_computers_and_asks_for_another(clubs):
    _, (guest,) = clubs(speed=10_000).seated(
        ["easy", "person", "easy", "nico"], coto_length=2, cotos=1
    )
    assert guest.order("again")[1]["cause"] == "not_now"
    while not (guest.state["count"] or {}).get("ends_match"):
        if legal := guest.state["legal"]:
            guest.move(legal[-1])
        guest.next_state()
    assert (sorted(guest.state["cotos"]), guest.state["legal"]) == ([0, 1], [])
    assert guest.order("again")[0] == 200
    assert guest.until(lambda state: not state["record"])["cotos"] == [0, 0]
    assert guest.state["closing"] is None  # The regulars have greeted once.


def test_g23_one_partida_ends_the_match_whatever_the_cotos(club):
    club.decks.deals += [standard_deal(carried=(90, 0))]
    _, guests = club.seated(one_partida=True, coto_length=5, cotos=2)
    over = first_trick(guests)
    assert (over["table"]["coto_length"], over["table"]["cotos"]) == (1, 1)
    assert (over["points"], over["count"]["ends_match"], over["legal"]) == ([101, 0], True, [])


@pytest.mark.parametrize(("bar", "rules", "points"), [(True, ["call"], 0), (False, [], 11)])
def test_in_the_bar_no_points_are_told_even_after_a_restart(club, bar, rules, points):
    club.decks.deals += [standard_deal()]
    _, guests = club.seated(bar=bar)
    state = first_trick(guests)
    assert [each["points"] for each in state["reactions"] if "points" in each] == [[points, 0]]
    club.stop()
    club.start()
    for told in (state, guests[0].listen().state):
        assert (told["table"]["bar"], told["table"]["rules"]) == (bar, rules)
        assert told["points"] == [points, 0]


def first_trick(guests):
    """Seat 0 takes it, with 11."""
    for name in FIRST_TRICK.split():
        play(guests, lambda _, name=name: name)
    return guests[0].state


def test_each_refusal_names_its_cause_and_changes_nothing(club):
    table, guests = club.seated()
    mover = next(guest for guest in guests if guest.state["legal"])
    other = guests[mover.seat - 1]
    at, legal = mover.state["at"], mover.state["legal"][0]
    good = {"move": legal, "at": at}
    refusals = [
        (401, "wrong_token", table.ask("/moves", good, "wrong")),
        (401, "wrong_token", table.ask("/events")),
        (404, "no_table", club.ask("/nowhere/moves", good, mover.token)),
        (404, "no_table", club.ask("/nowhere/seats", {"name": "Ana", "seat": 0})),
        (400, "malformed", table.ask("/moves", b"{", mover.token)),
        (400, "malformed", table.ask("/moves", [], mover.token)),
        (400, "malformed", table.ask("/moves", {"move": legal}, mover.token)),
        (400, "malformed", mover.move(f"{mover.seat}:8o")),
        (413, "too_large", table.ask("/moves", good | {"pad": "x" * 16_384}, mover.token)),
        (409, "stale", mover.move(legal, "7.0")),
        (409, "stale", mover.move(legal, "nonsense")),
        (409, "not_in_hand", mover.move(f"{mover.seat}:{other.state['hand'][0]}")),
        (409, "not_your_turn", other.move(f"{other.seat}:{other.state['hand'][0]}")),
        (409, "not_your_seat", other.move(legal)),
        (409, "not_your_seat", table.owner.move(legal, at)),
        (409, "not_now", mover.move(f"{mover.seat}:ready")),
        (409, "taken", table.ask("/seats", {"name": "Ana", "seat": 1})),
        (409, "full", table.ask("/seats", {"name": "Ana"})),
        (403, "not_owner", mover.order("close")),
    ]
    for status, cause, (answered, fields) in refusals:
        assert (answered, fields["cause"], bool(fields["error"])) == (status, cause, True)
    assert mover.move(legal)[0] == 200
    assert other.next_state()["moves"] == [legal]


@pytest.mark.parametrize(
    ("terms", "field"),
    [
        ({}, "seats"),
        ({"seats": PEOPLE[:3]}, "seats"),
        ({"seats": ["expert"] * 4}, "seats"),
        ({"seats": [*PEOPLE[:3], "genius"]}, "seats"),
        ({"seats": PEOPLE, "rules": ["two-players"]}, "seats"),
        ({"seats": PEOPLE, "rules": "tute"}, "rules"),
        ({"seats": PEOPLE, "coto_length": 11}, "coto_length"),
        ({"seats": PEOPLE, "cotos": True}, "cotos"),
    ],
)
def test_bad_terms_are_refused_by_name(club, terms, field):
    status, fields = club.ask("", terms)
    assert (status, field in fields["error"]) == (400, True)


def test_a_body_of_exactly_the_limit_is_taken_and_a_chunked_one_over_it_is_not(club):
    body = json.dumps({"seats": PEOPLE}).encode().ljust(16_384)
    assert club.ask("", body)[0] == 201
    connection = club.connection()
    connection.request("POST", "/api/v1/tables", iter([body, b" "]))
    assert connection.getresponse().status == 413
    connection.close()


def test_a_key_is_needed_to_open_a_table_and_for_nothing_else(clubs):
    club = clubs(key="la clave", public_url="https://club.example/tapete", letter="b")
    assert [club.ask("", {"seats": PEOPLE}, key)[0] for key in ("", "otra")] == [401, 401]
    table = club.open()
    assert table.url == f"https://club.example/tapete/{table.code}"
    assert table.code[0] == "b"
    assert table.sit(0).listen().state["seat"] == 0
