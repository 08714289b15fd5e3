"""«La peña»: the twelve regulars, how each plays, and the player's record with and against them."""

from collections.abc import Iterable, Iterator
from functools import partial

from pygame import FRect

from game.logic.bots.regulars import REGULARS
from game.logic.talk.acquaintance import Acquaintance, chief_rival
from game.logic.talk.faces import Mood, portrait
from game.scenes.guinote.record_words import known_regulars, record_in_words
from game.scenes.kit.pane import Pane
from game.scenes.kit.stage import Stage
from game.ui import theme
from game.ui.canvas import box_at, columns, rows
from game.ui.text import Face
from game.ui.widgets import Button, Icon, Label, Panel, Widget

_ACROSS = 4  # So that each row is a level.
_ABOUT = 124


class RegularsTab(Pane):
    def __init__(self, stage: Stage) -> None:
        self._stage, self._known = stage, known_regulars(stage)
        self._chief = chief_rival(self._known or {})
        self._chosen = self._chief or next(iter(REGULARS))

    def widgets(self, box: FRect) -> Iterable[Widget]:
        grid = FRect(box.topleft, (box.width, box.height - _ABOUT - 8))
        lines = rows(grid, len(REGULARS) // _ACROSS, 6)
        cells = [cell for line in lines for cell in columns(line, _ACROSS, 6)]
        for cell, name in zip(cells, REGULARS, strict=True):
            yield from self._regular(cell, name)
        yield from self._about(FRect(box.x, box.bottom - _ABOUT, box.width, _ABOUT), self._chosen)

    def _regular(self, cell: FRect, name: str) -> Iterator[Widget]:
        text, known = self._stage.text, (self._known or {}).get(name, Acquaintance())
        finish = theme.PAPER if name == self._chosen else theme.BUTTON
        yield Button(cell, finish=finish, key=f"regular:{name}", action=partial(self._choose, name))
        side = min(cell.height - 14, cell.width * 0.36)
        yield Icon(box_at((cell.x + 4 + side / 2, cell.centery - 1), side, side), portrait(name))
        words = FRect(cell.x + side + 8, cell.y + 4, cell.width - side - 14, cell.height - 12)
        own, *records = rows(words, 3, 0)
        yield Label(own, text(f"cast.{name}.name"), 17, finish.text, Face.BOLD, "left")
        for line, side_name in zip(records, ("together", "against"), strict=True):
            games = getattr(known, side_name)
            if games.won or games.lost:
                record = text(f"regulars.{side_name}.short", won=games.won, lost=games.lost)
                yield Label(line, record, 15, finish.text, align="left")

    def _about(self, box: FRect, name: str) -> Iterator[Widget]:
        text = self._stage.text
        yield Panel(box, theme.WELL)
        mood = Mood.PLEASED if name == self._chief else Mood.CALM
        yield Icon(FRect(box.x + 6, box.y + 6, _ABOUT - 12, _ABOUT - 12), portrait(name, mood))
        words = FRect(box.x + _ABOUT, box.y + 4, box.width - _ABOUT - 8, box.height - 8)
        top, about, *records = rows(words, 4, 0)
        heading, chief = (
            FRect(top.topleft, (250, top.h)),
            FRect(top.x + 250, top.y, top.w - 250, top.h),
        )
        level = text(f"level.{REGULARS[name].level}")
        yield Label(
            heading, f"{text(f'cast.{name}.name')} · {level}", 19, theme.GOLD, Face.BOLD, "left"
        )
        yield Label(about, text(f"cast.{name}.about"), 18, align="left")
        for line, record in zip(
            records, record_in_words(self._stage, self._known, name), strict=False
        ):
            yield Label(line, record, 18, align="left")
        if name == self._chief:
            yield Label(chief, text("regulars.chief"), 16, theme.GOLD, align="right")

    def _choose(self, name: str) -> None:
        self._chosen = name
