"""Fonts, and fitting text to the room that it has."""

from enum import Enum
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import font_source_sans_pro
import font_source_serif_pro
from pygame.font import Font

_LINE_SPACING = 1.22
_PARAGRAPH_GAP = 0.6
_SANS = Path(font_source_sans_pro.font_directory)
_SERIF = Path(font_source_serif_pro.font_directory)


class Face(Enum):
    REGULAR = _SANS / "SourceSansPro-Regular.ttf"
    BOLD = _SANS / "SourceSansPro-Semibold.ttf"
    TITLE = _SERIF / "SourceSerifPro-Bold.ttf"


class Fitted(NamedTuple):
    lines: tuple[str, ...]
    pixels: int
    cut: bool


@lru_cache(maxsize=16)
def font(face: Face, pixels: int) -> Font:
    return Font(face.value, pixels)


@lru_cache(maxsize=128)
def width_of(line: str, face: Face, pixels: int) -> int:
    return font(face, pixels).size(line)[0]


@cache
def ascent_of(face: Face, pixels: int) -> int:
    return font(face, pixels).get_ascent()


def close_fonts() -> None:
    """Each open size weighs 200 kB. Text that has been seen is cached, and needs no font."""
    font.cache_clear()


@lru_cache(maxsize=160)
def fit(text: str, face: Face, pixels: int, smallest: int, room: tuple[int, int]) -> Fitted:
    """Wraps, then shrinks, and only then cuts. Sizes fall in steps, so that few fonts are open."""
    width, height = room
    while True:
        measure = font(face, pixels)
        lines = _wrap(text, measure, width)
        tall = len(lines) > 1 and sum(map(pitch_of, lines)) * pixels > height + 1
        fits = not tall and all(measure.size(line)[0] <= width for line in lines)
        if fits and pixels <= height:
            return Fitted(tuple(lines), pixels, cut=False)
        if pixels <= smallest:
            most_lines = max(1, int(height / (pixels * _LINE_SPACING)))
            kept = [*lines[: most_lines - 1], " ".join(lines[most_lines - 1 :])][: len(lines)]
            return Fitted(tuple(_cut(line, measure, width) for line in kept), pixels, cut=True)
        pixels = max(smallest, min(pixels - 1, round(pixels * 0.92)))


def pitch_of(line: str) -> float:
    """A line's height, in font sizes. An empty one is only the gap between paragraphs."""
    return _LINE_SPACING if line else _PARAGRAPH_GAP


def _wrap(text: str, measure: Font, width: int) -> list[str]:
    lines = []
    for paragraph in text.split("\n"):
        line, *words = paragraph.split(" ")
        for word in words:
            if measure.size(f"{line} {word}")[0] <= width:
                line = f"{line} {word}"
            else:
                lines.append(line)
                line = word
        lines.append(line)
    return lines


def _cut(line: str, measure: Font, width: int) -> str:
    if measure.size(line)[0] <= width:
        return line
    line = line[:200]
    while line and measure.size(line + "…")[0] > width:
        line = line[:-1]
    return line + "…"
