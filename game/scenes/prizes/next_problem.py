"""The next problem to solve, as a newspaper would print it. The list is a click further."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.controllers.prizes.problem import can_be_earned
from game.logic.guinote.cards import sorted_hand
from game.logic.prizes.problems import SOLVER
from game.scenes.guinote import wording
from game.scenes.kit.pane import Pane, SinglePane
from game.scenes.prizes.context import PrizesContext
from game.scenes.prizes.problem_list import ProblemList
from game.scenes.prizes.problem_table import ProblemTable
from game.storage.problems import Listing, listings
from game.ui import theme
from game.ui.canvas import box_at, columns
from game.ui.card_drawing import SPANISH_ASPECT
from game.ui.text import Face
from game.ui.widgets import Button, CardPicture, Label, Panel, Widget


class NextProblem(Pane):
    def __init__(self, context: PrizesContext) -> None:
        self._context, self._stage = context, context.stage

    @property
    def home(self) -> str:
        return "play"

    def widgets(self, box: FRect) -> Iterator[Widget]:
        text, prizes = self._stage.text, self._stage.store.prizes
        waiting = (each for each in listings() if can_be_earned(each, prizes))
        listing = next(waiting, None)
        yield Label(FRect(box.x, box.y - 4, box.width, 56), text("problems.about"), 17, theme.MUTED)
        paper = FRect(box.x + 40, box.y + 56, box.width - 80, box.height - 118)
        yield Panel(paper, theme.PAPER)
        every, play = columns(box_at((box.centerx, box.bottom - 25), 640, 50), 2)
        done = sum(each.id in prizes.problems for each in listings())
        words = text("problems.all", count=done, total=len(listings()))
        yield Button(every, words, key="others", action=self._open_list)
        if listing:
            yield from self._cutting(paper.inflate(-32, -20), listing)
        else:
            yield Label(paper.inflate(-60, -40), text("problems.none_left"), 22, theme.INK)
        start = partial(self._open, listing) if listing else None
        yield Button(play, text("problems.solve"), theme.PRIMARY, "play", key="play", action=start)

    def _cutting(self, box: FRect, listing: Listing) -> Iterator[Widget]:
        text, problem = self._stage.text, listing.problem()
        title = text("problem.title", number=listings().index(listing) + 1, count=listing.tricks)
        yield Label(FRect(box.topleft, (box.width, 44)), title, 26, theme.RED, Face.TITLE)
        hand = sorted_hand(problem.deal.hands[SOLVER], problem.deal.board.trump)
        height = min(box.height - 106, (box.width / len(hand) - 8) / SPANISH_ASPECT)
        row = box_at(box.center, len(hand) * (height * SPANISH_ASPECT + 8) - 8, height)
        for cell, card in zip(columns(row, len(hand), 8), hand, strict=True):
            yield CardPicture(cell, wording.picture_of(card))
        goal = text("problem.win" if problem.to_win else "problem.save", goal=problem.goal)
        yield Label(FRect(box.x, box.bottom - 44, box.width, 44), goal, 19, theme.INK, Face.BOLD)

    def _open(self, listing: Listing) -> None:
        self._stage.stack.push(ProblemTable(self._context, listing))

    def _open_list(self) -> None:
        stage = self._stage
        stage.stack.push(SinglePane(stage, "prizes.problems", ProblemList(self._context)))
