"""Each feat on both sides of its limit, as its description in the game gives it."""

import pytest

from game.logic.guinote.board import Cante, Exchange, Played, Trick
from game.logic.guinote.cards import Suit
from game.logic.prizes.feats import feats_of_deal, feats_of_partida
from tests.support import arrastre, cards

PLAIN = "7c 6c 5c 4c"


def trick(winner, points=0, played=PLAIN):
    return Trick(tuple(Played(*play) for play in enumerate(cards(played))), winner, points)


def ended(*tricks, sung="", dealt="1o 2c 4c 5c 6c 7c", pinta="4o", **fields):
    """A deal played out with oros as trumps. `sung` is seats and suits, such as "0o 1c"."""
    cantes = (Cante(int(s), Suit(suit), 40 if suit == "o" else 20, 1) for s, suit in sung.split())
    deal = arrastre("", "", "", "")
    board = deal.board._replace(
        tricks=tricks, cantes=tuple(cantes), turned_up=cards(pinta)[0], **fields
    )
    return deal._replace(board=board, received=(cards(dealt), (), (), ()))


def scored(ours, theirs, **more):
    """Card points. We take the last trick, and so ten more."""
    return ended(trick(1, theirs), trick(2, ours), **more)


def exchanged(seat, card):
    return scored(60, 60, exchange=Exchange(seat, cards(card)[0], 1, False))


def taking(last):
    ases, treses = trick(0, 44, "1o 1c 1e 1b"), trick(2, 30, f"3o 3c 3e {last}")
    return ended(trick(1), ases, treses)


IN_A_DEAL = {
    "forty": ([scored(60, 60, sung="0o")], [scored(60, 60, sung="2o 0c 0e")]),
    "seven_for_as": ([exchanged(0, "1o")], [exchanged(2, "1o"), exchanged(0, "3o")]),
    "forty_with_pinta": (
        [scored(60, 60, sung="0o", pinta=pinta) for pinta in ("12o", "10o")],
        [scored(60, 60, sung="0o", pinta="11o"), scored(60, 60, sung="2o 0c", pinta="12o")],
    ),
    "sixty": ([scored(60, 60, sung="0c 0e 0b")], [scored(60, 60, sung="0c 0e 2b")]),
    "three_cantes": ([scored(60, 60, sung="2c 2e 0b")], [scored(60, 60, sung="2c 0e 3b")]),
    "caught_the_tres": (
        [ended(trick(0, 21, played)) for played in ("1o 3o 2c 4c", "1o 2c 4c 3o")],
        [
            ended(trick(0, 21, p))
            for p in ("1o 2c 3o 4c", "2c 3o 1o 4c", "1c 3c 2c 4c", "1o 3c 2c 4c")
        ],
    ),
    "rich_trick": ([ended(trick(0, 40))], [ended(trick(0, 39)), ended(trick(2, 44))]),
    "ultimas_with_a_two": (
        [ended(trick(1), trick(1), trick(0, 0, "2o 4c 5c 6c"))],
        [
            ended(trick(1), trick(0, 0, "2o 4c 5c 6c"), trick(0)),
            ended(trick(0, 0, "2o 4c 5c 6c"), hand_sizes=(1,) * 4, carried=(101, 40)),
        ],
    ),
    "whole_arrastre": (
        [ended(*[trick(1)] * 4, *[trick(0), trick(2)] * 3)],
        [
            ended(*[trick(0)] * 4, trick(3), *[trick(0)] * 5),
            ended(*[trick(0)] * 6, hand_sizes=(4,) * 4, carried=(101, 40)),
        ],
    ),
    "all_eight": ([taking("3b")], [taking("2b")]),
    "capote": (
        [ended(*[trick(0), trick(2)] * 5)],
        [ended(trick(1), *[trick(0)] * 9), ended(trick(0), hand_sizes=(6,) * 4, carried=(101, 40))],
    ),
    "hundred_and_seventy": (
        [scored(120, 0, sung="2o"), scored(120, 0, sung="2o", carried=(30, 100))],
        [scored(119, 1, sung="2o"), scored(119, 1, sung="2o", carried=(100, 30))],
    ),
}


@pytest.mark.parametrize("feat", IN_A_DEAL)
def test_a_deals_feat_is_given_at_its_limit_and_not_short_of_it(feat):
    done, missed = IN_A_DEAL[feat]
    found = [feat in feats_of_deal(deal.board) for deal in (*done, *missed)]
    assert found == [True] * len(done) + [False] * len(missed)


def vueltas(ours, theirs, **first):
    """A partida that we win after carrying these totals."""
    idas = scored(ours - 10, theirs, **first)
    return [idas, ended(trick(0, 80), hand_sizes=(1,) * 4, carried=idas.board.points)]


def at_one_time(ours, theirs):
    """The feat looks at every position of the first deal, of which the opening is one."""
    return [ended(trick(0, 80), hand_sizes=(1,) * 4, carried=(ours, theirs))]


NO_TRUMPS = "2c 4c 5c 6c 7c 1c"
IN_A_WIN = {
    "first_win": ([[scored(91, 29)], vueltas(60, 70)], [[scored(90, 30)], [scored(9, 111)]]),
    "no_cantes": (
        [[scored(100, 20, sung="1c")]],
        [[scored(100, 20, sung="2c")], vueltas(60, 70)],
    ),
    "without_trumps": (
        [[scored(100, 20, dealt=f"{NO_TRUMPS} 1o")]],
        [[scored(100, 20, dealt="2c 4c 5c 6c 7c 2o")], vueltas(60, 70, dealt=NO_TRUMPS)],
    ),
    "just_enough": ([[scored(91, 29)]], [[scored(92, 28)]]),
    "against_the_forty": (
        [[scored(100, 20, sung="3o")], vueltas(80, 50, sung="1o")],
        [[scored(100, 20, sung="1c 3e")], [scored(100, 20, sung="2o")]],
    ),
    "from_the_brink": ([vueltas(35, 95)], [vueltas(36, 94), vueltas(95, 35)]),
    "from_under_thirty": ([at_one_time(29, 80)], [at_one_time(30, 80), at_one_time(29, 79)]),
    "by_ultimas": (
        [[scored(59, 61, sung="0o 1c 3e")]],
        [[scored(60, 60, sung="0o 1c 3e")]],
    ),
}


@pytest.mark.parametrize("feat", IN_A_WIN)
def test_a_wins_feat_is_given_at_its_limit_and_not_short_of_it(feat):
    done, missed = IN_A_WIN[feat]
    found = [feat in feats_of_partida(deals) for deals in (*done, *missed)]
    assert found == [True] * len(done) + [False] * len(missed)


def test_a_lost_partida_keeps_its_deals_feats_and_has_none_of_a_wins():
    assert feats_of_partida([scored(9, 111, sung="0o")]) == ["forty"]


def test_a_feat_done_in_both_deals_is_named_once():
    deals = [scored(30, 90, sung="0o"), scored(0, 120, sung="0o", carried=(80, 90))]
    assert feats_of_partida(deals).count("forty") == 1
