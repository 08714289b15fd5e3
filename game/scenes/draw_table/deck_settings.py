"""The deck settings behind the gear (D11-D15, D23)."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from pygame import FRect

from game.controllers.draw import DrawGame
from game.logic.draw.cards import PACKS, DeckKind
from game.scenes.draw_table.wording import family_name, suit_sign
from game.scenes.kit.overlay import Option, Overlay
from game.scenes.kit.stage import Stage
from game.ui import theme
from game.ui.canvas import box_at, columns
from game.ui.controls import SWITCH_WIDTH, Switch, choices
from game.ui.text import Face
from game.ui.widgets import Icon, Label, Panel, Widget


class DeckSettings(Overlay):
    def __init__(
        self, stage: Stage, game: DrawGame, changed: Callable[[], None], shuffle: Callable[[], None]
    ) -> None:
        super().__init__(stage)
        self._game, self._changed, self._shuffle = game, changed, shuffle
        self._refused = False

    @property
    def home(self) -> str:
        return "close"

    def build(self) -> Iterable[Widget]:
        text, state = self.stage.text, self._game.round
        kind = state.kind
        box = self.stage.canvas.middle(760, 572)
        yield from self.sheet(box, text("deck"))
        packs = {name: text(name).capitalize() for name in PACKS}
        row = FRect(box.x + 24, box.y + 68, box.width - 48, 42)
        yield from choices(row, "pack", packs, kind.pack, lambda to: self._change(kind.in_pack(to)))
        row = FRect(row.x, row.bottom + 8, row.width, 56)
        for place, key in enumerate(("jokers", "replacement", "ace_high")):
            on = getattr(kind, key, state.ace_high)
            here = row.move(0, place * 60)
            inside = here.inflate(-20, -6)
            words = FRect(inside.x, inside.y, inside.width - SWITCH_WIDTH - 16, 27)
            yield Panel(here, theme.STRIPE)
            if key == "jokers" and not PACKS[kind.pack].has_jokers:
                yield Label(inside, text(f"{kind.pack}.about"), 15, align="left")
                continue
            yield Label(words, text(f"deck.{key}"), 18, face=Face.BOLD, align="left")
            yield Label(words.move(0, 23), text(f"deck.{key}.note"), 14, theme.MUTED, align="left")
            yield Switch(inside, on, key=key, action=partial(self._switch, key, not on))
        yield from self._suits(FRect(row.x, row.y + 180, row.width, 120), kind)
        note = text("deck.count", count=len(kind.cards))
        if self._refused:
            note = text("deck.last_suit")
        elif state.streak and not state.finished:
            note = text("deck.streak", streak=state.streak)
        colour = theme.BAD if self._refused or state.streak else theme.MUTED
        yield Label(FRect(row.x, row.y + 304, row.width, 78), note, 16, colour)
        options = [
            Option("settings", self.stage.routes.settings),
            Option("draw.reshuffle", self._shuffle),
            Option("close", finish=theme.PRIMARY),
        ]
        yield from self.footer(box, options)

    def _suits(self, box: FRect, kind: DeckKind) -> Iterator[Widget]:
        suits = PACKS[kind.pack].suits
        for cell, suit in zip(columns(box, len(suits), 6), suits, strict=True):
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
            yield Icon(sign.inflate(-12, -12), suit_sign(suit, kind.pack))
            name = family_name(self.stage.text, suit, kind.pack)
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
