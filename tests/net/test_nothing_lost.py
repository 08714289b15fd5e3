"""Coming back, moves that come twice, people who are away, and a disk that fails."""

import json
import os
import subprocess
import sys
import time

import pytest

from game import __version__
from game.net import limits, table_database
from game.net.codes import VERSION_HEADER
from tests.net.clubs import Guest, play
from tests.support import FIRST_TRICK, ROOT, standard_deal


def after_the_first_trick(club):
    """Seat 0 is to lead. It has the forty, twenty in copas and the seven; seat 2 has twenty."""
    club.decks.deals.append(standard_deal())
    table, guests = club.seated()
    for move in FIRST_TRICK.split():
        play(guests, lambda legal, move=move: move)
    return table, guests


def test_the_same_token_brings_back_the_seat_and_a_newer_connection_replaces_an_older(club):
    table, guests = club.seated()
    play(guests)
    older = guests[1]
    newer = Guest(table, 1, older.token).listen()
    assert (newer.state["hand"], newer.state["at"]) == (older.state["hand"], older.state["at"])
    assert (older.next_event(), older.next_event()) == (("bye", {"cause": "replaced"}), None)
    guests[1] = newer
    play(guests)


def test_a_move_sent_twice_happens_once_even_across_a_restart(club):
    _, guests = club.seated()
    at = guests[0].state["at"]
    move = play(guests)
    assert guests[int(move[0])].move(move, at)[0] == 200
    club.stop()
    club.start()
    assert guests[int(move[0])].move(move, at)[0] == 200
    assert guests[0].listen().state["moves"] == [move]


def test_g24_two_cantes_at_one_mark_both_count_and_the_lead_waits_for_them(club):
    _, (leader, rival, partner, _) = after_the_first_trick(club)
    at = leader.state["at"]
    assert leader.move("0:2b")[1]["cause"] == "lead_held"
    assert [leader.move("0:sing:c", at)[0], partner.move("2:sing:e", at)[0]] == [200, 200]
    assert rival.until(lambda state: len(state["cantes"]) == 2)["points"][0] == 11 + 20 + 20
    assert "0:2b" in leader.until(lambda state: len(state["cantes"]) == 2)["legal"]


def test_g24_after_eight_seconds_it_is_done_for_them_but_no_card_ever_is(clubs):
    _, (leader, *_) = after_the_first_trick(clubs(speed=200))
    sung = leader.until(lambda state: len(state["cantes"]) == 2)["moves"]
    assert sung[4:] == ["0:sing:c", "2:sing:e"]
    time.sleep(0.3)  # A minute, by that table's clock.
    assert leader.listen().state["moves"] == sung


def test_the_others_are_told_who_is_away_and_a_regular_plays_until_they_return(clubs, hasty):
    club = clubs()
    club.decks.deals.append(standard_deal())
    _, (absent, other, *_) = club.seated()
    other.until(lambda state: not state["table"]["seats"][0]["away"])
    assert other.order("stand_in", seat=0)[1]["cause"] == "not_away"
    absent.hang_up()
    other.until(lambda state: state["table"]["seats"][0]["away"])
    assert other.order("stand_in", seat=0)[0] == 200
    assert other.until(lambda state: state["moves"])["table"]["seats"][0]["regular"]
    back = absent.listen().state
    assert (len(back["hand"]), back["table"]["seats"][0]["regular"]) == (5, "")


def test_a_phone_whose_line_is_dead_but_looks_open_is_soon_away(club, hasty, monkeypatch):
    monkeypatch.setattr(limits, "HEARTBEAT_SECONDS", 0.05)
    table, (phone, script, *_) = club.seated()
    _, unread = club.events(table.code, phone.token, **{VERSION_HEADER: __version__})
    unread.readline()
    script.listen().until(lambda state: state["table"]["seats"][0]["away"])
    assert script.order("stand_in", seat=0)[0] == 200


def test_a_regular_carries_on_for_somebody_who_is_removed_or_leaves(club):
    table, guests = club.seated()
    table.owner.order("remove", seat=1, level="pilar")
    guests[2].order("leave")
    assert guests[1].next_named() == guests[2].next_named() == ("bye", {"cause": "removed"})
    assert [place["person"] for place in table.seats] == [True, False, False, True]
    assert table.seats[1]["regular"] == "pilar"
    assert guests[1].move("1:1o")[0] == 401


def test_a_silent_stream_gets_heartbeats_as_comments(club, monkeypatch):
    monkeypatch.setattr(limits, "HEARTBEAT_SECONDS", 0.02)
    table = club.open()
    _, events = club.events(table.code, table.owner.token)
    assert [events.readline()[:5] for _ in range(4)] == [b"data:", b"\n", b":\n", b"\n"]


def test_a_table_that_nobody_is_at_leaves_memory_and_comes_back_whole(club, monkeypatch):
    monkeypatch.setattr(limits, "HEARTBEAT_SECONDS", 0.005)
    _, guests = club.seated()
    move = play(guests)
    club.hang_up()
    while club.server._registry._rooms:
        time.sleep(0.01)
    assert guests[0].listen().state["moves"] == [move]


def test_a_move_that_cannot_be_saved_is_neither_acknowledged_nor_told(club, monkeypatch):
    _, guests = club.seated()
    mover = next(guest for guest in guests if guest.state["legal"])
    with monkeypatch.context() as broken:
        broken.setattr(table_database, "_upsert", lambda rows: "the disk is full")
        status, fields = mover.move(mover.state["legal"][0])
    assert (status, fields["cause"]) == (503, "not_saved")
    assert [guest.next_event() for guest in guests] == [None] * 4
    assert [guest.listen().state["moves"] for guest in guests] == [[]] * 4
    play(guests)


@pytest.mark.skipif(not hasattr(os, "fork"), reason="it forks")
@pytest.mark.parametrize("host", ["server", "laptop"])
def test_no_acknowledged_move_is_lost_in_a_hundred_kills_of_each(host, tmp_path):
    command = [sys.executable, "-m", "tests.net.kills", host, tmp_path, "100"]
    ran = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=300)
    assert ran.returncode == 0, ran.stderr
    found = json.loads(ran.stdout)
    assert found["kills"] == 100
    assert found["acknowledged"] > 50 and found["in_flight"] > 10, found
