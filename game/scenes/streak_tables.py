"""The notebook's tab for the draw table: the best streaks, a deck at a time."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.logic.draw.cards import PACKS
from game.scenes.kit.dates import date
from game.scenes.kit.pane import Pane
from game.scenes.kit.stage import Stage
from game.storage.streaks import PLACES
from game.ui import theme
from game.ui.canvas import box_at, rows
from game.ui.text import Face
from game.ui.widgets import Button, Icon, Label, Panel, Widget


class StreakTables(Pane):
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._deck = 0

    def widgets(self, box: FRect) -> Iterator[Widget]:
        text, best = self._stage.text, self._stage.store.streaks.best
        decks = sorted({streak.table for streak in best}, key=lambda deck: (-deck[0], deck[1:]))
        if not decks:
            yield Label(box.inflate(-120, -200), text("streaks.empty"), 19, theme.MUTED)
            return
        suits, jokers, replacement, pack = deck = decks[self._deck % len(decks)]
        count = len(PACKS[pack].ranks) * suits + 2 * jokers
        words = [text("deck.named", pack=text(pack).capitalize(), count=count)]
        words += [text("deck.jokers")] * jokers + [text("deck.replacement")] * replacement
        head = box_at((box.centerx, box.y + 24), 700, 44)
        yield Label(head.inflate(-110, 16), " · ".join(words), 18, face=Face.TITLE)
        for icon, step, x in (("left", -1, head.x), ("right", 1, head.right - 44)):
            action = partial(self._turn_deck, step) if len(decks) > 1 else None
            yield Button(FRect(x, head.y, 44, 44), icon=icon, key=icon, action=action)
        leaders = [streak for streak in best if streak.table == deck]
        for place, row in enumerate(
            rows(FRect(head.x, head.bottom + 14, 700, box.height - 66), PLACES)
        ):
            yield Panel(
                row, theme.STRIPE if place else theme.RIBBON._replace(radius=8, edge_width=1.5)
            )
            yield Label(
                FRect(row.x + 10, row.y, 50, row.height),
                str(place + 1),
                24,
                theme.MUTED,
                Face.TITLE,
            )
            if place < len(leaders):
                streak = leaders[place]
                yield Icon(
                    box_at((row.x + 130, row.centery), 30, 30), "icons/flame", (255, 170, 70)
                )
                yield Label(
                    box_at((row.x + 200, row.centery), 100, row.height),
                    str(streak.length),
                    38,
                    theme.GOLD,
                    Face.TITLE,
                )
                initials = box_at((row.centerx + 30, row.centery), 180, row.height)
                yield Label(initials, streak.initials, 32, face=Face.TITLE)
                yield Label(
                    FRect(row.right - 170, row.y, 150, row.height),
                    date(streak.time),
                    17,
                    align="right",
                )

    def _turn_deck(self, step: int) -> None:
        self._deck += step
