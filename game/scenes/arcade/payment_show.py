"""A payment, part by part: the cards pay, each amulet jumps, the multiplier lands, the total rolls.

It runs on a timeline of its own, so that it never holds up a card.
"""

import math
from collections.abc import Iterator, Mapping
from functools import partial

from pygame import FRect, Vector2

from game.logic.arcade import amulets
from game.logic.arcade.moments import Kind
from game.logic.arcade.run import Run
from game.logic.arcade.scoring import FOR_WINNING, Meter, Payment, payments
from game.logic.arcade.twists import WHOLE
from game.logic.guinote.cards import Card
from game.logic.guinote.moves import Seat
from game.logic.guinote.view import View
from game.scenes.arcade import table_marks, wording
from game.scenes.arcade.rack import rack
from game.scenes.guinote.table.geometry import Geometry
from game.scenes.guinote.viewpoint import Viewpoint
from game.scenes.kit.scene import Scene
from game.ui import theme
from game.ui.canvas import Point, box_at
from game.ui.compositor import Item
from game.ui.flourish import Burst, Effect, Flourish, Slide, advanced
from game.ui.motion import Timeline, ease_in_out
from game.ui.sprites import Pose
from game.ui.text import Face
from game.ui.widgets import Icon, Label, Panel, Widget

# In seconds, at single speed.
_READ, _JUMP, _THROW, _FLIGHT, _TICK = 0.5, 0.4, 0.25, 0.3, 0.045
_TICKS = 6
_HURRIED = 3.5
_JUMPING_SIDE = 76
_GREAT = 0.3  # The share of the target from which one payment shakes the table.
_SUM = theme.PAPER._replace(radius=14)


class PaymentShow:
    """`run` is as the table began. `meter` lags behind the deal until each payment has landed."""

    def __init__(self, run: Run, scene: Scene, view: View) -> None:
        self._run, self._scene, self._stage = run, scene, scene.stage
        self._timeline = Timeline()
        self._sum: Effect | None = None  # The running sum, which stays up between beats.
        self._effects: list[Effect] = []
        self._pace = 1.0
        self._pitch = 0
        self._owed = list(payments(run.meter, view.board))
        self.meter = self._settled

    @property
    def busy(self) -> bool:
        return self._timeline.busy or bool(self._effects)

    def settle(self, view: View | None = None) -> None:
        if view:
            self._owed = list(payments(self._run.meter, view.board))
        self._timeline.clear()
        self._sum, self._effects, self._pace = None, [], 1.0
        self._show(self._settled)

    def pay(self, view: View, seat: Seat, source: Point, geometry: Geometry) -> None:
        self._pace = _HURRIED if self._timeline.busy else 1.0
        for payment in list(payments(self._run.meter, view.board))[len(self._owed) :]:
            before = self._settled
            self._owed.append(payment)
            self._timeline.add(self._resume_pace)
            self._queue(before, payment, geometry)

    def hurry(self) -> None:
        if self._timeline.busy:
            self._pace = _HURRIED

    def update(self, seconds: float) -> None:
        seconds *= self._pace * self._stage.settings.speed
        if self._sum:
            self._sum.advance(seconds)
        self._effects = advanced(self._effects, seconds)
        self._timeline.advance(seconds)

    def items(self) -> list[Item]:
        effects = filter(None, (*self._effects, self._sum))
        return [item for effect in effects for item in effect.items(self._stage.canvas)]

    def widgets(
        self, viewpoint: Viewpoint, geometry: Geometry, view: View, hand: Mapping[Card, Pose]
    ) -> Iterator[Widget]:
        stage, run, meter = self._stage, self._run, self.meter
        yield from table_marks.table_slate(stage, geometry.scoreboard, run, meter.total)
        yield from table_marks.rule_tag(viewpoint, geometry.tag, run, view, meter.total)
        yield from table_marks.multiplier_mark(stage, geometry, meter)
        slots = table_marks.slot_boxes(geometry, stage.canvas.large)
        yield from rack(stage, slots, meter.held, meter.twist.sleeping)
        yield from table_marks.card_prices(stage, self._settled, view, hand)

    @property
    def _settled(self) -> Meter:
        return self._owed[-1].after if self._owed else self._run.meter

    def _resume_pace(self) -> None:
        self._pace = 1.0

    def _queue(self, before: Meter, payment: Payment, geometry: Geometry) -> None:
        add, text, after = self._timeline.add, self._stage.text, payment.after
        paying = amulets.Effect.ADD, amulets.Effect.TIMES
        for part in payment.parts:  # So that the painter has them ready in time.
            side = self._stage.canvas.pixels(_JUMPING_SIDE)
            picture = wording.picture_of(before.held[part.slot].name)
            self._stage.canvas.drawings.has((picture, (side, side)))
        if payment.won and not payment.share:
            add(partial(self._write, geometry, 0, text("arcade.voided"), "theirs"), 2 * _READ)
            add(self._rub_out)
        elif payment.paid:
            self._queue_sum(before, payment, geometry)
            self._queue_roll(before, payment, geometry)
        for part in payment.parts:
            if part.effect not in paying:
                words = wording.part_in_words(text, part)
                add(partial(self._jump, geometry, part.slot, words), _JUMP)
        for slot in payment.grown_from(before):
            words = wording.signed(text, wording.stored_up(after.held[slot]))
            add(partial(self._jump, geometry, slot, text("arcade.grows", amount=words)), _JUMP)
        add(partial(self._move_multiplier, geometry, after))

    def _queue_sum(self, before: Meter, payment: Payment, geometry: Geometry) -> None:
        add, text, moment = self._timeline.add, self._stage.text, payment.moment
        add(partial(setattr, self, "_pitch", min(moment.multiplier - 1, 7)))
        if payment.paid < 0:
            add(partial(self._write, geometry, payment.paid, text("arcade.toll"), "theirs"), _READ)
            return
        if running := payment.base:
            key = "trick" if moment.kind is Kind.WON else moment.kind.name.lower()
            words = text(f"arcade.pays.{key}", tantos=running - FOR_WINNING, extra=FOR_WINNING)
            add(partial(self._write, geometry, running, words), _READ)
        for effect in amulets.Effect.ADD, amulets.Effect.TIMES:
            for part in (part for part in payment.parts if part.effect is effect):
                adds = effect is amulets.Effect.ADD
                running = running + part.amount if adds else running * part.amount
                words = wording.part_in_words(text, part)
                name = wording.amulet_name(text, before.held[part.slot].name)
                add(partial(self._jump, geometry, part.slot, words))
                add(partial(self._write, geometry, running, f"{name} {words}"), _JUMP)
        if payment.share != WHOLE:
            running = running * payment.share // WHOLE
            words = wording.share_in_words(text, self._run.rival, payment.share)
            add(partial(self._write, geometry, running, words), _JUMP)
        if moment.multiplier > 1:
            words = f"{text('arcade.streak')} {wording.TIMES}{moment.multiplier}"
            add(partial(self._throw_multiplier, geometry, moment.multiplier), _THROW)
            add(partial(self._write, geometry, payment.paid, words))
            add(partial(self._land, geometry, payment.paid), _READ)
        else:
            add(partial(self._land, geometry, payment.paid))

    def _queue_roll(self, before: Meter, payment: Payment, geometry: Geometry) -> None:
        add = self._timeline.add
        add(partial(self._send_to_slate, geometry, payment.paid), _FLIGHT)
        for tick in range(1, _TICKS + 1):
            total = before.total + payment.paid * tick // _TICKS
            add(partial(self._show, before._replace(total=total)), _TICK)
        for times, key in (2, "arcade.doubled"), (1, "arcade.reached"):
            if before.total < times * self._run.target <= payment.after.total:
                add(partial(self._cheer, geometry, key))
                break

    def _show(self, meter: Meter) -> None:
        self.meter = meter
        self._scene.music_level = meter.multiplier
        self._scene.refresh()

    def _write(self, geometry: Geometry, amount: int, reason: str, sound: str = "pay") -> None:
        canvas, centre = self._stage.canvas, geometry.played("top")
        caption = box_at((centre[0], centre[1] + 50), 0, 26 * canvas.text_scale)
        caption.inflate_ip(canvas.text_width(reason, 17, Face.BOLD) + 20, 0)
        widgets = (
            *self._token(centre, amount),
            Panel(caption, theme.COUNTER),
            Label(caption, reason, 17, face=Face.BOLD),
        )
        self._sum = Slide(widgets, self._offset(0, -10), (0, 0), 0.15)
        self._stage.sounds.play(sound, rise=self._pitch if sound == "pay" else 0)
        self._pitch += 1

    def _rub_out(self) -> None:
        self._sum = None

    def _token(self, centre: Point, amount: int) -> Iterator[Widget]:
        words = wording.signed(self._stage.text, amount)
        width = max(76, self._stage.canvas.text_width(words, 40, Face.BOLD) + 28)
        box = box_at(centre, width, 62)
        great = amount >= _GREAT * self._run.target
        yield Panel(box, table_marks.PAYS._replace(radius=14) if great else _SUM)
        yield Label(box, words, 40, theme.INK if amount > 0 else theme.RED, Face.BOLD)

    def _jump(self, geometry: Geometry, slot: int, words: str) -> None:
        canvas = self._stage.canvas
        slots = table_marks.slot_boxes(geometry, canvas.large)
        box = slots[slot]
        large = box_at(box.center, _JUMPING_SIDE, _JUMPING_SIDE)
        picture = Icon(large, wording.picture_of(self.meter.held[slot].name))
        half = canvas.text_width(words, 18, Face.BOLD) / 2 + 10
        beside = slots[0].left - 14 - half, box.centery
        tag = table_marks.price_tag(self._stage, beside, words, table_marks.PAYS)
        self._effects += [
            Slide([Panel(box, table_marks.PAYS), *tag], (0, 0), (0, 0), _JUMP),
            Slide([picture], (0, 0), self._offset(0, -18), _JUMP, _up_and_down),
        ]
        self._stage.sounds.play("amulet")

    def _throw_multiplier(self, geometry: Geometry, multiplier: int) -> None:
        box = table_marks.medal_box(geometry)
        x, y = Vector2(geometry.played("top")) - box.center
        medal = table_marks.medal(box, multiplier, hot=True)
        self._effects.append(Slide(medal, (0, 0), self._offset(x, y), _THROW, _quickening))

    def _land(self, geometry: Geometry, paid: int) -> None:
        share, centre = paid / self._run.target, geometry.played("top")
        if share >= _GREAT:
            self._scene.thump(centre, min(1.0, share))
            if not self._stage.settings.reduced_motion:
                self._effects.append(Burst(centre, (150, 90), 14))

    def _send_to_slate(self, geometry: Geometry, paid: int) -> None:
        centre = geometry.played("top")
        x, y = Vector2(table_marks.total_box(geometry.scoreboard).center) - centre
        self._sum = None
        token = self._token(centre, paid)
        self._effects.append(Slide(token, (0, 0), self._offset(x, y), _FLIGHT, ease_in_out))

    def _cheer(self, geometry: Geometry, key: str) -> None:
        """On the slate's heading: the rival's next card may land in the middle at any moment."""
        self._stage.sounds.play("target")
        slate, still = geometry.scoreboard, self._stage.settings.reduced_motion
        ribbon = Flourish(self._stage.text(key), slate.midtop, 24, 1.1, 24, still)
        ribbon.room = FRect(slate.topleft, (slate.w, table_marks.total_box(slate).y - slate.y + 4))
        self._scene.flourish = ribbon

    def _move_multiplier(self, geometry: Geometry, after: Meter) -> None:
        """One that rises hops, and one that is lost drops off the table."""
        box, was = table_marks.medal_box(geometry), self.meter.multiplier
        self._show(after)
        if self._stage.settings.reduced_motion:
            return
        if after.multiplier > was:
            medal = table_marks.medal(box, after.multiplier, hot=True)
            self._effects.append(Slide(medal, (0, 0), (0, -10), _THROW, _up_and_down))
        elif after.multiplier < was:
            medal, drop = table_marks.medal(box, was, hot=False), geometry.area.bottom - box.y + 20
            self._effects.append(Slide(medal, (0, 0), (-30, drop), _READ, _quickening))
            self._stage.sounds.play("bean")

    def _offset(self, x: float, y: float) -> Point:
        """With reduced motion a thing is shown for as long, but stays in its place."""
        return (0, 0) if self._stage.settings.reduced_motion else (x, y)


def _up_and_down(progress: float) -> float:
    return math.sin(math.pi * progress)


def _quickening(progress: float) -> float:
    return progress * progress
