"""The end of a match: the pair that is ahead takes the cup (G23), and the other the bill."""

from collections.abc import Iterable, Iterator, Sequence

from pygame import FRect

from game.logic.guinote.match import Tally
from game.logic.guinote.moves import Seat
from game.play.messages import ONLOOKER
from game.scenes.guinote.endings.figures import column
from game.scenes.guinote.endings.show import Ending, Show
from game.scenes.guinote.viewpoint import Viewpoint
from game.scenes.kit.banner import SpareLine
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
        text, note = self.viewpoint.text, self.band(self.slate.height - 142, 66)
        lines = [text(f"end.bill.{_BILLS[self.ending]}")]
        if self._by_partidas and (cotos := self._tally.cotos[0]):
            lines.insert(0, text("end.level_on_cotos", count=cotos))
        yield SpareLine(note, "\n".join(lines), 20)

    @property
    def _by_partidas(self) -> bool:
        """Whether the figures to show are the unfinished coto's, as the cotos settle nothing."""
        tally = self._tally
        level = tally.cotos[0] == tally.cotos[1]
        return level and tally.coto_winner is None and any(tally.partidas)

    def _row(self, side: int, top: float, height: float) -> FRect:
        return column(self.band(96 + top, height), side, self.emblem_box.width)

    def _pair(self, side: int) -> Iterator[Widget]:
        viewpoint, colour = self.viewpoint, theme.PAIRS[side]
        yield Label(self._row(side, 0, 64), viewpoint.pair_names[side], 20, colour, Face.BOLD)
        if len(self.seats(side)) > 1 and viewpoint.seat != ONLOOKER:  # Else that has named them.
            for seat, box in self.chairs(side):
                yield Label(FRect(box.x, box.bottom + 4, box.width, 30), viewpoint.name(seat), 17)
        unit = "partidas" if self._by_partidas else "cotos"
        won = (self._tally.partidas if self._by_partidas else self._tally.cotos)[side]
        yield Label(self._row(side, 226, 74), str(won), 54, colour, Face.TITLE)
        words = viewpoint.text(f"end.{unit}", count=won)
        yield Label(self._row(side, 298, 28), words, 18, theme.MUTED)
