"""The menu's one door to all that there is to win."""

from collections.abc import Callable, Iterable
from random import Random

from pygame import FRect

from game.controllers.computers import Thinker
from game.scenes.kit.page import Page
from game.scenes.kit.stage import Stage
from game.scenes.prizes.calendar import Calendar
from game.scenes.prizes.feats import Feats
from game.scenes.prizes.parts import Means, Pane
from game.scenes.prizes.problem_list import ProblemList
from game.scenes.prizes.shelf import Shelf
from game.scenes.prizes.standing import Standing
from game.ui.widgets import Widget

_PANES: dict[str, Callable[[Means], Pane]] = {
    "circuit": Shelf,
    "challenge": Calendar,
    "problems": ProblemList,
    "standing": Standing,
    "feats": Feats,
}


class Door(Page):
    name = "prizes"
    tabs = tuple(_PANES)

    def __init__(self, stage: Stage, thinker: Thinker, shuffler: Random) -> None:
        super().__init__(stage)
        self._means = Means(stage, thinker, shuffler)
        self.open_tab(self.tab)

    def open_tab(self, tab: str) -> None:
        super().open_tab(tab)
        self.pane = _PANES[tab](self._means)

    def content(self, box: FRect) -> Iterable[Widget]:
        return self.pane.widgets(box)
