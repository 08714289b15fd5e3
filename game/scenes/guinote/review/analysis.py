"""The graph of the chance of winning, and the list of the costliest cards."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from game.controllers.review import Review
from game.logic.coach.review import Appraisal
from game.scenes.guinote import wording
from game.scenes.kit.stage import Stage
from game.ui import theme
from game.ui.canvas import box_at
from game.ui.text import Face
from game.ui.widgets import Button, Label, Panel, Plot, Widget

_MARK = theme.DANGER._replace(radius=99)


def graph(stage: Stage, box: FRect, review: Review) -> Iterator[Widget]:
    appraisals = list(review.appraisals)
    last = max(1, len(review.frames) - 1)
    so_far = [each for each in appraisals if each.index <= review.frame.position]
    reached = review.progress == 1 or len(so_far) < len(appraisals)
    chance = f"{round(100 * so_far[-1].chance)} %" if so_far and reached else "…"
    yield Panel(box, theme.GLASS)
    title = FRect(box.x + 10, box.y + 2, box.width - 20, 20)
    yield Label(title, stage.text("review.chance", chance=chance), 14, face=Face.BOLD, align="left")
    plot = FRect(box.x + 38, box.y + 30, box.width - 52, box.height - 40)

    def point(appraisal: Appraisal) -> tuple[float, float]:
        return review.frame_of(appraisal.index) / last, 1 - appraisal.chance

    for share in (0, 0.5, 1):
        yield Panel(FRect(plot.x, plot.y + share * plot.height, plot.width, 0.8), theme.RULE)
        scale = box_at((box.x + 17, plot.y + share * plot.height), 26, 14)
        yield Label(scale, str(round(100 - 100 * share)), 11, theme.MUTED, align="right")
    cursor = box_at((plot.x + plot.width * review.at / last, plot.centery), 2, plot.height + 8)
    yield Panel(cursor, theme.flat((*theme.CREAM, 200), 0))
    yield Plot(plot, [point(each) for each in appraisals])
    for number, mistake in enumerate(review.mistakes, 1):
        x, y = point(mistake)
        mark = box_at((plot.x + x * plot.width, plot.y + y * plot.height), 17, 17)
        go = partial(review.go_to, review.frame_of(mistake.index))
        yield Button(mark, finish=_MARK, key=f"mark:{number}", focusable=False, action=go)
        yield Label(mark, str(number), 12, face=Face.BOLD, above=True)


def verdict(
    stage: Stage, box: FRect, review: Review, cancel: Callable[[], None]
) -> Iterator[Widget]:
    text, mistakes = stage.text, review.mistakes
    yield Panel(box, theme.GLASS)
    inside = box.inflate(-16, -12)
    if review.progress < 1:
        running = review.analysing
        words = text(
            "review.analysing" if running else "review.stopped",
            percent=round(100 * review.progress),
        )
        yield Label(FRect(inside.x, inside.y, inside.width, 24), words, 16)
        bar = FRect(inside.x + 8, inside.y + 28, inside.width - 16, 7)
        yield Panel(bar, theme.flat((255, 255, 255, 60), 3))
        yield Panel(
            FRect(bar.x, bar.y, bar.width * review.progress, 7), theme.flat((*theme.GOLD, 255), 3)
        )
        button = box_at((inside.centerx, inside.bottom - 18), 150, 34)
        words, action = (
            (text("cancel"), cancel) if running else (text("review.analyse"), review.analyse)
        )
        yield Button(button, words, size=16, key="analysis", action=action)
    elif not mistakes:
        yield Label(inside, text("review.no_mistakes"), 16)
    else:
        pitch = (inside.height + 3) / 3
        for number, mistake in enumerate(mistakes, 1):
            assert mistake.played and mistake.better
            words = text(
                "review.mistake",
                number=number,
                played=wording.the_card(stage, mistake.played),
                better=wording.the_card(stage, mistake.better),
                cost=round(100 * mistake.cost),
            )
            row = FRect(inside.x, inside.y + (number - 1) * pitch, inside.width, pitch - 3)
            go = partial(review.go_to, review.frame_of(mistake.index))
            yield Button(row, words, size=14, key=f"mistake:{number}", action=go)
