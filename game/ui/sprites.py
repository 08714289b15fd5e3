"""Cards in motion. One call sends a card to a pose from wherever it is; no time means at once."""

from collections.abc import Hashable, Iterable, Mapping
from typing import NamedTuple

import pygame
from pygame import Surface

from game.ui.canvas import Canvas, centred
from game.ui.card_art import Look
from game.ui.compositor import Item
from game.ui.motion import ease_in_out, ease_out

# A turn this slight is not animated: the eye misses it, and turning pictures is the costly part.
_UNNOTICED_ANGLE = 5


class Pose(NamedTuple):
    x: float
    y: float
    height: float
    angle: float = 0
    flip: float = 0  # 0 shows the back and 1 the face.
    depth: int = 0
    look: Look = Look.PLAIN


class Sprite:
    __slots__ = ("_elapsed", "_seconds", "_start", "face", "item", "pose", "settled", "target")

    def __init__(self, pose: Pose, face: str | None = None) -> None:
        self.face = face
        self.pose = self.target = self._start = pose
        self._elapsed = self._seconds = 0.0
        self.item: Item | None = None
        self.settled = False  # Whether `item` is the finished picture of the target.

    @property
    def moving(self) -> bool:
        return self._elapsed < self._seconds

    def move_to(self, target: Pose, seconds: float) -> None:
        if target == self.target and (seconds or not self.moving):
            return
        start = self.pose
        if abs(start.angle - target.angle) <= _UNNOTICED_ANGLE:
            start = start._replace(angle=target.angle)
        self._start, self.target = start, target
        self._elapsed, self._seconds = 0.0, seconds
        self.advance(0)

    def advance(self, seconds: float) -> None:
        self._elapsed += seconds
        self.settled = False
        if not self.moving:
            self.pose = self.target
            return
        start, target = self._start, self.target
        progress = self._elapsed / self._seconds
        along = ease_out(progress)
        # Size and angle arrive early, so the slow end of a slide uses the finished picture.
        formed = ease_out(min(1.0, progress * 1.6))
        turned = ease_in_out(min(1.0, progress * 1.25))
        self.pose = Pose(
            start.x + (target.x - start.x) * along,
            start.y + (target.y - start.y) * along,
            target.height + (start.height - target.height) * (1 - formed),
            target.angle + (start.angle - target.angle) * (1 - formed),
            target.flip + (start.flip - target.flip) * (1 - turned),
            max(start.depth, target.depth) if progress < 0.7 else target.depth,
            target.look,
        )

    @property
    def tallest(self) -> float:
        return max(self._start.height, self.target.height)


class Sprites:
    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._back = ""
        self._items: list[Item] | None = None
        self._may_finish = False
        self.by_key: dict[Hashable, Sprite] = {}

    @property
    def moving(self) -> bool:
        return any(sprite.moving for sprite in self.by_key.values())

    @property
    def unsettled(self) -> bool:
        return self._items is None

    def redraw(self, back: str) -> None:
        """Takes every picture afresh, after a change of size or looks."""
        self._back = back
        self.release()

    def release(self) -> None:
        self._items = None
        for sprite in self.by_key.values():
            sprite.item, sprite.settled = None, False

    def place(self, key: Hashable, pose: Pose, seconds: float, face: str | None = None) -> None:
        sprite = self.by_key.get(key)
        if sprite is None:
            sprite = self.by_key[key] = Sprite(pose)
        if face and face != sprite.face:
            sprite.face, sprite.settled = face, False
        sprite.move_to(pose, seconds)
        if not sprite.settled:
            self._items = None

    def rename(self, new_keys: Mapping[Hashable, Hashable]) -> None:
        self.by_key = {new_keys.get(key, key): sprite for key, sprite in self.by_key.items()}

    def keep_only(self, keys: Iterable[Hashable]) -> None:
        self.by_key = {key: self.by_key[key] for key in keys if key in self.by_key}
        self._items = None

    def advance(self, seconds: float) -> None:
        if self._items is None:
            for sprite in self.by_key.values():
                if not sprite.settled:
                    sprite.advance(seconds)

    def finish(self) -> None:
        for sprite in self.by_key.values():
            sprite.move_to(sprite.target, 0)

    def items(self) -> list[Item]:
        if self._items is not None:
            return self._items
        self._may_finish = True
        sprites = sorted(self.by_key.values(), key=lambda sprite: sprite.pose.depth)
        for sprite in sprites:
            if not sprite.settled:
                self._draw(sprite)
        items = [sprite.item for sprite in sprites if sprite.item]
        if all(sprite.settled for sprite in sprites):
            self._items = items
        return items

    def _draw(self, sprite: Sprite) -> None:
        canvas, pose = self._canvas, sprite.pose
        name = sprite.face if sprite.face and pose.flip >= 0.5 else self._back
        picture = self._finished(name, pose) if pose[2:5] == sprite.target[2:5] else None
        sprite.settled = picture is not None and not sprite.moving
        if picture is None:
            picture = self._rough(name, pose, sprite.tallest if sprite.moving else pose.height)
        sprite.item = centred(picture, pose.x * canvas.unit, pose.y * canvas.unit)

    def _finished(self, name: str, pose: Pose) -> Surface | None:
        """A smoothly turned picture takes about a millisecond, so a frame makes one at most."""
        art = self._canvas.art
        height, angle = self._canvas.pixels(pose.height), round(pose.angle)
        picture = art.cached(name, height, angle, pose.look)
        if picture is None and art.ready(name, height) and (self._may_finish or not angle):
            self._may_finish = self._may_finish and not angle
            picture = art.picture(name, height, angle, pose.look)
        return picture

    def _rough(self, name: str, pose: Pose, source_height: float) -> Surface:
        picture = self._canvas.art.picture(name, self._canvas.pixels(source_height), 0, pose.look)
        scale = pose.height / source_height
        width = picture.width * scale * abs(2 * pose.flip - 1)
        size = max(2, round(width)), max(2, round(picture.height * scale))
        if size != picture.size:
            picture = pygame.transform.scale(picture, size)
        return pygame.transform.rotate(picture, pose.angle) if pose.angle else picture
