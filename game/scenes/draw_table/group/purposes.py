"""Asks what is being decided, and says beforehand what this group or this deck cannot (D38)."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from pygame import FRect

from game.logic.draw.cards import KING, Card, DeckKind
from game.logic.draw.lots import Obstacle, Purpose, cards_needed, deck_for, obstacle
from game.scenes.draw_table.wording import deck_name, picture_of
from game.scenes.kit.overlay import Dialog, Option
from game.scenes.kit.page import Page
from game.scenes.kit.stage import Stage
from game.ui import theme
from game.ui.canvas import box_at, columns, rows
from game.ui.card_drawing import aspect_of
from game.ui.text import Face
from game.ui.widgets import Button, CardPicture, Label, Widget

_EMBLEMS = {
    Purpose.STARTS: Card("A", "d"),
    Purpose.SPEAKS: Card("J", "h"),
    Purpose.COLOURS: Card("2", "h"),
    Purpose.SUITS: Card("4", "c"),
    Purpose.ORDER: Card("5", "s"),
    Purpose.PARTNERS: Card(KING, "d"),
    Purpose.TURNS: Card("7", "d"),
}
_LEAF = theme.PAPER._replace(raised=True, radius=7)
_OF_THE_DECK = (Obstacle.FEW_CARDS, Obstacle.FEW_SUITS)


class PurposesPage(Page):
    name = "purposes"

    def __init__(
        self, stage: Stage, people: int, deck: DeckKind, begin: Callable[[Purpose, DeckKind], None]
    ) -> None:
        super().__init__(stage)
        self._people, self._deck, self._begin = people, deck, begin

    @property
    def home(self) -> str:
        return f"purpose:{Purpose.STARTS}"

    def content(self, box: FRect) -> Iterable[Widget]:
        text = self.stage.text
        *cells, last = (cell for row in rows(box, 4, 8) for cell in columns(row, 2, 10))
        for cell, purpose in zip(cells, Purpose, strict=True):
            yield from self._choice(cell, purpose)
        people = text("people.count", count=self._people)
        note, colour = deck_name(text, self._deck).capitalize(), theme.MUTED
        reasons = ((each, obstacle(each, self._deck, self._people)) for each in Purpose)
        if short := next(((each, why) for each, why in reasons if why in _OF_THE_DECK), None):
            note, colour = f"{self._why_not(*short)} {text('obstacle.lent')}", theme.GOLD
        yield Label(last, f"{people}\n{note}", 16, colour)

    def _choice(self, cell: FRect, purpose: Purpose) -> Iterator[Widget]:
        text, pack = self.stage.text, self._deck.pack
        card = box_at(cell.center, 76 * aspect_of(pack), 76)
        card.left = cell.left
        yield CardPicture(card, picture_of(_EMBLEMS[purpose], pack))
        box = FRect(card.right + 6, cell.y, cell.right - card.right - 6, cell.height)
        reason = obstacle(purpose, self._deck, self._people)
        action: Callable[[], None] | None = None
        if reason is None:
            action = partial(self._begin, purpose, self._deck)
        elif reason in _OF_THE_DECK:
            action = partial(self._offer_deck, purpose, reason)
        yield Button(box, finish=_LEAF, key=f"purpose:{purpose}", action=action)
        about = text(f"purposes.{purpose}.about") if action else self._why_not(purpose, reason)
        width = box.width - 20
        height = self.stage.canvas.text_height(about, width, 15)
        title = FRect(box.x + 10, box.centery - height / 2 - 16, width, 30)
        inks = (theme.RED, theme.INK) if action else (theme.DISABLED.text, theme.DISABLED.text)
        yield Label(title, text(f"purposes.{purpose}"), 19, inks[0], Face.TITLE, "left")
        yield Label(FRect(*title.bottomleft, width, height), about, 15, inks[1], align="left")

    def _why_not(self, purpose: Purpose, reason: Obstacle | None) -> str:
        needed = cards_needed(purpose, self._people)
        return self.stage.text(f"obstacle.{reason}", count=len(self._deck.cards), needed=needed)

    def _offer_deck(self, purpose: Purpose, reason: Obstacle) -> None:
        text, larger = self.stage.text, deck_for(self._people, self._deck)
        offer = text("obstacle.offer", deck=deck_name(text, larger))
        message = f"{self._why_not(purpose, reason)}\n{offer}"
        use = Option("obstacle.use", partial(self._begin, purpose, larger), theme.PRIMARY)
        dialog = Dialog(self.stage, text("obstacle"), message, (Option("cancel"), use))
        self.stage.stack.push(dialog)
