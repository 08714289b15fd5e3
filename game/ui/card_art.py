"""Card pictures. Drawings are rasterised in the background, so the table never waits for one."""

from collections.abc import Iterable
from enum import Enum, auto

import pygame
from pygame import Surface

from game.ui import shapes, theme
from game.ui.cache import PictureCache
from game.worker import Job, Worker

SPANISH_ASPECT = 246 / 380
FRENCH_ASPECT = 272 / 380
_CORNER = 14 / 380
_MARGIN = 0.055  # Room round a card for its shadow or glow, as a share of its height.
_CACHE_BYTES = 1_400_000  # For each of the two caches, when a layout unit is one pixel.

Key = tuple[str, int]


class Look(Enum):
    PLAIN = auto()
    STACKED = auto()  # No shadow: those of a whole pile would add up to black.
    FORBIDDEN = auto()
    GREY = auto()
    GLOWING = auto()
    FOCUSED = auto()
    FORBIDDEN_FOCUSED = auto()


def aspect_of(name: str) -> float:
    return FRENCH_ASPECT if "french" in name else SPANISH_ASPECT


class CardArt:
    """Names are paths under assets/cards/, such as "spanish/1o"."""

    def __init__(self, worker: Worker) -> None:
        self._worker = worker
        self._jobs: dict[Key, Job[Surface]] = {}
        self._wanted: dict[str, int] = {}
        self._kept: dict[str, Surface] = {}  # May be of an earlier size, and then it stands in.
        self._passing = PictureCache()
        self._dressed = PictureCache()
        self._awaited: set[Key] = set()

    @property
    def working(self) -> bool:
        return bool(self._jobs)

    def rescale(self, unit: float) -> None:
        for job in self._jobs.values():
            job.cancel()
        self._jobs.clear()
        self._awaited.clear()
        self._dressed.clear()
        self._passing.limit = self._dressed.limit = round(_CACHE_BYTES * unit * unit)

    def keep(self, names: Iterable[str], height: int) -> None:
        """Has these cards drawn ahead and held, in place of any held before."""
        self._wanted = dict.fromkeys(names, height)
        self._kept = {name: art for name, art in self._kept.items() if name in self._wanted}
        for name in self._wanted:
            self._drawing(name, height)

    def collect(self) -> bool:
        """Takes in finished drawings. True if something on screen was waiting for one."""
        arrived = False
        for key in [key for key, job in self._jobs.items() if job.done]:
            self._take(key)
            arrived = arrived or key in self._awaited
            self._awaited.discard(key)
        return arrived

    def ready(self, name: str, height: int) -> bool:
        return self._drawing(name, self._source_height(name, height)) is not None

    def cached(self, name: str, height: int, angle: int, look: Look) -> Surface | None:
        return self._dressed.get((name, height, angle, look))

    def picture(self, name: str, height: int, angle: int = 0, look: Look = Look.PLAIN) -> Surface:
        """The card with its shadow round it, to be placed by its centre."""
        if (found := self.cached(name, height, angle, look)) is not None:
            return found
        if angle:
            upright = self.picture(name, height, 0, look)
            if angle % 90:
                picture = pygame.transform.rotozoom(upright, angle, 1)
            else:
                picture = pygame.transform.rotate(upright, angle)
        else:
            picture = self._dress(self._face(name, height), look)
        if self.ready(name, height):
            self._dressed.put((name, height, angle, look), picture)
        return picture

    def _source_height(self, name: str, height: int) -> int:
        """A held drawing serves for any smaller size."""
        return max(height, self._wanted.get(name, 0))

    def _drawing(self, name: str, height: int) -> Surface | None:
        key = name, height
        held = self._kept.get(name)
        if held is not None and held.height == height:
            return held
        if (passing := self._passing.get(key)) is not None:
            if self._wanted.get(name) == height:
                self._kept[name] = passing
            return passing
        if key not in self._jobs:
            size = 2 * height, height
            self._jobs[key] = self._worker.submit(lambda _: shapes.load_svg(f"cards/{name}", size))
        return None

    def _take(self, key: Key) -> None:
        name, height = key
        drawing = self._jobs.pop(key).result().convert_alpha()
        if drawing.height != height:  # The rasteriser can round a pixel away.
            drawing = pygame.transform.smoothscale(drawing, _size(name, height))
        if self._wanted.get(name) == height:
            self._kept[name] = drawing
        else:
            self._passing.put(key, drawing)

    def _face(self, name: str, height: int) -> Surface:
        source_height = self._source_height(name, height)
        drawing = self._drawing(name, source_height)
        if drawing is None:
            self._awaited.add((name, source_height))
            drawing = self._kept.get(name) or _card_shape(_size(name, height), (*theme.CREAM, 255))
        if drawing.height == height:
            return drawing
        return pygame.transform.smoothscale(drawing, _size(name, height))

    def _dress(self, face: Surface, look: Look) -> Surface:
        margin = round(face.height * _MARGIN) + 1
        ground = self._dressed.fetch((face.size, look), lambda: _ground(face.size, margin, look))
        picture = ground.copy()
        if look is Look.GREY:
            face = pygame.transform.grayscale(face)
        forbidden = look in (Look.FORBIDDEN, Look.FORBIDDEN_FOCUSED)
        if forbidden or look is Look.GREY:
            face = face.copy()
            level = 205 if look is Look.GREY else 140
            face.fill((level, level, level, 255), special_flags=pygame.BLEND_RGBA_MULT)
        picture.blit(face, (margin, margin))
        if forbidden:
            _padlock(picture, face.height, margin)
        return picture


def _size(name: str, height: int) -> shapes.Size:
    return max(1, round(height * aspect_of(name))), height


def _card_shape(size: shapes.Size, tint: theme.Tint, rounder: float = 0) -> Surface:
    return shapes.plate(size, theme.flat(tint, size[1] * _CORNER + rounder), 1)


def _ground(size: shapes.Size, margin: int, look: Look) -> Surface:
    """What lies round and under a card: a soft shadow, or a ring that picks it out."""
    width, height = size
    whole = width + 2 * margin, height + 2 * margin
    if look is Look.STACKED:
        return Surface(whole, pygame.SRCALPHA)
    # Blurred small and then stretched, which is as soft and far quicker.
    shrink = margin / 3
    small = Surface((round(whole[0] / shrink), round(whole[1] / shrink)), pygame.SRCALPHA)
    small.fill((0, 0, 0, 120), (3, 4, small.width - 6, small.height - 6))
    ground = pygame.transform.smoothscale(pygame.transform.box_blur(small, 1), whole)
    if look in (Look.GLOWING, Look.FOCUSED, Look.FORBIDDEN_FOCUSED):
        colour = theme.GOLD if look is Look.GLOWING else theme.CHALK_BLUE
        ring = max(2, round(margin * 0.5))
        halo = _card_shape((width + 2 * ring, height + 2 * ring), (*colour, 255), ring)
        ground.blit(halo, (margin - ring, margin - ring))
    return ground


def _padlock(picture: Surface, card_height: int, margin: int) -> None:
    """Darkness alone would be too little for some eyes."""
    side = max(8, round(card_height * 0.2))
    badge = shapes.plate((side, side), theme.flat((*theme.INK, 235), side), 1)
    lock = shapes.icon("icons/lock", (round(side * 0.62),) * 2, theme.CREAM)
    badge.blit(lock, lock.get_rect(center=badge.get_rect().center))
    picture.blit(badge, (margin + side // 3, margin + round(card_height * 0.3)))
