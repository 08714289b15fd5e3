"""Polygon clipping, done here because the game's SVG loader ignores clip paths."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from tools.cards.kit import Point

Polygon = list[Point]


def shifted(points: Sequence[Point], dx: float, dy: float) -> Polygon:
    """`points` moved by dx, dy."""
    return [(x + dx, y + dy) for x, y in points]


def _edges(polygon: Polygon) -> Iterator[tuple[Point, Point]]:
    return pairwise([*polygon, polygon[0]])


def clockwise(polygon: Polygon) -> Polygon:
    """The same polygon, wound clockwise."""
    area = sum(ax * by - bx * ay for (ax, ay), (bx, by) in _edges(polygon))
    return polygon if area > 0 else polygon[::-1]


def contains(polygon: Polygon, point: Point) -> bool:
    """Whether `point` is inside, by the even-odd rule."""
    x, y = point
    inside = False
    for (ax, ay), (bx, by) in _edges(polygon):
        if (ay > y) != (by > y) and x < ax + (y - ay) * (bx - ax) / (by - ay):
            inside = not inside
    return inside


def _crossing(a: Point, b: Point, c: Point, d: Point) -> tuple[float, float] | None:
    """How far along ab and along cd the two segments cross."""
    ux, uy, vx, vy = b[0] - a[0], b[1] - a[1], d[0] - c[0], d[1] - c[1]
    determinant = ux * vy - uy * vx
    if not determinant:
        return None
    wx, wy = c[0] - a[0], c[1] - a[1]
    t, u = (wx * vy - wy * vx) / determinant, (wx * uy - wy * ux) / determinant
    return (t, u) if 0 <= t < 1 and 0 <= u < 1 else None


def _between(a: Point, b: Point, t: float) -> Point:
    return a[0] + (b[0] - a[0]) * t, a[1] + (b[1] - a[1]) * t


def simplified(points: Polygon, tolerance: float = 0.1) -> Polygon:
    """Drop the points that move the line by less than `tolerance` (Douglas-Peucker)."""
    if len(points) < 3:
        return points
    start = complex(*points[0])
    chord = complex(*points[-1]) - start

    def distance(i: int) -> float:
        offset = complex(*points[i]) - start
        along = min(1, max(0, (offset / chord).real)) if chord else 0
        return round(abs(offset - chord * along), 6)

    far = max(range(1, len(points) - 1), key=distance)
    if distance(far) < tolerance:
        return [points[0], points[-1]]
    return simplified(points[: far + 1], tolerance)[:-1] + simplified(points[far:], tolerance)


def overlap(subject: Polygon, window: Polygon) -> list[Polygon]:
    """The pieces of `subject` that lie inside `window` (Greiner-Hormann)."""
    # The method fails where a vertex lies on an edge, which an invisible nudge rules out.
    window = shifted(window, 0.00137, 0.00071)
    rings = (subject, window)
    stops = [[(float(i), point) for i, point in enumerate(ring)] for ring in rings]
    pending: dict[Point, None] = {}
    window_edges = list(enumerate(_edges(window)))
    for i, (a, b) in enumerate(_edges(subject)):
        for j, (c, d) in window_edges:
            if found := _crossing(a, b, c, d):
                point = _between(a, b, found[0])
                stops[0].append((i + found[0], point))
                stops[1].append((j + found[1], point))
                pending[point] = None
    if not pending:
        if contains(window, subject[0]):
            return [subject]
        return [window] if contains(subject, window[0]) else []

    routes = [[point for _, point in sorted(ring)] for ring in stops]
    # For each ring and crossing: its place on the ring, and which way leads into the other ring.
    turns: list[dict[Point, tuple[int, int]]] = [{}, {}]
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
    fences = [*_edges(inside), *(_edges(outside) if outside else ())]
    runs: list[Polygon] = []
    drawing = False
    for a, b in pairwise(line):
        cuts = sorted(found[0] for c, d in fences if (found := _crossing(a, b, c, d)))
        for start, end in pairwise([0, *cuts, 1]):
            middle = _between(a, b, (start + end) / 2)
            visible = contains(inside, middle) and not (outside and contains(outside, middle))
            if visible and not drawing:
                runs.append([_between(a, b, start)])
            if visible:
                runs[-1].append(_between(a, b, end))
            drawing = visible
    return runs
