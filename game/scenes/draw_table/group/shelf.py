"""The groups that are kept, and the three ways to bring in people (D31, D44)."""

import math
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.controllers.groups import Groups
from game.logic.draw.group import Group
from game.scenes.draw_table.group.board import centred_rows, clipped
from game.scenes.draw_table.group.screen import LEAF, Choice, GroupScreen
from game.scenes.draw_table.group.teams import NUMBERED_COLOURS, patch
from game.scenes.draw_table.wording import group_name
from game.scenes.kit.stage import Stage
from game.ui import theme
from game.ui.canvas import box_at
from game.ui.widgets import Button, Icon, Label, Panel, Widget

_ACROSS, _DOWN = 3, 2
_A_PAGE = _ACROSS * _DOWN


class Ways(NamedTuple):
    open: Callable[[str], None]
    paste: Callable[[], object]
    type: Callable[[], None]
    number: Callable[[], None]


class ShelfPage(GroupScreen):
    name = "people"

    def __init__(self, stage: Stage, groups: Groups, ways: Ways) -> None:
        super().__init__(stage)
        self._groups, self._ways = groups, ways
        present = groups.present
        self._page = groups.all.index(present) // _A_PAGE if present else 0

    @property
    def home(self) -> str:
        return f"group:{self._first}" if self._groups.all else "people.number"

    def scroll(self, steps: int) -> None:
        self._page = max(0, min(self._pages - 1, self._first // _A_PAGE + steps))
        self.refresh()

    def content(self, box: FRect) -> Iterable[Widget]:
        text, groups, ways = self.stage.text, self._groups, self._ways
        hint, body, foot = self.parts(box)
        if words := self.removal_note(groups) or (groups.all and text("groups.how")):
            yield clipped(self.stage.canvas, hint, words, 19, theme.MUTED, "centre")
        if not groups.all:
            yield Icon(box_at((body.centerx, body.y + 60), 130, 130), "icons/people", theme.GOLD)
            below = FRect(body.x + 40, body.y + 130, body.width - 80, body.height - 140)
            yield Label(below, text("groups.none"), 20)
        if self._pages > 1:
            yield from self._arrows(body)
            body = body.inflate(-96, 0)
        shown = groups.all[self._first : self._first + _A_PAGE]
        cells = centred_rows(body, len(shown), _ACROSS, body.width / _ACROSS, body.height / _DOWN)
        for place, (cell, group) in enumerate(zip(cells, shown, strict=True), self._first):
            yield from self._notebook(cell.inflate(-12, -12), place, group)
        choices = [
            Choice("paste", text("people.paste"), ways.paste),
            Choice("people.names", text("people.names"), ways.type),
            Choice("people.number", text("people.number"), ways.number),
        ]
        yield from self.foot(foot, [*choices, *self.undo_choice(groups)])

    @property
    def _pages(self) -> int:
        return max(1, math.ceil(len(self._groups.all) / _A_PAGE))

    @property
    def _first(self) -> int:
        return min(self._page, self._pages - 1) * _A_PAGE

    def _arrows(self, body: FRect) -> Iterator[Widget]:
        for icon, step, x in (("left", -1, body.x + 20), ("right", 1, body.right - 20)):
            more = 0 <= self._first // _A_PAGE + step < self._pages
            action = partial(self.scroll, step) if more else None
            yield Button(box_at((x, body.centery), 40, 120), icon=icon, key=icon, action=action)

    def _notebook(self, box: FRect, place: int, group: Group) -> Iterator[Widget]:
        canvas, text = self.stage.canvas, self.stage.text
        action = partial(self._ways.open, group.id)
        yield Button(box, finish=LEAF, key=f"group:{place}", action=action)
        band = FRect(box.x + 8, box.y + 8, box.width - 16, box.height - 64)
        yield Panel(band, patch(NUMBERED_COLOURS[place % len(NUMBERED_COLOURS)]))
        words = group_name(text, group)
        yield clipped(canvas, band.inflate(-16, -12), words, 44, theme.CREAM, "centre")
        count = FRect(band.x, band.bottom + 6, band.width, 38)
        words = text("people.count", count=len(group.names))
        yield clipped(canvas, count, words, 24, theme.INK, "centre")
