"""The three pieces, and how a rondalla plays them. Like the sounds, they are in A major.

A bar has one sign for each step of time: a note, `-` to hold it, or `.` for a rest. The notes
run `e f g a b c d E F G A`, from the E above middle C, with the key's three sharps.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

Stroke = tuple[str, int, float]  # A file of assets/music/notes, its samples, and its strength.

SCALE = (59, 61, 62, 64, 66, 68, 69, 71, 73, 74, 76, 78, 80, 81)
PITCHES = dict(zip("efgabcdEFGA", SCALE[3:], strict=True))
CHORDS = {"A": (57, 61, 64, 69), "D": (57, 62, 66, 69), "E": (56, 62, 64, 71)}
BASSES = {"A": (45, 52), "D": (50, 45), "E": (52, 47)}  # The root, and the fifth.
_LONGEST_PLUCK = 2  # In steps. A bandurria holds a longer note by tremolo.


class Piece(NamedTuple):
    step: int  # In samples.
    harmony: str  # A chord for each bar. It repeats under the tune.
    bass: str  # Over two bars: `r` is the root and `f` the fifth.
    chords: str  # `X` is a strong stroke and `x` a light one.
    castanets: str  # `T` is the low one, `t` the high, and `r` a roll.
    tune: str
    tremolo: int = 2  # Strokes to a step.


PIECES = {
    "jota": Piece(
        3528,
        "AAAEEEEA",
        "r----- f-----",
        "..X-x- ..Xxx-",
        "T.r.t. T.rrt. T.r.t. T.t.T.",
        """eacE-c EFEdcb c-abcE d---b. egbd-b dEdcba gabcdb a---..
        cdEcA- AGFGAF E-cdEc b---g. bcdbG- GFEFGF E-dcbd c---..
        E---E- A---GF E---cE d----- d---d- G---FE d-Edcb c-----
        acEcac EcA-E- cdEFEc b-d-b. gbdbgb dbG-E- dcbagb a---..""",
    ),
    "slow_jota": Piece(
        4860,
        "AEEAADEA",
        "r----- r-----",
        "..x-x- ..x-x-",
        "T...t. T.r.t.",
        """c--dE- d-b--- b--cd- c-a--- a-c-E- F--Ed- E-dcb- c---..
        E--FEc b-d--- d--Edb a-c--- c-E-A- A--GF- E-d-b- a---..
        e-a-c- b-g-e- gabcdb E-c--- EdcdEc d-F-a- g-b-db a---..""",
        tremolo=3,
    ),
    "pasodoble": Piece(
        2940,
        "AAAEEEEAAADDAEEA",
        "r---f--- r---f---",
        "..X-..x- ..Xx..x-",
        "T.rrT.t. T.t.T.t. T.rrT.t. T.rrT...",
        """e---a-c- E-----FE c-E-a-c- b-----.. e---g-b- d-----Ed b-d-g-b- c-----..
        c--dE-E- A---G-A- F-----EF A-F-d-F- E---cdEc d---bcdb g-b-E-d- c-----..
        E-EEE-c- abcdE--- EFEdc-a- d-----.. d-ddd-b- gabcd--- Edcbd-b- E-----..
        A-----GF E---c-E- F-----GA F---d-F- E--FE-c- b--cd-b- E-dcb-g- a---a-..""",
    ),
}


def _signs(bars: str) -> Iterator[tuple[int, str, int]]:
    """Each note or rest: its bar, its sign, and the steps that it lasts."""
    for number, bar in enumerate(bars.split()):
        for held in re.findall(r"[^-]-*", bar):
            yield number, held[0], len(held)


def _below(pitch: int, chord: str) -> int:
    """The second voice keeps to the chord when the tune does, and else goes a third under it."""
    tones = {note % 12 for note in CHORDS[chord]}
    if pitch % 12 in tones:
        return max(note for note in SCALE if note % 12 in tones and note <= pitch - 3)
    return SCALE[SCALE.index(pitch) - 2]


def _bandurria(piece: Piece, second: bool) -> Iterator[Stroke]:
    strength = 0.6 if second else 1
    for bar, sign, steps in _signs(piece.tune):
        if sign == ".":
            yield "rest", steps * piece.step, 1
            continue
        chord = piece.harmony[bar % len(piece.harmony)]
        note = f"bandurria-{_below(PITCHES[sign], chord) if second else PITCHES[sign]}"
        if steps <= _LONGEST_PLUCK:
            yield note, steps * piece.step, strength
            continue
        # The plectrum is lighter on its way up, and the last stroke is left to ring.
        for stroke in range((steps - 1) * piece.tremolo):
            weight = (0.7, 0.5)[stroke % 2] if stroke else 1
            yield note, piece.step // piece.tremolo, round(strength * weight, 2)
        yield note, piece.step, round(strength * 0.7, 2)


def _guitar(piece: Piece, pattern: str) -> Iterator[Stroke]:
    for bar, sign, steps in _signs(f"{pattern} " * (len(piece.harmony) // 2)):
        chord = piece.harmony[bar]
        root, fifth = (f"bass-{note}" for note in BASSES[chord])
        note = {".": "rest", "r": root, "f": fifth}.get(sign, f"chord-{chord}")
        yield note, steps * piece.step, 0.7 if sign == "x" else 1


def _castanets(piece: Piece) -> Iterator[Stroke]:
    for _, sign, _ in _signs(piece.castanets):
        if sign == "r":
            yield from [("castanet-high", piece.step // 3, force) for force in (0.4, 0.5, 0.6)]
        else:
            yield {".": "rest", "T": "castanet-low", "t": "castanet-high"}[sign], piece.step, 1


def score(piece: Piece) -> dict[str, list[Stroke]]:
    return {
        "bass": list(_guitar(piece, piece.bass)),
        "tune": list(_bandurria(piece, second=False)),
        "chords": list(_guitar(piece, piece.chords)),
        "castanets": list(_castanets(piece)),
        "second": list(_bandurria(piece, second=True)),
    }
