"""The end of a match: the pair with more cotos takes the cup (G23), and the other the bill."""

from collections.abc import Iterable, Iterator, Sequence

from pygame import FRect

from game.logic.guinote.match import Tally
from game.play.messages import ONLOOKER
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
        self.timeline.add(seconds=self.motion(_CURTAIN))
        self.queue_ending()

    @property
    def emblem_box(self) -> FRect:
        side = self.slate.width * 0.32
        return box_at((self.slate.centerx, self.slate.y + 250), side, side)

    def build(self) -> Iterable[Widget]:
        text, sheet, ahead = self.viewpoint.text, self.slate, self._tally.ahead
        names = self.viewpoint.pair_names
        verdict = text("end.tie") if ahead is None else text("end.winner", name=names[ahead])
        yield from self.framing(text("end.over"), verdict)
        width = (sheet.width - self.emblem_box.width) / 2 - 24
        for side, x in enumerate((sheet.x + 24, sheet.right - 24 - width)):
            yield from self._pair(side, FRect(x, sheet.y + 96, width, 330))
        if self.told:
            note = FRect(sheet.x + 24, sheet.bottom - 142, sheet.width - 48, 66)
            yield Label(note, text(f"end.bill.{_BILLS[self.ending]}"), 20)

    def _pair(self, side: int, box: FRect) -> Iterator[Widget]:
        viewpoint, seats, colour = self.viewpoint, self.seats(side), theme.PAIRS[side]
        name, cotos = viewpoint.pair_names[side], self._tally.cotos[side]
        yield Label(FRect(box.topleft, (box.width, 64)), name, 20, colour, Face.BOLD)
        chairs = columns(FRect(box.x, box.y + 64, box.width, 128), len(seats), 2)
        for chair, seat in zip(chairs, seats, strict=True):
            yield self.portrait(box_at(chair.center, min(chair.size), min(chair.size)), seat)
            if len(seats) > 1 and viewpoint.seat != ONLOOKER:  # Else the heading has named them.
                yield Label(FRect(chair.bottomleft, (chair.width, 30)), viewpoint.name(seat), 17)
        yield Label(FRect(box.x, box.y + 226, box.width, 74), str(cotos), 54, colour, Face.TITLE)
        words = viewpoint.text("end.cotos", count=cotos)
        yield Label(FRect(box.x, box.y + 298, box.width, 28), words, 18, theme.MUTED)


match_end = MatchEnd
