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
from tests.level import finished, missed_101
from tests.support import after, dealt, names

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


@pytest.mark.parametrize(("hand", "stake"), [("4o 2b 4b 5b 6b", 1), ("4o 5o 7o 10o 1o", 0)])
def test_p14_the_stake_is_the_best_cards_chance_less_the_worsts(hand, stake):
    # As in `missed_101`: any trump wins the partida, and anything else loses it.
    others = "7c 12b 10b 1b 4e 5e", "4c 12e 10e 3e 1e 6e", "5c 3b 12c 11e 7e 2e"
    drawn = "3o" if stake == 0 else "7b"
    deal = dealt(f"2c {hand}", *others, pinta="2o", stock=f"3c 11c 11b {drawn}", carried=(90, 95))
    deal = after(deal, "0:2c 1:7c 2:4c 3:5c 1:1b 2:6e 3:3b")
    assert stake_in(ENGINE, view_of(deal, 0), never) == stake


def test_nothing_is_at_stake_between_a_four_and_its_five():
    views = (view_of(deal, 0) for seed in range(200) for deal in positions(finished(seed)))
    view = next(v for v in views if v.board.turn == 0 and names(sorted(v.hand)) == "4c 5c")
    assert stake_in(ENGINE, view, never) == 0


def test_a_judge_that_is_stopped_at_any_point_keeps_nothing():
    looks = []
    judged(ENGINE, missed_101(), 0, lambda: looks.append(0))
    for patience in (0, len(looks) // 2, *range(len(looks) - 12, len(looks))):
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
