"""A ribbon that springs out with a burst of stars, for the moments that deserve one."""

import math

import pygame
from pygame import Surface

from game.ui import theme
from game.ui.canvas import Canvas, Point, box_at, centred
from game.ui.compositor import Item, paint
from game.ui.motion import ease_out, overshoot
from game.ui.text import Face

_SPRING = 0.22
_BURST = 0.9
_GOLDEN_ANGLE = 2.39996  # Scatters the stars evenly without any randomness.


class Flourish:
    """`still` is for reduced motion: the ribbon appears and goes, and nothing flies."""

    def __init__(
        self, text: str, centre: Point, size: float, seconds: float, stars: int, still: bool
    ) -> None:
        self.text = text
        self._centre = centre
        self._size = size
        self._seconds = seconds
        self._stars = 0 if still else stars
        self._elapsed = _SPRING if still else 0.0
        self._seconds += self._elapsed
        self._ribbon: Surface | None = None

    @property
    def over(self) -> bool:
        return self._elapsed >= self._seconds

    def advance(self, seconds: float) -> None:
        self._elapsed += seconds

    def items(self, canvas: Canvas) -> list[Item]:
        if self._ribbon is None:
            self._ribbon = self._draw_ribbon(canvas)
        ribbon = self._ribbon
        half = ribbon.width / canvas.unit / 2 + 10
        x, y = max(half, min(canvas.area.right - half, self._centre[0])), self._centre[1]
        if self._elapsed < _SPRING:
            scale = 0.3 + 0.7 * overshoot(self._elapsed / _SPRING)
            ribbon = pygame.transform.scale_by(ribbon, scale)
        return [*self._burst(canvas, x, y, half), centred(ribbon, x * canvas.unit, y * canvas.unit)]

    def _burst(self, canvas: Canvas, x: float, y: float, half: float) -> list[Item]:
        progress = self._elapsed / _BURST
        items = []
        for star in range(self._stars if progress < 1 else 0):
            angle = star * _GOLDEN_ANGLE
            reach = ease_out(progress) * (0.6 + 0.1 * (star % 5))
            fall = 30 * progress * progress
            at = (
                x + math.cos(angle) * reach * (half + 70),
                y + math.sin(angle) * reach * self._size * 3 + fall,
            )
            side = 4 * round((3 + star % 3) * min(1.0, 3 * (1 - progress)))
            if side:
                colour = theme.GOLD if star % 3 else theme.CREAM
                items.append(canvas.icon("icons/star", box_at(at, side, side), colour))
        return items

    def _draw_ribbon(self, canvas: Canvas) -> Surface:
        wanted = canvas.text_width(self.text, self._size, Face.TITLE) + 1.4 * self._size
        box = pygame.FRect(0, 0, min(wanted, canvas.area.width - 60), 1.9 * self._size)
        ribbon = Surface(canvas.rect(box).size, pygame.SRCALPHA)
        words = box.inflate(-self._size, -8)
        paint(ribbon, canvas.plate(box, theme.RIBBON))
        paint(ribbon, canvas.text(self.text, words, self._size, Face.TITLE, theme.GOLD, "centre"))
        return ribbon
