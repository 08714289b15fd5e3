"""The menu's one door to all that there is to win."""

from collections.abc import Callable, Iterable
from random import Random

from pygame import FRect

from game.controllers.background_bots import BackgroundBots
from game.controllers.prizes.circuit import prize_to_give
from game.scenes.kit.page import Page
from game.scenes.kit.stage import Stage
from game.scenes.prizes.calendar import Calendar
from game.scenes.prizes.circuit_tab import CircuitTab
from game.scenes.prizes.context import PrizesContext, PrizesTab
from game.scenes.prizes.feats import Feats
from game.scenes.prizes.level_tab import LevelTab
from game.scenes.prizes.prize_giving import PrizeGiving
from game.scenes.prizes.problem_list import ProblemList
from game.ui.widgets import Widget

_PANES: dict[str, Callable[[PrizesContext], PrizesTab]] = {
    "circuit": CircuitTab,
    "challenge": Calendar,
    "problems": ProblemList,
    "standing": LevelTab,
    "feats": Feats,
}


class PrizesPage(Page):
    name = "prizes"
    tabs = tuple(_PANES)

    def __init__(self, stage: Stage, bots: BackgroundBots, shuffler: Random) -> None:
        super().__init__(stage)
        self._context = PrizesContext(stage, bots, shuffler)
        self.open_tab(self.tab)

    @property
    def busy(self) -> bool:
        return bool(prize_to_give(self.stage.store)) or super().busy

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if tournament := prize_to_give(self.stage.store):  # The player left at the final's count.
            self.stage.stack.push(PrizeGiving(self.stage, tournament))

    def open_tab(self, tab: str) -> None:
        super().open_tab(tab)
        self.pane = _PANES[tab](self._context)

    def content(self, box: FRect) -> Iterable[Widget]:
        return self.pane.widgets(box)
