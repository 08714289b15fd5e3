"""Everything about a deal that is public. Nothing here can leak, because no secret is in it."""

from enum import StrEnum
from typing import NamedTuple

from game.logic.guinote.cards import Card, Suit
from game.logic.guinote.moves import Move, Seat

HAND_SIZE = 6
ULTIMAS = 10
DEAL_POINTS = 130
MALAS = 50
TARGET = 101
THIRTY = 30

Pair = int


class HouseRule(StrEnum):
    TUTE = "tute"
    ONE_CANTE = "one-cante"
    STRICT_SEVEN = "strict-seven"
    TWO_PLAYERS = "two-players"
    CALL = "call"
    THIRTY = "thirty"


Rules = frozenset[HouseRule]
STANDARD: Rules = frozenset()


def seat_count(rules: Rules) -> int:
    return 2 if HouseRule.TWO_PLAYERS in rules else 4


def pair_of(seat: Seat) -> Pair:
    """Partners sit opposite (G1). In mano a mano each player is a pair."""
    return seat % 2


class Played(NamedTuple):
    seat: Seat
    card: Card


def best_play(plays: tuple[Played, ...], trump: Suit) -> Played:
    """The play that is winning a trick, finished or not (G9)."""
    best = plays[0]
    for play in plays[1:]:
        if play.card.beats(best.card, trump):
            best = play
    return best


class Trick(NamedTuple):
    plays: tuple[Played, ...]
    winner: Seat
    points: int


class Cante(NamedTuple):
    seat: Seat
    suit: Suit
    points: int
    after_tricks: int


def cante_points(suit: Suit, trump: Suit) -> int:
    return 40 if suit == trump else 20


class Exchange(NamedTuple):
    seat: Seat
    taken: Card
    after_tricks: int
    automatic: bool


class Score(NamedTuple):
    carried: int
    cards: int
    cantes: int
    ultimas: int

    @property
    def total(self) -> int:
        return sum(self)


class Board(NamedTuple):
    rules: Rules
    dealer: Seat
    carried: tuple[int, int]
    turned_up: Card  # The first pinta, which names the trump suit for the whole deal.
    pinta: Card | None  # What lies under the stock now.
    face_down: int  # The stock, without the pinta.
    hand_sizes: tuple[int, ...]
    trick: tuple[Played, ...] = ()
    tricks: tuple[Trick, ...] = ()
    cantes: tuple[Cante, ...] = ()
    exchange: Exchange | None = None
    last_draw: Played | None = None  # Who drew the face-up card at the bottom of the stock.
    tute: Seat | None = None
    caller: Seat | None = None  # Who called the partida (H5).
    moves: tuple[tuple[Seat, Move], ...] = ()

    @property
    def seats(self) -> int:
        return len(self.hand_sizes)

    @property
    def trump(self) -> Suit:
        return self.turned_up.suit

    @property
    def stock_size(self) -> int:
        return self.face_down + (self.pinta is not None)

    @property
    def arrastre(self) -> bool:
        return self.pinta is None

    @property
    def last_free_trick(self) -> bool:
        return self.stock_size == self.seats

    @property
    def vueltas(self) -> bool:
        return self.carried != (0, 0)

    @property
    def calling(self) -> bool:
        """Whether these are vueltas that have to be called, and are counted in the head (H5)."""
        return HouseRule.CALL in self.rules and self.vueltas

    @property
    def leader(self) -> Seat:
        """The dealer's right leads first (G7), then each trick's winner (G9)."""
        return self.tricks[-1].winner if self.tricks else (self.dealer + 1) % self.seats

    @property
    def turn(self) -> Seat | None:
        return None if self.over else self.next_in_line

    @property
    def next_in_line(self) -> Seat:
        """Whose turn it is unless the deal is over, which takes far longer to find out."""
        return (self.leader + len(self.trick)) % self.seats

    @property
    def played_out(self) -> bool:
        return not self.trick and not any(self.hand_sizes)

    def window_open(self, seat: Seat) -> bool:
        """Whether the seat's pair has just won a trick and nobody has led since (G14)."""
        return bool(self.tricks) and not self.trick and pair_of(self.leader) == pair_of(seat)

    def score(self, pair: Pair) -> Score:
        return Score(self.carried[pair], *(won[pair] for won in self._winnings()))

    @property
    def points(self) -> tuple[int, int]:
        first, second = map(sum, zip(self.carried, *self._winnings(), strict=True))
        return first, second

    @property
    def shown_points(self) -> tuple[int, int]:
        """What may be shown before the count (H5)."""
        return self.carried if self.calling else self.points

    def could_call(self, pair: Pair) -> bool:
        """Whether a call by the pair would win now (H5)."""
        return self.calling and self.points[pair] >= TARGET and not self.over

    @property
    def short_of_thirty(self) -> Pair | None:
        """The pair whose 101 in a first deal has too few from cards and últimas (H6)."""
        if HouseRule.THIRTY not in self.rules or self.vueltas or not self.played_out:
            return None
        for pair in (0, 1):
            score = self.score(pair)
            if score.total >= TARGET and score.cards + score.ultimas < THIRTY:
                return pair
        return None

    def _winnings(self) -> tuple[list[int], list[int], list[int]]:
        """Each pair's cards, cantes and últimas."""
        cards, cantes, ultimas = [0, 0], [0, 0], [0, 0]
        for trick in self.tricks:
            cards[pair_of(trick.winner)] += trick.points
        for cante in self.cantes:
            cantes[pair_of(cante.seat)] += cante.points
        if self.played_out:
            ultimas[pair_of(self.leader)] = ULTIMAS
        return cards, cantes, ultimas

    @property
    def winner(self) -> Pair | None:
        """The pair that has won the partida, if any has (G20-G22, H1, H5, H6)."""
        if self.tute is not None:
            return pair_of(self.tute)
        if self.caller is not None:
            pair = pair_of(self.caller)
            return pair if self.points[pair] >= TARGET else 1 - pair
        if not ((self.vueltas and not self.calling) or self.played_out):
            return None
        if (short := self.short_of_thirty) is not None:
            return 1 - short
        reached = [pair for pair, points in enumerate(self.points) if points >= TARGET]
        if len(reached) == 2:
            return pair_of(self.leader)
        return reached[0] if reached else None

    @property
    def over(self) -> bool:
        return self.played_out or self.winner is not None

    @property
    def next_dealer(self) -> Seat:
        """Whoever won the last trick played (G6). With none in this deal, it is dealt again."""
        return self.leader if self.tricks else self.dealer


def malas_and_buenas(points: int) -> tuple[int, int]:
    """The first 50 points are malas and the rest buenas (G20)."""
    return min(points, MALAS), max(points - MALAS, 0)
