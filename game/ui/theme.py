"""Colours. Every pairing of text and ground is tested for a contrast of 4.5:1."""

from typing import NamedTuple

Colour = tuple[int, int, int]
Tint = tuple[int, int, int, int]

CREAM = (251, 245, 227)
MUTED = (214, 222, 208)
GOLD = (255, 216, 112)
BRASS = (196, 152, 62)
INK = (34, 26, 20)
BLACK = (0, 0, 0)
WHITE = (255, 255, 255)
GOOD = (168, 240, 178)
BAD = (255, 190, 176)
RED = (176, 30, 36)
CHALK_BLUE = (170, 214, 255)
PAIRS = (GOLD, CHALK_BLUE)

# Each cloth, under the lamp and at the far corners.
CLOTHS = {
    "green": ((22, 102, 60), (5, 44, 28)),
    "blue": ((30, 86, 134), (8, 30, 58)),
    "red": ((134, 36, 46), (52, 10, 18)),
}


class Finish(NamedTuple):
    """How a rounded plate is filled and edged. Sizes are in layout units."""

    top: Tint
    bottom: Tint
    edge: Tint = (0, 0, 0, 0)
    edge_width: float = 1
    radius: float = 9
    text: Colour = CREAM


def flat(tint: Tint, radius: float = 9) -> Finish:
    return Finish(tint, tint, radius=radius)


def outline(tint: Tint, width: float, radius: float = 9) -> Finish:
    return Finish((0, 0, 0, 0), (0, 0, 0, 0), tint, width, radius)


SHEET = Finish((36, 46, 44, 255), (22, 29, 29, 255), (*BRASS, 255), 1.5, 14)
GLASS = Finish((0, 0, 0, 96), (0, 0, 0, 120), (255, 255, 255, 30))
WELL = flat((0, 0, 0, 70), 7)
STRIPE = flat((255, 255, 255, 14), 6)
RULE = flat((255, 255, 255, 50), 0)
SLOT = Finish((0, 0, 0, 30), (0, 0, 0, 44), (255, 255, 255, 70), 1.5)
WOOD = Finish((150, 98, 50, 255), (98, 58, 28, 255), (52, 30, 14, 255), 1.2, 8)
SLATE = Finish((40, 46, 48, 255), (26, 30, 32, 255), (14, 12, 10, 255), 1.2, 4)
PAPER = Finish((*CREAM, 255), (240, 229, 200, 255), (*BRASS, 255), 1, 8, INK)
PRIMARY = Finish((255, 222, 128, 255), (226, 168, 52, 255), (120, 80, 16, 255), 1.2, 9, INK)
BUTTON = Finish((62, 76, 74, 255), (38, 48, 48, 255), (150, 160, 146, 200), 1)
DANGER = Finish((160, 48, 46, 255), (112, 28, 30, 255), (226, 150, 130, 220), 1)
DISABLED = Finish((0, 0, 0, 60), (0, 0, 0, 60), (255, 255, 255, 26), 1, 9, (186, 196, 186))
RIBBON = Finish((128, 22, 30, 255), (78, 10, 18, 255), (*GOLD, 255), 2.5, 16, GOLD)
COUNTER = Finish((*INK, 255), (*INK, 255), (*GOLD, 255), 1.5, 99)
FOCUS = outline((*WHITE, 255), 3, 12)
ATTENTION = Finish((0, 0, 0, 130), (0, 0, 0, 150), (*GOLD, 255), 2)


def lit(finish: Finish, amount: int) -> Finish:
    """The same finish under the pointer, or (with a negative amount) pressed."""

    def shift(tint: Tint) -> Tint:
        red, green, blue = (max(0, min(255, channel + amount)) for channel in tint[:3])
        return red, green, blue, tint[3]

    return finish._replace(top=shift(finish.top), bottom=shift(finish.bottom))
