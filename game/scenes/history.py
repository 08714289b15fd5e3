"""Past partidas, each beside its coto and its match, and challenges. Each can be opened."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import groupby
from typing import TypeVar

from pygame import FRect

from game.controllers.history import Coto, Line, PastChallenge, PastMatch, history, history_length
from game.logic.bots.levels import Level
from game.logic.prizes.challenge import DEALS
from game.logic.prizes.circuit import BY_NAME
from game.scenes.guinote.viewpoint import name_of
from game.scenes.kit.dates import date, date_and_time
from game.scenes.kit.overlay import Dialog
from game.scenes.kit.pane import Pane
from game.scenes.kit.stage import Stage
from game.scenes.prizes.context import signed, written
from game.storage.matches import CIRCUIT, FRIENDS
from game.storage.results import Result
from game.ui import theme
from game.ui.canvas import box_at
from game.ui.text import Face
from game.ui.widgets import Button, Icon, Label, Panel, Widget

T = TypeVar("T")

_ROWS = 6
_GAP = 4
_LINE = 27
_COTO_WIDTH = 134
_COLOURS = {"won": theme.GOOD, "lost": theme.BAD, "playing": theme.GOLD}


class HistoryTab(Pane):
    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self._page = self._last_page = 0
        self._lines: list[Line | PastChallenge] | None = None  # None if the disk does not answer.
        self._stale = False
        self.scroll(0)

    @property
    def busy(self) -> bool:
        return self._stale

    def rest(self) -> None:
        self._stale = True  # A challenge that is opened from here may be played on.

    def update(self) -> None:
        if self._stale:
            self._stale = False
            self.stage.stack.top.scroll(0)

    def scroll(self, steps: int) -> None:
        store = self.stage.store
        try:
            self._last_page = max(0, history_length(store) - 1) // _ROWS
            self._page = max(0, min(self._last_page, self._page + steps))
            self._lines = history(store, self._page * _ROWS, _ROWS)
        except OSError:
            self._lines = None

    def widgets(self, box: FRect) -> Iterable[Widget]:
        if lines := self._lines:
            yield from self._columns(FRect(box.x, box.y - 6, box.width, box.height - 42), lines)
        else:
            words = self.stage.text("results.unreadable" if lines is None else "history.empty")
            yield Label(box.inflate(-120, -200), words, 19, theme.MUTED)
        yield from self._foot(FRect(box.x, box.bottom - 44, box.width, 44))

    def _columns(self, box: FRect, lines: Sequence[Line | PastChallenge]) -> Iterator[Widget]:
        text, pitch = self.stage.text, (box.height - _LINE) / _ROWS
        widths = box.width * 0.3, _COTO_WIDTH, box.width * 0.7 - _COTO_WIDTH

        def cell(column: int, row: int, span: int = 1) -> FRect:
            left, top = box.x + sum(widths[:column]), box.y + _LINE + row * pitch
            return FRect(left, top, widths[column] - _GAP * (column < 2), span * pitch - _GAP)

        for column, key in enumerate(("match", "coto", "partida")):
            head = FRect(cell(column, 0).x + 10, box.y, widths[column] - 20, _LINE)
            yield Label(head, text(f"history.{key}"), 15, theme.MUTED, align="left")
            yield Widget(head, key=f"about:{key}", tip=text(f"meaning.{key}"), focusable=False)
        partidas = {row: line for row, line in enumerate(lines) if isinstance(line, Line)}
        for match, row, span in _runs({row: line.match for row, line in partidas.items()}):
            alone = partidas[row].result.alone_in_coto
            yield from self._match(cell(0, row, span).union(cell(alone, row, span)), match)
        for (_, coto), row, span in _runs({row: line[:2] for row, line in partidas.items()}):
            if not partidas[row].result.alone_in_coto:
                yield from self._coto(cell(1, row, span), coto)
        for row, line in enumerate(lines):
            if isinstance(line, Line):
                yield from self._partida(cell(2, row), row, line.result)
            else:
                yield from self._challenge(
                    cell(0, row).union(cell(1, row)), cell(2, row), row, line
                )

    def _challenge(
        self, card: FRect, box: FRect, row: int, past: PastChallenge
    ) -> Iterator[Widget]:
        text, day, lead = self.stage.text, past.challenge.day, sum(past.leads)
        name = text("challenge.daily" if day else "challenge.friends")
        which = written(day) if day else text("challenge.code", code=past.challenge.code)
        yield from self._card(card, name, 17, "", [which])
        outcome = "won" if lead > 0 else "lost" if lead else "tied"
        outcome = outcome if len(past.leads) == DEALS else "playing"
        notes = [text("history.challenge", count=len(past.leads), total=DEALS)]
        yield from self._entry(
            box,
            row,
            partial(self.stage.routes.challenge, past.challenge.code),
            (text(f"history.match.{outcome}"), _COLOURS.get(outcome, theme.CREAM), signed(lead)),
            past.time,
            notes,
        )

    def _match(self, box: FRect, match: PastMatch) -> Iterator[Widget]:
        text, last = self.stage.text, match.last
        headline = text(f"history.match.{match.outcome}")
        if last.tournament in BY_NAME:
            headline = " · ".join(
                map(text, (f"round.{last.round}", f"history.round.{match.outcome}"))
            )
        elif any(match.cotos) and not last.alone_in_coto:
            headline += f"  {_score(match.cotos)}"
        names = [name_of(self.stage, each) for each in last.occupants]
        rivals = [name for name in names[1 - last.viewer % 2 :: 2] if name]
        partner = names[last.viewer ^ 2] if len(names) == 4 else ""
        notes = [text(f"tournament.{last.tournament}")] if last.tournament in BY_NAME else []
        notes += [text("history.against", names=" · ".join(rivals))] * bool(rivals)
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
        large, score = self.stage.canvas.large, _score(result.points)
        notes = [text(key) for key in _notes(result) if not (large and key == "vueltas")]
        verdict = text(f"history.{outcome}"), colour, score
        yield from self._entry(box, row, partial(self._open, result), verdict, result.time, notes)

    def _entry(
        self,
        box: FRect,
        row: int,
        review: Callable[[], None],
        verdict: tuple[str, theme.Colour, str],
        time: int,
        notes: Sequence[str],
    ) -> Iterator[Widget]:
        """`verdict` is a word, its colour and the score."""
        tip, (outcome, colour, score) = self.stage.text("review"), verdict
        yield Button(box, finish=theme.STRIPE, key=f"row:{row}", tip=tip, action=review)
        yield Icon(box_at((box.right - 14, box.centery), 16, 16), "icons/right", theme.GOLD)
        top = FRect(box.x + 10, box.y + 1, box.width - 36, _LINE + 3)
        word = FRect(top.topleft, (134, top.height))
        points = FRect(word.topright, (104, top.height))
        when = FRect(points.topright, (top.right - points.right, top.height))
        yield Label(word, outcome, 17, colour, Face.BOLD, "left")
        yield Label(points, score, 17, face=Face.BOLD, align="left")
        canvas, moment = self.stage.canvas, date_and_time(time)
        if canvas.text_width(moment, 15, Face.REGULAR) >= when.width:
            moment = date(time)
        yield Label(when, moment, 15, theme.MUTED, align="right")
        below = FRect(top.bottomleft, (top.width, box.bottom - top.bottom - 1))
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
            place = box_at((box.right - 192, box.centery), 150, box.height)
            yield Label(place, f"{self._page + 1} / {last + 1}")
            for key, icon, steps, x in (
                ("first", "first", -last, place.x - 116),
                ("previous", "left", -1, place.x - 56),
                ("next", "right", 1, place.right + 2),
                ("last", "last", last, place.right + 62),
            ):
                possible = self._page < last if steps > 0 else self._page > 0
                turn, tip = (
                    partial(self.scroll, steps) if possible else None,
                    text(f"history.{key}"),
                )
                yield Button(
                    FRect(x, box.y, 54, box.height), icon=icon, key=key, tip=tip, action=turn
                )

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
    if result.kind == FRIENDS or (result.kind == CIRCUIT and not result.tournament):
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


def _runs(by_row: Mapping[int, T]) -> Iterator[tuple[T, int, int]]:
    """Each value, the row where it starts, and how many rows repeat it."""
    for value, run in groupby(by_row, by_row.__getitem__):
        rows = list(run)
        yield value, rows[0], len(rows)
