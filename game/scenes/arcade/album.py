"""Every amulet: those that have been held, and the shadows of the rest (V17)."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.logic.arcade.amulets import AMULETS
from game.scenes.arcade import wording
from game.scenes.arcade.offers import amulet_card
from game.scenes.kit.page import Page
from game.scenes.kit.stage import Stage
from game.ui import theme
from game.ui.canvas import columns, rows
from game.ui.text import Face
from game.ui.widgets import Icon, Label, Panel, Widget

_ACROSS, _DOWN = 7, 7
_COMMONEST_FIRST = sorted(AMULETS, key=lambda name: AMULETS[name].rarity)
_CELL = theme.flat((255, 255, 255, 30), 8)


class Album(Page):
    name = "arcade.album"
    place = "fiestas"
    music_level = 1

    def __init__(self, stage: Stage, found: frozenset[str]) -> None:
        super().__init__(stage)
        self._found = found
        self._open = next((name for name in _COMMONEST_FIRST if name in found), "")

    def content(self, box: FRect) -> Iterator[Widget]:
        text = self.stage.text
        grid = FRect(box.topleft, (box.width - 256, box.height))
        cells = (cell for row in rows(grid, _DOWN, 5) for cell in columns(row, _ACROSS, 5))
        for cell, name in zip(cells, _COMMONEST_FIRST, strict=False):
            found = name in self._found
            yield Panel(
                cell,
                theme.ATTENTION if name == self._open else _CELL,
                key=f"amulet:{name}",
                focusable=found,
                action=partial(setattr, self, "_open", name) if found else None,
            )
            side = min(cell.size) - 8
            picture = FRect(0, 0, side, side).move_to(center=cell.center)
            yield Icon(picture, wording.picture_of(name), None if found else theme.BLACK)
        card = FRect(box.right - 244, box.y, 244, 280)
        yield Panel(card, theme.PAPER)
        if self._open:
            yield from amulet_card(self.stage, card, self._open)
        else:
            yield Label(card.inflate(-28, -28), text("arcade.album.empty"), 18, theme.INK)
        count = text("arcade.album.found", count=len(self._found), total=len(AMULETS))
        yield Label(FRect(card.x, card.bottom + 14, card.width, 64), count, 20, face=Face.BOLD)
