"""The end of a match: the pair with more cotos takes the cup (G23), and the other the bill."""

from collections.abc import Iterable, Iterator, Sequence

from pygame import FRect

from game.logic.guinote.match import Tally
from game.logic.guinote.moves import Seat
from game.play.messages import ONLOOKER
from game.scenes.guinote.endings.figures import column
from game.scenes.guinote.endings.show import Ending, Show
from game.scenes.guinote.viewpoint import Viewpoint
from game.scenes.kit.overlay import Option
from game.ui import theme
from game.ui.canvas import box_at, columns
from game.ui.text import Face
from game.ui.widgets import Label, Widget

_CURTAIN = 0.5
_BILLS = {Ending.MATCH_WON: "won", Ending.MATCH_LOST: "lost", Ending.MATCH_DRAWN: "tie"}


class MatchEnd(Show):
    """Escape takes the first option."""

    def __init__(self, viewpoint: Viewpoint, tally: Tally, options: Sequence[Option]) -> None:
        super().__init__(viewpoint, tally.ahead, "match", options, lambda: self.choose(options[0]))
        self._tally = tally.seen_from(viewpoint.seat)
        self.queue_suspense(_CURTAIN)
        self.queue_ending()

    @property
    def verdict(self) -> str:
        text, ahead, names = self.viewpoint.text, self._tally.ahead, self.viewpoint.pair_names
        if ahead == 0 and self.viewpoint.seat != ONLOOKER:
            return text("end.champions")
        return text("end.tie") if ahead is None else text("end.winner", name=names[ahead])

    @property
    def emblem_box(self) -> FRect:
        side = self.slate.width * 0.32
        return box_at((self.slate.centerx, self.slate.y + 250), side, side)

    def chairs(self, side: int) -> Iterator[tuple[Seat, FRect]]:
        seats, row = self.seats(side), self._row(side, 64, 128)
        for seat, chair in zip(seats, columns(row, len(seats), 2), strict=True):
            yield seat, box_at(chair.center, min(chair.size), min(chair.size))

    def build(self) -> Iterable[Widget]:
        yield from self.framing(self.viewpoint.text("end.over"))
        for side in (0, 1):
            yield from self._pair(side)

    def afterword(self) -> Iterator[Widget]:
        note = self.band(self.slate.height - 142, 66)
        yield Label(note, self.viewpoint.text(f"end.bill.{_BILLS[self.ending]}"), 20)

    def _row(self, side: int, top: float, height: float) -> FRect:
        return column(self.band(96 + top, height), side, self.emblem_box.width)

    def _pair(self, side: int) -> Iterator[Widget]:
        viewpoint, colour, cotos = self.viewpoint, theme.PAIRS[side], self._tally.cotos[side]
        yield Label(self._row(side, 0, 64), viewpoint.pair_names[side], 20, colour, Face.BOLD)
        if len(self.seats(side)) > 1 and viewpoint.seat != ONLOOKER:  # Else that has named them.
            for seat, box in self.chairs(side):
                yield Label(FRect(box.x, box.bottom + 4, box.width, 30), viewpoint.name(seat), 17)
        yield Label(self._row(side, 226, 74), str(cotos), 54, colour, Face.TITLE)
        words = viewpoint.text("end.cotos", count=cotos)
        yield Label(self._row(side, 298, 28), words, 18, theme.MUTED)
