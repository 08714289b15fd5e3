"""Sampled worlds: they agree with all that is public, and lean toward what explains the play."""

from collections import Counter
from itertools import permutations
from math import log, prod
from operator import ne
from random import Random
from statistics import fmean

import pytest

from game.logic.bots.engine import never
from game.logic.bots.knowledge import Knowledge
from game.logic.bots.loaded_kernel import COMPILED, kernel
from game.logic.guinote.board import STANDARD
from game.logic.guinote.cards import DECK, REY, SOTA, Card
from game.logic.guinote.deal import apply
from game.logic.guinote.legality import playable
from game.logic.guinote.match import first_deal
from game.logic.guinote.moves import Play
from game.logic.guinote.record import positions
from game.logic.guinote.view import view_of
from game.storage.weights import load_engine
from tests.logic.bots.brute_force import shown_cards
from tests.logic.bots.deals import MANO_A_MANO, arranged, cards, mover, open_positions


def sample(view, count, networks=None):
    """Each world's hands, as cards, with its weight."""
    knowledge = Knowledge(view)
    worlds = knowledge.worlds(count, networks, Random(1), never)
    return [
        ([*map(knowledge.coding.cards_in, worlds.hands_of(world)[: view.board.seats])], weight)
        for world, weight in enumerate(worlds.weights())
    ]


def explains_the_arrastre(history, hands):
    """Whether, by the Python rules, every card played would have been allowed from these hands."""
    hands = [[*hand] for hand in hands]
    for before, (seat, move) in reversed([*zip(history, history[-1].board.moves, strict=False)]):
        if before.board.arrastre and isinstance(move, Play):
            hands[seat].append(move.card)
            if move.card not in playable(before.board, seat, tuple(hands[seat])):
                return False
    return True


@pytest.mark.parametrize("rules", [STANDARD, MANO_A_MANO], ids=["four", "two"])
def test_g5_every_world_agrees_with_all_that_is_public(rules):
    shown_by_others = 0
    for number, deal in enumerate(open_positions(range(24), rules, step=4)):
        board, history = deal.board, positions(deal)
        view = view_of(deal, number % board.seats)
        gone = [move.card for _, move in board.moves if isinstance(move, Play)]
        shown = [(seat, card) for seat, card in shown_cards(board) if card not in gone]
        shown_by_others += sum(seat != view.seat for seat, _ in shown)
        for hands, _ in sample(view, 5):
            assert set(hands[view.seat]) == set(view.hand)
            assert tuple(map(len, hands)) == board.hand_sizes
            placed = [*gone, *(card for hand in hands for card in hand), board.pinta]
            assert len(set(placed)) == len(placed)
            assert all(card in hands[seat] for seat, card in shown)
            assert explains_the_arrastre(history, hands)
    assert shown_by_others > 50


def test_every_possible_world_is_dealt_and_equally_often():
    narrowed = 0
    for deal in open_positions(range(12)):
        board = deal.board
        if sum(board.hand_sizes) != 8:
            continue
        view, history = view_of(deal, 0), positions(deal)
        hidden = [card for hand in deal.hands[1:] for card in hand]
        shown = [(seat, card) for seat, card in shown_cards(board) if card in hidden]
        splits = {
            tuple(frozenset(p[at : at + 2]) for at in (0, 2, 4)) for p in permutations(hidden)
        }
        possible = {
            split
            for split in splits
            if explains_the_arrastre(history, [view.hand, *split])
            and all(card in split[seat - 1] for seat, card in shown)
        }
        narrowed += len(possible) < len(splits)
        worlds = sample(view, 60 * len(possible))
        counts = Counter(tuple(map(frozenset, hands[1:])) for hands, _ in worlds)
        assert set(counts) == possible
        assert 30 < min(counts.values()) <= max(counts.values()) < 95
    assert narrowed > 5


@pytest.mark.skipif(not COMPILED, reason="uncompiled, the reader is not asked")
def test_a_world_is_dealt_as_often_as_the_product_of_its_odds():
    reader = load_engine().networks().reader
    uneven = 0
    for deal in open_positions(range(12)):
        if sum(deal.board.hand_sizes) == 8:
            knowledge = Knowledge(view_of(deal, 0))
            card_odds, coding = knowledge.card_odds(reader), knowledge.coding
            worlds = kernel.Worlds(knowledge.position, 0, 6000, 1, card_odds)
            counts = Counter(map(worlds.hands_of, range(6000)))
            odds = {
                hands: prod(
                    card_odds.odds_of(seat, coding.codes[card])
                    for seat in (1, 2, 3)
                    for card in coding.cards_in(hands[seat] & ~knowledge.position.known(seat))
                )
                for hands in counts
            }
            uneven += max(odds.values()) > 3 * min(odds.values())
            for hands, count in counts.items():
                expected = 6000 * odds[hands] / sum(odds.values())
                assert abs(count - expected) < 4.5 * expected**0.5 + 2
    assert uneven > 3


@pytest.mark.parametrize("rules", [STANDARD, MANO_A_MANO], ids=["four", "two"])
def test_the_reader_places_hidden_cards_better_than_chance(rules):
    engine, reader = load_engine(), load_engine().networks().reader
    held, elsewhere = [], []
    for seed in range(30 if COMPILED else 3):
        deal = first_deal(Random(seed), rules)
        while not deal.board.arrastre:
            move = engine.choose("pilar", mover(deal), Random(seed))
            deal = apply(deal, deal.board.turn, move)
        knowledge = Knowledge(view_of(deal, 0))
        card_odds = knowledge.card_odds(reader)
        for seat, hand in enumerate(deal.hands):
            for card in hand:
                odds = card_odds.odds_of(1, knowledge.coding.codes[card])
                (held if seat == 1 else elsewhere).append(log(odds))
    assert fmean(held) > fmean(elsewhere) + 0.08


@pytest.mark.parametrize("tricks", [0, 3], ids=["first draw", "last draw"])
def test_in_a_world_a_seat_draws_the_same_card_whoever_wins_the_trick(tricks):
    earlier = ["1c 2c 4c 5c", "1e 2e 4e 5e", "3c 6c 7c 11c"][:tricks]
    view = mover(arranged("2b", " ".join([*earlier, "4o 5o 6o"]), "1o 2o 6e 7e 11e 3e"))
    knowledge = Knowledge(view)
    worlds = knowledge.worlds(20, None, Random(1), never)
    for world in range(20):
        before = knowledge.position.copy()
        worlds.furnish(before, world)
        draws = []
        for card in cards("1o 2o"):
            after = before.copy()
            after.play(knowledge.coding.codes[card])
            draws.append([after.hand(seat) & ~before.hand(seat) for seat in range(4)])
        won, lost = draws
        assert sum(won) == sum(lost) and all(card.bit_count() == 1 for card in won)
        # The pinta changes hands, and with it at most two cards.
        assert sum(map(ne, won, lost)) <= (3 if tricks else 0)


def test_taken_back_to_the_start_a_world_is_a_fresh_deal():
    for deal in open_positions(range(30), step=9):
        knowledge = Knowledge(view_of(deal, 0))
        worlds = knowledge.worlds(4, None, Random(1), never)
        for world in range(4):
            first = [knowledge.coding.cards_in(worlds.earlier_hand(world, s)) for s in (1, 2, 3)]
            assert [*map(len, first)] == [6, 6, 6]
            assert deal.board.turned_up not in {card for hand in first for card in hand}


def test_a_furnished_world_holds_each_card_once():
    knowledge = Knowledge(mover(arranged("2b", "1o 2o 4o 5o 6c")))
    position = knowledge.position.copy()
    knowledge.worlds(1, None, Random(1), never).furnish(position, 0)
    played = cards("1o 2o 4o 5o 6c")
    while not position.summary()[1]:
        card = kernel.usual_card(position)
        played.append(knowledge.coding.cards[card])
        position.play(card)
    assert sorted(played) == sorted(DECK)


def weighted_share(worlds, holds):
    return sum(weight for hands, weight in worlds if holds(hands)) / sum(w for _, w in worlds)


def test_a_seat_that_did_not_sing_is_unlikely_to_hold_a_cante():
    view = mover(arranged("2b", "1o 2o 4o 5o 6o", "4c 5c 6c 4e 5e 6e"))
    worlds = sample(view, 1500)

    def has_cante(hand):
        return any(Card(SOTA, card.suit) in hand for card in hand if card.number == REY)

    could_have_sung = weighted_share(worlds, lambda hands: has_cante(hands[2]))
    could_not = weighted_share(worlds, lambda hands: has_cante(hands[3]))
    assert 0 < could_have_sung < could_not / 4


@pytest.mark.skipif(not COMPILED, reason="uncompiled, the reader is not asked")
def test_a_seat_that_let_an_as_go_is_unlikely_to_have_had_a_trump():
    view = mover(arranged("2b", "1o 2o 3o 5o", "4c 5c 6c 4e 5e 6e"))
    worlds = sample(view, 2000, load_engine().networks())

    def many_trumps(hands):
        return sum(card.suit == "b" for card in hands[3]) >= 2

    unread = weighted_share(sample(view, 2000), many_trumps)
    assert weighted_share(worlds, many_trumps) < 0.5 * unread
