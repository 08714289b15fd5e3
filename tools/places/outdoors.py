"""The square on a night of fiestas, and the fair by day."""

from itertools import cycle
from random import Random

from tools.cards import geometry as geo
from tools.cards.geometry import oval
from tools.cards.kit import Tone, place
from tools.cards.pen import dots, lines, shape, tint
from tools.cast import prizes
from tools.places import landmarks
from tools.places.scenery import (
    HORIZON,
    WIDTH,
    Place,
    along,
    crowd,
    far_edge,
    glow,
    lit,
    lying,
    onlooker,
    rect,
    side,
    standing,
    wash,
)
from tools.things import fiesta, kitchen
from tools.things.fiesta import FESTIVE
from tools.things.marks import OAK, WALNUT


def _trestle(rng: Random) -> str:
    """Planks, with confetti on them."""
    planks = zip(range(0, 240, 60), ("#7C4E30", "#70462C", "#80522E", "#744830"), strict=True)
    confetti = (
        tint(colour, oval(rng.uniform(6, 234), rng.uniform(6, 234), 3.2, 2.4))
        for colour in ("#A42C28", "#1E6840", "#2C56A4", "#725A14", "#8C3478") * 2
    )
    boards = (rect(0, y, 240, 60, wood) + rect(0, y + 29, 240, 2, "#3C2414") for y, wood in planks)
    return "".join(boards) + "".join(confetti)


def _houses(rng: Random) -> str:
    street, x = "", 0
    while x < WIDTH:
        wide = min(rng.randrange(64, 100), WIDTH - x)
        top, front = rng.randrange(62, 84), rng.choice(("#2C2E58", "#363460", "#262850"))
        street += rect(x, top, wide, HORIZON - top, front)
        roof = f"-2,1! 8,-9! {wide - 8},-9! {wide + 2},1!"
        street += tint("#181834", geo.moved(roof, complex(x, top)))
        for across in range(12, wide - 14, 22):
            street += rect(
                x + across, top + 9, 9, 14, rng.choice(("#E0A840", "#181834", "#C88430"))
            )
        x += wide
    return street


def _firework(x: float, y: float, colour: str) -> str:
    rays = (
        geo.through(complex(x, y) + geo.polar(r, a) for r in (9, 22)) for a in range(0, 360, 24)
    )
    sparks = (complex(x, y) + geo.polar(28, a) for a in range(12, 360, 24))
    return glow(x, y, 46, colour, 0.3) + lines(colour, 1.3, *rays) + dots(sparks, 1.3, colour)


def fiestas() -> Place:
    light, rim, rng = "#C4B0A8", Tone("#4C2C1A", "", "#8C6038"), Random(3)
    colours = cycle(FESTIVE)

    def string(x: int) -> str:
        wire = f"{x},4 {x + 90},24 {x + 180},4"
        flags, lamps = "", ""
        for i, (at, way) in enumerate(geo.stations(wire, 20)):
            colour = next(colours)
            if i % 3 == 1:
                lamps += glow(at.real, at.imag + 16, 40, "#FFC060", 0.42)
                lamps += place(fiesta.lantern(colour), at.real, at.imag + 15, 0.21)
            else:
                flags += tint(colour, geo.moved("-8,0! 8,0! 0,19!", at, way))
        return lit(lines("#E8DCC0", 1.2, wire) + flags, "#B0A4B0") + lamps

    tower = (
        tint("#3E3C6C", "-19,122! -19,46! -14,46! -14,30! 0,12! 14,30! 14,46! 19,46! 19,122!")
        + tint("#E0A840", "-6,68! -6,54 0,49 6,54 6,68!")
        + dots([82j], 7, "#C8C0B0")
        + lines("#181834", 1.2, "0,77 0,82! 4,84")
    )
    stars = dots(
        (complex(rng.uniform(0, WIDTH), rng.uniform(0, 60)) for _ in range(90)), 0.8, "#A8B0D8"
    )
    wall = (
        wash(0, HORIZON, ("#0E1238", 1), ("#4A3A78", 1))
        + stars
        + "".join(
            _firework(x, 48, colour)
            for x, colour in (
                (180, "#F07888"),
                (560, "#F6C431"),
                (1010, "#F07888"),
                (1300, "#78D0A0"),
            )
        )
        + _houses(rng)
        + place(tower, 646)
        + place(tower, 916, 22, 0.82)
        + crowd(108, 30, "#100E24", 0.72)
        + "".join(map(string, range(0, WIDTH, 180)))
    )
    return Place(
        _trestle(rng),
        wall + far_edge(rim),
        side(rim, ("#2A2A44", "#22223A"), 24, range(136, 450, 16)),
        lit(
            standing(kitchen.botijo(), 76, 190, 0.56, 40)
            + lying(fiesta.castanuelas(), 130, 208, 0.28, 14),
            light,
        ),
        lit(lying(fiesta.bandurria(), 74, 88, 0.54, 108), light),
        landmarks.church(),
    )


def fair() -> Place:
    light, rim = "#C8C4B8", Tone("#6A5428", "", "#A48C50")
    wares = cycle(("#EE8A1C", "#D03028", "#E9D27A", "#7A4A98", "#6FAA3E"))
    awnings = cycle((FESTIVE[0], FESTIVE[2], FESTIVE[4]))
    sellers = cycle(
        (
            ("#4A6494", "#C8C8CC", "beret"),
            ("#A04A34", "#4A2C1C", "bun"),
            ("#5A7A4A", "#2E2624", "moustache"),
        )
    )

    def crate(x: float) -> str:
        heap = (
            complex(x + 7 + 11 * i + 5.5 * row, 99 - 8 * row)
            for row in (2, 1, 0)
            for i in range(4 - row)
        )
        colour = next(wares)
        return (
            "".join(dots([at], 6, colour, 1) for at in heap)
            + rect(x, 101, 48, 21, OAK.base, 1.1)
            + lines(OAK.shade, 1.2, f"{x},111 {x + 48},111")
        )

    def stall(x: int) -> str:
        stripe = next(awnings)
        canvas = (
            shape(
                geo.moved("2,0! 17,0! 19,24! 9.5,32 0,24!", x - 76 + 19 * i + 14j),
                (stripe, "#FBF3DC")[i % 2],
                1,
            )
            for i in range(8)
        )
        posts = rect(x - 74, 20, 4, 102, WALNUT.base) + rect(x + 70, 20, 4, 102, WALNUT.base)
        back = rect(x - 72, 14, 144, 108, "#8A7050")
        return (
            back
            + onlooker(x + 4, 68, *next(sellers), scale=0.66)
            + posts
            + "".join(canvas)
            + crate(x - 73)
            + crate(x - 24)
            + crate(x + 25)
        )

    hills = geo.through(complex(x, 74 + 13 * (-1) ** (x // 120)) for x in range(0, WIDTH + 1, 120))
    wall = (
        wash(0, HORIZON, ("#7CC0F0", 1), ("#E4F2F4", 1))
        + along(
            lambda x: dots([x + 26j, x + 16 + 20j, x + 32 + 27j, x + 15 + 29j], 11, "#FFFFFF"),
            360,
            130,
        )
        + tint("#94B868", f"0,{HORIZON}! {hills}! {WIDTH},{HORIZON}!")
        + rect(0, 104, WIDTH, 18, "#C8AC74")
        + "".join(map(stall, (100, 350, 596, 966, 1160, 1350)))
    )
    stripes = "".join(
        rect(x, 0, wide, 240, colour)
        for x, wide, colour in ((104, 32, "#64501E"), (96, 3, "#7C3E24"), (141, 3, "#7C3E24"))
    )
    return Place(
        rect(0, 0, 240, 240, "#68582A") + stripes,
        lit(wall, light) + far_edge(rim),
        side(rim, ("#44602A", "#3C5826"), 60, (160, 210, 280, 360, 440)),
        lit(
            standing(kitchen.cesta(), 80, 186, 0.58, 56)
            + standing(kitchen.naranja(), 134, 208, 0.22, 50),
            light,
        ),
        lit(standing(place(prizes.cheese(), 0, 88), 66, 120, 0.44, 86), light),
        landmarks.market(),
    )
