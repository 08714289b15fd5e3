"""Colours and materials. Every pairing of text and ground is tested for a contrast of 4.5:1."""

from typing import NamedTuple

Colour = tuple[int, int, int]
Tint = tuple[int, int, int, int]

CREAM = (251, 245, 227)
MUTED = (222, 224, 208)
GOLD = (255, 216, 112)
BRASS = (196, 152, 62)
INK = (34, 26, 20)
SEPIA = (92, 68, 44)  # On paper, what MUTED is on slate.
BLACK = (0, 0, 0)
WHITE = (255, 255, 255)
GOOD = (168, 240, 178)
BAD = (255, 190, 176)
RED = (176, 30, 36)
CHALK_BLUE = (170, 214, 255)
PAIRS = (GOLD, CHALK_BLUE)

# Each cloth, under the lamp and at the far corners.
CLOTHS = {
    "green": ((28, 108, 60), (6, 46, 28)),
    "blue": ((34, 92, 140), (8, 30, 58)),
    "red": ((144, 40, 48), (54, 10, 18)),
    "wine": ((104, 44, 100), (38, 12, 40)),
    "ochre": ((122, 86, 30), (52, 32, 10)),
    "night": ((56, 60, 92), (14, 16, 32)),
}


class Grain(NamedTuple):
    """A tile in assets/grains/, and the layout units that it covers."""

    name: str
    width: int
    height: int


WOOD_GRAIN = Grain("wood", 256, 64)
_STONE = Grain("slate", 256, 256)
_FIBRE = Grain("paper", 96, 96)
_NAP = Grain("felt", 96, 96)
WEAVES = {"ochre": Grain("check", 96, 96)}  # The cloths that are not felt.


class Place(NamedTuple):
    """What a place has besides its drawings in assets/places."""

    grain: Grain  # Of the table's top.
    dusk: Colour  # What is left of white light at the far corners.


PLACES = {
    "kitchen": Place(_FIBRE, (168, 140, 120)),
    "bar": Place(Grain("marble", 512, 512), (130, 124, 104)),
    "fiestas": Place(WOOD_GRAIN, (84, 92, 168)),
    "casino": Place(_NAP, (110, 92, 100)),
    "fair": Place(Grain("canvas", 96, 96), (190, 190, 180)),
    "final": Place(_NAP, (56, 50, 84)),
}


class Finish(NamedTuple):
    """How a rounded plate is filled and edged. Sizes are in layout units."""

    top: Tint
    bottom: Tint
    edge: Tint = (0, 0, 0, 0)
    edge_width: float = 1
    radius: float = 9
    text: Colour = CREAM
    grain: Grain | None = None
    raised: bool = False  # Lit along the top and with a lip below: something to press.
    thread: Tint | None = None  # Stitches, just inside the edge.
    frame: float = 0  # A wooden one, this wide, in place of the edge.


def flat(tint: Tint, radius: float = 9) -> Finish:
    return Finish(tint, tint, radius=radius)


def outline(tint: Tint, width: float, radius: float = 9) -> Finish:
    return Finish((0, 0, 0, 0), (0, 0, 0, 0), tint, width, radius)


def _solid(
    top: Colour, bottom: Colour, edge: Colour, radius: float, grain: Grain, text: Colour = CREAM
) -> Finish:
    return Finish((*top, 255), (*bottom, 255), (*edge, 255), 1, radius, text, grain)


def _plank(top: Colour, bottom: Colour, edge: Colour, text: Colour = CREAM) -> Finish:
    return _solid(top, bottom, edge, 7, WOOD_GRAIN, text)._replace(raised=True)


FRAME = (158, 104, 56)

# Wood.
WOOD = _solid(FRAME, (122, 76, 38), (44, 24, 12), 7, WOOD_GRAIN)
BAR = _solid((76, 44, 24), (48, 27, 14), (30, 16, 8), 0, WOOD_GRAIN)
BUTTON = _plank((130, 82, 44), (100, 60, 32), (36, 20, 10))
PRIMARY = _plank((255, 226, 132), (244, 188, 70), (92, 58, 12), INK)._replace(grain=_FIBRE)
DANGER = _plank((176, 52, 44), (134, 32, 30), (52, 12, 10))
COUNTER = _solid((66, 40, 24), (40, 24, 14), GOLD, 99, WOOD_GRAIN)._replace(edge_width=1.5)
DISABLED = Finish((30, 20, 12, 190), (30, 20, 12, 190), (150, 120, 90, 90), 1, 7, (190, 180, 162))

# Slate, and chalk on it.
SLATE = _solid((48, 60, 58), (48, 60, 58), (14, 12, 10), 3, _STONE)
SHEET = SLATE._replace(radius=0, frame=10)
WELL = flat((0, 0, 0, 70), 5)
STRIPE = flat((255, 255, 255, 12), 4)
RULE = flat((255, 255, 255, 70), 0)

# Paper.
PAPER = _solid((255, 248, 222), (255, 248, 222), (150, 120, 76), 4, _FIBRE, INK)
PENCIL = flat((*SEPIA, 110), 0)

# Cloth: patches sewn on the table's own, which shows through them, and a ribbon.
GLASS = flat((0, 0, 0, 104))._replace(thread=(*CREAM, 84))
NAME_PATCH = flat((0, 0, 0, 172))  # Dark enough for a lantern to hang behind it.
ATTENTION = Finish((0, 0, 0, 140), (0, 0, 0, 140), (*GOLD, 255), 2)
SLOT = flat((0, 0, 0, 36))._replace(thread=(*CREAM, 120))
RIBBON = _solid((150, 26, 34), (98, 12, 22), (56, 6, 12), 6, _NAP, GOLD)._replace(
    thread=(*GOLD, 255)
)
QUIET_RIBBON = GLASS._replace(top=(20, 36, 54, 255), bottom=(20, 36, 54, 255), text=CHALK_BLUE)

FOCUS = outline((*WHITE, 255), 3, 11)
FOCUS_SHADOW = outline((*INK, 255), 5, 12)  # So that the ring shows on paper too.


def patch_of(cloth: str) -> Finish:
    colour = CLOTHS[cloth][0]
    return _solid(colour, colour, INK, 5, WEAVES.get(cloth, _NAP))._replace(thread=GLASS.thread)


def lit(finish: Finish, amount: int) -> Finish:
    """The same finish under the pointer, or (with a negative amount) pressed."""

    def shift(tint: Tint) -> Tint:
        red, green, blue = (max(0, min(255, channel + amount)) for channel in tint[:3])
        return red, green, blue, tint[3]

    return finish._replace(top=shift(finish.top), bottom=shift(finish.bottom))
