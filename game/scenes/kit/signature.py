"""A new record, signed with three initials by mouse or keyboard (D28, V17)."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

import pygame
from pygame import FRect

from game.logic.draw.names import INITIALS, as_initials, initials_of
from game.scenes.kit.overlay import Option, Overlay
from game.scenes.kit.stage import Stage
from game.ui import theme
from game.ui.canvas import box_at, columns, rows
from game.ui.text import Face
from game.ui.widgets import Button, Label, Panel, Widget

_KEYS = ("ABCDEFGHIJ", "KLMNÑOPQRS", "TUVWXYZ")
_LAST_LETTER_KEY = ord("ÿ")


class Signature(Overlay):
    """The record is already stored. It offers the initials of the player's `name`, or else those
    `last_used`."""

    def __init__(
        self, stage: Stage, title: str, name: str, last_used: str, sign: Callable[[str], None]
    ) -> None:
        super().__init__(stage, unasked=True)
        self._title, self._sign = title, sign
        self.initials = initials_of(name) or last_used
        self._offered = True  # The first letter chosen replaces them.
        self._cheered = False

    @property
    def home(self) -> str:
        return "sign.done"

    def back(self) -> None:
        """Letters that were chosen are kept. Those only offered may be somebody else's."""
        if not self._offered:
            self._sign(self.initials)
        super().back()

    def choose(self, option: Option) -> None:
        self._sign(self.initials)  # First, as the table is built on coming into view.
        super().choose(option)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if not self._cheered:
            self._cheered = True
            self.stage.sounds.play("win")
            top = self._sheet.centerx, self._sheet.y - 6
            self.celebrate(self.stage.text("shout.record"), top, 30, 1.6, 32)

    def take_key(self, key: int, shift: bool) -> None:
        if key in (pygame.K_BACKSPACE, pygame.K_DELETE):
            self._erase()
        elif 0 < key <= _LAST_LETTER_KEY and chr(key).isalnum():
            self._add(chr(key))
            self.form.focused = self.home  # So that Enter signs.
        else:
            super().take_key(key, shift)
        self.refresh()

    def build(self) -> Iterable[Widget]:
        text, box = self.stage.text, self._sheet
        yield Panel(box, theme.SHEET)
        title = FRect(box.x + 24, box.y + 30, box.width - 48, 44)
        yield Label(title, self._title, 28, theme.GOLD, Face.TITLE)
        yield Label(title.move(0, 40), text("sign.how"), 17, theme.MUTED)
        tiles = columns(box_at((box.centerx, box.y + 164), 270, 92), INITIALS, 12)
        for place, tile in enumerate(tiles):
            yield Panel(tile, theme.PAPER)
            yield Panel(FRect(tile.x + 12, tile.bottom - 13, tile.width - 24, 2), theme.PENCIL)
            yield Label(tile, self.initials[place : place + 1], 52, theme.INK, Face.TITLE)
        yield from self._letters(FRect(box.x + 28, box.y + 226, box.width - 56, 162))
        yield from self.footer(box, [Option("sign.done", finish=theme.PRIMARY)])

    @property
    def _sheet(self) -> FRect:
        return self.stage.canvas.middle(640, 472)

    def _letters(self, box: FRect) -> Iterator[Widget]:
        for row, letters in zip(rows(box, len(_KEYS), 6), _KEYS, strict=True):
            cells = columns(row, len(_KEYS[0]), 6)
            for cell, letter in zip(cells, letters, strict=False):
                add = partial(self._add, letter)
                yield Button(cell, letter, size=22, key=f"letter:{letter}", action=add)
            if spare := cells[len(letters) :]:
                words = self.stage.text("sign.erase")
                yield Button(spare[0].union(spare[-1]), words, key="erase", action=self._erase)

    def _add(self, letter: str) -> None:
        self.initials = as_initials(("" if self._offered else self.initials) + letter)
        self._offered = False

    def _erase(self) -> None:
        self.initials, self._offered = self.initials[:-1], False
