"""Each place from outside. They stand on y = 84, about the origin of a square 200 across."""

from tools.cards import geometry as geo
from tools.cards.geometry import mirrored, oval
from tools.cards.kit import GREEN, RED, WHITE, Tone, place
from tools.cards.pen import both, dots, lines, shape
from tools.cast.marks import cord, dye
from tools.things import fiesta, kitchen, living
from tools.things.fiesta import FESTIVE
from tools.things.marks import BRASS, CLAY, CREAM, OAK, WALNUT, box, rod, solid

_LAMPLIGHT = "#FFDC78"
_BRICK = Tone("#DCA468", "#AC7440", "")


def _arch(x: float, top: float, half: float, bottom: float, fill: str) -> str:
    spec = f"{-half},{bottom}! {-half},{top + half}! {-half * 0.7},{top + half * 0.3} 0,{top} "
    spec += f"{half * 0.7},{top + half * 0.3} {half},{top + half}! {half},{bottom}!"
    return shape(geo.moved(spec, x), fill, 2.6)


def _window(x: float, y: float, shutter: str) -> str:
    panes = lines(WALNUT.shade, 2, f"{x},{y - 12} {x},{y + 12};{x - 9},{y} {x + 9},{y}")
    return (
        shape(box(x - 17, y - 13, x + 17, y + 13), shutter, 2.4)
        + shape(box(x - 9, y - 13, x + 9, y + 13), _LAMPLIGHT, 2)
        + panes
    )


def _roof(half: float, top: float, eaves: float) -> str:
    spec = f"{18 - half},{top}! {half - 18},{top}! {half},{eaves}! {-half},{eaves}!"
    ridges = (
        f"{x * (1 - 18 / half)},{top + 3} {x},{eaves - 2}"
        for x in range(12 - int(half), int(half) - 6, 12)
    )
    return solid(spec, CLAY, lines(CLAY.shade, 2, *ridges), depth=4)


def _awning(half: int, top: float, colour: str) -> str:
    pitch = half / 4
    flap = f"0,0! {pitch},0! {pitch},22! {pitch / 2},30 0,22!"
    flaps = (geo.moved(flap, complex(i * pitch - half, top)) for i in range(8))
    return "".join(shape(spec, (colour, CREAM.light)[i % 2], 2.4) for i, spec in enumerate(flaps))


def house() -> str:
    return (
        dots([48 - 74j, 58 - 82j, 72 - 84j], 9, WHITE.base, 2)
        + solid(box(32, -62, 52, -30), WHITE, depth=5)
        + solid(box(-68, -4, 68, 84), WHITE, shape(box(-68, 68, 68, 84), "#5F8CC8", 2))
        + _roof(82, -40, 0)
        + _arch(-28, 22, 19, 84, WALNUT.base)
        + _window(30, 32, GREEN.base)
        + place(living.geranio(), -72, 62, 0.26)
    )


def tavern() -> str:
    return (
        solid(box(-66, -52, 66, 84), dye("#E8B858"))
        + _roof(78, -80, -50)
        + _window(-30, -26, WALNUT.base)
        + _window(30, -26, WALNUT.base)
        + shape(box(-54, 20, -20, 84), WALNUT.shade, 2.6)
        + shape(box(-8, 20, 54, 62), _LAMPLIGHT, 2.6)
        + place(kitchen.porron(), 20, 46, 0.18)
        + _awning(72, -2, GREEN.base)
        + place(kitchen.tonel(), 68, 62, 0.29)
    )


def church() -> str:
    string = "-40,-44 24,-12 88,-22"
    flags = (
        shape(geo.moved("-8,0! 8,0! 0,19!", at, way), colour, 2)
        for (at, way), colour in zip(geo.stations(string, 19), FESTIVE * 2, strict=False)
    )
    return (
        solid("-30,84! -30,24! 22,0! 74,24! 74,84!", _BRICK)
        + _arch(24, 42, 16, 84, WALNUT.base)
        + solid(
            box(-78, -52, -28, 84), _BRICK, lines(_BRICK.shade, 3, "-76,-6 -30,-6;-76,40 -30,40")
        )
        + solid("-82,-52! -53,-90! -24,-52!", dye("#3F84D8"), depth=7)
        + _arch(-53, -44, 13, -12, "#3A2418")
        + place(fiesta.campana(), -53, -25, 0.13)
        + shape(oval(-53, 16, 12), WHITE.base, 2.4)
        + lines(WALNUT.shade, 2, "-53,8 -53,16! -47,19")
        + rod(OAK, 4, "88,-26 88,84")
        + "".join(flags)
        + lines(WALNUT.shade, 2, string)
    )


def club() -> str:
    stone = dye("#E4B8A4")
    railing = lines(WALNUT.shade, 2, "-68,0 68,0", *(f"{x},0 {x},16" for x in range(-68, 69, 8)))
    return (
        solid(mirrored("0,-82 20,-74 30,-58! 80,-58! 80,84! 0,84"), stone)
        + shape(oval(0, -62, 11), WHITE.base, 2.4)
        + lines(WALNUT.shade, 2, "0,-69 0,-62! 5,-60")
        + cord(CREAM.light, 5, "-83,-45 83,-45;-83,20 83,20")
        + "".join(_arch(x, -34, 14, 16, _LAMPLIGHT) for x in (-48, 0, 48))
        + railing
        + _arch(0, 32, 18, 84, GREEN.shade)
        + both(_arch(50, 36, 12, 70, _LAMPLIGHT))
    )


def market() -> str:
    tent = mirrored("0,-70! 34,-40 84,-20! 0,-20")
    return (
        shape("0,-92! 30,-84! 0,-76!", FESTIVE[1], 2.4)
        + rod(OAK, 3, "0,-92 0,-66")
        + solid(box(-72, -10, 72, 50), WALNUT, depth=0)
        + both(rod(OAK, 6, "74,-10 74,84"))
        + solid(tent, WHITE, shape("0,-70! 21,-20! -21,-20!", RED.base, 2), depth=6)
        + _awning(84, -20, RED.base)
        + place(kitchen.cesta(), -36, 32, 0.3)
        + place(kitchen.fruit_bowl(), 34, 30, 0.34)
        + solid(box(-78, 54, 78, 84), OAK, lines(OAK.shade, 2, "-76,69 76,69"), depth=5)
    )


def theatre() -> str:
    columns = (solid(box(x - 7, -22, x + 7, 66), CREAM, depth=5) for x in (-68, -36, 36, 68))
    return (
        solid(box(-74, -26, 74, 70), dye("#9C2430"), depth=0)
        + _arch(0, 4, 21, 68, _LAMPLIGHT)
        + "".join(columns)
        + solid("-88,-36! 0,-84! 88,-36!", CREAM, depth=6)
        + shape(geo.moved(geo.star(5, 17, 7), -55j), BRASS.base, 2)
        + solid(box(-82, -36, 82, -22), CREAM, depth=4)
        + solid("-82,66! 82,66! 90,84! -90,84!", CREAM, depth=4)
        + shape("-19,66! 19,66! 30,86! -30,86!", RED.base, 2.4)
    )
