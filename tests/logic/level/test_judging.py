"""What is kept of the real judge's opinion."""

from random import Random

import pytest

from game.logic.bots.engine import never
from game.logic.coach.judge import Judge
from game.logic.guinote.board import STANDARD
from game.logic.guinote.deal import apply, legal_moves
from game.logic.guinote.match import first_deal
from game.logic.guinote.moves import Play
from game.logic.guinote.record import positions
from game.logic.guinote.view import view_of
from game.logic.level.judging import judged, stake_in
from game.logic.level.ladder import level_from
from game.storage.weights import load_engine
from tests.level import missed_101

ENGINE = load_engine()


def test_p14_a_card_that_throws_a_won_partida_away_costs_all_of_it():
    # A trump makes 101. With anything else the rivals do.
    deal = missed_101()
    cards = judged(ENGINE, deal, 0, never)
    last = cards.mistakes[-1]
    assert (cards.choices, last.index, last.cost, last.drawback) == (2, 7, 1.0, "misses_101")
    assert last.better in ("4o", "7o", "10o")
    assert stake_in(ENGINE, view_of(positions(deal)[7], 0), never) == 1.0
    assert cards.stake == pytest.approx(
        1 + stake_in(ENGINE, view_of(positions(deal)[0], 0), never), abs=1e-4
    )


def test_a_judge_that_is_stopped_at_any_point_keeps_nothing():
    looks = []
    judged(ENGINE, missed_101(), 0, lambda: looks.append(0))
    for patience in (0, len(looks) // 2, len(looks) - 4, len(looks) - 1):
        answers = iter([False] * patience)
        assert judged(ENGINE, missed_101(), 0, lambda a=answers: next(a, True)) is None


def test_p14_whoever_follows_the_hint_gives_nothing_away_and_is_at_the_top():
    rng, judge = Random(3), Judge(ENGINE)
    deal = first_deal(rng, STANDARD)
    while not deal.board.over:
        seat = deal.board.turn
        cards = [move for move in legal_moves(deal, seat) if isinstance(move, Play)]
        deal = apply(deal, seat, judge.move(view_of(deal, 1)) if seat == 1 else rng.choice(cards))
    cards = judged(ENGINE, deal, 1, never)
    assert cards.choices >= 4 and cards.departures == ()
    assert level_from([cards] * 10) == ("remedios", 0, 10)
