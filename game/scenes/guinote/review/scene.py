"""The review scene: its controls, and what can be done with the deal."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

import pygame
from pygame import FRect

from game.controllers.background_bots import BackgroundBots
from game.controllers.review import Answer, Asked, Review
from game.logic.guinote.deal import Deal
from game.logic.guinote.moves import Play, Seat, Sing
from game.play.terms import Occupant
from game.records.files import export, record_text
from game.scenes.guinote import wording
from game.scenes.guinote.review import analysis
from game.scenes.guinote.review.answer import answer
from game.scenes.guinote.review.open_table import open_table, stock_row
from game.scenes.guinote.viewpoint import Viewpoint
from game.scenes.kit.banner import SpareLine, announce
from game.scenes.kit.overlay import Dialog, Option
from game.scenes.kit.page import Tool, back_button, fullscreen_tool, toolbar
from game.scenes.kit.scene import Scene
from game.scenes.kit.stage import Stage
from game.ui import theme
from game.ui.canvas import columns
from game.ui.card_drawing import Look
from game.ui.controls import Slider
from game.ui.text import Face
from game.ui.widgets import Button, Widget


class ReviewScene(Scene):
    def __init__(
        self,
        stage: Stage,
        bots: BackgroundBots,
        deals: Sequence[Deal],
        first: int,
        viewer: Seat = 0,
        occupants: tuple[Occupant, ...] = (),
        single: bool = False,
    ) -> None:
        super().__init__(stage)
        self._bots, self._deals, self._which = bots, deals, first
        self.review = Review(deals[first], bots, viewer)
        self._occupants, self._single = occupants, single
        self._analysis_due = True
        self._painted = False  # The cards come first: on one core the analysis would delay them.
        self._seen: object = None

    @property
    def home(self) -> str:
        return "move"

    @property
    def busy(self) -> bool:
        return self._analysis_due or super().busy

    @property
    def working(self) -> bool:
        review = self.review
        thinking = review.asked is not None and review.answer is None
        return review.analysing or thinking or self._seen != self._analysis

    @property
    def unsaved_deal(self) -> Deal:
        return self.review.deal

    def watch(self) -> None:
        if self._seen != self._analysis:
            self._seen = self._analysis
            self.refresh()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._analysis_due and not self.stage.canvas.art.working and self._painted:
            self._analysis_due = False
            self.review.analyse()
            self.refresh()
        self._painted = True

    def hide(self) -> None:
        """A table laid over it needs the thinking thread; the analysis starts again afterwards."""
        super().hide()
        self._analysis_due = self._analysis_due or self.review.analysing
        self.leave()

    def leave(self) -> None:
        self.review.cancel()
        self.review.dismiss()

    def scroll(self, steps: int) -> None:
        self._go_to(self.review.at + steps)

    def take_key(self, key: int, shift: bool) -> None:
        if key in (pygame.K_HOME, pygame.K_END):
            self._go_to(0 if key == pygame.K_HOME else len(self.review.frames))
        else:
            super().take_key(key, shift)

    def build(self) -> Iterable[Widget]:
        stage, review = self.stage, self.review
        area = stage.canvas.middle(1000, 600).inflate(-28, -26)
        deal, mistake = review.frame.deal, review.mistake_here
        looks = {}
        if mistake and mistake.played and isinstance(mistake.better, Play):
            looks = {mistake.played: Look.GREY, mistake.better.card: Look.GLOWING}
        if asked := review.asked:
            looks = {asked.card: Look.FOCUSED}
            other = found.opinion.other if isinstance(found := review.answer, Answer) else None
            if other and isinstance(other.better, Play) and not other.toss_up:
                looks[other.better.card] = Look.GLOWING
        table = FRect(area.x, area.y + 46 * stage.canvas.text_scale, area.width, 326)
        asks = {card: partial(self._ask, asked) for card, asked in review.questions.items()}
        yield from open_table(self._viewpoint, table, deal, looks, asks, self._single)
        top = table.bottom + 4
        if not stage.canvas.large:  # Large words need the stock's room.
            yield from stock_row(stage, FRect(area.x, top, area.width, 64), deal)
            top += 68
        below = FRect(area.x, top, area.width, area.bottom - 38 - top)
        if review.asked is None:
            left = FRect(below.topleft, (0.4 * below.width, below.height))
            right = FRect(left.right + 6, top, below.width - left.width - 6, below.height)
            yield from analysis.graph(stage, left, review)
            yield from analysis.verdict(stage, right, review, review.cancel)
        else:
            yield from answer(self._viewpoint, below, review, review.dismiss)
        yield from self._controls(FRect(area.x, area.bottom - 34, area.width, 34))
        yield from self._top_bar(area)

    @property
    def _viewpoint(self) -> Viewpoint:
        """A record alone does not say who played."""
        nameless = (Occupant(),) * self.review.deal.board.seats
        return Viewpoint(self.stage, self.review.viewer, self._occupants or nameless)

    @property
    def _analysis(self) -> object:
        return len(self.review.appraisals), self.review.analysing, self.review.answer

    def _top_bar(self, area: FRect) -> Iterator[Widget]:
        text = self.stage.text
        yield back_button(self, area.x, area.y)
        x, scale = area.x + 124, self.stage.canvas.text_scale
        if len(self._deals) > 1:
            name = text("vueltas" if self.review.deal.board.vueltas else "first_deal")
            words = f"{name} {self._which + 1}/{len(self._deals)}"
            box = FRect(x, area.y, 150 * scale, 40)
            yield Button(
                box, words, icon="right", size=16, key="deal", once=True, action=self._next_deal
            )
            x = box.right + 6
        room = FRect(x, area.y - 2, area.right - 140 - x, 46 * scale)
        yield SpareLine(room, self._caption(), 16, face=Face.BOLD)
        tools: list[Tool] = [
            ("review.copy", "copy", self._copy),
            ("review.save", "save", self._save),
            fullscreen_tool(self.stage),
        ]
        yield from toolbar(self.stage, area.right, area.y, tools)

    def _controls(self, box: FRect) -> Iterator[Widget]:
        review, last = self.review, len(self.review.frames) - 1
        targets = {"first": 0, "left": review.at - 1, "right": review.at + 1, "last": last}
        for cell, (icon, frame) in zip(
            columns(FRect(box.x, box.y, 226, box.h), 4, 5), targets.items(), strict=True
        ):
            yield Button(cell, icon=icon, key=icon, action=partial(self._go_to, frame))
        if last:
            track = FRect(box.x + 234, box.y, box.width - 586, box.height)
            yield Slider(track, review.at, 0, last, self._go_to, key="move")
        ask = partial(self._ask, asked) if (asked := review.evident_question) else None
        why = FRect(box.right - 344, box.y, 130, box.height)
        yield Button(why, self.stage.text("review.why"), size=17, key="why", action=ask)
        again = None if review.playable_position.board.over else self._choose_seat
        words = self.stage.text("review.play")
        yield Button(
            FRect(box.right - 208, box.y, 208, box.h),
            words,
            theme.PRIMARY,
            "play",
            17,
            key="play",
            action=again,
        )

    def _caption(self) -> str:
        stage, frame = self.stage, self.review.frame
        board, text = frame.deal.board, stage.text
        if asked := self.review.asked:
            trick_number = text("tricks.number", number=len(board.tricks) + 1)
            if not self.review.other_cards_allowed:
                return trick_number
            key = "review.ask_again" + ".you" * (asked.seat == self.review.viewer)
            return f"{trick_number}. {text(key, name=self._viewpoint.name(asked.seat))}"
        if mistake := self.review.mistake_here:
            keys = "review.better", "review.omitted"
            return analysis.mistake_in_words(stage, board, mistake, keys)
        if (first := self.review.first_call) and self.review.at == self.review.frame_of(first):
            return text("review.could_call", points=board.points[self._viewpoint.sides[0]])
        if not board.moves:
            return text("review.start")
        seat, move = board.moves[-1]
        who = self._viewpoint.name(seat)
        if isinstance(move, Sing):
            return f"{who}: {wording.cante_name(stage, move.suit, board.trump)}"
        if not isinstance(move, Play):
            return f"{who}: {text(f'shout.{move}')}"
        if board.trick:
            return f"{who}: {wording.card_name(stage, move.card)}"
        trick = board.tricks[-1]
        winner = self._viewpoint.name(trick.winner)
        return text("review.trick", number=len(board.tricks), who=winner, points=trick.points)

    def _go_to(self, frame: int) -> None:
        self.review.go_to(frame)
        self.refresh()

    def _ask(self, asked: Asked) -> None:
        self.review.ask(asked)
        self.refresh()

    def _next_deal(self) -> None:
        self.leave()
        self._which = (self._which + 1) % len(self._deals)
        self.review = Review(self._deals[self._which], self._bots, self.review.viewer)
        self._analysis_due = True

    def _choose_seat(self) -> None:
        stage, deal = self.stage, self.review.playable_position
        options = [Option("cancel")]
        for seat in range(deal.board.seats):
            key = f"seat.{self._viewpoint.place(seat)}"
            options.append(
                Option(
                    key,
                    partial(stage.routes.practice, deal, seat, self.review.deal),
                    theme.PRIMARY,
                    words=self._viewpoint.name(seat),
                )
            )
        stage.stack.push(
            Dialog(stage, stage.text("review.play"), stage.text("review.seat"), options)
        )

    def _copy(self) -> None:
        text = self.stage.text
        if self.stage.window.copy(record_text(self.review.deal)):
            announce(self, text("review.copied"), 2.2, 0)
        else:
            self._tell("review.copy", text("review.not_copied"))

    def _save(self) -> None:
        folder = self.stage.store.exports
        try:
            message = self.stage.text("review.saved", path=export(self.review.deal, folder))
        except OSError:
            message = self.stage.text("review.not_saved", folder=folder)
        self._tell("review.save", message)

    def _tell(self, title: str, message: str) -> None:
        self.stage.stack.push(Dialog(self.stage, self.stage.text(title), message))
