"""A case of badges: the feats, done and still to do."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.logic.prizes.feats import FEATS
from game.scenes.kit.dates import date
from game.scenes.kit.pane import Pane
from game.scenes.prizes.context import PrizesContext
from game.ui import theme
from game.ui.canvas import box_at, columns, rows
from game.ui.text import Face
from game.ui.widgets import Icon, Label, Panel, Widget

_ACROSS = 8
_UNLIT = (104, 116, 128)


class Feats(Pane):
    def __init__(self, context: PrizesContext) -> None:
        self._stage = context.stage
        self._done = context.stage.store.prizes.feats
        self._chosen = [FEATS[0], *(mark.id for mark in self._done if mark.id in FEATS)][-1]

    def widgets(self, box: FRect) -> Iterator[Widget]:
        text = self._stage.text
        grid = FRect(box.x, box.y, box.width, box.height - 140)
        down = -(-len(FEATS) // _ACROSS)
        cells = (cell for row in rows(grid, down, 5) for cell in columns(row, _ACROSS, 5))
        for cell, name in zip(cells, FEATS, strict=False):
            yield from self._badge(cell, name)
        note = FRect(box.x, grid.bottom + 8, box.width, 100)
        words = text(f"feat.{self._chosen}.about")
        if mark := self._done.get(self._chosen):
            words = text("feats.done", about=words, date=date(mark.time))
        yield Panel(note, theme.PAPER)
        title = FRect(note.x + 12, note.y + 3, note.width - 24, 36)
        yield Label(title, text(f"feat.{self._chosen}"), 22, theme.RED, Face.TITLE)
        yield Label(FRect(title.bottomleft, (title.width, 58)), words, 17, theme.INK)
        done = sum(name in self._done for name in FEATS)
        count = text("feats.count", count=done, total=len(FEATS))
        yield Label(FRect(box.x, note.bottom + 5, box.width, 26), count, 15, theme.MUTED)

    def _badge(self, cell: FRect, name: str) -> Iterator[Widget]:
        """One that is still to be won is smaller, and in shadow."""
        done, tip = name in self._done, self._stage.text(f"feat.{name}")
        finish = theme.ATTENTION if name == self._chosen else theme.WELL
        yield Panel(cell, finish, key=f"feat:{name}", tip=tip, action=partial(self._choose, name))
        side = min(cell.size) * (0.96 if done else 0.76)
        yield Icon(box_at(cell.center, side, side), f"badges/{name}", None if done else _UNLIT)

    def _choose(self, name: str) -> None:
        self._chosen = name
