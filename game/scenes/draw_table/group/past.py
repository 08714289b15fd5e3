"""A group's last draws, each of which can be seen again (D51)."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from pygame import FRect

from game.scenes.draw_table.group import outcome
from game.scenes.draw_table.group.board import clipped
from game.scenes.draw_table.group.screen import LEAF, GroupScreen
from game.scenes.kit.dates import date_and_time
from game.scenes.kit.stage import Stage
from game.storage.groups import DRAWS_KEPT, PastDraw
from game.ui import theme
from game.ui.canvas import columns, rows
from game.ui.widgets import Button, Widget


class PastDrawsPage(GroupScreen):
    name = "past"

    def __init__(
        self, stage: Stage, draws: Sequence[PastDraw], show: Callable[[PastDraw], None]
    ) -> None:
        super().__init__(stage)
        self._draws, self._show = draws, show

    @property
    def home(self) -> str:
        return "past:0"

    def content(self, box: FRect) -> Iterable[Widget]:
        canvas, text = self.stage.canvas, self.stage.text
        cells = [cell for row in rows(box, DRAWS_KEPT // 2) for cell in columns(row, 2)]
        for place, (cell, draw) in enumerate(zip(cells, self._draws, strict=False)):
            yield Button(cell, finish=LEAF, key=f"past:{place}", action=partial(self._show, draw))
            title = FRect(cell.x + 12, cell.y + 6, cell.width - 24, cell.height * 0.52)
            yield clipped(canvas, title, outcome.headline(text, draw.lots), 28, theme.RED, "centre")
            when = FRect(title.x, title.bottom, title.width, cell.bottom - title.bottom - 8)
            people = text("people.count", count=len(draw.lots.people))
            words = f"{date_and_time(draw.time)}  ·  {people}"
            yield clipped(canvas, when, words, 17, theme.SEPIA, "centre")
