import json
import os
import subprocess
import sys
from random import Random

import pytest

from game.controllers.draw import DrawGame
from game.logic.draw.cards import DeckKind
from game.logic.draw.group import Party
from game.logic.draw.lots import Purpose
from game.logic.draw.round import Action, IllegalAction
from game.storage.streaks import Streak
from tests.support import ROOT, edit_stored, running, told


@pytest.fixture
def game(tmp_path):
    with running(tmp_path, frozen=True) as store:
        yield DrawGame(store, Random(0))


def hit(game, times=1):
    """Guesses right, by looking."""
    if not game.round.drawn:
        game.act(Action.DRAW)
    goal = game.round.streak + times
    while (state := game.round).streak < goal:
        shown, coming = (card.value(True) for card in state.order[len(state.drawn) - 1 :][:2])
        game.act(Action.HIGHER if coming > shown else Action.LOWER)


def test_d1_the_table_opens_with_52_cards_and_the_ace_high(game):
    assert (game.round.kind, game.round.remaining) == ((False, "shdc", False, "french"), 52)
    assert game.round.ace_high


def test_d7_the_record_takes_only_banked_streaks_with_no_plain_draw_in_them(game):
    hit(game, 2)
    game.act(Action.DRAW)
    hit(game)
    game.act(Action.BANK)
    assert (game.round.best, game.record) == (3, 0)
    game.act(Action.DRAW)
    hit(game, 2)
    assert game.record == 0
    game.act(Action.BANK)
    hit(game)
    game.act(Action.BANK)
    assert (game.round.best, game.record) == (3, 2)


def test_d7_a_miss_forgives_a_plain_draw(game):
    hit(game)
    game.act(Action.DRAW)
    while game.round.streak:
        game.act(Action.HIGHER)
    hit(game, 2)
    game.act(Action.BANK)
    assert game.record == 2


def test_d8_a_streak_alive_at_the_end_does_not_count(game):
    game.act(Action.DRAW)
    hit(game, 30)
    while game.round.remaining:
        game.act(Action.DRAW)
    finished = game.round
    for action in (Action.BANK, Action.DRAW):
        assert not game.allows(action)
        with pytest.raises(IllegalAction):
            game.act(action)
    assert (game.round, finished.streak, finished.best, game.record) == (finished, 30, 0, 0)


@pytest.mark.parametrize(
    "kind", [DeckKind(jokers=True), DeckKind(suits="sh"), DeckKind(replacement=True)], ids=str
)
def test_d15_changing_jokers_suits_or_replacement_reshuffles(game, kind):
    hit(game)
    game.change_deck(kind)
    assert (game.round.kind, game.round.drawn, game.round.streak) == (kind, (), 0)


def test_d15_d11_no_change_and_the_ace_switch_do_not_reshuffle(game):
    hit(game)
    before = game.round
    game.change_deck(DeckKind())
    game.set_ace_high(False)
    assert (game.round.order, game.round.drawn, game.round.streak) == (
        before.order,
        before.drawn,
        1,
    )


def test_d17_shuffling_again_starts_a_full_deck_with_the_same_settings(game):
    game.change_deck(DeckKind(jokers=True, suits="h"))
    hit(game)
    game.act(Action.BANK)
    game.set_ace_high(False)
    before = game.round
    game.reshuffle()
    state = game.round
    assert (state.kind, state.ace_high, state.remaining, state.best) == (before.kind, False, 15, 0)
    assert state.order != before.order
    assert game.record == 1


def test_d18_the_draw_after_the_999th_opens_a_clean_round_and_the_record_stays(game):
    game.change_deck(DeckKind(replacement=True))
    hit(game, 4)
    game.act(Action.BANK)
    hit(game, 2)
    while game.round.remaining:
        game.act(Action.DRAW)
    assert (len(game.round.drawn), game.round.finished, game.round.streak) == (999, False, 2)
    assert game.allows(Action.DRAW)
    game.act(Action.DRAW)
    state = game.round
    assert (len(state.drawn), state.crown, state.streak, game.record) == (1, 0, 0, 4)


@pytest.mark.parametrize("replacement", [False, True])
def test_d20_one_can_leave_and_return_to_the_same_cards_and_streak(tmp_path, replacement):
    with running(tmp_path) as store:
        game = DrawGame(store, Random(0))
        game.change_deck(DeckKind(True, "hd", replacement))
        hit(game, 3)
        game.act(Action.BANK)
        hit(game, 2)
        game.set_ace_high(False)
    with running(tmp_path) as store:
        resumed = DrawGame(store, Random(1))
        assert (resumed.round, resumed.record, told(store)) == (game.round, 3, [])
        store.rounds.remove(store.rounds.latest.id)
        fresh = DrawGame(store, Random(1)).round
        assert (fresh.kind, fresh.ace_high) == (game.round.kind, False)


def test_each_kind_of_deck_keeps_its_five_best_and_the_earlier_of_equals(tmp_path):
    with running(tmp_path) as store:
        for time, length in enumerate([3, 7, 3, 5, 3, 1, 9]):
            store.streaks.put(Streak(f"{time}", DeckKind(suits="sh"[time % 2]), length, time))
        store.streaks.put(Streak("other", DeckKind(), 1, 0))
    with running(tmp_path) as store:
        assert [streak.id for streak in store.streaks.best] == ["6", "1", "3", "0", "2", "other"]


def test_d23_the_pack_setting_decides_each_deck_that_nobody_has_begun(tmp_path):
    def opened_with(pack):
        with running(tmp_path) as store:
            store.settings.change(pack=pack, jokers=True)
            return DrawGame(store, Random(0)).round

    assert [opened_with(pack).remaining for pack in ("spanish", "french")] == [40, 54]
    with running(tmp_path) as store:
        DrawGame(store, Random(0)).act(Action.DRAW)
    assert opened_with("spanish").remaining == 53
    with running(tmp_path) as store:
        game = DrawGame(store, Random(0))
        game.reshuffle()
        assert game.round.remaining == 40


@pytest.mark.parametrize(
    "spoilt",
    [
        {"drawn": 5},
        {"drawn": -1},
        {"drawn": None},
        {"purpose": "turns"},
        {"people": ["Ana", 7, "Pau", "Eva"]},
        {"people": ["Ana"]},
        {"order": ["2h", "3h", "4h", "5s"]},
        {"order": ["2h", "2h", "4s", "5s"]},
        {"pack": "tarot"},
    ],
    ids=str,
)
def test_a_group_draw_is_checked_by_replay_and_set_aside_if_it_is_wrong(tmp_path, spoilt):
    with running(tmp_path) as store:
        game = DrawGame(store, Random(0))
        hit(game, 2)
        game.gather(Purpose.COLOURS, Party(("Ana", "Luis", "Pau", "Eva")), DeckKind())
    edit_stored(tmp_path, "round", lambda fields: fields["lots"].update(spoilt))
    with running(tmp_path) as store:
        resumed = DrawGame(store, Random(1))
        assert (resumed.lots, told(store)) == (None, [("set_aside",)])


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork and SIGKILL")
def test_d40_a_kill_loses_at_most_the_card_in_flight_of_a_draw_or_of_turns(tmp_path):
    command = [sys.executable, "-m", "tests.group_kills", str(tmp_path), "40"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=600)
    assert (done.returncode, done.stderr) == (0, "")
    moved_on = json.loads(done.stdout)
    assert moved_on["play_lots"] > 1 and moved_on["play_turns"] > 1
