"""What must hold at every step of random play, under every set of house rules."""

import json
from functools import cache
from itertools import pairwise
from random import Random

import pytest

from game.logic.guinote.cards import DECK, Suit
from game.logic.guinote.deal import legal_moves, new_deal, steps
from game.logic.guinote.match import first_deal, vueltas_after
from game.logic.guinote.moves import Call, Play, Sing, Swap, Tute
from game.logic.guinote.record import from_record, positions, to_record
from game.logic.guinote.view import view_of
from tests.support import RULE_SETS, playout

every_rule_set = pytest.mark.parametrize(
    "rules", RULE_SETS, ids=lambda rules: "+".join(sorted(rules)) or "standard"
)


@cache
def histories(rules):
    """The positions of each deal of a dozen partidas."""
    rng, found = Random(RULE_SETS.index(rules)), []
    for _ in range(12):
        found.append(playout(first_deal(rng, rules), rng))
        if found[-1][-1].board.winner is None:
            found.append(playout(vueltas_after(found[-1][-1].board, rng), rng))
    return found


@every_rule_set
def test_forty_cards_are_conserved_at_every_step(rules):
    for history in histories(rules):
        for before, later in pairwise(history):
            for _, deal in steps(before, *later.board.moves[-1]):
                board = deal.board
                plays = [*board.trick, *(play for trick in board.tricks for play in trick.plays)]
                found = [*sum(deal.hands, deal.stock), *(play.card for play in plays)]
                found += [board.pinta] if board.pinta else []
                assert len(found) == len(set(found)) == 40
                assert board.hand_sizes == tuple(map(len, deal.hands))


@every_rule_set
def test_g19_a_deal_makes_130_plus_cantes_and_g22_none_needs_a_third(rules):
    for *_, deal in histories(rules):
        board = deal.board
        if board.vueltas:
            assert board.winner is not None
        elif board.tute is None:
            sung = [each.suit for _, each in board.moves if isinstance(each, Sing)]
            cantes = sum(40 if suit == board.trump else 20 for suit in sung)
            assert sum(board.points) == 130 + cantes


@every_rule_set
def test_g10_h4_four_free_tricks_or_fourteen_and_then_six_of_arrastre(rules):
    whole = [history for history in histories(rules) if history[-1].board.played_out]
    assert whole
    for history in whole:
        free = next(len(deal.board.tricks) for deal in history if deal.board.arrastre)
        assert free == (14 if "two-players" in rules else 4)
        assert len(history[-1].board.tricks) == free + 6


@every_rule_set
def test_a_replayed_record_equals_live_play(rules):
    for history in histories(rules):
        for deal in (history[len(history) // 2], history[-1]):
            assert from_record(json.loads(json.dumps(to_record(deal)))) == deal
        assert positions(history[-1]) == history


@every_rule_set
def test_the_legal_moves_are_exactly_those_not_refused(rules):
    moves = [*map(Play, DECK), *map(Sing, Suit), Swap(), Tute(), Call()]
    vueltas = next(history for history in histories(rules) if history[0].board.vueltas)
    for deal in histories(rules)[0] + vueltas[::3]:
        for seat in range(deal.board.seats):
            view = view_of(deal, seat)
            assert set(legal_moves(deal, seat)) == {m for m in moves if not view.refusal(m)}


@every_rule_set
def test_g5_a_view_does_not_change_when_hidden_cards_do(rules):
    """In the free tricks every card is legal, so the same moves can be made from another deck."""
    rng, compared = Random(0), 0
    for history in histories(rules):
        deal = rng.choice([deal for deal in history if not deal.board.arrastre])
        board, seat = deal.board, rng.randrange(deal.board.seats)
        shown = {board.turned_up, *deal.hands[seat]}
        # Cantes, tutes and the exchange tell everyone where figures and sevens are.
        hidden = [
            card
            for card in sum(deal.hands, deal.stock)
            if card not in shown and card.number not in (7, 10, 12)
        ]
        swapped = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))
        deck = tuple(swapped.get(card, card) for card in deal.deck)
        ours, other = history[0], new_deal(deck, board.dealer, board.carried, rules)
        for made in board.moves:
            pairs = list(zip(steps(ours, *made), steps(other, *made), strict=True))
            for (event, ours), (other_event, other) in pairs:
                assert (event, view_of(ours, seat)) == (other_event, view_of(other, seat))
        compared += other.hands != ours.hands
    assert compared > 8
