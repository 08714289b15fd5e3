from types import SimpleNamespace

import pytest

from game.controllers.prizes.problem import ProblemAttempt, ProblemStatus, can_be_earned
from game.logic.guinote.moves import IllegalMove
from game.logic.prizes.problems import Analysis, Problem, choices
from game.storage.problems import listings
from tests.support import arrastre, bots, cards, running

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


def attempt(store, *hands, points):
    """To make 101 with oros as trumps."""
    problem = Problem(arrastre(*hands, points=(points, 0)), 101)
    return ProblemAttempt(SimpleNamespace(id="x", problem=lambda: problem), store.prizes, bots())


def choose(puzzle, card):
    puzzle.play(cards(card)[0])
    play_on(puzzle)
    return puzzle.status


def test_p12_the_player_chooses_the_partners_cards_until_the_goal_is_made(tmp_path):
    with running(tmp_path) as store:
        puzzle = attempt(store, "1o 2c 4c", "2e 5c 6c", "3e 4e 7c", "5e 1c 3c", points=80)
        assert choose(puzzle, "1o") is ProblemStatus.TRYING
        assert puzzle.waits_for_person and puzzle.deal.board.turn == 2
        assert choose(puzzle, "4e") is ProblemStatus.REFUTED
        assert puzzle.wrong_card == (cards("4e")[0], 91)
        puzzle.take_back()
        assert puzzle.deal.board.turn == 2 and can_be_earned(puzzle.listing, store.prizes)
        # The as and the tres make exactly 101, and the rest plays itself.
        assert choose(puzzle, "3e") is ProblemStatus.SOLVED and puzzle.deal.board.over
        assert not can_be_earned(puzzle.listing, store.prizes)


def test_the_player_chooses_in_the_last_trick_but_one_and_the_last_plays_itself(tmp_path):
    with running(tmp_path) as store:
        puzzle = attempt(store, "2o 2c", "1c 4e", "4c 5e", "5c 6e", points=91)
        assert choose(puzzle, "2c") is ProblemStatus.TRYING and puzzle.deal.board.turn == 2
        assert choose(puzzle, "4c") is ProblemStatus.SOLVED
        assert puzzle.deal.board.points == (101, 11) and not puzzle.thinking


def test_the_last_choice_is_the_players_even_with_two_cards_in_every_hand(tmp_path):
    with running(tmp_path) as store:
        puzzle = attempt(store, "1o 2o 2c", "2e 1c 4e", "7e 4c 5e", "7b 5c 6e", points=80)
        choose(puzzle, "1o"), choose(puzzle, "7e")
        assert puzzle.waits_for_person and puzzle.status is ProblemStatus.TRYING


def test_p13_copying_the_solution_earns_nothing(tmp_path):
    with running(tmp_path) as store:
        puzzle = attempt(store, "2o 2c", "1c 4e", "4c 5e", "5c 6e", points=91)
        puzzle.give_up()
        assert puzzle.status is ProblemStatus.GIVEN_UP
        assert not can_be_earned(puzzle.listing, store.prizes)
        puzzle.restart()
        assert (choose(puzzle, "2c"), choose(puzzle, "4c"))[1] is ProblemStatus.COPIED
        assert list(store.prizes.problems) == []
