"""What every drawing shares: the palette, SVG elements, numerals and the card stock.

Everything emitted here is in the subset that `pygame.image.load_sized_svg` draws.
"""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from tools.cards.geometry import cubics

WIDTH, HEIGHT, RADIUS = 246, 380, 14
CONTOUR, DETAIL = 1.6, 0.8
ASSETS = Path(__file__).resolve().parents[2] / "assets" / "cards"


class Tone(NamedTuple):
    """A flat colour with its one shade and its one highlight."""

    base: str
    shade: str
    light: str


IVORY = "#FBF5E3"
INK = "#221A14"
EDGE = "#B5AB98"
RED = Tone("#C4262B", "#8E161F", "#E5584A")
GOLD = Tone("#EDB52B", "#C4831A", "#FCE28A")
BLUE = Tone("#2A62A8", "#1B4179", "#6297D2")
GREEN = Tone("#2E8445", "#1C5B33", "#6DB463")
SKIN = Tone("#F4CFA8", "#DDA47C", "#FCE6CC")
STEEL = Tone("#8DB8E0", "#3F78BA", "#E2F0FA")
WHITE = Tone("#FFFDF6", "#D3CEC4", "#FFFFFF")
BROWN = Tone("#96592B", "#65381B", "#C08447")
SABLE = Tone("#33303C", "#1A181F", "#6B6880")
SILVER = Tone("#CBD6DF", "#8C9FB3", "#F6FAFD")


def num(value: float) -> str:
    """A coordinate to one decimal, which is a tenth of a pixel at the usual sizes."""
    text = f"{value:.1f}".removesuffix(".0")
    return "0" if text == "-0" else text


def _pair(point: complex) -> str:
    return f"{num(point.real)} {num(point.imag)}"


def spline(spec: str, closed: bool = True) -> str:
    """Path data for the smooth curve through the points of `spec`."""
    segments = cubics(spec, closed)
    data = f"M{_pair(segments[0][0])}"
    for a, b, c, d in segments:
        data += f"L{_pair(d)}" if (a, d) == (b, c) else f"C{_pair(b)} {_pair(c)} {_pair(d)}"
    return data + ("Z" if closed else "")


def polygon(points: Sequence[complex], closed: bool = True) -> str:
    """Path data for straight lines through `points`."""
    return "M" + " ".join(map(_pair, points)) + "Z" * closed if points else ""


def _paint(fill: str, stroke: str | None, width: float) -> str:
    return f'fill="{fill}"' + (f' stroke="{stroke}" stroke-width="{width:.3g}"' if stroke else "")


def path(data: str, fill: str = "none", stroke: str | None = None, width: float = CONTOUR) -> str:
    """A path element. Holes follow the even-odd rule that `document` sets."""
    return f'<path d="{data}" {_paint(fill, stroke, width)}/>'


def circle(
    x: float, y: float, r: float, fill: str, stroke: str | None = None, width: float = DETAIL
) -> str:
    """A circle element."""
    return f'<circle cx="{num(x)}" cy="{num(y)}" r="{r:.3g}" {_paint(fill, stroke, width)}/>'


def place(
    body: str, x: float = 0, y: float = 0, scale: float = 1, turn: float = 0, flip: bool = False
) -> str:
    """Flip `body` left to right, scale it, turn it clockwise in degrees and move it to x, y."""
    steps = [f"translate({num(x)} {num(y)})"]
    if turn:
        steps.append(f"rotate({num(turn)})")
    if flip or scale != 1:
        steps.append(f"scale({-scale if flip else scale:.4g} {scale:.4g})")
    return f'<g transform="{" ".join(steps)}">{body}</g>'


def upside_down(body: str) -> str:
    """`body` turned half way round the centre of the card."""
    return place(body, WIDTH, HEIGHT, turn=180)


# Each numeral is 100 high: its width, then its outline. Slab serifs and ball terminals keep
# them apart when they are ten pixels high.
DIGITS: Mapping[str, tuple[int, str]] = {
    "0": (
        70,
        "M35 -1C58 -1 70 22 70 50S58 101 35 101 0 78 0 50 12 -1 35 -1Z"
        "M35 12C25 12 23 26 23 50S25 88 35 88 47 74 47 50 45 12 35 12Z",
    ),
    "1": (50, "M0 13Q17 11 24 0H38V81Q38 88 50 88V100H1V88Q15 88 15 81V25H0Z"),
    "2": (
        68,
        "M2 100V88C10 66 43 56 43 30C43 18 38 12 30 12C25 12 21 14 20 17C32 22 28 42 15 42"
        "C7 42 2 36 2 28C2 11 16 -1 35 -1C55 -1 67 11 67 28C67 54 34 62 22 79H48Q56 79 57 68"
        "H68L66 100Z",
    ),
    "3": (
        69,
        "M23 42C37 42 42 37 42 26C42 16 38 11 31 11C27 11 24 12 22 15C30 21 26 35 15 35"
        "C8 35 4 30 4 23C4 9 17 -1 35 -1C54 -1 65 9 65 24C65 36 58 44 47 47C61 50 69 58 69 72"
        "C69 90 54 101 33 101C14 101 0 91 0 76C0 68 5 63 13 63C25 63 28 78 20 84"
        "C22 87 26 89 31 89C40 89 45 83 45 71C45 59 39 54 23 54Z",
    ),
    "4": (74, "M41 0H62V61H74V74H62V83Q62 88 73 88V100H27V88Q40 88 40 83V74H0V61ZM40 26L15 61H40Z"),
    "5": (
        68,
        "M10 0H62Q61 21 42 21H20L18 40C24 36 31 34 38 34C56 34 68 47 68 66C68 88 53 101 32 101"
        "C14 101 1 91 1 77C1 69 6 64 14 64C25 64 28 78 20 84C22 87 26 89 31 89"
        "C41 89 45 81 45 67C45 54 41 47 32 47C25 47 20 50 16 55L5 52Z",
    ),
    "6": (
        70,
        "M40 -1C56 -1 66 8 66 19C66 27 61 31 54 31C44 31 41 20 47 14C45 12 43 11 39 11"
        "C27 11 23 26 23 45C28 40 34 37 42 37C59 37 70 49 70 68C70 88 56 101 36 101"
        "C12 101 0 82 0 53C0 20 15 -1 40 -1ZM36 50C27 50 24 57 24 69S28 89 36 89 47 82 47 69"
        " 44 50 36 50Z",
    ),
    "7": (
        66,
        "M2 0H66V13C52 36 45 56 45 84C45 95 41 101 32 101S19 95 19 87C19 64 34 42 49 21H20"
        "Q13 21 12 34H0Z",
    ),
    "8": (
        70,
        "M35 -1C54 -1 66 9 66 23C66 34 60 41 51 45C63 51 70 59 70 72C70 90 55 101 34 101"
        "S0 91 0 75C0 63 7 55 18 51C8 45 3 38 3 27C3 10 16 -1 35 -1Z"
        "M35 11C27 11 23 15 23 21C23 29 31 34 41 39C45 35 47 30 47 24C47 16 43 11 35 11Z"
        "M28 57C22 61 20 67 20 74C20 84 26 89 35 89C43 89 49 85 49 77C49 68 40 63 28 57Z",
    ),
    "9": (
        70,
        "M30 101C14 101 4 92 4 81C4 73 9 69 16 69C26 69 29 80 23 86C25 88 27 89 31 89"
        "C43 89 47 74 47 55C42 60 36 63 28 63C11 63 0 51 0 32C0 12 14 -1 34 -1"
        "C58 -1 70 18 70 47C70 80 55 101 30 101ZM34 50C43 50 46 43 46 31S42 11 34 11 23 18 23 31"
        " 26 50 34 50Z",
    ),
}
_TRACKING = 5


def number_width(text: str, height: float) -> float:
    """How wide `number` draws `text`."""
    return (sum(DIGITS[digit][0] + _TRACKING for digit in text) - _TRACKING) * height / 100


def number(text: str, x: float, y: float, height: float, fill: str = INK) -> str:
    """The digits of `text`, with their top left corner at x, y."""
    body, left = "", 0
    for digit in text:
        width, outline = DIGITS[digit]
        body += place(path(outline, fill), left)
        left += width + _TRACKING
    return place(body, x, y, height / 100)


def stock(fill: str = IVORY) -> str:
    """The blank rounded card with its thin edge."""
    return (
        f'<rect x="0.6" y="0.6" width="{WIDTH - 1.2:g}" height="{HEIGHT - 1.2:g}" '
        f'rx="{RADIUS - 0.6:g}" {_paint(fill, EDGE, 1.2)}/>'
    )


def document(body: str, width: int = WIDTH, height: int = HEIGHT) -> str:
    """A whole SVG file, with round joins and even-odd filling."""
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}">\n'
        f'<g stroke-linejoin="round" stroke-linecap="round" fill-rule="evenodd">{body}</g>\n'
        "</svg>\n"
    )


def write(folder: Path, files: Mapping[str, str]) -> None:
    """Write each document as `<name>.svg`, with the same bytes on every platform."""
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in files.items():
        (folder / f"{name}.svg").write_bytes(text.encode())
