"""Finds room for what comes and goes, such as a tip or a remark, beside what it belongs to."""

from collections.abc import Iterator
from enum import Enum

from pygame import FRect

from game.ui.canvas import Canvas, box_at
from game.ui.widgets import Label, Widget

_MARGIN = 2  # Kept from each obstacle.
_LEAST_OVERHANG = 20  # A box longer than its anchor reaches so far to both sides of its middle.


class Side(Enum):
    BELOW = 0, 1
    ABOVE = 0, -1
    RIGHT = 1, 0
    LEFT = -1, 0


def room_taken(canvas: Canvas, widget: Widget) -> FRect:
    """A label's box is often far wider than its words."""
    if not isinstance(widget, Label):
        return widget.box
    wanted = canvas.text_width(widget.text, widget.size, widget.face)
    box = box_at(widget.box.center, min(wanted, widget.box.width), widget.box.height)
    if widget.align != "centre":
        setattr(box, widget.align, getattr(widget.box, widget.align))
    return box


def _beside(anchor: FRect, side: Side, size: tuple[float, float], gap: float) -> FRect:
    across, down = side.value
    x = anchor.centerx + across * (gap + (anchor.width + size[0]) / 2)
    y = anchor.centery + down * (gap + (anchor.height + size[1]) / 2)
    return box_at((x, y), *size)


def clear_place(
    anchor: FRect, size: tuple[float, float], gap: float, obstacles: list[FRect], within: FRect
) -> FRect | None:
    """On the first side of the anchor that has room, and as near to its middle as may be."""
    for side in Side:
        for box in _slid(_beside(anchor, side, size, gap), anchor, side, obstacles, within):
            if within.inflate(1, 1).contains(box) and box.collidelist(obstacles) < 0:
                return box
    return None


def _slid(
    box: FRect, anchor: FRect, side: Side, obstacles: list[FRect], within: FRect
) -> Iterator[FRect]:
    """The box as it is, and then moved along the anchor's side to just clear each thing."""
    axis = 0 if side.value[1] else 1
    start, length = box[axis], box.size[axis]
    reach = max(0, length / 2 - _LEAST_OVERHANG, (anchor.size[axis] - length) / 2)
    # What every such move would still cover. Most sides are ruled out here, and cheaply.
    shrink = -min(2 * reach, length)
    core = box.inflate(shrink, 0) if axis == 0 else box.inflate(0, shrink)
    if core and (core.collidelist(obstacles) >= 0 or not within.inflate(1, 1).contains(core)):
        return
    lane = box.inflate(2 * reach, 0) if axis == 0 else box.inflate(0, 2 * reach)
    starts = {start, within[axis], within[axis] + within.size[axis] - length}
    for other in filter(lane.colliderect, obstacles):
        starts |= {other[axis] - length - _MARGIN, other[axis] + other.size[axis] + _MARGIN}
    for shift in sorted((each - start for each in starts), key=abs):
        if abs(shift) <= reach:
            yield box.move(shift, 0) if axis == 0 else box.move(0, shift)
