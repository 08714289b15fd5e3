"""The colours and marks that the things share. Lines are bold, as they are shown small."""

import re

from tools.cards import geometry as geo
from tools.cards import kit, outlines
from tools.cards.kit import INK, IVORY, Tone
from tools.cards.pen import brush, dots, shape, tint
from tools.cast.marks import cord, form

BRASS = Tone("#E3AE3C", "#A9721C", "#FDE79C")
CLAY = Tone("#D2763C", "#9C4A22", "#F2AA70")
CREAM = Tone("#F3E4C0", "#CDB182", "#FFFAEA")
IRON = Tone("#7F8896", "#4C5262", "#C6CEDA")
OAK = Tone("#B97A3C", "#7E4A20", "#E2AC68")
STRAW = Tone("#E6BE62", "#B48632", "#FBE6A6")
WALNUT = Tone("#7A4524", "#4C2812", "#B27542")
GLASS = Tone("#CFE8E0", "#93BDB6", "#FFFFFF")


def solid(spec: str, tone: Tone, *over: str, depth: float = 10) -> str:
    return form(spec, tone, *over, depth=depth, edge=2.4)


def box(left: float, top: float, right: float, bottom: float) -> str:
    return f"{left},{top}! {right},{top}! {right},{bottom}! {left},{bottom}!"


def rod(tone: Tone, width: float, *specs: str) -> str:
    """A round stick or wire, with the light along it."""
    lit = (geo.moved(one, -0.18 * width * (1 + 1j)) for spec in specs for one in spec.split(";"))
    return cord(tone.base, width, *specs, edge=2.2) + brush(tone.light, width * 0.28, *lit)


def ball(x: float, y: float, radius: float, tone: Tone) -> str:
    glint = geo.moved("-0.68,0 -0.5,-0.45 -0.05,-0.68", complex(x, y), radius)
    gleam = brush(tone.light, radius * 0.2, glint)
    return solid(geo.oval(x, y, radius), tone, gleam, depth=radius * 0.3)


def ring(x: float, y: float, radius: float, tone: Tone, width: float) -> str:
    circle = geo.oval(x, y, radius)
    return shape(circle, "none", width + 4.4) + shape(circle, "none", width, tone.base)


def blade(tone: Tone, start: complex, turn: float, length: float, width: float) -> str:
    """A leaf."""
    outline = f"0,0! 0.3,{-width / length} 0.65,{-0.85 * width / length} 1,0! "
    outline += f"0.65,{0.85 * width / length} 0.3,{width / length}"
    way = geo.polar(length, turn)
    rib = brush(tone.light, 2.6, geo.moved("0.08,0 0.5,-0.02 0.9,0", start, way))
    return solid(geo.moved(outline, start, way), tone, rib, depth=width * 0.5)


def flame(at: complex, size: float) -> str:
    tongue = "0,0 -0.3,-0.22 -0.24,-0.55 0.06,-1! 0.14,-0.62 0.3,-0.25"
    heart = geo.moved(tongue, at - 0.06j * size, size * 0.58)
    return shape(geo.moved(tongue, at, size), "#F78A1E", 3) + tint("#FFEE9C", heart)


def flower(at: complex, radius: float, colour: str, eye: str = BRASS.base) -> str:
    petals = (at + geo.dial(radius * 0.58, 72 * i) for i in range(5))
    return dots(petals, radius * 0.45, colour) + dots([at], radius * 0.3, eye)


def rimmed(drawing: str) -> str:
    """With a pale edge round its outline, so that a dark thing shows on a dark cloth."""
    inked = re.findall(
        rf'<path d="([^"]*)" fill="[^"]*" stroke="{INK}" stroke-width="(.*?)"', drawing
    )
    rims = (kit.path(data, "none", IVORY, float(w) + 6) for data, w in inked if float(w) >= 3)
    return "".join(rims) + drawing


def square(drawing: str) -> str:
    return kit.document(outlines.compact(kit.place(drawing, 100, 100), 0.25), 200, 200)
