"""The kernel against the Python rules, move for move, compiled and not."""

import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from game.logic.bots import coding as coding_module
from game.logic.bots import loaded_kernel
from game.logic.bots.coding import coding_for, dealt_position
from game.logic.bots.kernel import api
from game.logic.guinote.board import HouseRule
from game.logic.guinote.cards import SOTA, Card
from game.logic.guinote.deal import apply, legal_moves
from game.logic.guinote.match import first_deal
from game.logic.guinote.moves import Call, Play, Sing, Swap, Tute
from game.logic.guinote.record import positions
from game.storage.weights import load_engine
from tests.logic.bots.deals import arranged, random_deal
from tests.support import CALLING_SETS, RULE_SETS, cards, short_of_thirty, standard_deal

BOTH_PASS_101 = 1360  # The seed of such a deal (G21).


@pytest.fixture(
    params=dict.fromkeys([api, loaded_kernel.kernel]), ids=lambda module: module.__name__
)
def kernel(request, monkeypatch):
    monkeypatch.setattr(coding_module, "kernel", request.param)
    return request.param


def assert_same(position, deal):
    board, coding = deal.board, coding_for(deal.board.trump)
    turn, over, winner, *points = position.summary()
    assert (over, tuple(points)) == (board.over, board.points)
    assert winner == (-1 if board.winner is None else board.winner)
    assert [position.hand(seat) for seat in range(board.seats)] == [*map(coding.mask, deal.hands)]
    if over:
        return
    assert turn == board.turn
    for seat in range(board.seats):
        moves = legal_moves(deal, seat)
        sotas = [Card(SOTA, move.suit) for move in moves if isinstance(move, Sing)]
        assert position.singable(seat) == coding.mask(sotas)
        assert position.may_exchange(seat) == (Swap() in moves)
        assert position.has_tute(seat) == (Tute() in moves)
    allowed = [move.card for move in legal_moves(deal, turn) if isinstance(move, Play)]
    assert position.playable() == coding.mask(allowed)


def follow(deal):
    history, coding = positions(deal), coding_for(deal.board.trump)
    position = dealt_position(history[0])
    for (seat, move), after in zip(deal.board.moves, history[1:], strict=True):
        match move:
            case Play(card):
                position.play(coding.codes[card])
            case Sing(suit):
                position.sing(seat, coding.suits[suit])
            case Swap():
                position.exchange(seat)
            case Tute():
                position.declare_tute(seat)
            case Call():
                position.call(seat)
        position = position.copy()
        assert_same(position, after)


def test_the_kernel_follows_the_rules_move_for_move(kernel):
    deals = [random_deal(seed, RULE_SETS[seed // 8]) for seed in range(128)]
    deals.append(random_deal(BOTH_PASS_101))
    for deal in deals:
        follow(deal)
    boards = [deal.board for deal in deals]
    assert {board.exchange.automatic for board in boards if board.exchange} == {False, True}
    assert {cante.points for board in boards for cante in board.cantes} == {20, 40}
    assert any(board.vueltas and not board.played_out for board in boards)
    assert any(min(board.points) > 100 for board in boards)


def test_h5_the_kernel_follows_vueltas_that_are_called_rightly_wrongly_or_not_at_all(kernel):
    deals = [random_deal(3 * seed, CALLING_SETS[seed % 4]) for seed in range(40)]
    for deal in deals:
        follow(deal)
    boards = [deal.board for deal in deals]
    called = [board for board in boards if board.caller is not None]
    assert {board.winner == board.caller % 2 for board in called} == {False, True}
    assert any(board.played_out and min(board.points) > 100 for board in boards)


@pytest.mark.parametrize(("rules", "winner"), [("", 0), ("thirty", 1)])
def test_h6_the_kernel_takes_the_partida_from_a_pair_short_of_thirty(kernel, rules, winner):
    deal = short_of_thirty(rules)
    follow(deal)
    assert deal.board.winner == winner


@pytest.mark.parametrize("let_pass", [False, True])
def test_h5_in_a_playout_a_pair_calls_at_101_unless_it_has_let_that_pass(kernel, let_pass):
    """The first trick brings 106."""
    deal = standard_deal(carried=(95, 0), rules="call")
    position, coding = dealt_position(deal), coding_for(deal.board.trump)
    if not let_pass:
        position.expect_calls()
    for card in cards("1c 2c 4c 5c"):
        position.play(coding.codes[card])
    if let_pass:
        position.expect_calls()
    kernel.play_out_by_habit(position)
    played_out = position.hand(0) == 0
    assert played_out == let_pass


def test_the_kernel_ends_a_deal_on_a_tute(kernel):
    deal = arranged("2b", "1o 2o 4o 5o", "12o 12c 12e 12b", rules=frozenset({HouseRule.TUTE}))
    follow(apply(deal, 0, Tute()))


@pytest.mark.parametrize("rules", RULE_SETS[:17:3], ids=lambda rules: "+".join(sorted(rules)))
def test_a_playout_makes_every_declaration_and_only_legal_plays(kernel, rules):
    for seed in range(6):
        deal = first_deal(Random(seed), rules)
        coding = coding_for(deal.board.trump)
        stepped, at_once = dealt_position(deal), dealt_position(deal)
        while not deal.board.over:
            card = kernel.usual_card(stepped)
            deal = apply(deal, deal.board.turn, Play(coding.cards[card]))
            stepped.play(card)
            stepped.declare_all()
            for seat in range(deal.board.seats):
                for move in (Swap(), Tute(), *map(Sing, coding.suits)):
                    if move in legal_moves(deal, seat):
                        deal = apply(deal, seat, move)
            assert_same(stepped, deal)
        kernel.play_out_by_habit(at_once)
        assert at_once.summary() == stepped.summary()


def test_g5_a_playout_chooses_from_the_movers_hand_alone():
    kernel, policy = loaded_kernel.kernel, load_engine().networks().policy
    position = dealt_position(first_deal(Random(4)))
    while not position.summary()[1]:
        blind = position.copy()
        for seat in {0, 1, 2, 3} - {position.summary()[0]}:
            blind.set_hand(seat, 0)
        blind.set_stock([-1] * 15)
        assert policy.chances(blind) == policy.chances(position)
        assert kernel.usual_card(blind) == kernel.usual_card(position)
        position.play(policy.favourite(position))
        position.declare_all()


_WITHOUT_A_COMPILER = """
import sys
from random import Random
for name in ("game.logic.bots.kernel._compiled", "cython", "Cython", "numpy", "pygame"):
    sys.modules[name] = None
from game.commands import advise, arena
from game.logic.bots.coding import dealt_position
from game.logic.bots.duplicate import play_deal
from game.logic.guinote.match import first_deal
deal = first_deal(Random(1))
print(*arena.load_engine().networks().policy.chances(dealt_position(deal)).values())
assert play_deal(deal, [arena.contestant("expert"), arena.contestant("easy")], Random(1)).board.over
"""


def test_the_source_plays_without_cython_and_its_network_agrees():
    root = Path(__file__).parents[3]
    output = subprocess.check_output([sys.executable, "-c", _WITHOUT_A_COMPILER], cwd=root)
    chances = load_engine().networks().policy.chances(dealt_position(first_deal(Random(1))))
    assert [*map(float, output.split())] == pytest.approx([*chances.values()], abs=1e-6)
