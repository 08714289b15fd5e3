"""The hint, and a coach's word before a card: found in the background, for one position."""

from typing import TYPE_CHECKING

from game.basics.worker import Job
from game.controllers.computers import Thinker
from game.logic.guinote.cards import Card
from game.logic.guinote.moves import Move
from game.logic.guinote.view import View

if TYPE_CHECKING:
    from game.logic.coach.hint import Hint
    from game.logic.coach.judge import Misgiving

_CHECK_SECONDS = 0.6  # After this the card is played, rather than keep a pupil waiting.


class Advice:
    def __init__(self, thinker: Thinker) -> None:
        self._thinker = thinker
        self._job: Job[Hint] | None = None  # Kept, so that asking twice gets one answer.
        self.wanted = False
        self.suggested: Move | None = None
        self.checked: Card | None = None  # The card that the coach has been shown.
        self._check: Job[Misgiving | None] | None = None
        self.misgiving: Misgiving | None = None

    @property
    def busy(self) -> bool:
        return self.wanted or self._check is not None

    def check(self, view: View, card: Card) -> None:
        from game.logic.coach.judge import misgiving

        self.drop_check()
        brain, self.checked = self._thinker.brain, card
        self._check = self._thinker.run(
            lambda _, stop: misgiving(brain, view, card, stop), _CHECK_SECONDS
        )

    def take_check(self) -> Card | None:
        """The card, once, when its check is over. `misgiving` then holds any word against it."""
        if not (self._check and self._check.done):
            return None
        self.misgiving, self._check = self._check.result(), None
        if self.misgiving:
            self.suggested = self.misgiving.better.move
        return self.checked

    def drop_check(self) -> None:
        """A card that the coach has spoken against is not checked a second time."""
        if self._check:
            self._check.cancel()
            self.checked = None
        self._check = self.misgiving = None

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
        self.drop_check()
        self._job = self.suggested = self.checked = None
        self.wanted = False
