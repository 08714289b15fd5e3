"""Calling out one person at a time, until all have had a turn (D49)."""

from collections.abc import Iterator

from pygame import FRect

from game.logic.draw.lots import deck_for
from game.scenes.draw_table.group.board import chalked
from game.scenes.draw_table.group.lots_table import LotsTable
from game.scenes.draw_table.group.screen import Tag, name_tags
from game.ui import theme
from game.ui.widgets import Button, Widget


class OneByOneTable(LotsTable):
    """It has no result to go on to, and never says who is next."""

    stop_words = "result.done"
    place_card = 170
    controls = 60
    crowd_share = 0.48

    @property
    def decided(self) -> bool:
        return False

    @property
    def home(self) -> str:
        return "draw"

    @property
    def _note(self) -> str:
        remembered = self._game.party.group in self._game.groups
        return self.stage.text("one.remembered" if remembered else "purposes.one_by_one.about")

    def _controls(self, box: FRect) -> Iterator[Widget]:
        over = self.shown.finished
        words = self.stage.text("one.again" if over else "one.next")
        action = self._next_lap if over else self._ask
        yield Button(box.inflate(0, -6), words, theme.PRIMARY, size=22, key="draw", action=action)

    def _slate(self, box: FRect) -> Iterator[Widget]:
        text, lots = self.stage.text, self.shown
        head = FRect(box.x, box.y, box.width, 36)
        words = text("one.waiting" if lots.remaining else "one.all", count=lots.remaining)
        yield chalked(self.stage.canvas, head, words, 24, theme.GOLD, "centre")
        called = lots.people[: len(lots.drawn)]
        tags = [
            Tag(name, None, theme.WELL if name in called else theme.PAPER, struck=name in called)
            for name in self._game.party.names
            if name in lots.people
        ]
        room = FRect(box.x, head.bottom + 4, box.width, box.bottom - head.bottom - 4)
        yield from name_tags(self.stage, room, tags)

    def _next_lap(self) -> None:
        if not self._handover.lasts:
            party = self._game.party_today
            kind = deck_for(len(party.names), self._lots.kind)
            self._game.gather(self._lots.purpose, party, kind)
            self.stage.sounds.play("shuffle")
            self._ended()
