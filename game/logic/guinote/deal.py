"""A whole deal, secrets included, and what each move does to it."""

from collections.abc import Iterator
from typing import NamedTuple, TypeVar

from game.logic.guinote.board import (
    HAND_SIZE,
    STANDARD,
    Board,
    Cante,
    Exchange,
    Played,
    Rules,
    Trick,
    best_play,
    cante_points,
    pair_of,
    seat_count,
)
from game.logic.guinote.cards import SEVEN, Card, Hand
from game.logic.guinote.events import (
    Called,
    CardPlayed,
    Drew,
    Event,
    Exchanged,
    Sang,
    TrickWon,
    TuteDeclared,
)
from game.logic.guinote.legality import allowed_moves, refusal, seven_refusal
from game.logic.guinote.moves import Call, IllegalMove, Move, Play, Refusal, Seat, Sing, Swap, Tute

T = TypeVar("T")
PACKET = 3


class Deal(NamedTuple):
    board: Board
    deck: tuple[Card, ...]  # As shuffled, top first. The stock is its last `face_down` cards.
    hands: tuple[Hand, ...]
    received: tuple[Hand, ...]  # What each seat was dealt and then drew, in order.

    @property
    def stock(self) -> tuple[Card, ...]:
        return self.deck[len(self.deck) - self.board.face_down :]


class Step(NamedTuple):
    """One event, and the deal just after it. Only a move's last step is open to further moves."""

    event: Event
    deal: Deal


def dealing_order(dealer: Seat, seats: int) -> tuple[Seat, ...]:
    """Who gets each card: rounds of three, from the dealer's right (G7)."""
    return tuple((dealer + 1 + place // PACKET) % seats for place in range(seats * HAND_SIZE))


def new_deal(
    deck: tuple[Card, ...], dealer: Seat, carried: tuple[int, int] = (0, 0), rules: Rules = STANDARD
) -> Deal:
    seats = seat_count(rules)
    order = dealing_order(dealer, seats)
    hands = tuple(
        tuple(card for card, owner in zip(deck, order, strict=False) if owner == seat)
        for seat in range(seats)
    )
    pinta = deck[len(order)]
    face_down = len(deck) - len(order) - 1
    board = Board(rules, dealer, carried, pinta, pinta, face_down, (HAND_SIZE,) * seats)
    return Deal(board, deck, hands, hands)


def legal_moves(deal: Deal, seat: Seat) -> tuple[Move, ...]:
    return allowed_moves(deal.board, seat, deal.hands[seat])


def apply(deal: Deal, seat: Seat, move: Move) -> Deal:
    """The deal after a move and all that follows from it. Raises IllegalMove."""
    return steps(deal, seat, move)[-1].deal


def steps(deal: Deal, seat: Seat, move: Move) -> tuple[Step, ...]:
    """A move's consequences one at a time, so that a table can show each. Raises IllegalMove."""
    if not 0 <= seat < deal.board.seats:
        raise IllegalMove(Refusal.NO_SUCH_SEAT)
    if reason := refusal(deal.board, seat, deal.hands[seat], move):
        raise IllegalMove(reason)
    board = deal.board._replace(moves=(*deal.board.moves, (seat, move)))
    deal = deal._replace(board=board)
    match move:
        case Play(card):
            return tuple(_play(deal, seat, card))
        case Sing(suit):
            cante = Cante(seat, suit, cante_points(suit, board.trump), len(board.tricks))
            board = board._replace(cantes=(*board.cantes, cante))
            return (Step(Sang(cante), deal._replace(board=board)),)
        case Swap():
            return (_exchange(deal, seat, automatic=False),)
        case Tute():
            return (Step(TuteDeclared(seat), deal._replace(board=board._replace(tute=seat))),)
        case Call():
            return (Step(Called(seat), deal._replace(board=board._replace(caller=seat))),)


def _play(deal: Deal, seat: Seat, card: Card) -> Iterator[Step]:
    plays = (*deal.board.trick, Played(seat, card))
    hand = tuple(held for held in deal.hands[seat] if held != card)
    deal = _with_hand(deal, deal.board._replace(trick=plays), seat, hand)
    yield Step(CardPlayed(seat, card), deal)

    board = deal.board
    if len(plays) < board.seats:
        return
    points = sum(play.card.points for play in plays)
    trick = Trick(plays, best_play(plays, board.trump).seat, points)
    deal = deal._replace(board=board._replace(trick=(), tricks=(*board.tricks, trick)))
    yield Step(TrickWon(trick), deal)

    if not deal.board.arrastre and not deal.board.over:
        yield from _draw_round(deal, trick.winner)


def _draw_round(deal: Deal, winner: Seat) -> Iterator[Step]:
    """Everyone draws, the winner first (G10), after the exchange that G18 may force."""
    order = [(winner + offset) % deal.board.seats for offset in range(deal.board.seats)]
    if deal.board.last_free_trick:
        for seat in order:
            if pair_of(seat) == pair_of(winner) and not seven_refusal(deal.board, deal.hands[seat]):
                step = _exchange(deal, seat, automatic=True)
                deal = step.deal
                yield step
    for seat in order:
        deal = _draw(deal, seat)
        yield Step(Drew(seat), deal)


def _draw(deal: Deal, seat: Seat) -> Deal:
    board = deal.board
    if board.face_down:
        card = deal.stock[0]
        board = board._replace(face_down=board.face_down - 1)
    else:
        assert board.pinta is not None
        card = board.pinta
        board = board._replace(pinta=None, last_draw=Played(seat, card))
    deal = deal._replace(received=_put(deal.received, seat, (*deal.received[seat], card)))
    return _with_hand(deal, board, seat, (*deal.hands[seat], card))


def _exchange(deal: Deal, seat: Seat, automatic: bool) -> Step:
    board = deal.board
    seven = Card(SEVEN, board.trump)
    exchange = Exchange(seat, board.turned_up, len(board.tricks), automatic)
    hand = tuple(exchange.taken if card == seven else card for card in deal.hands[seat])
    board = board._replace(pinta=seven, exchange=exchange)
    return Step(Exchanged(exchange), _with_hand(deal, board, seat, hand))


def _with_hand(deal: Deal, board: Board, seat: Seat, hand: Hand) -> Deal:
    board = board._replace(hand_sizes=_put(board.hand_sizes, seat, len(hand)))
    return deal._replace(board=board, hands=_put(deal.hands, seat, hand))


def _put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])
