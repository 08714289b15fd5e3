"""Turns clicks, drags and keys on the hand into attempts to play."""

from collections.abc import Iterator
from functools import partial

import pygame

from game.logic.guinote.cards import Card
from game.logic.guinote.moves import Play
from game.scenes.guinote.table.animator import Animator
from game.scenes.guinote.table.dialogue import Dialogue
from game.scenes.guinote.table.hand import LIFT, HeldHand
from game.scenes.kit.scene import Scene
from game.ui.canvas import Point, box_at
from game.ui.card_drawing import SPANISH_ASPECT
from game.ui.widgets import CardSpot, Widget

_SIDEWAYS = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1}


class HandInput:
    def __init__(
        self, scene: Scene, hand: HeldHand, animator: Animator, dialogue: Dialogue
    ) -> None:
        self._scene, self._hand, self._animator, self._dialogue = scene, hand, animator, dialogue
        self._press_may_play = False

    def spots(self) -> Iterator[Widget]:
        for card, pose in self._hand.places(self._animator.geometry):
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

    def begin(self) -> None:
        """Input during an animation hurries it, and neither it nor its echo plays a card."""
        scene, dialogue = self._scene, self._dialogue
        self._press_may_play = dialogue.at_rest and not dialogue.echoing
        if scene.timeline.busy and not dialogue.echoing:
            scene.hurry()
            dialogue.ignore_echo()
        elif scene.timeline.busy:
            scene.sprites.finish()

    def reorder_by_key(self, key: int) -> bool:
        card = self._hand.pointed_in(self._scene.form)
        if card and key in _SIDEWAYS:
            self._hand.move_to(card, self._hand.order.index(card) + _SIDEWAYS[key])
        return bool(card) and key in _SIDEWAYS

    def _click(self, card: Card) -> None:
        first_of_two = self._scene.stage.settings.confirm_card and card != self._hand.chosen
        refused = self._dialogue.my_turn and self._animator.shown.refusal(Play(card))
        if first_of_two and self._press_may_play and not refused:
            self._dialogue.choose(card)
        else:
            self._play(card)

    def _play(self, card: Card) -> None:
        if self._press_may_play and self._dialogue.at_rest:
            self._dialogue.try_move(Play(card))

    def _drag(self, card: Card, point: Point) -> None:
        scene = self._scene
        if card != self._hand.dragged:
            self._hand.pick_up(card, scene.sprites.by_key[card].pose, scene.form.pressed_at)
        self._hand.drag(point, self._animator.geometry)
        scene.refresh()

    def _drop(self, card: Card, point: Point) -> None:
        self._hand.dragged = None
        if self._hand.barely_moved:
            self._click(card)
        elif self._animator.geometry.playing_area.collidepoint(point):
            self._play(card)
