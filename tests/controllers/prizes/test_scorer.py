from random import Random

import pytest

from game.controllers.match import COACHED, Match
from game.controllers.match_terms import terms_for
from game.controllers.prizes.standing import standing
from game.logic.coach import review
from game.play.terms import Shuffled
from game.storage.prizes import Rated
from tests.prizes import AtTable
from tests.support import advance, bots, finish_partida, running, sit_down


@pytest.fixture(autouse=True)
def judged(monkeypatch):
    """The deals that the judge has been given."""
    deals = []

    def judge(engine, deal, seat, stop):
        deals.append(deal)
        return 0.25

    monkeypatch.setattr(review, "chance_given_away", judge)
    return deals


def idle(seated):
    seated.match.scorer.judge(seated.finished_deals)
    seated.match.scorer.rest()


def counted(store):
    prizes = store.prizes
    return [len(list(ledger)) for ledger in (prizes.rated, prizes.judged, prizes.feats)]


def in_vueltas(store):
    """After the first deal of a partida that needs a second, and that the person will win."""
    seated = sit_down(store, 3)
    while not seated.finished_deals:
        advance(seated)
    assert not seated.decided
    return seated


def test_p15_deals_are_judged_only_when_idle_and_each_only_once(tmp_path, judged):
    with running(tmp_path) as store:
        seated = in_vueltas(store)
        assert judged == []
        idle(seated)
        assert len(judged) == 1 and counted(store) == [0, 0, 0]
        finish_partida(seated)
        assert len(judged) == 1
        idle(seated)
        idle(seated)
    with running(tmp_path) as store:
        idle(sit_down(store))
        assert len(judged) == 2 and [each.cost for each in store.prizes.judged] == [0.25, 0.25]


def test_p16_a_feat_is_news_only_the_first_time(tmp_path):
    with running(tmp_path) as store:
        finish_partida(seated := in_vueltas(store))
        assert seated.match.scorer.news.count("first_win") == 1
    with running(tmp_path) as store:
        assert sit_down(store).match.scorer.news == [] and "first_win" in store.prizes.feats
        assert standing(store.prizes)[1] == 1


def test_p17_a_hint_in_the_vueltas_keeps_the_whole_partida_out_even_after_quitting(tmp_path):
    with running(tmp_path) as store:
        idle(seated := in_vueltas(store))
        advance(seated, 3)
        seated.match.note_help()
    with running(tmp_path) as store:
        finish_partida(seated := sit_down(store))
        idle(seated)
        assert counted(store) == [0, 0, 0]
        advance(seated)
        finish_partida(seated)
        assert counted(store)[0] == 1


def test_no_partida_of_a_coached_match_counts(tmp_path):
    with running(tmp_path) as store:
        terms = terms_for(store.settings.values, Random(1))
        seated = AtTable(Match(store, bots(), Shuffled(Random(1)), terms, COACHED))
        for _ in range(2):
            finish_partida(seated)
            advance(seated)
        assert counted(store) == [0, 0, 0]


@pytest.mark.parametrize(("earlier", "done"), [("WWWW", True), ("WWWWL", False), ("WWW", False)])
def test_five_in_a_row(tmp_path, earlier, done):
    with running(tmp_path) as store:
        for number, result in enumerate(earlier):
            store.prizes.rated.add(Rated(str(number), 0, result == "W", ["normal"] * 3))
        finish_partida(in_vueltas(store))
        assert ("five_in_a_row" in store.prizes.feats) == done


def test_mano_a_mano_and_a_later_releases_regulars_are_not_rated(tmp_path):
    with running(tmp_path) as store:
        store.settings.change(two_players=True)
        finish_partida(seated := sit_down(store))
        idle(seated)
        assert counted(store)[:2] == [0, 0]
        store.prizes.rated.add(Rated("a", 0, True, ["nico", "stranger", "blas"]))
        assert standing(store.prizes)[1] == 0
