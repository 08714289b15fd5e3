"""How to play each game, a short page at a time, illustrated with the real cards."""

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
from game.ui.widgets import Button, CardPicture, Label, Panel, Widget


class RulesSection(NamedTuple):
    """In `cards`, * picks a card out, ! forbids it, | leaves a gap and = gives a caption, which
    is a number or a key in the catalogues."""

    name: str
    cards: str


_BY_STRENGTH = [Card(number, Suit.OROS) for number in reversed(WEAKEST_FIRST)]
BOOKS = {
    "guinote": (
        RulesSection("aim", "1o=suit.o 1c=suit.c 1e=suit.e 1b=suit.b"),
        RulesSection("values", " ".join(f"{card}={card.points}" for card in _BY_STRENGTH)),
        RulesSection(
            "tricks", "12c=rules.led 1e *3c=rules.wins 5c | 1c=rules.led 3c *2o=rules.wins 4c"
        ),
        RulesSection("cantes", "12o 10o=40 | 12e 10e=20"),
        RulesSection("seven", "7o=rules.trump_seven | 1o 3o 12o 10o 11o"),
        RulesSection("arrastre", "10c=rules.led | *1c=rules.allowed !4c !3o !12b"),
        RulesSection("winning", "1b=11 3b=10 12b=4 10b=3 11b=2"),
        RulesSection("fair", "back back back back"),
        RulesSection("house", "12o 12c 12e 12b"),
        RulesSection("calling", "1o=11 3c=10 12e=4 | back back"),
    ),
    "draw": (
        RulesSection("drawing", "back | 7h"),
        RulesSection("guessing", "4c 9h=draw.higher Ks=draw.higher Kd=draw.tie 2c=draw.lower"),
        RulesSection("crown", "Qh *Ks Kd | As joker-black joker-red"),
        RulesSection("uses", "Ah 8s Jd 3c"),
        RulesSection("turns", "3c 8h=draw.higher Qs=draw.higher 5d=draw.lower"),
        RulesSection("packs", "2o 3c 7e | 10b 11o 12c 1e"),
    ),
    "arcade": (RulesSection("run", "*1o=rules.run.first 4o | *3c=rules.run.second 12c"),),
}
_MARKS = {"*": Look.GLOWING, "!": Look.FORBIDDEN}
_SHORTEST, _TALLEST = 108, 176  # The row of cards, which gives way to the words.
_AROUND_WORDS = 108  # The title, the buttons and the gaps.
_WORDS, _MARGIN = 19, 18
_CAPTION = 26


class RulesPage(Page):
    name = "rules"
    tabs = tuple(BOOKS)

    def __init__(self, stage: Stage, start: str) -> None:
        """`start` is a game, or the name of one of its pages."""
        super().__init__(stage)
        self._leaf = self._side = 0
        for game, leaves in BOOKS.items():
            names = [leaf.name for leaf in leaves]
            if start in (game, *names):
                self.tab, self._leaf = game, names.index(start) if start in names else 0

    @property
    def home(self) -> str:
        pages, page = self._pages()
        return "next" if page + 1 < len(pages) else "previous" if page else "back"

    def open_tab(self, tab: str) -> None:
        self.tab, self._leaf, self._side = tab, 0, 0

    def scroll(self, steps: int) -> None:
        pages, page = self._pages()
        self._leaf, self._side, _ = pages[max(0, min(len(pages) - 1, page + steps))]
        self.refresh()

    def _pages(self) -> tuple[list[tuple[int, int, str]], int]:
        """Each page's leaf, side and words, and which is open. Large words run on overleaf."""
        canvas, box, pages = self.stage.canvas, self.content_box, []
        width, room = box.width - 2 * _MARGIN, box.height - _AROUND_WORDS - _SHORTEST
        for place, leaf in enumerate(BOOKS[self.tab]):
            first, *rest = self.stage.text(f"rules.{leaf.name}.body").split("\n")
            sides = [first]
            for paragraph in rest:
                longer = f"{sides[-1]}\n\n{paragraph}"
                fits = canvas.text_height(longer, width, _WORDS) <= room
                sides[-1:] = [longer] if fits else [sides[-1], paragraph]
            pages += [(place, side, words) for side, words in enumerate(sides)]
        return pages, sum(page[:2] <= (self._leaf, self._side) for page in pages) - 1

    def content(self, box: FRect) -> Iterable[Widget]:
        text, (pages, page) = self.stage.text, self._pages()
        leaf, words = BOOKS[self.tab][self._leaf], pages[page][2]
        title = FRect(box.x, box.y - 2, box.width, 34)
        yield Label(title, text(f"rules.{leaf.name}.title"), 24, face=Face.TITLE)
        wanted = self.stage.canvas.text_height(words, box.width - 2 * _MARGIN, _WORDS)
        height = max(_SHORTEST, min(_TALLEST, box.height - _AROUND_WORDS - wanted))
        pictures = FRect(box.x, box.y + 38, box.width, height)
        yield from self._pictures(pictures, leaf)
        paper = FRect(box.x, pictures.bottom + 6, box.width, box.bottom - 58 - pictures.bottom)
        yield Panel(paper, theme.PAPER)
        yield Label(paper.inflate(-2 * _MARGIN, -12), words, _WORDS, theme.INK, align="left")

        foot = FRect(box.x, box.bottom - 44, box.width, 44)
        earlier = partial(self.scroll, -1) if page else None
        later = partial(self.scroll, 1) if page + 1 < len(pages) else None
        previous = FRect(foot.right - 380, foot.y, 150, 44)
        yield Button(
            previous, text("previous"), icon="left", key="previous", once=True, action=earlier
        )
        yield Label(FRect(previous.right, foot.y, 80, 44), f"{page + 1} / {len(pages)}")
        yield Button(
            previous.move(230, 0), text("next"), icon="right", key="next", once=True, action=later
        )
        # Only from the menu: it would clear away the table underneath, and any friends at it.
        if self.tab == "guinote" and self.stage.stack.scenes[1:] == [self]:
            start, drill = self.stage.routes.tutorial, self.stage.routes.drill
            guided = FRect(foot.x, foot.y, min(240, foot.width - 526), 44)
            counting = FRect(guided.right + 8, foot.y, 130, 44)
            yield Button(
                guided,
                text("guided"),
                theme.PRIMARY,
                "play",
                key="guided",
                action=start,
            )
            yield Button(counting, text("drill"), key="drill", action=drill)

    def _pictures(self, box: FRect, leaf: RulesSection) -> Iterator[Widget]:
        deck = "french" if self.tab == "draw" and leaf.name != "packs" else "spanish"
        tokens = leaf.cards.split()
        spans = [0.6 if token == "|" else 1 for token in tokens]
        least = 84 * self.stage.canvas.text_scale * ("=" in leaf.cards)  # For the captions.
        pitch = min(box.width / sum(spans), max(least, box.height * aspect_of(deck) + 6))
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
                width = max(pitch, self.stage.canvas.text_width(words, 17, Face.BOLD))
                under = box_at((centre, card.bottom + _CAPTION / 2 + 3), width, _CAPTION)
                yield Label(under, words.rstrip("."), 17, theme.GOLD, Face.BOLD)
