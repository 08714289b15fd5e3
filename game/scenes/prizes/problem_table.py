"""A problem on the table. The player clicks the cards of both hands of their pair."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from pygame import FRect

from game.controllers.prizes.problem import ProblemAttempt, ProblemStatus, can_be_earned
from game.logic.guinote.board import ULTIMAS, pair_of
from game.logic.guinote.cards import Card
from game.logic.guinote.deal import Deal
from game.logic.guinote.legality import playable
from game.logic.guinote.moves import IllegalMove
from game.logic.prizes.problems import SOLVER
from game.play.terms import Occupant
from game.scenes.guinote import wording
from game.scenes.guinote.name_plate import name_plate
from game.scenes.guinote.viewpoint import Viewpoint, refusal
from game.scenes.kit.banner import SpareLine, announce
from game.scenes.kit.page import back_button, fullscreen_tool, toolbar
from game.scenes.kit.scene import Scene
from game.scenes.prizes.context import PrizesContext
from game.scenes.prizes.diagram import Diagram
from game.storage.problems import Listing, listings
from game.ui import theme
from game.ui.canvas import Point, box_at, rows
from game.ui.card_drawing import SPANISH_ASPECT, Look
from game.ui.text import Face
from game.ui.widgets import Button, CardSpot, Icon, Label, Panel, Widget

_PLAY, _COLLECT, _LIFT = 0.28, 0.36, 0.14  # Seconds, at single speed.
_BETWEEN_CARDS = 0.45
_TO_READ = 1.8  # After a wrong card, before its refutation begins.
_RAISED = 8
_BUTTON_WIDTHS = 168, 120


class ProblemTable(Scene):
    def __init__(self, context: PrizesContext, listing: Listing) -> None:
        super().__init__(context.stage)
        self._bots = context.bots
        self._viewpoint = Viewpoint(self.stage, SOLVER, (Occupant(),) * 4)
        self._chosen: Card | None = None  # By the first of two clicks.
        self._take_up(listing)

    @property
    def home(self) -> str:
        cards = self._choosable
        return f"card:{cards[0]}" if cards else self._way_on

    @property
    def held(self) -> bool:
        return self.puzzle.thinking or super().held

    @property
    def unsaved_deal(self) -> Deal:
        return self.puzzle.deal

    def restyle(self) -> None:
        super().restyle()
        self.sprites.redraw(f"backs/spanish-{self.stage.settings.back}")
        self._arrange(0)

    def leave(self) -> None:
        self.puzzle.rest()

    def arrange(self) -> None:
        if self._choosable and self._raised_for != (self.form.keyboard, self.form.pointed):
            self._arrange(self.motion(_LIFT))

    def cover(self) -> None:
        super().cover()
        self._arrange(0)

    def press(self, point: Point) -> None:
        super().press(point)
        if not self.form.pressed:
            self.timeline.hurry()

    def update(self, seconds: float) -> None:
        playing = self.timeline.busy
        super().update(seconds)
        if playing and not self.timeline.busy:
            self.refresh()
            self._arrange(self.motion(_LIFT))

    def build(self) -> Iterable[Widget]:
        stage, board, area = self.stage, self.shown.board, self._area
        yield back_button(self, area.x, area.y)
        heading = FRect(area.x + 124, area.y, area.width - 248, 40)
        yield SpareLine(heading, self._title(), 21, theme.GOLD, Face.TITLE)
        yield from toolbar(stage, area.right, area.y, [fullscreen_tool(stage)])
        diagram = self._diagram
        for seat in range(board.seats):
            to_play = seat == board.turn and len(board.trick) < board.seats
            name = self._viewpoint.name(seat)
            plate = diagram.in_record(seat, -1) if board.over else diagram.plate(seat)
            yield from name_plate(plate, name, pair_of(seat), to_play)
        for number, trick in enumerate(diagram.tricks(board) if board.over else ()):
            last = ULTIMAS * (trick is board.tricks[-1])
            colour, box = theme.PAIRS[pair_of(trick.winner)], diagram.over_record(number)
            yield Label(box, f"+{trick.points + last}", 19, colour, Face.BOLD)
        yield from self._trump(FRect(diagram.box.right - 140, diagram.box.y, 140, 64))
        yield from self._scores(diagram)
        for card in self._choosable:
            pose = diagram.in_hand(board.turn or 0, card)
            box = box_at(pose[:2], pose.height * SPANISH_ASPECT, pose.height + 2 * _RAISED)
            yield CardSpot(box, key=f"card:{card}", action=partial(self._play, card))
        yield from self._footer(FRect(area.x, area.bottom - 76, area.width, 76))

    @property
    def _way_on(self) -> str:
        """The button that is likeliest to be wanted. It is never the solution's."""
        status = self.puzzle.status
        if status is ProblemStatus.TRYING:
            return ""
        return "problem.take_back" if status is ProblemStatus.REFUTED else "next"

    @property
    def _area(self) -> FRect:
        return self.stage.canvas.middle(920, 600).inflate(-28, -28)

    @property
    def _diagram(self) -> Diagram:
        area = self._area
        return Diagram(FRect(area.x, area.y + 46, area.w, area.h - 126), self.puzzle.problem.deal)

    @property
    def _choosable(self) -> Sequence[Card]:
        turn = self.shown.board.turn
        if turn is None or self.timeline.busy or not self.puzzle.waits_for_person:
            return ()
        return self.shown.hands[turn]

    def _title(self) -> str:
        listing = self.puzzle.listing
        number = listings().index(listing) + 1
        return self.stage.text("problem.title", number=number, count=listing.tricks)

    def _trump(self, box: FRect) -> Iterator[Widget]:
        text, trump = self.stage.text, self.shown.board.trump
        yield Panel(box, theme.GLASS)
        yield Icon(box_at((box.x + 24, box.centery), 32, 32), wording.emblem_of(trump))
        words = text("table.trump", suit=text(f"suit.{trump}"))
        yield Label(FRect(box.x + 42, box.y + 4, box.w - 52, box.h - 8), words, 15, face=Face.BOLD)

    def _scores(self, diagram: Diagram) -> Iterator[Widget]:
        points = self.shown.board.points
        totals = f"{points[0]} / {self.puzzle.problem.goal}", str(points[1])
        for pair, key in enumerate(("pair.us", "pair.them")):
            box = box_at((diagram.box.right - 74, diagram.pile(pair)[1]), 148, 48)
            yield Panel(box, theme.GLASS)
            name, total = FRect(box.x + 4, box.y + 3, 96, 18), FRect(box.x + 4, box.y + 21, 96, 24)
            yield Label(name, self.stage.text(key), 13, theme.PAIRS[pair], Face.BOLD)
            yield Label(total, totals[pair], 17, face=Face.BOLD)

    def _footer(self, box: FRect) -> Iterator[Widget]:
        text, puzzle = self.stage.text, self.puzzle
        note = FRect(box.x, box.y, box.width - sum(_BUTTON_WIDTHS) - 12, box.height)
        yield Panel(note, theme.PAPER)
        yield Label(note.inflate(-20, -6), self._words(), 18, theme.INK, Face.BOLD)
        begun, status = puzzle.deal is not puzzle.problem.deal, puzzle.status
        # Each keeps its place, so that a click meant for one never falls on another.
        buttons = (
            ("problem.solution", self._give_up, status is not ProblemStatus.GIVEN_UP),
            ("practice.again", self._restart, begun or status is not ProblemStatus.TRYING),
            ("problem.take_back", self._take_back, status is ProblemStatus.REFUTED),
            ("next", self._next, status is not ProblemStatus.TRYING),
        )
        left = FRect(note.right + 6, box.y, _BUTTON_WIDTHS[0], box.height)
        right = FRect(left.right + 6, box.y, _BUTTON_WIDTHS[1], box.height)
        cells = *rows(left, 2, 4), *rows(right, 2, 4)
        for cell, (key, action, possible) in zip(cells, buttons, strict=True):
            finish = theme.PRIMARY if key == self._way_on else theme.BUTTON
            click = action if possible else None
            yield Button(cell, text(key), finish, size=16, key=key, once=True, action=click)

    def _words(self) -> str:
        stage, puzzle = self.stage, self.puzzle
        text, problem = stage.text, puzzle.problem
        if wrong_card := puzzle.wrong_card:
            card, total = wording.the_card(stage, wrong_card.card), wrong_card.total
            return text("problem.refuted", card=card, total=total, goal=problem.goal)
        if puzzle.status is ProblemStatus.GIVEN_UP:
            return text("problem.answer", card=wording.the_card(stage, puzzle.listing.answer))
        if puzzle.status is ProblemStatus.SOLVED:
            return text("problem.solved.win" if problem.to_win else "problem.solved.save")
        if puzzle.status is ProblemStatus.COPIED:
            return text("problem.copied")
        if self._remark:
            return self._remark
        if puzzle.deal is problem.deal:
            return text("problem.win" if problem.to_win else "problem.save", goal=problem.goal)
        partner = self._choosable and self.shown.board.turn != SOLVER
        return text("problem.partner" if partner else "problem.go_on", goal=problem.goal)

    def _take_up(self, listing: Listing) -> None:
        self.puzzle = ProblemAttempt(listing, self.stage.store.prizes, self._bots)
        self.sprites.keep_only(())
        self._begin(0)

    def _begin(self, seconds: float) -> None:
        self.timeline.clear()
        self.flourish = self._chosen = None
        self._show(self.puzzle.deal, seconds, "")
        if not self.puzzle.waits_for_person:
            self._play_on_after(_TO_READ)

    def _restart(self) -> None:
        self.puzzle.restart()
        self._begin(self.motion(_COLLECT))

    def _take_back(self) -> None:
        self.puzzle.take_back()
        self._begin(self.motion(_COLLECT))

    def _give_up(self) -> None:
        self.puzzle.give_up()
        self._begin(self.motion(_COLLECT))

    def _next(self) -> None:
        """The next that can be earned, or back to the list if there is none."""
        prizes, every = self.stage.store.prizes, listings()
        place = every.index(self.puzzle.listing)
        others = *every[place + 1 :], *every[:place]
        waiting = [each for each in others if can_be_earned(each, prizes)]
        if waiting:
            self._take_up(waiting[0])
        else:
            self.back()

    def _play(self, card: Card) -> None:
        if self.stage.settings.confirm_card and card != self._chosen:
            self._chosen, self._remark = card, self.stage.text("table.click_again")
            self._arrange(self.motion(_LIFT))
            return
        try:
            self._queue(self.puzzle.play(card))
        except IllegalMove as error:
            self._remark = refusal(self._viewpoint, self.shown.board, error.reason)

    def _play_on(self) -> None:
        wrong_card = self.puzzle.wrong_card
        if moments := self.puzzle.play_on():
            self._queue(moments)
        elif self.puzzle.wrong_card != wrong_card:
            self.stage.sounds.play("miss")
            self.refresh()
            self._play_on_after(_TO_READ)
        elif self.puzzle.status is ProblemStatus.SOLVED:
            self.stage.sounds.play("win")
            announce(self, self.stage.text("problem.shout"), 1.6, 20)

    def _queue(self, moments: list[Deal]) -> None:
        played, *collected = moments
        self._chosen = None
        self._show(played, self.motion(_PLAY), "card")
        self.timeline.add(seconds=self.motion(_BETWEEN_CARDS))
        for deal in collected:
            self.timeline.add(seconds=self.stage.settings.trick_pause / 100)
            seconds = self.motion(_COLLECT)
            self.timeline.add(partial(self._show, deal, seconds, "collect"), seconds)
        self._play_on_after(0)

    def _play_on_after(self, seconds: float) -> None:
        """Hurrying stops there, as the search may not have ended."""
        self.timeline.add(seconds=seconds)
        self.timeline.add(self._play_on, sight=True)

    def _show(self, deal: Deal, seconds: float, sound: str) -> None:
        self.shown, self._remark = deal, ""
        if sound:
            self.stage.sounds.play(sound)
        self.refresh()
        self._arrange(seconds, choosing=not sound)

    def _arrange(self, seconds: float, choosing: bool = True) -> None:
        board, hand = self.shown.board, tuple(self._choosable) if choosing else ()
        allowed = playable(board, board.turn or 0, hand) if hand else ()
        self._raised_for = (self.form.keyboard, self.form.pointed) if hand else (False, "")
        keyboard, pointed = self._raised_for
        for card, pose in self._diagram.poses(self.shown):
            focused = keyboard and pointed == f"card:{card}"
            if card in hand and card not in allowed:
                pose = pose._replace(look=Look.FORBIDDEN_FOCUSED if focused else Look.FORBIDDEN)
            elif card == self._chosen or pointed == f"card:{card}":
                look = Look.GLOWING if card == self._chosen else Look.PLAIN
                pose = pose._replace(y=pose.y - _RAISED, look=Look.FOCUSED if focused else look)
            self.sprites.place(card, pose, seconds, wording.picture_of(card))
