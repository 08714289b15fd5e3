"""The widgets that edit a value: switch, row of choices, sliders and text field."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from functools import partial
from typing import TypeVar

import pygame
from pygame import FRect

from game.ui import theme
from game.ui.canvas import Canvas, Point, box_at, columns
from game.ui.compositor import Item
from game.ui.editing import Line
from game.ui.text import Face
from game.ui.widgets import Button, Editable, Label, State, Widget

T = TypeVar("T")

SWITCH_WIDTH = 62
_KNOB = theme.PAPER._replace(radius=99)
_TYPED_SIZE = 18
_FAINT_INK = (96, 86, 72)
_CARET = theme.flat((*theme.RED, 255), 0)
_SELECTION = theme.flat((*theme.CHALK_BLUE, 255), 2)


@dataclass(repr=False)
class Switch(Widget):
    """The switch sits at the right of its box; a click anywhere in the box turns it."""

    on: bool
    once: bool = field(default=True, kw_only=True)

    def draw(self, canvas: Canvas, state: State) -> list[Item]:
        track = box_at((self.box.right - SWITCH_WIDTH / 2 - 4, self.box.centery), SWITCH_WIDTH, 30)
        finish = (theme.PRIMARY if self.on else theme.BUTTON)._replace(radius=15)
        left, right = (box_at((x, track.centery), 24, 24) for x in (track.x + 15, track.right - 15))
        knob, mark = (right, left) if self.on else (left, right)
        return [
            *canvas.plate(track, theme.lit(finish, 16 if State.HOVERED in state else 0)),
            *canvas.plate(knob, _KNOB),
            canvas.icon(
                "icons/check" if self.on else "icons/close", mark.inflate(-9, -9), finish.text
            ),
        ]


def choices(
    box: FRect, key: str, options: Mapping[T, str], chosen: T, choose: Callable[[T], object]
) -> Iterator[Widget]:
    """The chosen one has a tick as well as a colour."""
    for cell, (value, text) in zip(columns(box, len(options), 6), options.items(), strict=True):
        finish, icon = (theme.PAPER, "check") if value == chosen else (theme.BUTTON, "")
        yield Button(
            cell, text, finish, icon, 16, key=f"{key}:{value}", action=partial(choose, value)
        )


@dataclass(repr=False)
class Slider(Widget):
    value: int
    low: int
    high: int
    change: Callable[[int], object] = field(compare=False)
    filled: bool = True  # Not for a scroll bar, whose value is a place and not an amount.

    def __post_init__(self) -> None:
        self.drag = self.press

    @property
    def _track(self) -> FRect:
        return box_at(self.box.center, self.box.width - 24, 8)

    def press(self, point: Point) -> None:
        share = (point[0] - self._track.x) / self._track.width
        self.set(round(self.low + share * (self.high - self.low)))

    def take_key(self, key: int) -> bool:
        span = self.high - self.low
        page = max(1, span // 10) * (1 if self.filled else -1)
        step = {
            **dict.fromkeys((pygame.K_LEFT, pygame.K_MINUS), -1),
            **dict.fromkeys((pygame.K_RIGHT, pygame.K_PLUS), 1),
            pygame.K_PAGEDOWN: -page,
            pygame.K_PAGEUP: page,
            pygame.K_HOME: -span,
            pygame.K_END: span,
        }.get(key, 0)
        self.set(self.value + step)
        return bool(step)

    def set(self, value: int) -> None:
        value = max(self.low, min(self.high, value))
        if value != self.value:
            self.change(value)

    def draw(self, canvas: Canvas, state: State) -> list[Item]:
        track = self._track
        filled = track.copy()
        filled.width *= (self.value - self.low) / (self.high - self.low)
        side = 24 if State.HOVERED in state else 22
        return [
            *canvas.plate(track, theme.flat((255, 255, 255, 60), 4)),
            *(canvas.plate(filled, theme.flat((*theme.GOLD, 255), 4)) if self.filled else ()),
            *canvas.plate(box_at(filled.midright, side, side), _KNOB),
        ]


@dataclass(repr=False)
class Notches(Slider):
    """A peg on a rail, with a notch over the middle of each of a row of words."""

    exact: bool = True  # If not, the value is only the nearest, and choosing it is a change.

    @property
    def _track(self) -> FRect:
        width = self.box.width * self.high / (self.high + 1)
        return box_at((self.box.centerx, self.box.y + 18), width, 10)

    def set(self, value: int) -> None:
        if self.exact:
            super().set(value)
        else:
            self.change(max(0, min(self.high, value)))

    def take_key(self, key: int) -> bool:
        moves = key in (pygame.K_LEFT, pygame.K_RIGHT) or self.exact
        return moves and super().take_key(key)

    def draw(self, canvas: Canvas, state: State) -> list[Item]:
        track = self._track
        items = canvas.plate(track, theme.WOOD._replace(radius=5))
        for value in range(self.high + 1):
            side, finish = 18, theme.COUNTER
            if value == self.value:
                side, finish = 36 if State.HOVERED in state else 32, _KNOB
            centre = track.x + track.width * value / self.high, track.centery
            items += canvas.plate(box_at(centre, side, side), finish)
        return items


def notches(
    box: FRect,
    key: str,
    words: Sequence[str],
    chosen: int,
    choose: Callable[[int], object],
    *,
    size: float = 19,
    exact: bool = True,
) -> Iterator[Widget]:
    """One control for a few steps that have an order. Its words can be pressed too."""
    yield Notches(box, chosen, 0, len(words) - 1, choose, exact=exact, key=key)
    cells = columns(FRect(box.x, box.y + 36, box.width, box.height - 36), len(words), 0)
    for place, (cell, word) in enumerate(zip(cells, words, strict=True)):
        yield Label(cell, word, size, theme.GOLD if place == chosen else theme.MUTED, Face.BOLD)


def stepped(slider: Slider, step: int) -> Iterator[Widget]:
    """The slider between a minus and a plus, which move it to the next multiple of `step`."""
    box, side = slider.box.copy(), slider.box.height
    slider.box = box.inflate(-2 * side - 12, 0)
    below, above = (slider.value - 1) // step * step, (slider.value // step + 1) * step
    less, more = FRect(box.x, box.y, side, side), FRect(box.right - side, box.y, side, side)
    yield Button(less, icon="minus", key=f"{slider.key}:less", action=lambda: slider.set(below))
    yield slider
    yield Button(more, icon="plus", key=f"{slider.key}:more", action=lambda: slider.set(above))


@dataclass(repr=False)
class TextField(Editable):
    """`change` is told each new text, and may keep something else, such as only its digits."""

    text: str
    placeholder: str
    change: Callable[[str], object] = field(compare=False)
    _: KW_ONLY
    limit: int = 200
    submit: Callable[[], object] | None = field(default=None, compare=False)  # On Enter.
    # Sees pasted text first, with its line breaks, and says whether it has used it.
    paste: Callable[[str], bool] | None = field(default=None, compare=False)
    line: Line | None = None  # This and the next are the form's, while it has the focus.
    scrolled: int = 0  # How many characters are out of sight on the left.

    def place_at(self, canvas: Canvas, x: float) -> int:
        """Between which characters a click falls. Beyond an edge, it is the next out of sight."""
        shown = self._shown(canvas)
        if x < self._room.left:
            return max(0, shown.start - 1)
        places = range(shown.start, min(len(self.text), shown.stop + 1) + 1)
        return min(places, key=lambda place: abs(self._x_of(canvas, place) - x))

    def scroll_to_show(self, canvas: Canvas, place: int) -> int:
        first = min(self.scrolled, place)
        while not self._fits(canvas, self.text[first:place]):
            first += 1
        while first and self._fits(canvas, self.text[first - 1 :]):
            first -= 1
        return first

    def draw(self, canvas: Canvas, state: State) -> list[Item]:
        room, shown = self._room, self._shown(canvas)
        items = canvas.plate(self.box, theme.PAPER)
        if self.line:
            places = (max(shown.start, min(shown.stop, place)) for place in self.line.span)
            left, right = (self._x_of(canvas, place) for place in places)
            mark = box_at(((left + right) / 2, room.centery), max(2, right - left), 24)
            items += canvas.plate(mark, _SELECTION if self.line.selected else _CARET)
        words, colour = self.text[shown], theme.INK
        if not self.text:  # Even with the focus: it may be all that says what the field is for.
            words, colour = self.placeholder, _FAINT_INK
        return items + canvas.text(words, room, _TYPED_SIZE, Face.REGULAR, colour, "left")

    @property
    def _room(self) -> FRect:
        return self.box.inflate(-20, -4)

    def _fits(self, canvas: Canvas, text: str) -> bool:
        return not text or canvas.text_width(text, _TYPED_SIZE, Face.REGULAR) < self._room.width

    def _shown(self, canvas: Canvas) -> slice:
        end = len(self.text)
        while not self._fits(canvas, self.text[self.scrolled : end]):
            end -= 1
        return slice(self.scrolled, end)

    def _x_of(self, canvas: Canvas, place: int) -> float:
        before = self.text[self.scrolled : place]
        return self._room.x + canvas.text_width(before, _TYPED_SIZE, Face.REGULAR) - 1 / canvas.unit
