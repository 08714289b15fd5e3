"""Asks which game to go on with, when a table has more than one saved."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from pygame import FRect

from game.controllers.saved_games import SavedGame, matches, rounds, take_up
from game.logic.draw.lots import Lots
from game.logic.draw.round import Round
from game.scenes.kit.dates import date_and_time
from game.scenes.kit.overlay import Option, Overlay
from game.scenes.kit.stage import Stage
from game.ui import theme
from game.ui.canvas import box_at
from game.ui.text import Face
from game.ui.widgets import Button, Icon, Label, Widget

_MOST_ROWS = 5  # Older ones move up as these are ended.
_PITCH = 62

Games = Sequence[SavedGame]


def choose_save(stage: Stage, type: str, sit_down: Callable[[], None]) -> None:
    games = {"match": matches, "round": rounds}[type](stage.store)

    def go_on(game: SavedGame) -> None:
        take_up(stage.store, game)
        sit_down()

    if len(games) > 1:
        stage.stack.push(SavedGames(stage, games[:_MOST_ROWS], go_on))
    else:
        sit_down()


class SavedGames(Overlay):
    def __init__(self, stage: Stage, games: Games, go_on: Callable[[SavedGame], None]) -> None:
        super().__init__(stage)
        self._games, self._go_on = games, go_on

    @property
    def home(self) -> str:
        return "save:0"

    def build(self) -> Iterable[Widget]:
        text = self.stage.text
        sheet = self.stage.canvas.middle(790, 214 + _PITCH * len(self._games))
        yield from self.sheet(sheet, text("saves"))
        note = FRect(sheet.x + 28, sheet.y + 62, sheet.width - 56, 62)
        yield Label(note, text("saves.note"), 17, theme.MUTED)
        for row, save in enumerate(self._games):
            box = FRect(note.x, note.bottom + 10 + row * _PITCH, note.width, _PITCH - 8)
            option = Option(f"save:{row}", partial(self._go_on, save))
            yield Button(box, key=option.key, action=partial(self.choose, option))
            score = FRect(box.x + 18, box.y + 2, box.width - 218, box.height - 4)
            yield Label(score, self._score(save), 20, face=Face.BOLD, align="left")
            when = FRect(score.right + 4, score.y, 156, score.height)
            yield Label(when, date_and_time(save.time), 16, theme.MUTED, align="right")
            yield Icon(box_at((box.right - 20, box.centery), 16, 16), "icons/right", theme.GOLD)
        yield from self.footer(sheet, [Option("cancel")])

    def _score(self, save: SavedGame) -> str:
        state = save.state
        if isinstance(state, Lots):
            return self.stage.text("saves.lots", people=len(state.people), drawn=len(state.drawn))
        if isinstance(state, Round) and state.players:
            return self.stage.text("saves.turns", people=len(state.players), drawn=len(state.drawn))
        if isinstance(state, Round):
            return self.stage.text("saves.round", streak=state.streak, drawn=len(state.drawn))
        return self.stage.text(
            "saves.match",
            our_cotos=state.cotos[0],
            their_cotos=state.cotos[1],
            our_partidas=state.partidas[0],
            their_partidas=state.partidas[1],
            tricks=save.tricks,
        )
