"""What two copies of the game have left behind can all be reached from the menu."""

import errno
import os
from random import Random

import pytest

from game.controllers.draw import DrawGame
from game.logic.draw.round import Action
from tests.support import advance, contents, failing, running, sit_down


@pytest.fixture
def two_matches(tmp_path):
    """The views of an older match, in which the rivals have a partida, and of a newer one."""
    with running(tmp_path) as one, running(tmp_path) as other:
        older, newer = sit_down(one, 1), sit_down(other, 2)
        older.abandon()
        older.next_deal()
        for match in (older, newer):
            while not match.client.waits_for_person:
                advance(match)
    os.utime(tmp_path / "guinote-1.json", (86_400, 86_400))
    return older.client.view, newer.client.view


def round_with_streak(store, streak):
    game = DrawGame(store, Random(streak))
    game.act(Action.DRAW)
    while game.round.streak < streak:
        game.act(Action.HIGHER)
    return game.round


def test_continue_asks_which_match_and_both_can_be_played_in_turn(two_matches, start):
    older, newer = two_matches
    game = start()
    game.click("guinote")
    assert [text for text in game.texts() if "Cotos" in text] == [
        "Cotos 0 – 0  ·  Partidas 0 – 0",
        "Cotos 0 – 0  ·  Partidas 0 – 1",
    ]
    assert game.says("/01/1970")
    for wanted in (older, newer, older):
        game.click("save:1")
        assert game.top.shown == wanted
        game.routes.menu()
        game.wait(0.5)
        game.click("guinote")


def test_the_match_that_is_left_is_free_for_another_copy(two_matches, start, tmp_path):
    game = start()
    game.click("guinote")
    game.click("save:1")
    with running(tmp_path) as other:
        assert sit_down(other).client.view == two_matches[1]


def test_ending_one_match_brings_the_other_back_at_once(two_matches, start):
    game = start()
    for key in ("guinote", "save:0", "pause", "give_up", "give_up.match", "menu"):
        game.click(key)
    assert game.top.form.find("guinote").text == "Continuar"
    game.click("guinote")
    assert game.top.shown == two_matches[0]


def test_both_games_are_taken_up_once_the_window_that_had_them_has_closed(start, tmp_path):
    with running(tmp_path) as other:
        match, begun = sit_down(other), round_with_streak(other, 0)
        while not match.client.waits_for_person:
            advance(match)
        game = start()
        game.click("ok")
    game.click("guinote")
    assert game.top.shown == match.client.view
    game.routes.draw_table()
    assert game.top.shown == begun


def test_a_match_that_another_copy_takes_meanwhile_is_refused(two_matches, start, tmp_path):
    game = start()
    game.click("guinote")
    before = contents(tmp_path)
    with running(tmp_path):
        game.click("save:1")
    assert game.says("Sigue guardada")
    assert contents(tmp_path) == before


def test_a_match_with_unsaved_moves_is_not_left_for_another(two_matches, start, monkeypatch):
    game = start()
    monkeypatch.setattr("os.fsync", failing(errno.ENOSPC))
    for key in ("guinote", "save:0", "ok"):
        game.click(key)
    game.click(game.top.home)
    played_on = game.top.shown
    assert played_on != two_matches[1]
    game.routes.menu()
    for key in ("guinote", "save:1", "ok", "guinote", "save:0"):
        game.click(key)
    assert game.top.shown == played_on


@pytest.mark.parametrize("streak", [0, 2])
def test_another_copys_round_is_offered_only_with_a_streak(start, tmp_path, streak):
    with running(tmp_path) as one, running(tmp_path) as other:
        older, newer = round_with_streak(one, streak), round_with_streak(other, 1)
    os.utime(tmp_path / "draw-1.json", (0, 0))
    game = start()
    game.click("draw")
    if streak:
        assert game.says(f"Racha 2  ·  Cartas sacadas: {len(older.drawn)}")
        game.click("save:1")
    assert game.top.shown == (older if streak else newer)
