"""The interface glyphs, the crown, the application icon and the logo.

Run `python -m tools.cards.branding` to write them to assets/icons.
"""

from tools.cards import geometry as geo
from tools.cards import kit, outlines, pen, shading
from tools.cards.french import card
from tools.cards.geometry import mirrored
from tools.cards.kit import BLUE, GOLD, INK, IVORY, RED, path, place

GLYPH = "#FFFFFF"
DARK = "#2A1606"


def _line(data: str, width: float = 11) -> str:
    return path(data, "none", GLYPH, width)


def _fill(data: str, rounding: float = 6) -> str:
    return path(data, GLYPH, GLYPH if rounding else None, rounding)


def _turned(body: str, degrees: int) -> str:
    return f'<g transform="rotate({degrees} 50 50)">{body}</g>'


def _gear() -> str:
    tooth = ((30, -15), (42, -8), (42, 8), (30, 15))
    rim = [50 + 50j + geo.polar(r, 45 * i + angle) for i in range(8) for r, angle in tooth]
    return _fill(kit.polygon(rim) + pen.discs([50 + 50j], 17))


def _corners(data: str) -> str:
    return "".join(_turned(_line(data), 90 * i) for i in range(4))


def glyphs() -> dict[str, str]:
    """White shapes on a 100 by 100 square, for the game to tint."""
    chevron = _line("M64 20L34 50L64 80", 13)
    first = _line("M74 22L46 50L74 78M26 22V78", 13)
    page = "M44 26C35 18 22 17 9 20V76C22 73 35 74 44 82Z"
    return {
        "gear": _gear(),
        "pause": _fill("M26 20H38V80H26ZM62 20H74V80H62Z", 10),
        "play": _fill("M30 19L81 50L30 81Z", 12),
        "fullscreen": _corners("M16 37V16H37"),
        "windowed": _corners("M15 36H36V15"),
        "back": _line("M44 22L16 50L44 78M18 50H85", 13),
        "close": _line("M23 23L77 77M77 23L23 77", 13),
        "check": _line("M16 53L39 76L84 26", 13),
        "plus": _line("M50 18V82M18 50H82", 13),
        "minus": _line("M18 50H82", 13),
        "left": chevron,
        "up": _turned(chevron, 90),
        "right": _turned(chevron, 180),
        "down": _turned(chevron, 270),
        "first": first,
        "last": _turned(first, 180),
        "eye": _line("M8 50C28 13 72 13 92 50C72 87 28 87 8 50Z", 9)
        + kit.circle(50, 50, 15, GLYPH),
        "eye-off": _line(
            "M45 22.5C63 21 81 30 92 50Q88 58 82 63M55 77.5C37 79 19 70 8 50Q12 42 18 37", 9
        )
        + _line("M17 15L83 85"),
        "offline": _line("M10 38C32 16 68 16 90 38M27 57C40 45 60 45 73 57M20 14L82 82", 9)
        + kit.circle(50, 76, 9, GLYPH),
        "sort": _line("M26 18V82M11 67L26 82L41 67M54 22H90M56 47H80M58 72H69"),
        "book": _fill(page, 5) + place(_fill(page, 5), 100, flip=True),
        "bulb": _line("M38 66C38 56 24 52 24 36C24 2 76 2 76 36C76 52 62 56 62 66Z", 10)
        + _line("M39 80H61M45 91H55", 9),
        "chart": _fill("M14 56H26V84H14ZM44 16H56V84H44ZM74 38H86V84H74Z", 8),
        "history": _line("M20 31A37 37 0 1 1 17 64M53 31V52L67 61", 10)
        + _fill("M11 17L10 42L35 39Z", 5),
        "lock": _line("M32 46V32A18 18 0 0 1 68 32V46")
        + _fill(
            "M27 42H73Q83 42 83 52V82Q83 92 73 92H27Q17 92 17 82V52Q17 42 27 42Z"
            "M45 68V78H55V68A9 9 0 1 0 45 68Z",
            0,
        ),
        "star": _fill(kit.spline(geo.moved(geo.star(5, 42, 19), 50 + 54j)), 8),
        "people": kit.circle(35, 31, 16, GLYPH)
        + _fill("M8 82C8 48 62 48 62 82Z")
        + kit.circle(73, 36, 13, GLYPH)
        + _fill("M73 82C73 72 70 64 65 59C80 54 93 63 93 82Z"),
        "person": kit.circle(50, 29, 18, GLYPH) + _fill("M18 86C18 46 82 46 82 86Z"),
        "copy": _fill("M40 38H84V86H40Z", 12)
        + _line("M20 66Q14 66 14 58V20Q14 13 21 13H56Q63 13 63 19", 10),
        "save": _line("M50 12V60M30 42L50 62L70 42M14 64V77Q14 86 23 86H77Q86 86 86 77V64"),
        "replay": _line("M76 29A35 35 0 1 0 83 63", 12) + _fill("M87 14L88 43L59 39Z"),
        "flame": _fill(
            "M47 4C68 16 72 31 69 44Q76 41 78 33C94 58 86 95 50 95C18 95 8 66 23 43"
            "C31 30 50 23 47 4ZM50 54C46 63 36 67 36 76C36 91 64 91 64 76C64 67 56 64 50 54Z",
            0,
        ),
    }


def _gradient(name: str, top: float, bottom: float, *colours: str) -> str:
    stops = "".join(
        f'<stop offset="{100 * i // (len(colours) - 1)}%" stop-color="{colour}"/>'
        for i, colour in enumerate(colours)
    )
    return (
        f'<defs><linearGradient id="{name}" gradientUnits="userSpaceOnUse" '
        f'x1="0" y1="{top}" x2="0" y2="{bottom}">{stops}</linearGradient></defs>'
    )


def crown() -> str:
    rays = mirrored("0,15! 9,35 19,46! 30,40 41,27! 39,54 33,76! 0,74")
    band = mirrored("0,68 18,69 34,72! 32,88! 17,86 0,85")
    body = (
        _gradient("gold", 15, 80, GOLD.light, GOLD.base, GOLD.base)
        + path(kit.spline(rays), "url(#gold)", INK, 2.4)
        + pen.both(pen.brush(GOLD.light, 3, "36,40 34,54 30,66"))
        + pen.shape("0,44! 6,54! 0,63! -6,54!", RED.base, 1.8)
        + shading.solid(band, GOLD, depth=4, width=2.4)
        + pen.beads("0,13", 7.5, GOLD.light, 2.2)
        + pen.beads("-41,25 41,25", 6.5, GOLD.light, 2.2)
        + pen.beads("0,76.5", 4.4, BLUE.base, 1.4)
        + pen.beads("-19,78 19,78", 3.6, RED.base, 1.4)
    )
    return place(body, 50, 2)


def _small_card(face: str, x: float, turn: float) -> str:
    blank = "M-42 -80H42Q54 -80 54 -68V68Q54 80 42 80H-42Q-54 80 -54 68V-68Q-54 -80 -42 -80Z"
    return place(path(blank, IVORY, "#0C2C1B", 5) + face, x, 128, turn=turn)


def app() -> str:
    """A card of each deck on the cloth."""

    coin = (
        kit.circle(0, 0, 42, GOLD.base, INK, 4.5)
        + kit.circle(0, 0, 31, RED.base, INK, 2.5)
        + pen.shape(geo.star(8, 29, 14), GOLD.light, 2)
        + kit.circle(0, 0, 9, GOLD.base, INK, 2)
    )
    return (
        _gradient("cloth", 0, 256, "#2F9558", "#124C2D")
        + '<rect x="8" y="8" width="240" height="240" rx="52" fill="url(#cloth)" '
        f'stroke="{GOLD.base}" stroke-width="8"/>'
        + _small_card(card.sign("h", -14, -12, 66), 94, -14)
        + _small_card(coin, 160, 11)
    )


# Upright letters on the line y = 0, slanted when they are set.
_LETTERS = {
    "a": (
        "M52 -62C48 -71 41 -74 34 -74C14 -74 0 -54 0 -29C0 -9 9 2 23 2C35 2 45 -7 52 -22L50 -34"
        "C46 -20 40 -10 33 -10C26 -10 23 -16 23 -27C23 -47 30 -67 40 -67C45 -67 49 -63 50 -55Z",
        "M48 -72H70V-17C70 -11 72 -9 75 -9C81 -9 87 -18 91 -32L95 -26C90 -8 80 2 66 2"
        "C54 2 48 -5 48 -18Z",
    ),
    "p": (
        "M0 -76Q13 -78 22 -86V32C22 38 25 39 32 40V46H-10V40C-3 39 0 38 0 32Z",
        "M18 -10C22 -1 29 2 36 2C56 2 70 -18 70 -43C70 -63 61 -74 47 -74C35 -74 25 -65 18 -50"
        "L20 -38C24 -52 30 -62 37 -62C44 -62 47 -56 47 -45C47 -25 40 -5 30 -5"
        "C25 -5 21 -9 20 -17Z",
    ),
    "e": (
        "M38 -74C52 -74 60 -66 60 -55C60 -40 44 -30 23 -28C23 -15 28 -8 38 -8C50 -8 62 -16 69 -32"
        "L73 -26C65 -8 50 2 32 2C11 2 0 -11 0 -31C0 -55 16 -74 38 -74Z"
        "M23 -35C35 -37 43 -45 43 -58C43 -64 41 -67 37 -67C29 -67 24 -52 23 -35Z",
    ),
    "t": (
        "M0 -90Q13 -94 22 -104V-72H40V-64H22V-18C22 -11 25 -9 29 -9C35 -9 42 -18 46 -32L50 -26"
        "C45 -8 35 2 20 2C7 2 0 -5 0 -19V-64H-5V-72H0Z",
    ),
    "T": (
        "M12 -104H39V-18C39 -9 42 -7 52 -6V1H-4V-6C8 -7 12 -9 12 -18Z",
        "M-36 -58C-56 -56 -70 -68 -70 -85C-70 -108 -48 -122 -16 -122C24 -122 60 -110 92 -110"
        "C106 -110 116 -114 122 -124L127 -121C121 -101 106 -92 84 -92C50 -92 14 -104 -22 -104"
        "C-46 -104 -61 -97 -61 -83C-61 -73 -55 -67 -47 -66C-54 -76 -47 -87 -37 -87"
        "C-20 -87 -18 -60 -36 -58Z",
    ),
}
_WORD = (("T", -6), ("a", 54), ("p", 144), ("e", 221), ("t", 291), ("e", 334))
_SWASHES = (
    "M402 -30L403 -32C410 -48 419 -58 434 -58C450 -58 459 -45 459 -29C459 12 420 38 366 38"
    "C310 38 256 22 214 22C202 22 192 25 186 31L183 28C191 16 204 12 222 12"
    "C266 12 314 23 366 23C416 23 449 4 449 -29C449 -42 443 -51 433 -51"
    "C421 -51 414 -42 407 -26L405 -22Z",
    "M126 20C108 37 86 39 64 36C38 32 16 24 -8 26C-20 27 -28 31 -38 31"
    "C-54 31 -64 21 -64 8C-64 -4 -55 -12 -45 -12"
    "C-29 -12 -27 11 -42 11C-49 11 -53 6 -53 0C-61 9 -54 23 -38 23"
    "C-26 23 -16 16 4 16C44 16 88 38 124 17Z",
)


def logo() -> str:
    """The name in raised gold: outline, side, lit bevel and face, each over all the letters."""
    parts = [(data, x) for letter, x in _WORD for data in _LETTERS[letter]]
    parts += [(data, 0) for data in _SWASHES]

    def layer(fill: str, stroke: str | None, width: float, dx: float, dy: float) -> str:
        return "".join(place(path(data, fill, stroke, width), x + dx, dy) for data, x in parts)

    glints = pen.tint(
        "#FFFDF0",
        *(
            geo.moved(geo.star(4, 1, 0.16), at, size)
            for at, size in ((96 + 14j, 13), (441 + 32j, 10))
        ),
    )
    word = (
        layer(DARK, DARK, 10, 2, 4)
        + layer(DARK, DARK, 9, 0, 0)
        + layer("#8A5210", "#8A5210", 2.6, 2, 3.6)
        + layer("#8A5210", "#8A5210", 2.6, 1, 1.8)
        + layer("#FFF6CE", "#FFF6CE", 2, -0.3, -0.4)
        + layer("url(#leaf)", None, 0, 0.3, 0.4)
    )
    gold = _gradient(
        "leaf", -122, 46, "#FFEDA6", "#F8D35E", "#FBDD78", "#E9A822", "#CF8A18", "#F6CF58"
    )
    return gold + f'<g transform="translate(88 140) scale(1.06) skewX(-11)">{word}</g>' + glints


def main() -> None:
    files = {name: kit.document(body, 100, 100) for name, body in glyphs().items()}
    files["crown"] = kit.document(crown(), 100, 100)
    files["app"] = kit.document(app(), 256, 256)
    files["logo"] = outlines.compact(kit.document(logo(), 600, 200))
    kit.write(kit.ASSETS.parent / "icons", files)


if __name__ == "__main__":
    main()
