"""The count: the won cards turn and pay, then the cantes and the últimas, and the figures stay."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

from pygame import FRect

from game.logic.guinote.board import MALAS, TARGET, malas_and_buenas
from game.logic.guinote.moves import Seat
from game.scenes.guinote import outcome, wording
from game.scenes.guinote.endings.payments import Payment, payments
from game.scenes.guinote.endings.show import Show
from game.scenes.guinote.table.mode import Handle
from game.scenes.kit.overlay import Option
from game.ui import theme
from game.ui.canvas import box_at
from game.ui.card_drawing import SPANISH_ASPECT, Wanted
from game.ui.flourish import Slide
from game.ui.props import Beans, Gauge
from game.ui.sprites import Pose
from game.ui.takes import TOP_RISE
from game.ui.text import Face
from game.ui.widgets import Label, Panel, Widget

_MIDDLE = 190  # The width of the column between the two pairs'.
_CARD, _FACE = 100, 64
_WIDEST_PITCH = 34
# In seconds. Ours come first in each pair, and are savoured more.
_OPENING, _TURN, _SUSPENSE = 0.35, 0.26, 0.45
_A_CARD, _A_BONUS = (0.16, 0.08), (0.42, 0.26)
_ROLL = 9  # A total closes this share of its gap in a second, were it to keep the pace.


class Count(Show):
    """The last option goes on. Whichever is chosen, the table brings the count back, without the
    show, if the deal is still lying there when the player returns."""

    def __init__(self, table: Handle, options: Sequence[Option], leave: Callable[[], None]) -> None:
        viewpoint, state = table.viewpoint, table.state
        self._board = state.view.board
        # A coto of one partida is only a partida, to those who play it.
        alone = state.terms.single_deal or state.tally.coto_length == 1
        self._before, self._tally = state.tally, None if alone else state.tally_now
        self._counts_cotos = state.terms.cotos != 1
        self._prize = "coto" if self._tally and self._tally.coto_winner is not None else "partida"
        super().__init__(viewpoint, state.winner, self._prize, options, leave)
        self._payments = list(payments(self._board, viewpoint.sides))
        self._paid = len(self._payments)
        self._hurrying = False
        # A tute, or giving up, settles a partida whatever the points.
        counted = self._board.over and self._board.tute is None
        if counted and table.just_ended and not self.stage.settings.reduced_motion:
            self._queue_count()
        self._rolled = [float(self._sum(side)) for side in (0, 1)]
        self.queue_ending(again=not table.just_ended)

    @property
    def emblem_box(self) -> FRect:
        return box_at((self.slate.centerx, self.slate.y + 154), 164, 164)

    def chairs(self, side: int) -> Iterator[tuple[Seat, FRect]]:
        name, seats = self._name_box(side), self.seats(side)
        for place, seat in enumerate(seats, -len(seats)):
            yield seat, FRect(name.x + place * _FACE, name.y, _FACE, _FACE)

    def restyle(self) -> None:
        super().restyle()
        self.sprites.redraw(f"backs/spanish-{self.stage.settings.back}")
        self._arrange(0)
        height = self.stage.canvas.pixels(_CARD)
        for payment in self._payments[self._paid :]:
            if payment.card:  # Asked for now, so that each is ready by its turn.
                self.stage.canvas.art.get(Wanted(wording.picture_of(payment.card), height))

    def hurry(self) -> None:
        self._hurrying = True
        super().hurry()

    def tell(self) -> None:
        super().tell()
        self._rolled = [self._sum(side) for side in (0, 1)]
        self._arrange(0)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        for side, rolled in enumerate(self._rolled):
            if gap := self._sum(side) - rolled:
                self._rolled[side] += min(gap, (gap + 3) * _ROLL * seconds)
                if int(self._rolled[side]) != int(rolled):
                    self.refresh()

    def build(self) -> Iterable[Widget]:
        viewpoint, sheet = self.viewpoint, self.slate
        verdict = outcome.headline(viewpoint, self.winner, self._prize)
        yield from self.framing(viewpoint.text("count.counting"), verdict)
        for side, name in enumerate(viewpoint.pair_names):
            yield Label(self._name_box(side), name, 20, theme.PAIRS[side], Face.BOLD)
        yield from self._figures(FRect(sheet.x, sheet.y + 242, sheet.width, sheet.height - 348))
        if self.told and self._board.over:
            note = FRect(sheet.x + 20, sheet.bottom - 104, sheet.width - 40, 32)
            yield Label(note, outcome.reason(viewpoint, self._board), 16, theme.MUTED)

    def _column(self, side: int, top: float, height: float) -> FRect:
        inside = self.slate.inflate(-48, 0)
        width = (inside.width - _MIDDLE) / 2
        return FRect(inside.right - width if side else inside.x, top, width, height)

    def _sum(self, side: int, part: str = "") -> int:
        """What has been paid so far: in one part of the score, or in all."""
        carried = self._board.carried[self.viewpoint.sides[side]]
        paid = [Payment(side, "carried", carried), *self._payments[: self._paid]]
        return sum(each.points for each in paid if each.side == side and part in ("", each.part))

    def _queue_count(self) -> None:
        self._paid = 0
        self.timeline.add(seconds=self.motion(_OPENING))
        ours = sum(payment.side == 0 for payment in self._payments)
        for place, payment in enumerate(self._payments, ours - len(self._payments)):
            rise = place * TOP_RISE // max(ours - 1, TOP_RISE)
            seconds = (_A_CARD if payment.card else _A_BONUS)[payment.side]
            self.timeline.add(partial(self._pay, payment, rise), self.motion(seconds))
        self.timeline.add(seconds=self.motion(_SUSPENSE))

    def _pay(self, payment: Payment, rise: int) -> None:
        self._paid += 1
        self._arrange(self.motion(_TURN))
        self.refresh()
        if self._hurrying:
            return
        self.stage.sounds.play(*(("bean", 0) if payment.side else ("pay", rise)))
        words = f"+{payment.points}"
        if not payment.card:
            words = f"{self.stage.text(f'count.{payment.part}')} {words}"
        width = self.stage.canvas.text_width(words, 24, Face.BOLD) + 24
        slip = box_at(self.emblem_box.move(0, -50).center, width, 40)
        note = Panel(slip, theme.PAPER), Label(slip, words, 24, theme.INK, Face.BOLD)
        self.effects = [Slide(note, (0, 14), (0, 0), self.motion(_SUSPENSE))]

    def _arrange(self, seconds: float) -> None:
        """The cards that pay lie in one pile, and each goes from it to its pair's row."""
        y, width = self.slate.y + 186, _CARD * SPANISH_ASPECT
        pile = Pose(self.slate.centerx, y, _CARD)
        shown: list[object] = []
        for side in (0, 1):
            row = self._column(side, y, 0)
            cards = [
                (order, payment.card)
                for order, payment in enumerate(self._payments)
                if payment.card and payment.side == side
            ]
            pitch = min(_WIDEST_PITCH, (row.width - width) / max(1, len(cards) - 1))
            for place, (order, card) in enumerate(cards):
                if order >= self._paid:
                    break
                if card not in self.sprites.by_key:
                    self.sprites.place(card, pile._replace(depth=order + 1), 0)
                x = row.centerx + (place - (len(cards) - 1) / 2) * pitch
                pose = Pose(x, y, _CARD, flip=1, depth=order + 1)
                self.sprites.place(card, pose, seconds, wording.picture_of(card))
                shown.append(card)
        if not self.told:
            self.sprites.place("pile", pile, 0)
            shown.append("pile")
        self.sprites.keep_only(shown)

    def _name_box(self, side: int) -> FRect:
        """Its pair's faces are on its left, and together they are centred."""
        row, faces = self._column(side, self.slate.y + 68, _FACE), len(self.seats(side)) * _FACE
        wanted = self.stage.canvas.text_width(self.viewpoint.pair_names[side], 20, Face.BOLD) + 16
        return box_at((row.centerx + faces / 2, row.centery), min(row.width - faces, wanted), _FACE)

    def _figures(self, box: FRect) -> Iterator[Widget]:
        lines = ["carried"] * self._board.vueltas + ["cards", "cantes", "ultimas"]
        lines += ["total", "halves"]
        if self._tally:
            lines += ["partidas", "cotos"] if self._counts_cotos else ["partidas"]
        pitch, top = min(34, box.height / (len(lines) + 1)), box.y
        for line in lines:
            height = pitch * (2 if line == "total" else 1)
            if line in ("total", "partidas"):
                yield Panel(FRect(box.x + 24, top, box.width - 48, 1), theme.RULE)
            key = f"score.{line}" if line in ("partidas", "cotos") else f"count.{line}"
            label = FRect(box.centerx - _MIDDLE / 2, top, _MIDDLE, height)
            yield Label(label, self.stage.text(key), 18, theme.MUTED)
            for side in (0, 1):
                yield from self._figure(line, side, self._column(side, top, height))
            top += height

    def _figure(self, line: str, side: int, cell: FRect) -> Iterator[Widget]:
        total, pair = int(self._rolled[side]), self.viewpoint.sides[side]
        tally = self._tally if self.told else self._before  # Which would give the verdict away.
        if line == "total":
            colour = theme.PAIRS[side] if total >= TARGET else theme.CREAM
            figure = FRect(cell.x, cell.y + 1, cell.width, cell.height - 11)
            yield Label(figure, str(total), 28, colour, Face.TITLE)
            yield Gauge(FRect(cell.x, cell.bottom - 11, cell.w, 11), total, (MALAS, TARGET), side)
        elif line == "halves":
            yield Label(cell, "{} + {}".format(*malas_and_buenas(total)), 18)
        elif tally and line == "partidas":
            yield Beans(cell, tally.partidas[pair], tally.coto_length, side)
        elif tally and line == "cotos":
            yield Label(cell, str(tally.cotos[pair]), 18)
        else:
            yield Label(cell, str(self._sum(side, line)), 18, face=Face.BOLD)
