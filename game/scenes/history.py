"""Past partidas, each beside its coto and its match. Each opens in review."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import groupby
from typing import TypeVar

from pygame import FRect

from game.controllers.history import Coto, Line, PastMatch, history
from game.logic.bots.levels import Level
from game.scenes.guinote.viewpoint import name_of
from game.scenes.kit.dates import date, date_and_time
from game.scenes.kit.overlay import Dialog
from game.scenes.kit.page import Page
from game.scenes.kit.stage import Stage
from game.storage.results import Result
from game.ui import theme
from game.ui.canvas import box_at
from game.ui.controls import Slider, stepped
from game.ui.text import Face
from game.ui.widgets import Button, Icon, Label, Panel, Widget

T = TypeVar("T")

_ROWS = 7
_GAP = 4
_LINE = 27
_COTO_WIDTH = 134
_COLOURS = {"won": theme.GOOD, "lost": theme.BAD, "playing": theme.GOLD}


class HistoryPage(Page):
    name = "history"

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._page = self._last_page = 0
        self._lines: list[Line] | None = None  # None if the disk does not answer.
        self._turn_to(0)

    @property
    def home(self) -> str:
        return "row:0" if self._lines else "back"

    def scroll(self, steps: int) -> None:
        self._turn_to(self._page + steps)

    def content(self, box: FRect) -> Iterable[Widget]:
        if lines := self._lines:
            yield from self._columns(FRect(box.x, box.y - 6, box.width, box.height - 42), lines)
        else:
            words = self.stage.text("results.unreadable" if lines is None else "history.empty")
            yield Label(box.inflate(-120, -200), words, 19, theme.MUTED)
        yield from self._foot(FRect(box.x, box.bottom - 44, box.width, 44))

    def _columns(self, box: FRect, lines: Sequence[Line]) -> Iterator[Widget]:
        widths = box.width * 0.3, _COTO_WIDTH, box.width * 0.7 - _COTO_WIDTH
        pitch = (box.height - _LINE) / _ROWS

        def cell(column: int, row: int, span: int = 1) -> FRect:
            left, top = box.x + sum(widths[:column]), box.y + _LINE + row * pitch
            return FRect(left, top, widths[column] - _GAP * (column < 2), span * pitch - _GAP)

        for column, key in enumerate(("match", "coto", "partida")):
            head = FRect(cell(column, 0).x + 10, box.y, widths[column] - 20, _LINE)
            yield Label(head, self.stage.text(f"history.{key}"), 15, theme.MUTED, align="left")
        for match, row, span in _runs([line.match for line in lines]):
            yield from self._match(cell(0, row, span), match)
        for (_, coto), row, span in _runs([(line.match, line.coto) for line in lines]):
            if not lines[row].result.alone_in_coto:
                yield from self._coto(cell(1, row, span), coto)
        for row, line in enumerate(lines):
            yield from self._partida(cell(2, row), row, line.result)

    def _match(self, box: FRect, match: PastMatch) -> Iterator[Widget]:
        text, last = self.stage.text, match.last
        headline = text(f"history.match.{match.outcome}")
        if any(match.cotos):
            headline += f"  {_score(match.cotos)}"
        names = [name_of(self.stage, each) for each in last.occupants]
        rivals = [name for name in names[1 - last.viewer % 2 :: 2] if name]
        partner = names[last.viewer ^ 2] if len(names) == 4 else ""
        notes = [text("history.against", names=" · ".join(rivals))] * bool(rivals)
        notes += [text("history.with", name=partner)] * bool(partner)
        notes += [text("history.to_win", count=last.cotos_to_win)] * (
            last.cotos_to_win > 0 and not last.alone_in_coto
        )
        yield from self._card(box, headline, 17, match.outcome, notes)

    def _coto(self, box: FRect, coto: Coto) -> Iterator[Widget]:
        outcome = {True: "won", False: "lost", None: "open"}[coto.won]
        headline = self.stage.text(f"history.coto.{outcome}", score=_score(coto.partidas))
        number = self.stage.text("history.coto.number", number=coto.number)
        yield from self._card(box, headline, 15, outcome, [number])

    def _partida(self, box: FRect, row: int, result: Result) -> Iterator[Widget]:
        text = self.stage.text
        outcomes = ("abandoned", "conceded") if result.abandoned else ("lost", "won")
        outcome, colour = outcomes[result.won], theme.GOOD if result.won else theme.BAD
        review = partial(self._open, result)
        yield Button(box, finish=theme.STRIPE, key=f"row:{row}", tip=text("review"), action=review)
        yield Icon(box_at((box.right - 14, box.centery), 16, 16), "icons/right", theme.GOLD)
        top = FRect(box.x + 10, box.y + 1, box.width - 36, _LINE + 3)
        word = FRect(top.topleft, (134, top.height))
        points = FRect(word.topright, (104, top.height))
        when = FRect(points.topright, (top.right - points.right, top.height))
        yield Label(word, text(f"history.{outcome}"), 17, colour, Face.BOLD, "left")
        yield Label(points, _score(result.points), 17, face=Face.BOLD, align="left")
        canvas, moment = self.stage.canvas, date_and_time(result.time)
        if canvas.text_width(moment, 15, Face.REGULAR) >= when.width:
            moment = date(result.time)
        yield Label(when, moment, 15, theme.MUTED, align="right")
        below = FRect(top.bottomleft, (top.width, box.bottom - top.bottom - 1))
        notes = [text(key) for key in _notes(result) if not (canvas.large and key == "vueltas")]
        yield Label(below, " · ".join(notes), 15, theme.MUTED, align="left")

    def _card(
        self, box: FRect, headline: str, size: int, outcome: str, notes: Sequence[str]
    ) -> Iterator[Widget]:
        """As many of the notes as there is room for."""
        yield Panel(box, theme.WELL)
        line = FRect(box.x + 10, box.y + 1, box.width - 14, _LINE + 2)
        yield Label(line, headline, size, _COLOURS.get(outcome, theme.CREAM), Face.BOLD, "left")
        for note in notes:
            height = max(_LINE - 2, self.stage.canvas.text_height(note, line.width, 15))
            line = FRect(line.bottomleft, (line.width, height))
            if line.bottom <= box.bottom + 1:
                yield Label(line, note, 15, theme.MUTED, align="left")

    def _foot(self, box: FRect) -> Iterator[Widget]:
        text, paste = self.stage.text, self.stage.routes.paste_record
        button = FRect(box.topleft, (240, box.height))
        tip = text("history.paste.tip")
        yield Button(button, text("history.paste"), icon="copy", key="paste", tip=tip, action=paste)
        if last := self._last_page:
            place = f"{self._page + 1} / {last + 1}"
            yield Label(FRect(button.right + 8, box.y, 150, 44), place, align="right")
            track = FRect(button.right + 170, box.y + 2, box.width - 410, 40)
            yield from stepped(Slider(track, self._page, 0, last, self._turn_to, key="page"), 1)

    def _turn_to(self, page: int) -> None:
        store = self.stage.store
        try:
            self._last_page = max(0, store.results.total() - 1) // _ROWS
            self._page = max(0, min(self._last_page, page))
            self._lines = history(store, self._page * _ROWS, _ROWS)
        except OSError:
            self._lines = None
        self.refresh()

    def _open(self, result: Result) -> None:
        stage = self.stage
        try:
            deals, why_not = stage.store.results.deals_of(result.id), "history.gone"
        except OSError:
            deals, why_not = (), "results.unreadable"
        if deals and deals[0].board.seats == result.seats:
            stage.routes.review(deals, 0, result.viewer, result.occupants)
        else:
            stage.stack.push(Dialog(stage, stage.text("record.bad"), stage.text(why_not)))


def _notes(result: Result) -> Iterator[str]:
    if result.kind in ("friends", "circuit"):
        yield f"history.{result.kind}"
    if result.kind != "friends" and result.level in tuple(Level):
        yield f"level.{result.level}"
    if result.seats == 2:
        yield "house.two_players"
    if result.kind == "coached" or result.aided:
        yield "history.coached" if result.kind == "coached" else "history.aided"
    if result.deals > 1:
        yield "vueltas"


def _score(score: Sequence[int]) -> str:
    return f"{score[0]} – {score[1]}"


def _runs(values: Sequence[T]) -> Iterator[tuple[T, int, int]]:
    """Each value, the row where it starts, and how many rows repeat it."""
    for value, run in groupby(range(len(values)), values.__getitem__):
        rows = list(run)
        yield value, rows[0], len(rows)
