"""How to play both games, a short page at a time, illustrated with the real cards."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.logic.guinote.cards import WEAKEST_FIRST, Card, Suit
from game.scenes.kit.page import Page
from game.scenes.kit.stage import Stage
from game.ui import theme
from game.ui.canvas import box_at
from game.ui.card_drawing import Look, aspect_of
from game.ui.text import Face
from game.ui.widgets import Button, CardPicture, Label, Widget


class Leaf(NamedTuple):
    """In `cards`, * picks a card out, ! forbids it and | leaves a gap."""

    name: str
    cards: str


_BY_STRENGTH = [Card(number, Suit.OROS) for number in reversed(WEAKEST_FIRST)]
_BOOKS = {
    "guinote": (
        Leaf("aim", "1o 1c 1e 1b"),
        Leaf("values", " ".join(map(str, _BY_STRENGTH))),
        Leaf("tricks", "12c 1e *3c 5c | 1c 3c *2o 4c"),
        Leaf("cantes", "12o 10o | 12e 10e"),
        Leaf("seven", "7o | 1o 3o 12o 10o 11o"),
        Leaf("arrastre", "10c | *1c !4c !3o !12b"),
        Leaf("winning", "1b 3b 12b 10b 11b"),
        Leaf("fair", "back back back back"),
        Leaf("house", "12o 12c 12e 12b"),
    ),
    "draw": (
        Leaf("drawing", "back | 7h"),
        Leaf("guessing", "4c 9h Ks Kd 2c"),
        Leaf("crown", "Qh *Ks Kd | As joker-black joker-red"),
        Leaf("uses", "Ah 8s Jd 3c"),
    ),
}
_MARKS = {"*": Look.GLOWING, "!": Look.FORBIDDEN}
_TALLEST = 150


class RulesPage(Page):
    name = "rules"
    tabs = tuple(_BOOKS)

    def __init__(self, stage: Stage, start: str) -> None:
        """`start` is a game, or the name of one of its pages."""
        super().__init__(stage)
        self._page = 0
        for game, leaves in _BOOKS.items():
            names = [leaf.name for leaf in leaves]
            if start in (game, *names):
                self.tab, self._page = game, names.index(start) if start in names else 0

    @property
    def home(self) -> str:
        return "next" if self._page + 1 < len(_BOOKS[self.tab]) else "previous"

    def open_tab(self, tab: str) -> None:
        self.tab, self._page = tab, 0

    def scroll(self, steps: int) -> None:
        self._page = max(0, min(len(_BOOKS[self.tab]) - 1, self._page + steps))
        self.refresh()

    def content(self, box: FRect) -> Iterable[Widget]:
        text, leaves = self.stage.text, _BOOKS[self.tab]
        leaf = leaves[self._page]
        yield Label(
            FRect(box.x, box.y, box.width, 36),
            text(f"rules.{leaf.name}.title"),
            24,
            face=Face.TITLE,
        )
        yield from self._pictures(FRect(box.x, box.y + 42, box.width, _TALLEST), leaf)
        body = FRect(box.x + 14, box.y + 52 + _TALLEST, box.width - 28, box.height - _TALLEST - 104)
        yield Label(body, text(f"rules.{leaf.name}.body").replace("\n", "\n\n"), 19, align="left")

        foot = FRect(box.x, box.bottom - 44, box.width, 44)
        earlier = partial(self.scroll, -1) if self._page else None
        later = partial(self.scroll, 1) if self._page + 1 < len(leaves) else None
        previous = FRect(foot.right - 380, foot.y, 150, 44)
        yield Button(previous, text("previous"), icon="left", key="previous", action=earlier)
        yield Label(FRect(previous.right, foot.y, 80, 44), f"{self._page + 1} / {len(leaves)}")
        yield Button(previous.move(230, 0), text("next"), icon="right", key="next", action=later)
        if self.tab == "guinote":
            start = self.stage.routes.tutorial
            yield Button(
                FRect(foot.x, foot.y, 240, 44),
                text("guided"),
                theme.PRIMARY,
                "play",
                key="guided",
                action=start,
            )

    def _pictures(self, box: FRect, leaf: Leaf) -> Iterator[Widget]:
        deck = "spanish" if self.tab == "guinote" else "french"
        tokens = leaf.cards.split()
        spans = [0.6 if token == "|" else 1 for token in tokens]
        pitch = min(box.width / sum(spans), box.height * aspect_of(deck) + 12)
        height = min(box.height, (pitch - 8) / aspect_of(deck))
        x = box.centerx - pitch * sum(spans) / 2
        for place, (token, span) in enumerate(zip(tokens, spans, strict=True)):
            centre, x = x + pitch / 2, x + pitch * span
            if token == "|":
                continue
            name = token.lstrip("*!")
            name = (
                f"backs/{deck}-{self.stage.settings.back}" if name == "back" else f"{deck}/{name}"
            )
            top = box.y if leaf.name == "values" else box.centery - height / 2
            card = box_at((centre, top + height / 2), height * aspect_of(deck), height)
            yield CardPicture(card, name, _MARKS.get(token[0], Look.PLAIN))
            if leaf.name == "values":
                points = str(_BY_STRENGTH[place].points)
                yield Label(
                    box_at((centre, card.bottom + 19), pitch, 30), points, 22, theme.GOLD, Face.BOLD
                )
