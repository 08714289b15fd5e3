"""Where everything goes on the guiñote table, in layout units."""

from pygame import FRect

from game.ui.canvas import Canvas, Point, box_at
from game.ui.card_drawing import SPANISH_ASPECT

RIVAL_CARD = 68
PILE_CARD = 82
SNUG_BAND = 34
PLATE = (98, 28)


class Geometry:
    def __init__(self, canvas: Canvas, talkative: bool) -> None:
        area = self.area = canvas.middle(1200, 700).inflate(-28, -26)
        # How much wider than the smallest window this one is, from 0 to 1 at 16:9.
        room = min(1.0, (area.width - 772) / 266)
        self.hand_card = 198 if canvas.large else 174
        self.trick_card = 138 + (16 if canvas.large else 4) * room
        self.stock_card = 100 + 16 * room

        self.scoreboard = FRect(area.x, area.y, 284 + 30 * room, 120)
        flank = 116 + 44 * room
        hand_top = area.bottom - self.hand_card - 14
        self.hand = FRect(area.x + flank, hand_top, area.width - 2 * flank, self.hand_card)
        widest_band = 900 if canvas.large else 760
        self.band = box_at((area.centerx, hand_top - 44), min(area.width - 212, widest_band), 48)
        # As a rule the band's full height is needed only before the person's card is down.
        spoken = self.band.height if talkative else SNUG_BAND
        self.trick = FRect(area.centerx - 160, area.y + RIVAL_CARD + 14, 320, 0)
        self.trick.height = self.band.bottom - spoken - 6 - self.trick.top

        self.playing_area = FRect(
            self.hand.x, self.trick.y, self.hand.w, hand_top - 12 - self.trick.y
        )

        side_y = area.y + 134
        aside = 206 + 62 * room  # From the middle to the stock, and to the rivals' pile.
        self.stock: Point = area.centerx - aside - 42, side_y + self.stock_card / 2 + 4
        self.stock_corner = FRect(0, side_y + 2, 140 + 68 * room, self.band.top - side_y - 5)
        self.stock_corner.centerx = self.stock[0] + self.stock_card / 4 - 4
        self.piles: tuple[Point, Point] = (
            (area.right - flank / 2 + 4, area.bottom - 76),
            (area.centerx + aside + 16, side_y + 44),
        )
        self.last_trick = box_at((self.piles[1][0], side_y + 135), 116 + 30 * room, 32)
        self.sort = box_at((self.piles[0][0], area.bottom - 156), 104, 34)

        self.hands: dict[str, Point] = {
            "top": (area.centerx, area.y + RIVAL_CARD / 2 + 2),
            "left": (area.x + PLATE[0] / 2 - 6, side_y + 108),
            "right": (area.right - PLATE[0] / 2 + 6, side_y + 108),
        }
        self.plates = {
            "top": FRect((area.centerx + 94, area.y + 2), PLATE),
            "left": FRect((area.x, side_y + 2), PLATE),
            "right": FRect((area.right - PLATE[0], side_y + 2), PLATE),
            "bottom": FRect(area.x, area.bottom - PLATE[1], flank - 18, PLATE[1]),
        }
        # Each seat's tokens start here: who dealt, and what has been sung.
        self.tokens: dict[str, Point] = {
            "top": (self.plates["top"].x, self.plates["top"].bottom + 4),
            "left": (area.x, side_y + 184),
            "right": (area.right - PLATE[0], side_y + 184),
            "bottom": (area.x, area.bottom - PLATE[1] - 26),
        }
        self.cantes = FRect(area.x, area.bottom - 190, flank - 14, 132)

    def played(self, place: str) -> Point:
        """Where the card of the seat in that place lands."""
        across = self.trick_card * SPANISH_ASPECT + 9
        down = min(self.trick_card + 6, self.trick.height - self.trick_card) / 2
        x, y = self.trick.center
        level = max(y, self.scoreboard.bottom + self.trick_card / 2 + 10)
        return {
            "bottom": (x, y + down),
            "right": (x + across, level),
            "top": (x, y - down),
            "left": (x - across, level),
        }[place]
