"""The counting drill: tricks go by, ever faster, and now and then there is a question."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from pygame import FRect, Vector2

from game.controllers.drill import OUR_PAIR, DrillGame
from game.logic.counting.drill import LIVES
from game.logic.guinote.board import Board, Played, pair_of
from game.logic.guinote.moves import Seat
from game.scenes.guinote import wording
from game.scenes.guinote.counting.quiz import Quiz
from game.scenes.kit.banner import announce
from game.scenes.kit.overlay import Dialog, Option, Overlay
from game.scenes.kit.page import TOOL, back_button, fullscreen_tool, toolbar
from game.scenes.kit.scene import Scene
from game.scenes.kit.stage import Stage
from game.ui import theme
from game.ui.canvas import box_at, rows
from game.ui.card_drawing import SPANISH_ASPECT, Look
from game.ui.props import Beans
from game.ui.sprites import Pose
from game.ui.text import Face
from game.ui.widgets import CardPicture, Label, Panel, Widget

_CARD = 190
_SEATS = (0, 100), (140, 0), (0, -100), (-140, 0)  # From the middle: ours below and above.
_SLIDE, _NEW_DEAL, _A_CANTE = 0.25, 1.5, 1.0
_OF_THE_LOOK = 0.12  # The time between one card and the next.


class DrillTable(Scene):
    def __init__(self, stage: Stage, game: DrillGame, again: Callable[[], None]) -> None:
        super().__init__(stage)
        self.game, self._again = game, again
        self.board: Board | None = None  # As it will be after the trick that is being shown.
        self._lying: list[Played] = []
        self._taken = False  # The trick is full, and its winner is shown.

    @property
    def home(self) -> str:
        return "back"

    @property
    def busy(self) -> bool:
        return True

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.timeline.busy or self.stage.stack.top is not self:
            return
        if self.game.drill.over:
            self.stage.stack.push(DrillEnd(self.stage, self.game, self.back, self._again))
        elif self.game.ready:
            self._show(self.game.next_trick())

    def restyle(self) -> None:
        super().restyle()
        self.sprites.redraw(f"backs/spanish-{self.stage.settings.back}")
        self.sprites.keep_only(play.card for play in self._lying)
        self._lay_cards(0)

    def leave(self) -> None:
        self.game.leave()

    def build(self) -> Iterable[Widget]:
        stage, area, text = self.stage, self._area, self.stage.text
        yield back_button(self, area.x, area.y)
        yield from toolbar(stage, area.right, area.y, [fullscreen_tool(stage)])
        slate = FRect(area.right - 160, area.centery - 110, 160, 220)
        yield Panel(slate, theme.SHEET)
        name, figure, best, lives = rows(slate.inflate(-28, -28), 4, 0)
        drill = self.game.drill
        yield Label(name, text("drill.score"), 18, face=Face.BOLD)
        yield Label(figure.inflate(0, 14), str(drill.score), 34, theme.GOLD, Face.TITLE)
        yield Label(best, text("drill.best", count=max(drill.score, self.game.best_before)), 16)
        yield Beans(lives.inflate(0, -8), drill.lives, LIVES)
        if self.board:
            yield from self._deal(self.board)

    @property
    def _area(self) -> FRect:
        return self.stage.canvas.middle(940, 660).inflate(-26, -26)

    def _deal(self, board: Board) -> Iterator[Widget]:
        stage, area, text = self.stage, self._area, self.stage.text
        pinta = box_at((area.x + 80, area.centery), 140 * SPANISH_ASPECT, 140)
        yield CardPicture(pinta, wording.picture_of(board.turned_up))
        trumps = text("drill.trumps", suit=text(f"suit.{board.trump}"))
        under = box_at((pinta.centerx, pinta.bottom + 40), 160, 60)
        yield from _patch(under, trumps, theme.CREAM, 18)
        number = len(board.tricks)
        heading = text("tricks.number", number=number) if self._lying or number > 1 else ""
        top = box_at((area.centerx, area.y + TOOL / 2), 380, TOOL)
        yield from _patch(top, heading or text("drill.new_deal"), theme.CREAM, 22)
        if self._taken:
            side = pair_of(board.leader) != OUR_PAIR
            words = [text("drill.theirs" if side else "drill.ours")]
            sung = [cante.suit for cante in board.cantes if cante.after_tricks == number]
            words += [wording.cante_name(stage, suit, board.trump) for suit in sung]
            foot = box_at((area.centerx, area.bottom - 30), area.width - 60, 56)
            yield from _patch(foot, " · ".join(words), theme.PAIRS[side], 24)

    def _show(self, board: Board) -> None:
        self.board, look, number = board, self.game.drill.look, len(board.tricks)
        self.refresh()
        if number == 1:
            self.timeline.add(partial(self.stage.sounds.play, "shuffle"), _NEW_DEAL)
        for play in board.tricks[-1].plays:
            self.timeline.add(partial(self._play, play), max(look * _OF_THE_LOOK, _SLIDE / 2))
        cantes = sum(cante.after_tricks == number for cante in board.cantes)
        self.timeline.add(self._take, look + cantes * _A_CANTE)
        self.timeline.add(partial(self._collect, board.leader), _SLIDE)
        self.timeline.add(partial(self._ask, board))

    def _pose(self, seat: Seat, distance: float) -> Pose:
        x, y = self._area.center + Vector2(_SEATS[seat]) * distance
        return Pose(x, y - 6, _CARD, flip=1)

    def _play(self, play: Played) -> None:
        self.sprites.place(play.card, self._pose(play.seat, 1.6), 0, wording.picture_of(play.card))
        self._lying.append(play)
        self._lay_cards(self.motion(_SLIDE))
        self.stage.sounds.play("card")

    def _take(self) -> None:
        self._taken = True
        self._lay_cards(self.motion(_SLIDE))

    def _lay_cards(self, seconds: float) -> None:
        winner = self.board.leader if self.board and self._taken else None
        for depth, (seat, card) in enumerate(self._lying):
            look = Look.GLOWING if seat == winner else Look.PLAIN
            self.sprites.place(card, self._pose(seat, 1)._replace(depth=depth, look=look), seconds)
        self.refresh()

    def _collect(self, winner: Seat) -> None:
        for depth, (_, card) in enumerate(self._lying):
            pose = self._pose(winner, 1)._replace(depth=depth, flip=0)
            self.sprites.place(card, pose, min(_SLIDE, self.motion(_SLIDE)))
        self.stage.sounds.play("collect")

    def _ask(self, board: Board) -> None:
        self._lying, self._taken = [], False
        self.sprites.keep_only(())
        self.refresh()
        if question := self.game.question_after(board):
            leave = Option("drill.leave", self.back)
            self.stage.stack.push(Quiz(self.stage, question, leave, self.game.answered))


class DrillEnd(Overlay):
    def __init__(
        self, stage: Stage, game: DrillGame, leave: Callable[[], None], again: Callable[[], None]
    ) -> None:
        super().__init__(stage, unasked=True)
        self._score, self._best_before = game.drill.score, game.best_before
        self._options = Option("back", leave), Option("drill.again", again, theme.PRIMARY)
        self._announced = self._score <= self._best_before

    @property
    def home(self) -> str:
        return "drill.again"

    def back(self) -> None:
        self.choose(self._options[0])

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if not self._announced:
            self._announced = True
            self.stage.sounds.play("win")
            announce(self, self.stage.text("shout.record"), 2.5, 16)

    def build(self) -> Iterable[Widget]:
        text, sheet = self.stage.text, self.stage.canvas.middle(560, 360)
        yield from self.sheet(sheet, text("drill.over"))
        line = partial(FRect, sheet.x + 24)
        width, best = sheet.width - 48, max(self._score, self._best_before)
        yield Label(line(sheet.y + 76, width, 110), str(self._score), 80, theme.GOLD, Face.TITLE)
        yield Label(line(sheet.y + 188, width, 36), text("drill.right", count=self._score), 22)
        yield Label(line(sheet.y + 232, width, 36), text("drill.best", count=best), 18, theme.MUTED)
        yield from self.footer(sheet, self._options)


class Introduction(Dialog):
    @property
    def home(self) -> str:
        """Nothing is at risk, so Enter begins."""
        return "drill.begin"


def introduction(stage: Stage, begin: Callable[[], None]) -> Dialog:
    text, best = stage.text, stage.store.drill_scores.best
    words = "\n".join([text("drill.about"), *[text("drill.best", count=best)] * bool(best)])
    options = Option("back"), Option("drill.begin", begin, theme.PRIMARY)
    return Introduction(stage, text("drill.title"), words, options)


def _patch(box: FRect, words: str, colour: theme.Colour, size: float) -> Iterator[Widget]:
    yield Panel(box, theme.GLASS)
    yield Label(box.inflate(-16, -6), words, size, colour, Face.BOLD)
