"""The summary at the end of a deck (D16, D17)."""

from collections.abc import Callable, Iterable

from pygame import FRect

from game.logic.draw.cards import JOKER
from game.logic.draw.round import Round
from game.scenes.draw_table.panels import card_name, figure
from game.scenes.draw_table.strip import picture_of
from game.scenes.kit.overlay import Option, Overlay
from game.scenes.kit.stage import Stage
from game.ui import theme
from game.ui.canvas import box_at
from game.ui.card_drawing import FRENCH_ASPECT
from game.ui.text import Face
from game.ui.widgets import CardPicture, Icon, Label, Panel, Widget


class Summary(Overlay):
    """Its buttons lie over the strip, well away from anything that draws, and none starts with
    the focus: one click or key too many cannot dismiss it."""

    def __init__(self, stage: Stage, state: Round, shuffle_again: Callable[[], None]) -> None:
        super().__init__(stage, unasked=True)
        self._state, self._shuffle_again = state, shuffle_again

    def build(self) -> Iterable[Widget]:
        text, state = self.stage.text, self._state
        box = self.stage.canvas.middle(620, 540)
        yield from self.sheet(box, text("summary"))

        x, crown = box.x + 150, state.crown or 0
        highest = state.order[crown]
        yield Label(box_at((x, box.y + 88), 230, 28), text("draw.highest"), 18, face=Face.BOLD)
        yield CardPicture(box_at((x, box.y + 246), 200 * FRENCH_ASPECT, 200), picture_of(highest))
        yield Icon(box_at((x, box.y + 130), 58, 54), "icons/crown")
        name = card_name(self.stage, highest).capitalize()
        caption = f"{name}\n{text('draw.number', number=crown + 1)}"
        yield Label(box_at((x, box.y + 382), 230, 52), caption, 17)

        red, black = state.colours
        counts = state.suit_counts
        suits = [*state.kind.suits, *([JOKER] if state.kind.jokers else [])]
        lines = [
            (text("summary.best"), state.best),
            (text("draw.red"), red),
            (text("draw.black"), black),
            *((text(f"french.{suit}").capitalize(), counts[suit]) for suit in suits),
        ]
        for row, (words, value) in enumerate(lines):
            gaps = 10 * (row > 0) + 10 * (row > 2)
            line = FRect(box.x + 290, box.y + 78 + row * 39 + gaps, 294, 36)
            yield Panel(line, theme.STRIPE)
            yield from figure(line.inflate(-20, 0), words, value, 18)
        if state.streak:
            words = text("summary.unbanked", streak=state.streak)
            yield Label(FRect(box.x + 24, box.y + 420, box.width - 48, 42), words, 17, theme.BAD)
        again = Option("draw.reshuffle", self._shuffle_again, theme.PRIMARY)
        yield from self.footer(box, [Option("summary.look"), again])
