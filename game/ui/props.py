"""What lies about a bar's table: beans and chalk to count with, and the things that people say."""

from collections.abc import Iterator
from dataclasses import dataclass

from pygame import FRect, Surface, Vector2

from game.ui import shapes, theme
from game.ui.canvas import Canvas, Point, box_at, centred
from game.ui.compositor import Item
from game.ui.text import Face
from game.ui.widgets import Label, Panel, State, Widget

_BEAN = (
    "M-44 2C-46-20-26-31 0-31S46-20 44 2C43 20 30 28 18 24C10 21 6 17 0 17S-10 21-18 24"
    "C-30 28-43 20-44 2Z"
)
# Our pair counts with white beans and theirs with red ones: (lit, in shade, outline).
_SKINS = (("#fffbe8", "#dcc088", "#6b4c22"), ("#e8705c", "#a02c2a", "#3c0e0e"))
_TILTS = (-38, -62, -24, -50, -70, -30)
_CHALK_RING = theme.outline((*theme.CREAM, 130), 1.2, 99)
_GROOVE = theme.WELL._replace(edge=(*theme.CREAM, 130))
_BUBBLE = theme.PAPER._replace(radius=12)
_TAIL = 11


@dataclass(repr=False)
class Beans(Widget):
    """A row of `places`, the first `count` with a bean on them and the rest a ring of chalk."""

    count: int = 1
    places: int = 1
    side: int = 0

    def spot(self, place: int) -> FRect:
        pitch = min(self.box.height, self.box.width / max(self.places, self.count, 1))
        x = self.box.centerx + (place - (max(self.places, self.count) - 1) / 2) * pitch
        return box_at((x, self.box.centery), pitch, pitch)

    def draw(self, canvas: Canvas, state: State) -> list[Item]:
        items = [bean(canvas, self.spot(place), self.side, place) for place in range(self.count)]
        for spot in map(self.spot, range(self.count, self.places)):
            items += canvas.plate(spot.scale_by(0.5), _CHALK_RING)
        return items


def bean(canvas: Canvas, box: FRect, side: int, place: int = 0) -> Item:
    """Each place in a row has its own tilt, as no two fall alike."""
    key = canvas.pixels(box.width * 1.15), side, _TILTS[place % len(_TILTS)]
    picture = canvas.cached(("bean", key), lambda: _bean(*key))
    return centred(picture, *canvas.rect(box).center)


def _bean(pixels: int, side: int, tilt: int) -> Surface:
    placed = f'<g transform="scale({pixels / 104}) translate(52 50)">{bean_drawing(side, tilt)}</g>'
    return shapes.draw((pixels, pixels), placed)


def bean_drawing(side: int, tilt: int) -> str:
    """As SVG, about 100 across and centred on the origin."""
    lit, shade, outline = _SKINS[side]
    return (
        f'<radialGradient id="bean{side}" gradientUnits="userSpaceOnUse" cx="0" cy="-14" r="48">'
        f'<stop offset="0.2" stop-color="{lit}"/><stop offset="1" stop-color="{shade}"/>'
        "</radialGradient>"
        f'<path transform="translate(2 6) rotate({tilt})" d="{_BEAN}" fill-opacity="0.4"/>'
        f'<g transform="rotate({tilt})">'
        f'<path d="{_BEAN}" fill="url(#bean{side})" stroke="{outline}" stroke-width="3"/>'
        f'<ellipse cy="11" rx="9" ry="4" fill="#fff" stroke="{outline}" stroke-width="2"/>'
        '<path d="M-26-13Q-8-24 14-20" fill="none" stroke="#fff" stroke-opacity="0.7" '
        'stroke-width="5" stroke-linecap="round"/></g>'
    )


@dataclass(repr=False)
class Gauge(Widget):
    """A groove that fills toward the last of its `marks`, and has a notch at the others."""

    points: float
    marks: tuple[int, ...]
    side: int = 0

    def draw(self, canvas: Canvas, state: State) -> list[Item]:
        *notches, full = self.marks
        chalk = theme.flat((*theme.PAIRS[self.side], 255), 3)
        inside = self.box.inflate(-4, -4)
        stop = canvas.rect(inside).x + canvas.pixels(inside.width) * min(self.points, full) // full
        items = canvas.plate(self.box, _GROOVE)
        for picture, x, y in canvas.plate(inside, chalk):  # Cut short, and not drawn again.
            if isinstance(picture, Surface) and x < stop:
                shown = picture.get_rect().clip(0, 0, stop - x, picture.height)
                items.append(
                    (picture if shown.size == picture.size else picture.subsurface(shown), x, y)
                )
        for notch in notches:
            at = inside.x + inside.width * notch / full, inside.centery
            colour = theme.INK if self.points > notch else theme.CREAM
            items += canvas.plate(box_at(at, 2, inside.height), theme.flat((*colour, 255), 0))
        return items


@dataclass(repr=False)
class _Tail(Widget):
    """`box` is centred on the bubble's edge, and `angle` turns the tail from pointing right."""

    angle: int

    def draw(self, canvas: Canvas, state: State) -> list[Item]:
        side = canvas.pixels(self.box.width)
        shape = (
            f'<g transform="scale({side / self.box.width}) translate({_TAIL} {_TAIL}) '
            f'rotate({self.angle})"><path d="M-2-8H0L{_TAIL - 1} 0L0 8H-2Z" fill="#f8f1d8"/>'
            f'<path d="M-0.5-8L{_TAIL - 1} 0L-0.5 8" fill="none" stroke-linejoin="round" '
            f"{shapes.ink('stroke', _BUBBLE.edge)}/></g>"
        )
        picture = canvas.cached(shape, lambda: shapes.draw((side, side), shape))
        return [centred(picture, *canvas.rect(self.box).center)]


def bubble(box: FRect, text: str, speaker: Point, size: float = 17) -> Iterator[Widget]:
    """Words on paper over the cards, with a tail on the side that is nearest to the speaker."""
    straight = box.inflate(-min(box.width, 42), -min(box.height, 42))
    root = box_at(speaker, 0, 0).clamp(straight).topleft
    away = Vector2(speaker) - root
    if abs(away.x) > abs(away.y):
        root, angle = ((box.right, root[1]), 0) if away.x > 0 else ((box.left, root[1]), 180)
    else:
        root, angle = ((root[0], box.bottom), 90) if away.y > 0 else ((root[0], box.top), 270)
    yield Panel(box, _BUBBLE, above=True)
    yield _Tail(box_at(root, 2 * _TAIL, 2 * _TAIL), angle, above=True)
    yield Label(box.inflate(-18, -8), text, size, theme.INK, Face.BOLD, above=True)
