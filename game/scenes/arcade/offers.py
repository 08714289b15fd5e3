"""After a table: one of three amulets (V12)."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.logic.arcade.amulets import AMULETS, Rarity
from game.logic.arcade.night import twist_at
from game.logic.arcade.run import OFFERED, SLOTS
from game.scenes.arcade import wording
from game.scenes.arcade.between import BetweenTables
from game.scenes.arcade.context import ArcadeContext
from game.scenes.arcade.rack import AmuletSheet
from game.scenes.kit.stage import Stage
from game.ui import theme
from game.ui.canvas import box_at, columns
from game.ui.text import Face
from game.ui.widgets import Button, Icon, Label, Panel, Widget

_NEW = theme.RIBBON._replace(thread=None)
_RARE = theme.outline((*theme.BRASS, 255), 3, 3)


def amulet_card(stage: Stage, card: FRect, name: str) -> Iterator[Widget]:
    """What is printed on its paper, down to 268 from the top."""
    text, rarity = stage.text, AMULETS[name].rarity
    if rarity is Rarity.RARE:
        yield Panel(card.inflate(-8, -8), _RARE)
    for star in range(rarity):
        yield Icon(FRect(card.x + 11, card.y + 11 + 22 * star, 20, 20), "icons/star", theme.BRASS)
    yield Icon(box_at((card.centerx, card.y + 62), 104, 104), wording.picture_of(name))
    row = FRect(card.x + 10, card.y + 116, card.width - 20, 36)
    yield Label(row, wording.amulet_name(text, name), 21, theme.RED, Face.TITLE)
    line = FRect(row.x, row.bottom, row.width, 116)
    yield Label(line, wording.amulet_line(text, name), 17, theme.INK)


class AmuletOffer(BetweenTables):
    rack_tips = False  # They would lie on the buttons beside it.

    def __init__(self, context: ArcadeContext) -> None:
        super().__init__(context)
        self._found = context.arcade.kept.found()
        self._first = 0  # Of the three in view. A doubled target earns three more.

    @property
    def home(self) -> str:
        return "offer:0"

    def heading(self) -> str:
        return self.stage.text("arcade.choose.six" if self.run.offer[OFFERED:] else "arcade.choose")

    def content(self, box: FRect) -> Iterator[Widget]:
        text, offer = self.stage.text, self.run.offer[self._first :][:OFFERED]
        for place, (card, name) in enumerate(zip(columns(box, len(offer), 12), offer, strict=True)):
            key, choose = f"offer:{place}", partial(self._choose, name)
            yield Panel(card, theme.PAPER, key=f"{key}:card", focusable=False, action=choose)
            yield from amulet_card(self.stage, card, name)
            if name not in self._found:
                badge = FRect(card.right - 70, card.y + 10, 62, 24)
                yield Panel(badge, _NEW)
                yield Label(badge, text("arcade.new"), 13, theme.GOLD, Face.BOLD)
            button = box_at((card.centerx, card.bottom - 36), min(200, card.width - 28), 48)
            yield Button(button, text("arcade.take"), key=key, action=choose)
        if self.run.offer[OFFERED:]:
            button = FRect(self.rack_box.x - 220, self.rack_box.y + 6, 206, 46)
            words, turn = text("arcade.others"), self._turn
            yield Button(
                button, words, theme.PRIMARY, size=17, key="others", once=True, action=turn
            )
        if len(self.run.held) == SLOTS:
            button = FRect(self.rack_box.right + 14, self.rack_box.y + 6, 206, 46)
            keep = partial(self._take, None, None)
            yield Button(button, text("arcade.keep"), size=17, key="keep", action=keep)

    def _turn(self) -> None:
        self._first = (self._first + OFFERED) % len(self.run.offer)
        self.stage.sounds.play("card")

    def _choose(self, name: str) -> None:
        if len(self.run.held) < SLOTS:
            self._take(name, None)
            return
        text = self.stage.text
        title = text("arcade.make_room", name=wording.amulet_name(text, name))
        run, give_up = self.run, partial(self._take, name)
        slept = twist_at(run.seed, run.table - 1).sleeping
        sheet = AmuletSheet(self.stage, run.held, title, run.earned, give_up, slept)
        self.stage.stack.push(sheet)

    def _take(self, name: str | None, instead_of: str | None) -> None:
        self.context.arcade.take(name, instead_of)
        self.stage.sounds.play("amulet")
        self.context.go_on()
