"""Challenges and tournaments in the history, and what a result says of its partida."""

from datetime import date

import msgspec
import pytest
from msgspec.structs import replace

from game.controllers.history import PastChallenge, history, history_length
from game.logic.guinote.board import Trick
from game.logic.prizes.challenge import of_day
from game.storage import totals
from game.storage.challenges import Try
from game.storage.matches import to_fields
from game.storage.results import Result, result_of
from tests.prizes import part_way
from tests.storage.test_totals import BASE, PAIRS, SOLO, counts, holding, results
from tests.support import FIRST_TRICK, after, arrastre, saved_match, standard_deal

A, B = "a" * 16, "b" * 16
CHALLENGE = of_day(date(2026, 3, 14))


def with_a_challenge_between_two_matches():
    store = holding(results("wW", match=A, time=10))
    store.prizes.challenges.save(CHALLENGE, Try(), 20)
    return holding(results("l", match=B, time=30), store)


def told_apart(lines):
    return [line if isinstance(line, PastChallenge) else line.result.match for line in lines]


def test_a_challenge_stands_where_it_was_played_and_on_one_page_only():
    store, challenge = with_a_challenge_between_two_matches(), PastChallenge(CHALLENGE, 20, [])
    assert history_length(store) == 4
    assert told_apart(history(store, 0, 10)) == [B, challenge, A, A]
    pages = [told_apart(history(store, first, 1)) for first in range(5)]
    assert pages == [[B], [challenge], [A], [A], []]


def test_a_damaged_challenge_hides_nothing_else():
    store = with_a_challenge_between_two_matches()
    store.database.archive("challenge", CHALLENGE.code, "{}", 20)
    assert told_apart(history(store, 0, 10)) == [B, A, A]


@pytest.mark.parametrize(("scores", "outcome"), [((), "playing"), (((1, 0),), "won")])
def test_a_tournaments_tie_is_being_played_only_until_the_sheet_has_moved_on(scores, outcome):
    store, tie = holding(results("w", match=A)), saved_match((standard_deal(),), match=A)
    store.tournaments.put(part_way("bar", *scores)._replace(tie=0, match=tie))
    assert history(store, 0, 1)[0].match.outcome == outcome


def test_a_stored_partida_gives_its_deals_back_and_an_unknown_one_none():
    store, deal = holding([]), after(standard_deal(), FIRST_TRICK)
    match = saved_match((deal,))
    store.results.keep_partida(to_fields(match), 7)
    assert (store.results.deals_of(match.id), store.results.deals_of(A)) == ((deal,), ())
    assert store.database.query("SELECT time FROM archive") == [(7,)]


def test_a_partida_is_stored_with_the_time_at_which_it_was_counted(monkeypatch):
    monkeypatch.setattr("game.storage.results.now", lambda: 99)
    store = holding([])
    store.results.count(saved_match((standard_deal(),), abandoned=True))
    assert store.database.query("SELECT time FROM archive") == [(99,), (99,)]


def test_the_kind_of_table_last_played_comes_last_though_it_has_fewer_seats():
    store = holding(results("w", match=A) + results("w", seats=2, match=B))
    assert list(totals.counts(store.database)) == [PAIRS, SOLO]


def test_cotos_of_mixed_levels_are_all_counted_whichever_level_they_ended_at():
    played = results("w", level="normal", match=A) + results("W", (1, 0), level="easy", match=A)
    played += results("w", level="normal", match=B) + results("W", (1, 0), level="expert", match=B)
    assert counts(played)[""] == (0, 0, 2, 0)


def test_only_regulars_are_remembered_and_the_one_opposite_as_the_partner():
    players = ("", "blas", "blas"), ("Yo", "nico", ""), ("", "", "easy"), ("", "pilar", "pilar")
    assert replace(BASE, viewer=1, players=players).regulars == {"blas": False, "pilar": True}


@pytest.mark.parametrize(
    "spoilt", [{"seats": 2, "viewer": 2}, {"players": [["", "", ""]] * 2}], ids=str
)
def test_a_result_whose_players_do_not_fit_its_table_is_refused(spoilt):
    fields = msgspec.to_builtins(BASE) | {"id": A}
    assert msgspec.convert(fields, Result).id == A
    with pytest.raises(ValueError, match="do not fit"):
        msgspec.convert(fields | spoilt, Result)


@pytest.mark.parametrize(("first_winner", "capote"), [(2, True), (1, False)])
def test_a_capote_is_every_trick_to_the_winners(first_winner, capote):
    deal = arrastre("1o", "2c", "4c", "5c")
    tricks = Trick((), first_winner, 0), Trick((), 0, 109)
    deal = after(deal._replace(board=deal.board._replace(tricks=tricks)), "0:1o 1:2c 2:4c 3:5c")
    assert result_of(saved_match((deal,))).capote is capote
