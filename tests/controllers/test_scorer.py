from random import Random

import pytest

from game.controllers.match import Match, new_match
from game.controllers.match_terms import terms_for
from game.controllers.scorer import award, score_deal
from game.play.terms import Shuffled
from game.storage.matches import COACHED
from game.storage.prizes import Rated
from tests.prizes import AtTable
from tests.support import (
    FIRST_TRICK,
    advance,
    after,
    bots,
    finish_partida,
    playout,
    results_in,
    running,
    saved_match,
    sit_down,
    standard_deal,
)


def counted(store):
    prizes = store.prizes
    return [len(prizes.rated), len(prizes.feats)]


def in_vueltas(store):
    """After the first deal of a partida that needs a second, and that the person will win."""
    seated = sit_down(store, 3)
    while not seated.finished_deals:
        advance(seated)
    assert not seated.decided
    return seated


def test_p16_a_feat_is_news_until_it_has_been_told_even_after_quitting(tmp_path):
    with running(tmp_path) as store:
        finish_partida(in_vueltas(store))
    with running(tmp_path) as store:
        assert store.prizes.feats.news.count("first_win") == 1
        store.prizes.feats.announce("first_win")
    with running(tmp_path) as store:
        award(store.prizes, ["first_win"])
        assert "first_win" not in store.prizes.feats.news and "first_win" in store.prizes.feats


def sings_the_forty(store, **more):
    """The person has sung las cuarenta in a first deal that will need vueltas, and is to end it."""
    sung = after(standard_deal(), f"{FIRST_TRICK} 0:swap 0:sing:o")
    histories = (playout(sung, Random(seed)) for seed in range(500))
    history = next(each for each in histories if each[-1].board.winner is None)
    store.matches.put(saved_match([history[-2]], **more))
    return sit_down(store)


@pytest.mark.parametrize("aided", [False, True])
def test_p16_a_first_deals_feat_is_given_as_that_deal_ends(tmp_path, aided):
    with running(tmp_path) as store:
        seated = sings_the_forty(store, aided=aided)
        assert store.prizes.feats.news == []
        advance(seated)
        assert seated.finished_deals and not seated.decided
        assert ("forty" in store.prizes.feats.news) == (not aided)


def test_p17_a_hint_does_not_save_a_run_of_wins_from_a_loss(tmp_path):
    with running(tmp_path) as store:
        for number in range(4):
            store.prizes.rated.add(Rated(str(number), 0, True, ["normal"] * 3))
        seated = sit_down(store)
        seated.match.note_help()
        seated.stop()
        finish_partida(in_vueltas(store))
        assert [each.won for each in store.prizes.rated] == [True] * 4 + [False, True]
        assert "five_in_a_row" not in store.prizes.feats


@pytest.mark.parametrize(
    ("level", "won", "done"),
    [("expert", True, True), ("expert", False, False), ("normal", True, False)],
)
def test_the_best_are_beaten_only_by_a_win_against_them(tmp_path, level, won, done):
    with running(tmp_path) as store:
        deal = after(standard_deal(carried=(90, 60)), FIRST_TRICK)  # The as makes it 101.
        match = saved_match([deal if won else standard_deal()], level=level, abandoned=not won)
        score_deal(store.prizes, match)
        assert [each.won for each in store.prizes.rated] == [won]
        assert ("beat_the_best" in store.prizes.feats) == done


@pytest.mark.parametrize("rule", ["tute", "one_cante", "strict_seven", "two_players"])
def test_no_house_rule_earns_a_feat_or_counts_toward_a_run(tmp_path, rule):
    with running(tmp_path) as store:
        store.settings.change(**{rule: True})
        seated = sit_down(store)
        while not any(result.won for result in results_in(store)):
            advance(seated)
        assert counted(store) == [0, 0]


def test_p17_a_hint_in_the_vueltas_voids_the_win_even_after_quitting(tmp_path):
    with running(tmp_path) as store:
        seated = in_vueltas(store)
        advance(seated, 3)
        seated.match.note_help()
    with running(tmp_path) as store:
        finish_partida(seated := sit_down(store))
        assert counted(store)[0] == 0 and "first_win" not in store.prizes.feats
        advance(seated)
        finish_partida(seated)
        assert counted(store)[0] == 1


def test_no_partida_of_a_coached_match_counts(tmp_path):
    with running(tmp_path) as store:
        terms = terms_for(store.settings.values, Random(1))
        decks = Shuffled(Random(1))
        seated = AtTable(Match(store, bots(), decks, new_match(terms, decks, COACHED)))
        for _ in range(2):
            finish_partida(seated)
            advance(seated)
        assert counted(store) == [0, 0]


@pytest.mark.parametrize(("earlier", "done"), [("WWWW", True), ("WWWWL", False), ("WWW", False)])
def test_five_in_a_row(tmp_path, earlier, done):
    with running(tmp_path) as store:
        for number, result in enumerate(earlier):
            store.prizes.rated.add(Rated(str(number), 0, result == "W", ["normal"] * 3))
        finish_partida(in_vueltas(store))
        assert ("five_in_a_row" in store.prizes.feats) == done
