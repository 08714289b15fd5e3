"""The menu's one door to the challenges, the circuit and the problems."""

from datetime import date

from game.controllers.prizes.challenge import ChallengeAttempt
from game.controllers.prizes.circuit import prize_to_give
from game.logic.prizes.challenge import of_day
from game.scenes.kit.pane import Pane, PanePage, SinglePane
from game.scenes.prizes.calendar import Calendar
from game.scenes.prizes.challenge_page import ChallengePane
from game.scenes.prizes.circuit_tab import CircuitTab
from game.scenes.prizes.context import PrizesContext
from game.scenes.prizes.next_problem import NextProblem
from game.scenes.prizes.prize_giving import PrizeGiving


class PrizesPage(PanePage):
    name = "prizes"
    tabs = "challenge", "circuit", "problems"

    def __init__(self, context: PrizesContext, tab: str) -> None:
        super().__init__(context.stage)
        self._context = context
        self._read_on: date | None = None  # The day whose challenge the first tab has read.
        self.open_tab(tab)

    @property
    def busy(self) -> bool:
        return bool(prize_to_give(self.stage.store)) or self._out_of_date or super().busy

    def update(self, seconds: float) -> None:
        if self._out_of_date:
            self.open_tab(self.tab)
        super().update(seconds)
        if tournament := prize_to_give(self.stage.store):  # The player left at the final's count.
            self.stage.stack.push(PrizeGiving(self.stage, tournament))

    def restyle(self) -> None:
        if self._out_of_date:
            self.open_tab(self.tab)
        super().restyle()

    def pane_for(self, tab: str) -> Pane:
        context = self._context
        if tab != "challenge":
            return CircuitTab(context) if tab == "circuit" else NextProblem(context)
        self._read_on = date.today()
        try:
            attempt = ChallengeAttempt(of_day(self._read_on), self.stage.store.prizes, context.bots)
        except OSError:  # The other days may be sound, and today's says what is wrong if pressed.
            return Calendar(context)
        return ChallengePane(self, context, attempt, self._open_calendar)

    @property
    def _out_of_date(self) -> bool:
        return self.tab == "challenge" and self._read_on != date.today()

    def _open_calendar(self) -> None:
        self.stage.stack.push(SinglePane(self.stage, "prizes.challenge", Calendar(self._context)))
        self._read_on = None  # Today's can be played from there too.
