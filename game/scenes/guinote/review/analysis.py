"""The graph of the chance of winning, and the list of the costliest cards."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from game.controllers.review import Review
from game.logic.coach.judge import Appraisal
from game.logic.guinote.board import TARGET, Board, pair_of
from game.logic.guinote.moves import Move, Play, Sing
from game.scenes.guinote import wording
from game.scenes.guinote.reasons import odds_in_words
from game.scenes.kit.stage import Stage
from game.ui import theme
from game.ui.canvas import box_at, columns
from game.ui.text import Face
from game.ui.widgets import Button, Label, Panel, Plot, Widget

_MARK = theme.DANGER._replace(radius=99)


def graph(stage: Stage, box: FRect, review: Review) -> Iterator[Widget]:
    outlook, last = review.outlook, max(1, len(review.frames) - 1)
    so_far = [chance for frame, chance in outlook if frame <= review.at]
    reached = review.progress == 1 or len(so_far) < len(outlook)
    chance = f"{round(100 * so_far[-1])} %" if so_far and reached else "…"
    yield Panel(box, theme.GLASS)
    title = FRect(box.x + 10, box.y + 2, box.width - 20, 50 if stage.canvas.large else 20)
    yield Label(title, stage.text("review.chance", chance=chance), 14, face=Face.BOLD, align="left")
    plot = FRect(box.x + 42, title.bottom + 8, box.width - 56, box.bottom - title.bottom - 18)

    for share in (0, 0.5, 1):
        yield Panel(FRect(plot.x, plot.y + share * plot.height, plot.width, 0.8), theme.RULE)
        scale = box_at((box.x + 19, plot.y + share * plot.height), 30, 20)
        yield Label(scale, str(round(100 - 100 * share)), 11, theme.MUTED, align="right")
    cursor = box_at((plot.x + plot.width * review.at / last, plot.centery), 2, plot.height + 8)
    yield Panel(cursor, theme.flat((*theme.CREAM, 200), 0))
    yield Plot(plot, [(frame / last, 1 - chance) for frame, chance in outlook])
    for number, mistake in enumerate(review.mistakes, 1):
        x, y = review.frame_of(mistake.index) / last, 1 - mistake.chance
        mark = box_at((plot.x + x * plot.width, plot.y + y * plot.height), 20, 20)
        go = partial(review.go_to, review.frame_of(mistake.index))
        yield Button(mark, finish=_MARK, key=f"mark:{number}", focusable=False, action=go)
        yield Label(mark, str(number), 12, face=Face.BOLD, above=True)


def verdict(
    stage: Stage, box: FRect, review: Review, cancel: Callable[[], None]
) -> Iterator[Widget]:
    text, mistakes = stage.text, review.mistakes
    inside = box.inflate(-16, -12)
    findings = [*_about_the_call(stage, review)]
    for number, mistake in enumerate(mistakes, 1):
        keys = "review.mistake" + ".brief" * stage.canvas.large, "review.omission"
        words = mistake_in_words(stage, review.deal.board, mistake, keys, number)
        findings.append((f"mistake:{number}", words, mistake.index))
    if review.progress < 1 or not findings:
        yield Panel(box, theme.GLASS)
    if review.progress < 1:
        running = review.analysing
        words = text(
            "review.analysing" if running else "review.stopped",
            percent=round(100 * review.progress),
        )
        yield Label(FRect(inside.x, inside.y, inside.width, 28), words, 16)
        bar = FRect(inside.x + 8, inside.y + 31, inside.width - 16, 7)
        yield Panel(bar, theme.flat((255, 255, 255, 60), 3))
        yield Panel(
            FRect(bar.x, bar.y, bar.width * review.progress, 7), theme.flat((*theme.GOLD, 255), 3)
        )
        button = box_at((inside.centerx, inside.bottom - 18), 150, 34)
        words, action = (
            (text("cancel"), cancel) if running else (text("review.analyse"), review.analyse)
        )
        yield Button(button, words, size=16, key="analysis", action=action)
    elif not findings:
        yield Label(inside, text("review.no_mistakes"), 16)
    else:
        across = 1 if len(findings) <= 3 else 2  # Only the call and missed declarations make more.
        cells = columns(box, across, 3)
        pitch = (box.height + 1) / 3
        for place, (key, words, position) in enumerate(findings[:6]):
            column, line = divmod(place, 3)
            row = FRect(cells[column].x, box.y + line * pitch, cells[column].width, pitch - 1)
            go = partial(review.go_to, review.frame_of(position))
            yield Button(row, words, size=14, key=key, action=go)


def _about_the_call(stage: Stage, review: Review) -> Iterator[tuple[str, str, int]]:
    """When the viewer could first have called, or by how much their pair called too soon (H5)."""
    board, pair = review.deal.board, pair_of(review.viewer)
    if (first := review.first_call) is not None:
        tricks = len(review.frames[review.frame_of(first)].deal.board.tricks)
        yield "call", stage.text("review.first_call", number=tricks), first
    elif board.caller is not None and pair_of(board.caller) == pair:
        words = stage.text("review.wrong_call", count=TARGET - board.points[pair])
        yield "call", words, len(board.moves)


def mistake_in_words(
    stage: Stage, board: Board, mistake: Appraisal, keys: tuple[str, str], number: int = 0
) -> str:
    """By the first key for a card, and by the second for a declaration that was let pass."""
    assert mistake.better
    return stage.text(
        keys[mistake.played is None],
        number=number,
        played=mistake.played and wording.the_card(stage, mistake.played),
        better=_move_in_words(stage, board, mistake.better),
        odds=odds_in_words(stage, mistake),
    )


def _move_in_words(stage: Stage, board: Board, move: Move) -> str:
    if isinstance(move, Play):
        return wording.the_card(stage, move.card)
    if isinstance(move, Sing):
        return stage.text("offer.sing", cante=wording.cante_name(stage, move.suit, board.trump))
    return stage.text(f"offer.{move}", card=wording.the_card(stage, board.turned_up))
