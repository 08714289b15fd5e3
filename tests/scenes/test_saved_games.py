"""What two copies of an earlier release have left behind can all be reached from the menu."""

import shutil
from random import Random

import pygame
import pytest

from game.basics.options import Options
from game.controllers.draw import DrawGame
from game.logic.draw.round import Action
from tests.driver import Driver
from tests.support import SAMPLES, advance, contents, running, sit_down


@pytest.fixture
def two_matches(tmp_path):
    """The views of an older match, in which the rivals have a partida, and of a newer one."""
    with running(tmp_path / "one") as one, running(tmp_path) as other:
        older, newer = sit_down(one, 1), sit_down(other, 2)
        older.abandon()
        older.next_deal()
        for match in (older, newer):
            while not match.client.waits_for_person:
                advance(match)
        other.matches.put(older.match.saved, 86_400)
        other.matches.put(newer.match.saved)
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
    assert [text.split("  ·  Bazas")[0] for text in game.texts() if "Cotos" in text] == [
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


def test_two_saves_with_one_score_are_told_apart_by_their_tricks(start, tmp_path):
    shutil.copytree(SAMPLES.parent / "first-release" / "two-saves", tmp_path, dirs_exist_ok=True)
    game = start()
    game.click("guinote")
    assert sorted(text[-8:] for text in game.texts() if "Cotos" in text) == ["Bazas: 1", "Bazas: 4"]


def test_ending_one_match_brings_the_other_back_at_once(two_matches, start):
    game = start()
    for key in ("guinote", "save:0", "pause", "give_up", "give_up.match", "menu"):
        game.click(key)
    assert game.top.form.find("guinote").text == "Continuar"
    game.click("guinote")
    assert game.top.shown == two_matches[0]


def test_a_second_copy_says_that_the_game_is_open_and_ends_having_changed_nothing(tmp_path):
    with running(tmp_path) as first:
        advance(sit_down(first))
        before, game = contents(tmp_path), Driver(tmp_path, options=Options(scene="guinote"))
        game.wait(1)
        assert game.says("Tapete ya está abierto") and game.app.running
        game.wait(6)
        game.close()
        assert not game.app.running and contents(tmp_path) == before


def test_a_record_opens_beside_the_game_and_leads_to_no_table(tmp_path):
    with running(tmp_path):
        record = SAMPLES / "records" / "tapete-2026-12-25-1.json"
        game = Driver(tmp_path, options=Options(record=record))
        game.settle()
        assert game.scene == "ReviewScene"
        game.key(pygame.K_ESCAPE, settle=False)
        game.wait(7)
        game.close()
        assert not game.app.running


@pytest.mark.parametrize("streak", [0, 2])
def test_another_copys_round_is_offered_only_with_a_streak(start, tmp_path, streak):
    with running(tmp_path / "one") as one, running(tmp_path) as other:
        older, newer = round_with_streak(one, streak), round_with_streak(other, 1)
        for saved in (one.rounds.latest, other.rounds.latest):
            other.rounds.put(saved)
    game = start()
    game.click("draw")
    if streak:
        assert game.says(f"Racha 2  ·  Cartas sacadas: {len(older.drawn)}")
        game.click("save:1")
    assert game.top.shown == (older if streak else newer)
