"""Cards that leap from a point, bounce along the bottom of the window and leave by its sides."""

from collections.abc import Sequence

from pygame import Surface

from game.ui.canvas import Canvas, Point, centred
from game.ui.card_drawing import Wanted
from game.ui.compositor import Item
from game.ui.flourish import Effect

_HEIGHT = 98
_TILTS = (14, -9, 5, -16)
_GAP = 0.18  # With the next, no more than ten are in the air, which bounds what a frame repaints.
_FLIGHT = 1.7
_GRAVITY = 2200
_BOUNCE = 0.66
_GOLDEN = 0.618  # Its multiples scatter evenly without any randomness.


class Cascade(Effect):
    """Each card keeps the tilt that it was drawn at, so that nothing is turned in flight."""

    def __init__(self, names: Sequence[str], count: int) -> None:
        super().__init__((count - 1) * _GAP + _FLIGHT if count else 0)
        self.source: Point = (0, 0)
        self._names, self._count = names[:count], count
        self._pictures: dict[int, Surface] = {}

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
            self._pictures.clear()

    def items(self, canvas: Canvas) -> list[Item]:
        self.prepare(canvas)
        items: list[Item] = []
        for card in range(self._count):
            age, picture = self.elapsed - card * _GAP, self._pictures.get(card % len(self._names))
            if picture and 0 < age < _FLIGHT:
                x, y = self._place(card, age, canvas)
                items.append(centred(picture, x * canvas.unit, y * canvas.unit))
        return items

    def _place(self, card: int, age: float, canvas: Canvas) -> Point:
        scatter = card * _GOLDEN % 1
        across = (canvas.area.width / 2 + _HEIGHT) / _FLIGHT * (1 + 0.7 * scatter)
        x = self.source[0] + (across if card % 2 else -across) * age
        floor = canvas.area.bottom - _HEIGHT / 2
        height, speed = max(0.0, floor - self.source[1]), 700 - 420 * scatter
        while True:
            impact = (speed**2 + 2 * _GRAVITY * height) ** 0.5
            airborne = (speed + impact) / _GRAVITY
            if age <= airborne or impact < 100:
                return x, floor - max(0.0, height + speed * age - _GRAVITY * age**2 / 2)
            age, height, speed = age - airborne, 0, impact * _BOUNCE
