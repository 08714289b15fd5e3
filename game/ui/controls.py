"""The widgets that edit a value: switch, row of choices, slider and text field."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import TypeVar

import pygame
from pygame import FRect

from game.ui import theme
from game.ui.canvas import Canvas, Point, box_at, columns
from game.ui.compositor import Item
from game.ui.text import Face
from game.ui.widgets import Button, State, Widget

T = TypeVar("T")

SWITCH_WIDTH = 62
_KNOB = theme.PAPER._replace(radius=99)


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
        finish, icon = (theme.PRIMARY, "check") if value == chosen else (theme.BUTTON, "")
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
        step = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1}.get(key, 0)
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
class TextField(Widget):
    text: str
    placeholder: str
    change: Callable[[str], object] = field(compare=False)

    def take_key(self, key: int) -> bool:
        if key == pygame.K_BACKSPACE:
            self.change(self.text[:-1])
        elif key == pygame.K_DELETE:
            self.change("")
        return key in (pygame.K_BACKSPACE, pygame.K_DELETE, pygame.K_SPACE)

    def take_text(self, text: str) -> None:
        self.change(self.text + text)

    def draw(self, canvas: Canvas, state: State) -> list[Item]:
        editing = State.FOCUSED in state
        room = self.box.inflate(-20, -4)
        shown = self.text if self.text or editing else self.placeholder
        colour = theme.INK if self.text else (96, 86, 72)
        words = canvas.text(shown, room, 18, Face.REGULAR, colour, "left")
        items = canvas.plate(self.box, theme.PAPER) + words
        if editing:
            end = max((x + picture.size[0] for picture, x, _ in words), default=0) / canvas.unit
            caret = box_at((max(end, room.x) + 2, room.centery), 2, 22)
            items += canvas.plate(caret, theme.flat((*theme.RED, 255), 0))
        return items
