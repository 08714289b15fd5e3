"""The result on one slate that a room can read, and that can be copied as text (D39)."""

from collections.abc import Callable, Iterable, Sequence

from pygame import FRect

from game.scenes.draw_table.group.board import board, note_height, unscaled
from game.scenes.draw_table.group.outcome import Outcome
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
        height, size = (84.0, 32) if "\n" in outcome.headline else (52.0, 44)
        headline = FRect(inside.x + TOOL + 6, inside.y, inside.width - 2 * TOOL - 12, height)
        yield Label(
            headline, outcome.headline, unscaled(canvas, size), theme.GOLD, Face.TITLE, fills=True
        )
        yield from toolbar(stage, inside.right, inside.y + 2, [fullscreen_tool(stage)])
        height = note_height(canvas, outcome.note, inside.width, 16)
        note = FRect(inside.x, headline.bottom, inside.width, height)
        yield Label(note, outcome.note, 16, theme.MUTED)
        footer = FRect(inside.x, inside.bottom - 42, inside.width, 40)
        room = FRect(inside.x, note.bottom + 4, inside.width, footer.top - note.bottom - 8)
        yield from board(canvas, room, outcome.sections, outcome.pack)
        options = self._copying._replace(action=self._copy), *self._options
        for box, option in zip(columns(footer, len(options), 8), options, strict=True):
            words = stage.text(option.key)
            key = "result.copy" if option is options[0] else option.key
            yield Button(box, words, option.finish, option.icon, 17, key=key, action=option.action)

    def _copy(self) -> None:
        if self.stage.window.copy(self._outcome().as_text(self.stage.text)):
            self._copying = Option("result.copied", icon="check")
        else:
            self._copying = Option("result.not_copied", finish=theme.DANGER)
