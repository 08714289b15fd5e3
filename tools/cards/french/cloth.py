"""Patterned cloth, braid and fur for the figures' clothes."""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

from tools.cards import geometry as geo
from tools.cards import kit, pen, polygons, shading
from tools.cards.geometry import mirrored
from tools.cards.kit import DETAIL, GOLD, INK, WHITE, Tone, path
from tools.cards.polygons import Polygon

Weave = Callable[[Polygon], str]

LILY = mirrored("0,-1! 0.26,-0.4 0.14,0! 0.6,-0.34 0.82,0.22! 0.2,0.3! 0.26,0.7! 0,0.9!")
HEART = mirrored("0,-0.35! 0.45,-0.75 0.8,-0.25 0,0.85!")
SPARK = geo.star(4, 1, 0.36)
TREFOIL = mirrored("0,-0.9 0.36,-0.56 0.2,-0.16! 0.8,0.1 0.54,0.52 0.1,0.3! 0.2,0.9! 0,0.9!")
ERMINE = mirrored("0,-1! 0.16,0! 0.5,0.8! 0.16,0.6! 0,1.1!")
LOZENGE = "-1,0! 0,-0.62! 1,0! 0,0.62!"


def _grid(outline: Polygon, across: float, down: float) -> Iterator[complex]:
    """A half-drop repeat that covers the outline."""
    xs, ys = [p.real for p in outline], [p.imag for p in outline]
    for row in range(int(min(ys) // down), int(max(ys) // down) + 2):
        for column in range(int(min(xs) // across) - 1, int(max(xs) // across) + 2):
            yield complex((column + row % 2 / 2) * across, row * down)


def _fits(outline: Polygon, centre: complex, radius: float) -> bool:
    return all(polygons.contains(outline, centre + geo.polar(radius, 60 * i)) for i in range(6))


def _rules(outline: Polygon, heading: complex, step: complex) -> str:
    data = ""
    for i in range(-70, 70):
        cuts = polygons.crossings(outline, i * step, heading)
        for a, b in zip(cuts[::2], cuts[1::2], strict=True):
            data += kit.polygon([i * step + heading * a, i * step + heading * b], closed=False)
    return data


def stripes(colour: str, degrees: float, pitch: float = 6, width: float = 1.6) -> Weave:
    heading = geo.polar(1, degrees)
    return lambda outline: path(
        _rules(outline, heading, heading * 1j * pitch), "none", colour, width
    )


def trellis(colour: str, knot: str | None, pitch: float = 12) -> Weave:
    def weave(outline: Polygon) -> str:
        rules = "".join(_rules(outline, complex(side, 1.3), pitch) for side in (-1, 1))
        spots = (spot + pitch / 2 for spot in _grid(outline, pitch, pitch * 0.65))
        knots = pen.discs((spot for spot in spots if _fits(outline, spot, 2)), round(pitch / 8, 1))
        return path(rules, "none", colour, 1) + (path(knots, knot) if knot else "")

    return weave


def harlequin(colour: str, pitch: float = 12) -> Weave:
    def weave(outline: Polygon) -> str:
        cell = (-pitch / 2, -0.8j * pitch, pitch / 2, 0.8j * pitch)
        centres = (c for c in _grid(outline, pitch, pitch * 0.8) if round(c.imag / pitch / 0.8) % 2)
        cut = (
            piece
            for centre in centres
            for piece in polygons.overlap(outline, [centre + corner for corner in cell])
        )
        return path("".join(map(kit.polygon, cut)), colour)

    return weave


def powder(motif: str, colour: str, size: float = 5, pitch: float = 17) -> Weave:
    def weave(outline: Polygon) -> str:
        spots = (s for s in _grid(outline, pitch, pitch * 0.62) if _fits(outline, s, size * 0.8))
        return pen.tint(colour, *(geo.moved(motif, spot, size) for spot in spots))

    return weave


def scales(colour: str, pitch: float = 9) -> Weave:
    def weave(outline: Polygon) -> str:
        half = pitch / 2
        spots = (s for s in _grid(outline, pitch, half) if _fits(outline, s + 1.5j, half * 0.8))
        arc = f"a{half:g} {half:g} 0 0 0 {pitch:g} 0"
        data = "".join(f"M{kit.num(s.real - half)} {kit.num(s.imag)}{arc}" for s in spots)
        return path(data, "none", colour, DETAIL)

    return weave


def robe(spec: str, tone: Tone, weave: Weave | None = None, folds: Sequence[str] = ()) -> str:
    over = pen.brush(tone.shade, 3.4, *folds) if folds else ""
    return shading.solid(spec, tone, over + (weave(geo.trace(spec, step=6)) if weave else ""), 7)


def fur(spec: str, pitch: float = 15) -> str:
    """Ermine, whose outline must run clockwise for its tufts to point outward."""
    tails = powder(ERMINE, INK, 3.8, pitch)(geo.trace(spec))
    shade = path(shading.crescent(spec, geo.polar(1, 70), 5), WHITE.shade)
    tufts = geo.scalloped(spec, 11, 1.8)
    return pen.shape(tufts, WHITE.base, 1.3) + shade + tails


def puffs(spec: str, tone: Tone, lining: str, first: str, last: str) -> str:
    """The right shoulder's puff and its twin, slashed from `first` to `last` to show the lining."""
    body = ""
    for flip in (False, True):
        cuts = (geo.moved(cut, flip=flip) for cut in geo.between(first, last, 4))
        slashes = pen.splines(geo.swell(cut, (0, 4.6, 5.6, 4.6, 0)) for cut in cuts)
        body += shading.solid(
            geo.moved(spec, flip=flip), tone, path(slashes, lining, INK, DETAIL), 7
        )
    return body


def arms(spec: str, tone: Tone, weave: Weave) -> str:
    """The right upper arm and its twin, each shaded for its own side."""
    return robe(spec, tone, weave) + robe(geo.flipped(spec), tone, weave)


def _band(spec: str, width: float, tone: Tone) -> str:
    return pen.shape(geo.swell(spec, (width, width)), tone.base, 1.2) + pen.lines(
        tone.shade, width * 0.16, geo.offset(spec, (width, width), 0.7)
    )


def jewelled(spec: str, width: float, stone: Tone, tone: Tone = GOLD) -> str:
    spots = geo.stations(spec, width * 0.85)
    stones = [geo.moved(LOZENGE, at, heading * width * 0.52) for at, heading in spots[::2]]
    return (
        _band(spec, width, tone)
        + path(pen.splines(stones), stone.base, INK, 0.6)
        + path(pen.discs([at for at, _ in spots[1::2]], width * 0.18), WHITE.base, INK, 0.6)
    )


def toothed(spec: str, width: float, colour: str, tone: Tone = GOLD) -> str:
    teeth = [
        geo.moved("-1,0.8! 0,-0.8! 1,0.8!", at, heading * width * 0.38)
        for at, heading in geo.stations(spec, width * 0.8)
    ]
    return _band(spec, width, tone) + pen.tint(colour, *teeth)


def studded(spec: str, width: float, colour: str, tone: Tone = GOLD) -> str:
    studs = [at for at, _ in geo.stations(spec, max(5, width * 0.75))]
    return _band(spec, width, tone) + path(pen.discs(studs, width * 0.2), colour)


def vine(spec: str, width: float, colour: str, tone: Tone = GOLD) -> str:
    spots = geo.stations(spec, width * 0.8)
    sides = [(at, heading * 1j * width * (-1) ** i) for i, (at, heading) in enumerate(spots)]
    return (
        _band(spec, width, tone)
        + pen.lines(colour, width / 10, " ".join(geo.word(at + side * 0.26) for at, side in sides))
        + path(pen.discs([at - side * 0.15 for at, side in sides], width * 0.16), colour)
    )


def chain(spec: str, stone: Tone) -> str:
    """A chain of office: square mounts with a ring between each two."""
    spots = geo.stations(spec, 10)
    mount = "-1,-1! 1,-1! 1,1! -1,1!"
    return (
        path(
            pen.discs([(a + b) / 2 for (a, _), (b, _) in pairwise(spots)], 2.6),
            GOLD.light,
            INK,
            0.7,
        )
        + path(
            pen.splines(geo.moved(mount, at, way * 3.5) for at, way in spots), GOLD.base, INK, 0.8
        )
        + path(pen.discs([at for at, _ in spots], 1.9), stone.base)
    )


def sleeve(spec: str, widths: Sequence[float], tone: Tone, weave: Weave | None = None) -> str:
    """An arm that runs along `spec` to a gold cuff and a frill at the wrist."""
    wrist, heading = geo.points(spec)[-1], geo.stations(spec, 2)[-1][1]
    size = heading * widths[-1] / 2
    frill = (
        "0,-0.9! 0.5,-1.15! 0.62,-0.8 0.5,-0.55! 0.7,-0.28 0.56,0! "
        "0.7,0.28 0.5,0.55! 0.62,0.8 0.5,1.15! 0,0.9!"
    )
    elbow, leaving = geo.points(spec)[0], geo.stations(spec, 2)[0][1]
    first, *sides, last = geo.swell(spec, widths).split()
    rounded = [
        first.rstrip("!"),
        *sides,
        last.rstrip("!"),
        geo.word(elbow - leaving * widths[0] / 2),
    ]
    return (
        robe(" ".join(rounded), tone, weave)
        + pen.shape(geo.moved(frill, wrist, size), WHITE.base, DETAIL)
        + studded(geo.moved("-0.3,-1.12 -0.16,0 -0.3,1.12", wrist, size), widths[-1] / 3, INK)
    )


def ruff(x: float, y: float, across: float, down: float) -> str:
    """A starched, pleated collar."""
    rim = [geo.polar(1, 15 * i + 7.5) for i in range(24)]
    ring = [complex(p.real * across, p.imag * down) for p in rim]
    centre = complex(x, y)
    edge = " ".join(
        f"{geo.word(centre + a, True)} {geo.word(centre + (a + b) * 0.55)}"
        for a, b in polygons.edges(ring)
    )
    pleats = [f"{geo.word(centre - 3j + p * 0.3)} {geo.word(centre + p)}" for p in ring]
    return (
        pen.shape(edge, WHITE.base, 1.2)
        + pen.lines(WHITE.shade, 2.2, *(geo.moved(pleat, 0.9) for pleat in pleats[:13]))
        + pen.lines(INK, 0.6, *pleats)
    )
