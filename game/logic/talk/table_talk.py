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
from game.logic.talk.acquaintance import Memory, challenge, greetings
from game.logic.talk.faces import Mood
from game.logic.talk.heard import Heard
from game.logic.talk.occasions import Cue, Moods, Occasion, cues, moods_after, taking_sides

ASIDES_A_DEAL = 2
TRICKS_BETWEEN_ASIDES = 2
CHANCE_IF_NOTABLE, CHANCE_IF_ORDINARY = 0.65, 0.3

# How many lines each regular has for an occasion, where it is more than one.
_TAKES = {
    Occasion.CHAT: 8,
    **dict.fromkeys(
        (
            *(Occasion.HELLO, Occasion.WON, Occasion.LOST, Occasion.LOADED, Occasion.TRUMPED),
            *(Occasion.PARTIDA_WON, Occasion.PARTIDA_LOST),
        ),
        3,
    ),
    **dict.fromkeys(
        (
            *(Occasion.AGAIN, Occasion.PARTNER_WON, Occasion.ATE_TRES, Occasion.TRES_EATEN),
            *(Occasion.SAVED, Occasion.ROBBED, Occasion.IDLE_ARRASTRE, Occasion.PARTNER_SANG),
            *(Occasion.RIVAL_SANG, Occasion.TWENTY, Occasion.VUELTAS),
        ),
        2,
    ),
}


def lines_of(regular: str, occasion: Occasion) -> list[str]:
    return [f"talk.{regular}.{occasion}.{take + 1}" for take in range(_TAKES.get(occasion, 1))]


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
    cotos: int = 0  # Of a run.

    @property
    def names_own_card(self) -> bool:
        return f".{Occasion.TRUMPED}." in self.key

    def words(self, text: Callable[..., str]) -> str:
        return text(self.key, suit=text(f"suit.{self.suit}") if self.suit else "", cotos=self.cotos)


class Reaction(NamedTuple):
    moods: Moods
    call: Remark | None = None  # What the game needs said: a cante, the seven, the últimas.
    aside: Remark | None = None  # What it does not. It follows the call.


class TableTalk:
    """One sitting's talk. Only regulars make asides; anybody else's calls are the plain ones."""

    def __init__(
        self, faces: Sequence[str], rng: Random, chatty: bool = True, heard: Heard | None = None
    ) -> None:
        """`rng` must never have shuffled a deck. Unless `chatty`, there are only plain calls."""
        self.chatty = chatty
        self._faces, self._rng = tuple(faces), rng
        self._moods: Moods = (Mood.CALM,) * len(faces)
        self._heard = heard or Heard()
        self._memory: Memory | None = None
        self._last_speaker: Seat | None = None
        self._asides: list[int] = []  # After how many of this deal's tricks.

    def remember(self, memory: Memory) -> None:
        """Without it the regulars neither claim to know the player, nor not to."""
        self._memory = memory

    def greeting(self) -> Reaction:
        seats = range(len(self._faces))
        personal = greetings(self._memory, self._faces) if self._memory else []
        hello = self._fresh(*personal, (Cue(seat, Occasion.HELLO) for seat in seats))
        self._moods = tuple(Mood.PLEASED if hello and hello.seat == s else Mood.CALM for s in seats)
        return Reaction(self._moods, aside=hello)

    def after(self, event: Event, board: Board) -> Reaction:
        """`board` is as the event left it."""
        if isinstance(event, CardPlayed) and len(board.moves) == 1:
            self._heard.begin_deal()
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
            memory = self._memory if stake is Stake.MATCH else None
            aside = self._fresh(
                challenge(memory, self._faces) if memory else (),
                (Cue(seat, stake.value[pair_of(seat) != winner]) for seat in seats),
            )
        return Reaction(self._moods, aside=aside)

    def reply(self, phrase: str) -> Remark | None:
        """To a person's set phrase. Whoever spoke last takes it as meant for them."""
        regulars = [seat for seat, face in enumerate(self._faces) if face in REGULARS]
        if not (regulars and self.chatty):
            return None
        last = self._last_speaker
        seat = self._rng.choice(regulars) if last is None else last
        own = self._fresh([Cue(seat, Occasion(f"to_{phrase}"))])
        self._last_speaker = None
        return own or Remark(seat, f"reply.{phrase}")

    def _call(self, event: Event, board: Board) -> Remark | None:
        match event:
            case Sang(cante):
                occasion = Occasion.FORTY if cante.suit == board.trump else Occasion.TWENTY
                own = self._fresh([Cue(cante.seat, occasion)])
                return Remark(cante.seat, own.key if own else f"shout.{occasion}", cante.suit)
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
        notable, ordinary = cues(event, board)
        # Fewer regulars speak less, so that their lines last the evening.
        share = (1 + sum(face in REGULARS for face in self._faces)) / 4
        chance = share * (CHANCE_IF_NOTABLE if notable else CHANCE_IF_ORDINARY)
        if not (notable or ordinary) or self._rng.random() >= chance:
            return None
        if aside := self._fresh(notable, ordinary):
            self._asides.append(tricks)
        return aside

    def _fresh(self, *groups: Iterable[Cue]) -> Remark | None:
        """A line that has not been heard lately, from the first group that has one."""
        for group in groups if self.chatty else ():
            remarks = [
                Remark(cue.seat, key, cotos=cue.cotos)
                for cue in group
                if self._faces[cue.seat] in REGULARS
                for key in lines_of(self._faces[cue.seat], cue.occasion)
                if not self._heard.lately(key)
            ]
            if remarks:
                unheard = [remark for remark in remarks if not self._heard.ever(remark.key)]
                remark = self._rng.choice(unheard or remarks)
                self._heard.add(remark.key)
                self._last_speaker = remark.seat
                return remark
        return None
