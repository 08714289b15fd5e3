"""The list of past partidas, each of which opens in review."""

from collections.abc import Iterable, Iterator
from functools import partial

from pygame import FRect

from game.controllers.statistics import history
from game.scenes.kit.dates import date_and_time
from game.scenes.kit.overlay import Dialog
from game.scenes.kit.page import Page
from game.scenes.kit.stage import Stage
from game.storage.results import Result
from game.ui import theme
from game.ui.canvas import box_at
from game.ui.controls import Slider, stepped
from game.ui.text import Face
from game.ui.widgets import Button, Icon, Label, Widget

_ROWS = 8
_ROW = theme.BUTTON._replace(edge=(255, 255, 255, 24), radius=6)


class HistoryPage(Page):
    name = "history"

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._results = history(stage.store.results.read())
        self._pages = max(1, -(-len(self._results) // _ROWS))
        self._page = 0

    @property
    def home(self) -> str:
        return "row:0" if self._results else "back"

    def scroll(self, steps: int) -> None:
        self._turn_to(self._page + steps)

    def content(self, box: FRect) -> Iterable[Widget]:
        text = self.stage.text
        pitch = (box.height - 52) / _ROWS
        if not self._results:
            yield Label(box.inflate(-120, -200), text("history.empty"), 19, theme.MUTED)
        for row, result in enumerate(self._results[self._page * _ROWS :][:_ROWS]):
            yield from self._row(
                FRect(box.x, box.y + row * pitch, box.width, pitch - 5), row, result
            )
        foot = FRect(box.x, box.bottom - 44, 240, 44)
        paste = self.stage.routes.paste_record
        yield Button(
            foot,
            text("history.paste"),
            icon="copy",
            key="paste",
            tip=text("history.paste.tip"),
            action=paste,
        )
        if self._pages > 1:
            yield Label(
                FRect(foot.right + 8, foot.y, 130, 44),
                f"{self._page + 1} / {self._pages}",
                align="right",
            )
            track = FRect(foot.right + 150, foot.y + 2, box.width - 390, 40)
            yield from stepped(
                Slider(track, self._page, 0, self._pages - 1, self._turn_to, key="page"), 1
            )

    def _row(self, box: FRect, row: int, result: Result) -> Iterator[Widget]:
        text = self.stage.text
        outcome = "abandoned" if result.abandoned else "won" if result.won else "lost"
        colour = theme.GOOD if result.won else theme.BAD
        notes = [text(f"level.{result.level}")]
        notes += [text("vueltas")] * (result.deals > 1) + [text("setting.two_players")] * (
            result.seats == 2
        )
        notes += [text("history.coto")] * result.ends_coto
        yield Button(
            box,
            finish=_ROW,
            key=f"row:{row}",
            tip=text("review"),
            action=partial(self._open, result),
        )
        yield Icon(
            box_at((box.x + 24, box.centery), 18, 18),
            "icons/check" if result.won else "icons/close",
            colour,
        )

        def cell(x: float, width: float) -> FRect:
            return FRect(box.x + x, box.y + 2, width, box.height - 4)

        yield Label(cell(44, 124), text(f"history.{outcome}"), 18, colour, Face.BOLD, "left")
        yield Label(cell(170, 110), f"{result.points[0]} – {result.points[1]}", 18, face=Face.BOLD)
        yield Label(cell(290, box.width - 476), " · ".join(notes), 16, theme.MUTED, align="left")
        when = date_and_time(result.time)
        yield Label(cell(box.width - 182, 146), when, 16, theme.MUTED, align="right")
        yield Icon(box_at((box.right - 18, box.centery), 16, 16), "icons/right", theme.GOLD)

    def _turn_to(self, page: int) -> None:
        self._page = max(0, min(self._pages - 1, page))
        self.refresh()

    def _open(self, result: Result) -> None:
        stage = self.stage
        if deals := stage.store.results.deals_of(result.id):
            stage.routes.review(deals)
        else:
            stage.stack.push(Dialog(stage, stage.text("record.bad"), stage.text("history.gone")))
