"""The two jesters, full length: one juggles under a sun, the other plays under a moon."""

from tools.cards import geometry as geo
from tools.cards import pen, shading
from tools.cards.french import card, cloth, faces, hands, props
from tools.cards.french.faces import AUBURN, LINE, RAVEN, Look
from tools.cards.kit import (
    BLUE,
    GOLD,
    GREEN,
    INK,
    IVORY,
    RED,
    SABLE,
    WHITE,
    Tone,
    circle,
    path,
    place,
)

SUN = geo.star(12, 21, 13.5)
MOON = "6,-21! -12,-16 -19,0 -12,16 5,21 19,11! 3,9 -3,-6"


def _bells(spec: str, radius: float = 4, width: float = 1) -> str:
    slits = [geo.moved("0,0.15 0,0.9", at, radius) for at in geo.points(spec)]
    return pen.beads(spec, radius, GOLD.base, width) + pen.lines(INK, width, *slits)


def _points(x: float, y: float, tips: str, tones: tuple[Tone, Tone], half: float) -> str:
    """A collar or a skirt of belled points that hang from x, y."""
    root, body = complex(x, y), ""
    ends = geo.points(tips)
    for i, tip in sorted(enumerate(ends), key=lambda end: -abs(end[1].real - x)):
        wide = half / abs(tip - root)
        outline = geo.moved(f"0,0! 0.5,{-wide} 1,0! 0.5,{wide}", root, tip - root)
        body += shading.solid(outline, tones[i % 2], depth=3, width=1.2)
    return body + _bells(tips, 3.4)


def _shoe(x: float, y: float, tone: Tone, turn: float = 0, flip: bool = False) -> str:
    outline = "-7,-8! 0,-4! 7,-9! 8,4 7,13! -8,14 -24,12 -34,2 -31,-8! -28,1 -20,3 -9,0"
    return place(
        shading.solid(outline, tone, depth=3, width=1.4) + _bells("-29,-10", 3.4),
        x,
        y,
        1,
        turn,
        flip,
    )


def _band(tone: Tone) -> str:
    """What holds a fool's cap to the brow."""
    return cloth.toothed("-43,-27 -10,-35 24,-33 56,-22", 15, tone.base)


def _sky(fill: str, ornament: str) -> str:
    rim = [at for at, _ in geo.stations(geo.oval(0, 0, 110), 8, closed=True)]
    disc = circle(0, 0, 104, fill) + ornament + circle(0, 0, 104, "none", GOLD.shade, 1.2)
    return faces.ROUGE + place(disc + path(pen.discs(rim, 1.6), GOLD.shade), card.MIDDLE_X, 186)


def _banner(tone: Tone) -> str:
    tails = pen.both(
        shading.solid("42,8! 60,7 78,0! 73,13! 83,21! 64,28 42,30!", tone, depth=3, width=1.2)
        + pen.shape("42,30! 56,23! 42,22!", tone.shade, 1.2)
    )
    front = shading.solid("-56,-2! 56,-2! 56,24! -56,24!", GOLD, depth=2, width=1.3)
    front += pen.shape("-53,0.5! 53,0.5! 53,21.5! -53,21.5!", WHITE.base, 0.6)
    name = card.lettering("JOKER", 0, 3, 16, tone.base, 1.36)
    return place(tails + front + name, card.MIDDLE_X, 331, 0.88)


def _corners(emblem: str) -> str:
    return card.twice(place(emblem, card.INDEX_X, 35))


def _ball(at: complex, tone: Tone) -> str:
    return shading.solid(
        geo.oval(at.real, at.imag, 10.5),
        tone,
        pen.tint(GOLD.light, geo.moved(cloth.SPARK, at, 7)),
        4,
        1.3,
    )


def red() -> str:
    cap = (
        shading.solid(
            geo.swell("4,-34 2,-70 14,-100 40,-108", (50, 34, 16, 0)), GOLD, depth=9, width=LINE
        )
        + shading.solid(
            geo.swell("-16,-30 -40,-62 -72,-64 -88,-34", (46, 34, 18, 0)), RED, depth=9, width=LINE
        )
        + shading.solid(
            geo.swell("28,-26 56,-56 88,-52 100,-20", (46, 34, 18, 0)), GREEN, depth=9, width=LINE
        )
        + _bells("43,-107 -89,-28 101,-14", 9, 2)
        + _band(RED)
    )
    portrait = (
        pen.curls("-42,-12 -44,6 -40,22", 10, AUBURN)
        + faces.three_quarter(Look(GREEN.base, AUBURN.shade, frown=-0.5, smile=4, build="round"))
        + pen.shape("-23,35! -9,38 9,34! 2,47 -9,51 -18,46", RED.shade, 1.8)
        + pen.tint(WHITE.base, "-21,36.5! -9,39 7,35.5! 4,41 -9,43.5 -19,41")
        + pen.curls("54,-8 40,-12 54,10 42,6 46,24", 10, AUBURN)
        + cap
    )
    rays = [geo.moved("0,0! 1,-0.085! 1,0.085!", 0, geo.polar(103.5, 20 * i)) for i in range(18)]
    balls = zip(
        geo.points("65,115 79,54 112,25 178,27 211,60 214,122"), (BLUE, GREEN, RED) * 2, strict=True
    )
    diamonds = cloth.harlequin(RED.base, 11)
    tunic = "112,128! 136,122 162,128! 162,160 156,192! 118,192! 112,160"
    return (
        _sky("#FAE9C4", pen.tint("#F5D49A", *rays))
        + cloth.robe(
            geo.swell("146,200 150,236 146,262 150,284 146,312", (30, 27, 17, 19, 10)), RED
        )
        + _shoe(146, 316, GREEN, flip=True)
        + cloth.robe(
            geo.swell("130,204 106,214 86,230 92,254 106,278", (32, 26, 19, 18, 10)), GOLD, diamonds
        )
        + _shoe(108, 283, RED, turn=-32)
        + _points(137, 182, "100,206 114,222 136,228 158,222 175,206", (GREEN, RED), 10)
        + hands.cupped(66, 128, flip=True, size=0.46)
        + cloth.sleeve(
            "118,138 101,158 89,155 81,140", (24, 20, 17, 13), GREEN, cloth.stripes(GOLD.base, 70)
        )
        + hands.cupped(212, 144, size=0.46)
        + cloth.sleeve(
            "156,136 174,162 188,165 198,156", (24, 20, 17, 13), RED, cloth.stripes(GOLD.base, 110)
        )
        + cloth.robe(tunic, GOLD, diamonds)
        + cloth.studded("116,189 137,193 158,189", 8, GOLD.base, SABLE)
        + _points(137, 118, "101,140 116,151 137,156 158,151 173,140", (RED, GREEN), 8)
        + place(portrait, 136, 92, 0.5, turn=-8)
        + "".join(_ball(at, tone) for at, tone in balls)
        + _banner(RED)
        + _corners(pen.tint(RED.base, SUN) + circle(0, 0, 10, RED.base, IVORY, 2))
    )


def black() -> str:
    cap = (
        shading.solid(
            geo.swell("-14,-30 -34,-70 -62,-92 -86,-78", (50, 36, 18, 0)),
            SABLE,
            depth=9,
            width=LINE,
        )
        + shading.solid(
            geo.swell("26,-28 44,-70 74,-90 98,-72", (54, 38, 18, 0)), BLUE, depth=9, width=LINE
        )
        + _bells("-89,-73 101,-66", 9, 2)
        + _band(SABLE)
    )
    mask = "-44,-16! -26,-15 -10,-8 12,-16 42,-18! 32,6 14,14 -8,6 -26,13 -39,4"
    holes = ("1,2! 7,-4.5 15,-5 24,0! 16,5 8,5", "-16,2! -21,-4.5 -27,-5 -34,0! -28,5 -22,5")
    portrait = (
        shading.solid("-40,-30! -48,10 -36,56 0,72 44,56 58,14 52,-28!", BLUE, depth=9, width=LINE)
        + faces.three_quarter(Look(BLUE.base, INK, smile=4, build="gaunt"))
        + path(pen.splines((mask, *holes)), SABLE.shade, GOLD.base, 1.4)
        + faces.moustache(
            RAVEN, "-13,32 -25,35 -36,32 -41,23", "-10,32 4,35 18,33 25,23", breadth=6
        )
        + pen.lock("-9,51 -11,64 -18,82", (9, 15, 0), RAVEN)
        + cap
    )
    stripes = cloth.stripes(WHITE.base, 20)
    sparks = geo.points("-62,-58 -84,-22 -88,18 50,-72 84,-6 62,22 80,46 56,66 -44,80")
    stars = [geo.moved(cloth.SPARK, at, 8 - 3 * (i % 2)) for i, at in enumerate(sparks)]
    diamonds = cloth.harlequin(SABLE.base, 11)
    tunic = "110,128! 134,122 160,128! 160,160 156,196! 116,196! 110,160"
    cape = "112,126! 84,160 62,214 54,250! 80,240 104,252 136,244 176,250! 170,180 160,126!"
    return (
        _sky("#D5DEE4", pen.tint(WHITE.base, *stars))
        + cloth.robe(cape, BLUE, cloth.powder(cloth.SPARK, GOLD.light, 4, 17))
        + cloth.robe(
            geo.swell("126,204 124,238 126,262 122,286 126,312", (30, 27, 17, 19, 10)), SABLE
        )
        + _shoe(126, 316, BLUE)
        + cloth.robe(
            geo.swell("146,206 161,232 168,256 169,280 178,303", (31, 26, 18, 18, 10)),
            WHITE,
            diamonds,
        )
        + _shoe(180, 308, SABLE, turn=-24, flip=True)
        + _points(136, 186, "100,210 114,226 136,232 158,226 173,210", (SABLE, GOLD), 10)
        + cloth.robe(geo.swell("152,132 166,156 184,178", (24, 21, 19)), SABLE, stripes)
        + cloth.robe(tunic, WHITE, diamonds)
        + cloth.ruff(135, 124, 32, 13)
        + place(portrait, 138, 90, 0.5, turn=8, flip=True)
        + place(props.lute(), 190, 148, 0.95, turn=58)
        + hands.fist(196, 144, turn=-58, size=0.44)
        + cloth.sleeve("184,177 190,170 193,161", (19, 17, 13), SABLE, stripes)
        + hands.resting(110, 182, turn=12, size=0.44)
        + cloth.sleeve("110,141 92,160 92,175 108,181", (24, 21, 18, 13), SABLE, stripes)
        + _banner(SABLE)
        + _corners(pen.tint(INK, MOON))
    )
