"""The questions and the drill. The answers are counted by hand."""

from collections import Counter
from random import Random

import pytest

from game.logic.counting.drill import Drill, boards_to_watch
from game.logic.counting.questions import (
    CoachsQuestions,
    Subject,
    about_tantos,
    about_tres,
    about_trumps,
    question,
)
from game.logic.guinote.board import Cante, Played, Trick
from game.logic.guinote.cards import Suit
from game.logic.guinote.match import first_deal
from game.logic.guinote.view import View
from tests.support import cards, names, playout, standard_deal

# Coins are trumps. Pair 0 takes the first, third and fourth, and sings twenty; pair 1 sings forty.
TRICKS = ("1c 3c 4c 5c", 0), ("12e 2o 10e 4o", 3), ("2b 4b 5b 6b", 2), ("11b 6e 12b 5o", 2)
BOARD = standard_deal().board._replace(
    tricks=tuple(Trick(tuple(map(Played, range(4), cards(t))), seat, 0) for t, seat in TRICKS),
    cantes=(Cante(2, Suit.COPAS, 20, 1), Cante(1, Suit.OROS, 40, 2)),
)


def shown(asked):
    return [(each.trick, names(each.telling), each.adds) for each in asked.exhibits]


def test_c1_c3_the_tantos_are_our_tricks_and_cantes():
    ours, theirs = (about_tantos(BOARD, pair, Random(0)) for pair in (0, 1))
    assert (ours.answer, theirs.answer) == (47, 47)
    assert shown(ours) == [(1, "1c 3c", 21), (4, "11b 12b", 6), (None, "12c 10c", 20)]
    assert shown(theirs) == [(2, "12e 10e", 7), (None, "12o 10o", 40)]
    assert [names(each.cards) for each in theirs.exhibits] == ["12e 2o 10e 4o", "12o 10o"]


def test_c1_c3_the_trumps_are_those_played_by_anybody():
    asked = about_trumps(BOARD, Random(0))
    assert (asked.answer, shown(asked)) == (3, [(2, "2o 4o", 2), (4, "5o", 1)])


def test_c1_c3_a_tres_is_shown_in_its_trick_or_missing_from_its_suit():
    gone, left = about_tres(BOARD, Suit.COPAS), about_tres(BOARD, Suit.ESPADAS)
    assert (gone.answer, shown(gone)) == (1, [(1, "3c", 1)])
    assert (left.answer, shown(left)) == (0, [(2, "12e 10e", 0), (4, "6e", 0)])


def test_c1_nothing_is_asked_of_a_tres_in_sight_or_of_the_tantos_in_vueltas():
    board = BOARD._replace(carried=(60, 70), turned_up=cards("3o")[0])
    asked = {question(board, 0, cards("3e"), Random(seed))[:2] for seed in range(60)}
    assert asked == {("trumps", "o"), ("tres", "c"), ("tres", "b")}


def test_c2_the_choices_give_nothing_away():
    asked = [question(BOARD, 0, (), Random(seed)) for seed in range(900)]
    places = Counter((each.subject, each.choices.index(each.answer)) for each in asked)
    assert len(places) == 4 + 4 + 2
    assert all(120 < n < 180 if key[0] == "tres" else 50 < n < 100 for key, n in places.items())


@pytest.mark.parametrize("seed", range(12))
def test_c2_c5_four_possible_numbers_at_any_point_of_a_real_deal(seed):
    rng = Random(seed)
    boards = boards_to_watch(playout(first_deal(rng), rng)[-1])
    assert [len(board.tricks) for board in boards] == list(range(1, 9))
    for board in boards:
        tantos, trumps = about_tantos(board, 0, rng), about_trumps(board, rng)
        assert tantos.answer == board.points[0]
        for asked in (tantos, trumps):
            assert asked.answer in asked.choices and asked.choices[0] >= 0
            assert list(asked.choices) == sorted(set(asked.choices)) and len(asked.choices) == 4
        assert trumps.choices[-1] <= min(10, 4 * len(board.tricks)) and 1 not in tantos.choices
        assert question(board, 0, (), rng, Subject.TRUMPS).subject is not Subject.TRUMPS


def test_c4_the_coach_asks_once_in_a_deal_that_was_seen_from_the_start():
    def asked_after(coach, first=0):
        boards = [
            BOARD._replace(tricks=(BOARD.tricks * 3)[:n], cantes=()) for n in range(first, 10)
        ]
        views = [View(board, 0, (), ()) for board in boards for _ in range(2)]
        return [len(view.board.tricks) for view in views if coach.between_tricks(view)]

    coach = CoachsQuestions(Random(0))
    assert asked_after(coach, first=1) == []
    assert {tuple(asked_after(coach)) for _ in range(40)} == {(3,), (4,), (5,), (6,), (7,)}
    coach.decline()
    assert asked_after(coach) == []


def test_c1_the_coach_asks_for_the_tantos_of_the_players_own_pair():
    coach, answers = CoachsQuestions(Random(0)), set()
    for tricks in (0, 3, 4) * 30:
        board = BOARD._replace(tricks=BOARD.tricks[:tricks], cantes=())
        if (asked := coach.between_tricks(View(board, 3, (), ()))) and asked.subject == "tantos":
            answers.add(asked.answer)
    assert answers == {7}


def test_c6_c7_right_answers_quicken_it_and_three_wrong_ones_end_it():
    drill = Drill().after(True).after(False).after(True).after(False)
    assert (drill, drill.over, drill.after(False).over) == ((2, 1), False, True)
    assert [Drill(score).look for score in (0, 1, 2, 15)] == pytest.approx([4, 3.52, 3.0976, 0.6])
