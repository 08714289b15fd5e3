"""The last tricks, worked out with the rules alone. Nothing here uses the search or its kernel."""

from itertools import combinations
from random import Random

from game.logic.guinote.board import pair_of
from game.logic.guinote.cards import REY, SOTA, Card
from game.logic.guinote.deal import apply, legal_moves
from game.logic.guinote.legality import playable
from game.logic.guinote.moves import Call, Play
from game.logic.guinote.record import positions

WON = 1000


def shown_cards(board):
    for cante in board.cantes:
        yield from ((cante.seat, Card(number, cante.suit)) for number in (REY, SOTA))
    if board.exchange:
        yield board.exchange.seat, board.exchange.taken
    if board.last_draw:
        yield board.last_draw


def possible_worlds(deal):
    """Each way in which the cards may lie for all that the mover knows, in a shuffled order."""
    board = deal.board
    others = [seat for seat in range(board.seats) if seat != board.turn]
    hidden = [card for seat in others for card in deal.hands[seat]]
    earlier = [
        (before.board, seat, move.card)
        for before, (seat, move) in zip(positions(deal), board.moves, strict=False)
        if before.board.arrastre and isinstance(move, Play)
    ]

    def could_hold(seat, hand):
        if any(s == seat and c in hidden and c not in hand for s, c in shown_cards(board)):
            return False
        for then, player, card in reversed(earlier):
            if player == seat:
                hand = (*hand, card)
                if card not in playable(then, seat, hand):
                    return False
        return True

    worlds = [{board.turn: deal.hands[board.turn]}]
    for seat in others:
        hands = [h for h in combinations(hidden, board.hand_sizes[seat]) if could_hold(seat, h)]
        worlds = [
            world | {seat: hand}
            for world in worlds
            for taken in [{card for held in world.values() for card in held}]
            for hand in hands
            if taken.isdisjoint(hand)
        ]
    Random(0).shuffle(worlds)
    return [deal._replace(hands=tuple(w[seat] for seat in range(board.seats))) for w in worlds]


def result(deal, pair, floor=-2 * WON, ceiling=2 * WON):
    """With best play: plus or minus WON for the partida and, in a first deal, the lead."""
    board = deal.board
    if board.over:
        lead = 0 if board.vueltas else board.points[pair] - board.points[1 - pair]
        return lead + {pair: WON, None: 0, 1 - pair: -WON}[board.winner]
    for seat in range(0 if board.trick else board.seats):
        for move in legal_moves(deal, seat):
            if board.could_call(pair_of(seat)) if move == Call() else not isinstance(move, Play):
                return result(apply(deal, seat, move), pair, floor, ceiling)
    seat = board.next_in_line
    for card in playable(board, seat, deal.hands[seat]):
        value = result(apply(deal, seat, Play(card)), pair, floor, ceiling)
        if pair_of(seat) == pair:
            floor = max(floor, value)
        else:
            ceiling = min(ceiling, value)
        if floor >= ceiling:
            break
    return floor if pair_of(seat) == pair else ceiling


def dominating_cards(deal, card, worlds):
    """Those that do as well as `card` in all these worlds, and better in one: by the partida
    alone, or with the points to spare."""
    seat = deal.board.turn
    rivals = [other for other in playable(deal.board, seat, deal.hands[seat]) if other != card]
    by_partida, by_points = ({other: [] for other in rivals} for _ in range(2))
    for world in worlds:
        if not by_partida:
            break
        own, *theirs = (
            result(apply(world, seat, Play(each)), pair_of(seat)) for each in (card, *by_partida)
        )
        for other, value in zip([*by_partida], theirs, strict=True):
            by_points[other].append(value - own)
            by_partida[other].append(_without_spare_points(value) - _without_spare_points(own))
            if by_partida[other][-1] < 0:
                del by_partida[other]
    return {
        other
        for gains in (by_partida, by_points)
        for other in gains
        if min(gains[other]) >= 0 and max(gains[other]) > 0
    }


def _without_spare_points(value):
    return max(-WON // 2, min(WON // 2, value))
