from random import Random

import pytest

from game.logic.guinote.board import Cante
from game.logic.guinote.cards import Suit
from game.logic.guinote.match import first_deal, vueltas_after
from game.logic.guinote.record import positions
from game.logic.prizes.feats import FEATS, feats_of_deal, feats_of_partida
from tests.support import after, arrastre, playout
from tools.problems import turned


def partida(seed):
    rng = Random(seed)
    deals = [playout(first_deal(rng), rng)[-1]]
    if deals[0].board.winner is None:
        deals.append(playout(vueltas_after(deals[0].board, rng), rng)[-1])
    return deals


def last_trick(hands="1o 3o 3c 1c", **fields):
    """Seat 0 leads, with oros as trumps."""
    deal = arrastre(*hands.split())
    deal = deal._replace(board=deal.board._replace(**fields))
    return after(deal, " ".join(f"{seat}:{card}" for seat, card in enumerate(hands.split()))).board


def sung(*cantes):
    return tuple(Cante(seat, Suit(suit), 40 if suit == "o" else 20, 1) for seat, suit in cantes)


def test_the_last_tricks_feats_are_the_players_own():
    assert {"caught_the_tres", "rich_trick"} <= set(feats_of_deal(last_trick()))
    assert "caught_the_tres" not in feats_of_deal(last_trick("1o 3c 3o 1c"))
    assert "rich_trick" not in feats_of_deal(last_trick("3o 3c 1o 1c"))
    assert "ultimas_with_a_two" in feats_of_deal(last_trick("2o 4c 5c 6c"))
    assert "ultimas_with_a_two" not in feats_of_deal(last_trick("4c 5c 2o 6c"))


@pytest.mark.parametrize(
    ("cantes", "feats"),
    [
        (sung((0, "o")), ["forty"]),
        (sung((2, "o"), (0, "c")), []),
        (sung((0, "o"), (0, "c")), ["forty", "sixty"]),
        (sung((0, "c"), (2, "e"), (2, "b")), ["three_cantes"]),
        (sung((0, "c"), (2, "e"), (1, "b")), []),
    ],
)
def test_the_feats_of_singing(cantes, feats):
    assert feats_of_deal(last_trick("4c 5c 6c 7c", cantes=cantes)) == feats


def test_a_capote_is_every_trick():
    won, lost = arrastre().board.tricks[::-1]
    assert "capote" in feats_of_deal(last_trick(tricks=(won,) * 9))
    nearly = feats_of_deal(last_trick(tricks=(lost, *(won,) * 8)))
    assert "capote" not in nearly and "whole_arrastre" in nearly


# Random partidas in which each came about, and what must then be true of them.
FOUND = {
    "no_cantes": (6, lambda d: len(d) == 1 and d[0].board.score(0).cantes == 0),
    "seven_for_as": (
        11,
        lambda d: any(x.board.exchange and x.board.exchange.taken.points == 11 for x in d),
    ),
    "all_eight": (22, lambda d: any(x.board.score(0).cards >= 84 for x in d)),
    "just_enough": (57, lambda d: d[0].board.points[0] == 101),
    "against_the_forty": (91, lambda d: any(x.board.score(1).cantes >= 40 for x in d)),
    "from_the_brink": (99, lambda d: d[0].board.points[1] >= 95 and d[1].board.winner == 0),
    "from_under_thirty": (
        106,
        lambda d: any(p.board.points[0] < 30 and p.board.points[1] >= 80 for p in positions(d[0])),
    ),
    "without_trumps": (
        134,
        lambda d: d[0].board.trump not in {c.suit for c in positions(d[0])[0].hands[0]},
    ),
    "forty_with_pinta": (302, lambda d: any(x.board.turned_up.number in (10, 12) for x in d)),
    "hundred_and_seventy": (654, lambda d: d[0].board.points[0] >= 170),
}


@pytest.mark.parametrize("feat", FOUND)
def test_a_feat_is_found_for_those_who_did_it_and_not_for_their_rivals(feat):
    seed, holds = FOUND[feat]
    deals = partida(seed)
    assert feat in FEATS and feat in feats_of_partida(deals) and holds(deals)
    if len(deals) == 1:
        assert feat not in feats_of_partida([turned(deals[0], 1)])


def test_a_deal_left_unfinished_has_no_feats():
    deal = partida(12)[0]
    assert feats_of_partida([positions(deal)[-2]]) == []
