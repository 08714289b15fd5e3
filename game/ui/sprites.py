"""Cards in motion. One call sends a card to a pose from wherever it is; no time means at once."""

from collections.abc import Hashable, Iterable, Mapping
from typing import NamedTuple

import pygame
from pygame import Surface

from game.ui.canvas import Canvas, centred
from game.ui.card_drawing import Look, Wanted
from game.ui.compositor import Item
from game.ui.jolt import Jolt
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
    def __init__(self, pose: Pose) -> None:
        self.face: str | None = None
        self.pose = self.target = self._start = pose
        self._elapsed = self._seconds = 0.0
        self.item: tuple[Surface, int, int] | None = None
        self.bend: object = None  # What `item` was made from.
        self.held: dict[bool, tuple[Wanted, Surface]] = {}  # Its last pictures, face up and down.
        self.awaits_face = False  # It does not set off until there is a face to turn up.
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
        self._elapsed += 0 if self.awaits_face else seconds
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


class Sprites:
    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._back = ""
        self._items: list[Item] | None = None
        self.by_key: dict[Hashable, Sprite] = {}
        self.jolt: Jolt | None = None

    @property
    def moving(self) -> bool:
        return any(sprite.moving for sprite in self.by_key.values())

    @property
    def awaiting_faces(self) -> bool:
        return self._items is None and any(sprite.awaits_face for sprite in self.by_key.values())

    @property
    def unsettled(self) -> bool:
        return self._items is None or self.jolt is not None

    def redraw(self, back: str) -> None:
        """Takes every picture afresh, after a change of size or looks."""
        self._back = back
        self._items = None
        for sprite in self.by_key.values():
            sprite.settled = False

    def release(self) -> None:
        self.redraw(self._back)
        for sprite in self.by_key.values():
            sprite.item, sprite.bend, sprite.held = None, None, {}

    def place(self, key: Hashable, pose: Pose, seconds: float, face: str | None = None) -> None:
        sprite = self.by_key.get(key)
        if sprite is None:
            sprite = self.by_key[key] = Sprite(pose)
        if face and face != sprite.face:
            sprite.face, sprite.settled = face, False
            sprite.held.pop(True, None)
        if seconds and sprite.item is None and pose != sprite.target:
            self._draw(sprite)  # It must look like something as it leaves.
        sprite.move_to(pose, seconds)
        if not sprite.settled:
            self._items = None

    def rename(self, new_keys: Mapping[Hashable, Hashable]) -> None:
        self.by_key = {new_keys.get(key, key): sprite for key, sprite in self.by_key.items()}

    def keep_only(self, keys: Iterable[Hashable]) -> None:
        self.by_key = {key: self.by_key[key] for key in keys if key in self.by_key}
        self._items = None

    def advance(self, seconds: float) -> None:
        if self.jolt:
            self.jolt.advance(seconds)
            self.jolt = None if self.jolt.over else self.jolt
        if self._items is None:
            for sprite in self.by_key.values():
                if not sprite.settled:
                    sprite.advance(seconds)

    def finish(self) -> None:
        self.jolt = None
        for sprite in self.by_key.values():
            sprite.move_to(sprite.target, 0)

    def items(self) -> list[Item]:
        cards, canvas = self._cards(), self._canvas
        return (
            self.jolt.items(canvas) + self.jolt.shaken(cards, canvas.unit) if self.jolt else cards
        )

    def _cards(self) -> list[Item]:
        if self._items is not None:
            return self._items
        sprites = sorted(self.by_key.values(), key=lambda sprite: sprite.pose.depth)
        for sprite in reversed(sprites):  # Pictures are asked for from the top of the pile down.
            if not sprite.settled:
                self._draw(sprite)
        items: list[Item] = [sprite.item for sprite in sprites if sprite.item]
        if all(sprite.settled for sprite in sprites):
            self._items = items
        return items

    def _draw(self, sprite: Sprite) -> None:
        """The target's picture is asked for at once. Until it comes, the last one is made to do."""
        canvas, pose, target = self._canvas, sprite.pose, sprite.target
        ends_up = target.flip > 0.5
        name = sprite.face if ends_up and sprite.face else self._back
        wanted = Wanted(name, canvas.pixels(target.height), round(target.angle), target.look)
        held = sprite.held.get(ends_up)
        fetch = canvas.art.claim if ends_up else canvas.art.get
        if (held is None or held[0] != wanted) and (picture := fetch(wanted)):
            held = sprite.held[ends_up] = wanted, picture
        sprite.awaits_face = ends_up and held is None
        if sprite.awaits_face:
            return
        if held and held[0] == wanted and not sprite.moving:
            sprite.settled, sprite.held = True, {ends_up: held}
        # A card whose other side is still being drawn shows this one for a moment longer.
        face_up = pose.flip > 0.5
        shown = sprite.held.get(face_up) or sprite.held.get(not face_up)
        if shown:
            bend = (*shown, pose.height * canvas.unit, pose.angle, abs(2 * pose.flip - 1))
            # After a resize all forty wait for pictures, and must not be scaled again each frame.
            picture = sprite.item[0] if sprite.item and bend == sprite.bend else _bent(*bend)
            sprite.bend = bend
            sprite.item = centred(picture, pose.x * canvas.unit, pose.y * canvas.unit)


def _bent(drawn: Wanted, picture: Surface, height: float, angle: float, breadth: float) -> Surface:
    """Scaled, turned and part flipped by the quickest means: in motion, roughness is not seen."""
    if abs(height - drawn.height) > 1 or breadth < 1:
        scale = height / drawn.height
        across, down = (1, breadth) if abs(drawn.angle) > 45 else (breadth, 1)
        size = picture.width * scale * across, picture.height * scale * down
        picture = pygame.transform.scale(picture, [max(2, round(side)) for side in size])
    if abs(angle - drawn.angle) > _UNNOTICED_ANGLE:
        picture = pygame.transform.rotate(picture, angle - drawn.angle)
    return picture
