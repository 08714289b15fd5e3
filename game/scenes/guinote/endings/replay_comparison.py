"""A deal played again, set beside the original: the totals, and the cards that the seat chose."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from pygame import FRect

from game.logic.guinote.board import Board
from game.logic.guinote.cards import Card
from game.logic.guinote.moves import Play
from game.scenes.guinote import outcome, wording
from game.scenes.guinote.viewpoint import Viewpoint
from game.scenes.kit.overlay import Option, Overlay
from game.ui import theme
from game.ui.canvas import box_at, rows
from game.ui.card_drawing import SPANISH_ASPECT, Look
from game.ui.text import Face
from game.ui.widgets import CardPicture, Label, Panel, Widget

_CARD = 92


class ReplayComparison(Overlay):
    def __init__(
        self,
        viewpoint: Viewpoint,
        then: Board,
        now: Board,
        options: Sequence[Option],
        leave: Callable[[], None],
    ) -> None:
        super().__init__(viewpoint.stage, unasked=True)
        self._viewpoint, self._options, self._leave = viewpoint, options, leave
        self._boards = {"then": then, "now": now}

    @property
    def home(self) -> str:
        return self._options[-1].key

    def back(self) -> None:
        self._leave()

    def build(self) -> Iterable[Widget]:
        text, box = self.stage.text, self.stage.canvas.middle(760, 490)
        yield from self.sheet(box, text("beside.title"))
        both = rows(FRect(box.x + 24, box.y + 66, box.width - 48, 300), 2)
        for row, which in zip(both, self._boards, strict=True):
            yield from self._playing(row, which)
        then, now = map(self._margin, self._boards.values())
        key = "same" if now == then else "better" if now > then else "worse"
        note = FRect(box.x + 24, box.y + 372, box.width - 48, 44)
        yield Label(note, text(f"beside.{key}", count=abs(now - then)), 20, face=Face.BOLD)
        yield from self.footer(box, self._options)

    def _playing(self, box: FRect, which: str) -> Iterator[Widget]:
        """The cards that were the same both times are grey."""
        board, line = self._boards[which], FRect(box.x + 14, box.y + 4, box.width - 28, 34)
        ours, theirs = (board.points[pair] for pair in self._viewpoint.sides)
        result = f"{outcome.verdict(self._viewpoint, board)}   {ours} – {theirs}"
        name = FRect(line.x, line.y, 200, line.height)
        yield Panel(box, theme.WELL)
        yield Label(name, self.stage.text(f"beside.{which}"), 20, theme.GOLD, Face.BOLD, "left")
        yield Label(FRect(name.right, line.y, line.w - name.w, line.h), result, 20, align="right")
        then, now = map(self._cards, self._boards.values())
        width = _CARD * SPANISH_ASPECT
        pitch = min(width + 9, (line.width - width) / (max(len(then), len(now), 2) - 1))
        for place, card in enumerate(self._cards(board)):
            same = then[place : place + 1] == now[place : place + 1]
            centre = line.x + width / 2 + place * pitch, box.bottom - _CARD / 2 - 9
            look = Look.GREY if same else Look.PLAIN
            yield CardPicture(box_at(centre, width, _CARD), wording.picture_of(card), look)

    def _cards(self, board: Board) -> list[Card]:
        own = (move for seat, move in board.moves if seat == self._viewpoint.seat)
        return [move.card for move in own if isinstance(move, Play)]

    def _margin(self, board: Board) -> int:
        ours, theirs = (board.points[pair] for pair in self._viewpoint.sides)
        return ours - theirs
