"""The problems, by the tricks that are left to play."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.controllers.prizes.problem import can_be_earned, shown_today
from game.logic.prizes.problems import GRADES
from game.scenes.kit.pane import Pane
from game.scenes.prizes.context import PrizesContext
from game.scenes.prizes.problem_table import ProblemTable
from game.storage.problems import Listing, listings
from game.ui import theme
from game.ui.canvas import columns, rows
from game.ui.controls import choices
from game.ui.widgets import Button, Label, Widget

_ACROSS, _DOWN = 6, 5


class ProblemList(Pane):
    def __init__(self, context: PrizesContext) -> None:
        self._context, self._stage = context, context.stage
        self._prizes = context.stage.store.prizes
        waiting = (each.tricks for each in listings() if can_be_earned(each, self._prizes))
        self._tricks = next(waiting, GRADES[0])

    def widgets(self, box: FRect) -> Iterator[Widget]:
        text = self._stage.text
        yield Label(FRect(box.x, box.y, box.width, 56), text("problems.about"), 17, theme.MUTED)
        grades = {tricks: text("problems.tricks", count=tricks) for tricks in GRADES}
        row = FRect(box.x, box.y + 62, box.width, 40)
        yield from choices(row, "tricks", grades, self._tricks, self._choose)
        grid = FRect(box.x + 40, row.bottom + 18, box.width - 80, box.bottom - row.bottom - 58)
        cells = (cell for line in rows(grid, _DOWN) for cell in columns(line, _ACROSS))
        shown = [each for each in enumerate(listings(), 1) if each[1].tricks == self._tricks]
        due = next((each for _, each in shown if can_be_earned(each, self._prizes)), None)
        for cell, (number, listing) in zip(cells, shown, strict=False):
            finish, icon = (theme.PRIMARY if listing is due else theme.BUTTON), ""
            if listing.id in self._prizes.problems:
                finish, icon = theme.PAPER, "check"
            elif shown_today(listing, self._prizes):
                icon = "eye"
            open_it = partial(self._open, listing)
            yield Button(
                cell, str(number), finish, icon, 20, key=f"problem:{number}", action=open_it
            )
        done = sum(each.id in self._prizes.problems for each in listings())
        words = text("problems.solved", count=done, total=len(listings()))
        yield Label(FRect(box.x, box.bottom - 30, box.width, 28), words, 18)

    def _choose(self, tricks: int) -> None:
        self._tricks = tricks

    def _open(self, listing: Listing) -> None:
        self._stage.stack.push(ProblemTable(self._context, listing))
