"""A page whose content is a pane, so that tabs from different modules can share one sheet."""

from collections.abc import Iterable

from pygame import FRect

from game.scenes.kit.page import Page
from game.scenes.kit.stage import Stage
from game.ui.canvas import Point
from game.ui.widgets import Widget


class Pane:
    """Its page passes on time and input, under the names that a scene has for them."""

    @property
    def home(self) -> str:
        return ""

    @property
    def busy(self) -> bool:
        return False

    def widgets(self, box: FRect) -> Iterable[Widget]:
        raise NotImplementedError

    def update(self) -> None: ...

    def scroll(self, steps: int) -> None: ...

    def rest(self) -> None:
        """It has gone out of view."""


class PanePage(Page):
    pane = Pane()

    @property
    def home(self) -> str:
        return self.pane.home or super().home

    @property
    def busy(self) -> bool:
        return self.pane.busy or super().busy

    def pane_for(self, tab: str) -> Pane:
        raise NotImplementedError

    def open_tab(self, tab: str) -> None:
        super().open_tab(tab)
        self.pane.rest()
        self.timeline.clear()
        self.flourish = None
        self.pane = self.pane_for(tab)
        self.refresh()

    def content(self, box: FRect) -> Iterable[Widget]:
        return self.pane.widgets(box)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.pane.update()

    def press(self, point: Point) -> None:
        super().press(point)  # First, so that it cannot land on a button that the hurry uncovers.
        self.hurry()

    def scroll(self, steps: int) -> None:
        self.pane.scroll(steps)
        self.refresh()

    def hide(self) -> None:
        super().hide()
        self.pane.rest()

    def leave(self) -> None:
        self.pane.rest()


class SinglePane(PanePage):
    """`name` is the key of its heading."""

    def __init__(self, stage: Stage, name: str, pane: Pane) -> None:
        super().__init__(stage)
        self.name, self.pane = name, pane
