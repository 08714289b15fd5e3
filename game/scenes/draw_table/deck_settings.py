"""The deck settings behind the gear (D11-D15)."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from pygame import FRect

from game.controllers.draw import DrawGame
from game.logic.draw.cards import SUITS, DeckKind
from game.scenes.kit.overlay import Option, Overlay
from game.scenes.kit.stage import Stage
from game.ui import theme
from game.ui.canvas import box_at, columns
from game.ui.controls import SWITCH_WIDTH, Switch
from game.ui.text import Face
from game.ui.widgets import Icon, Label, Panel, Widget


class DeckSettings(Overlay):
    def __init__(self, stage: Stage, game: DrawGame, changed: Callable[[], None]) -> None:
        super().__init__(stage)
        self._game, self._changed = game, changed
        self._refused = False

    @property
    def home(self) -> str:
        return "close"

    def build(self) -> Iterable[Widget]:
        text, state = self.stage.text, self._game.round
        kind = state.kind
        box = self.stage.canvas.middle(640, 520)
        yield from self.sheet(box, text("deck"))
        row = FRect(box.x + 24, box.y + 70, box.width - 48, 54)
        for place, key in enumerate(("jokers", "replacement", "ace_high")):
            on = getattr(kind, key, state.ace_high)
            here = row.move(0, place * 60)
            inside = here.inflate(-20, -6)
            words = FRect(inside.x, inside.y, inside.width - SWITCH_WIDTH - 16, 25)
            yield Panel(here, theme.STRIPE)
            yield Label(words, text(f"deck.{key}"), 18, face=Face.BOLD, align="left")
            yield Label(words.move(0, 23), text(f"deck.{key}.note"), 14, theme.MUTED, align="left")
            yield Switch(inside, on, key=key, action=partial(self._switch, key, not on))
        yield from self._suits(FRect(row.x, row.y + 180, row.width, 124), kind)
        note = (
            text("deck.last_suit") if self._refused else text("deck.count", count=len(kind.cards))
        )
        colour = theme.BAD if self._refused else theme.MUTED
        yield Label(FRect(row.x, row.y + 312, row.width, 60), note, 16, colour)
        options = [
            Option("settings", self.stage.routes.settings),
            Option("draw.reshuffle", self._reshuffle),
            Option("close", finish=theme.PRIMARY),
        ]
        yield from self.footer(box, options)

    def _suits(self, box: FRect, kind: DeckKind) -> Iterator[Widget]:
        for cell, suit in zip(columns(box, len(SUITS), 6), SUITS, strict=True):
            sign = box_at((cell.centerx, cell.y + 30), 42, 42)
            toggle = partial(self._change, kind.toggling(suit))
            yield Panel(
                cell,
                theme.STRIPE,
                key=f"suit-tile:{suit}",
                once=True,
                focusable=False,
                action=toggle,
            )
            yield Panel(sign, theme.flat((*theme.CREAM, 255), 21))
            yield Icon(sign.inflate(-15, -15), f"cards/french/suit-{suit}")
            name = self.stage.text(f"french.{suit}").capitalize()
            yield Label(box_at((cell.centerx, cell.y + 66), cell.width - 8, 24), name, 16)
            switch = box_at((cell.centerx, cell.y + 100), SWITCH_WIDTH + 8, 34)
            yield Switch(switch, suit in kind.suits, key=f"suit:{suit}", action=toggle)

    def _change(self, kind: DeckKind | None) -> None:
        self._refused = kind is None
        if kind is not None:
            self._game.change_deck(kind)
            self._changed()

    def _switch(self, key: str, on: bool) -> None:
        kind = self._game.round.kind
        if key == "ace_high":
            self._game.set_ace_high(on)
        else:
            kind = kind._replace(jokers=on) if key == "jokers" else kind._replace(replacement=on)
        self._change(kind)

    def _reshuffle(self) -> None:
        self._game.reshuffle()
        self._changed()
