"""The terms of a table at home, and a word about the firewall before it asks."""

from collections.abc import Callable, Iterable

from pygame import FRect

from game.scenes.guinote.terms_rows import house_row, length_row, rows_for, terms_row
from game.scenes.kit.overlay import Option, Overlay
from game.scenes.kit.stage import Stage
from game.ui import theme
from game.ui.canvas import box_at
from game.ui.widgets import Label, Panel, Widget

_TERMS = "two_players", "level", "length", "house"


class InviteSheet(Overlay):
    opaque = True

    def __init__(self, stage: Stage, invite: Callable[[], None]) -> None:
        super().__init__(stage)
        self._invite = Option("friends.firewall.yes", invite, theme.PRIMARY)

    @property
    def home(self) -> str:
        return self._invite.key

    def build(self) -> Iterable[Widget]:
        stage = self.stage
        sheet = stage.canvas.middle(860, 600).inflate(-26, -26)
        yield from self.sheet(sheet, stage.text("friends.firewall.title"))
        terms = FRect(sheet.x + 24, sheet.y + 76, sheet.width - 48, 240)
        row = dict(zip(_TERMS, rows_for(terms, _TERMS, 6), strict=True))
        yield from terms_row(stage, row["two_players"], "two_players")
        yield from terms_row(stage, row["level"], "level")
        yield from length_row(stage, row["length"])
        yield from house_row(stage, row["house"], with_bar=True)
        words = stage.text("friends.firewall.body")
        height = stage.canvas.text_height(words, terms.width - 36, 19) + 40
        note = box_at((terms.centerx, (terms.bottom + sheet.bottom - 68) / 2), terms.width, height)
        yield Panel(note, theme.PAPER)
        yield Label(note.inflate(-36, -16), words, 19, theme.INK)
        yield from self.footer(sheet, [Option("back", icon="back"), self._invite])
