"""What a table pays: a pure function of the board, the amulets and the twist (V2-V7)."""

from collections.abc import Iterator
from typing import NamedTuple

from game.logic.arcade.amulets import AMULETS, Effect, Held
from game.logic.arcade.moments import TRICKS, Kind, Moment
from game.logic.arcade.twists import NO_TWIST, WHOLE, Twist
from game.logic.guinote.board import ULTIMAS, Board, Played, best_play
from game.logic.guinote.cards import Card, Suit
from game.logic.guinote.moves import Seat

PLAYER: Seat = 0
RIVAL: Seat = 1
FOR_WINNING = 5


class Part(NamedTuple):
    """What one amulet did."""

    slot: int
    effect: Effect
    amount: int


class Meter(NamedTuple):
    """A table's score so far, and all that the next payment depends on."""

    held: tuple[Held, ...]
    twist: Twist
    total: int
    multiplier: int
    in_a_row: int = 0
    tricks: int = 0
    previous: Card | None = None


class Payment(NamedTuple):
    moment: Moment
    base: int  # Before any amulet.
    parts: tuple[Part, ...]
    share: int  # What the twist leaves of it, in percent.
    paid: int  # Below zero for a toll.
    after: Meter

    @property
    def won(self) -> bool:
        return self.moment.kind is not Kind.LOST

    def grown_from(self, before: Meter) -> list[int]:
        """The slots of the amulets that now have more to add."""
        counts = enumerate(zip(before.held, self.after.held, strict=True))
        grown = (slot for slot, (was, now) in counts if now.charges > was.charges)
        return [slot for slot in grown if AMULETS[before.held[slot].name].effect is not Effect.KEEP]


def new_meter(held: tuple[Held, ...] = (), twist: Twist = NO_TWIST, head_start: int = 0) -> Meter:
    return Meter(held, twist, head_start, starting_multiplier(held, twist))


def starting_multiplier(held: tuple[Held, ...], twist: Twist) -> int:
    start = 1
    for name, charges in held[twist.sleeping :]:
        amulet = AMULETS[name]
        if amulet.effect is Effect.START:
            start += amulet.amount * (charges if amulet.grows else 1)
    return min(start, twist.ceiling or start)


def payments(meter: Meter, board: Board) -> Iterator[Payment]:
    """All that has been paid or lost in a deal, in order, since the tricks that `meter` counts."""
    for number, trick in enumerate(board.tricks[meter.tricks :], meter.tricks + 1):
        payment = pay_trick(meter, trick.plays, board.trump)
        yield payment
        won = payment.moment
        if won.kind is Kind.WON:
            sung = (cante.points for cante in board.cantes if cante.after_tricks == number)
            extras = [(Kind.CANTE, points) for points in sung]
            for kind, tantos in extras + [(Kind.ULTIMAS, ULTIMAS)] * (number == TRICKS):
                now = payment.after
                moment = won._replace(
                    kind=kind, tantos=tantos, multiplier=now.multiplier, in_a_row=now.in_a_row
                )
                payment = _pay(now, moment)
                yield payment
        meter = payment.after


def meter_after(meter: Meter, board: Board) -> Meter:
    for payment in payments(meter, board):
        meter = payment.after
    return meter


def pay_trick(meter: Meter, plays: tuple[Played, ...], trump: Suit) -> Payment:
    """Also for a trick that is only imagined, to show what a card would pay (V6)."""
    first, second = plays
    led = first.seat == PLAYER
    mine, theirs = (first.card, second.card) if led else (second.card, first.card)
    moment = Moment(
        Kind.WON if best_play(plays, trump).seat == PLAYER else Kind.LOST,
        mine.points + theirs.points,
        mine,
        theirs,
        led,
        trump,
        meter.tricks + 1,
        meter.multiplier,
        starting_multiplier(meter.held, meter.twist),
        meter.in_a_row,
        meter.previous,
    )
    return _pay(meter, moment)


def _pay(meter: Meter, moment: Moment) -> Payment:
    twist, kind = meter.twist, moment.kind
    parts, held = _consult_amulets(meter, moment)
    share = twist.share(moment)
    base = FOR_WINNING + moment.tantos * (twist.counts_tantos or kind is not Kind.WON)
    base *= kind is not Kind.LOST
    added, factor = 0, 1
    for _, effect, amount in parts:
        if effect is Effect.ADD:
            added += amount
        elif effect is Effect.TIMES:
            factor *= amount
    paid = (base + added) * factor * share // WHOLE * moment.multiplier
    if not share:
        parts = [part for part in parts if part.effect not in (Effect.ADD, Effect.TIMES)]
    in_a_row, multiplier = meter.in_a_row, meter.multiplier
    if kind is Kind.WON:
        in_a_row += 1
        multiplier += twist.raises(moment)
        multiplier += sum(part.amount for part in parts if part.effect is Effect.RAISE)
    elif kind is Kind.LOST:
        paid -= meter.total * twist.toll // WHOLE
        in_a_row = 0
        multiplier, parts = _fall(multiplier, moment.start, parts)
    multiplier = min(multiplier, twist.ceiling or multiplier)
    after = Meter(held, twist, meter.total + paid, multiplier, in_a_row, moment.number, moment.mine)
    return Payment(moment, base, tuple(parts), share, paid, after)


def _consult_amulets(meter: Meter, moment: Moment) -> tuple[list[Part], tuple[Held, ...]]:
    """What each does at this moment, and the counts that it leaves them with."""
    parts, held = [], meter.held
    for slot in range(meter.twist.sleeping, len(held)):
        name, charges = held[slot]
        amulet = AMULETS[name]
        if moment.kind in amulet.at and (times := amulet.fires(moment, charges)):
            parts.append(Part(slot, amulet.effect, amulet.amount * times))
        if amulet.recount and (count := amulet.recount(moment, charges)) != charges:
            held = (*held[:slot], Held(name, count), *held[slot + 1 :])
    return parts, held


def _fall(multiplier: int, start: int, parts: list[Part]) -> tuple[int, list[Part]]:
    """The multiplier after a lost trick, and the parts without any guard that saved nothing."""
    guards = {part.effect: part for part in parts if part.effect in (Effect.KEEP, Effect.HALVE)}
    others = [part for part in parts if part.effect not in guards]
    for effect, left in (Effect.KEEP, multiplier), (Effect.HALVE, (multiplier + 1) // 2):
        if effect in guards and left > start:
            return left, [*others, guards[effect]]
    return start, others
