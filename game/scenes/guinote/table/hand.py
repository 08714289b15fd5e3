"""The person's hand as they hold it: its order, and the card being chosen or dragged."""

import math

from pygame import Vector2

from game.logic.guinote.cards import Card, sorted_hand
from game.logic.guinote.view import View
from game.scenes.guinote.table.geometry import Geometry
from game.scenes.guinote.table.layout import HAND_DEPTH, Placed, hand_pose
from game.ui.canvas import Point
from game.ui.card_drawing import Look
from game.ui.form import Form
from game.ui.sprites import Pose

LIFT = 12
_SHAKY_CLICK = 26


class HeldHand:
    def __init__(self) -> None:
        self.order: list[Card] = []
        self.by_hand = False  # Once a card has been dragged, the order is the person's own.
        self.chosen: Card | None = None
        self.dragged: Card | None = None
        self._picked_at: Point = (0, 0)
        self._picked_from: Point = (0, 0)
        self._dragged_to: Point = (0, 0)
        self._farthest = 0.0

    @property
    def own_order(self) -> tuple[Card, ...]:
        return tuple(self.order) if self.by_hand else ()

    def take_up(self, own_order: tuple[Card, ...]) -> None:
        self.order, self.by_hand = list(dict.fromkeys(own_order)), bool(own_order)
        self.chosen = self.dragged = None

    def sort_itself(self) -> None:
        self.by_hand = False

    def pointed_in(self, form: Form) -> Card | None:
        key = form.pointed
        return next((card for card in self.order if key == f"card:{card}"), None)

    def follow(self, view: View, sort: bool) -> None:
        kept = [card for card in self.order if card in view.hand]
        self.order = kept + [card for card in view.hand if card not in kept]
        if sort and not self.by_hand:
            self.order = sorted_hand(self.order, view.board.trump)
        if self.chosen not in self.order:
            self.chosen = None
        if self.dragged not in self.order:
            self.dragged = None

    @property
    def barely_moved(self) -> bool:
        """Whether the last drag was only a click with an unsteady hand."""
        return self._farthest < _SHAKY_CLICK

    def pick_up(self, card: Card, pose: Pose, pointer: Point) -> None:
        self.dragged, self._farthest = card, 0.0
        self._picked_at, self._picked_from = pointer, (pose.x, pose.y)

    def drag(self, pointer: Point, geometry: Geometry) -> None:
        """The other cards make room for it while the pointer is level with them."""
        self._farthest = max(self._farthest, math.dist(pointer, self._picked_at))
        x, y = Vector2(self._picked_from) + pointer - self._picked_at
        self._dragged_to = x, y
        if self.dragged and pointer[1] > geometry.hand.top:
            count = len(self.order)
            nearest = min(range(count), key=lambda n: abs(hand_pose(n, count, geometry).x - x))
            self.move_to(self.dragged, nearest)

    def move_to(self, card: Card, place: int) -> None:
        if 0 <= place < len(self.order) and self.order[place] != card:
            self.order.remove(card)
            self.order.insert(place, card)
            self.by_hand = True

    def places(self, geometry: Geometry) -> list[tuple[Card, Pose]]:
        """Where each card lies when nothing is being done with it."""
        count = len(self.order)
        return [(card, hand_pose(n, count, geometry)) for n, card in enumerate(self.order)]

    def poses(self, geometry: Geometry, looks: dict[Card, Look], pointed: Card | None) -> Placed:
        for card, resting in self.places(geometry):
            look = looks.get(card, Look.PLAIN)
            if card == self.chosen and look is not Look.DOUBTED:
                look = Look.GLOWING
            pose = resting._replace(look=look)
            if card == self.dragged:
                x, y = self._dragged_to
                pose = pose._replace(x=x, y=y, depth=2 * HAND_DEPTH)
            elif card == pointed or look is Look.GLOWING:
                pose = pose._replace(y=pose.y - (LIFT / 3 if look is Look.FORBIDDEN else LIFT))
            yield card, pose
