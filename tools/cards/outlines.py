"""Rewrite finished path data so that it is small and quick to draw.

The loader subdivides a segment of no length a thousand times, and `Z` adds such a segment to
every outline that has already come back to its start. Leaving those out halves the time that a
card takes, and round caps close the outline just as well.
"""

import re
from collections.abc import Iterator

from tools.cards import geometry as geo
from tools.cards import kit, pen

Segment = list[complex]  # the control points of a line, a quadratic or a cubic

TOLERANCE = 0.12  # in the card's units, which are about a pixel each at its largest
_SIZES = {"M": 1, "L": 1, "Q": 2, "S": 2, "C": 3}


def subpaths(data: str) -> list[str]:
    return re.findall(r"M[^M]*", data)


def segments(data: str) -> Iterator[Segment]:
    """The segments of one subpath in absolute commands, with the line that closes it."""
    first = here = control = 0j
    for command, text in re.findall(r"([MLHVQSC])([^A-Z]*)", data):
        values = [float(value) for value in text.split()]
        if command in "HV":
            values = [values[0], here.imag] if command == "H" else [here.real, values[0]]
        spots = [complex(x, y) for x, y in zip(values[::2], values[1::2], strict=True)]
        if command == "M":
            first = here = spots.pop(0)
        size = _SIZES.get(command, 1)
        for i in range(0, len(spots), size):
            segment = [here, *[2 * here - control] * (command == "S"), *spots[i : i + size]]
            yield segment
            control, here = segment[-2:]
    if data.endswith("Z") and here != first:
        yield [here, first]


def _straight(points: Segment, tolerance: float) -> bool:
    start, chord = points[0], points[-1] - points[0]
    turned = [(point - start) / geo.unit(chord) for point in points] if chord else []
    return bool(chord) and all(
        abs(point.imag) < tolerance and -tolerance < point.real < abs(chord) + tolerance
        for point in turned
    )


def _simplified(data: str, tolerance: float) -> list[Segment]:
    """The same subpath in the fewest and lowest-order segments that stay within tolerance."""
    result: list[Segment] = []
    run: Segment = []
    for segment in segments(data):
        if len(set(segment)) == 1:
            continue
        if _straight(segment, tolerance):
            if run and _straight([*run, segment[-1]], tolerance):
                result.pop()
            else:
                run = segment[:1]
            run.append(segment[-1])
            result.append([run[0], run[-1]])
            continue
        run = []
        if len(segment) == 4:
            a, b, c, d = segment
            # A cubic strays from its nearest quadratic by a twentieth of its third difference.
            if abs(d - 3 * c + 3 * b - a) / 20 < tolerance:
                segment = [a, (3 * (b + c) - a - d) / 4, d]
        result.append(segment)
    return result


def _encoded(outlines: list[list[Segment]], factor: int, digits: int) -> str:
    """Relative commands. Points are rounded before they are subtracted, so errors do not add up."""

    def snap(point: complex) -> complex:
        return complex(round(point.real * factor, digits), round(point.imag * factor, digits))

    def steps(origin: complex, points: Segment) -> str:
        moves = (snap(point) - snap(origin) for point in points)
        return " ".join(f"{kit.num(move.real)} {kit.num(move.imag)}" for move in moves)

    data, here = "", 0j
    for outline in outlines:
        data, last, here = data + "m" + steps(here, outline[0][:1]), "l", outline[0][0]
        for start, *rest in outline:
            if snap(start) != snap(rest[-1]):
                command = "lqc"[len(rest) - 1]
                data += (" " if command == last else command) + steps(start, rest)
                here, last = rest[-1], command
    data = re.sub(r"(?<!\d)0\.", ".", data).replace(" -", "-")
    return re.sub(r"(?<=\.\d) (?=\.)", "", data)


def _path(match: re.Match[str], tolerance: float) -> str:
    data, paint = match.groups()
    outlines = [outline for part in subpaths(data) if (outline := _simplified(part, tolerance))]
    if not outlines:
        return ""
    forms = [f'd="{_encoded(outlines, 1, 1)}"']
    if "stroke" not in paint and "url" not in paint:
        # Whole fifths need no decimal points, which repays the transform on a long path.
        forms.append(f'transform="scale(.2)" d="{_encoded(outlines, 5, 0)}"')
    return f"<path {min(forms, key=len)}{paint}/>"


def _circle(match: re.Match[str]) -> str:
    x, y, radius = map(float, match.groups())
    return f'<path d="{pen.discs([complex(x, y)], radius)}"'


def compact(svg: str, tolerance: float = TOLERANCE) -> str:
    """The same drawing in relative coordinates, with nothing in it of no length."""
    svg = re.sub(r'<circle cx="(\S+)" cy="(\S+)" r="(\S+)"', _circle, svg)
    return re.sub(r'<path d="([MLHVQSCZ\d .-]*)"([^>]*)/>', lambda m: _path(m, tolerance), svg)
