"""The count: the won cards turn and pay, then the cantes and the últimas, and the figures stay."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

from pygame import FRect

from game.logic.guinote.board import TARGET, Pair, pair_of
from game.logic.guinote.cards import Card
from game.logic.guinote.moves import Seat
from game.logic.guinote.payments import Payment, payments
from game.scenes.guinote import outcome
from game.scenes.guinote.endings.figures import Figures, column
from game.scenes.guinote.endings.show import Show
from game.scenes.guinote.table.mode import TableHandle
from game.scenes.guinote.wording import cante_name, picture_of
from game.scenes.kit.banner import SpareLine
from game.scenes.kit.overlay import Option
from game.ui import theme
from game.ui.canvas import box_at
from game.ui.card_drawing import SPANISH_ASPECT, Wanted
from game.ui.compositor import Item
from game.ui.flourish import Slide
from game.ui.sound_variants import TOP_RISE
from game.ui.sprites import Pose
from game.ui.text import Face
from game.ui.widgets import Label, Panel, Widget

_CARD, _FACE = 100, 64
_WIDEST_PITCH = 34
# In seconds.
_OPENING, _TURN, _SUSPENSE = 0.35, 0.26, 0.45
_A_CARD, _A_BONUS = (0.16, 0.08), (0.42, 0.26)  # Ours, which are savoured, and theirs.
# After a call, the caller's cards turn slowly while 101 is still in doubt.
_A_CALLED_CARD, _CALLED_SUSPENSE = 0.6, 1.1


class Count(Show):
    """The last option goes on. Whichever is chosen, the table brings the count back, without the
    show, if the deal is still lying there when the player returns. A deal that is scored
    `by_difference` has no winner, whoever reaches 101 (P7)."""

    def __init__(
        self,
        table: TableHandle,
        options: Sequence[Option],
        leave: Callable[[], None],
        *,
        cup_follows: bool = False,
        by_difference: bool = False,
    ) -> None:
        viewpoint, state = table.viewpoint, table.state
        board = self._board = state.view.board
        # A coto of one partida is only a partida, to those who play it.
        alone = state.terms.single_deal or state.tally.coto_length == 1
        self._tally = None if alone else state.tally_now
        self._prize = "coto" if self._tally and self._tally.coto_winner is not None else "partida"
        if cup_follows and state.match_over and state.terms.cotos == 1:
            self._prize = "partida"  # One coto earns one trophy.
        self._by_difference, winner = by_difference, None if by_difference else state.winner
        if state.terms.single_deal and winner is None:
            self._prize = "deal"  # No vueltas will follow.
        super().__init__(viewpoint, winner, self._prize, options, leave)
        # The new tally would give the verdict away.
        self._figures = Figures(
            viewpoint, board, self._tally and state.tally, state.terms.cotos != 1
        )
        self._payments = list(payments(board, viewpoint.sides))
        self._paid = 0
        self._poses: dict[Card, Pose] = {}
        self._hurrying = False
        # A tute, or giving up, settles a partida whatever the points.
        counted = board.over and board.tute is None
        if counted and table.just_ended and not self.stage.settings.reduced_motion:
            self._queue_count()
        self.queue_ending(again=not table.just_ended)

    @property
    def verdict(self) -> str:
        return outcome.headline(self.viewpoint, self.winner, self._prize)

    @property
    def emblem_box(self) -> FRect:
        return box_at(self.band(72, 164).center, 164, 164)

    def chairs(self, side: int) -> Iterator[tuple[Seat, FRect]]:
        name, seats = self._name_box(side), self.seats(side)
        for place, seat in enumerate(seats, -len(seats)):
            yield seat, FRect(name.x + place * _FACE, name.y, _FACE, _FACE)

    def restyle(self) -> None:
        super().restyle()
        canvas = self.stage.canvas
        self._figures.lay_out(self.band(242, self.slate.height - 348))
        self.sprites.redraw(f"backs/spanish-{self.stage.settings.back}")
        self._poses = dict((*self._row(0), *self._row(1)))
        self._lay_cards()
        for payment in self._payments[self._paid :]:
            if payment.card:  # Asked for now, so that each is ready by its turn.
                canvas.art.get(Wanted(picture_of(payment.card), canvas.pixels(_CARD)))

    def hurry(self) -> None:
        self._hurrying = True
        super().hurry()

    def tell(self) -> None:
        super().tell()
        for payment in self._payments[self._paid :]:
            self._figures.pay(payment)
        self._paid, self._figures.tally = len(self._payments), self._tally
        self._figures.roll(math.inf)
        self._lay_cards()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._figures.roll(seconds)

    def build(self) -> Iterable[Widget]:
        viewpoint = self.viewpoint
        yield from self.framing(self._waiting_words)
        for side, name in enumerate(viewpoint.pair_names):
            yield Label(self._name_box(side), name, 20, theme.PAIRS[side], Face.BOLD)
        yield from self._figures.captions()
        if self.told:
            yield from self._figures.widgets()
        elif self._board.caller is not None:
            yield self._still_needed(pair_of(self._board.caller))

    def afterword(self) -> Iterator[Widget]:
        explained = self._board.over and self._prize != "deal"
        words = outcome.reason(self.viewpoint, self._board) if explained else ""
        if self._by_difference:
            words = outcome.difference(self.viewpoint, self._board)
        yield SpareLine(self.band(self.slate.height - 105, 34), words, 16, theme.MUTED)

    def items(self) -> list[Item]:
        return super().items() + ([] if self.told else self._figures.items())

    @property
    def _waiting_words(self) -> str:
        viewpoint, caller = self.viewpoint, self._board.caller
        if caller is None:
            return viewpoint.text("count.counting")
        key = "count.called" + ".own" * (caller == viewpoint.seat)
        return viewpoint.text(key, who=viewpoint.name(caller))

    def _still_needed(self, pair: Pair) -> Label:
        side = self.viewpoint.sides.index(pair)
        paid = sum(each.points for each in self._payments[: self._paid] if each.side == side)
        needed = TARGET - self._board.carried[pair] - paid
        words = self.stage.text("count.lacking" if needed > 0 else "count.there", count=needed)
        box = self.band(self.slate.height - 108, 46)
        return Label(box, words, 30, theme.PAIRS[side], Face.TITLE)

    def _queue_called_count(self, pair: Pair) -> None:
        """The pitch climbs toward 101, and a bell rings for the card that makes it."""
        self.timeline.add(seconds=self.motion(_CALLED_SUSPENSE))
        total = carried = self._board.carried[pair]
        for payment in self._payments:
            seconds = (_A_CARD if payment.card else _A_BONUS)[1]
            if self.viewpoint.sides[payment.side] != pair:
                self.timeline.add(partial(self._pay, payment, "bean", 0), self.motion(seconds))
                continue
            in_doubt, total = total < TARGET, total + payment.points
            if in_doubt and total >= TARGET:
                sound, rise, seconds = "target", 0, _CALLED_SUSPENSE
            else:
                sound, rise = "pay", TOP_RISE * (min(total, TARGET) - carried) // (TARGET - carried)
                seconds = _A_CALLED_CARD if in_doubt else seconds
            self.timeline.add(partial(self._pay, payment, sound, rise), self.motion(seconds))
        self.queue_suspense(_CALLED_SUSPENSE if total < TARGET else _SUSPENSE)

    def _queue_count(self) -> None:
        if self._board.caller is not None:
            self._queue_called_count(pair_of(self._board.caller))
            return
        self.timeline.add(seconds=self.motion(_OPENING))
        ours = sum(payment.side == 0 for payment in self._payments)
        for place, payment in enumerate(self._payments, ours - len(self._payments)):
            rise = place * TOP_RISE // max(ours - 1, TOP_RISE)
            sound = ("bean", 0) if payment.side else ("pay", rise)
            seconds = (_A_CARD if payment.card else _A_BONUS)[payment.side]
            self.timeline.add(partial(self._pay, payment, *sound), self.motion(seconds))
        self.queue_suspense(_SUSPENSE)

    def _pay(self, payment: Payment, sound: str, rise: int) -> None:
        if self._hurrying:
            return
        self._paid += 1
        self._figures.pay(payment)
        if self._board.caller is not None:
            self.refresh()
        self.stage.sounds.play(sound, rise)
        words = f"+{payment.points}"
        if card := payment.card:
            self.sprites.place(card, self._pile._replace(depth=self._paid), 0)
            self.sprites.place(card, self._poses[card], self.motion(_TURN), picture_of(card))
        elif payment.sung:
            words = cante_name(self.stage, payment.sung, self._board.trump).capitalize()
        else:
            words = f"{self.stage.text(f'count.{payment.part}')} {words}"
        width = max(72, self.stage.canvas.text_width(words, 24, Face.BOLD) + 24)
        slip = box_at(self.emblem_box.move(0, -50).center, width, 40)
        note = Panel(slip, theme.PAPER), Label(slip, words, 24, theme.INK, Face.BOLD)
        self.effects = [Slide(note, (0, 14), (0, 0), self.motion(_SUSPENSE))]

    @property
    def _pile(self) -> Pose:
        """Where the cards that have yet to pay lie, face down."""
        return Pose(*self.band(136, _CARD).center, _CARD)

    def _row(self, side: int) -> Iterator[tuple[Card, Pose]]:
        cards = [each.card for each in self._payments if each.card and each.side == side]
        row, gaps = column(self.band(136, _CARD), side), len(cards) - 1
        pitch = min(_WIDEST_PITCH, (row.width - _CARD * SPANISH_ASPECT) / max(1, gaps))
        first = row.centerx - gaps / 2 * pitch
        if self._board.caller is not None:  # A centred row would tell how many cards are to come.
            first = row.x + _CARD * SPANISH_ASPECT / 2
        for place, card in enumerate(cards):
            x = first + place * pitch
            yield card, Pose(x, row.centery, _CARD, flip=1, depth=place + 1)

    def _lay_cards(self) -> None:
        paid = [each.card for each in self._payments[: self._paid] if each.card in self._poses]
        for card in filter(None, paid):
            self.sprites.place(card, self._poses[card], 0, picture_of(card))
        if self.told:
            self.sprites.keep_only(paid)
        else:
            self.sprites.place("pile", self._pile, 0)

    def _name_box(self, side: int) -> FRect:
        """Its pair's faces are on its left, and together they are centred."""
        row, faces = column(self.band(68, _FACE), side), len(self.seats(side)) * _FACE
        wanted = self.stage.canvas.text_width(self.viewpoint.pair_names[side], 20, Face.BOLD) + 16
        return box_at((row.centerx + faces / 2, row.centery), min(row.width - faces, wanted), _FACE)
