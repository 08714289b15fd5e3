"""One person's side of a link: what they know, what they are asked, and what they have sent."""

from collections import deque
from enum import Enum, auto

from game.logic.guinote.moves import Move, Play, Swap
from game.logic.guinote.view import View
from game.play.declarations import expiring
from game.play.link import Link
from game.play.messages import Message, Phrase, Refused, Say, Signal, State
from game.play.progress import Position

_SEND_AGAIN_AFTER = 2.0
_LATE_AFTER = 1.0


class Question(Enum):
    BEFORE_PARTNER_LEADS = auto()
    BEFORE_LEADING = auto()
    LAST_CHANCE_FOR_SEVEN = auto()
    IN_COMPANY = auto()  # It can only be answered with a yes (G24).


class SeatClient:
    """It is made once the link has something to say: the first state is there to be had."""

    def __init__(self, link: Link) -> None:
        self._link = link
        self.state = [each for each in link.receive() if isinstance(each, State)][-1]
        self._wanted: deque[Move | Signal] = deque()
        self._sent: tuple[Move | Signal, Position] | None = None
        self._unanswered_for = self._sent_for = 0.0  # Since the last try, and since the first.
        self._leads_unsung: tuple[int, int] | None = None  # The deal and the trick.
        self._keeps_seven_in: int | None = None

    @property
    def view(self) -> View:
        return self.state.view

    @property
    def sending(self) -> bool:
        return self._sent is not None

    @property
    def undelivered(self) -> Move | Signal | None:
        """What has been on its way for longer than a good line takes."""
        return self._sent[0] if self._sent and self._sent_for >= _LATE_AFTER else None

    @property
    def may_play(self) -> bool:
        return any(isinstance(move, Play) for move in self.state.legal)

    @property
    def on_offer(self) -> list[Move]:
        """What a yes to the present question does: one kind of thing at a time, the best first."""
        if self.question is Question.LAST_CHANCE_FOR_SEVEN:
            return [Swap()]
        moves = self._expiring
        return [move for move in moves if type(move) is type(moves[0])]

    @property
    def question(self) -> Question | None:
        legal = self.state.legal
        if Signal.PASS in legal:
            return Question.BEFORE_PARTNER_LEADS
        if not self.may_play:
            return Question.IN_COMPANY if self._expiring and not self.state.alone else None
        if self.view.board.last_free_trick and Swap() in legal and not self._keeps_seven:
            return Question.LAST_CHANCE_FOR_SEVEN
        if self._expiring and self._leads_unsung != self._trick:
            return Question.BEFORE_LEADING
        return None

    @property
    def waits_for_person(self) -> bool:
        return not self.sending and (self.may_play or self.question is not None)

    def ask(self, *intents: Move | Signal) -> None:
        """Sends each once the last is done, unless by then it is not allowed or must be asked."""
        self._wanted.extend(intents)
        self._send_next()

    def decline(self) -> None:
        """Says no to the present question. A «Paso» holds for this trick only."""
        match self.question:
            case Question.BEFORE_PARTNER_LEADS:
                self.ask(Signal.PASS)
            case Question.LAST_CHANCE_FOR_SEVEN:
                self._keeps_seven_in = self.state.at.deal
            case Question.BEFORE_LEADING:
                self._leads_unsung = self._trick

    def caught_up(self) -> None:
        self._link.send(Signal.SEEN, self.state.at)

    def say(self, phrase: Phrase) -> None:
        self._link.send(Say(phrase), self.state.at)

    def listen(self, seconds: float = 0) -> list[Message]:
        """The news, without what has come twice or too late."""
        news = [message for message in self._link.receive() if self._take(message)]
        self._send_next()
        self._unanswered_for += seconds
        self._sent_for += seconds
        if self._sent and self._unanswered_for >= _SEND_AGAIN_AFTER:
            self._send(*self._sent)
        return news

    @property
    def _trick(self) -> tuple[int, int]:
        return self.state.at.deal, len(self.view.board.tricks)

    @property
    def _keeps_seven(self) -> bool:
        return self._keeps_seven_in == self.state.at.deal

    @property
    def _expiring(self) -> list[Move]:
        declined = Swap() if self._keeps_seven else None
        return [m for m in expiring(self.view) if m in self.state.legal and m != declined]

    def _take(self, message: Message) -> bool:
        if isinstance(message, Refused):
            if message[:2] != self._sent:
                return False
            self._sent = None
            self._wanted.clear()
        elif isinstance(message, State):
            if message.number <= self.state.number:
                return False
            if message.at.deal != self.state.at.deal:
                self._sent = None
                self._wanted.clear()
            elif self._sent and self._sent[0] not in message.legal:
                self._sent = None
            self.state = message
        return True

    def _send_next(self) -> None:
        while self._wanted and not self._sent:
            intent = self._wanted.popleft()
            if intent in self.state.legal and not (isinstance(intent, Play) and self.question):
                self._sent_for = 0.0
                self._send(intent, self.state.at)

    def _send(self, intent: Move | Signal, at: Position) -> None:
        self._sent, self._unanswered_for = (intent, at), 0.0
        self._link.send(intent, at)
