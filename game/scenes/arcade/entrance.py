"""The run's own first screen, which also puts up each of the others in its turn."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from pygame import FRect

from game.controllers.arcade import Arcade
from game.controllers.background_bots import BackgroundBots
from game.logic.arcade.night import NIGHTS
from game.logic.arcade.run import Phase
from game.scenes.arcade import wording
from game.scenes.arcade.album import Album
from game.scenes.arcade.best_scores import best_scores
from game.scenes.arcade.bonus import BonusStage
from game.scenes.arcade.context import ArcadeContext
from game.scenes.arcade.night_end import NightEnd
from game.scenes.arcade.offers import AmuletOffer
from game.scenes.arcade.rivals import RivalChoice
from game.scenes.arcade.table import run_table
from game.scenes.kit.overlay import confirm
from game.scenes.kit.page import back_button, fullscreen_tool, toolbar
from game.scenes.kit.scene import Scene
from game.scenes.kit.stage import Stage
from game.ui import theme
from game.ui.canvas import box_at, columns
from game.ui.text import Face
from game.ui.widgets import Button, Icon, Label, Panel, Widget

_SCREENS: dict[Phase, Callable[[ArcadeContext], Scene]] = {
    Phase.RIVAL: RivalChoice,
    Phase.TABLE: run_table,
    Phase.AMULET: AmuletOffer,
    Phase.BONUS: BonusStage,
    Phase.WON: NightEnd,
    Phase.OVER: NightEnd,
}
_CHOSEN = theme.RIBBON


class Entrance(Scene):
    place = "fiestas"
    music_level = 1

    def __init__(self, stage: Stage, bots: BackgroundBots, arcade: Arcade) -> None:
        super().__init__(stage)
        self.arcade = arcade
        self._context = ArcadeContext(stage, bots, arcade, self.go_on)
        self._night = arcade.run.night if arcade.saved else arcade.nights_open - 1

    @property
    def home(self) -> str:
        return "play"

    def go_on(self) -> None:
        stack, self._night = self.stage.stack, self.arcade.run.night
        stack.cut_to(stack.scenes.index(self) + 1)
        stack.push(_SCREENS[self.arcade.run.phase](self._context))

    def build(self) -> Iterable[Widget]:
        stage, window = self.stage, self.stage.canvas.middle(1240, 700).inflate(-28, -28)
        yield back_button(self, window.x, window.y, "menu")
        yield from toolbar(stage, window.right, window.y, [fullscreen_tool(stage)])
        area = stage.canvas.middle(772, 500).move(0, 30)
        yield from self._poster(FRect(area.topleft, (440, area.height)))
        slate = FRect(area.x + 452, area.y, area.width - 452, area.height)
        yield from best_scores(stage, slate, self.arcade.kept.best(self._night))

    def _poster(self, paper: FRect) -> Iterator[Widget]:
        text, arcade = self.stage.text, self.arcade

        def row(middle: float, height: float) -> FRect:
            return box_at((paper.centerx, paper.y + middle), paper.width - 44, height)

        yield Panel(paper, theme.PAPER)
        yield Panel(paper.inflate(-12, -12), theme.outline((*theme.RED, 150), 1.5, 2))
        yield Icon(row(74, 116), "icons/verbena")
        yield Label(row(158, 58), text("menu.arcade"), 36, theme.RED, Face.TITLE)
        yield Label(row(232, 92), text("arcade.about"), 18, theme.INK)
        if arcade.saved:
            run = arcade.run
            points = text("arcade.points", points=wording.figure(text, run.score))
            words = f"{wording.table_name(text, run.table)} · {points}"
            yield Label(row(318, 50), words, 18, theme.SEPIA, Face.BOLD)
        else:
            yield from self._nights(row(318, 50))
        words = text("menu.continue" if arcade.saved else "menu.play")
        yield Button(row(388, 58), words, theme.PRIMARY, "play", 22, key="play", action=self._play)
        others = [("arcade.album", self._open_album)]
        if arcade.saved and arcade.run.phase is not Phase.OVER:
            others.append(
                ("arcade.retire", partial(confirm, self.stage, "arcade.quit", self._retire))
            )
        for cell, (key, action) in zip(columns(row(452, 46), len(others)), others, strict=True):
            yield Button(cell, text(key), size=17, key=key, action=action)

    def _nights(self, row: FRect) -> Iterator[Widget]:
        text, open_ = self.stage.text, self.arcade.nights_open
        for night, cell in enumerate(columns(row, len(NIGHTS))):
            yield Panel(cell, theme.BAR._replace(radius=7))  # A closed one's button is see-through.
            yield Button(
                cell,
                text(f"arcade.night.{night}"),
                _CHOSEN if night == self._night else theme.BUTTON,
                size=17,
                key=f"night:{night}",
                tip="" if night < open_ else text("arcade.night.closed"),
                action=partial(setattr, self, "_night", night) if night < open_ else None,
            )
            if night >= open_:  # On its edge, since large words leave no room inside.
                badge = box_at((cell.centerx, cell.y - 1), 24, 24)
                yield Panel(badge, theme.COUNTER)
                yield Icon(badge.inflate(-8, -8), "icons/lock", theme.GOLD)

    def _play(self) -> None:
        if not self.arcade.saved:
            self.arcade.start(self._night)
        self.go_on()

    def _retire(self) -> None:
        self.arcade.retire()
        self.go_on()

    def _open_album(self) -> None:
        self.stage.stack.push(Album(self.stage, self.arcade.kept.found()))
