"""The slate in the corner, as a bar keeps it, and the tag that says what is being played."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from pygame import FRect

from game.logic.guinote.board import MALAS, TARGET, Board, HouseRule
from game.logic.guinote.match import Tally
from game.scenes.guinote.table.markers import trump_in_words
from game.scenes.guinote.viewpoint import Viewpoint
from game.scenes.guinote.wording import in_malas_or_buenas
from game.scenes.kit.stage import Stage
from game.ui import theme
from game.ui.canvas import rows
from game.ui.props import Beans, Gauge
from game.ui.text import Face
from game.ui.widgets import Icon, Label, Panel, Widget

_MOST_BEANS = 5
_MOST_RULES_NAMED = 3


def gauge_box(slate: FRect, side: int) -> FRect:
    row = _rows(slate)[1 + side]
    return FRect(row.x, row.bottom - row.height * 0.36, row.width * 0.69, row.height * 0.29)


def scoreboard(
    viewpoint: Viewpoint,
    slate: FRect,
    points: Sequence[int],
    tally: Tally | None,
    in_the_head: bool,
    from_memory: bool,
    with_cotos: bool,
) -> Iterator[Widget]:
    """Both `points` and `tally` have the viewer's pair first. With no tally, only points show.

    When they are counted `in_the_head` (H7), the points are only those carried in. With
    `from_memory` they are hidden, and the player cannot show them.
    """
    stage, text = viewpoint.stage, viewpoint.text
    showing = (stage.settings.show_score and not from_memory) or in_the_head
    heading, *lines = _rows(slate)
    tally = tally if tally and tally.coto_length > 1 else None
    yield Panel(slate, theme.SHEET._replace(frame=7))
    _, eye_and_title, partidas, cotos = _cells(heading)
    title = FRect(heading.x, heading.y, eye_and_title.right - heading.x - 8, heading.height)
    yield Label(title, text("score.points"), 12.5, theme.MUTED, align="right")
    eye = FRect(0, heading.centery - 8, 16, 16)
    eye.right = title.right - stage.canvas.text_width(text("score.points"), 12.5, Face.REGULAR) - 4
    yield Icon(eye, "icons/eye" if showing and not in_the_head else "icons/eye-off", theme.MUTED)
    if tally:
        yield Label(partidas, text("score.partidas"), 12.5, theme.MUTED)
        yield _explained(stage, partidas, "partida")
    if tally and with_cotos:
        yield Label(cotos, text("score.cotos"), 12.5, theme.MUTED)
        yield _explained(stage, cotos, "coto")
    for side, row in enumerate(lines):
        name, figure, partidas, cotos = _cells(FRect(row.topleft, (row.width, row.height * 0.62)))
        yield Label(name, viewpoint.pair_names[side], 17, theme.PAIRS[side], Face.BOLD, "left")
        total = str(points[side]) + "+?" * in_the_head if showing else "?"
        yield Label(figure, total, 19, face=Face.BOLD)
        gauge = gauge_box(slate, side)
        yield Gauge(gauge, points[side] * showing, (MALAS, TARGET), side)
        if showing:
            words = FRect(
                gauge.right + 6, name.bottom - 1, row.right - gauge.right - 6, row.h * 0.42
            )
            note = (
                text("score.in_the_head")
                if in_the_head
                else in_malas_or_buenas(stage, points[side])
            )
            yield Label(words, note, 12, theme.PAIRS[side], align="left")
            yield _explained(stage, words, "in_the_head" if in_the_head else "malas", side)
        if tally and tally.coto_length > _MOST_BEANS:
            yield Label(
                partidas, f"{tally.partidas[side]} / {tally.coto_length}", 17, face=Face.BOLD
            )
        elif tally:
            yield Beans(partidas.inflate(-4, -2), tally.partidas[side], tally.coto_length, side)
        if tally and with_cotos:
            yield Label(cotos, str(tally.cotos[side]), 19, face=Face.BOLD)
    if in_the_head or from_memory:
        yield _explained(stage, eye.inflate(8, 8), "in_the_head", 2)
        return
    tip, toggle = text("score.hide" if showing else "score.show"), stage.toggler("show_score")
    yield Widget(
        FRect(eye.x, slate.y + 8, 84, slate.h - 16), key="score", once=True, tip=tip, action=toggle
    )


def tag(
    viewpoint: Viewpoint, room: FRect, board: Board, caption: str, single_deal: bool
) -> Iterator[Widget]:
    """Which deal it is, what the table is for, and the house rules in force."""
    text, canvas = viewpoint.text, viewpoint.stage.canvas
    ours, theirs = (board.carried[pair] for pair in viewpoint.sides)
    if single_deal:  # It is not the idas, as no vueltas follow.
        lines = [caption[:1].upper() + caption[1:]]
    else:
        lines = [] if board.vueltas else [f"{text('first_deal')} · {caption}"]
    lines += [text("score.vueltas", ours=ours, theirs=theirs)] * board.vueltas
    lines += [trump_in_words(viewpoint, board)] * canvas.large
    house = [rule for rule in HouseRule if rule in board.rules - {HouseRule.TWO_PLAYERS}]
    if board.calling:  # The button has most of the room, and the slate has the totals.
        lines, house = lines[-1:], []
    named = " · ".join(text(f"house.{rule.name.lower()}") for rule in house)
    too_many = len(house) > _MOST_RULES_NAMED  # Then a tip names them.
    lines += [text("score.house_rules", count=len(house)) if too_many else named] * bool(house)
    size = 16 if board.calling and canvas.large else 12.5
    words, box = "\n".join(lines), room.copy()
    box.width = min(
        room.width, max(canvas.text_width(each, size, Face.BOLD) for each in lines) + 18
    )
    box.height = min(room.height, canvas.text_height(words, box.width - 10, size, Face.BOLD) + 8)
    box.right = room.right
    yield Panel(box, theme.PAPER if board.vueltas else theme.NAME_PATCH)
    if too_many:
        yield Widget(box, key="about:house", tip=named, focusable=False)
    elif board.vueltas or not single_deal:
        yield _explained(viewpoint.stage, box, "vueltas" if board.vueltas else "idas")
    yield Label(
        box.inflate(-10, 0), words, size, theme.RED if board.vueltas else theme.CREAM, Face.BOLD
    )


def _explained(stage: Stage, box: FRect, word: str, number: int = 0) -> Widget:
    tip = stage.text(f"meaning.{word}")
    return Widget(box, key=f"about:{word}:{number}", tip=tip, focusable=False)


def _rows(slate: FRect) -> list[FRect]:
    inside = slate.inflate(-26, -16)
    heading = FRect(inside.topleft, (inside.width, inside.height * 0.17))
    return [heading, *rows(FRect(heading.bottomleft, (inside.w, inside.h - heading.h)), 2, 0)]


def _cells(row: FRect) -> list[FRect]:
    edges = [row.x + row.width * share for share in (0, 0.42, 0.6, 0.84, 1)]
    return [FRect(left, row.y, right - left, row.height) for left, right in pairwise(edges)]
