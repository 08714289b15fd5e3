"""An open exercise book, and the marks that a pencil makes in it."""

from collections.abc import Iterator

from pygame import FRect

from game.ui import theme
from game.ui.canvas import box_at, columns
from game.ui.theme import Colour
from game.ui.widgets import Panel, Plot, Widget

BLUE_INK = (30, 58, 138)
GREEN_INK = (22, 128, 61)
HIGHLIGHT = theme.flat((255, 214, 64, 130), 8)
RING = theme.outline((*theme.RED, 255), 3, 99)
_SQUARE = 24
_GRID = theme.flat((70, 120, 190, 26), 0)
_MARGIN = theme.flat((*theme.RED, 110), 0)
_HOLE = theme.flat((34, 42, 41, 255), 99)
_WIRE = theme.Finish((236, 236, 228, 255), (140, 140, 136, 255), (50, 50, 48, 255), 0.6, 3)
_STROKE_GAP, _BUNDLE = 7, 38


def open_book(box: FRect) -> Iterator[Widget]:
    for page in columns(box, 2, 6):
        yield Panel(page, theme.PAPER)
        for x in range(_SQUARE, int(page.width), _SQUARE):
            yield Panel(FRect(page.x + x, page.y + 1, 1, page.height - 2), _GRID)
        for y in range(_SQUARE, int(page.height), _SQUARE):
            yield Panel(FRect(page.x + 1, page.y + y, page.width - 2, 1), _GRID)
    yield Panel(FRect(box.x + 11, box.y + 1, 1.5, box.height - 2), _MARGIN)
    for y in range(_SQUARE, int(box.height) - 8, _SQUARE):
        for side in (-1, 1):
            yield Panel(box_at((box.centerx + side * 11, box.y + y), 7, 7), _HOLE)
        yield Panel(box_at((box.centerx, box.y + y), 24, 4), _WIRE)


def writing_room(box: FRect) -> tuple[FRect, FRect]:
    """On the left page and on the right."""
    left, right = columns(box.inflate(-30, -14), 2, 42)
    return left.move(3, 0), right.move(3, 0)


def tally_marks(box: FRect, count: int, colour: Colour) -> Iterator[Widget]:
    """Four upright strokes, and the fifth across them, for as many as fit."""
    for number in range(min(count, 5 * int(box.width // _BUNDLE))):
        bundle, place = divmod(number, 5)
        x = box.x + bundle * _BUNDLE
        if place < 4:
            stroke = box_at((x + 4 + place * _STROKE_GAP, box.centery), 2, 18)
            yield Plot(stroke, [(1, 0), (0, 1)], colour)
        else:
            yield Plot(FRect(x, box.centery - 6, 29, 12), [(0, 1), (1, 0)], colour)
