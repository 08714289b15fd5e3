"""Which drawing goes on which card."""

from tools.cards import kit
from tools.cards.spanish import ases, caballos, reyes, sotas
from tools.cards.spanish.emblems import badge
from tools.cards.spanish.frame import card
from tools.cards.spanish.pips import pips

SUITS = "oceb"
RANKS = (1, 2, 3, 4, 5, 6, 7, 10, 11, 12)
PICTURES = {1: ases.BY_SUIT, 10: sotas.BY_SUIT, 11: caballos.BY_SUIT, 12: reyes.BY_SUIT}
# They hold their emblem on the side that the next card of a hand covers.
EMBLEM_ON_THE_RIGHT = {"10o", "10b", "11o", "11b", "12c", "12b"}


def picture(rank: int, suit: str) -> str:
    """What goes inside the frame."""
    drawing = PICTURES[rank][suit]() if rank in PICTURES else pips(rank, suit)
    if f"{rank}{suit}" in EMBLEM_ON_THE_RIGHT:
        drawing += kit.place(badge(suit), 14, 54, 0.38)
    return drawing


def documents() -> dict[str, str]:
    """Every SVG file of the deck, by name."""
    cards = {f"{r}{s}": card(r, s, picture(r, s)) for s in SUITS for r in RANKS}
    return cards | {f"suit-{s}": kit.document(badge(s), 100, 100) for s in SUITS}
