"""Turns layout units into pictures at the window's real resolution.

Scenes lay out in units chosen so that every window is at least 800 by 600 of them.
"""

import math
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import partial
from typing import Literal

from pygame import FRect, Rect, Surface

from game.basics.options import SMALLEST_WINDOW
from game.basics.worker import Worker
from game.ui import materials, shapes
from game.ui.cache import PictureCache
from game.ui.card_art import CardArt
from game.ui.card_drawing import Look, Wanted
from game.ui.cloth import cloth, table_in_place
from game.ui.compositor import Cover, Item, Shade
from game.ui.drawings import Drawings
from game.ui.text import Face, Fitted, ascent_of, fit, font, pitch_of, width_of
from game.ui.theme import SLATE, WOOD_GRAIN, Colour, Finish, Grain

Point = tuple[float, float]
Align = Literal["left", "centre", "right"]

LARGE_TEXT = 1.3
_SMALLEST_TEXT = 11
_CACHE_BYTES = 480_000  # For each of the two caches, when a layout unit is one pixel.


def box_at(centre: Point, width: float, height: float) -> FRect:
    return FRect(centre[0] - width / 2, centre[1] - height / 2, width, height)


def columns(box: FRect, count: int, gap: float = 8) -> list[FRect]:
    width = (box.width - gap * (count - 1)) / count
    return [
        FRect(box.x + index * (width + gap), box.y, width, box.height) for index in range(count)
    ]


def rows(box: FRect, count: int, gap: float = 8) -> list[FRect]:
    height = (box.height - gap * (count - 1)) / count
    return [
        FRect(box.x, box.y + index * (height + gap), box.width, height) for index in range(count)
    ]


def centred(picture: Surface, x: float, y: float) -> tuple[Surface, int, int]:
    return picture, round(x - picture.width / 2), round(y - picture.height / 2)


class Canvas:
    def __init__(self, painter: Worker) -> None:
        self.art, self.drawings = CardArt(painter), Drawings(painter)
        self.size = (0, 0)
        self.unit = 1.0
        self.large = False
        self.area = FRect()
        self._cloth_colour = ""
        self._cloth: dict[tuple[shapes.Size, str], Surface] = {}
        self._cache = PictureCache()

    @property
    def working(self) -> bool:
        return self.art.working or self.drawings.working

    def collect(self) -> bool:
        """Takes in the painter's pictures. True if a widget may have been waiting for one."""
        return self.art.collect() | self.drawings.collect()

    def configure(self, size: tuple[int, int], cloth_colour: str, large: bool) -> None:
        if size != self.size:
            # A window manager can force any size, and below half the smallest nothing is legible.
            self.unit = max(0.5, min(size[0] / SMALLEST_WINDOW[0], size[1] / SMALLEST_WINDOW[1]))
            width, height = (
                max(side / self.unit, least)
                for side, least in zip(size, SMALLEST_WINDOW, strict=True)
            )
            self.area = FRect(0, 0, width, height)
            self._cache = PictureCache(round(_CACHE_BYTES * self.unit**2))
            self.drawings.start_afresh(self._cache.limit)
            self.art.rescale(self.unit)
        self.size, self._cloth_colour, self.large = size, cloth_colour, large

    @property
    def text_scale(self) -> float:
        """How much larger than usual text is drawn. Boxes that hold text must grow by as much."""
        return LARGE_TEXT if self.large else 1

    def middle(self, width: float, height: float) -> FRect:
        """A centred box, no larger than the window."""
        return box_at(self.area.center, min(width, self.area.w), min(height, self.area.h))

    def pixels(self, units: float) -> int:
        return max(1, round(units * self.unit))

    def rect(self, box: FRect) -> Rect:
        x, y = round(box.x * self.unit), round(box.y * self.unit)
        return Rect(x, y, self.pixels(box.width), self.pixels(box.height))

    def cloth(self, place: str = "") -> tuple[Surface, int, int]:
        """The player's chosen cloth, unless a place is named. Only the last one is kept."""
        wanted = self.size, place or self._cloth_colour
        if wanted not in self._cloth:
            self._cloth.clear()
            self._cloth[wanted] = (
                table_in_place(*wanted, self.unit)
                if place
                else cloth(*wanted, self.unit, self._grain(WOOD_GRAIN))
            )
        return self._cloth[wanted], 0, 0

    def shade(self) -> Item:
        return Shade(self.size, 110), 0, 0

    def plate(self, box: FRect, finish: Finish) -> list[Item]:
        """A large plate repeats one patch, so that a sheet costs the same memory at any size."""
        rect = self.rect(box)
        end, repeat = materials.ends_and_repeat(finish, self.unit)
        if finish.grain == WOOD_GRAIN:  # The eye would catch the break in its long lines.
            end += (rect.width - 2 * end) % repeat[0] // 2
        across = _pieces(rect.width, end, repeat[0])
        down = _pieces(rect.height, end, repeat[1] if finish.top == finish.bottom else rect.height)
        size = sum(across[-1][:2]), sum(down[-1][:2])
        model = self.cached(
            (size, finish), lambda: materials.plate(size, finish, self.unit, self._grain)
        )
        if size == rect.size:
            return [(model, rect.x, rect.y)]
        items: list[Item] = [(Cover(rect.size), rect.x, rect.y)] if finish.frame else []
        return items + [
            (self._cache.part((size, finish), (left, top, width, height)), rect.x + x, rect.y + y)
            for top, height, y in down
            for left, width, x in across
        ]

    def icon(self, name: str, box: FRect, colour: Colour | None = None) -> Item:
        """`name` is a path under assets/. A white drawing takes the colour given."""
        rect = self.rect(box)
        return centred(self.drawings.get((name, rect.size), colour), *rect.center)

    def draw_ahead(self, icons: Iterable[tuple[str, FRect]]) -> None:
        self.drawings.draw_ahead((name, self.rect(box).size) for name, box in icons)

    def card(self, name: str, centre: Point, height: float, angle: int, look: Look) -> Item:
        picture = self.art.get_or_stand_in(Wanted(name, self.pixels(height), angle, look))
        return centred(picture, centre[0] * self.unit, centre[1] * self.unit)

    def line(self, box: FRect, points: Sequence[Point], colour: Colour, width: float) -> Item:
        """The points lie within the box, as shares of its width and height."""
        rect = self.rect(box.inflate(2 * width, 2 * width))
        inset, span_x, span_y = width * self.unit, box.width * self.unit, box.height * self.unit
        path = tuple((inset + x * span_x, inset + y * span_y) for x, y in points)
        key = rect.size, path, colour, inset
        return self.cached(key, lambda: shapes.polyline(*key)), rect.x, rect.y

    def fitted(self, text: str, box: FRect, size: float, face: Face) -> Fitted:
        pixels = self._text_pixels(size)
        smallest = self.pixels(max(_SMALLEST_TEXT, size * 0.6))
        return fit(text, face, pixels, smallest, self.rect(box).size)

    def text_width(self, text: str, size: float, face: Face) -> float:
        pixels = self._text_pixels(size)
        return (width_of(text, face, pixels) + 1) / self.unit

    def text_height(self, text: str, width: float, size: float, face: Face = Face.REGULAR) -> float:
        """The height that lets it wrap to this width without shrinking."""
        lines, pixels, _ = self.fitted(text, FRect(0, 0, width, self.area.height), size, face)
        return (sum(map(pitch_of, lines)) * pixels + 1) / self.unit

    def text(
        self, text: str, box: FRect, size: float, face: Face, colour: Colour, align: Align
    ) -> list[Item]:
        lines, pixels, _ = self.fitted(text, box, size, face)
        rect = self.rect(box)
        top = rect.y + (rect.height - sum(map(pitch_of, lines)) * pixels) / 2
        items: list[Item] = []
        for line in lines:
            pitch = pitch_of(line) * pixels
            if width_of(line, face, pixels):  # SDL refuses to draw text that has no width.
                picture = self._line_of_text(line, face, pixels, colour)
                spare = rect.width - picture.width
                x = rect.x + {"left": 0, "centre": spare // 2, "right": spare}[align]
                # Capitals are centred, whatever room the font leaves above and below them.
                baseline = round(top + pitch / 2 + pixels * 0.33)
                items.append((picture, x, baseline - ascent_of(face, pixels)))
            top += pitch
        return items

    def _text_pixels(self, size: float) -> int:
        return math.ceil(self.pixels(size) * self.text_scale)

    def _line_of_text(self, line: str, face: Face, pixels: int, colour: Colour) -> Surface:
        key = line, face, pixels, colour
        return self.cached(key, lambda: font(face, pixels).render(line, True, colour))

    def _grain(self, grain: Grain) -> Surface:
        """Slate's is the heavy one, and is wanted once for a screen, so it is not kept."""
        make = partial(materials.tile, grain, self.unit)
        return make() if grain == SLATE.grain else self.cached(grain, make)

    def cached(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        """A picture that is made once for this size of window, while there is room to keep it."""
        return self._cache.fetch(key, make)


def _pieces(length: int, end: int, repeat: int) -> list[tuple[int, int, int]]:
    """One side of a plate: where each piece starts in the model, its length, and where it goes."""
    if length <= 2 * end + 1.25 * repeat:  # Drawn whole, it has no joins, and weighs little more.
        return [(0, length, 0)]
    stop = length - end
    middle = [(end, min(repeat, stop - at), at) for at in range(end, stop, repeat)]
    return [(0, end, 0), *middle, (end + repeat, end, stop)]
