"""Cards that leap from a point, and heap up along the bottom of the window."""

import math
from collections.abc import Sequence

from pygame import Surface

from game.ui.canvas import Canvas, Point, centred
from game.ui.card_drawing import Wanted
from game.ui.compositor import Item
from game.ui.flourish import Effect
from game.ui.motion import ease_out

_HEIGHT = 98
_TILTS = (14, -9, 5, -16)
# In seconds. No more than nine are in the air, which bounds what a frame repaints.
_GAP, _SHORTEST_FALL, _LONGEST_FALL, _HOP = 0.13, 0.7, 0.85, 0.2
_LINGER = 0.4
_GRAVITY = 2000
_GOLDEN = 0.618  # Its multiples scatter evenly without any randomness.


class Cascade(Effect):
    """Each card keeps the tilt that it was drawn at, so that nothing is turned in flight."""

    def __init__(self, names: Sequence[str], count: int) -> None:
        super().__init__(count * _GAP + _LONGEST_FALL + _LINGER if count else 0)
        self.source: Point = (0, 0)
        self._names, self._count = names[:count], count
        self._pictures: dict[int, Surface] = {}
        self._heap: list[Item] = []  # The first cards, which will not move again.

    def prepare(self, canvas: Canvas) -> None:
        """Asks for the pictures, and keeps those that have come."""
        for place, name in enumerate(self._names):
            if place not in self._pictures:
                wanted = Wanted(name, canvas.pixels(_HEIGHT), _TILTS[place % len(_TILTS)])
                if picture := canvas.art.claim(wanted):
                    self._pictures[place] = picture

    def advance(self, seconds: float) -> None:
        super().advance(seconds)
        if self.over:
            self._pictures, self._heap = {}, []

    def items(self, canvas: Canvas) -> list[Item]:
        self.prepare(canvas)
        items = self._heap.copy()
        for card in range(len(items), min(self._count, math.ceil(self.elapsed / _GAP))):
            age, picture = self.elapsed - card * _GAP, self._pictures.get(card % len(self._names))
            if picture and age > 0:
                x, y = self._place(card, age, canvas)
                items.append(centred(picture, x * canvas.unit, y * canvas.unit))
                if card == len(self._heap) and age > _LONGEST_FALL + _HOP:
                    self._heap.append(items[-1])
        return items

    def _place(self, card: int, age: float, canvas: Canvas) -> Point:
        """It gets clear of the source quickly, falls, and hops once."""
        scatter, depth = (card + 1) * _GOLDEN % 1, card * 3 % 5 / 4
        (x, y), area = self.source, canvas.area
        end_x, floor = area.width * (0.05 + 0.9 * scatter), area.bottom - 52 + 22 * depth
        fall = _SHORTEST_FALL + (_LONGEST_FALL - _SHORTEST_FALL) * depth
        age = min(age, fall + _HOP)
        x += (end_x - x) * ease_out(age / (fall + _HOP))
        if age > fall:
            return x, floor - _GRAVITY * (age - fall) * (fall + _HOP - age)
        return x, y + (floor - y) * age / fall - _GRAVITY / 2 * age * (fall - age)
