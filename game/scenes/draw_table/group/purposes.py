"""Asks what is being decided, and says beforehand what this group or this deck cannot (D38)."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from pygame import FRect

from game.logic.draw.cards import Card, DeckKind
from game.logic.draw.lots import Obstacle, Purpose, cards_needed, deck_for, obstacle
from game.scenes.draw_table.group.board import chalked
from game.scenes.draw_table.group.screen import LEAF, GroupScreen
from game.scenes.draw_table.wording import deck_name, picture_of
from game.scenes.kit.overlay import Dialog, Option
from game.scenes.kit.stage import Stage
from game.ui import theme
from game.ui.canvas import box_at, columns, rows
from game.ui.card_drawing import Look, aspect_of
from game.ui.widgets import Button, CardPicture, Widget

# In the order in which they are offered: ways to split up, and then ways to choose.
_EMBLEMS = {
    Purpose.COLOURS: "5h 5s",
    Purpose.SUITS: "Ad Ac Ah As",
    Purpose.TEAMS: "2h 3s 4d",
    Purpose.PAIRS: "7h 7d",
    Purpose.PARTNERS: "Ks Kd",
    Purpose.ONE_BY_ONE: "Qh",
    Purpose.STARTS: "Ad",
    Purpose.SPEAKS: "Jc",
    Purpose.ORDER: "Ks 7h 2c",
    Purpose.TURNS: "3c Qd",
}
_ACROSS = 5
_TITLE = 66
_OF_THE_DECK = (Obstacle.FEW_CARDS, Obstacle.FEW_SUITS)


class PurposesPage(GroupScreen):
    name = "purposes"

    def __init__(
        self, stage: Stage, people: int, choose: Callable[[Purpose], None], deck: DeckKind
    ) -> None:
        super().__init__(stage)
        self._people, self._choose, self._deck = people, choose, deck

    @property
    def home(self) -> str:
        return f"purpose:{Purpose.COLOURS}"

    def content(self, box: FRect) -> Iterable[Widget]:
        text, (hint, body, foot) = self.stage.text, self.parts(box)
        people = text("people.count", count=self._people)
        few = any(map(self._too_few_for, _EMBLEMS))
        note = text("purposes.few") if few else deck_name(text, self._deck).capitalize()
        yield self.hint(hint, f"{people}  ·  {note}")
        cells = (cell for row in rows(body.union(foot), 2, 14) for cell in columns(row, _ACROSS))
        for cell, purpose in zip(cells, _EMBLEMS, strict=True):
            yield from self._choice(cell, purpose)

    def _too_few_for(self, purpose: Purpose) -> bool:
        return obstacle(purpose, self._deck, self._people) is Obstacle.FEW_PEOPLE

    def _choice(self, cell: FRect, purpose: Purpose) -> Iterator[Widget]:
        text = self.stage.text
        too_few = self._too_few_for(purpose)
        action = None if too_few else partial(self._choose, purpose)
        tip = text("obstacle.few_people" if too_few else f"purposes.{purpose}.about")
        title = FRect(cell.x, cell.bottom - _TITLE, cell.width, _TITLE)
        above = FRect(cell.x, cell.y, cell.width, title.y - cell.y - 4)
        yield from self._fan(above, purpose, Look.FORBIDDEN if too_few else Look.PLAIN)
        yield Widget(above, key=f"emblem:{purpose}", focusable=False, action=action)
        yield Button(title, finish=LEAF, key=f"purpose:{purpose}", tip=tip, action=action)
        words, ink = text(f"purposes.{purpose}"), theme.INK if action else theme.DISABLED.text
        yield chalked(self.stage.canvas, title.inflate(-10, -8), words, 21, ink, "centre")

    def _fan(self, box: FRect, purpose: Purpose, look: Look) -> Iterator[Widget]:
        pack, codes = self._deck.pack, _EMBLEMS[purpose].split()
        height = min(box.height - 20, box.width * 0.58 / aspect_of(pack))
        for place, code in enumerate(codes):
            side = 2 * place / (len(codes) - 1) - 1 if codes[1:] else 0
            centre = box.centerx + side * box.width * 0.14, box.bottom - height / 2 - 10
            card = box_at(centre, height * aspect_of(pack), height).move(0, 3 * abs(side))
            yield CardPicture(card, picture_of(Card(*code), pack), look, tilt=-9 * side)


def with_a_deck(
    stage: Stage, purpose: Purpose, people: int, deck: DeckKind, begin: Callable[[DeckKind], None]
) -> None:
    """Begins with the table's deck or, if that falls short, says so and offers a larger one."""
    reason = obstacle(purpose, deck, people)
    if reason not in _OF_THE_DECK:
        begin(deck)
        return
    text, larger = stage.text, deck_for(people, deck)
    why = text(f"obstacle.{reason}", count=len(deck.cards), needed=cards_needed(purpose, people))
    message = f"{why}\n{text('obstacle.offer', deck=deck_name(text, larger))}"
    use = Option("obstacle.use", partial(begin, larger), theme.PRIMARY)
    stage.stack.push(Dialog(stage, text("obstacle"), message, (Option("cancel"), use)))
