"""The feats, done and still to do."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.logic.prizes.feats import FEATS
from game.scenes.kit.dates import date
from game.scenes.prizes.context import PrizesContext
from game.ui import theme
from game.ui.canvas import box_at, columns, rows
from game.ui.text import Face
from game.ui.widgets import Icon, Label, Panel, Widget

_ACROSS = 3
_UNLIT = (112, 124, 122)


class Feats:
    def __init__(self, context: PrizesContext) -> None:
        self._stage = context.stage
        self._done = context.stage.store.prizes.feats
        self._chosen = [FEATS[0], *(mark.id for mark in self._done if mark.id in FEATS)][-1]

    def widgets(self, box: FRect) -> Iterator[Widget]:
        text = self._stage.text
        grid = FRect(box.x, box.y, box.width, box.height - 104)
        down = -(-len(FEATS) // _ACROSS)
        cells = (cell for column in columns(grid, _ACROSS, 5) for cell in rows(column, down, 4))
        for cell, name in zip(cells, FEATS, strict=False):
            yield from self._feat(cell, name)
        note = FRect(box.x, grid.bottom + 8, box.width, 64)
        words = text(f"feat.{self._chosen}.about")
        if mark := self._done.get(self._chosen):
            words = text("feats.done", about=words, date=date(mark.time))
        yield Panel(note, theme.PAPER)
        yield Label(note.inflate(-24, -6), words, 17, theme.INK)
        done = sum(name in self._done for name in FEATS)
        count = text("feats.count", count=done, total=len(FEATS))
        yield Label(FRect(box.x, note.bottom + 5, box.width, 26), count, 15, theme.MUTED)

    def _feat(self, cell: FRect, name: str) -> Iterator[Widget]:
        done = name in self._done
        finish = theme.ATTENTION if name == self._chosen else theme.WELL
        yield Panel(cell, finish, key=f"feat:{name}", action=partial(self._choose, name))
        side = 22 if done else 11
        star = box_at((cell.x + 19, cell.centery), side, side)
        yield Icon(star, "icons/star", theme.GOLD if done else _UNLIT)
        room = FRect(cell.x + 36, cell.y, cell.width - 40, cell.height)
        colour, face = (theme.GOLD, Face.BOLD) if done else (theme.MUTED, Face.REGULAR)
        yield Label(room, self._stage.text(f"feat.{name}"), 15, colour, face, "left")

    def _choose(self, name: str) -> None:
        self._chosen = name
