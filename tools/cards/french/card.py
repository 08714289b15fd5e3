"""What every French card has: the stock, the suit signs and the corner indices."""

from tools.cards import kit, outlines
from tools.cards.kit import INK, RED, path, place

WIDTH, HEIGHT = 272, kit.HEIGHT
MIDDLE_X, MIDDLE_Y = WIDTH / 2, HEIGHT / 2
INDEX_X, INDEX_TOP, INDEX_HEIGHT = 31, 14, 46

COLOURS = {"s": INK, "h": RED.base, "d": RED.base, "c": INK}
# Each sign is centred on the origin and fits a square of side 100.
SIGNS = {
    "s": "M0 -50C10 -28 44 -14 44 11C44 25 34 33 23 33C14 33 7 28 3.5 21C4 34 9 43 18 47V50H-18V47"
    "C-9 43 -4 34 -3.5 21C-7 28 -14 33 -23 33C-34 33 -44 25 -44 11C-44 -14 -10 -28 0 -50Z",
    "h": "M0 -24C3 -38 12 -46 24 -46C37 -46 46 -36 46 -21C46 5 14 21 0 49"
    "C-14 21 -46 5 -46 -21C-46 -36 -37 -46 -24 -46C-12 -46 -3 -38 0 -24Z",
    "d": "M0 -50C11 -31 24 -15 40 0C24 15 11 31 0 50C-11 31 -24 15 -40 0C-24 -15 -11 -31 0 -50Z",
    "c": "M0 -49C13 -49 22 -39 22 -28C22 -19 16 -12 9 -4C15 -9 21 -12 28 -12C40 -12 48 -2 48 10"
    "C48 23 39 32 27 32C16 32 8 26 3.5 16C4 33 9 43 18 47V50H-18V47C-9 43 -4 33 -3.5 16"
    "C-8 26 -16 32 -27 32C-39 32 -48 23 -48 10C-48 -2 -40 -12 -28 -12C-21 -12 -15 -9 -9 -4"
    "C-16 -12 -22 -19 -22 -28C-22 -39 -13 -49 0 -49Z",
}
_RING = (
    "M39 -1C64 -1 78 20 78 50S64 101 39 101 0 80 0 50 14 -1 39 -1Z"
    "M39 12C27 12 23 26 23 50S27 88 39 88 55 74 55 50 51 12 39 12Z"
)
# Capitals to match the kit's numerals: a width, then outlines 100 high that may overlap.
GLYPHS: dict[str, tuple[int, *tuple[str, ...]]] = {
    **kit.DIGITS,
    "A": (
        90,
        "M36 0H55L80 82Q82 88 90 88V100H46V88Q58 88 56 81L53 71H28L25 81Q23 88 33 88V100H0V88"
        "Q9 88 11 81ZM41 29L32 59H50Z",
    ),
    "J": (
        68,
        "M22 0H68V12Q57 12 57 19V70C57 91 45 101 27 101C11 101 0 92 0 78C0 69 5 64 13 64"
        "C25 64 28 78 19 84Q21 89 26 89C33 89 35 83 35 72V19Q35 12 22 12Z",
    ),
    "Q": (
        80,
        _RING,
        "M21 72C34 60 48 68 55 84C60 96 65 103 72 103Q78 103 80 97L86 100C84 112 77 117 67 117"
        "C52 117 47 104 43 92C39 80 33 76 25 81Z",
    ),
    "K": (
        88,
        "M0 0H42V12Q32 12 32 19V46L54 19Q59 12 49 12V0H85V12Q76 12 70 19L53 39L78 82Q81 88 88 88"
        "V100H47V88Q56 88 53 82L38 56L32 63V81Q32 88 41 88V100H0V88Q10 88 10 81V19Q10 12 0 12Z",
    ),
    "O": (78, _RING),
    "E": (
        74,
        "M0 0H72V30H61Q59 13 45 13H32V42Q45 43 46 30H56V68H46Q45 54 32 55V87H46Q61 87 63 68H74"
        "V100H0V88Q10 88 10 81V19Q10 12 0 12Z",
    ),
    "R": (
        84,
        "M0 0H44C66 0 77 10 77 26C77 39 69 47 57 50C80 55 70 88 84 88V100H66C42 100 57 57 38 57"
        "H32V81Q32 88 42 88V100H0V88Q10 88 10 81V19Q10 12 0 12ZM32 12V45H39C50 45 54 39 54 28"
        "S50 12 39 12Z",
    ),
}


def lettering(text: str, x: float, y: float, height: float, fill: str, squeeze: float = 1) -> str:
    """`text` centred on x with its top at y, narrowed by `squeeze`."""
    body, left = "", 0
    for character in text:
        width, *outlines = GLYPHS[character]
        body += place("".join(path(outline, fill) for outline in outlines), left)
        left += width + 5
    across, down = squeeze * height / 100, height / 100
    start = x - (left - 5) * across / 2
    return f'<g transform="matrix({across:.3f} 0 0 {down:.3f} {start:.1f} {y:g})">{body}</g>'


def sign(suit: str, x: float, y: float, size: float, fill: str | None = None) -> str:
    return place(path(SIGNS[suit], fill or COLOURS[suit]), x, y, size / 100)


def twice(body: str) -> str:
    """`body` and its copy half a turn round the middle of the card."""
    return body + place(body, WIDTH, HEIGHT, turn=180)


def index(rank: str, suit: str) -> str:
    squeeze = {"10": 0.78, "A": 0.94, "K": 0.94}.get(rank, 1)
    letters = lettering(rank, INDEX_X, INDEX_TOP, INDEX_HEIGHT, COLOURS[suit], squeeze)
    return twice(letters + sign(suit, INDEX_X, 89, 35))


def document(body: str) -> str:
    stock = (
        f'<rect x="0.6" y="0.6" width="{WIDTH - 1.2:g}" height="{HEIGHT - 1.2:g}" '
        f'rx="{kit.RADIUS - 0.6:g}" fill="{kit.IVORY}" stroke="{kit.EDGE}" stroke-width="1.2"/>'
    )
    return outlines.compact(kit.document(stock + body, WIDTH, HEIGHT))
