"""Ribbons, stars and things that slide, for the moments that deserve them."""

import math
from collections.abc import Callable, Iterable

import pygame
from pygame import FRect, Surface, Vector2

from game.ui import theme
from game.ui.canvas import Canvas, Point, box_at, centred
from game.ui.compositor import Item, paint
from game.ui.motion import ease_out, overshoot
from game.ui.text import Face
from game.ui.widgets import State, Widget

_SPRING = 0.22
_BURST = 0.9
_GOLDEN_ANGLE = 2.39996  # Scatters the stars evenly without any randomness.


class Effect:
    """Something that plays for a while over a scene, and leaves no trace."""

    def __init__(self, seconds: float) -> None:
        self.seconds = seconds
        self.elapsed = 0.0

    @property
    def over(self) -> bool:
        return self.elapsed >= self.seconds

    def advance(self, seconds: float) -> None:
        self.elapsed += seconds

    def items(self, canvas: Canvas) -> list[Item]:
        raise NotImplementedError


def advanced(effects: Iterable[Effect], seconds: float) -> list[Effect]:
    """Those that are still playing, so many seconds later."""
    playing = []
    for effect in effects:
        effect.advance(seconds)
        if not effect.over:
            playing.append(effect)
    return playing


class Slide(Effect):
    """Widgets that are drawn once, and carried from one offset to another."""

    def __init__(
        self,
        widgets: Iterable[Widget],
        start: Point,
        end: Point,
        seconds: float,
        ease: Callable[[float], float] = ease_out,
    ) -> None:
        super().__init__(seconds)
        self._widgets, self._start, self._end, self._ease = widgets, start, end, ease
        self._drawn: list[Item] = []

    def items(self, canvas: Canvas) -> list[Item]:
        if not self._drawn:
            self._drawn = [item for each in self._widgets for item in each.draw(canvas, State.REST)]
        along = 1 if self.over else self._ease(self.elapsed / self.seconds)
        offset = (self._start + (Vector2(self._end) - self._start) * along) * canvas.unit
        return [
            (picture, x + round(offset.x), y + round(offset.y)) for picture, x, y in self._drawn
        ]


class Burst(Effect):
    """Stars that fly out about as far as `reach`, across and down."""

    def __init__(self, centre: Point, reach: Point, stars: int) -> None:
        super().__init__(_BURST if stars else 0)
        self._centre, self._reach, self._stars = centre, reach, stars

    def items(self, canvas: Canvas) -> list[Item]:
        progress = self.elapsed / _BURST
        items = []
        for star in range(0 if self.over else self._stars):
            angle = star * _GOLDEN_ANGLE
            out = ease_out(progress) * (0.6 + 0.1 * (star % 5))
            fall = 30 * progress * progress
            at = (
                self._centre[0] + math.cos(angle) * out * self._reach[0],
                self._centre[1] + math.sin(angle) * out * self._reach[1] + fall,
            )
            side = 4 * round((3 + star % 3) * min(1.0, 3 * (1 - progress)))
            if side:
                colour = theme.GOLD if star % 3 else theme.CREAM
                items.append(canvas.icon("icons/star", box_at(at, side, side), colour))
        return items


class Flourish(Effect):
    """A ribbon that springs out in a burst of stars; with none, it is a sober one, for the
    rivals' news. If `still`, it only appears and goes."""

    def __init__(
        self, text: str, centre: Point, size: float, seconds: float, stars: int, still: bool
    ) -> None:
        super().__init__(seconds + still * _SPRING)
        self.elapsed = still * _SPRING
        self.text = text
        self._centre = centre
        self._size = size
        self._stars = 0 if still else stars
        self._finish = theme.RIBBON if stars else theme.QUIET_RIBBON
        self._ribbon: Surface | None = None
        self.room: FRect | None = None  # For a ribbon that must fill exactly that.

    def box(self, canvas: Canvas) -> FRect:
        wanted = canvas.text_width(self.text, self._size, Face.TITLE) + 1.4 * self._size
        box = box_at(self._centre, min(wanted, canvas.area.width - 60), 1.9 * self._size)
        return self.room or box.clamp(canvas.area.inflate(-20, 0))

    def prepare(self, canvas: Canvas) -> Surface:
        if self._ribbon is None:
            self._ribbon = self._draw_ribbon(canvas)
        return self._ribbon

    def items(self, canvas: Canvas) -> list[Item]:
        ribbon = self.prepare(canvas)
        box = self.box(canvas)
        x, y = box.center
        if self.elapsed < _SPRING:
            scale = 0.3 + 0.7 * overshoot(self.elapsed / _SPRING)
            ribbon = pygame.transform.scale_by(ribbon, scale)
        burst = Burst((x, y), (box.width / 2 + 80, 3 * self._size), self._stars)
        burst.advance(self.elapsed)
        return [*burst.items(canvas), centred(ribbon, x * canvas.unit, y * canvas.unit)]

    def _draw_ribbon(self, canvas: Canvas) -> Surface:
        box = FRect((0, 0), self.box(canvas).size)
        ribbon = Surface(canvas.rect(box).size, pygame.SRCALPHA)
        words = box.inflate(-self._size, -2)
        paint(ribbon, canvas.plate(box, self._finish))
        colour = self._finish.text
        paint(ribbon, canvas.text(self.text, words, self._size, Face.TITLE, colour, "centre"))
        return ribbon
