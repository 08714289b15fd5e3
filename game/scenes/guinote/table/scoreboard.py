"""The slate in the corner: points, partidas and cotos, as a bar keeps them."""

from collections.abc import Iterator

from pygame import FRect

from game.logic.guinote.match import Tally
from game.logic.guinote.view import View
from game.scenes.guinote.viewpoint import Viewpoint
from game.scenes.guinote.wording import in_malas_or_buenas
from game.ui import theme
from game.ui.canvas import box_at
from game.ui.text import Face
from game.ui.widgets import Icon, Label, Panel, Widget

_MOST_BEADS = 5
_BEAD = theme.Finish((255, 232, 170, 255), (214, 160, 70, 255), (90, 58, 16, 255), 0.8, 99)
_EMPTY_BEAD = theme.outline((255, 255, 255, 120), 1.2, 99)


def scoreboard(
    viewpoint: Viewpoint, box: FRect, view: View, tally: Tally | None, caption: str
) -> Iterator[Widget]:
    """With no tally, the deal counts for nothing and only its points are shown."""
    stage, text, board = viewpoint.stage, viewpoint.text, view.board
    yield Panel(box, theme.WOOD)
    yield Panel(box.inflate(-10, -10), theme.SLATE)
    inside = box.inflate(-24, -14)
    widths = (68, 62, 38) if tally else (90, 0, 0)
    points_x = inside.right - sum(widths)
    partidas_x, cotos_x = points_x + widths[0], inside.right - widths[2]

    def cell(x: float, width: float, y: float, height: float) -> FRect:
        return FRect(x, inside.y + y, width, height)

    showing = stage.settings.show_score
    yield Label(
        cell(points_x, widths[0] - 18, 0, 17),
        text("score.points"),
        12.5,
        theme.MUTED,
        align="right",
    )
    eye = cell(partidas_x - 15, 14, 2, 14)
    yield Icon(eye, "icons/eye" if showing else "icons/eye-off", theme.MUTED)
    if tally:
        yield Label(cell(partidas_x, widths[1], 0, 17), text("score.partidas"), 12.5, theme.MUTED)
        yield Label(cell(cotos_x, widths[2], 0, 17), text("score.cotos"), 12.5, theme.MUTED)

    for row, (pair, name) in enumerate(zip(viewpoint.sides, viewpoint.pair_names, strict=True)):
        y, colour = 17 + row * 36, theme.PAIRS[row]
        yield Panel(cell(inside.x, inside.width, y, 0.8), theme.RULE)
        yield Label(
            cell(inside.x, points_x - inside.x, y + 1, 34), name, 17, colour, Face.BOLD, "left"
        )
        points = board.points[pair]
        figure = cell(points_x, widths[0], y + 1, 22 if showing else 34)
        yield Label(figure, str(points) if showing else "?", 21, face=Face.BOLD)
        if showing:
            words = in_malas_or_buenas(stage, points)
            yield Label(cell(points_x, widths[0], y + 22, 13), words, 11.5, theme.MUTED)
        if tally:
            yield from _beads(cell(partidas_x, widths[1], y + 1, 34), tally, row)
            yield Label(
                cell(cotos_x, widths[2], y + 1, 34), str(tally.cotos[row]), 21, face=Face.BOLD
            )

    footer = cell(inside.x, inside.width, 89, 17)
    yield Panel(cell(inside.x, inside.width, 88, 0.8), theme.RULE)
    if board.vueltas:
        ours, theirs = (board.carried[pair] for pair in viewpoint.sides)
        yield Label(
            footer, text("score.vueltas", ours=ours, theirs=theirs), 13.5, theme.GOLD, Face.BOLD
        )
    else:
        yield Label(footer, f"{text('first_deal')} · {caption}", 13, theme.MUTED)
    tip = text("score.hide" if showing else "score.show")
    yield Widget(
        cell(points_x, widths[0], 0, 88),
        key="score",
        once=True,
        tip=tip,
        action=stage.toggler("show_score"),
    )


def _beads(box: FRect, tally: Tally, pair: int) -> Iterator[Widget]:
    won, length = tally.partidas[pair], tally.coto_length
    if length > _MOST_BEADS:
        yield Label(box, f"{won} / {length}", 17, face=Face.BOLD)
        return
    pitch = min(17, (box.width - 2) / length)
    for bead in range(length):
        centre = box.centerx + (bead - (length - 1) / 2) * pitch, box.centery
        side = pitch - (2 if bead < won else 6)
        yield Panel(box_at(centre, side, side), _BEAD if bead < won else _EMPTY_BEAD)
