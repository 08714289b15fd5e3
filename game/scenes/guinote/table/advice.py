"""The hint: asked for in the background, and kept until the position changes."""

from typing import TYPE_CHECKING

from game.basics.worker import Job
from game.controllers.computers import Thinker
from game.logic.guinote.moves import Move
from game.logic.guinote.view import View

if TYPE_CHECKING:
    from game.logic.coach.hint import Hint


class Advice:
    def __init__(self, thinker: Thinker) -> None:
        self._thinker = thinker
        self._job: Job[Hint] | None = None  # Kept, so that asking twice gets one answer.
        self.wanted = False
        self.suggested: Move | None = None

    def ask(self, view: View) -> None:
        self._job = self._job or self._thinker.hint(view)
        self.wanted = True

    def take(self) -> "Hint | None":
        """The hint, once, when it is wanted and ready."""
        if not (self.wanted and self._job and self._job.done):
            return None
        hint = self._job.result()
        self.wanted, self.suggested = False, hint.move
        return hint

    def forget(self) -> None:
        if self._job:
            self._job.cancel()
        self._job = self.suggested = None
        self.wanted = False
