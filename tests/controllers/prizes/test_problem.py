import pytest

from game.controllers.prizes.problem import ProblemAttempt, ProblemStatus
from game.logic.guinote.moves import IllegalMove
from game.logic.prizes.problems import Analysis, choices
from game.storage.problems import listings
from tests.support import bots, running

SOME = listings()[:72:8]


def play_on(puzzle):
    while puzzle.play_on():
        pass


def test_the_right_cards_solve_it_for_good(tmp_path):
    with running(tmp_path) as store:
        for listing in SOME:
            puzzle = ProblemAttempt(listing, store.prizes, bots())
            analysis = Analysis(puzzle.problem)
            while puzzle.waits_for_person:
                assert listing.id not in store.prizes.problems
                puzzle.play(analysis.best_card(puzzle.deal))
                play_on(puzzle)
            assert puzzle.status is ProblemStatus.SOLVED
            assert puzzle.deal.board.points[0] >= puzzle.problem.goal
    with running(tmp_path) as store:
        assert [mark.id for mark in store.prizes.problems] == [listing.id for listing in SOME]


def test_p13_a_wrong_card_is_played_out_to_the_total_that_was_foretold(tmp_path):
    with running(tmp_path) as store:
        for listing in SOME:
            puzzle = ProblemAttempt(listing, store.prizes, bots())
            for card in choices(puzzle.deal).keys() - {listing.answer}:
                puzzle.play(card)
                assert puzzle.play_on() == [] and puzzle.status is ProblemStatus.REFUTED
                play_on(puzzle)
                assert puzzle.deal.board.points[0] == puzzle.wrong_card.total < puzzle.problem.goal
                puzzle.take_back()
                assert puzzle.deal == puzzle.problem.deal and puzzle.waits_for_person
        assert list(store.prizes.problems) == []


def test_watching_the_solution_does_not_solve_it(tmp_path):
    with running(tmp_path) as store:
        puzzle = ProblemAttempt(SOME[4], store.prizes, bots())
        with pytest.raises(IllegalMove):
            puzzle.play(puzzle.deal.hands[2][0])
        puzzle.give_up()
        play_on(puzzle)
        assert puzzle.deal.board.points[0] >= puzzle.problem.goal
        assert list(store.prizes.problems) == []
