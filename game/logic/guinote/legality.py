"""Which moves are allowed. The board and the mover's own hand always suffice to say."""

from game.logic.guinote.board import Board, HouseRule, best_play, pair_of
from game.logic.guinote.cards import DECK, REY, SEVEN, SOTA, Card, Hand, Suit
from game.logic.guinote.moves import Call, Move, Play, Refusal, Seat, Sing, Swap, Tute

_EXCHANGE: tuple[Move, ...] = (Swap(),)
_DECLARATIONS: tuple[Move, ...] = (Tute(), *_EXCHANGE, *(Sing(suit) for suit in Suit))
_PLAYS = {card: Play(card) for card in DECK}
_SEVENS, _REYES, _SOTAS = (
    {suit: Card(number, suit) for suit in Suit} for number in (SEVEN, REY, SOTA)
)


def playable(board: Board, seat: Seat, hand: Hand) -> Hand:
    """The cards allowed to the player whose turn it is (G10, G11)."""
    if not board.arrastre or not board.trick:
        return hand
    led = board.trick[0].card.suit
    candidates = tuple(card for card in hand if card.suit == led) or hand
    best = best_play(board.trick, board.trump)
    if pair_of(best.seat) == pair_of(seat):
        return candidates
    return tuple(card for card in candidates if card.beats(best.card, board.trump)) or candidates


def refusal(board: Board, seat: Seat, hand: Hand, move: Move) -> Refusal | None:
    """Why the move is not allowed, or None if it is."""
    if board.over:
        return Refusal.DEAL_OVER
    if isinstance(move, Play):
        return _play_refusal(board, seat, hand, move.card)
    if isinstance(move, Call):
        return _call_refusal(board)
    return _declaration_refusal(board, seat, hand, move)


def allowed_moves(board: Board, seat: Seat, hand: Hand) -> tuple[Move, ...]:
    """The declarations, then the cards, and last the call."""
    cards = playable(board, seat, hand) if seat == board.next_in_line else ()
    # Only the exchange is ever allowed outside G14's window, so the rest need not be tried.
    candidates = _DECLARATIONS if board.window_open(seat) else _EXCHANGE
    declarations = [m for m in candidates if not _declaration_refusal(board, seat, hand, m)]
    call = (Call(),) if board.calling else ()
    if not (cards or declarations or call) or board.over:
        return ()
    return *declarations, *map(_PLAYS.__getitem__, cards), *call


def seven_refusal(board: Board, hand: Hand) -> Refusal | None:
    """What the cards themselves have against an exchange, whatever the moment (G16)."""
    if board.pinta is None:
        return Refusal.PINTA_GONE
    seven = _SEVENS[board.trump]
    if not board.pinta.beats(seven, seven.suit):
        return Refusal.PINTA_TOO_LOW
    return None if seven in hand else Refusal.NO_SEVEN


def _play_refusal(board: Board, seat: Seat, hand: Hand, card: Card) -> Refusal | None:
    if seat != board.turn:
        return Refusal.NOT_YOUR_TURN
    if card not in hand:
        return Refusal.NOT_IN_HAND
    allowed = playable(board, seat, hand)
    if card in allowed:
        return None
    led = board.trick[0].card.suit
    if allowed[0].suit == led:
        return Refusal.MUST_BEAT if card.suit == led else Refusal.MUST_FOLLOW_SUIT
    trumped = best_play(board.trick, board.trump).card.suit == board.trump
    return Refusal.MUST_OVERTRUMP if trumped else Refusal.MUST_TRUMP


def _call_refusal(board: Board) -> Refusal | None:
    """A wrong call is allowed, and loses (H5)."""
    if HouseRule.CALL not in board.rules:
        return Refusal.CALL_OFF
    return None if board.vueltas else Refusal.NOT_VUELTAS


def _declaration_refusal(board: Board, seat: Seat, hand: Hand, move: Move) -> Refusal | None:
    if isinstance(move, Sing):
        return _sing_refusal(board, seat, hand, move.suit)
    if isinstance(move, Swap):
        return _swap_refusal(board, seat, hand)
    return _tute_refusal(board, seat, hand)


def _sing_refusal(board: Board, seat: Seat, hand: Hand, suit: Suit) -> Refusal | None:
    if _REYES[suit] not in hand or _SOTAS[suit] not in hand:
        return Refusal.NO_REY_AND_SOTA
    if any(cante.suit == suit for cante in board.cantes):
        return Refusal.ALREADY_SUNG
    if not board.window_open(seat):
        return Refusal.WINDOW_CLOSED
    if HouseRule.ONE_CANTE in board.rules and any(
        cante.seat == seat and cante.after_tricks == len(board.tricks) for cante in board.cantes
    ):
        return Refusal.ONE_CANTE
    return None


def _swap_refusal(board: Board, seat: Seat, hand: Hand) -> Refusal | None:
    if reason := seven_refusal(board, hand):
        return reason
    if not any(pair_of(trick.winner) == pair_of(seat) for trick in board.tricks):
        return Refusal.NO_TRICK_WON
    if HouseRule.STRICT_SEVEN in board.rules and not board.window_open(seat):
        return Refusal.WINDOW_CLOSED
    return None


def _tute_refusal(board: Board, seat: Seat, hand: Hand) -> Refusal | None:
    if HouseRule.TUTE not in board.rules:
        return Refusal.TUTE_OFF
    if not any(all(Card(number, suit) in hand for suit in Suit) for number in (REY, SOTA)):
        return Refusal.NO_TUTE
    return None if board.window_open(seat) else Refusal.WINDOW_CLOSED
