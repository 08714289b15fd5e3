from random import Random

import pytest

from game.controllers.match_terms import terms_for
from game.logic.bots.regulars import level_of
from game.play.messages import Objection, Signal
from game.storage import totals
from game.storage.settings import Settings
from tests.support import PlainEngine, advance, finish_partida, results_in, running, sit_down, told


def lose(match):
    match.abandon()
    tally = match.tally
    match.next_deal()
    return tally


def counts(store):
    return totals.overall(store.database)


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
        assert (store.matches.latest, counts(store)) == (None, (0, 3, 0, 1))
        assert sit_down(store).tally == (3, (0, 0), (0, 0))


def test_stopping_after_a_decided_partida_costs_nothing_more(tmp_path):
    with running(tmp_path) as store:
        finish_partida(match := sit_down(store))
        before = match.tally, results_in(store)
        match.stop()
        assert (match.tally, results_in(store)) == before


def test_g6_g22_the_last_trick_deals_the_vueltas_and_the_next_partida(tmp_path):
    followed_by = set()
    with running(tmp_path) as store:
        match = sit_down(store)
        for _ in range(6):
            while not match.finished_deals:
                advance(match)
            deal, decided = match.finished_deals[-1], match.decided
            advance(match)
            board = match.client.view.board
            assert board.dealer == deal.board.tricks[-1].winner
            assert board.carried == ((0, 0) if decided else deal.board.points)
            followed_by.add(board.vueltas)
    assert followed_by == {True, False}


def test_a_deal_in_progress_cannot_be_dealt_again(tmp_path):
    with running(tmp_path) as store:
        seated = sit_down(store)
        seated.match.link.send(Signal.READY, seated.client.state.at)
        assert [message.reason for message in seated.match.link.receive()] == [Objection.NOT_NOW]


@pytest.mark.parametrize("rule", ["tute", "one_cante", "strict_seven", "two_players"])
def test_g23_the_terms_hold_for_the_whole_match_and_the_next_starts_afresh(tmp_path, rule):
    with running(tmp_path) as store:
        terms = sit_down(store, seed=3).client.state.terms
        store.settings.change(level="expert", cotos_to_win=1, **{rule: True})
        match = sit_down(store)
        for _ in range(4):
            lose(match)
        assert (match.client.state.terms, match.client.view.board.rules) == (terms, set())
        assert {(result.level, result.seats) for result in results_in(store)} == {("normal", 4)}
        match.stop()
        match = sit_down(store)
        assert match.client.view.board.rules == {rule.replace("_", "-")}
        assert (match.match.saved.level, match.tally) == ("expert", (3, (0, 0), (0, 0)))


@pytest.mark.parametrize("cotos", [1, 2, 3])
def test_g23_the_match_is_over_when_the_agreed_cotos_are_won_even_after_a_restart(tmp_path, cotos):
    with running(tmp_path) as store:
        store.settings.change(cotos_to_win=cotos, coto_length=2)
        match = sit_down(store)
        for _ in range(2 * cotos):
            assert not match.client.state.match_over
            lose(match)
    with running(tmp_path) as store:
        state = sit_down(store).client.state
        assert (state.match_over, state.legal, state.tally_now.cotos) == (True, (), (0, cotos))
        assert len(results_in(store)) == 2 * cotos


@pytest.mark.parametrize("viewer", range(4))
def test_the_partner_plays_at_the_partners_level_and_the_rivals_at_theirs(tmp_path, viewer):
    class Watched(PlainEngine):
        def choose(self, bot, view, rng, stop=None):
            levels[(view.seat - viewer) % 4] = level_of(bot)
            return super().choose(bot, view, rng)

    levels = {}
    with running(tmp_path) as store:
        store.settings.change(level="easy", partner_level="expert")
        advance(match := sit_down(store, viewer=viewer, engine=Watched()), 8)
        assert levels == {1: "easy", 2: "expert", 3: "easy"}
        assert (match.match.saved.level, match.match.saved.partner_level) == ("easy", "expert")
        match.abandon()
        assert match.tally.seen_from(viewer).partidas == (0, 1)


def test_those_asked_for_sit_where_asked_and_nobody_sits_twice():
    for seed in range(30):
        settings = Settings(level="expert", partner="nico", left_rival="pilar", player_name="Ana")
        you, right, partner, left = terms_for(settings, Random(seed)).occupants
        assert (you, partner.bot, left.bot) == (("Ana", "", ""), "nico", "pilar")
        assert right.bot in ("samir", "eusebio", "remedios")


def test_a_win_is_credited_to_the_weaker_rivals_level(tmp_path):
    with running(tmp_path) as store:
        store.settings.change(level="expert", left_rival="nico")
        assert sit_down(store).match.saved.level == "easy"


def test_help_marks_only_the_partida_in_which_it_was_given(tmp_path):
    with running(tmp_path) as store:
        sit_down(store).match.note_help()
        match = sit_down(store)
        assert match.match.saved.aided
        lose(match)
        assert not match.match.saved.aided


def test_quitting_at_any_move_returns_to_the_same_cards_and_score(tmp_path):
    with running(tmp_path) as store:
        match = sit_down(store, seed=3)
    for run in range(100):
        with running(tmp_path) as store:
            resumed = sit_down(store, seed=run)
            assert (resumed.client.view, resumed.tally) == (match.client.view, match.tally)
            assert len(results_in(store)) == sum(match.tally.partidas)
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
        assert resumed.client.view.hand != match.client.view.hand
        assert [(each.won, each.abandoned) for each in results_in(store)] == [(False, True)]


def test_clearing_the_counts_keeps_the_history(tmp_path):
    with running(tmp_path) as store:
        match = sit_down(store)
        lose(match), lose(match)
        store.results.clear_counts()
        lose(match)
    with running(tmp_path) as store:
        assert counts(store) == (0, 1, 0, 1)
        assert len(results_in(store)) == 3
