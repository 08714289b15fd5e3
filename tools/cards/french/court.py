"""Make a double-headed card out of one half-length figure.

A figure is drawn about x = 0 and may run below the waist: it is cut along a slanting seam,
copied half a turn round, and the join is hidden under a sash.
"""

import re
from itertools import pairwise

from tools.cards import geometry as geo
from tools.cards import kit, outlines, pen
from tools.cards.french import card, cloth, faces
from tools.cards.kit import BLUE, GOLD, GREEN, INK, IVORY, RED, circle, path, place
from tools.cards.outlines import Segment

SLOPE = -0.2
PANELS = {"s": "#E3E6DF", "h": "#F8E3D0", "d": "#F7E9C2", "c": "#E6E9CB"}
SASHES = {"s": RED, "h": BLUE, "d": GREEN, "c": RED}
SASH_MOTIFS = {
    "K": (cloth.LOZENGE, 5.6),
    "Q": ("0,-1 1,0 0,1 -1,0", 2.9),
    "J": ("-1,-1! 0,-1! 1,0! 0,1! -1,1! 0,0!", 3.2),
}
# The top half of the frame, which steps round the index.
FRAME = "M15 214V122Q15 116 21 116H47Q57 116 57 106V21Q57 15 63 15H251Q257 15 257 21V166"


def _below(point: complex) -> float:
    return point.imag - card.MIDDLE_Y - SLOPE * point.real


def _split(segment: Segment, share: float) -> tuple[Segment, Segment]:
    """De Casteljau's construction, for a line or a cubic."""
    before, after = [], []
    while segment:
        before.append(segment[0])
        after.append(segment[-1])
        segment = [a + (b - a) * share for a, b in pairwise(segment)]
    return before, after[::-1]


def _above(segment: Segment) -> Segment:
    """The part above the seam of a segment that crosses it."""
    starts_above = _below(segment[0]) <= 0
    low, high = 0.0, 1.0
    for _ in range(12):
        middle = (low + high) / 2
        if (_below(_split(segment, middle)[1][0]) <= 0) == starts_above:
            low = middle
        else:
            high = middle
    return _split(segment, low)[not starts_above]


def _cut(data: str) -> str:
    """One subpath without what lies below the seam."""
    if "a" in data:  # a bead or a scale, which is small enough for the sash to hide its edge
        x, y = data[1 : data.index("a")].split()
        return data if _below(complex(float(x), float(y))) < 0 else ""
    segments = list(outlines.segments(data))
    if all(_below(segment[end]) <= 0 for segment in segments for end in (0, -1)):
        return data
    kept, here = "", None
    for segment in segments:
        ends = [_below(segment[0]) <= 0, _below(segment[-1]) <= 0]
        if any(ends):
            start, *rest = segment if all(ends) else _above(segment)
            if start != here:
                kept += ("L" if kept else "M") + kit.polygon([start], closed=False)[1:]
            kept += ("C" if len(rest) == 3 else "L") + kit.polygon(rest, closed=False)[1:]
            here = rest[-1]
    return kept + "Z" if kept and data.endswith("Z") else kept


def _trim(figure: str) -> str:
    """Cut the clothes at the seam. Placed groups, such as heads and hands, stay whole."""
    result, depth = "", 0
    for element in re.findall(r"<[^>]*>", figure):
        depth += element.startswith("<g") - (element == "</g>")
        data = re.search(r' d="([^"]*)"', element)
        if depth or not data:
            result += element
        elif kept := "".join(map(_cut, outlines.subpaths(data[1]))):
            result += element.replace(data[1], kept)
    return result


def _sash(rank: str, suit: str) -> str:
    tone = SASHES[suit]
    line = f"-121,{-121 * SLOPE} 121,{121 * SLOPE}"
    half = f"14,{14 * SLOPE} 119,{119 * SLOPE}"

    def strip(depth: float, fill: str, width: float) -> str:
        left, right = geo.points(line)
        corners = [left - depth * 1j, right - depth * 1j, right + depth * 1j, left + depth * 1j]
        return path(kit.polygon(corners), fill, INK, width)

    motif, size = SASH_MOTIFS[rank]
    ornament = pen.tint(
        GOLD.light,
        *(geo.moved(motif, at, way * size) for at, way in geo.stations(half, size * 2.5)),
    )
    return (
        strip(8, GOLD.base, 1.4)
        + strip(5.2, tone.shade, 0.7)
        + ornament
        + place(ornament, turn=180)
        + pen.shape(geo.scalloped("0,-12 12,0 0,12 -12,0", 6.2, 1.8), GOLD.base, 1.1)
        + circle(0, 0, 8, tone.base, INK, 0.8)
        + pen.tint(IVORY, geo.star(4, 6.5, 2.2))
    )


def face(rank: str, suit: str, figure: str) -> str:
    panel = card.twice(path(FRAME + "V167L15 215Z", PANELS[suit]))
    half = card.sign(suit, 231, 43, 36) + place(_trim(figure), card.MIDDLE_X)
    return (
        faces.ROUGE
        + panel
        + card.twice(path(FRAME, "none", GOLD.shade, 1.6))
        + card.twice(half)
        + place(_sash(rank, suit), card.MIDDLE_X, card.MIDDLE_Y)
    )
