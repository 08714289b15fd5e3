"""A tournament's own room, where its draw sheet fills in as the other tables finish."""

from collections.abc import Callable, Iterable
from functools import partial

from pygame import FRect

from game.controllers.prizes.circuit import Circuit, prize_to_give
from game.logic.prizes.bracket import Bracket
from game.scenes.kit.page import back_button, fullscreen_tool, toolbar
from game.scenes.kit.scene import Scene
from game.scenes.prizes import tables
from game.scenes.prizes.bracket import bracket, pair_name, round_name
from game.scenes.prizes.context import PrizesContext
from game.scenes.prizes.prize_giving import PrizeGiving
from game.ui import theme
from game.ui.text import Face
from game.ui.widgets import Button, Label, Panel, Widget

_ROOM_SHOWN = 84  # Above the sheet.
_BETWEEN_RESULTS = 0.6


class DrawSheet(Scene):
    def __init__(self, context: PrizesContext, circuit: Circuit) -> None:
        super().__init__(context.stage)
        self._context, self.circuit = context, circuit
        self.place = self._sheet.tournament.name

    @property
    def home(self) -> str:
        return "play"

    @property
    def busy(self) -> bool:
        waiting = self._sheet.other_table is not None or prize_to_give(self.stage.store)
        return bool(waiting) or super().busy

    def update(self, seconds: float) -> None:
        super().update(seconds)
        circuit = self.circuit
        if tournament := prize_to_give(self.stage.store):
            self.stage.stack.push(PrizeGiving(self.stage, tournament))
        elif not self.timeline.busy and circuit.play_other_tables():
            self.stage.sounds.play("click")
            self.timeline.add(seconds=self.motion(_BETWEEN_RESULTS))
            self.refresh()

    def hide(self) -> None:
        super().hide()
        self.circuit.rest()

    def leave(self) -> None:
        self.circuit.rest()

    def build(self) -> Iterable[Widget]:
        stage, name = self.stage, self._sheet.tournament.name
        area = stage.canvas.middle(1000, 640).inflate(-28, -28)
        paper = FRect(area.x, area.y + _ROOM_SHOWN, area.width, area.height - _ROOM_SHOWN - 70)
        yield Panel(paper, theme.PAPER)
        top = FRect(paper.x + 12, paper.y + 10, paper.width - 24, 42)
        yield back_button(self, top.x, top.y)
        yield Label(
            top.inflate(-250, 0), stage.text(f"tournament.{name}"), 26, theme.INK, Face.TITLE
        )
        yield from toolbar(stage, top.right, top.y, [fullscreen_tool(stage)])
        room = FRect(top.x + 4, top.bottom + 4, top.width - 8, paper.bottom - top.bottom - 10)
        yield from bracket(stage, room, self._sheet)
        note = FRect(area.x, area.bottom - 62, area.width - 250, 62)
        words, key, action = self._standing()
        yield Panel(note, theme.NAME_PATCH)
        yield Label(note.inflate(-20, -6), words, 17, face=Face.BOLD)
        box = FRect(note.right + 10, note.y + 4, 240, 54)
        yield Button(
            box, stage.text(key), theme.PRIMARY, size=20, key="play", once=True, action=action
        )

    @property
    def _sheet(self) -> Bracket:
        assert self.circuit.sheet is not None
        return self.circuit.sheet

    def _standing(self) -> tuple[str, str, Callable[[], None] | None]:
        """What to say, and what the button is."""
        stage, sheet = self.stage, self._sheet
        text, tie = stage.text, sheet.own_tie
        if sheet.won:
            return text("sheet.won"), "sheet.to_road", self.back
        if tie is None:
            champions = sheet.champions
            words = (
                text("sheet.lost_to", pair=pair_name(stage, champions))
                if champions
                else text("sheet.lost")
            )
            return words, "sheet.again", self._try_again
        rivals = sheet.sides(tie)[1]
        if rivals is None or sheet.other_table is not None:
            return text("sheet.waiting"), "menu.play", None
        key = "sheet.next.partida" if sheet.length(tie) == 1 else "sheet.next.coto"
        words = text(
            key,
            round=round_name(stage, sheet, tie),
            pair=pair_name(stage, rivals),
            length=sheet.length(tie),
        )
        play = partial(tables.play_tie, self._context, self.circuit)
        return words, "menu.continue" if self.circuit.at_table else "menu.play", play

    def _try_again(self) -> None:
        self.circuit.enter(self._sheet.tournament, self._sheet.partner)
