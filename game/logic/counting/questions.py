"""What a player may be asked about the tricks so far, and what gives the answer (C1-C4)."""

from collections.abc import Callable, Collection
from enum import StrEnum
from random import Random
from typing import NamedTuple

from game.logic.guinote.board import Board, Pair, pair_of
from game.logic.guinote.cards import REY, SOTA, TRES, WEAKEST_FIRST, Card, Suit
from game.logic.guinote.view import View

CHOICES = 4
COACH_ASKS_AFTER = range(3, 8)  # Tricks.
_SLIPS = 2, 3, 4, 7, 10, 11, 20  # How far out a count usually is: by a card or two, or a cante.


class Subject(StrEnum):
    TANTOS = "tantos"
    TRUMPS = "trumps"
    TRES = "tres"


class Exhibit(NamedTuple):
    """A trick or a cante that bears on the answer."""

    trick: int | None  # Its number, from 1. A cante has none.
    cards: tuple[Card, ...]
    telling: tuple[Card, ...]  # Those of the cards that count.
    adds: int


class Question(NamedTuple):
    subject: Subject
    suit: Suit  # Trumps, or that of the tres.
    choices: tuple[int, ...]  # For a tres, 1 is yes and 0 is no.
    exhibits: tuple[Exhibit, ...]

    @property
    def answer(self) -> int:
        return sum(exhibit.adds for exhibit in self.exhibits)


def about_tantos(board: Board, pair: Pair, rng: Random) -> Question:
    ours = {card for t in board.tricks if pair_of(t.winner) == pair for _, card in t.plays}
    exhibits = _tricks(board, lambda card: card.points * (card in ours))
    for cante in board.cantes:
        if pair_of(cante.seat) == pair:
            cards = Card(REY, cante.suit), Card(SOTA, cante.suit)
            exhibits += (Exhibit(None, cards, cards, cante.points),)
    total = sum(exhibit.adds for exhibit in exhibits)
    lower = [total - slip for slip in _SLIPS if total - slip >= 0 and total - slip != 1]
    below = rng.sample(lower, min(len(lower), rng.randrange(CHOICES)))
    above = [total + slip for slip in rng.sample(_SLIPS, CHOICES - 1 - len(below))]
    return Question(Subject.TANTOS, board.trump, tuple(sorted([*below, total, *above])), exhibits)


def about_trumps(board: Board, rng: Random) -> Question:
    exhibits = _tricks(board, lambda card: card.suit == board.trump)
    total = sum(exhibit.adds for exhibit in exhibits)
    most = min(len(WEAKEST_FIRST), board.seats * len(board.tricks))
    first = max(0, min(total - rng.randrange(CHOICES), most - CHOICES + 1))
    return Question(Subject.TRUMPS, board.trump, tuple(range(first, first + CHOICES)), exhibits)


def about_tres(board: Board, suit: Suit) -> Question:
    exhibits = _tricks(board, lambda card: card == Card(TRES, suit)) or tuple(
        each._replace(adds=0) for each in _tricks(board, lambda card: card.suit == suit)
    )
    return Question(Subject.TRES, suit, (1, 0), exhibits)


def question(
    board: Board, pair: Pair, hand: Collection[Card], rng: Random, but_not: Subject | None = None
) -> Question:
    unseen = [suit for suit in Suit if Card(TRES, suit) not in (*hand, board.turned_up)]
    treses = [about_tres(board, suit) for suit in unseen]
    possible = [about_trumps(board, rng)]
    if not board.vueltas:
        possible.append(about_tantos(board, pair, rng))
    if treses:
        answer = rng.choice(sorted({each.answer for each in treses}))
        possible.append(rng.choice([each for each in treses if each.answer == answer]))
    return rng.choice([each for each in possible if each.subject is not but_not])


class CoachsQuestions:
    """When to ask, over one sitting (C4)."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._due_after: int | None = None
        self._declined = False

    def decline(self) -> None:
        self._declined = True

    def between_tricks(self, view: View) -> Question | None:
        board = view.board
        if not board.tricks:
            self._due_after = self._rng.choice(COACH_ASKS_AFTER)
        if self._declined or board.over or len(board.tricks) != self._due_after:
            return None
        self._due_after = None
        return question(board, pair_of(view.seat), view.hand, self._rng)


def _tricks(board: Board, worth: Callable[[Card], int]) -> tuple[Exhibit, ...]:
    """Those with a card that is worth something."""
    tricks = [tuple(card for _, card in trick.plays) for trick in board.tricks]
    return tuple(
        Exhibit(number, cards, tuple(filter(worth, cards)), adds)
        for number, cards in enumerate(tricks, 1)
        if (adds := sum(map(worth, cards)))
    )
