"""Where everything lies on the draw table."""

from typing import NamedTuple

from pygame import FRect

from game.scenes.draw_table.pile import GAP, Places, places_in
from game.ui.canvas import Canvas

_STRIP = 122
_NARROWEST_SIDE, _WIDEST_SIDE = 178, 250
_USUAL_CARD = 250
_BUTTONS = 350  # The least width that holds the two guesses in large letters.


class Layout(NamedTuple):
    area: FRect
    cards: Places
    line: FRect  # The counter, and the last card in words.
    main: FRect
    guesses: FRect
    left: FRect
    right: FRect
    under_left: FRect
    under_right: FRect
    strip: FRect


def table_area(canvas: Canvas) -> FRect:
    return canvas.middle(1280, 680).inflate(-28, -26)


def lay_out(canvas: Canvas, pack: str) -> Layout:
    area = table_area(canvas)
    strip = FRect(area.x, area.bottom - _STRIP, area.width, _STRIP)
    floor = strip.top - 8
    room = FRect(area.x, area.y + 4, area.width, floor - 146 - area.y)
    room = room.inflate(-2 * (_NARROWEST_SIDE + 12), 0)
    widest = max(_BUTTONS, 2 * places_in(room, pack).deck.width + GAP)
    side = min(_WIDEST_SIDE, (area.width - widest) / 2 - 12)
    if not canvas.large:
        room = room.inflate(0, min(0, _USUAL_CARD - room.height))
    cards = places_in(room, pack)
    middle = cards.deck.union(cards.slot)
    middle = middle.inflate(max(0, _BUTTONS - middle.width), 0)
    left = FRect(area.x, area.y + 46, side, floor - 50 - area.y - 46)
    under_left = FRect(area.x, floor - 44, side, 44)
    return Layout(
        area,
        cards,
        FRect(left.right + 8, floor - 140, area.width - 2 * side - 16, 34),
        FRect(middle.x, floor - 102, middle.width, 44),
        FRect(middle.x, floor - 52, middle.width, 52),
        left,
        left.move(area.width - side, 0),
        under_left,
        under_left.move(area.width - side, 0),
        strip,
    )
