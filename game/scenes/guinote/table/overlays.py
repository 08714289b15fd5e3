"""The pause menu, the look at past tricks, and the set phrases."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from pygame import FRect

from game.logic.guinote.board import Board
from game.play.messages import Phrase
from game.scenes.guinote import wording
from game.scenes.guinote.viewpoint import Viewpoint
from game.scenes.kit.overlay import Option, Overlay
from game.scenes.kit.stage import Stage
from game.ui import theme
from game.ui.canvas import box_at, columns, rows
from game.ui.card_drawing import SPANISH_ASPECT, Look
from game.ui.text import Face
from game.ui.widgets import Button, CardPicture, Label, Widget


class Pause(Overlay):
    def __init__(self, stage: Stage, options: Sequence[Option], saved: bool) -> None:
        super().__init__(stage)
        self._saved = saved
        self._options = [
            Option("pause.resume", finish=theme.PRIMARY, icon="play"),
            Option("settings", stage.routes.settings, icon="gear"),
            *options,
        ]

    @property
    def home(self) -> str:
        return self._options[0].key

    def build(self) -> Iterable[Widget]:
        count = len(self._options)
        note = 52 * self._saved
        box = self.stage.canvas.middle(440, 88 + note + 58 * count)
        yield from self.sheet(box, self.stage.text("pause"))
        if self._saved:
            failing = self.stage.store.not_saving
            words = self.stage.text("pause.not_saved" if failing else "pause.saved")
            yield Label(FRect(box.x + 24, box.y + 62, box.width - 48, 54), words, 16, theme.MUTED)
        list_box = FRect(box.x + 28, box.y + 72 + note, box.width - 56, 58 * count - 10)
        for row, option in zip(rows(list_box, count, 10), self._options, strict=True):
            yield self.button(row, option, partial(self.choose, option))


class Tricks(Overlay):
    """The last trick, and those of one's own pair or `every` one, each as it was played."""

    def __init__(self, viewpoint: Viewpoint, board: Board, own: bool, every: bool) -> None:
        super().__init__(viewpoint.stage)
        self._viewpoint, self._tricks = viewpoint, board.tricks
        ours = [place for place, each in enumerate(board.tricks) if viewpoint.ours(each.winner)]
        last = len(board.tricks) - 1
        self._pages, self._every = sorted({*ours, *range(0 if every else last, last + 1)}), every
        self._page = self._pages.index(ours[-1]) if own else len(self._pages) - 1

    @property
    def home(self) -> str:
        return "close"

    def scroll(self, steps: int) -> None:
        self._page = max(0, min(len(self._pages) - 1, self._page + steps))
        self.refresh()

    def build(self) -> Iterable[Widget]:
        text, place = self._viewpoint.text, self._pages[self._page]
        trick, last = self._tricks[place], place == len(self._tricks) - 1
        card_height = 200 if self.stage.canvas.large else 176
        box = self.stage.canvas.middle(740, card_height + 240)
        title = text("last_trick") if last else text("tricks.number", number=place + 1)
        yield from self.sheet(box, title)
        for order, (seat, card) in enumerate(trick.plays):
            x = box.centerx + (order - (len(trick.plays) - 1) / 2) * (card_height * 0.65 + 18)
            won, name = seat == trick.winner, self._viewpoint.name(seat)
            yield Label(box_at((x, box.y + 84), 126, 28), name, 17, face=Face.BOLD)
            spot = box_at(
                (x, box.y + 106 + card_height / 2), card_height * SPANISH_ASPECT, card_height
            )
            yield CardPicture(spot, wording.picture_of(card), Look.GLOWING if won else Look.PLAIN)
            if won or not order:
                words = text("last_trick.won" if won else "trick.led")
                colour = theme.GOLD if won else theme.MUTED
                yield Label(box_at((x, spot.bottom + 24), 130, 28), words, 17, colour, Face.BOLD)
        for key, icon, step, x in (
            ("previous", "left", -1, box.x + 44),
            ("next", "right", 1, box.right - 44),
        ):
            if 0 <= self._page + step < len(self._pages):
                arrow, turn = box_at((x, box.centery - 16), 46, 90), partial(self.scroll, step)
                tip = text("tricks.ours" if step < 0 and not self._every else key)
                yield Button(arrow, icon=icon, key=key, tip=tip, action=turn)
        yield from self.footer(box, [Option("close", finish=theme.PRIMARY)])


class Phrases(Overlay):
    """The few things that people at one table can say to each other."""

    def __init__(self, stage: Stage, say: Callable[[Phrase], None]) -> None:
        super().__init__(stage)
        self._options = [Option(f"phrase.{each}", partial(say, each)) for each in Phrase]

    @property
    def home(self) -> str:
        return "cancel"

    def build(self) -> Iterable[Widget]:
        box = self.stage.canvas.middle(620, 340)
        yield from self.sheet(box, self.stage.text("phrase"))
        grid = FRect(box.x + 28, box.y + 76, box.width - 56, 176)
        cells = (cell for row in rows(grid, len(self._options) // 2) for cell in columns(row, 2))
        for cell, option in zip(cells, self._options, strict=True):
            yield self.button(cell, option, partial(self.choose, option))
        yield from self.footer(box, [Option("cancel")])
