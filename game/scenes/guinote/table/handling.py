"""The layer of the table that turns clicks, drags and keys on the hand into moves."""

from collections.abc import Iterator
from functools import partial

import pygame

from game.logic.guinote.cards import Card
from game.logic.guinote.moves import Move, Play
from game.scenes.guinote.table import layout
from game.scenes.guinote.table.hand import LIFT
from game.scenes.guinote.table.showing import Showing
from game.scenes.kit.stage import Stage
from game.ui.canvas import Point, box_at
from game.ui.card_drawing import SPANISH_ASPECT
from game.ui.form import ACTIVATE
from game.ui.widgets import CardSpot, Widget

_DOUBLE_CLICK = 0.3


class Handling(Showing):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.at_rest = False  # The screen has caught up with the deal, and the deal is saved.
        self._echo_for = 0.0
        self._press_may_play = False

    def try_move(self, move: Move) -> None:
        raise NotImplementedError

    @property
    def busy(self) -> bool:
        return self._echo_for > 0 or super().busy

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._echo_for = max(0.0, self._echo_for - seconds)

    def ignore_echo(self) -> None:
        """For a moment, takes any click for the second half of a double click."""
        self._echo_for = _DOUBLE_CLICK

    def choose(self, card: Card) -> None:
        """The first of two clicks."""
        self.hand.chosen = card

    @property
    def my_turn(self) -> bool:
        return self.at_rest and self.shown.board.turn == self.shown.seat

    def cover(self) -> None:
        super().cover()
        self.hand.dragged = None
        self.arrange(0)

    def move(self, point: Point | None) -> None:
        hovered = self.form.hovered
        super().move(point)
        if self.hand.dragged and not self.form.pressed:
            self.hand.dragged = None
            self.disarranged = True
        elif hovered != self.form.hovered:
            self.disarranged = True

    def press(self, point: Point) -> None:
        super().press(point)
        self.disarranged = True
        self._begin_input()

    def release(self, point: Point) -> None:
        super().release(point)
        self.hand.dragged = None

    def take_key(self, key: int, shift: bool) -> None:
        focused = self.pointed_card()
        if shift and focused and key in (pygame.K_LEFT, pygame.K_RIGHT):
            place = self.hand.order.index(focused)
            self.hand.move_to(focused, place + (1 if key == pygame.K_RIGHT else -1))
        else:
            if key in ACTIVATE:
                self._begin_input()
            super().take_key(key, shift)
        self.refresh()

    def pointed_card(self) -> Card | None:
        key = self.form.focused if self.form.keyboard else self.form.hovered
        return next((card for card in self.hand.order if key == f"card:{card}"), None)

    def card_spots(self) -> Iterator[Widget]:
        geometry, cards = self.geometry, self.hand.order
        for place, card in enumerate(cards):
            pose = layout.hand_pose(place, len(cards), geometry)
            # It covers the card both lifted and not, or its lower edge would flicker.
            box = box_at(
                (pose.x, pose.y - LIFT / 2), pose.height * SPANISH_ASPECT, pose.height + LIFT
            )
            yield CardSpot(
                box,
                key=f"card:{card}",
                tilt=pose.angle,
                action=partial(self._click, card),
                drag=partial(self._drag, card),
                drop=partial(self._drop, card),
            )

    def _begin_input(self) -> None:
        """Input during an animation hurries it, and neither it nor its echo plays a card."""
        self._press_may_play = self.at_rest and not self._echo_for
        if self.timeline.busy and not self._echo_for:
            self.hurry()
            self.ignore_echo()
        elif self.timeline.busy:
            self.sprites.finish()

    def _click(self, card: Card) -> None:
        if self.stage.settings.confirm_card and card != self.hand.chosen and self._press_may_play:
            refused = self.my_turn and self.shown.refusal(Play(card))
            if not refused:
                self.choose(card)
                return
        self._play(card)

    def _play(self, card: Card) -> None:
        if self._press_may_play and self.at_rest:
            self.try_move(Play(card))

    def _drag(self, card: Card, point: Point) -> None:
        if card != self.hand.dragged:
            self.hand.pick_up(card, self.sprites.by_key[card].pose, self.form.pressed_at)
        self.hand.drag(point, self.geometry)
        self.refresh()

    def _drop(self, card: Card, point: Point) -> None:
        self.hand.dragged = None
        if self.hand.barely_moved:
            self._click(card)
        elif point[1] < self.geometry.hand.top - LIFT:
            self._play(card)
