"""The slip of paper that names what the pointer is on."""

from collections.abc import Sequence

from pygame import FRect

from game.ui import theme
from game.ui.canvas import Canvas, box_at
from game.ui.compositor import Item
from game.ui.placement import clear_place, room_taken
from game.ui.text import Face
from game.ui.widgets import Button, Label, Portrait, Widget

_SIZE, _HEIGHT, _GAP = 15, 28, 8


def tip_box(canvas: Canvas, owner: Widget, widgets: Sequence[Widget]) -> FRect:
    """Clear of all words, faces and controls if there is room, and always of the buttons."""
    size = canvas.text_width(owner.tip, _SIZE, Face.BOLD) + 20, _HEIGHT
    within = canvas.area.inflate(-16, -16)
    buttons = [each.box for each in widgets if isinstance(each, Button)]
    controls = [each.box for each in widgets if each.key]
    words = [room_taken(canvas, each) for each in widgets if isinstance(each, Label) and each.text]
    faces = [each.box for each in widgets if isinstance(each, Portrait)]
    for obstacles in (
        controls + words + faces,
        controls + words,
        buttons + words,
        controls,
        buttons,
    ):
        if box := clear_place(owner.box, size, _GAP, obstacles, within):
            return box
    # Every screen leaves the table's rim bare.
    box = box_at(owner.box.center, *size).clamp(within)
    box.bottom = canvas.area.bottom - 1
    return box


def tip_items(canvas: Canvas, owner: Widget, widgets: Sequence[Widget]) -> list[Item]:
    box = tip_box(canvas, owner, widgets)
    words = canvas.text(owner.tip, box, _SIZE, Face.BOLD, theme.INK, "centre")
    return canvas.plate(box, theme.PAPER) + words
