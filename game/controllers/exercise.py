"""A past mistake set again: the table as it stood, and the judge's word on the card tried."""

from datetime import date

from game.basics.worker import Job
from game.controllers.background_bots import BackgroundBots
from game.controllers.level import JudgedPlay, PastMistake
from game.controllers.local_table import single_deal
from game.logic.bots.levels import Level
from game.logic.coach.opinion import Opinion, opinion_of
from game.logic.guinote.board import pair_of
from game.logic.guinote.cards import Card
from game.logic.guinote.deal import Deal
from game.logic.guinote.moves import Move, Play
from game.logic.guinote.record import positions
from game.logic.guinote.view import View, view_of
from game.play.progress import Progress
from game.storage.settings_file import SettingsFile


class _Motionless:
    """The other seats, and the moves that they never come to."""

    done = False

    def declaration(self, bot: str, view: View) -> Move | None:
        return None

    def think(self, bot: str, view: View) -> "_Motionless":
        return self

    def result(self) -> Move:
        raise RuntimeError("nobody else plays in an exercise")

    def cancel(self) -> None:
        """There is no work to stop."""


class Exercise:
    def __init__(
        self, mistake: PastMistake, play: JudgedPlay, bots: BackgroundBots, settings: SettingsFile
    ) -> None:
        self.mistake, self._play, self._bots = mistake, play, bots
        self._seat = mistake.judgement.seat
        self.answered = False
        self.tried: Card | None = None
        self.shown = False  # The person has asked for the answer.
        self.comes_back_in: int | None = None  # Days, after the verdict. None if it has retired.
        self._won_with_no_card = False
        self._job: Job[Opinion | None] | None = None
        self._verdict: Opinion | None = None
        # Friends keep their names and faces, but the host must not wait for them.
        occupants = tuple(
            each if seat == self._seat else each._replace(bot=each.bot or Level.NORMAL)
            for seat, each in enumerate(mistake.occupants)
        )
        self.table = single_deal(mistake.position, occupants, _Motionless(), settings, self._note)

    @property
    def solved(self) -> bool:
        """By the hint's card, or by one that the judge cannot tell from it."""
        if self._verdict is None or self.tried is None:
            return self._won_with_no_card
        other = self._verdict.other
        return other is None or other.played != self.tried or other.toss_up

    @property
    def nearly_solved(self) -> bool:
        other = self._verdict and self._verdict.other
        return bool(self.tried and other and not other.mistake and not self.solved)

    def verdict(self) -> Opinion | None:
        """The best card, against the one that was tried or else the one played that day."""
        if self._job and self._job.done:
            job, self._job = self._job, None
            self._verdict = job.result()
            day = self._play.note_try(self.mistake, self.solved)
            self.comes_back_in = (day - date.today()).days if day else None
        return self._verdict

    def show_answer(self) -> None:
        if not self.answered:
            self.shown = True
            self._judge(self.mistake.position, self.mistake.played)

    def leave(self) -> None:
        """With no verdict seen, it stays to be done."""
        if self._job:
            self._job.cancel()
        self._job = None
        self.table.host.close()

    def _note(self, progress: Progress) -> None:
        """A cante, the exchange or a call may come before the card, and may end the partida."""
        board = progress.deal.board
        if self.answered:
            return
        if isinstance(move := board.moves[-1][1], Play):
            self.tried = move.card
            self._judge(positions(progress.deal)[-2], move.card)
        elif board.over:
            self._won_with_no_card = board.winner == pair_of(self._seat)
            self._judge(self.mistake.position, self.mistake.played)

    def _judge(self, position: Deal, card: Card) -> None:
        self.answered = True
        engine, view, then = self._bots.engine, view_of(position, self._seat), self.mistake.played
        then = card if view.refusal(Play(then)) else then  # It may be the seven, now exchanged.
        self._job = self._bots.run(lambda _, stop: opinion_of(engine, view, card, then, stop))
