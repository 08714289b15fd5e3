"""Where a remark goes: beside its speaker, and over nothing that the player needs to see."""

from collections.abc import Iterable, Iterator
from itertools import product

from pygame import FRect

from game.logic.guinote.moves import Sing
from game.logic.guinote.view import View
from game.logic.talk.table_talk import Remark
from game.scenes.guinote.table.geometry import Geometry
from game.scenes.guinote.viewpoint import Viewpoint
from game.ui.canvas import Canvas
from game.ui.placement import clear_place, room_taken
from game.ui.props import bubble
from game.ui.text import Face
from game.ui.widgets import Widget

_SIZE, _TAIL = 16, 10
_WIDTHS = 250, 205, 170, 135, 100
_PADDING = 18, 16


def in_the_way(
    viewpoint: Viewpoint, geometry: Geometry, view: View, widgets: Iterable[Widget]
) -> list[FRect]:
    """All that is on the table now, but for the backs of the cards that others hold."""
    canvas, board = viewpoint.stage.canvas, view.board
    boxes = [room_taken(canvas, widget) for widget in widgets]
    boxes += [geometry.played_box(viewpoint.place(play.seat)) for play in board.trick]
    if board.moves and board.moves[-1][1] == Sing(board.trump):
        boxes.append(geometry.clear_middle)  # The forty comes up large there.
    hand = geometry.hand.inflate(0, 12)  # A tilted card's corner stands a little higher.
    return boxes + [geometry.stock_box] * bool(board.pinta) + [hand] * bool(view.hand)


class Bubbles:
    """Each stays where it is until something comes under it. One with no room is not shown."""

    def __init__(self) -> None:
        self._placed: dict[tuple[Remark, Geometry], FRect] = {}

    def widgets(
        self,
        viewpoint: Viewpoint,
        geometry: Geometry,
        remarks: list[Remark],
        taken: list[FRect],
        played_out: bool,
    ) -> Iterator[Widget]:
        """The latest remark chooses first."""
        canvas, taken = viewpoint.stage.canvas, list(taken)
        before, self._placed = self._placed, {}
        for remark in reversed(remarks):
            place, words = viewpoint.place(remark.seat), remark.words(viewpoint.stage.text)
            box = before.get((remark, geometry))
            if not box or box.collidelist(taken) >= 0:
                box = _place(geometry, place, list(_shapes(canvas, words)), taken, played_out)
            if box:
                self._placed[remark, geometry] = box
                taken.append(box.inflate(4, 4))
                yield from bubble(box, words, geometry.chairs[place].portrait.center, _SIZE)


def _shapes(canvas: Canvas, words: str) -> Iterator[tuple[float, float]]:
    """From the widest to the tallest, and none that would break a word."""
    across, down = _PADDING
    whole = canvas.text_width(words, _SIZE, Face.BOLD) + across + 2
    least = max(canvas.text_width(word, _SIZE, Face.BOLD) for word in words.split()) + across
    for width in dict.fromkeys(max(least, min(whole, widest)) for widest in _WIDTHS):
        yield width, canvas.text_height(words, width - across, _SIZE, Face.BOLD) + down


def _place(
    geometry: Geometry,
    place: str,
    shapes: list[tuple[float, float]],
    taken: list[FRect],
    played_out: bool,
) -> FRect | None:
    """If it can, it also avoids where cards and the prompt will come, so as not to have to move."""
    portrait, plate, fan = geometry.chairs[place]
    named = portrait.union(plate)
    anchors = portrait, named, named.union(fan or geometry.cantes)
    trick = [geometry.played_box(each) for each in geometry.chairs]
    fans = [chair.fan for chair in geometry.chairs.values() if not played_out]
    but_own_name = [box for box in taken if not plate.inflate(1, 1).contains(box)]
    for obstacles in (
        [*taken, *trick, *fans, geometry.band],
        [*taken, *trick, *fans],
        [*taken, *trick],
        taken,
        but_own_name,
    ):
        for shape, anchor in product(shapes, anchors):
            if box := clear_place(anchor, shape, _TAIL, obstacles, geometry.area):
                return box
    return None
