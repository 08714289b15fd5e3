"""The table while people draw one after another (D32, D47)."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from pygame import FRect

from game.controllers.draw import DrawGame
from game.logic.draw.lots import Lots
from game.scenes.draw_table.group.board import board, clipped, name_label, note_height
from game.scenes.draw_table.group.outcome import everybody, team_name, teams_of, trimming
from game.scenes.draw_table.group.teams import patch, team_colour, team_patches
from game.scenes.draw_table.layout import table_area
from game.scenes.draw_table.pile import ClickGuard, Pile, Places, counter, places_in
from game.scenes.draw_table.wording import card_name, name_said, name_shown
from game.scenes.kit.overlay import confirm
from game.scenes.kit.page import TOOL, back_button, fullscreen_tool, toolbar
from game.scenes.kit.scene import Scene
from game.scenes.kit.stage import Stage
from game.ui import theme
from game.ui.canvas import Point, rows
from game.ui.form import ACTIVATE
from game.ui.text import Face
from game.ui.widgets import Button, Label, Panel, Widget

_BEFORE_RESULT = 1.2
_CROWD = 16  # With more people than this, the slate needs the room more than the cards do.
_FEW = 8  # With more, dealing them all is the gold button.
_LAST_CARD, _NEXT = 40, 30
_LOOK = 0.4  # How long a card that was dealt lies before the next.


class LotsTable(Scene):
    """`shown` lags behind the draw until the card has turned. `ended` is told when all is seen."""

    stop_words = "lots.stop"
    place_card, controls = 104, 134  # Their heights.
    crowd_share = 0.36

    def __init__(self, stage: Stage, game: DrawGame, lots: Lots, ended: Callable[[], None]) -> None:
        super().__init__(stage)
        self._game, self._ended = game, ended
        self._lots = self.shown = lots
        self._pile = Pile(self, lambda: (self._cards, self._lots))
        self._handover = ClickGuard()
        self._asked = False  # A click made while a save was in flight.
        self._dealing = False

    @property
    def decided(self) -> bool:
        return self._lots.finished

    @property
    def home(self) -> str:
        return "deal_all" if len(self._lots.people) > _FEW else "draw"

    @property
    def busy(self) -> bool:
        return self._asked or self._dealing or self.decided or self._handover.lasts or super().busy

    def restyle(self) -> None:
        super().restyle()
        self._pile.restyle()

    def cover(self) -> None:
        self._asked = self._dealing = False
        self.timeline.hurry()
        super().cover()

    def back(self) -> None:
        self.stage.routes.menu()

    def press(self, point: Point) -> None:
        super().press(point)
        if self._dealing and self.form.pressed not in ("back", "lots.stop", "fullscreen"):
            self._deal_at_once()

    def take_key(self, key: int, shift: bool) -> None:
        if self._dealing and key in ACTIVATE:
            self._deal_at_once()
        else:
            super().take_key(key, shift)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._handover.advance(seconds)
        self._asked |= self._dealing and not self.timeline.busy
        self._draw_if_asked()
        if self.decided and not self.timeline.busy:
            self._ended()

    def build(self) -> Iterable[Widget]:
        column, area = self._column, table_area(self.stage.canvas)
        yield from self._owner(FRect(column.x, column.y, column.width, self.place_card))
        yield from self._pile.targets(self._ask)
        controls = FRect(column.x, column.bottom - self.controls, column.width, self.controls)
        yield from self._last_card(FRect(column.x, controls.y - _LAST_CARD, column.w, _LAST_CARD))
        yield from self._controls(controls)
        slate = FRect(column.right + 12, column.y, area.right - column.right - 12, column.height)
        yield Panel(slate, theme.SHEET)
        yield from self._slate(slate.inflate(-28, -28))
        yield from self._heading(area)

    def _last_card(self, line: FRect) -> Iterator[Widget]:
        lots = self.shown
        yield from counter(FRect(line.x, line.centery - 17, 50, 34), self._lots)
        if lots.drawn and lots is self._lots:
            words = card_name(self.stage.text, lots.drawn[-1].card, lots.kind.pack).capitalize()
            rest = FRect(line.x + 56, line.y, line.width - 56, line.height)
            yield Label(rest, words, 18, face=Face.BOLD, fills=True)

    def _controls(self, box: FRect) -> Iterator[Widget]:
        text, lots = self.stage.text, self._lots
        if lots.finished or self._dealing:
            words = text("lots.over" if lots.finished else "lots.hurry")
            yield Label(box, words, 19, theme.GOLD, Face.BOLD)
            return
        words = text("turns.turn", name=name_said(text, lots.people[lots.turn]))
        line = FRect(box.x, box.y, box.width, _NEXT)
        yield clipped(self.stage.canvas, line, words, 19, theme.GOLD, "centre")
        one, every = rows(FRect(box.x, line.bottom + 2, box.width, box.height - _NEXT - 2), 2, 6)
        for place, key, action in ((one, "draw", self._ask), (every, "deal_all", self._deal)):
            finish = theme.PRIMARY if key == self.home else theme.BUTTON
            yield Button(place, text(f"draw.{key}"), finish, size=20, key=key, action=action)

    def _slate(self, box: FRect) -> Iterator[Widget]:
        canvas, text, lots = self.stage.canvas, self.stage.text, self.shown
        entries = everybody(text, lots)
        if lots.teams:
            yield from team_patches(canvas, box, teams_of(text, lots), [e.name for e in entries])
            return
        if self._lots.drawn:
            owner = self._lots.drawn[-1].person
            entries[owner] = entries[owner]._replace(lit=True)
        yield from board(canvas, box, entries, lots.kind.pack)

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
        share = self.crowd_share if len(self._lots.people) > _CROWD else 0.48
        return FRect(area.x, top, area.width * share, area.bottom - top)

    @property
    def _cards(self) -> Places:
        room = self._column
        room.y += self.place_card + 12
        room.height -= self.place_card + _LAST_CARD + self.controls + 16
        return places_in(room.inflate(-6, 0), self._lots.kind.pack)

    def _heading(self, area: FRect) -> Iterator[Widget]:
        stage, text = self.stage, self.stage.text
        yield back_button(self, area.x, area.y, "menu")
        stop = FRect(area.right - TOOL - 145, area.y, 140, TOOL)
        words = text(self.stop_words)
        yield Button(stop, words, size=17, key="lots.stop", action=self._ask_to_stop)
        yield from toolbar(stage, area.right, area.y, [fullscreen_tool(stage)])
        title = FRect(area.x + 190, area.y, area.width - 380, TOOL)
        yield Label(title, text(f"purposes.{self._lots.purpose}"), 24, face=Face.TITLE)
        note = FRect(area.x, title.bottom + 3, area.width, self._column.top - title.bottom - 8)
        yield Label(note, self._note, 15)

    def _owner(self, box: FRect) -> Iterator[Widget]:
        """Whose card is on the table and, once it has turned, the team that it gives them."""
        canvas, text, lots = self.stage.canvas, self.stage.text, self._lots
        inside = box.inflate(-20, -12)
        if not lots.drawn:
            yield Panel(box, theme.SLOT)
            return
        person, card = lots.drawn[-1]
        team = lots.team_of(card) if self.shown is lots else ""
        finish = patch(team_colour(team, lots.kind.pack)) if team else theme.PAPER
        yield Panel(box, finish)
        if lots.teams:
            inside.height -= 26
        if team:
            below = FRect(*inside.bottomleft, inside.width, 24)
            yield clipped(canvas, below, team_name(text, lots, team), 21, finish.text, "centre")
        name = name_shown(text, lots.people[person])
        yield name_label(canvas, inside, name, box.height * 0.44, finish.text, "centre")

    def _ask(self) -> None:
        if self.shown is self._lots and not (self._lots.finished or self._handover.lasts):
            self._asked = True
            self._draw_if_asked()

    def _deal(self) -> None:
        self._dealing = not self._lots.finished

    def _deal_at_once(self) -> None:
        self._show(self._game.draw_all())

    def _draw_if_asked(self) -> None:
        if self._asked and not self.stage.store.folder.holds_up_play:
            self._show(self._game.draw_lot())

    def _show(self, lots: Lots) -> None:
        self.hurry()
        self._lots, self._asked = lots, False
        self._dealing &= not lots.finished
        self._handover.begin()
        self._pile.slide(partial(self._reveal, lots))
        self.refresh()
        if self.decided:
            self.timeline.add(seconds=_BEFORE_RESULT, sight=True)
        elif self._dealing:
            self.timeline.add(seconds=_LOOK / self.stage.settings.speed)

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

        if self._lots.under_way:
            confirm(self.stage, "lots.stop", stop)
        else:
            stop()
