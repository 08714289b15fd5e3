"""Where everything goes on the guiñote table, in layout units."""

from typing import NamedTuple

from pygame import FRect

from game.ui.canvas import Canvas, Point, box_at
from game.ui.card_drawing import SPANISH_ASPECT

PILE_CARD = 68
_COLUMN = 100  # A seat's width.
_PLATE = 28
_TOOLS = 177  # The width of the buttons in the corner.
_GAP = 9  # Between the cards of a trick.


class Chair(NamedTuple):
    portrait: FRect
    plate: FRect
    fan: FRect  # The cards that the seat holds.


class Pile(NamedTuple):
    cards: FRect
    name: FRect
    last_trick: FRect


class Geometry:
    """The prompt lies where the person's card will, unless a teacher has things to say over a
    full trick. Then, and with large cards, the seat opposite moves aside to give the trick room."""

    def __init__(self, canvas: Canvas, taught: bool = False, onlooker: bool = False) -> None:
        area = self.area = canvas.middle(1240, 700).inflate(-28, -28)
        large = canvas.large
        # How much wider than the smallest window this one is, from 0 to 1 at 1024 by 600.
        room = min(1.0, (area.width - 772) / 224)
        self.scoreboard = FRect(area.topleft, (316, 124) if large else (286 + 30 * room, 108))
        self.tag = FRect(area.right - 216, area.y + 46, 216, self.scoreboard.height - 42)

        self.hand_card: float = 174
        if large:
            self.hand_card = 176 + 4 * room if taught else 200 + 4 * room
        flank = 120 + 40 * room
        hand_top = area.bottom - (130 if onlooker else self.hand_card + 10)
        # A pupil's reminder of the cards' order lies under the hand, reaching onto the rim.
        self.card_order = FRect(area.x + flank, area.bottom - 13, area.width - 2 * flank, 23)
        self.hand_card -= 12 * taught
        self.hand = FRect(area.x + flank, hand_top, area.width - 2 * flank, self.hand_card)
        tall = (82 - 20 * room if large else 66) if taught else 58 if large else 46
        foot = hand_top - 20
        self.band = FRect(0, foot - tall, min(area.width, 940 if large else 760), tall)
        self.band.centerx = area.centerx
        # What is said of a full trick has two lines at most, and leaves the rest to the cards.
        self.trick_note = FRect(self.band.x, foot - 58, self.band.width, 58) if large else self.band
        # The strip between the slate and the prompt holds the side seats and what lies beside them.
        strip = FRect(area.x, self.scoreboard.bottom + 6, area.width, 0)
        strip.height = self.band.top - 4 - strip.top

        aside = large or taught
        top = area.y + (2 if aside else 84)
        bottom = self.trick_note.top - 5 if taught else hand_top - 18
        self.trick_card = min((bottom - top - _GAP) / 2, 176)
        from_slate = area.centerx - _trick_width(self.trick_card) / 2 - self.scoreboard.right
        if from_slate <= 0:
            self.trick_card = min(self.trick_card, strip.height - 6)
        # Each side card lies toward its owner, and well away from the seat opposite.
        under_slate = self.trick_card <= strip.height - 6
        self._spread = aside * min(40 * room, 40 if under_slate else from_slate)
        self.trick = FRect(0, top, _trick_width(self.trick_card) + 2 * self._spread, bottom - top)
        self.trick.centerx = area.centerx
        self.playing_area = FRect(self.hand.x, top, self.hand.width, hand_top - 12 - top)
        highest = strip.top if aside or from_slate <= 0 else top
        half = self.trick_card / 2 + 3
        self._side_level = min(max(self.trick.centery, highest + half), strip.bottom - half)

        self.chairs = {
            "left": _upright(FRect(strip.topleft, (_COLUMN, strip.height))),
            "right": _upright(FRect(strip.right - _COLUMN, strip.y, _COLUMN, strip.height)),
            "top": self._opposite(aside),
            "bottom": self._own(flank, onlooker),
        }
        beside = self.trick.left - area.x - _COLUMN - 8
        self.stock_corner = FRect(area.x + _COLUMN + 4, strip.y, beside, strip.height)
        self.stock_card = min(beside / 1.2, strip.height - 10, 150 if large else 100 + 12 * room)
        self.stock: Point = (
            self.stock_corner.centerx - self.stock_card / 4 + 2,
            strip.y + self.stock_card / 2 + 6,
        )
        flank_top = area.bottom - 184
        ours = FRect(area.right - flank + 10, flank_top, flank - 10, 0)
        theirs = FRect(self.trick.right + 4, strip.y + 2, beside, 0)
        self.piles = _pile(ours, onlooker), _pile(theirs, onlooker)
        self.sort = FRect(ours.x, area.bottom - 36, ours.width, 36)
        own_top = area.bottom if onlooker else self.chairs["bottom"].portrait.top
        self.cantes = FRect(area.x, flank_top - 4, flank - 10, own_top - flank_top)

    def played(self, place: str) -> Point:
        """Where the card of the seat in that place lands. No two of them touch."""
        across = self.trick_card * SPANISH_ASPECT + _GAP + 2 + self._spread
        down = (self.trick_card + _GAP) / 2 - 1
        x, y = self.trick.center
        return {
            "bottom": (x, y + down),
            "right": (x + across, self._side_level),
            "top": (x, y - down),
            "left": (x - across, self._side_level),
        }[place]

    def played_box(self, place: str) -> FRect:
        """With room for the card's tilt."""
        return box_at(self.played(place), self.trick_card * SPANISH_ASPECT + 6, self.trick_card + 4)

    @property
    def stock_box(self) -> FRect:
        """The stock, and the pinta that sticks out from under it."""
        height = self.stock_card
        box = box_at(self.stock, height * SPANISH_ASPECT, height).inflate(12, 12)
        box.width += height / 2
        return box

    @property
    def clear_middle(self) -> FRect:
        """The cloth between tricks: beside the stock, and under the slate and a partner's call."""
        under_a_call = self.chairs["top"].portrait.bottom + 52
        top = max(self.scoreboard.bottom + 2, under_a_call)
        half = self.area.centerx - self.stock_corner.right
        return FRect(self.area.centerx - half, top, 2 * half, self.hand.top - 8 - top)

    def _opposite(self, aside: bool) -> Chair:
        area = self.area
        if not aside:
            return _sideways(FRect(area.centerx - 40, area.y, 80, 80))
        x = area.centerx + self.trick_card * SPANISH_ASPECT / 2 + 8
        if x + 84 + _COLUMN <= self.tag.left:
            return _sideways(FRect(x, area.y, 80, 80))
        # In a narrow window the name fits beside the tools, and the cards beside the tag.
        side = min(54, area.right - _TOOLS - _COLUMN - x)
        portrait = FRect(x, area.y, side, side)
        plate = FRect(portrait.right - 2, area.y, _COLUMN, _PLATE)
        return Chair(portrait, plate, FRect(portrait.right + 5, plate.bottom + 3, 54, 38))

    def _own(self, flank: float, onlooker: bool) -> Chair:
        area = self.area
        if onlooker:
            return _sideways(FRect(area.centerx - 48, area.bottom - 104, 96, 96))
        plate = box_at((area.x + flank / 2 - 5, area.bottom - _PLATE / 2), _COLUMN, _PLATE)
        return Chair(box_at((plate.centerx, plate.top - 27), 56, 56), plate, FRect())


def _trick_width(card_height: float) -> float:
    return 3 * card_height * SPANISH_ASPECT + 2 * _GAP + 10


def _upright(box: FRect) -> Chair:
    side = min(box.width - 4, box.height - _PLATE - 46)
    plate = FRect(box.x, box.y + side - 3, box.width, _PLATE)
    below = FRect(box.x, plate.bottom + 3, box.width, min(60, box.bottom - plate.bottom - 3))
    return Chair(box_at((box.centerx, box.y + side / 2), side, side), plate, below)


def _sideways(portrait: FRect) -> Chair:
    plate = FRect(portrait.right + 4, portrait.y, _COLUMN, _PLATE)
    return Chair(portrait, plate, FRect(plate.x, plate.bottom + 3, _COLUMN, portrait.h - 31))


def _pile(room: FRect, onlooker: bool) -> Pile:
    cards = FRect(0, room.y + 4, PILE_CARD * SPANISH_ASPECT, PILE_CARD)
    cards.centerx = room.centerx
    name = box_at((room.centerx, cards.bottom + 17), min(room.width, 124), 24)
    name.height += 20 * onlooker  # The pair is named by its two people.
    return Pile(cards, name, FRect(name.x, name.bottom + 2, name.width, 34))
