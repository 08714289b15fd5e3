"""The result on one slate that a room can read, and that can be copied as text (D39)."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence

from pygame import FRect

from game.scenes.draw_table.group.board import best_grid, board, name_label, note_height, unscaled
from game.scenes.draw_table.group.outcome import Outcome
from game.scenes.draw_table.group.teams import pairs_with_cards, team_patches
from game.scenes.kit.overlay import Option, Overlay
from game.scenes.kit.page import TOOL, fullscreen_tool, toolbar
from game.scenes.kit.stage import Stage
from game.ui import theme
from game.ui.canvas import columns
from game.ui.text import Face
from game.ui.widgets import Button, Label, Panel, Widget


class Result(Overlay):
    """No button starts with the focus, so that one key too many cannot dismiss it."""

    opaque = True

    def __init__(
        self,
        stage: Stage,
        outcome: Callable[[], Outcome],
        options: Sequence[Option],
        back: Callable[[], None],
    ) -> None:
        super().__init__(stage, unasked=True)
        self._outcome, self._options, self._back = outcome, options, back
        self._copying = Option("result.copy", icon="copy")

    def back(self) -> None:
        self._back()

    def build(self) -> Iterable[Widget]:
        stage, canvas, outcome = self.stage, self.stage.canvas, self._outcome()
        sheet = canvas.middle(1400, 800).inflate(-10, -10)
        inside = sheet.inflate(-36, -30)
        yield Panel(sheet, theme.SHEET)  # Its frame lies on the table's rim, to leave more room.
        headline = FRect(inside.x + TOOL + 6, inside.y, inside.width - 2 * TOOL - 12, 52)
        size = unscaled(canvas, 44)
        yield Label(headline, outcome.headline, size, theme.GOLD, Face.TITLE, fills=True)
        yield from toolbar(stage, inside.right, inside.y + 2, [fullscreen_tool(stage)])
        height = note_height(canvas, outcome.note, inside.width, 16) if outcome.note else 0
        note = FRect(inside.x, headline.bottom, inside.width, height)
        if outcome.note:
            yield Label(note, outcome.note, 16, theme.MUTED)
        footer = FRect(inside.x, inside.bottom - 42, inside.width, 40)
        room = FRect(inside.x, note.bottom + 4, inside.width, footer.top - note.bottom - 8)
        yield from self._people(room, outcome)
        options = self._copying._replace(action=self._copy), *self._options
        for box, option in zip(columns(footer, len(options), 8), options, strict=True):
            words = stage.text(option.key)
            key = "result.copy" if option is options[0] else option.key
            yield Button(box, words, option.finish, option.icon, 17, key=key, action=option.action)

    def _people(self, room: FRect, outcome: Outcome) -> Iterator[Widget]:
        canvas, teams, entries = self.stage.canvas, outcome.teams, outcome.entries
        if not teams:
            yield from board(canvas, room, entries, outcome.pack)
        elif not outcome.by_kings:
            names = [entry.name for team in teams for entry in team.entries]
            yield from team_patches(canvas, room, teams, names)
        else:
            height = min(room.height * 0.45, 30 * math.ceil(len(entries) / 5))
            rest = FRect(room.x, room.bottom - height, room.width, height)
            room.height -= height + 6
            yield from pairs_with_cards(canvas, room, teams, outcome.pack)
            if entries:
                yield from self._left_out(rest, [entry.name for entry in entries])

    def _left_out(self, box: FRect, names: Sequence[str]) -> Iterator[Widget]:
        grid = best_grid(box, names, len(names), 0)
        for cell, name in zip(grid.cells(box, len(names)), names, strict=True):
            yield name_label(self.stage.canvas, cell, name, grid.size, theme.MUTED, "centre")

    def _copy(self) -> None:
        if self.stage.window.copy(self._outcome().as_text(self.stage.text)):
            self._copying = Option("result.copied", icon="check")
        else:
            self._copying = Option("result.not_copied", finish=theme.DANGER)
