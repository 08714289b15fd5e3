"""What the lesson begins with: a whole suit, from its strongest card to its weakest."""

from collections.abc import Callable, Iterable

from pygame import FRect

from game.logic.guinote.cards import WEAKEST_FIRST, Card, Suit
from game.scenes.guinote.wording import picture_of
from game.scenes.kit.overlay import Option, Overlay
from game.scenes.kit.stage import Stage
from game.ui import theme
from game.ui.canvas import box_at, columns, rows
from game.ui.card_drawing import SPANISH_ASPECT
from game.ui.text import Face
from game.ui.widgets import CardPicture, Label, Panel, Widget

_STRONGEST_FIRST = [Card(number, Suit.OROS) for number in reversed(WEAKEST_FIRST)]


class CardOrder(Overlay):
    opaque = True

    def __init__(self, stage: Stage, begin: Callable[[], None]) -> None:
        super().__init__(stage)
        self._begin = Option("guided.begin", begin, theme.PRIMARY, "play")

    @property
    def home(self) -> str:
        return self._begin.key

    def build(self) -> Iterable[Widget]:
        text, sheet = self.stage.text, self.stage.canvas.middle(860, 600).inflate(-26, -26)
        yield from self.sheet(sheet, text("guided.order"))
        inside = FRect(sheet.x + 24, sheet.y + 68, sheet.width - 48, 330)
        scoring, blank = FRect(inside.topleft, (inside.width, 206)), inside.move(0, 210)
        for cell, card in zip(columns(scoring, 5), _STRONGEST_FIRST[:5], strict=True):
            picture = box_at((cell.centerx, cell.y + 76), 150 * SPANISH_ASPECT, 150)
            yield CardPicture(picture, picture_of(card))
            name, worth = rows(FRect(cell.x, picture.bottom + 2, cell.width, 54), 2, 0)
            yield Label(name, text(f"number.{card.number}").capitalize(), 18, theme.GOLD, Face.BOLD)
            yield Label(worth, text("mark.worth", points=card.points), 16)
        row = FRect(blank.x + 30, blank.y + 2, 5 * 110 * SPANISH_ASPECT + 32, 110)
        for cell, card in zip(columns(row, 5, 8), _STRONGEST_FIRST[5:], strict=True):
            yield CardPicture(cell, picture_of(card))
        beside = FRect(row.right + 12, row.y, inside.right - row.right - 12, row.height)
        yield Label(beside, text("guided.order.blank"), 18)
        note = FRect(inside.x, inside.bottom + 6, inside.width, 92)
        yield Panel(note, theme.PAPER)
        yield Label(note.inflate(-24, -6), text("guided.order.body"), 17, theme.INK)
        yield from self.footer(sheet, [Option("back", icon="back"), self._begin])
