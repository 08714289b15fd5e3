"""One go at the counting drill."""

from itertools import pairwise
from random import Random

from game.controllers.drill import DrillGame
from tests.storage.test_totals import holding
from tests.support import bots


def test_c5_two_deals_are_watched_a_trick_at_a_time_and_no_subject_comes_twice_running():
    game = DrillGame(holding([]), bots(), Random(0))
    boards = [game.next_trick() for _ in range(16)]
    assert [(len(board.tricks), board.trick) for board in boards] == [
        (tricks, ()) for tricks in (1, 2, 3, 4, 5, 6, 7, 8) * 2
    ]
    assert game.ready and boards[0].tricks != boards[8].tricks
    asked = [game.question_after(board) for board in boards * 3]
    assert [bool(each) for each in asked] == [False, True] * 24
    tantos = [(b, q) for b, q in zip(boards * 3, asked, strict=True) if q and q.subject == "tantos"]
    assert [q.answer for _, q in tantos] == [board.points[0] for board, _ in tantos] != []
    assert all(one.subject != other.subject for one, other in pairwise(asked[1::2]))


def test_c6_the_best_score_is_kept_from_the_moment_that_it_is_reached():
    store = holding([])
    first = DrillGame(store, bots(), Random(0))
    for right in (True, False, True):
        first.answered(right)
    second = DrillGame(store, bots(), Random(0))
    second.answered(True)
    assert (first.best_before, first.drill) == (0, (2, 2))
    assert (second.best_before, store.drill_scores.best) == (2, 2)
    assert store.database.current["drill"]["counting"].body == '{"id":"counting","score":2}'
