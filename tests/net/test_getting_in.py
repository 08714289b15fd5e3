"""Asking twice, claims, watchers, the owner's seat, the club's list and the page's addresses."""

import pytest

from game.net import limits
from tests.net.clubs import PEOPLE, Guest, Table, play

MINE, OTHER = "m" * 32, "o" * 32
CLUB = {"key": "clave", "speed": 0.01}


def names(table):
    return [place["name"] for place in table.seats]


def away(seat):
    return lambda state: state["table"]["seats"][seat]["away"]


def test_opening_and_sitting_twice_with_one_token_happen_once_even_across_a_restart(clubs):
    club = clubs(**CLUB)
    terms, ana = {"seats": PEOPLE, "token": MINE}, {"name": "Ana", "token": OTHER}
    opened = club.ask("", terms, club.key)
    table = Table(club, opened[1])
    seated = table.ask("/seats", ana)
    assert seated == (201, {"seat": 0, "token": OTHER, "name": "Ana", "face": "", "id": "10"})
    table.owner.order("door", open=False)
    for _ in range(2):
        assert (club.ask("", terms, club.key), table.ask("/seats", ana)) == (opened, seated)
        club.stop()
        club.start()
    assert (names(table), len(club.ask("", token=club.key)[1]["tables"])) == (
        ["Ana", "", "", ""],
        1,
    )


@pytest.mark.parametrize("token", ["short", "m" * 31 + "\n", "m" * 65, 7])
def test_a_token_that_could_be_guessed_or_not_be_sent_is_refused(club, token):
    assert club.open().ask("/seats", {"name": "Ana", "token": token})[0] == 400


def test_the_owner_lets_one_person_back_in_while_the_old_browser_is_still_connected(club):
    table, guests = club.seated()
    table.owner.order("door", open=False)
    ana, stranger = table.claim(2, token=MINE).listen(), table.claim(2).listen()
    assert table.claim(2, token=MINE).id == ana.id
    assert [(each["name"], each["number"]) for each in table.ask()[1]["claims"]] == [
        ("Guest 2", 14),
        ("Guest 2", 15),
    ]
    assert (ana.state["you"]["role"], ana.state["hand"]) == ("waiting", [])
    assert guests[0].order("admit", id=ana.id)[0] == ana.order("admit", id=ana.id)[0] == 403
    assert [table.owner.order("admit", id=ana.id)[0] for _ in range(2)] == [200, 200]
    assert ana.until(lambda state: state["hand"])["hand"] == guests[2].state["hand"]
    assert guests[2].next_named() == ("bye", {"cause": "replaced"})
    assert stranger.next_named() == ("bye", {"cause": "refused"})
    assert [table.ask("/events", token=each.token)[0] for each in (guests[2], stranger)] == [
        401
    ] * 2
    assert table.owner.order("admit", id=stranger.id)[1]["cause"] == "gone"
    assert table.claim(2, token=MINE).id == ana.id
    assert table.ask("/seats", {"name": "Otro", "seat": 2})[0] == 409
    assert table.owner.order("readmit", seat=2)[0] == 400


def test_a_claim_before_play_follows_its_person_to_another_seat(club):
    table = club.open(wait=True)
    table.sit(0, "Ana")
    table.sit(1, "Blas")
    ana = table.claim(0)
    table.owner.order("swap", seat=0, **{"with": 1})
    table.owner.order("admit", id=ana.id)
    assert (ana.listen().state["seat"], names(table)) == (1, ["Blas", "Ana", "", ""])


def test_a_claim_that_is_changed_is_not_granted_by_an_answer_to_the_first(club):
    table, _ = club.seated()
    asked = table.claim(name="Eva", token=MINE)
    table.claim(1, token=MINE)
    assert table.owner.order("admit", id=asked.id)[1]["cause"] == "gone"


def test_anybody_seated_may_admit_only_when_both_the_owner_and_that_seat_are_away(club, hasty):
    table = club.open(token=MINE)
    owner, lost, other, _ = (
        table.sit(seat, **({} if seat else {"token": MINE})).listen() for seat in range(4)
    )
    claimant, watcher = table.claim(1), table.claim(name="Eva")
    lost.hang_up()
    other.listen().until(away(1))
    assert other.order("admit", id=claimant.id)[0] == 403
    lost.listen()
    owner.hang_up()
    other.until(lambda state: away(0)(state) and not away(1)(state))
    assert other.order("admit", id=claimant.id)[0] == 403
    lost.hang_up()
    assert other.until(away(1))["you"]["may_admit"] == [claimant.id]
    assert other.order("admit", id=watcher.id)[0] == 403
    assert other.order("admit", id=claimant.id)[0] == 200
    assert claimant.listen().state["hand"] == lost.state["hand"]


def test_a_watcher_sees_what_is_public_once_let_in_and_can_only_leave(club):
    table, guests = club.seated()
    eva, refused = table.claim(name="Eva").listen(), table.claim(name="Pep").listen()
    table.owner.order("admit", id=eva.id)
    table.owner.order("refuse", id=refused.id)
    assert refused.next_named() == ("bye", {"cause": "refused"})
    move = play([guest.listen() for guest in guests])
    state = eva.until(lambda state: state["moves"])
    assert (state["seat"], state["hand"], state["moves"]) == (None, [], [move])
    assert [eva.order(order, seat=0)[0] for order in ("close", "stand_in", "again")] == [403] * 3
    assert table.ask("/phrases", {"phrase": "hello"}, eva.token)[0] == 409
    assert (eva.order("leave")[0], table.ask()[1]["watchers"]) == (200, [])


def test_claims_and_watchers_are_limited(club, monkeypatch):
    monkeypatch.setattr(limits, "CLAIMS", 2)
    monkeypatch.setattr(limits, "WATCHERS", 1)
    table = club.open()
    claims = [table.claim(name=name) for name in "ABC"]
    answers = [table.owner.order("admit", id=claim.id)[1].get("cause") for claim in claims]
    assert answers == ["gone", None, "crowded"]
    statuses = [table.ask("/claims", {"name": "D"})[0] for _ in range(2 * limits.ARRIVALS.burst)]
    assert 429 in statuses


def test_an_owner_watches_sits_stands_up_and_sits_again_on_one_stream(club):
    table = club.open(["person", "person"], wait=True)
    owner = table.owner.listen()
    owner.order("door", open=False)
    table.sit(1, "Ana", token=owner.token)
    assert owner.next_state()["table"]["door_open"] is False
    assert owner.next_state()["you"] == {
        "id": "10",
        "role": "seated",
        "owner": True,
        "may_admit": [],
    }
    owner.order("start")
    hand = owner.next_state()["hand"]
    owner.order("leave")
    assert (owner.next_state()["seat"], owner.state["hand"]) == (None, [])
    assert owner.order("door", open=True)[0] == 200
    table.claim(1, name="Ana", token=owner.token)
    assert owner.until(lambda state: state["seat"] == 1)["hand"] == hand


def test_removing_by_id_removes_that_person_or_nobody(club):
    table = club.open(wait=True)
    table.sit(0, "Ana")
    blas = table.sit(1, "Blas")
    ana_id, blas_id = (place["id"] for place in table.seats[:2])
    blas.order("leave")
    table.sit(1, "Carla")
    table.owner.order("swap", seat=0, **{"with": 1})
    assert table.owner.order("remove", id=blas_id, seat=1)[1]["cause"] == "gone"
    assert table.owner.order("remove", id=ana_id, seat=0)[0] == 200
    assert names(table) == ["Carla", "", "", ""]


def test_a_second_ana_is_numbered_and_has_another_face(club):
    table = club.open()
    for seat, name in enumerate(["Ana", " ana", "Ana", "Ana (2)"]):
        table.sit(seat, name, face="guest2")
    assert [(place["name"], place["face"]) for place in table.seats] == [
        ("Ana", "guest2"),
        ("ana (2)", "guest1"),
        ("Ana (3)", "guest3"),
        ("Ana (2) (2)", "guest4"),
    ]
    assert club.open().ask("/seats", {"name": "\u3164\u200b"})[1]["cause"] == "no_name"


def test_the_key_lists_the_tables_and_takes_control_back(clubs):
    club = clubs(**CLUB)
    first, second = club.open(level="expert", coto_length=5), club.open()
    ana = first.sit(0, "Ana", token=first.owner.token)
    club.stop()
    club.start()
    listed = club.ask("", token=club.key)[1]["tables"]
    assert [(each["url"], each["table"]["seats"][0]["name"]) for each in listed] == [
        (first.url, "Ana"),
        (second.url, ""),
    ]
    assert [club.ask("", token=ana.token)[0], first.ask("/owner", {}, ana.token)[0]] == [401, 401]
    owner = Guest(first, None, first.ask("/owner", {}, club.key)[1]["owner"])
    assert [ana.order("start")[0], owner.order("start")[0]] == [403, 200]
    state = ana.listen().state
    assert (state["seat"], state["table"]["coto_length"]) == (0, 5)
    experts = {"samir", "pilar", "eusebio", "remedios"}
    assert {place["regular"] for place in first.seats[1:]} < experts


def test_a_server_without_a_key_lists_nothing_and_gives_no_control(club):
    table = club.open()
    assert [club.ask("")[1]["cause"], table.ask("/owner", {})[1]["cause"]] == ["no_key"] * 2


def test_each_guest_keeps_the_result_until_they_ask_for_another_match(club):
    table, guests = club.seated(PEOPLE[:2], coto_length=2, cotos=1)
    while not (guests[0].state["count"] or {}).get("ends_match"):
        play(guests)
    assert table.owner.order("again", wait=True)[1]["cause"] == "not_seated"
    assert [guests[0].order("again", wait=True)[0] for _ in range(2)] == [200, 200]
    assert guests[1].listen().state["count"]["ends_match"]
    assert [place["again"] for place in table.seats] == [True, False]
    guests[1].order("again", wait=True)
    assert (guests[1].next_state()["count"], guests[1].state["cotos"]) == (None, [0, 0])
    assert [place["again"] for place in table.seats] == [False, False]


@pytest.mark.parametrize(("home", "last"), [(True, [("host_left", {})]), (False, [])])
def test_guests_at_home_are_told_that_the_host_has_left(clubs, home, last):
    club = clubs(home=home)
    guest = club.open().sit(0).listen()
    club.stop()
    assert list(iter(guest.next_event, None)) == last
    club.start()


@pytest.mark.parametrize(
    ("path", "status", "place"),
    [
        ("/", 200, None),
        ("/CODE", 200, None),
        ("/CODE?from=chat", 200, None),
        ("/CODE/", 302, "./../CODE"),
        ("/CODE.", 302, "./CODE"),
        ("/CODE).", 302, "./CODE"),
        ("/CODE%20", 302, "./CODE"),
        ("/CODE%C2%BB/a/", 302, "./../../CODE"),
        ("/CODEx", 404, None),
        ("/not-found", 404, None),
        ("/representantes", 404, None),
        ("/api", 404, None),
        ("/a/b/c", 302, "./../../not-found"),
    ],
)
def test_any_address_leads_to_the_page(club, path, status, place):
    code = "a2b3c4d5e6f7g8"
    response, data = club.fetch("GET", path.replace("CODE", code))
    location = place and place.replace("CODE", code)
    assert (response.status, response.headers["Location"]) == (status, location)
    assert status == 302 or data.lower().startswith(b"<!doctype html>")


def test_a_server_follows_the_addresses_that_it_is_given(club):
    def listen_on(*addresses):
        return club.background.start(club.server.listen_on(addresses)).result(20)

    assert listen_on("192.0.2.1") == []  # No machine has it.
    with pytest.raises(ConnectionError):
        club.open()
    assert listen_on("127.0.0.1") == ["127.0.0.1"]
    assert club.open().ask()[0] == 200
