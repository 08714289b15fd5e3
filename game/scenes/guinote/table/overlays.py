"""The pause menu, and the look at the last trick."""

from collections.abc import Iterable, Sequence
from functools import partial

from pygame import FRect

from game.logic.guinote.view import View
from game.scenes.guinote import wording
from game.scenes.guinote.viewpoint import Viewpoint
from game.scenes.kit.overlay import Option, Overlay
from game.scenes.kit.stage import Stage
from game.ui import theme
from game.ui.canvas import box_at, rows
from game.ui.card_drawing import SPANISH_ASPECT, Look
from game.ui.text import Face
from game.ui.widgets import CardPicture, Label, Widget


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
            failing = self.stage.store.folder.failing
            words = self.stage.text("pause.not_saved" if failing else "pause.saved")
            yield Label(FRect(box.x + 24, box.y + 62, box.width - 48, 54), words, 16, theme.MUTED)
        list_box = FRect(box.x + 28, box.y + 72 + note, box.width - 56, 58 * count - 10)
        for row, option in zip(rows(list_box, count, 10), self._options, strict=True):
            yield self.button(row, option, partial(self.choose, option))


class LastTrick(Overlay):
    """The cards in the order in which they were played."""

    def __init__(self, viewpoint: Viewpoint, view: View) -> None:
        super().__init__(viewpoint.stage)
        self._viewpoint, self._view = viewpoint, view

    @property
    def home(self) -> str:
        return "close"

    def build(self) -> Iterable[Widget]:
        stage, board = self.stage, self._view.board
        trick = board.tricks[-1]
        box = stage.canvas.middle(580, 390)
        yield from self.sheet(box, stage.text("last_trick"))
        for order, (seat, card) in enumerate(trick.plays):
            x = box.centerx + (order - (board.seats - 1) / 2) * 132
            won = seat == trick.winner
            name = self._viewpoint.name(seat)
            yield Label(box_at((x, box.y + 82), 126, 24), name, 17, face=Face.BOLD)
            place = box_at((x, box.y + 188), 170 * SPANISH_ASPECT, 170)
            yield CardPicture(place, wording.picture_of(card), Look.GLOWING if won else Look.PLAIN)
            if won:
                words = stage.text("last_trick.won")
                yield Label(box_at((x, box.y + 296), 126, 24), words, 17, theme.GOLD, Face.BOLD)
        yield from self.footer(box, [Option("close", finish=theme.PRIMARY)])
