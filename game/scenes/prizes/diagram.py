"""Where a problem's cards lie: four open hands round a trick, as a newspaper draws them."""

from collections.abc import Iterator

from pygame import FRect

from game.logic.guinote.board import Board, Trick, best_play
from game.logic.guinote.cards import Card, sorted_hand
from game.logic.guinote.deal import Deal
from game.logic.guinote.moves import Seat
from game.ui.canvas import Point, box_at
from game.ui.card_drawing import SPANISH_ASPECT, Look
from game.ui.sprites import Pose

_OURS, _THEIRS, _PLAYED, _TAKEN = 112, 98, 104, 44  # Heights.
_GAP = 5
_COLUMN, _HEADING = 76, 28
_PLATE = (118, 28)
_TRICK = ((0, 54), (74, 0), (0, -54), (-74, 0))


class Diagram:
    """Each card keeps the place that it began in, so that the eye need not find it again."""

    def __init__(self, box: FRect, start: Deal) -> None:
        self.box = box
        self._start = start
        self._hands = [sorted_hand(hand, start.board.trump) for hand in start.hands]

    def plate(self, seat: Seat) -> FRect:
        first = self.in_hand(seat, self._hands[seat][0])
        if seat % 2:
            return box_at((self._side(seat), first.y - _THEIRS / 2 - 19), *_PLATE)
        return box_at((first.x - _OURS * SPANISH_ASPECT / 2 - 68, first.y), *_PLATE)

    def in_hand(self, seat: Seat, card: Card) -> Pose:
        hand, box = self._hands[seat], self.box
        place = hand.index(card)
        if seat % 2 == 0:
            y = box.top + _OURS / 2 if seat else box.bottom - _OURS / 2
            return Pose(box.centerx + _across(place, len(hand), _OURS), y, _OURS, flip=1)
        wide = len(hand) if len(hand) <= 3 else (len(hand) + 1) // 2
        row, rows = place // wide, -(-len(hand) // wide)
        y = box.centery + 14 + (row - (rows - 1) / 2) * (_THEIRS + _GAP)
        return Pose(self._side(seat) + _across(place % wide, wide, _THEIRS), y, _THEIRS, flip=1)

    def poses(self, deal: Deal) -> Iterator[tuple[Card, Pose]]:
        board = deal.board
        if board.over:
            yield from self.record(board)
            return
        for seat, hand in enumerate(deal.hands):
            yield from ((card, self.in_hand(seat, card)) for card in hand)
        for order, play in enumerate(board.trick):
            takes = len(board.trick) == board.seats and play == best_play(board.trick, board.trump)
            (x, y), (dx, dy) = self.box.center, _TRICK[play.seat]
            look = Look.GLOWING if takes else Look.PLAIN
            yield play.card, Pose(x + dx, y + dy, _PLAYED, 0, 1, 30 + order, look)
        for depth, trick in enumerate(self.tricks(board)):
            x, y = self.pile(trick.winner % 2)
            for play in trick.plays:
                yield play.card, Pose(x + 3 * depth, y, _TAKEN, 0, 0, depth, Look.STACKED)

    def tricks(self, board: Board) -> tuple[Trick, ...]:
        """Those that have been played since the problem's position."""
        return board.tricks[len(self._start.board.tricks) :]

    def in_record(self, seat: Seat, trick: int) -> FRect:
        """Afterwards the tricks lie open, each in a column. The seats' names are in column -1."""
        pitch = (self.box.height - _HEADING) / 4
        x = self.box.centerx - 14 + (trick - (len(self._hands[0]) - 1) / 2) * _COLUMN
        y = self.box.y + _HEADING + (seat + 0.5) * pitch
        if trick < 0:
            return box_at((x - 28, y), *_PLATE)
        return box_at((x, y), _COLUMN, pitch - 6)

    def over_record(self, trick: int) -> FRect:
        return FRect(self.in_record(0, trick).x, self.box.y, _COLUMN, _HEADING)

    def record(self, board: Board) -> Iterator[tuple[Card, Pose]]:
        for number, trick in enumerate(self.tricks(board)):
            for seat, card in trick.plays:
                cell = self.in_record(seat, number)
                look = Look.GLOWING if seat == trick.winner else Look.PLAIN
                yield card, Pose(*cell.center, cell.height, 0, 1, number, look)

    def pile(self, pair: int) -> Point:
        """Beside that pair's score, which is in the corner."""
        return self.box.right - 32, self.box.bottom - 25 - (1 - pair) * 50

    def _side(self, seat: Seat) -> float:
        inset = 1.5 * (_THEIRS * SPANISH_ASPECT + _GAP)
        return self.box.right - inset if seat == 1 else self.box.left + inset


def _across(place: int, count: int, height: float) -> float:
    return (place - (count - 1) / 2) * (height * SPANISH_ASPECT + _GAP)
