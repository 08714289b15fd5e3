"""What a player can do, and the reasons for which it can be refused."""

from dataclasses import dataclass
from enum import Enum

from game.logic.guinote.cards import Card, Suit

Seat = int


@dataclass(frozen=True, slots=True)
class Play:
    card: Card

    def __str__(self) -> str:
        return str(self.card)


@dataclass(frozen=True, slots=True)
class Sing:
    suit: Suit

    def __str__(self) -> str:
        return f"sing:{self.suit}"


@dataclass(frozen=True, slots=True)
class Swap:
    def __str__(self) -> str:
        return "swap"


@dataclass(frozen=True, slots=True)
class Tute:
    def __str__(self) -> str:
        return "tute"


@dataclass(frozen=True, slots=True)
class Call:
    """«Salirse» (H5)."""

    def __str__(self) -> str:
        return "call"


Move = Play | Sing | Swap | Tute | Call


class Refusal(Enum):
    """The values are for the command line; the table words each name from its catalogues."""

    DEAL_OVER = "the deal is over"
    NO_SUCH_SEAT = "there is no such seat"
    NOT_YOUR_TURN = "it is not that seat's turn"
    NOT_IN_HAND = "that seat does not hold the card"
    MUST_FOLLOW_SUIT = "the player must follow suit"
    MUST_BEAT = "the player must beat the winning card"
    MUST_TRUMP = "the player must trump"
    MUST_OVERTRUMP = "the player must play a higher trump"
    WINDOW_CLOSED = "only the pair that has just won a trick may do that, before the next lead"
    NO_REY_AND_SOTA = "that seat does not hold the rey and sota of the suit"
    ALREADY_SUNG = "that suit has already been sung"
    ONE_CANTE = "the house rule allows one cante a player for each trick won"
    PINTA_GONE = "the pinta is no longer on the table"
    PINTA_TOO_LOW = "the pinta does not outrank the seven"
    NO_SEVEN = "that seat does not hold the seven of trumps"
    NO_TRICK_WON = "that pair has not won a trick yet"
    TUTE_OFF = "tute is not among this deal's rules"
    NO_TUTE = "that seat holds neither four reyes nor four sotas"
    CALL_OFF = "call is not among this deal's rules"
    NOT_VUELTAS = "there is no call in a first deal"


class IllegalMove(ValueError):
    def __init__(self, reason: Refusal) -> None:
        super().__init__(reason.value)
        self.reason = reason
