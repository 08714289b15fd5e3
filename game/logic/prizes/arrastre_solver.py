"""An arrastre with every hand face up and nothing left to sing, solved exactly."""

from game.logic.guinote.board import (
    DEAL_POINTS,
    ULTIMAS,
    Board,
    Pair,
    Played,
    best_play,
    pair_of,
)
from game.logic.guinote.cards import Card, Hand
from game.logic.guinote.deal import Deal
from game.logic.guinote.legality import playable
from game.logic.guinote.moves import Seat

Hands = tuple[Hand, ...]
Plays = tuple[Played, ...]


class Solver:
    """Answers for one pair, in any position of one deal. It remembers what it has proved."""

    def __init__(self, board: Board, pair: Pair) -> None:
        self._board, self._pair = board, pair
        self._bounds: dict[tuple[Hands, Seat], tuple[int, int]] = {}
        self.positions = 0  # How many it has looked at.

    def reaches(self, deal: Deal, goal: int) -> bool:
        """Whether the pair can make sure of that total, whatever the defence does."""
        board = deal.board
        need = goal - board.points[self._pair]
        if board.over:
            return need <= 0
        return self._takes(deal.hands, board.leader, board.trick, need)

    def total(self, deal: Deal) -> int:
        """What the pair ends with if everybody plays perfectly."""
        low = deal.board.points[self._pair]
        high = low + DEAL_POINTS
        while low < high:
            middle = (low + high + 1) // 2
            low, high = (middle, high) if self.reaches(deal, middle) else (low, middle - 1)
        return low

    def _takes(self, hands: Hands, leader: Seat, trick: Plays, need: int) -> bool:
        """Whether the pair can take `need` more points."""
        if len(trick) == len(hands):
            winner = best_play(trick, self._board.trump).seat
            if pair_of(winner) == self._pair:
                need -= sum(play.card.points for play in trick) + (0 if hands[0] else ULTIMAS)
            return self._takes_from_lead(hands, winner, need) if hands[0] else need <= 0
        self.positions += 1
        seat = (leader + len(trick)) % len(hands)
        ours = pair_of(seat) == self._pair
        for card in self._candidates(trick, seat, hands[seat]):
            left = tuple(held for held in hands[seat] if held != card)
            after = (*hands[:seat], left, *hands[seat + 1 :])
            if self._takes(after, leader, (*trick, Played(seat, card)), need) == ours:
                return ours
        return not ours

    def _takes_from_lead(self, hands: Hands, leader: Seat, need: int) -> bool:
        low, high = self._bounds.get((hands, leader)) or (0, _points_in(hands) + ULTIMAS)
        if not low < need <= high:
            return need <= low
        taken = self._takes(hands, leader, (), need)
        self._bounds[hands, leader] = (need, high) if taken else (low, need - 1)
        return taken

    def _candidates(self, trick: Plays, seat: Seat, hand: Hand) -> list[Card]:
        """The likeliest first, which cuts the search: rich cards only on a trick being won."""
        if len(hand) == 1:
            return list(hand)
        cards = playable(self._board._replace(trick=trick), seat, hand)
        best = best_play(trick, self._board.trump) if trick else None

        def priority(card: Card) -> int:
            winning = not best or pair_of(best.seat) == pair_of(seat)
            winning = winning or bool(best and card.beats(best.card, self._board.trump))
            return card.strength if winning else -card.strength

        return sorted(cards, key=priority, reverse=True)


def _points_in(hands: Hands) -> int:
    return sum(card.points for hand in hands for card in hand)
