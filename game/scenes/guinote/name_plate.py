"""A seat's name, as the table and the review both show it."""

from collections.abc import Iterator

from pygame import FRect

from game.ui import theme
from game.ui.text import Face
from game.ui.widgets import Label, Panel, Widget


def name_plate(box: FRect, name: str, side: int, to_play: bool) -> Iterator[Widget]:
    """The seat whose turn it is has its name on paper, which nobody takes for a button."""
    yield Panel(box, theme.PAPER if to_play else theme.NAME_PATCH)
    colour = theme.INK if to_play else theme.PAIRS[side]
    yield Label(box.inflate(-6, 0), name, 15, colour, Face.BOLD)
