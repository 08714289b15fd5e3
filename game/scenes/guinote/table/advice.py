"""The hint, and a coach's word before a card: found in the background, for one position."""

from typing import TYPE_CHECKING

from game.basics.worker import Job
from game.controllers.background_bots import BackgroundBots
from game.logic.guinote.cards import Card
from game.logic.guinote.moves import Move
from game.logic.guinote.view import View

if TYPE_CHECKING:
    from game.logic.coach.judge import Appraisal
    from game.logic.coach.opinion import Opinion


class Advice:
    def __init__(self, bots: BackgroundBots) -> None:
        self._bots = bots
        self._job: Job[Opinion | None] | None = None
        self.wanted = False
        self.suggested: Move | None = None
        self.checked: Card | None = None  # The card that the coach has been shown.
        self._check: Job[Appraisal | None] | None = None
        self.warning: Appraisal | None = None

    @property
    def busy(self) -> bool:
        return self.wanted or self._check is not None

    def check(self, view: View, card: Card) -> None:
        from game.logic.coach.opinion import warning

        self.drop_check()
        engine, self.checked = self._bots.engine, card
        self._check = self._bots.run(lambda _, stop: warning(engine, view, card, stop))

    def take_check(self) -> Card | None:
        """The card, once, when its check is over. `warning` then holds any word against it."""
        if not (self._check and self._check.done):
            return None
        self.warning, self._check = self._check.result(), None
        if self.warning:
            self.suggested = self.warning.better
        return self.checked

    def drop_check(self) -> None:
        """A card that the coach has spoken against is not checked a second time."""
        if self._check:
            self._check.cancel()
            self.checked = None
        self._check = self.warning = None

    def ask(self, view: View) -> None:
        self._job = self._job or self._bots.hint(view)
        self.wanted = True

    def take(self) -> "Opinion | None":
        """The hint, once, when it is wanted and ready."""
        if not (self.wanted and self._job and self._job.done):
            return None
        hint = self._job.result()
        assert hint  # Only a job that has been forgotten is stopped.
        self.wanted, self.suggested = False, hint.best.move
        return hint

    def forget(self) -> None:
        if self._job:
            self._job.cancel()
        self.drop_check()
        self._job = self.suggested = self.checked = None
        self.wanted = False
