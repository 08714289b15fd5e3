"""The guided first partida: the table says what to do at each turn, and why."""

from game.controllers import guided
from game.controllers.computers import Opposition, Thinker
from game.logic.guinote.deal import Deal
from game.logic.guinote.moves import Move
from game.scenes.guinote_table.practice_table import PracticeTable
from game.scenes.guinote_table.prompt import Prompt
from game.scenes.kit.overlay import Option
from game.scenes.kit.page import Tool
from game.scenes.kit.stage import Stage
from game.ui import theme


class GuidedTable(PracticeTable):
    def __init__(self, stage: Stage, thinker: Thinker) -> None:
        super().__init__(stage, thinker, guided.prepared_deal(), guided.PUPIL)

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
        if len(board.trick) == board.seats:
            return Prompt(self.stage.text(f"guided.trick.{len(board.tricks) + 1}"))
        return Prompt("")

    def trick_pause(self) -> float:
        return max(4.0, super().trick_pause())

    def try_move(self, move: Move) -> None:
        """A forbidden move gets its reason as at any table; any other but the lesson's, a nudge."""
        lesson = guided.lesson_at(self.shown.board)
        if self.shown.refusal(move) or (lesson and move == lesson.move):
            super().try_move(move)
        elif lesson:
            self.say(self.stage.text(f"guided.nudge.{type(lesson.move).__name__.lower()}"))

    def ask_for_hint(self) -> None:
        """The lesson is the hint."""
        self.say("")
