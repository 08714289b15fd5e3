"""Which deals are judged, and when."""

import shutil
import threading
from random import Random

import pytest

from game.basics.worker import Worker
from game.controllers.background_judge import BackgroundJudge
from game.controllers.level import JudgedPlay
from game.logic.guinote.board import HouseRule
from game.logic.guinote.match import vueltas_after
from game.logic.level import judging
from game.storage import judgements
from game.storage.matches import COACHED, FRIENDS, to_fields
from tests.level import finished, hastily_judged
from tests.prizes import attempt_in, challenge_steps, circuit_in, part_way, tournament_steps
from tests.support import (
    SAMPLES,
    advance,
    edit_stored,
    finish_partida,
    playout,
    running,
    saved_match,
    sit_down,
    stored,
)


@pytest.fixture(autouse=True)
def given(monkeypatch):
    """The deck and the seat of each deal that the judge has been given."""
    deals = []

    def judged(engine, deal, seat, stop):
        deals.append((deal.deck, seat))
        return hastily_judged(engine, deal, seat, stop)

    monkeypatch.setattr(judging, "judged", judged)
    monkeypatch.setattr("game.storage.weights.load_engine", lambda: None)
    return deals


def catch_up(store, judge=None):
    judge = judge or BackgroundJudge(store.database, Worker(inline=True))
    judge.look_again()
    while judge.work():
        pass
    assert not judge.catching_up


def two_deals():
    first = next(deal for deal in map(finished, range(99)) if deal.board.winner is None)
    return first, playout(vueltas_after(first.board, Random(100)), Random(0))[-1]


def test_p15_each_stored_deal_is_judged_once_the_newest_first(tmp_path, given):
    first, vueltas = two_deals()
    with running(tmp_path) as store:
        store.results.count(saved_match([first, vueltas], viewer=3, kind=FRIENDS))
        catch_up(store)
    with running(tmp_path) as store:
        catch_up(store)
        assert given == [(vueltas.deck, 3), (first.deck, 3)]
        assert [each.players[0][1] for each in judgements.judgements(store.database)] == [
            "vicent"
        ] * 2


@pytest.mark.parametrize(
    ("more", "judged"),
    [
        ({"aided": True, "helped": (0,)}, [1]),
        ({"aided": True, "helped": (1,)}, [0]),
        ({"aided": True}, []),  # As earlier releases stored it.
        ({"kind": COACHED}, []),
    ],
)
def test_p15_a_helped_deal_is_not_judged(tmp_path, given, more, judged):
    deals = two_deals()
    with running(tmp_path) as store:
        store.results.count(saved_match(deals, **more))
        store.matches.add(saved_match(deals, **more))
        catch_up(store)
    assert given == [(deals[place].deck, 0) for place in judged]


def test_p15_a_hint_marks_its_own_deal_and_no_later_one(tmp_path, given):
    with running(tmp_path) as store:
        seated = sit_down(store)
        seated.match.note_help()
        finish_partida(seated)
        vueltas = seated.match.saved.deals[1]
        advance(seated)
        finish_partida(seated)
        catch_up(store)
        assert {deck for deck, _ in given} == {d.deck for d in (vueltas, *seated.match.saved.deals)}


def test_p15_a_first_deal_is_judged_before_its_vueltas_end_and_an_unfinished_one_never(
    tmp_path, given
):
    first, _ = two_deals()
    begun = playout(vueltas_after(first.board, Random(100)), Random(0))[3]
    with running(tmp_path) as store:
        store.matches.add(match := saved_match([first, begun]))
        catch_up(store)
        assert given == [(first.deck, 0)]
        store.results.count(saved_match([first, begun], abandoned=True)._replace(id=match.id))
        catch_up(store)
        assert len(given) == 1


def test_p15_mano_a_mano_a_tie_and_a_challenge_are_judged_but_not_experts_deals(tmp_path, given):
    with running(tmp_path) as store:
        store.matches.add(saved_match([finished(50, frozenset({HouseRule.TWO_PLAYERS}))]))
        catch_up(store)
        assert len(given) == 1
        list(challenge_steps(store, attempt_in(store)))
        catch_up(store)
        assert [each.challenge for each in judgements.judgements(store.database)].count(True) == 5
        store.tournaments.add(part_way("bar"))
        next(s for s in tournament_steps(circuit_in(store)) if s and s.finished_deals)
        catch_up(store)
        assert len(given) == 1 + 5 + 1


def test_p15_the_first_releases_deals_are_judged_and_no_figure_of_the_old_scale_is_used(tmp_path):
    with running(shutil.copytree(SAMPLES.parent / "format-1", tmp_path / "first")) as store:
        catch_up(store)
        assert len(JudgedPlay(store).cards) >= 3
    with running(shutil.copytree(SAMPLES.parent / "second-release", tmp_path / "second")) as store:
        assert store.database.current["judged"] and JudgedPlay(store).cards == []


def test_p15_of_a_long_history_only_the_newest_deals_are_judged(tmp_path, given, monkeypatch):
    monkeypatch.setattr(judgements, "MOST_JUDGED", 3)
    monkeypatch.setattr(judgements, "now", lambda: 10**9)
    deals = [finished(seed) for seed in range(5)]
    with running(tmp_path) as store:
        for time, deal in enumerate(deals):
            store.results.keep_partida(to_fields(match := saved_match([deal])), time + 1)
            store.results.count(match)
        catch_up(store)
        catch_up(store)
    assert [deck for deck, _ in given] == [deals[place].deck for place in (4, 3, 2)]


def test_it_asks_the_disk_only_when_the_archive_has_changed(tmp_path, given, monkeypatch):
    with running(tmp_path) as store:
        judge = BackgroundJudge(store.database, Worker(inline=True))
        assert not judge.work()
        with monkeypatch.context() as patch:
            patch.setattr(store.database, "query_later", None)
            advance(sit_down(store), 3)
            assert not judge.work()
        store.results.count(saved_match([finished(1)]))
        assert (judge.work(), judge.catching_up, len(given)) == (True, True, 1)
        assert (judge.work(), judge.catching_up, judge.work()) == (True, False, False)


def test_a_folder_that_is_not_written_to_has_nothing_judged(tmp_path, given):
    with running(tmp_path) as store:
        store.results.count(saved_match([finished(1)]))
    with running(tmp_path, frozen=True) as store:
        catch_up(store)
    assert given == []


@pytest.mark.parametrize("change", [{"deals": [{"deck": 7}]}, {"deals": [{}]}, {"seats": "x"}])
def test_a_damaged_partida_does_not_keep_the_others_from_being_judged(tmp_path, given, change):
    with running(tmp_path) as store:
        store.results.count(saved_match([finished(1)]))
    edit_stored(tmp_path, "partida", lambda fields: fields.update(change))
    with running(tmp_path) as store:
        store.matches.add(saved_match([finished(2)]))
        catch_up(store)
    assert given == [(finished(2).deck, 0)]


@pytest.mark.parametrize(
    "change", [{"viewer": 2}, {"seats": [{"name": "", "face": "", "way": ""}] * 4}]
)
def test_a_partida_whose_players_do_not_fit_its_table_is_not_judged(tmp_path, given, change):
    with running(tmp_path) as store:
        store.results.count(saved_match([finished(1, frozenset({HouseRule.TWO_PLAYERS}))]))
    edit_stored(tmp_path, "partida", lambda fields: fields.update(change))
    with running(tmp_path) as store:
        catch_up(store)
    assert given == []


def test_a_deal_too_old_to_be_kept_is_not_judged_for_ever(tmp_path, given):
    with running(tmp_path) as store:
        for number in range(500):  # A clock that was set ahead dated these.
            store.database.archive("judgement", f"{number:08x}", "{}", 2**32)
        store.results.count(saved_match([finished(1)]))
        judge = BackgroundJudge(store.database, Worker(inline=True))
        assert [judge.work() for _ in range(3)] == [True, True, False] and len(given) == 1


def test_a_judgement_that_cannot_be_read_is_made_again(tmp_path, given):
    with running(tmp_path) as store:
        store.results.count(saved_match([finished(1)]))
        catch_up(store)
    edit_stored(tmp_path, "judgement", lambda fields: fields.update(cards=None))
    with running(tmp_path) as store:
        assert JudgedPlay(store).cards == []
        catch_up(store)
        assert len(JudgedPlay(store).cards) == 1


def test_a_deal_that_makes_the_judge_fail_does_so_only_once(tmp_path, monkeypatch):
    monkeypatch.setattr(judging, "judged", lambda *_: 1 / 0)
    with running(tmp_path) as store:
        store.results.count(saved_match([finished(1)]))
        with pytest.raises(ZeroDivisionError):
            catch_up(store)
    with running(tmp_path) as store:
        catch_up(store)
        assert JudgedPlay(store).cards == []


def test_p15_it_stands_still_while_paused_and_quitting_does_not_wait_for_it(tmp_path, monkeypatch):
    begun, paused, answers = threading.Event(), threading.Event(), []

    def judged(_engine, _deal, _seat, stop):
        begun.set()
        paused.wait()
        answers.append(stop())

    monkeypatch.setattr(judging, "judged", judged)
    with running(tmp_path) as store:
        store.results.count(saved_match([finished(1)]))
        judge = BackgroundJudge(store.database, worker := Worker())
        judge.work()
        assert begun.wait(60)
        judge.look_again()
        judge.work()  # It must not take up another.
        judge.pause()
        paused.set()
        worker.submit(lambda _: None).wait(0.05)
        assert answers == []
        judge.close()
        assert answers == [True]
    assert stored(tmp_path, "judgement") == []
