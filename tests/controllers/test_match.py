import os

import pytest

from game.controllers import statistics
from tests.support import advance, finish_partida, running, sit_down, told


@pytest.fixture(autouse=True)
def _no_waiting_for_the_disk(monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)


def lose(match):
    match.abandon()
    tally = match.tally
    match.next_deal()
    match.sitting.start()
    return tally


def counts(store):
    return statistics.counts(statistics.since_cleared(store.results.read()))


def test_g23_three_partidas_win_a_coto_and_play_goes_on_from_zero(tmp_path):
    partidas, cotos = [0, 0], [0, 0]
    with running(tmp_path) as store:
        match = sit_down(store)
        while min(cotos) == 0:
            assert match.tally == (3, tuple(partidas), tuple(cotos))
            finish_partida(match)
            winner = match.finished_deals[-1].board.winner
            partidas[winner] += 1
            won_coto = partidas[winner] == 3
            cotos[winner] += won_coto
            assert match.tally == (3, tuple(partidas), tuple(cotos))
            assert match.tally.coto_winner == (winner if won_coto else None)
            partidas = [0, 0] if won_coto else partidas
            advance(match)
        assert counts(store)[2:] == tuple(cotos)


def test_g23_a_new_length_applies_from_the_next_coto_even_across_a_restart(tmp_path):
    with running(tmp_path) as store:
        lose(sit_down(store))
        store.settings.change(coto_length=2)
    with running(tmp_path) as store:
        match = sit_down(store)
        assert [lose(match) for _ in range(4)] == [
            (3, (0, 2), (0, 0)),
            (3, (0, 3), (0, 1)),
            (2, (0, 1), (0, 1)),
            (2, (0, 2), (0, 2)),
        ]


def test_g23_stopping_names_the_winner_and_the_next_match_starts_from_nothing(tmp_path):
    with running(tmp_path) as store:
        match = sit_down(store)
        lose(match), lose(match)
        match.stop()
        assert match.tally.ahead == 1
    with running(tmp_path) as store:
        assert (store.guinote.document, counts(store)) == (None, (0, 3, 0, 1))
        assert sit_down(store).tally == (3, (0, 0), (0, 0))


def test_stopping_after_a_decided_partida_costs_nothing_more(tmp_path):
    with running(tmp_path) as store:
        finish_partida(match := sit_down(store))
        before = match.tally, store.results.read()
        match.stop()
        assert (match.tally, store.results.read()) == before


def test_g6_g22_the_last_trick_deals_the_vueltas_and_the_next_partida(tmp_path):
    followed_by = set()
    with running(tmp_path) as store:
        match = sit_down(store)
        for _ in range(6):
            while not (deal := match.sitting.finished_deal):
                advance(match)
            decided = match.decided
            advance(match)
            board = match.sitting.view.board
            assert board.dealer == deal.board.tricks[-1].winner
            assert board.carried == ((0, 0) if decided else deal.board.points)
            followed_by.add(board.vueltas)
    assert followed_by == {True, False}


def test_a_deal_in_progress_cannot_be_dealt_again(tmp_path):
    with running(tmp_path) as store, pytest.raises(ValueError, match="still being played"):
        sit_down(store).next_deal()


@pytest.mark.parametrize("rule", ["tute", "one_cante", "strict_seven", "two_players"])
def test_house_rules_and_levels_are_fixed_when_a_partida_starts(tmp_path, rule):
    with running(tmp_path) as store:
        sit_down(store, seed=3)
        store.settings.change(level="easy", **{rule: True})
        match = sit_down(store)
        finish_partida(match)
        assert [deal.board.rules for deal in match.finished_deals] == [set(), set()]
        assert match.level == store.results.read()[0].level == "normal"
        advance(match)
        assert (match.sitting.view.board.rules, match.level) == ({rule.replace("_", "-")}, "easy")


def test_quitting_at_any_move_returns_to_the_same_cards_and_score(tmp_path):
    with running(tmp_path) as store:
        match = sit_down(store, seed=3)
    for run in range(100):
        with running(tmp_path) as store:
            resumed = sit_down(store, seed=run)
            assert (resumed.sitting.view, resumed.tally) == (match.sitting.view, match.tally)
            assert len(store.results.read()) == sum(match.tally.partidas)
            assert told(store) == []
            advance(match := resumed)
    assert sum(match.tally.partidas) > 0


def test_an_abandoned_partida_is_one_loss_and_is_not_resumed(tmp_path):
    with running(tmp_path) as store:
        match = sit_down(store)
        match.abandon()
        match.abandon()
    with running(tmp_path) as store:
        resumed = sit_down(store, seed=2)
        assert (resumed.decided, resumed.tally.partidas) == (False, (0, 1))
        assert resumed.sitting.view.hand != match.sitting.view.hand
        assert [(each.won, each.abandoned) for each in store.results.read()] == [(False, True)]


def test_clearing_the_counts_keeps_the_history(tmp_path):
    with running(tmp_path) as store:
        match = sit_down(store)
        lose(match), lose(match)
        store.results.clear_counts("0" * 16)
        lose(match)
    with running(tmp_path) as store:
        assert counts(store) == (0, 1, 0, 1)
        assert len(statistics.history(store.results.read())) == 3
