"""Fonts, and fitting text to the room that it has."""

import re
import unicodedata
from enum import Enum
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import font_source_sans_pro
import font_source_serif_pro
from pygame.font import Font

_LINE_SPACING = 1.22
_PARAGRAPH_GAP = 0.6
_NO_CHARACTER = "\uffff"
_UNSEEN = ("Cc", "Cf", "Me", "Mn", "Sk")  # Controls, joiners, marks and skin tones.
_PICTURES = ("So", "Cn", "Co")  # Emoji, with those newer than this Python.
# What follows the first part of a joined emoji, or of a flag.
_REST_OF_PICTURE = re.compile(
    "\u200d[\u2190-\u2bff\U0001f000-\U0001faff]|(?<=[\U0001f1e6-\U0001f1ff])[\U0001f1e6-\U0001f1ff]"
)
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
    return font(face, pixels).size(drawable(line, face, pixels))[0]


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
    text = drawable(text, face, pixels)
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


def drawable(text: str, face: Face, pixels: int) -> str:
    """The text with a stand-in for each character that the font would draw as a box."""
    if text.isascii() and text.isprintable():
        return text
    text = _REST_OF_PICTURE.sub("", unicodedata.normalize("NFC", text))
    return "".join(_stand_in(char, face, pixels) for char in text)


def _stand_in(char: str, face: Face, pixels: int) -> str:
    if char == "\n" or _has(char, face, pixels):
        return char
    kind = unicodedata.category(char)
    if char.isspace():
        return " "
    if kind in _UNSEEN:
        return ""
    plain = unicodedata.normalize("NFKD", char)  # As for the fancy letters that phones offer.
    if plain != char and _has(plain[0], face, pixels):
        return drawable(plain[0] if unicodedata.combining(plain[-1]) else plain, face, pixels)
    return "•" if kind in _PICTURES else "?"


def _has(char: str, face: Face, pixels: int) -> bool:
    """pygame cannot ask a font, so the character is compared with one that no font has."""
    if unicodedata.category(char) in ("Cc", "Cf", "Cs"):
        return False
    if char <= "ÿ":
        return True
    typeface = font(face, pixels)
    if typeface.metrics(char) != typeface.metrics(_NO_CHARACTER):
        return True
    if not typeface.size(char)[0]:
        return False
    drawn, box = (typeface.render(each, True, "white") for each in (char, _NO_CHARACTER))
    return drawn.get_buffer().raw != box.get_buffer().raw


def pitch_of(line: str) -> float:
    """A line's height, in font sizes. An empty one is only the gap between paragraphs."""
    return _LINE_SPACING if line else _PARAGRAPH_GAP


def _wrap(text: str, measure: Font, width: int) -> list[str]:
    lines = []
    for paragraph in text.split("\n"):
        line, *words = re.split(" (?!%)", paragraph)  # A figure keeps its sign.
        if not words and measure.size(line)[0] > width:
            lines += _wrap_path(line, measure, width)
            continue
        for word in words:
            if measure.size(f"{line} {word}")[0] <= width:
                line = f"{line} {word}"
            else:
                lines.append(line)
                line = word
        lines.append(line)
    return lines


def _wrap_path(path: str, measure: Font, width: int) -> list[str]:
    """A folder's name has no spaces to break at, and would shrink the whole message to fit."""
    first, *parts = re.split(r"(?<=[/\\])(?=.)", path)
    lines = [first]
    for part in parts:
        if measure.size(lines[-1] + part)[0] <= width:
            lines[-1] += part
        else:
            lines.append(part)
    return lines


def _cut(line: str, measure: Font, width: int) -> str:
    if measure.size(line)[0] <= width:
        return line
    line = line[:200]
    while line and measure.size(line + "…")[0] > width:
        line = line[:-1]
    return line + "…"
