"""A firework, for the largest wins."""

from pygame import Vector2

from game.ui import theme
from game.ui.canvas import Canvas, Point, box_at
from game.ui.compositor import Item
from game.ui.flourish import Effect
from game.ui.motion import ease_out

_COLOURS = (theme.GOLD, (255, 130, 140), theme.GOOD, theme.CHALK_BLUE, (232, 160, 255))
_RINGS = ((100, 16), (66, 11), (32, 6))  # How far each goes, and its sparks.


class Firework(Effect):
    """Each `number` in a display has the next colour."""

    def __init__(self, centre: Point, number: int) -> None:
        super().__init__(1.0)
        self._centre, self._colour = Vector2(centre), _COLOURS[number % len(_COLOURS)]

    def items(self, canvas: Canvas) -> list[Item]:
        progress = self.elapsed / self.seconds
        middle = self._centre + Vector2(0, 26 * progress * progress)
        side = 4 * round(5 * min(1.0, 2.2 * (1 - progress)))  # Few sizes, to be cached.
        sparks = (
            middle + Vector2(reach * ease_out(progress), 0).rotate(360 * spark / count + reach)
            for reach, count in _RINGS
            for spark in range(count if side > 0 else 0)
        )
        return [
            canvas.icon("icons/star", box_at((x, y), side, side), self._colour) for x, y in sparks
        ]
