"""The itemised count that ends each deal."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

from pygame import FRect

from game.logic.guinote.board import malas_and_buenas
from game.scenes.guinote import outcome
from game.scenes.guinote.table.mode import Handle
from game.scenes.kit.overlay import Option, Overlay
from game.ui import theme
from game.ui.text import Face
from game.ui.widgets import Label, Panel, Widget

_ROW = 33


class Count(Overlay):
    """The last option goes on. Whichever is chosen, the table brings the count back if the deal
    is still lying there when the player returns."""

    def __init__(self, table: Handle, options: Sequence[Option], leave: Callable[[], None]) -> None:
        viewpoint, state = table.viewpoint, table.state
        super().__init__(viewpoint.stage, unasked=True)
        self._viewpoint, self._sides, self._board = viewpoint, viewpoint.sides, state.view.board
        self._options, self._leave = options, leave
        self._tally = None if state.terms.single_deal else state.tally_now.seen_from(viewpoint.seat)
        if table.just_ended and state.winner is not None:
            self.stage.sounds.play("win" if state.winner == self._sides[0] else "lose")

    @property
    def home(self) -> str:
        return self._options[-1].key

    def back(self) -> None:
        self._leave()

    def build(self) -> Iterable[Widget]:
        lines = list(self._lines())
        box = self.stage.canvas.middle(640, 228 + _ROW * len(lines))
        ends_coto = bool(self._tally and self._tally.coto_winner is not None)
        yield from self.sheet(box, outcome.verdict(self._viewpoint, self._board, ends_coto))
        table = FRect(box.x + 36, box.y + 64, box.width - 72, _ROW)
        cell = partial(_cell, table)
        for side, name in enumerate(self._viewpoint.pair_names):
            yield Label(cell(0, side + 1), name, 19, theme.PAIRS[side], Face.BOLD)
        for row, (key, values) in enumerate(lines, 1):
            total = key == "count.total"
            if total or key == "score.partidas":
                yield Panel(FRect(table.x, table.y + row * _ROW, table.width, 1), theme.RULE)
            if total:
                yield Panel(table.move(0, row * _ROW), theme.STRIPE)
            face = Face.BOLD if total else Face.REGULAR
            yield Label(cell(row, 0), self.stage.text(key), 18, face=face, align="left")
            for side, value in enumerate(values):
                yield Label(cell(row, side + 1), value, 24 if total else 18, face=face)
        note = FRect(table.x, box.bottom - 126, table.width, 50)
        yield Label(note, outcome.reason(self._viewpoint, self._board), 16, theme.MUTED)
        yield from self.footer(box, self._options)

    def _lines(self) -> Iterator[tuple[str, list[str]]]:
        scores = [self._board.score(pair) for pair in self._sides]
        for part in ("carried", "cards", "cantes", "ultimas", "total"):
            if part != "carried" or self._board.vueltas:
                yield f"count.{part}", [str(getattr(score, part)) for score in scores]
        halves = [malas_and_buenas(score.total) for score in scores]
        yield "count.halves", [f"{malas} + {buenas}" for malas, buenas in halves]
        if tally := self._tally:
            length = tally.coto_length
            yield "score.partidas", [f"{won} / {length}" for won in tally.partidas]
            yield "score.cotos", [str(won) for won in tally.cotos]


def _cell(table: FRect, row: int, column: int) -> FRect:
    first, other = table.width * 0.36, table.width * 0.32
    x = table.x + (first + (column - 1) * other if column else 10)
    return FRect(x, table.y + row * _ROW + 1, (other if column else first) - 10, _ROW - 1)
