"""Who speaks, and which of their lines. Nothing here is ever given a hand or a deck."""

from collections.abc import Callable, Iterable, Sequence
from enum import Enum
from random import Random
from typing import NamedTuple

from game.logic.bots.regulars import REGULARS
from game.logic.guinote.board import Board, Pair, pair_of
from game.logic.guinote.cards import Suit
from game.logic.guinote.events import (
    Called,
    CardPlayed,
    Event,
    Exchanged,
    Sang,
    TrickWon,
    TuteDeclared,
)
from game.logic.guinote.match import Tally
from game.logic.guinote.moves import Seat
from game.logic.talk.faces import Mood
from game.logic.talk.occasions import Cue, Moods, Occasion, cues, moods_after, taking_sides

ASIDES_A_DEAL = 2
TRICKS_BETWEEN_ASIDES = 2
CHANCE_OF_AN_ASIDE = 0.65
DEALS_BEFORE_REPEATING = 6

# The commonest occasions have two lines in each voice, and the rest one.
_COMMON = (
    Occasion.HELLO,
    Occasion.WON,
    Occasion.LOST,
    Occasion.TRUMPED,
    Occasion.TWENTY,
    Occasion.PARTIDA_WON,
    Occasion.PARTIDA_LOST,
)


def lines_of(regular: str, occasion: Occasion) -> list[str]:
    return [f"talk.{regular}.{occasion}.{take + 1}" for take in range(1 + (occasion in _COMMON))]


class Stake(Enum):
    """The most that a deal has settled."""

    PARTIDA = Occasion.PARTIDA_WON, Occasion.PARTIDA_LOST
    COTO = Occasion.COTO_WON, Occasion.COTO_LOST
    MATCH = Occasion.MATCH_WON, Occasion.MATCH_LOST

    @classmethod
    def of(cls, tally: Tally, match_over: bool) -> "Stake":
        """`tally` counts the deal. A coto of one partida is only a partida."""
        if tally.coto_winner is None or tally.coto_length == 1:
            return cls.PARTIDA
        return cls.MATCH if match_over else cls.COTO


class Remark(NamedTuple):
    seat: Seat
    key: str
    suit: Suit | None = None  # Of a cante.

    def words(self, text: Callable[..., str]) -> str:
        return text(self.key, suit=text(f"suit.{self.suit}") if self.suit else "")


class Reaction(NamedTuple):
    moods: Moods
    call: Remark | None = None  # What the game needs said: a cante, the seven, the últimas.
    aside: Remark | None = None  # What it does not. It follows the call.


class TableTalk:
    """One sitting's talk. Only regulars make asides; anybody else's calls are the plain ones."""

    def __init__(self, faces: Sequence[str], rng: Random, chatty: bool = True) -> None:
        """`rng` must never have shuffled a deck. Unless `chatty`, there are only plain calls."""
        self.chatty = chatty
        self._faces, self._rng = tuple(faces), rng
        self._moods: Moods = (Mood.CALM,) * len(faces)
        self._deal = 0
        self._last_said: dict[str, int] = {}  # In which deal.
        self._asides: list[int] = []  # After how many of this deal's tricks.

    def greeting(self) -> Reaction:
        hello = self._fresh(Cue(seat, Occasion.HELLO) for seat in range(len(self._faces)))
        seats = range(len(self._faces))
        self._moods = tuple(Mood.PLEASED if hello and hello.seat == s else Mood.CALM for s in seats)
        return Reaction(self._moods, aside=hello)

    def after(self, event: Event, board: Board) -> Reaction:
        """`board` is as the event left it."""
        if isinstance(event, CardPlayed) and len(board.moves) == 1:
            self._deal += 1
            self._asides.clear()
        self._moods = moods_after(event, board) or self._moods
        return Reaction(self._moods, self._call(event, board), self._aside(event, board))

    def after_deal(self, winner: Pair | None, stake: Stake = Stake.PARTIDA) -> Reaction:
        """With no winner, vueltas follow."""
        seats = range(len(self._faces))
        if winner is None:
            self._moods = (Mood.CALM,) * len(seats)
            aside = self._fresh(Cue(seat, Occasion.VUELTAS) for seat in seats)
        else:
            self._moods = taking_sides(len(seats), winner)
            aside = self._fresh(Cue(seat, stake.value[pair_of(seat) != winner]) for seat in seats)
        return Reaction(self._moods, aside=aside)

    def _call(self, event: Event, board: Board) -> Remark | None:
        match event:
            case Sang(cante):
                occasion = Occasion.FORTY if cante.suit == board.trump else Occasion.TWENTY
                own = self._lines(Cue(cante.seat, occasion))
                key = min(
                    own, key=lambda k: self._last_said.get(k, -1), default=f"shout.{occasion}"
                )
                return self._say(Remark(cante.seat, key, cante.suit))
            case TuteDeclared(seat):
                return Remark(seat, "shout.tute")
            case Called(seat):
                return Remark(seat, "shout.call")
            case Exchanged(exchange) if exchange.automatic:
                return Remark(exchange.seat, "shout.auto_swap")
            case Exchanged(exchange):
                seat = exchange.seat
                return self._fresh([Cue(seat, Occasion.SEVEN)]) or Remark(seat, "shout.swap")
            case TrickWon(trick) if board.played_out:
                seat = trick.winner
                return self._fresh([Cue(seat, Occasion.ULTIMAS)]) or Remark(seat, "shout.ultimas")
        return None

    def _aside(self, event: Event, board: Board) -> Remark | None:
        tricks = len(board.tricks)
        too_soon = any(tricks - then < TRICKS_BETWEEN_ASIDES for then in self._asides)
        if too_soon or len(self._asides) >= ASIDES_A_DEAL:
            return None
        invited = cues(event, board)
        if not invited or self._rng.random() >= CHANCE_OF_AN_ASIDE:
            return None
        if aside := self._fresh(invited):
            self._asides.append(tricks)
        return aside

    def _lines(self, cue: Cue) -> list[str]:
        face = self._faces[cue.seat]
        return lines_of(face, cue.occasion) if self.chatty and face in REGULARS else []

    def _fresh(self, invited: Iterable[Cue]) -> Remark | None:
        """One of the lines that have not been heard lately, if there is any."""
        long_ago = self._deal - DEALS_BEFORE_REPEATING
        remarks = [
            Remark(cue.seat, key)
            for cue in invited
            for key in self._lines(cue)
            if self._last_said.get(key, long_ago) <= long_ago
        ]
        unheard = [remark for remark in remarks if remark.key not in self._last_said]
        return self._say(self._rng.choice(unheard or remarks)) if remarks else None

    def _say(self, remark: Remark) -> Remark:
        self._last_said[remark.key] = self._deal
        return remark
