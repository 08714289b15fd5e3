"""Paints only what differs between one frame's list of pictures and the next."""

from itertools import compress, count, zip_longest
from operator import ne
from typing import NamedTuple

import pygame
from pygame import Rect, Surface


class Shade(NamedTuple):
    """Darkens what is under it. A translucent picture would weigh as much as the window."""

    size: tuple[int, int]
    level: int


class Cover(NamedTuple):
    """Paints nothing. It says that the next items hide all of this, so earlier ones are skipped."""

    size: tuple[int, int]


# A picture is never changed once it has been listed, so its identity stands for its pixels.
Item = tuple[Surface | Shade | Cover, int, int]


def rect_of(item: Item) -> Rect:
    return Rect(item[1:], item[0].size)


def paint(screen: Surface, items: list[Item]) -> None:
    for picture, x, y in items:
        if isinstance(picture, Shade):
            area = Rect((x, y), picture.size).clip(screen.get_clip())
            screen.fill([picture.level] * 3, area, pygame.BLEND_RGB_MULT)
        elif isinstance(picture, Surface):
            screen.blit(picture, (x, y))


class Compositor:
    def __init__(self) -> None:
        self._shown: list[Item] = []
        self._rects: list[Rect] = []

    def forget(self) -> None:
        """The screen no longer holds what was painted on it."""
        self._shown, self._rects = [], []

    def update(self, screen: Surface, items: list[Item]) -> list[Rect]:
        """Brings the screen up to date, and returns the areas that changed."""
        shown = self._shown
        if items == shown:
            return []
        # What moves lies in the middle of the list. Skipping both ends keeps a frame's cost the
        # same however much else is on the table.
        head = _alike(shown, items)
        tail = _alike(shown[head:][::-1], items[head:][::-1])
        gone, come = shown[head : len(shown) - tail], items[head : len(items) - tail]
        self._rects[head : len(shown) - tail] = map(rect_of, come)
        self._shown = items

        bounds = screen.get_rect()
        areas = _merged([rect_of(item).clip(bounds) for item in _changes(gone, come)])
        for area in areas:
            screen.set_clip(area)
            paint(screen, _unhidden([items[i] for i in area.collidelistall(self._rects)], area))
        screen.set_clip(None)
        return areas


def _unhidden(items: list[Item], area: Rect) -> list[Item]:
    for place, item in reversed(list(enumerate(items))):
        if isinstance(item[0], Cover) and rect_of(item).contains(area):
            return items[place:]
    return items


def _alike(one: list[Item], other: list[Item]) -> int:
    """How many items the two lists begin with in common."""
    return next(compress(count(), map(ne, one, other)), min(len(one), len(other)))


def _changes(old: list[Item], new: list[Item]) -> set[Item]:
    """What came, went, or changed its place in the pile."""
    changed = set(old).symmetric_difference(new)
    stayed_old = [item for item in old if item not in changed]
    stayed_new = [item for item in new if item not in changed]
    if stayed_old != stayed_new:
        for before, after in zip_longest(stayed_old, stayed_new):
            if before != after:
                changed.update(item for item in (before, after) if item)
    return changed


def _merged(rects: list[Rect]) -> list[Rect]:
    """Areas that do not overlap, so that no pixel is painted twice."""
    areas: list[Rect] = []
    for rect in filter(None, rects):
        while (index := rect.collidelist(areas)) != -1:
            rect = rect.union(areas.pop(index))
        areas.append(rect)
    return areas
