"""Polygons and their cutting, done here because the game's SVG loader has no clips or patterns."""

from collections.abc import Iterable
from itertools import pairwise

Polygon = list[complex]


def shifted(points: Polygon, by: complex) -> Polygon:
    return [point + by for point in points]


def _cross(a: complex, b: complex) -> float:
    return (a.conjugate() * b).imag


def edges(outline: Polygon) -> Iterable[tuple[complex, complex]]:
    return pairwise([*outline, *outline[:1]])


def area(outline: Polygon) -> float:
    """Positive when the outline runs clockwise on the screen."""
    return sum(_cross(a, b) for a, b in edges(outline)) / 2


def crossings(outline: Polygon, origin: complex, heading: complex) -> list[float]:
    """How far along a line it enters and leaves the outline, in order."""
    turned = [(point - origin) / heading for point in outline]
    return sorted(
        a.real + (b.real - a.real) * a.imag / (a.imag - b.imag)
        for a, b in edges(turned)
        if (a.imag > 0) != (b.imag > 0)
    )


def contains(outline: Polygon, point: complex) -> bool:
    return sum(distance > 0 for distance in crossings(outline, point, 1)) % 2 == 1


def clockwise(outline: Polygon) -> Polygon:
    return outline if area(outline) > 0 else outline[::-1]


def _crossing(a: complex, b: complex, c: complex, d: complex) -> tuple[float, float] | None:
    """How far along ab and along cd the two segments cross."""
    determinant = _cross(b - a, d - c)
    if not determinant:
        return None
    t, u = _cross(c - a, d - c) / determinant, _cross(c - a, b - a) / determinant
    return (t, u) if 0 <= t < 1 and 0 <= u < 1 else None


def simplified(points: Polygon, tolerance: float = 0.1) -> Polygon:
    """Drop the points that move the line by less than `tolerance` (Douglas-Peucker)."""
    if len(points) < 3:
        return points
    start = points[0]
    chord = points[-1] - start

    def distance(i: int) -> float:
        offset = points[i] - start
        along = min(1, max(0, (offset / chord).real)) if chord else 0
        return round(abs(offset - chord * along), 6)

    far = max(range(1, len(points) - 1), key=distance)
    if distance(far) < tolerance:
        return [points[0], points[-1]]
    return simplified(points[: far + 1], tolerance)[:-1] + simplified(points[far:], tolerance)


def overlap(subject: Polygon, window: Polygon) -> list[Polygon]:
    """The pieces of `subject` that lie inside `window` (Greiner-Hormann)."""
    # The method fails where a vertex lies on an edge, which an invisible nudge rules out.
    window = shifted(window, 0.00137 + 0.00071j)
    rings = (subject, window)
    stops = [[(float(i), point) for i, point in enumerate(ring)] for ring in rings]
    pending: dict[complex, None] = {}
    window_edges = list(enumerate(edges(window)))
    for i, (a, b) in enumerate(edges(subject)):
        for j, (c, d) in window_edges:
            if found := _crossing(a, b, c, d):
                point = a + (b - a) * found[0]
                stops[0].append((i + found[0], point))
                stops[1].append((j + found[1], point))
                pending[point] = None
    if not pending:
        if contains(window, subject[0]):
            return [subject]
        return [window] if contains(subject, window[0]) else []

    routes = [[point for _, point in sorted(ring, key=lambda stop: stop[0])] for ring in stops]
    # For each ring and crossing: its place on the ring, and which way leads into the other ring.
    turns: list[dict[complex, tuple[int, int]]] = [{}, {}]
    for side, route in enumerate(routes):
        way = -1 if contains(rings[1 - side], route[0]) else 1
        for i, point in enumerate(route):
            if point in pending:
                turns[side][point] = i, way
                way = -way

    pieces = []
    while pending:
        point, side = next(iter(pending)), 0
        piece = []
        while point in pending:
            del pending[point]
            i, way = turns[side][point]
            while True:
                piece.append(point)
                i = (i + way) % len(routes[side])
                point = routes[side][i]
                if point in turns[side]:
                    break
            side = 1 - side
        pieces.append(piece)
    return pieces


def trimmed(line: Polygon, inside: Polygon, outside: Polygon | None = None) -> list[Polygon]:
    """The runs of an open line that are within `inside` and not within `outside`."""
    fences = [*edges(inside), *(edges(outside) if outside else ())]
    runs: list[Polygon] = []
    drawing = False
    for a, b in pairwise(line):
        cuts = sorted(found[0] for c, d in fences if (found := _crossing(a, b, c, d)))
        for start, end in pairwise([0, *cuts, 1]):
            middle = a + (b - a) * (start + end) / 2
            visible = contains(inside, middle) and not (outside and contains(outside, middle))
            if visible and not drawing:
                runs.append([a + (b - a) * start])
            if visible:
                runs[-1].append(a + (b - a) * end)
            drawing = visible
    return runs
