"""The count's figures, a column for each pair, with totals that roll up to what has been paid."""

from collections import Counter
from collections.abc import Iterator

from pygame import FRect

from game.logic.guinote.board import MALAS, TARGET, Board, malas_and_buenas
from game.logic.guinote.match import Tally
from game.logic.guinote.payments import Payment
from game.scenes.guinote.viewpoint import Viewpoint
from game.ui import theme
from game.ui.compositor import Item
from game.ui.props import Beans, Gauge
from game.ui.text import Face
from game.ui.widgets import Label, Panel, State, Widget

_MIDDLE = 190  # The width of the captions, between the two columns.
_MEANINGS = {"carried": "idas", "halves": "malas", "ultimas": "ultimas", "cotos": "coto"}
_ROLL = 9  # A total closes this share of its gap in a second, were it to keep the pace.


def column(box: FRect, side: int, middle: float = _MIDDLE) -> FRect:
    width = (box.width - middle) / 2
    return FRect(box.right - width if side else box.x, box.y, width, box.height)


class Figures:
    def __init__(
        self, viewpoint: Viewpoint, board: Board, tally: Tally | None, cotos: bool
    ) -> None:
        self.tally = tally
        self._viewpoint = viewpoint
        self._paid = [Counter(carried=board.carried[pair]) for pair in viewpoint.sides]
        self._rolled = [float(paid.total()) for paid in self._paid]
        self._lines = ["carried"] * board.vueltas + ["cards", "cantes", "ultimas"]
        self._lines += ["total", "halves"]
        if tally:
            self._lines += ["partidas", "cotos"] if cotos else ["partidas"]
        self._rows: dict[str, FRect] = {}
        self._drawn: dict[tuple[str, int], tuple[int, list[Item]]] = {}

    def lay_out(self, box: FRect) -> None:
        pitch, top = min(34, box.height / (len(self._lines) + 1)), box.y
        for line in self._lines:
            self._rows[line] = FRect(box.x, top, box.width, pitch * (2 if line == "total" else 1))
            top = self._rows[line].bottom
        self._drawn.clear()

    def pay(self, payment: Payment) -> None:
        self._paid[payment.side][payment.part] += payment.points

    def roll(self, seconds: float) -> None:
        for side, paid in enumerate(self._paid):
            gap = paid.total() - self._rolled[side]
            self._rolled[side] = min(paid.total(), self._rolled[side] + (gap + 3) * _ROLL * seconds)

    def captions(self) -> Iterator[Widget]:
        for line, row in self._rows.items():
            if line in ("total", "partidas"):
                yield Panel(FRect(row.topleft, (row.width, 1)), theme.RULE)
            key = f"score.{line}" if line in ("partidas", "cotos") else f"count.{line}"
            caption = row.inflate(_MIDDLE - row.width, 0)
            yield Label(caption, self._viewpoint.stage.text(key), 18, theme.MUTED)
            if word := _MEANINGS.get(line):
                tip = self._viewpoint.stage.text(f"meaning.{word}")
                yield Widget(caption, key=f"about:{word}", tip=tip, focusable=False)

    def widgets(self) -> Iterator[Widget]:
        for line in self._rows:
            for side in (0, 1):
                yield from self._cell(line, side)

    def items(self) -> list[Item]:
        """The same as `widgets`, for while they roll: a frame draws only the cells that change."""
        canvas = self._viewpoint.stage.canvas
        for line in self._rows:
            for side in (0, 1):
                value, drawn = self._value(line, side), self._drawn.get((line, side))
                if drawn is None or drawn[0] != value:
                    cell = self._cell(line, side)
                    items = [item for widget in cell for item in widget.draw(canvas, State.REST)]
                    self._drawn[line, side] = value, items
        return [item for _, items in self._drawn.values() for item in items]

    def _value(self, line: str, side: int) -> int:
        if line in ("total", "halves"):
            return int(self._rolled[side])
        if self.tally and line in ("partidas", "cotos"):
            won = self.tally.partidas if line == "partidas" else self.tally.cotos
            return won[self._viewpoint.sides[side]]
        return self._paid[side][line]

    def _cell(self, line: str, side: int) -> Iterator[Widget]:
        cell, value = column(self._rows[line], side), self._value(line, side)
        if line == "total":
            colour = theme.PAIRS[side] if value >= TARGET else theme.CREAM
            figure = FRect(cell.x, cell.y + 1, cell.width, cell.height - 11)
            yield Label(figure, str(value), 28, colour, Face.TITLE)
            yield Gauge(FRect(cell.x, cell.bottom - 11, cell.w, 11), value, (MALAS, TARGET), side)
        elif line == "halves":
            yield Label(cell, "{} + {}".format(*malas_and_buenas(value)), 18)
        elif self.tally and line == "partidas":
            yield Beans(cell, value, self.tally.coto_length, side)
        else:
            yield Label(cell, str(value), 18, face=Face.BOLD)
