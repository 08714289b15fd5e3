"""The summary at the end of a deck (D16, D17)."""

from collections.abc import Callable, Iterable

from pygame import FRect

from game.logic.draw.cards import JOKER, PACKS
from game.logic.draw.round import Round
from game.scenes.draw_table.panels import figure
from game.scenes.draw_table.wording import card_name, family_name, picture_of
from game.scenes.kit.overlay import Option, Overlay
from game.scenes.kit.stage import Stage
from game.ui import theme
from game.ui.canvas import box_at
from game.ui.card_drawing import aspect_of
from game.ui.text import Face
from game.ui.widgets import CardPicture, Icon, Label, Panel, Widget


class Summary(Overlay):
    """Its buttons lie over the strip, well away from anything that draws, and none starts with
    the focus: one click or key too many cannot dismiss it."""

    def __init__(self, stage: Stage, state: Round, shuffle_again: Callable[[], None]) -> None:
        super().__init__(stage, unasked=True)
        self._state, self._shuffle_again = state, shuffle_again

    def build(self) -> Iterable[Widget]:
        text, state, pack = self.stage.text, self._state, self._state.kind.pack
        box = self.stage.canvas.middle(700, 560)
        yield from self.sheet(box, text("summary"))

        x, crown = box.x + 160, state.crown or 0
        highest = state.order[crown]
        yield Label(box_at((x, box.y + 88), 230, 28), text("draw.highest"), 18, face=Face.BOLD)
        height = 220 if self.stage.canvas.large else 200
        card = box_at((x, box.y + 146 + height / 2), height * aspect_of(pack), height)
        yield CardPicture(card, picture_of(highest, pack))
        yield Icon(box_at((x, box.y + 130), 58, 54), "icons/crown")
        name = card_name(text, highest, pack).capitalize()
        caption = f"{name}\n{text('draw.number', number=crown + 1)}"
        yield Label(box_at((x, card.bottom + 34), 260, 58), caption, 17)

        red, black = state.colours
        counts = state.suit_counts
        suits = [suit for suit in PACKS[pack].suits if suit in state.kind.suits]
        suits += [JOKER] * state.kind.jokers
        lines = [
            (text("summary.best"), state.best),
            (family_name(text, "red", pack), red),
            (family_name(text, "black", pack), black),
            *((family_name(text, suit, pack), counts[suit]) for suit in suits),
        ]
        for row, (words, value) in enumerate(lines):
            gaps = 10 * (row > 0) + 10 * (row > 2)
            line = FRect(box.x + 310, box.y + 78 + row * 39 + gaps, 360, 36)
            yield Panel(line, theme.STRIPE)
            yield from figure(line.inflate(-20, 0), words, value, 18)
        if state.streak:
            words = text("summary.unbanked", streak=state.streak)
            yield Label(FRect(box.x + 24, box.y + 430, box.width - 48, 58), words, 17, theme.BAD)
        again = Option("draw.reshuffle", self._shuffle_again, theme.PRIMARY)
        yield from self.footer(box, [Option("summary.look"), again])
