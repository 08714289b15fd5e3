"""Draws the frieze over each tournament's draw sheet: `python -m tools.venues`."""

from collections.abc import Callable, Iterator
from itertools import cycle
from math import cos, pi, sin
from random import Random

from game.basics.assets import ASSETS

WIDTH, HEIGHT = 1040, 100
_INK = "#2a1a10"
_WOOD, _DARK_WOOD, _BRASS = "#8c5a2e", "#54331a", "#e2b552"
_FESTIVE = ("#d8362f", "#f6c431", "#2f8f56", "#fbf3dc", "#3574c4")

Shapes = Iterator[str]


def rect(x: float, y: float, width: float, height: float, fill: str, radius: float = 0) -> str:
    size = f'width="{width:g}" height="{height:g}"'
    return f'<rect x="{x:g}" y="{y:g}" {size} rx="{radius:g}" fill="{fill}"/>'


def disc(x: float, y: float, radius: float, fill: str, opacity: float = 1) -> str:
    return f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{radius:g}" fill="{fill}" opacity="{opacity:g}"/>'


def shape(x: float, y: float, outline: str, fill: str, ink: str = _INK, width: float = 1.2) -> str:
    pen = f'stroke="{ink}" stroke-width="{width:g}" stroke-linejoin="round" stroke-linecap="round"'
    return f'<path transform="translate({x:.1f} {y:.1f})" d="{outline}" fill="{fill}" {pen}/>'


def glow(x: float, y: float, radius: float) -> Shapes:
    return (disc(x, y, radius * share, "#ffe9a0", 0.09) for share in (1, 0.8, 0.6, 0.4))


def kitchen() -> Shapes:
    yield rect(0, 0, WIDTH, HEIGHT, "#c9bfa4")
    for row in range(2):
        for x in range(0, WIDTH, 52):
            y = 50 * row
            yield rect(x + 1, y + 1, 50, 48, "#f7f1de", 2)
            petals = "M0-15Q7-7 0 0Q7-7 15 0Q7 7 0 0Q7 7 0 15Q-7 7 0 0Q-7 7-15 0Q-7-7 0 0Q-7-7 0-15"
            yield shape(x + 26, y + 25, petals, "#9db8dc", "#7d9cc8", 1)
            yield disc(x + 26, y + 25, 3, "#ecc562")
    yield rect(0, 8, WIDTH, 7, _DARK_WOOD)
    for x, thing in zip(range(52, WIDTH, 104), cycle("pgcl"), strict=False):
        yield shape(x, 12, "M0 0V16", "none", width=2)
        if thing == "p":
            yield shape(x, 22, "M-3 0H3V24A23 23 0 1 1-3 24Z", "#b8642e")
            yield disc(x, 69, 16, "#dc8c4c")
        elif thing == "g":
            for place in range(5):
                head = "M0-9Q2-4 7-1A8 7 0 1 1-7-1Q-2-4 0-9Z"
                yield shape(x + (-6, 6)[place % 2], 32 + 12 * place, head, "#fff6e4", "#7a6244")
        elif thing == "c":
            for place in range(6):
                pepper = "M-4 0H4Q8 18-3 30Q0 14-4 0Z"
                yield shape(x + (-7, 6, 0)[place % 3], 24 + 8 * place, pepper, "#c22a22")
        else:
            yield shape(x, 22, "M-2 0H2V46H16A16 16 0 0 1-16 46H-2Z", "#b07a3e")
        yield disc(x, 12, 3, _BRASS)


def bar() -> Shapes:
    rng = Random(2)
    yield rect(0, 0, WIDTH, HEIGHT, "#3c2616")
    for x in range(8, WIDTH, 258):
        yield rect(x, 7, 250, 80, "#5e6a5e", 4)
        yield shape(x, 7, "M40 0H76L36 80H0ZM90 0H100L60 80H50Z", "#6f7c70", "none")
    for x in range(26, WIDTH - 10, 38):
        if rng.random() < 0.2:
            yield shape(x, 86, "M-9-26H9L7 0H-7Z", "#cfdcd6")
            yield shape(x, 86, "M-8-14H8L7 0H-7Z", "#8a1c2c")
            continue
        tall = rng.choice((60, 66, 72))
        body = f"M-12 0V{30 - tall}Q-12 {22 - tall}-4 {18 - tall}V{-tall}H4V{18 - tall}"
        glass = rng.choice(("#2d6a3a", "#6e1a26", "#c8862a", "#d9e4dc", "#27492c"))
        yield shape(x, 86, f"{body}Q12 {22 - tall} 12 {30 - tall}V0Z", glass)
        yield rect(x - 4, 86 - tall, 8, 7, rng.choice((_BRASS, "#c22a22")))
        yield rect(x - 11, 60, 22, 17, "#f5ead0")
        yield rect(x - 7, 66, 14, 4, rng.choice(_FESTIVE[::2]))
    yield rect(0, 86, WIDTH, 14, _WOOD)
    yield rect(0, 86, WIDTH, 3, "#b57c44")


def roofs(rng: Random, wall: str, window: str) -> Shapes:
    x = 0
    while x < WIDTH:
        wide, tall = rng.randrange(50, 90), rng.randrange(22, 44)
        gable = f"M0 0V{-tall}L{wide / 2} {-tall - 10}L{wide} {-tall}V0Z"
        yield shape(x, HEIGHT, gable, wall, "none")
        for across in range(12, wide - 12, 22):
            yield rect(x + across, HEIGHT - tall + 8, 7, 10, rng.choice((window, wall, window)))
        x += wide - 4


def fiestas() -> Shapes:
    rng = Random(3)
    yield rect(0, 0, WIDTH, HEIGHT, "#27356a")
    for (x, y), colour in zip(((130, 48), (390, 44), (650, 50), (910, 46)), _FESTIVE, strict=False):
        for ray in range(14):
            dx, dy = cos(ray * pi / 7), sin(ray * pi / 7)
            spark = f"M{7 * dx:.1f} {7 * dy:.1f}L{20 * dx:.1f} {20 * dy:.1f}"
            yield shape(x, y + 6, spark, "none", colour, 1.6)
    yield shape(520, HEIGHT, "M-16 0V-62L0-84L16-62V0Z", "#141a38", "none")
    yield shape(520, HEIGHT, "M-5-44V-54A5 5 0 0 1 5-54V-44Z", "#f6c431", "none")
    yield from roofs(rng, "#141a38", "#f6c431")
    colours = cycle(_FESTIVE)
    for x in range(0, WIDTH, 260):
        yield shape(x, 2, "M0 0Q130 30 260 0", "none", "#e8dcc0")
        for flag in range(10):
            along = (flag + 0.5) / 10
            sag = 2 + 60 * along * (1 - along)
            yield shape(x + 260 * along, sag, "M-10 0H10L0 23Z", next(colours), "none")


def casino() -> Shapes:
    yield rect(0, 0, WIDTH, HEIGHT, "#23402f")
    for x in range(0, WIDTH, 16):
        yield rect(x, 0, 7, HEIGHT, "#2a4a37")
    for x in range(104, WIDTH, 208):
        yield shape(x, 78, "M-44 0V-44A44 24 0 0 1 44-44V0Z", "#a9bcb8", _BRASS, 5)
        yield shape(x, 75, "M-30 0L4-62H20L-14 0ZM-6 0L27-58L32-55L1 0Z", "#cbd9d4", "none")
    for x in range(208, WIDTH, 208):
        yield from glow(x, 34, 46)
        yield shape(x, 64, "M0 0V-22M0-6Q-22 0-22-22M0-6Q22 0 22-22", "none", _BRASS, 3)
        for dx, y in ((-22, 36), (0, 30), (22, 36)):
            yield disc(x + dx, y, 9, "#fff4cc")
    yield rect(0, 76, WIDTH, 24, _DARK_WOOD)
    yield rect(0, 76, WIDTH, 4, _WOOD)
    for x in range(6, WIDTH, 52):
        yield rect(x, 85, 40, 11, "#3c2412", 1)


def fair() -> Shapes:
    yield rect(0, 0, WIDTH, HEIGHT, "#a6d2ea")
    yield shape(0, HEIGHT, "M0 0V-40Q150-76 320-42T680-46T1040-50V0Z", "#8fae62", "none")
    wares = ("#ee8a1c", "#c22a22", "#e9d27a", "#6a3a78", "#5f9a36")
    for x, colour, ware in zip(range(12, WIDTH, 208), cycle(_FESTIVE[::2]), wares, strict=False):
        for post in (8, 172):
            yield rect(x + post, 20, 4, 80, _DARK_WOOD)
        for row in range(3):
            for place in range(11 - row):
                fruit = "M-7 0A7 7 0 1 1 7 0A7 7 0 1 1-7 0Z"
                yield shape(x + 22 + 14 * place + 7 * row, 78 - 10 * row, fruit, ware, width=0.7)
        yield shape(x + 4, 80, "M0 0H176V20H0ZM0 10H176", "#b98548")
        for stripe in range(8):
            canvas = "M0 0H23V20A11.5 9 0 0 1 0 20Z"
            yield shape(x + 23 * stripe, 8, canvas, ("#fbf3dc", colour)[stripe % 2], width=0.7)


def final() -> Shapes:
    rng = Random(6)
    yield rect(0, 0, WIDTH, HEIGHT, "#5a0c16")
    for x in range(0, WIDTH, 26):
        yield rect(x + 3, 0, 17, HEIGHT, "#8e1622")
        yield rect(x + 8, 0, 6, HEIGHT, "#ab2430")
    for x in (260, 520, 780):
        yield from glow(x, 50, 50)
    for x in range(0, WIDTH, 130):
        yield shape(x, 0, "M0 0V10Q65 48 130 10V0Z", "#74101c", _BRASS, 3)
        yield shape(x, 0, "M14 8Q65 32 116 8", "none", "#4a0810", 2)
    for x in range(130, WIDTH, 130):
        yield shape(x, 10, "M0 0V16L-5 34H5L0 16", _BRASS, _BRASS, 2)
    for colour, top in (("#2c1218", 76), ("#160a10", 86)):
        for x in range(top % 20, WIDTH, 34):
            y = top + rng.randrange(-3, 4)
            yield disc(x, y, 9, colour)
            yield rect(x - 17, y + 7, 34, 30, colour, 10)


VENUES: tuple[Callable[[], Shapes], ...] = (kitchen, bar, fiestas, casino, fair, final)


def main() -> None:
    folder = ASSETS / "venues"
    folder.mkdir(exist_ok=True)
    frame = shape(0, 0, f"M0 0H{WIDTH}V{HEIGHT}H0Z", "none", _INK, 4)
    for venue in VENUES:
        head = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}">'
        drawing = f"{head}{''.join(venue())}{frame}</svg>\n"
        (folder / f"{venue.__name__}.svg").write_text(drawing, "utf-8", newline="\n")


if __name__ == "__main__":
    main()
