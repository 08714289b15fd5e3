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
    """In `cards`, * picks a card out, ! forbids it, | leaves a gap and = gives a caption, which
    is a number or a key in the catalogues."""

    name: str
    cards: str


_BY_STRENGTH = [Card(number, Suit.OROS) for number in reversed(WEAKEST_FIRST)]
_BOOKS = {
    "guinote": (
        Leaf("aim", "1o=suit.o 1c=suit.c 1e=suit.e 1b=suit.b"),
        Leaf("values", " ".join(f"{card}={card.points}" for card in _BY_STRENGTH)),
        Leaf("tricks", "12c=rules.led 1e *3c=rules.wins 5c | 1c=rules.led 3c *2o=rules.wins 4c"),
        Leaf("cantes", "12o 10o=40 | 12e 10e=20"),
        Leaf("seven", "7o=rules.trump_seven | 1o 3o 12o 10o 11o"),
        Leaf("arrastre", "10c=rules.led | *1c=rules.allowed !4c !3o !12b"),
        Leaf("winning", "1b=11 3b=10 12b=4 10b=3 11b=2"),
        Leaf("fair", "back back back back"),
        Leaf("house", "12o 12c 12e 12b"),
    ),
    "draw": (
        Leaf("drawing", "back | 7h"),
        Leaf("guessing", "4c 9h=draw.higher Ks=draw.higher Kd=draw.tie 2c=draw.lower"),
        Leaf("crown", "Qh *Ks Kd | As joker-black joker-red"),
        Leaf("uses", "Ah 8s Jd 3c"),
    ),
}
_MARKS = {"*": Look.GLOWING, "!": Look.FORBIDDEN}
_TALLEST = 156
_CAPTION = 26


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
        yield Button(
            previous, text("previous"), icon="left", key="previous", once=True, action=earlier
        )
        yield Label(FRect(previous.right, foot.y, 80, 44), f"{self._page + 1} / {len(leaves)}")
        yield Button(
            previous.move(230, 0), text("next"), icon="right", key="next", once=True, action=later
        )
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
        pitch = min(box.width / sum(spans), box.height * aspect_of(deck) + 6)
        room = box.height - _CAPTION * ("=" in leaf.cards)
        height = min(room, (pitch - 8) / aspect_of(deck))
        x = box.centerx - pitch * sum(spans) / 2
        for token, span in zip(tokens, spans, strict=True):
            centre, x = x + pitch / 2, x + pitch * span
            if token == "|":
                continue
            name, _, caption = token.lstrip("*!").partition("=")
            name = (
                f"backs/{deck}-{self.stage.settings.back}" if name == "back" else f"{deck}/{name}"
            )
            card = box_at((centre, box.y + room / 2), height * aspect_of(deck), height)
            yield CardPicture(card, name, _MARKS.get(token[0], Look.PLAIN))
            if caption:
                words = caption if caption.isdigit() else self.stage.text(caption).capitalize()
                under = box_at((centre, card.bottom + _CAPTION / 2 + 3), pitch, _CAPTION)
                yield Label(under, words.rstrip("."), 19, theme.GOLD, Face.BOLD)
