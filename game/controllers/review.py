"""Stepping through a deal with every card face up, while it is analysed in the background."""

from random import Random
from typing import NamedTuple

from game.basics.worker import Job, Stop
from game.controllers.background_bots import BackgroundBots
from game.logic.coach.hint import Hint, explained
from game.logic.coach.judge import Appraisal
from game.logic.coach.opinion import Opinion, opinion_of
from game.logic.coach.review import analyse, costliest, first_chance_to_call
from game.logic.guinote.cards import Card
from game.logic.guinote.deal import Deal, steps
from game.logic.guinote.legality import playable
from game.logic.guinote.moves import Play, Refusal, Seat
from game.logic.guinote.record import positions
from game.logic.guinote.view import view_of


class Frame(NamedTuple):
    deal: Deal
    position: int  # How many moves have been made.


class Asked(NamedTuple):
    """Why was this card played at that turn or, if another was, why not?"""

    position: int
    seat: Seat
    card: Card
    played: Card


class Answer(NamedTuple):
    own: Hint  # What can be said for the card.
    opinion: Opinion


class Review:
    def __init__(self, deal: Deal, bots: BackgroundBots, viewer: Seat) -> None:
        """A viewer's seat that the deal lacks, as in mano a mano, stands for its pair's."""
        self.deal, self.viewer = deal, viewer % deal.board.seats
        self._bots = bots
        self._positions = positions(deal)
        self.frames = [Frame(self._positions[0], 0)]
        for made, (seat, move) in enumerate(deal.board.moves, 1):
            # A trick's last card gets a frame of its own, or the full trick would never be seen.
            first, *rest = steps(self._positions[made - 1], seat, move)
            self.frames += [Frame(step.deal, made) for step in (first, *rest[-1:])]
        self.first_call = first_chance_to_call(deal, self.viewer) if deal.board.calling else None
        self.at = 0
        self.appraisals: list[Appraisal] = []
        self._job: Job[None] | None = None
        moves = enumerate(deal.board.moves)
        cards = ((index, seat, move) for index, (seat, move) in moves if isinstance(move, Play))
        self.turns = {m.card: Asked(index, seat, m.card, m.card) for index, seat, m in cards}
        self.asked: Asked | None = None
        self._answers: dict[Asked, Answer | Refusal] = {}
        self._question: Job[None] | None = None

    @property
    def frame(self) -> Frame:
        return self.frames[self.at]

    @property
    def playable_position(self) -> Deal:
        return self._positions[self.frame.position]

    @property
    def analysing(self) -> bool:
        if self._job and self._job.done:
            job, self._job = self._job, None
            job.result()
        return self._job is not None

    @property
    def progress(self) -> float:
        return (self.appraisals[-1].index + 1) / len(self._positions) if self.appraisals else 0

    @property
    def mistakes(self) -> list[Appraisal]:
        return costliest(list(self.appraisals))

    @property
    def mistake_here(self) -> Appraisal | None:
        return next((each for each in self.mistakes if self.frame_of(each.index) == self.at), None)

    @property
    def outlook(self) -> list[tuple[int, float]]:
        """The chance of winning, by frame. A mistake's card lowers it before luck has its say."""
        chances = {self.frame_of(each.index): each.chance for each in list(self.appraisals)}
        for mistake in self.mistakes:
            if mistake.played:
                chances[self.frame_of(mistake.index) + 1] = mistake.chance_left
        return sorted(chances.items())

    @property
    def evident_question(self) -> Asked | None:
        """Of the mistake that is pointed out, else of the last card down, else of the next."""
        if (mistake := self.mistake_here) and mistake.played:
            return self.turns[mistake.played]
        trick = self.frame.deal.board.trick
        return self.turns[trick[-1].card] if trick else self._next_turn

    @property
    def other_cards_allowed(self) -> bool:
        """At the turn that is being asked about."""
        if self.asked is None:
            return False
        deal, seat = self._positions[self.asked.position], self.asked.seat
        return len(playable(deal.board, seat, deal.hands[seat])) > 1

    @property
    def _next_turn(self) -> Asked | None:
        later = (turn for turn in self.turns.values() if turn.position >= self.frame.position)
        return next(later, None)

    @property
    def answer(self) -> Answer | Refusal | None:
        if self._question and self._question.done:
            job, self._question = self._question, None
            job.result()
        return None if self.asked is None else self._answers.get(self.asked)

    @property
    def questions(self) -> dict[Card, Asked]:
        """What pressing each card asks. The hand that is choosing is asked about that choice."""
        trick_is_full = len(self.frame.deal.board.trick) == self.deal.board.seats
        turn = self.asked or (None if trick_is_full else self._next_turn)
        if turn is None:
            return self.turns
        hand = self._positions[turn.position].hands[turn.seat]
        return self.turns | {card: turn._replace(card=card) for card in hand}

    def ask(self, asked: Asked) -> None:
        """Goes to where that turn's card lies on the table."""
        self.go_to([frame.position for frame in self.frames].index(asked.position + 1))
        self.asked = asked
        self._question = self._bots.run(lambda _, stop: self._answer(stop))

    def dismiss(self) -> None:
        if self._question:
            self._question.cancel()
        self.asked = self._question = None

    def _answer(self, stop: Stop) -> None:
        if (asked := self.asked) is None or asked in self._answers:
            return
        view, move = view_of(self._positions[asked.position], asked.seat), Play(asked.card)
        if refusal := view.refusal(move):
            self._answers[asked] = refusal
        elif opinion := opinion_of(self._bots.engine, view, asked.card, asked.played, stop):
            own = opinion.best
            if isinstance(own.move, Play) and own.move != move:
                own = explained(view, move, own.move.card)
            self._answers[asked] = Answer(own, opinion)

    def go_to(self, frame: int) -> None:
        self.dismiss()
        self.at = max(0, min(len(self.frames) - 1, frame))

    def frame_of(self, position: int) -> int:
        return max(place for place, frame in enumerate(self.frames) if frame.position == position)

    def analyse(self) -> None:
        self.cancel()
        found = self.appraisals = []
        engine, deal = self._bots.engine, self.deal

        def work(_rng: Random, stop: Stop) -> None:
            for appraisal in analyse(engine, deal, self.viewer, stop):
                found.append(appraisal)  # One at a time: the screen reads it as it grows.
                self._answer(stop)  # Or a question would wait for the whole analysis.

        self._job = self._bots.run(work)

    def cancel(self) -> None:
        if self._job:
            self._job.cancel()
        self._job = None
