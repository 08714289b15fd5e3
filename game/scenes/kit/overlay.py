"""Sheets laid over a table: the base of pauses and summaries, and plain dialogs."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.scenes.kit.banner import SpareLine
from game.scenes.kit.scene import Scene
from game.scenes.kit.stage import Stage
from game.ui import theme
from game.ui.canvas import Point, columns
from game.ui.form import ACTIVATE
from game.ui.text import Face
from game.ui.widgets import Button, Label, Panel, Widget

_QUIET = 0.45
_LONGEST_BURST = 2.0  # Whoever is still clicking by now has seen the overlay, and means it.


class Option(NamedTuple):
    """`key` names both the button and its text in the catalogues."""

    key: str
    action: Callable[[], object] = lambda: None
    finish: theme.Finish = theme.BUTTON
    icon: str = ""
    words: str = ""  # In place of the catalogue's, for a name.


class Overlay(Scene):
    """A click outside it does nothing. One that is `unasked` also ignores a burst of clicks
    that was meant for the table, until there has been a moment without any."""

    opaque = False

    def __init__(self, stage: Stage, *, unasked: bool = False) -> None:
        super().__init__(stage)
        self._deaf_for = _QUIET if unasked else 0.0
        self._age = 0.0

    @property
    def busy(self) -> bool:
        return self._deaf_for > 0 or super().busy

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._age += seconds
        self._deaf_for = max(0.0, self._deaf_for - seconds)

    def press(self, point: Point) -> None:
        if self.listens():
            super().press(point)

    def take_key(self, key: int, shift: bool) -> None:
        if key not in ACTIVATE or self.listens():
            super().take_key(key, shift)

    def sheet(self, box: FRect, title: str) -> Iterator[Widget]:
        yield Panel(box, theme.SHEET)
        yield SpareLine(_heading(box), title, 28, theme.GOLD, Face.TITLE)

    def button(self, box: FRect, option: Option, action: Callable[[], object]) -> Button:
        text = option.words or self.stage.text(option.key)
        return Button(box, text, option.finish, option.icon, key=option.key, action=action)

    def footer(self, sheet: FRect, options: Sequence[Option]) -> Iterator[Widget]:
        """A row of buttons along the bottom, each of which closes the overlay and then acts."""
        width = min(sheet.width - 40, 240 * len(options) * self.stage.canvas.text_scale)
        row = FRect(sheet.centerx - width / 2, sheet.bottom - 68, width, 48)
        for box, option in zip(columns(row, len(options), 10), options, strict=True):
            yield self.button(box, option, partial(self.choose, option))

    def choose(self, option: Option) -> None:
        self.stage.stack.close(self)
        option.action()

    def deafen(self) -> None:
        """Something has come up under the pointer: clicks are ignored until they pause."""
        self._deaf_for, self._age = _QUIET, 0.0

    def listens(self) -> bool:
        if self._deaf_for and self._age < _LONGEST_BURST:
            self._deaf_for = _QUIET
        return not self._deaf_for


class Dialog(Overlay):
    """The first option is the safe one, and has the focus."""

    def __init__(
        self,
        stage: Stage,
        title: str,
        message: str,
        options: Sequence[Option] = (Option("ok", finish=theme.PRIMARY),),
        *,
        unasked: bool = False,
    ) -> None:
        super().__init__(stage, unasked=unasked)
        self.title, self.message, self._options = title, message, options

    @property
    def home(self) -> str:
        return self._options[0].key

    def back(self) -> None:
        self.choose(self._options[0])

    def build(self) -> Iterable[Widget]:
        canvas = self.stage.canvas
        width = min(max(560, 150 * len(self._options)) * canvas.text_scale, canvas.area.w - 28)
        height = canvas.text_height(self.message, width - 64, 19)
        box = canvas.middle(width, min(max(height, 60) + 176, canvas.area.height - 28))
        yield Panel(box, theme.PAPER)
        yield Panel(box.inflate(-12, -12), theme.outline((*theme.RED, 150), 1.5, 2))
        yield Label(_heading(box), self.title, 28, theme.RED, Face.TITLE)
        words = FRect(box.x + 32, box.y + 76, box.w - 64, box.h - 166)
        yield Label(words, self.message, 19, theme.INK)
        yield from self.footer(box, self._options)


def _heading(sheet: FRect) -> FRect:
    return FRect(sheet.x + 20, sheet.y + 16, sheet.width - 40, 48)


def tell(stage: Stage, title: str, message: str) -> None:
    """News that the player did not ask for, unless it is already on screen."""
    top = stage.stack.top
    if not (isinstance(top, Dialog) and top.message == message):
        stage.stack.push(Dialog(stage, title, message, unasked=True))


def confirm(stage: Stage, subject: str, action: Callable[[], object]) -> None:
    """Asks before something that cannot be undone."""
    options = Option("cancel"), Option(f"{subject}.yes", action, theme.DANGER)
    title, message = stage.text(f"{subject}.title"), stage.text(f"{subject}.body")
    stage.stack.push(Dialog(stage, title, message, options, unasked=True))
