"""The table while people draw one after another (D32)."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from pygame import FRect

from game.controllers.draw import DrawGame
from game.logic.draw.lots import Lots
from game.scenes.draw_table.group.board import Section, board, note_height, unscaled
from game.scenes.draw_table.group.outcome import everybody, trimming
from game.scenes.draw_table.layout import table_area
from game.scenes.draw_table.pile import ClickGuard, Pile, Places, counter, places_in
from game.scenes.draw_table.wording import card_name
from game.scenes.kit.overlay import confirm
from game.scenes.kit.page import TOOL, back_button, fullscreen_tool, toolbar
from game.scenes.kit.scene import Scene
from game.scenes.kit.stage import Stage
from game.ui import theme
from game.ui.text import Face
from game.ui.widgets import Button, Label, Panel, Widget

_BEFORE_RESULT = 1.2
_CROWD = 16  # With more people than this, the slate needs the room more than the cards do.
_PLACE_CARD, _LAST_CARD, _BUTTON = 96, 56, 52


class LotsTable(Scene):
    """`shown` lags behind the draw until the card has turned. `ended` is told when all is seen."""

    def __init__(self, stage: Stage, game: DrawGame, lots: Lots, ended: Callable[[], None]) -> None:
        super().__init__(stage)
        self._game, self._ended = game, ended
        self._lots = self.shown = lots
        self._pile = Pile(self, lambda: (self._cards, self._lots))
        self._handover = ClickGuard()
        self._asked = False  # A click made while a save was in flight.

    @property
    def home(self) -> str:
        return "draw"

    @property
    def busy(self) -> bool:
        return self._asked or self._lots.finished or self._handover.lasts or super().busy

    def restyle(self) -> None:
        super().restyle()
        self._pile.restyle()

    def cover(self) -> None:
        self._asked = False
        self.timeline.hurry()
        super().cover()

    def back(self) -> None:
        self.stage.routes.menu()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._handover.advance(seconds)
        self._draw_if_asked()
        if self._lots.finished and not self.timeline.busy:
            self._ended()

    def build(self) -> Iterable[Widget]:
        stage, text, lots, column = self.stage, self.stage.text, self.shown, self._column
        yield from self._place_card(FRect(column.x, column.y, column.width, _PLACE_CARD))
        yield from self._pile.targets(self._ask)
        button = FRect(column.x, column.bottom - _BUTTON, column.width, _BUTTON)
        action = None if lots.finished else self._ask
        yield Button(button, text("draw.draw"), theme.PRIMARY, size=22, key="draw", action=action)
        line = FRect(column.x, button.top - _LAST_CARD - 2, column.width, _LAST_CARD)
        yield from counter(FRect(line.x, line.centery - 17, 50, 34), self._lots)
        if lots.drawn:
            person, card = lots.drawn[-1]
            words = f"{lots.people[person]}: {card_name(text, card, lots.kind.pack)}"
            rest = FRect(line.x + 56, line.y, line.width - 56, line.height)
            yield Label(rest, words, 17, face=Face.BOLD, fills=True)

        area = table_area(stage.canvas)
        slate = FRect(column.right + 12, column.y, area.right - column.right - 12, column.height)
        entries = everybody(lots)
        if not lots.finished:
            entries[lots.turn] = entries[lots.turn]._replace(lit=True)
        yield Panel(slate, theme.SHEET)
        inside = slate.inflate(-28, -28)
        yield from board(stage.canvas, inside, [Section("", entries)], lots.kind.pack)
        yield from self._heading(area)

    @property
    def _note(self) -> str:
        text, lots = self.stage.text, self._lots
        rule = trimming(text, lots) if lots.teams else text(f"purposes.{lots.purpose}.about")
        return f"{rule} {text('lots.by_lot')}"

    @property
    def _column(self) -> FRect:
        """The deck's side of the table."""
        canvas = self.stage.canvas
        area = table_area(canvas)
        top = area.y + TOOL + note_height(canvas, self._note, area.width, 15) + 10
        share = 0.36 if len(self._lots.people) > _CROWD else 0.48
        return FRect(area.x, top, area.width * share, area.bottom - top)

    @property
    def _cards(self) -> Places:
        room = self._column
        room.y += _PLACE_CARD + 12
        room.height -= _PLACE_CARD + _LAST_CARD + _BUTTON + 16
        return places_in(room.inflate(-6, 0), self._lots.kind.pack)

    def _heading(self, area: FRect) -> Iterator[Widget]:
        stage, text = self.stage, self.stage.text
        yield back_button(self, area.x, area.y, "menu")
        stop = FRect(area.right - TOOL - 145, area.y, 140, TOOL)
        yield Button(stop, text("lots.stop"), size=17, key="lots.stop", action=self._ask_to_stop)
        yield from toolbar(stage, area.right, area.y, [fullscreen_tool(stage)])
        title = FRect(area.x + 190, area.y, area.width - 380, TOOL)
        yield Label(title, text(f"purposes.{self._lots.purpose}"), 24, face=Face.TITLE)
        note = FRect(area.x, title.bottom + 3, area.width, self._column.top - title.bottom - 8)
        yield Label(note, self._note, 15)

    def _place_card(self, box: FRect) -> Iterator[Widget]:
        text, lots = self.stage.text, self.shown
        yield Panel(box, theme.PAPER)
        inside = box.inflate(-16, -8)
        if lots.finished:
            yield Label(inside, text("lots.over"), 26, theme.RED, Face.TITLE)
            return
        yield Label(FRect(*inside.topleft, inside.width, 26), text("lots.turn"), 17, theme.SEPIA)
        name = FRect(inside.x, inside.y + 26, inside.width, inside.height - 26)
        words = lots.people[lots.turn]
        size = unscaled(self.stage.canvas, 38 if len(words) < 20 else 24)
        yield Label(name, words, size, theme.RED, Face.TITLE, fills=True)

    def _ask(self) -> None:
        if self.shown is self._lots and not (self._lots.finished or self._handover.lasts):
            self._asked = True
            self._draw_if_asked()

    def _draw_if_asked(self) -> None:
        if self._asked and not self.stage.store.folder.holds_up_play:
            self._asked = False
            self.hurry()
            self._lots = self._game.draw_lot()
            self._handover.begin()
            self._pile.slide(partial(self._reveal, self._lots))
            if self._lots.finished:
                self.timeline.add(seconds=_BEFORE_RESULT, sight=True)

    def _reveal(self, lots: Lots) -> None:
        self.shown = lots
        self._handover.card_seen()
        self.refresh()
        if lots.drawn[1:] and lots.drawn[-1] in lots.chosen:
            self.stage.sounds.play("hit")

    def _ask_to_stop(self) -> None:
        def stop() -> None:
            self._game.end_lots()
            self._ended()

        if self._lots.drawn:
            confirm(self.stage, "lots.stop", stop)
        else:
            stop()
