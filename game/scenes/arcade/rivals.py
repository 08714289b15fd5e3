"""Before each table: its target, and the choice of rival (V9, V10)."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.logic.arcade.twists import TWISTS
from game.scenes.arcade import wording
from game.scenes.arcade.between import BetweenTables
from game.ui import theme
from game.ui.canvas import box_at, columns
from game.ui.text import Face
from game.ui.widgets import Button, Icon, Label, Panel, Widget


class RivalChoice(BetweenTables):
    @property
    def home(self) -> str:
        return "rival:0"

    @property
    def sleeping(self) -> int:
        rivals = self.run.rivals
        return 0 if rivals[1:] else TWISTS[rivals[0]].sleeping

    def heading(self) -> str:
        text, run = self.stage.text, self.run
        if run.head_start:
            return text("arcade.head_start", start=wording.figure(text, run.head_start))
        return text("arcade.rivals" if run.rivals[1:] else "arcade.host")

    def content(self, box: FRect) -> Iterator[Widget]:
        rivals = self.run.rivals
        kinds = ("gentle", "hard") if rivals[1:] else ("host",)
        cards = columns(box_at(box.center, 620 if rivals[1:] else 480, box.height), len(rivals), 24)
        for place, (card, rival, kind) in enumerate(zip(cards, rivals, kinds, strict=True)):
            yield from self._card(card, rival, kind, f"rival:{place}")

    def _card(self, card: FRect, rival: str, kind: str, key: str) -> Iterator[Widget]:
        text, sit_down = self.stage.text, partial(self._sit_down, rival)
        name, host = text(f"cast.{rival}.name"), kind == "host"
        yield Panel(card, theme.PAPER, key=f"{key}:card", focusable=False, action=sit_down)
        yield Icon(box_at((card.centerx, card.y + 62), 104, 104), f"cast/{rival}-calm")
        row = FRect(card.x + 12, card.y + 114, card.width - 24, 38)
        yield Label(row, name, 26, theme.INK, Face.TITLE)
        target = text("arcade.reach", target=wording.figure(text, self.run.target_against(rival)))
        yield Label(row.move(0, 36), target, 22, theme.INK, Face.BOLD)
        words = FRect(row.x, row.bottom + 38, row.width, 72)
        if host:
            yield Label(words, wording.twist_line(text, rival), 19, theme.RED, Face.BOLD)
        else:
            yield Label(words, text(f"arcade.rival.{kind}"), 17, theme.SEPIA)
        button = box_at((card.centerx, card.bottom - 38), 266, 50)
        finish = theme.PRIMARY if host else theme.BUTTON
        yield Button(button, text("arcade.play_with", name=name), finish, key=key, action=sit_down)

    def _sit_down(self, rival: str) -> None:
        self.context.arcade.sit_down(rival)
        self.context.go_on()
