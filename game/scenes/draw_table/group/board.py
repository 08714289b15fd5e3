"""Everybody on one slate, with their cards, in letters as large as their number allows (D39)."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pygame import FRect

from game.logic.draw.cards import JOKER, PACKS, Card
from game.scenes.draw_table.wording import picture_of, suit_sign
from game.ui import theme
from game.ui.canvas import LARGE_TEXT, Align, Canvas, box_at, columns
from game.ui.card_drawing import Look, aspect_of
from game.ui.text import Face, pitch_of, width_of
from game.ui.widgets import CardPicture, Icon, Label, Panel, Widget

_MOST_COLUMNS = 6
_TALLEST_ROW = 84
_PICTURED_ROW = 58  # In a lower row a card is written, as its picture could not be read.
_MARK, _SPOT = 0.85, 1.25  # The widths of a mark and of a card.
_MOST_TILES = 6
_STRIKE = (226, 110, 100, 255), (190, 50, 45, 255)  # Behind ink, and behind chalk.
_MEASURING = 24
_LONGEST_LINE = 120
_SIZES = (11, 13, 15, 17, 19, 21, 24, 28, 32, 38, 44, 56, 72)  # Few: each is a font to open.


class Entry(NamedTuple):
    name: str
    card: Card | None = None
    mark: str = ""  # Before the name: a place, or a pair's letter.
    score: str = ""  # In place of a card.
    lit: bool = False
    crowned: bool = False


class Grid(NamedTuple):
    size: float
    columns: int
    pitch: float

    def cells(self, box: FRect, count: int) -> list[FRect]:
        """Down each column in turn, as a list is read."""
        tops, depth = columns(box, self.columns, 8), math.ceil(count / self.columns)
        return [
            FRect(top.x, top.y + place % depth * self.pitch, top.width, self.pitch - 2)
            for place in range(count)
            for top in (tops[place // depth],)
        ]


def best_grid(box: FRect, names: Sequence[str], count: int, extras: float) -> Grid:
    """For `count` cells, each with `extras` times its height taken by other things than a name.

    The longest few names are left to shrink, so that they do not make all the others small.
    """
    widths = sorted(width_of(name, Face.BOLD, _MEASURING) for name in names)
    length = max(1, widths[len(widths) * 4 // 5] / _MEASURING)

    def grid(across: int, tallest: float) -> Grid:
        pitch = min(tallest, box.height / math.ceil(count / across))
        room = (box.width + 8) / across - 20 - extras * _unit(pitch - 2)
        one_line = min(pitch * 0.68, room / length)
        two_lines = min((pitch - 2) / 2.45, room / length / 0.6)
        return Grid(max(one_line, two_lines * 0.9), across, pitch)

    tried = (
        grid(across, tallest)
        for across in range(1, min(count, _MOST_COLUMNS) + 1)
        for tallest in (_TALLEST_ROW, _PICTURED_ROW, 34)
    )
    return max(tried, key=lambda each: each.size)


def unscaled(canvas: Canvas, size: float) -> float:
    """The size to ask for, to be drawn the same whether or not large text is set."""
    pixels = canvas.pixels(size / LARGE_TEXT)
    return (pixels if canvas.large else math.ceil(pixels * LARGE_TEXT)) / canvas.unit


def note_height(canvas: Canvas, words: str, width: float, size: float) -> float:
    """Room for a note in large text even when that is not set, or setting it would shrink names."""
    return canvas.text_height(words, width, unscaled(canvas, size * LARGE_TEXT))


def chalked(
    canvas: Canvas, box: FRect, words: str, size: float, colour: theme.Colour, align: Align = "left"
) -> Label:
    """Words whose size comes from the room that there is."""
    size = max((each for each in _SIZES if each <= size), default=_SIZES[0])
    return Label(box, words, unscaled(canvas, size), colour, Face.BOLD, align, fills=True)


def name_label(
    canvas: Canvas, box: FRect, name: str, size: float, colour: theme.Colour, align: Align = "left"
) -> Label:
    """A name too long for its room has its last words cut to initials, one by one."""
    for words in _shortenings(name):
        label = chalked(canvas, box, words, size, colour, align)
        if not canvas.fitted(words, box, label.size, label.face).cut:
            break
    return label


def clipped(
    canvas: Canvas, box: FRect, words: str, size: float, colour: theme.Colour, align: Align = "left"
) -> Label:
    """Somebody's own words, of any length, which end in «…» where the room does."""
    label = chalked(canvas, box, words[:_LONGEST_LINE], size, colour, align)
    while canvas.fitted(label.text, box, label.size, label.face).cut and label.text[2:]:
        label.text = label.text[: len(label.text) * 4 // 5 - 1].rstrip() + "…"
    return label


def struck_through(canvas: Canvas, label: Label) -> Iterator[Panel]:
    """A stroke for each line: one between two lines would look like underlining."""
    lines, pixels, _ = canvas.fitted(label.text, label.box, label.size, label.face)
    stroke = theme.flat(_STRIKE[label.colour != theme.INK], 0)
    for place, line in enumerate(lines):
        width = width_of(line, label.face, pixels) / canvas.unit + 6
        x = label.box.centerx if label.align == "centre" else label.box.x + width / 2 - 3
        below = (place - (len(lines) - 1) / 2) * pitch_of(line) * pixels / canvas.unit
        yield Panel(box_at((x, label.box.centery + below + 1), width, 2.5), stroke)


def centred_rows(box: FRect, count: int, across: int, width: float, height: float) -> list[FRect]:
    """So many cells of one size about the middle of the box, with a short last row centred too."""
    top = box.centery - math.ceil(count / across) * height / 2
    cells = []
    for place in range(count):
        row, column = divmod(place, across)
        left = box.centerx - min(across, count - row * across) * width / 2
        cells.append(FRect(left + column * width, top + row * height, width, height))
    return cells


def board(canvas: Canvas, box: FRect, entries: Sequence[Entry], pack: str) -> Iterator[Widget]:
    if len(entries) <= _MOST_TILES and not entries[0].score:
        yield from tiles(canvas, box, entries, pack)
        return
    marked = any(entry.mark for entry in entries)
    grid = best_grid(box, [entry.name for entry in entries], len(entries), _SPOT + _MARK * marked)
    box = box_at(box.center, box.width, math.ceil(len(entries) / grid.columns) * grid.pitch)
    for cell, entry in zip(grid.cells(box, len(entries)), entries, strict=True):
        yield from _row(canvas, cell, entry, grid.size, marked, pack)


def _shortenings(name: str) -> Iterator[str]:
    first, *rest = name.split(" ")
    initials = [f"{word[0]}." if word.isalpha() and word[2:] else word for word in rest]
    for whole in range(len(rest), -1, -1):
        # «de la» is dropped, unless the whole name was typed without capitals.
        short = (word for word in initials[whole:] if name.islower() or not word.islower())
        yield " ".join((first, *rest[:whole], *short))


def tiles(
    canvas: Canvas, box: FRect, entries: Sequence[Entry], pack: str, across: int = 0
) -> Iterator[Widget]:
    """A few people have room for their cards whole, in one row or two."""
    count = len(entries)

    def card_height(across: int) -> float:
        down = math.ceil(count / across)
        return min(box.height / down - 84, (box.width / across - 24) / aspect_of(pack))

    across = across or max((count, math.ceil(count / 2)), key=card_height)
    height, width = card_height(across), box.width / across
    cells = centred_rows(box, count, across, width, height + 84)
    for cell, entry in zip(cells, entries, strict=True):
        x = cell.centerx
        card = box_at((x, cell.y + 22 + height / 2), height * aspect_of(pack), height)
        if entry.card:
            look = Look.GLOWING if entry.crowned else Look.PLAIN
            yield CardPicture(card, picture_of(entry.card, pack), look)
        else:
            yield Panel(card, theme.SLOT)
        if entry.crowned:
            yield Icon(box_at((x, card.top - 4), 40, 36), "icons/crown")
        caption = box_at((x, card.bottom + 34), width - 6, 52)
        if entry.lit:
            yield Panel(caption, theme.PAPER)
        words = f"{entry.mark} {entry.name}".strip()
        colour = theme.INK if entry.lit else theme.CREAM
        size = max(19, min(32, 2 * caption.width / len(words)))
        yield name_label(canvas, caption.inflate(-8, 0), words, size, colour, "centre")


def _row(
    canvas: Canvas, cell: FRect, entry: Entry, size: float, marked: bool, pack: str
) -> Iterator[Widget]:
    """The card comes before the name: after it, it would seem to be the next column's."""
    yield Panel(cell, theme.PAPER if entry.lit else theme.STRIPE)
    unit = _unit(cell.height)
    ink, accent = (theme.INK, theme.RED) if entry.lit else (theme.CREAM, theme.GOLD)
    mark = FRect(cell.x + 2, cell.y, _MARK * unit * marked, cell.height)
    spot = FRect(mark.right + 3, cell.y + 2, _SPOT * unit, cell.height - 4)
    name = FRect(spot.right + 5, cell.y, cell.right - spot.right - 7, cell.height)
    if entry.mark:
        yield chalked(canvas, mark, entry.mark, min(size, unit * 0.62), accent, "right")
    if entry.score:
        spot.right, name.left = cell.right - 4, spot.left + 3
        yield chalked(canvas, spot, entry.score, size, accent, "centre")
    elif entry.card and cell.height >= _PICTURED_ROW:
        spot = box_at(spot.center, spot.height * aspect_of(pack), spot.height)
        yield CardPicture(spot, picture_of(entry.card, pack))
    elif entry.card:
        spot = box_at(spot.center, spot.width, unit - 4)
        yield from _written_card(canvas, spot, entry.card, pack)
    yield name_label(canvas, name, entry.name, size, accent if entry.crowned else ink)
    if entry.crowned:
        yield Icon(box_at((spot.right - 2, spot.y + 1), 0.6 * unit, 0.6 * unit), "icons/crown")


def _unit(row: float) -> float:
    """What the things beside a name are measured in."""
    return row * 0.6 if row >= _PICTURED_ROW else min(row, 34)


def _written_card(canvas: Canvas, box: FRect, card: Card, pack: str) -> Iterator[Widget]:
    colour, side = theme.RED if card.red else theme.INK, min(box.height - 4, box.width * 0.42)
    yield Panel(box, theme.PAPER)
    if card.rank == JOKER:
        yield Icon(box_at(box.center, side, side), "icons/star", colour)
        return
    rank = FRect(box.x + 1, box.y, box.width - side - 3, box.height)
    yield chalked(canvas, rank, PACKS[pack].ranks[card.rank], rank.width * 0.9, colour, "centre")
    sign = box_at((box.right - side / 2 - 2, box.centery), side, side)
    yield Icon(sign, suit_sign(card.suit, pack))
