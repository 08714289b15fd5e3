"""A seat's name, as the table and the review both show it."""

from collections.abc import Iterator

from pygame import FRect

from game.ui import theme
from game.ui.canvas import box_at
from game.ui.text import Face
from game.ui.widgets import Icon, Label, Panel, Widget


def name_plate(box: FRect, name: str, side: int, to_play: bool) -> Iterator[Widget]:
    """The seat whose turn it is gets a pointer as well as a colour."""
    if to_play:
        yield Panel(box, theme.PRIMARY._replace(radius=14))
        yield Icon(box_at((box.x + 11, box.centery), 11, 11), "icons/play", theme.INK)
        yield Label(FRect(box.x + 17, box.y, box.w - 21, box.h), name, 15, theme.INK, Face.BOLD)
    else:
        yield Panel(box, theme.GLASS._replace(radius=14))
        yield Label(box.inflate(-12, 0), name, 15, theme.PAIRS[side], Face.BOLD)
