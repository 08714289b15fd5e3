"""Teams, each on a patch of its own colour, in letters as large as their number allows (D39)."""

import math
from collections.abc import Iterator, Sequence
from statistics import median_high
from typing import NamedTuple

from pygame import FRect

from game.scenes.draw_table.group.board import (
    Entry,
    Grid,
    best_grid,
    centred_rows,
    chalked,
    name_label,
    tiles,
)
from game.ui import theme
from game.ui.canvas import Canvas, box_at
from game.ui.text import Face, width_of
from game.ui.widgets import Icon, Panel, Widget

_RED, _BLUE, _GREEN, _OCHRE = (170, 28, 36), (28, 84, 164), (22, 110, 56), (140, 92, 0)
_BLACK, _ORANGE = (16, 16, 20), (172, 70, 8)
NUMBERED_COLOURS = (
    *(_BLUE, _RED, _GREEN, _OCHRE, (108, 52, 150), (0, 108, 118)),
    *(_ORANGE, (164, 36, 108), (86, 100, 16), (52, 52, 128), (98, 60, 36)),
)
_FRENCH_COLOURS = {"red": _RED, "black": _BLACK, "h": _RED, "s": _BLACK, "d": _ORANGE, "c": _GREEN}
_SPANISH_COLOURS = _FRENCH_COLOURS | {"s": _BLUE, "d": _OCHRE}
_GAP = 8
_MOST_TITLED = 8  # More teams than this have only a number, at their side.
_MOST_ACROSS = 6
_NUMBER = 24


class Team(NamedTuple):
    title: str
    colour: theme.Colour
    size: int
    entries: Sequence[Entry]  # Those in it so far.
    sign: str = ""  # The picture of its suit.


def team_colour(team: str, pack: str) -> theme.Colour:
    if team.isdigit():
        return NUMBERED_COLOURS[(int(team) - 1) % len(NUMBERED_COLOURS)]
    return (_SPANISH_COLOURS if pack == "spanish" else _FRENCH_COLOURS)[team]


def patch(colour: theme.Colour) -> theme.Finish:
    felt = (*colour, 255)
    return theme.RIBBON._replace(
        top=felt, bottom=felt, edge=(*theme.INK, 255), text=theme.CREAM, thread=(*theme.CREAM, 150)
    )


def team_patches(
    canvas: Canvas, box: FRect, teams: Sequence[Team], names: Sequence[str]
) -> Iterator[Widget]:
    """`names` are everybody's, so that nothing moves as the teams fill."""
    sizes, titled = [team.size for team in teams], len(teams) <= _MOST_TITLED
    most = max(sizes) if titled else median_high(sizes)  # One trio must not shrink all the pairs.

    def arranged(across: int) -> tuple[Grid, list[FRect]]:
        down = math.ceil(len(teams) / across)
        width, height = (box.width + _GAP) / across, (box.height + _GAP) / down
        height = min(height, 100 + 76 * most)
        cells = centred_rows(box, len(teams), across, width, height)
        cells = [cell.inflate(-_GAP, -_GAP) for cell in cells]
        return best_grid(_parts(cells[0], titled)[1], names, most, 0), cells

    tried = map(arranged, range(min(len(teams), _MOST_ACROSS), len(teams) > 1, -1))
    usual, cells = max(tried, key=lambda each: each[0].size)
    for number, (cell, team) in enumerate(zip(cells, teams, strict=True), 1):
        head, room = _parts(cell, titled)
        yield Panel(cell, patch(team.colour))
        if titled:
            yield from _title(canvas, head, team)
        else:
            yield chalked(canvas, head, str(number), 19, theme.CREAM, "centre")
        count = max(most, team.size)
        grid = usual if count == most else best_grid(room, names, count, 0)
        depth = math.ceil(count / grid.columns)
        room.y += (room.height - depth * grid.pitch) / 2
        for place, entry in zip(grid.cells(room, count), team.entries, strict=False):
            place = place.inflate(-4, 0)
            yield name_label(canvas, place, entry.name, grid.size, theme.CREAM, "centre")


def pairs_with_cards(
    canvas: Canvas, box: FRect, pairs: Sequence[Team], pack: str
) -> Iterator[Widget]:
    width = (box.width + _GAP) / len(pairs)
    cells = centred_rows(box, len(pairs), len(pairs), width, box.height)
    for cell, pair in zip(cells, pairs, strict=True):
        cell = cell.inflate(-_GAP, 0)
        yield Panel(cell, patch(pair.colour))
        yield from tiles(canvas, cell.inflate(-16, -4), pair.entries, pack, across=2)


def _parts(cell: FRect, titled: bool) -> tuple[FRect, FRect]:
    """Where a team's title or number goes, and where its names do."""
    inside = cell.inflate(-12, -10)
    if not titled:
        head = FRect(inside.x, inside.y, _NUMBER, inside.height)
        return head, FRect(head.right, inside.y, inside.width - _NUMBER, inside.height)
    head = FRect(inside.x, inside.y + 2, inside.width, max(26, min(48, cell.height / 7)))
    return head, FRect(inside.x, head.bottom + 4, inside.width, inside.bottom - head.bottom - 4)


def _title(canvas: Canvas, box: FRect, team: Team) -> Iterator[Widget]:
    """On paper, in the team's own colour."""
    side = min(box.height - 8, box.width / 6) if team.sign else 0
    size = min(box.height * 0.7, box.width / 5)
    yield Panel(box, theme.PAPER)
    width = min(box.width - side - 14, width_of(team.title, Face.BOLD, 24) * size / 24 + 8)
    words = box_at((box.centerx + side / 2, box.centery), width, box.height)
    yield chalked(canvas, words, team.title, size, team.colour, "centre")
    if team.sign:
        yield Icon(box_at((words.x - side / 2, box.centery), side, side), team.sign)
