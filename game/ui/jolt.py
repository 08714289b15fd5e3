"""A card comes down hard: dashes fly from it, and the cards round about hop on the cloth."""

import math

from pygame import Vector2

from game.ui import theme
from game.ui.canvas import Canvas, Point, box_at
from game.ui.compositor import Item, rect_of
from game.ui.flourish import Effect
from game.ui.motion import ease_out

_SECONDS = 0.5
_HOPPING = 0.3  # Seconds for one hop and its smaller bounce.
_SPEED = 1500  # Of the shock, in layout units a second.
_REACH = 300  # Cards further off stay still, and so need no painting.
_HIGHEST = 20
_DASHES = 14


class Jolt(Effect):
    """`strength` runs from 0 to 1."""

    def __init__(self, centre: Point, strength: float) -> None:
        super().__init__(_SECONDS)
        self._centre, self._strength = Vector2(centre), min(1.0, strength)

    def shaken(self, cards: list[Item], unit: float) -> list[Item]:
        def lifted(card: Item) -> Item:
            away = self._centre.distance_to(Vector2(rect_of(card).center) / unit)
            return card[0], card[1], card[2] - round(self._lift(away) * unit)

        return [lifted(card) for card in cards]

    def items(self, canvas: Canvas) -> list[Item]:
        progress = self.elapsed / self.seconds
        out = 115 + (35 + 55 * self._strength) * ease_out(progress)
        length = 8 * round((1.5 + 2 * self._strength) * (1 - progress))  # Few sizes, to be cached.
        items = []
        for dash in range(_DASHES if length else 0):
            way = Vector2(1, 0).rotate(360 * dash / _DASHES)
            x, y = self._centre + way * out
            ends = [(0.5 + side * way.x / 2, 0.5 + side * way.y / 2) for side in (-1, 1)]
            items.append(canvas.line(box_at((x, y), length, length), ends, theme.GOLD, 4))
        return items

    def _lift(self, away: float) -> float:
        along = (self.elapsed - away / _SPEED) / _HOPPING
        if away > _REACH or not 0 < along < 1:
            return 0
        height = _HIGHEST * self._strength * (1 - 0.6 * away / _REACH)
        return height * abs(math.sin(math.tau * along)) * (1 - along)
