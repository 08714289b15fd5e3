"""Deals for the tests of the computer players and the coach."""

import json
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from random import Random

from game.logic.guinote.board import STANDARD, HouseRule, Played, Rules, best_play, seat_count
from game.logic.guinote.cards import CARDS_BY_NAME, DECK, Card
from game.logic.guinote.deal import Deal, apply, dealing_order, new_deal
from game.logic.guinote.moves import IllegalMove, Play
from game.logic.guinote.record import from_record, positions
from game.logic.guinote.view import View, view_of
from game.logic.shuffle import shuffled
from tests.support import moves_to_try

MANO_A_MANO = frozenset({HouseRule.TWO_PLAYERS})


def cards(names: str) -> list[Card]:
    return [CARDS_BY_NAME[name] for name in names.split()]


def play(name: str) -> Play:
    return Play(CARDS_BY_NAME[name])


def case(name: str) -> Deal:
    """A position that an earlier release got wrong."""
    path = Path(__file__).with_name("positions") / f"{name}.json"
    return from_record(json.loads(path.read_bytes()))


def mover(deal: Deal) -> View:
    assert deal.board.turn is not None
    return view_of(deal, deal.board.turn)


@cache
def random_deal(seed: int, rules: Rules = STANDARD) -> Deal:
    """Played to its end. One in three is vueltas, and declarations are often put off or missed."""
    rng = Random(seed)
    deck = list(shuffled(DECK, rng))
    if seed % 2:
        # Reyes and sotas in one packet or two, for more cantes and the odd tute.
        figures = [card for card in deck if card.number in (10, 12)]
        places = [3 * seat_count(rules) * (place // 3) + place % 3 for place in range(6)]
        for place, figure in zip(places, figures, strict=False):
            deck[deck.index(figure)], deck[place] = deck[place], figure
    carried = (rng.randint(60, 80), rng.randint(70, 80)) if seed % 3 == 0 else (0, 0)
    deal = new_deal(tuple(deck), rng.randrange(seat_count(rules)), carried, rules)
    while not deal.board.over:
        moves = moves_to_try(deal, rng)
        declarations = [each for each in moves if not isinstance(each[1], Play)]
        if declarations and rng.random() < 0.5:
            moves = declarations
        deal = apply(deal, *rng.choice(moves))
    return deal


def open_positions(seeds: range, rules: Rules = STANDARD, step: int = 1) -> Iterator[Deal]:
    for seed in seeds:
        yield from positions(random_deal(seed, rules))[:-1][seed % step :: step]


def rearranged(deal: Deal, seat: int, rng: Random) -> Deal:
    """The same moves, from a deck with cards that the seat has not seen in other places."""
    board = deal.board
    seen = {*deal.received[seat], board.turned_up}
    hidden = [card for hand in (*deal.hands, deal.stock) for card in hand if card not in seen]
    other = deal
    for _ in range(8 if len(hidden) > 1 else 0):
        first, second = rng.sample(hidden, 2)
        deck = tuple({first: second, second: first}.get(card, card) for card in other.deck)
        attempt = new_deal(deck, board.dealer, board.carried, board.rules)
        try:
            for move in board.moves:
                attempt = apply(attempt, *move)
        except IllegalMove:
            continue
        if view_of(attempt, seat) == view_of(deal, seat):
            other = attempt
    return other


def arranged(
    pinta: str,
    played: str,
    *hands: str,
    carried: tuple[int, int] = (0, 0),
    rules: Rules = STANDARD,
) -> Deal:
    """The deal in which seat 0 led and these cards were played, in order.

    `hands` are what is left, from the seat whose turn it is; spare cards make up the rest.
    """
    seats, turned_up = seat_count(rules), CARDS_BY_NAME[pinta]
    plays: list[Played] = []
    takers = list(dealing_order(seats - 1, seats))
    turn = 0
    for card in cards(played):
        plays.append(Played(turn, card))
        turn = (turn + 1) % seats
        if len(plays) % seats == 0:
            turn = best_play(tuple(plays[-seats:]), turned_up.suit).seat
            takers += [(turn + step) % seats for step in range(seats)]
    owned = [[card for owner, card in plays if owner == seat] for seat in range(seats)]
    for step, hand in enumerate(hands):
        owned[(turn + step) % seats] += cards(hand)
    owned = [[card for card in hand if card != turned_up] for hand in owned]
    spare = [card for card in DECK if card != turned_up and not any(card in h for h in owned)]
    deck = [(owned[seat] or spare).pop(0) for seat in takers[: len(DECK) - 1]]
    assert not any(owned), "a seat was given more cards than it can have"
    deck.insert(6 * seats, turned_up)
    deal = new_deal((*deck, *spare), seats - 1, carried, rules)
    for seat, card in plays:
        deal = apply(deal, seat, Play(card))
    return deal
