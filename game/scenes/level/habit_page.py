"""The right-hand page of «Mi nivel»: the costliest habit, examples of it, and how it is going."""

from collections.abc import Iterator
from dataclasses import KW_ONLY, dataclass
from functools import partial

from pygame import FRect

from game.controllers.level import JudgedPlay
from game.logic.level.habits import Comparison, comparison, costliest_habit
from game.logic.level.ladder import FEWEST_DEALS, deals_missing
from game.scenes.guinote import wording
from game.scenes.kit.stage import Stage
from game.scenes.level.exercise import review_at
from game.scenes.level.squared_paper import BLUE_INK, GREEN_INK, tally_marks
from game.ui import theme
from game.ui.canvas import Canvas, box_at, columns, rows
from game.ui.card_drawing import SPANISH_ASPECT, Look
from game.ui.compositor import Item
from game.ui.text import Face
from game.ui.widgets import Button, Label, State, Widget

_EXAMPLES = 2
_SLIP = theme.PAPER._replace(raised=True)


@dataclass(repr=False)
class Correction(Button):
    """The card that was played, struck out in red, and the better one with a tick."""

    _: KW_ONLY
    played: str
    better: str

    def draw(self, canvas: Canvas, state: State) -> list[Item]:
        box = self.box
        height = min(box.height - 14, (box.width - 20) / 2 / SPANISH_ASPECT)
        width = height * SPANISH_ASPECT
        wrong, right = (
            box_at((box.centerx + side * (width / 2 + 3), box.centery - 1), width, height)
            for side in (-1, 1)
        )
        tick = FRect(right.centerx - 4, right.bottom - 26, 30, 26)
        return [
            *super().draw(canvas, state),
            canvas.card(self.played, wrong.center, height, 0, Look.PLAIN),
            canvas.card(self.better, right.center, height, 0, Look.PLAIN),
            canvas.line(wrong.inflate(-4, -10), [(0, 1), (1, 0)], theme.RED, 4),
            canvas.line(tick, [(0, 0.55), (0.35, 1), (1, 0)], GREEN_INK, 5),
        ]


class HabitPage:
    def __init__(self, stage: Stage, play: JudgedPlay) -> None:
        self._stage, self._deals = stage, play.cards
        self._habit = None if deals_missing(self._deals) else costliest_habit(self._deals)
        self._examples = play.examples(self._habit, _EXAMPLES) if self._habit else []

    def widgets(self, box: FRect) -> Iterator[Widget]:
        text, scale = self._stage.text, self._stage.canvas.text_scale
        caption = FRect(box.topleft, (box.width, 22 * scale))
        yield Label(caption, text("habit"), 16, theme.SEPIA, Face.BOLD, "left")
        name = FRect(box.x, caption.bottom, box.width, 30 * scale)
        key = self._habit or ("early" if deals_missing(self._deals) else "none")
        yield Label(name, text(f"habit.{key}"), 21, theme.RED, Face.TITLE, "left")
        words = text(f"habit.{key}.advice")
        height = self._stage.canvas.text_height(words, box.width, 16) + 6
        advice = FRect(box.x, name.bottom, box.width, height)
        yield Label(advice, words, 16, BLUE_INK, align="left")
        if not self._habit:
            return
        progress = FRect(box.x, box.bottom - 90 * scale, box.width, 90 * scale)
        yield from self._slips(FRect(box.x, advice.bottom, box.width, progress.y - advice.bottom))
        if found := comparison(self._habit, self._deals):
            yield from self._progress(progress, found)
        else:
            words = text("habit.trend.early", count=2 * FEWEST_DEALS - len(self._deals))
            yield Label(progress, words, 16, theme.INK, align="left")

    def _slips(self, box: FRect) -> Iterator[Widget]:
        stage, line = self._stage, 22 * self._stage.canvas.text_scale
        if not self._examples:
            yield Label(box, stage.text("habit.examples.set"), 16, theme.INK, Face.BOLD, "left")
            return
        box = box_at(box.center, box.width, min(box.height - 4, line + 136))
        title = FRect(box.topleft, (box.width, line))
        yield Label(title, stage.text("habit.examples"), 16, theme.INK, Face.BOLD, "left")
        cells = columns(FRect(box.x, title.bottom + 2, box.width, box.height - line - 2), _EXAMPLES)
        for place, mistake in enumerate(self._examples):
            cards = mistake.played, mistake.better
            played, better = (wording.the_card(stage, card) for card in cards)
            yield Correction(
                cells[place],
                finish=_SLIP,
                key=f"example:{place}",
                tip=stage.text("habit.example", played=played, better=better),
                action=partial(review_at, stage, mistake),
                played=wording.picture_of(mistake.played),
                better=wording.picture_of(mistake.better),
            )

    def _progress(self, box: FRect, found: Comparison) -> Iterator[Widget]:
        text, scale = self._stage.text, self._stage.canvas.text_scale
        title, *counts, verdict = rows(box, 4, 0)
        words = text("habit.times", count=found.deals)
        yield Label(title, words, 16, theme.INK, Face.BOLD, "left")
        both = ("before", found.before, theme.SEPIA), ("now", found.now, theme.RED)
        for row, (key, count, colour) in zip(counts, both, strict=True):
            label = FRect(row.topleft, (88 * scale, row.height))
            yield Label(label, text(f"habit.{key}", count=count), 16, colour, Face.BOLD, "left")
            marks = FRect(label.right + 4, row.y, row.width - label.width - 4, row.height)
            yield from tally_marks(marks, count, colour)
        yield Label(verdict, text(f"habit.trend.{found.trend}"), 16, BLUE_INK, align="left")
