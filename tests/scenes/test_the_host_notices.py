"""A new address, quitting, a move that does not get through, and a damaged file."""

import socket
import sys
from random import Random
from types import SimpleNamespace

import pygame
import pytest

from game.logic.guinote.board import HouseRule
from game.logic.guinote.match import first_deal
from game.storage.ticket import HOME_TABLES
from tests.friends import at_table, join, link_shown, press, until
from tests.net.clubs import PEOPLE, Club

FIRST_TO_LEAD = first_deal(Random(0), frozenset({HouseRule.TWO_PLAYERS}), dealer=0)


@pytest.mark.skipif(sys.platform == "darwin", reason="it has only one loopback address")
def test_a_new_address_is_listened_on_and_shown_even_in_play(start, invite, monkeypatch):
    addresses = ["127.0.0.1"]
    monkeypatch.setattr("game.net.home_server.home_addresses", addresses.copy)
    monkeypatch.setattr("game.net.home_server._LOOK_EVERY", 0.01)
    game = start(player_name="Ana")
    table = invite(game)
    addresses.clear()
    until(game, lambda: game.says("ninguna red"))
    press(game, "lobby.start")
    at_table(game)
    addresses.append("127.0.0.2")
    until(game, lambda: link_shown(game))
    assert game.says("La red ha cambiado")
    assert link_shown(game) == f"http://127.0.0.2:{table.script.port}/{table.code}"
    socket.create_connection(("127.0.0.2", table.script.port)).close()

    for address, first_shown in (("127.0.0.2", "Table"), ("127.0.0.3", "Seats")):
        game = start()
        addresses[:] = [address]
        game.routes.friends()
        press(game, "friends.resume")
        until(game, lambda game=game: game.scene != "WaitingRoom")
        assert game.scene == first_shown


def test_a_stand_in_is_offered_only_after_half_a_minute_away(start, invite, monkeypatch):
    clock = SimpleNamespace(monotonic=lambda: 0)
    monkeypatch.setattr("game.net.remote_link.time", clock)
    monkeypatch.setattr("game.net.limits.AWAY_AFTER_SECONDS", 0.05)
    game = start(player_name="Ana")
    invite(game).sit(1)
    press(game, "lobby.start")
    at_table(game)
    press(game, "lobby")
    until(game, lambda: game.scene == "Seats" and game.says("sin conexión"))
    for seconds, offered in ((29, False), (30, True)):
        clock.monotonic = lambda seconds=seconds: seconds
        game.wait(0.2)
        assert ("lobby.stand_in:1" in game.targets()) == offered
    press(game, "lobby.stand_in:1")
    until(game, lambda: game.top.friends.lobby.seats[1].regular)


@pytest.mark.parametrize("how", ["window", "keys"])
def test_quitting_warns_and_the_guests_are_told(start, invite, how):
    game = start(player_name="Ana")
    guest = invite(game).sit(1).listen()
    press(game, "lobby.start")
    at_table(game)
    for answer in ("cancel", "friends.quit.yes"):
        if how == "window":
            game.send(pygame.WINDOWCLOSE)
            game.send(pygame.QUIT)
        else:
            game.key(pygame.K_q, pygame.KMOD_CTRL, settle=False)
        assert game.app.running and game.says("se detiene para todos")
        press(game, answer)
        assert (game.scene, game.app.running) == ("Table", answer == "cancel")
    start()
    assert guest.next_named() == ("host_left", {})


def test_a_guest_is_told_that_the_host_has_left_and_carries_on_when_it_returns(start, tmp_path):
    home = Club(tmp_path / "home", speed=0.01, home=True)
    try:
        game = start(player_name="Ana")
        join(game, home.open(["easy", "person"]).url)
        at_table(game)
        home.stop()
        press(game, "friends.wait")
        game.wait(0.1)
        assert game.says("Quien invita se ha ido") and not game.says("in conexión")
        home.start()
        until(game, lambda: not game.says("se ha ido"))
        game.send(pygame.QUIT)
        assert not game.app.running
    finally:
        home.close()


def test_a_card_that_cannot_be_delivered_says_so_and_holds_the_hand(start, club):
    club.decks.deals += [FIRST_TO_LEAD]
    table, game = club.open(PEOPLE[:2]), start(player_name="Ana")
    other = table.sit(0)
    join(game, table.url)
    first, second, *_ = at_table(game).shown.hand
    club.stop()
    press(game, f"card:{first}")
    until(game, lambda: game.says("no llega a la mesa"))
    press(game, f"card:{second}")
    club.start()
    until(game, lambda: first not in game.top.shown.hand)
    assert other.listen().state["moves"] == [f"1:{first}"]
    assert not game.says("no llega")


@pytest.mark.parametrize("then", ["resume", "invite"])
def test_a_damaged_home_database_is_set_aside_and_hosting_goes_on(start, invite, tmp_path, then):
    invite(start(player_name="Ana"))
    game, folder = start(player_name="Ana"), tmp_path / HOME_TABLES
    (folder / "tables.sqlite3").write_bytes(b"not a database" * 100)
    game.routes.friends()
    steps = {"resume": ["resume"], "invite": ["invite.play", "replace.yes", "firewall.yes"]}
    for step in steps[then]:
        press(game, f"friends.{step}")
    until(game, lambda: game.says("estaba dañado"))
    (kept,) = (each for each in folder.iterdir() if each.read_bytes().startswith(b"not a"))
    assert game.says(str(kept))
    press(game, "ok")
    if then == "resume":
        assert game.store.tickets.latest is None
        invite(game)
    until(game, lambda: link_shown(game))
