"""What holds for every level: legal, honest, repeatable and quick to stop."""

from array import array
from itertools import count
from random import Random

import pytest

from game.logic.bots.duplicate import Computer, RandomPlayer, play_deal, play_pair, share_of
from game.logic.bots.engine import BotEngine
from game.logic.bots.kernel.network import WEIGHT_ONE
from game.logic.bots.levels import Level
from game.logic.bots.loaded_kernel import COMPILED
from game.logic.bots.weights import pack_weights, unpack_weights
from game.logic.guinote.board import STANDARD, HouseRule
from game.logic.guinote.cards import Suit
from game.logic.guinote.deal import apply, legal_moves
from game.logic.guinote.match import first_deal
from game.logic.guinote.moves import Play, Sing, Swap, Tute
from game.logic.guinote.view import view_of
from game.storage import weights
from tests.logic.bots.deals import MANO_A_MANO, arranged, mover, open_positions, rearranged

BRAIN = weights.load_engine()
ALL_BUT_TWO_PLAYERS = frozenset(HouseRule) - MANO_A_MANO


def stop_after(looks):
    counter = count()
    return lambda: next(counter) >= looks


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("rules", [ALL_BUT_TWO_PLAYERS, frozenset(HouseRule)], ids=["four", "two"])
def test_every_level_plays_a_whole_deal_under_the_house_rules(level, rules):
    pairs = [Computer(BRAIN, level), RandomPlayer()]
    assert play_deal(first_deal(Random(3), rules), pairs, Random(3)).board.played_out


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("rules", [STANDARD, MANO_A_MANO], ids=["four", "two"])
def test_g5_rearranging_hidden_cards_never_changes_a_move(level, rules):
    changed = 0
    for seed, deal in enumerate(open_positions(range(4 if COMPILED else 2), rules, step=9)):
        other = rearranged(deal, deal.board.turn, Random(seed))
        changed += other.hands != deal.hands
        move = BRAIN.choose(level, mover(deal), Random(seed))
        assert move in mover(deal).legal_moves()
        assert BRAIN.choose(level, mover(other), Random(seed)) == move
    assert changed >= 3


@pytest.mark.parametrize("level", Level)
def test_a_player_stopped_at_any_moment_has_a_legal_move(level):
    for looks, deal in enumerate(open_positions(range(3), step=4)):
        view = mover(deal)
        assert BRAIN.choose(level, view, Random(1), stop_after(looks % 11)) in view.legal_moves()


def test_a_stop_cuts_the_search_short():
    view = mover(arranged("2b", "", "4o 5c 6e 11o 12c 10e"))

    def looks(limit):
        taken = []
        BRAIN.choose(Level.NORMAL, view, Random(1), lambda: taken.append(1) or len(taken) > limit)
        return len(taken)

    assert looks(1) == 2 < looks(10**6)


@pytest.mark.parametrize("level", Level)
def test_the_exchange_comes_first_then_the_40_then_the_20_even_out_of_turn(level):
    deal = arranged("12b", "1o 2o 4o 5o", "", "", "12c 10c 10b 7b")
    made = []
    while move := BRAIN.declaration(level, view_of(deal, 2)):
        made.append(move)
        deal = apply(deal, 2, move)
    assert made == [Swap(), Sing(Suit.BASTOS), Sing(Suit.COPAS)]


@pytest.mark.parametrize("level", Level)
def test_a_tute_comes_before_anything_else(level):
    deal = arranged("2b", "1o 2o 4o 5o", "12o 12c 12e 12b 10b", rules=ALL_BUT_TWO_PLAYERS)
    assert BRAIN.choose(level, mover(deal), Random(1)) == Tute()


def test_expert_exchanges_at_once_unless_the_pinta_may_make_its_partners_40():
    def declared(level, pinta, rules=STANDARD):
        deal = arranged(pinta, "1o 2o 4o 5o", "7b 4c 5c 6c 4e 5e", rules=rules)
        return BRAIN.declaration(level, mover(deal))

    assert declared(Level.EXPERT, "12b") is None
    assert declared(Level.NORMAL, "12b") == Swap()
    assert declared(Level.EXPERT, "1b") == Swap()
    assert declared(Level.EXPERT, "12b", frozenset({HouseRule.STRICT_SEVEN})) == Swap()


def test_expert_never_plays_a_seven_that_it_could_exchange_before_the_last_free_trick():
    deal = arranged("12b", "1o 2o 4o 5o 2c 1c 4c 5c 1e 2e 4e", "7b 6c 7c 5e 6e 6o")
    assert Swap() in mover(deal).legal_moves()
    assert BRAIN.choose(Level.EXPERT, mover(deal), Random(1)) == Swap()


def test_expert_plays_the_arrastre_of_mano_a_mano_perfectly():
    def winner(deal):
        """By the Python rules, with both players at their best."""
        if deal.board.over:
            return deal.board.winner
        seat = deal.board.turn
        moves = legal_moves(deal, seat)
        declarations = [move for move in moves if not isinstance(move, Play)]
        results = {winner(apply(deal, seat, move)) for move in declarations[:1] or moves}
        return seat if seat in results else None if None in results else 1 - seat

    decisive = 0
    for deal in open_positions(range(100), MANO_A_MANO):
        if 5 <= sum(deal.board.hand_sizes) <= 8:
            view = mover(deal)
            results = {move: winner(apply(deal, view.seat, move)) for move in view.legal_moves()}
            if view.seat in results.values() and len(set(results.values())) > 1:
                decisive += 1
                assert results[BRAIN.choose(Level.EXPERT, view, Random(1))] == view.seat
    assert decisive >= 3


def test_the_learned_policy_alone_beats_easy():
    class Hurried(Computer):
        def choose(self, view, rng):
            return self.engine.choose(self.bot, view, rng, lambda: True)

    expert, easy = Hurried(BRAIN, Level.EXPERT), Computer(BRAIN, Level.EASY)
    wins = [play_pair(expert, easy, 1, index) for index in range(40 if COMPILED else 12)]
    assert share_of(wins).share > 0.6


def test_weights_survive_packing():
    assert unpack_weights(pack_weights([[0.5, -2.0, 0.0], [9.0]])) == [
        array("h", [WEIGHT_ONE // 2, -2 * WEIGHT_ONE, 0]),
        array("h", [2**15 - 32]),  # The largest that fits.
    ]


_GOOD = weights.WEIGHTS_FILE.read_bytes()
_BAD_FILES = {
    "missing": None,
    "empty": b"",
    "cut short": _GOOD[:5000],
    "a byte changed": _GOOD[:5000] + bytes([_GOOD[5000] ^ 1]) + _GOOD[5001:],
    "its last byte lost": _GOOD[:-1],
    "no networks": pack_weights([]),
    "too few": pack_weights([[0.1] * 100] * 3),
    "too many": _GOOD + pack_weights([[0.1]]).partition(b"\n")[2],
}


@pytest.mark.parametrize("damage", _BAD_FILES)
def test_expert_still_plays_when_the_weights_are_no_good(damage, tmp_path, monkeypatch):
    monkeypatch.setattr(weights, "WEIGHTS_FILE", tmp_path / "weights.bin")
    if _BAD_FILES[damage] is not None:
        weights.WEIGHTS_FILE.write_bytes(_BAD_FILES[damage])
    engine: BotEngine = weights.load_engine()
    view = mover(first_deal(Random(1)))
    assert engine.networks() is None
    assert engine.choose(Level.EXPERT, view, Random(1), stop_after(5)) in view.legal_moves()


def test_the_shipped_weights_fit_the_network():
    assert BRAIN.networks() is not None
