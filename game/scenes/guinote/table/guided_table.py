"""The guided first partida: the table says what to do at each turn, and why."""

from game.controllers import guided
from game.controllers.computers import Opposition, Thinker
from game.logic.guinote.deal import Deal
from game.logic.guinote.moves import Move
from game.scenes.guinote.table.practice_table import PracticeTable
from game.scenes.guinote.table.prompt import Prompt, kind_of
from game.scenes.kit.overlay import Option
from game.scenes.kit.page import Tool
from game.scenes.kit.stage import Stage
from game.ui import theme

_MESSAGE_SECONDS = 4.0  # Then the lesson that it covered comes back.


class GuidedTable(PracticeTable):
    talkative = True

    def __init__(self, stage: Stage, thinker: Thinker) -> None:
        self._message_for = 0.0
        super().__init__(stage, thinker, guided.prepared_deal(), guided.PUPIL)

    @property
    def explaining(self) -> bool:
        """Whether a full trick is waiting for the pupil to have read about it."""
        board = self.shown.board
        return len(board.trick) == board.seats and self._tricks_read <= len(board.tricks)

    @property
    def held(self) -> bool:
        return self.explaining or super().held

    @property
    def busy(self) -> bool:
        if self.explaining:
            return self.disarranged or self.sprites.unsettled
        return bool(self.message) or super().busy

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._message_for -= seconds
        if self.message and self._message_for <= 0:
            self.message = ""
            self.refresh()

    def hurry(self) -> None:
        if not self.explaining:
            super().hurry()

    def say(self, message: str) -> None:
        super().say(message)
        self._message_for = _MESSAGE_SECONDS

    def start_again(self) -> None:
        self._tricks_read = 0
        super().start_again()

    def others(self) -> Opposition:
        return guided.Script()

    def caption(self) -> str:
        return self.stage.text("guided").lower()

    def tools(self) -> list[Tool]:
        return [tool for tool in super().tools() if tool[0] != "hint"]

    def count_options(self, deal: Deal) -> list[Option]:
        return [
            Option("menu", self.stage.routes.menu),
            Option("guided.play", self.stage.routes.guinote, theme.PRIMARY),
        ]

    def suggestion(self) -> Move | None:
        lesson = guided.lesson_at(self.shown.board) if self.at_rest else None
        return lesson.move if lesson else None

    def prompt(self) -> Prompt:
        """The lesson while it waits for the pupil, and then what came of it."""
        board = self.shown.board
        lesson = guided.lesson_at(board) if self.at_rest else None
        if lesson:
            return Prompt(self.message or self.stage.text(f"guided.{lesson.name}"), urgent=True)
        if self.explaining:
            go_on = Option("count.next", self._go_on, theme.PRIMARY)
            return Prompt(self.stage.text(f"guided.trick.{len(board.tricks) + 1}"), [go_on])
        return Prompt("")

    def trick_pause(self) -> float:
        return 0.1

    def _go_on(self) -> None:
        self._tricks_read = len(self.shown.board.tricks) + 1
        self.ignore_echo()

    def try_move(self, move: Move) -> None:
        """A forbidden move gets its reason as at any table; any other but the lesson's, a nudge."""
        lesson = guided.lesson_at(self.shown.board)
        if self.shown.refusal(move) or (lesson and move == lesson.move):
            super().try_move(move)
        elif lesson:
            self.say(self.stage.text(f"guided.nudge.{kind_of(lesson.move)}"))

    def ask_for_hint(self) -> None:
        """The lesson is the hint."""
        self.say("")
