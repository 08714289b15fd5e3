"""The slate of a night's ten best scores (V17)."""

from collections.abc import Iterator, Sequence

from pygame import FRect

from game.logic.arcade.night import TABLES
from game.scenes.arcade import wording
from game.scenes.kit.stage import Stage
from game.storage.arcade import BEST, Score
from game.ui import theme
from game.ui.canvas import box_at, rows
from game.ui.text import Face
from game.ui.widgets import Icon, Label, Panel, Widget


def best_scores(
    stage: Stage, slate: FRect, scores: Sequence[Score], marked: str = ""
) -> Iterator[Widget]:
    """`marked` is the id of a run to pick out."""
    text = stage.text
    yield Panel(slate, theme.SHEET)
    title = FRect(slate.x + 16, slate.y + 16, slate.width - 32, 40)
    yield Label(title, text("arcade.best"), 22, theme.GOLD, Face.TITLE)
    lines = rows(FRect(title.x + 2, title.bottom + 4, title.w - 4, slate.h - 78), BEST, 2)
    for place, line in enumerate(lines):
        score = scores[place] if place < len(scores) else None
        own = score is not None and score.id == marked
        colour = theme.INK if own else theme.CREAM
        if own or not place % 2:
            yield Panel(line, theme.flat((*theme.GOLD, 255), 4) if own else theme.STRIPE)
        yield Label(FRect(line.topleft, (36, line.h)), str(place + 1), 17, colour, align="right")
        if score is None:
            continue
        initials = FRect(line.x + 48, line.y, 80, line.height)
        yield Label(initials, score.initials, 19, colour, Face.BOLD, "left")
        if score.tables >= TABLES:
            cup = box_at((initials.right + 12, line.centery), 22, 22)
            yield Icon(cup, "icons/trophy", colour if own else theme.GOLD)
        points = FRect(initials.right + 26, line.y, line.right - initials.right - 34, line.height)
        figure = wording.figure(text, score.points)
        yield Label(points, figure, 19, colour, Face.BOLD, "right")
