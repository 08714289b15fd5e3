"""Seats the player at one of the run's tables, and says how it ended."""

from collections.abc import Iterable
from functools import partial

from pygame import FRect

from game.logic.arcade.run import LIVES, Run, kept_from_a_miss
from game.logic.arcade.scoring import PLAYER, RIVAL, meter_after
from game.logic.guinote.board import Board, Pair, pair_of
from game.scenes.arcade import wording
from game.scenes.arcade.context import ArcadeContext
from game.scenes.arcade.payment_show import PaymentShow
from game.scenes.guinote.table.mode import Mode, TableHandle
from game.scenes.guinote.table.table import Table
from game.scenes.kit.overlay import Option, Overlay
from game.ui import theme
from game.ui.canvas import box_at
from game.ui.flourish import Burst, Slide
from game.ui.props import Beans, Gauge
from game.ui.text import Face
from game.ui.widgets import Label, Widget

_BEAN_STAYS, _BEAN_FALLS = 0.7, 0.6


def run_table(context: ArcadeContext) -> Table:
    stage, bots, arcade, _ = context
    run, alone = arcade.run, arcade.table()

    def ending(table: TableHandle) -> TableResult:
        return TableResult(context, run, meter_after(run.meter, table.state.view.board).total)

    def winner(board: Board) -> Pair:
        return pair_of(PLAYER if meter_after(run.meter, board).total >= run.target else RIVAL)

    mode = Mode(
        lambda: stage.text("menu.arcade"),
        lambda table: [
            Option("menu.arcade", stage.routes.arcade, icon="eye"),
            Option("to_menu", stage.routes.menu, icon="back"),
        ],
        ending,
        alone.pass_time,
        alone.host.close,
        saved=True,
        unsaved_deal=lambda: alone.host.progress.deal,
        hints=False,  # They would be about tantos.
        scorekeeper=partial(PaymentShow, run),
        winner=winner,
        book=("rules", "arcade"),
        place=run.place,
    )
    return Table(stage, bots, alone.link, mode)


class TableResult(Overlay):
    """`run` is as the table began."""

    def __init__(self, context: ArcadeContext, run: Run, total: int) -> None:
        super().__init__(context.stage, unasked=True)
        self._context, self._run, self._total = context, run, total
        self._passed, self._lives = total >= run.target, run.lives
        if self._passed:
            self.timeline.add(self._cheer)
        else:
            self.timeline.add(seconds=_BEAN_STAYS)
            self.timeline.add(self._lose_a_bean)

    @property
    def home(self) -> str:
        return "count.next"

    def back(self) -> None:
        self._context.go_on()

    def build(self) -> Iterable[Widget]:
        text, box, target = self.stage.text, self._sheet, self._run.target
        yield from self.sheet(box, text("arcade.passed" if self._passed else "arcade.missed"))
        figure = box_at((box.centerx, box.y + 108), box.width - 60, 76)
        colour = theme.GOOD if self._passed else theme.BAD
        yield Label(figure, wording.figure(text, self._total), 56, colour, Face.BOLD, fills=True)
        yield Gauge(box_at((box.centerx, box.y + 158), 360, 18), self._total, (target,))
        times = min(2, self._total // target)
        words = text(
            ("arcade.missed.by", "arcade.passed.by", "arcade.doubled.by")[times],
            target=wording.figure(text, target),
            short=wording.figure(text, target - self._total),
        )
        yield Label(box_at((box.centerx, box.y + 194), box.width - 48, 34), words, 19)
        yield self._beans
        lives = text("arcade.lives", count=self._lives) if self._lives else text("arcade.no_lives")
        if not self._passed and self._run.lives > 1:
            kept = wording.figure(text, kept_from_a_miss(self._total))
            lives += "\n" + text("arcade.missed.kept", amount=kept)
        yield Label(box_at((box.centerx, box.y + 298), box.width - 40, 60), lives, 17, theme.MUTED)
        yield from self.footer(box, [Option("count.next", self._context.go_on, theme.PRIMARY)])

    @property
    def _sheet(self) -> FRect:
        return self.stage.canvas.middle(600, 408)

    @property
    def _beans(self) -> Beans:
        box = self._sheet
        return Beans(box_at((box.centerx, box.y + 242), 150, 48), self._lives, LIVES)

    def _cheer(self) -> None:
        self.stage.sounds.play("win")
        if not self.stage.settings.reduced_motion:
            self.flourish = Burst((self._sheet.centerx, self._sheet.y + 108), (260, 110), 24)

    def _lose_a_bean(self) -> None:
        self._lives -= 1
        self.stage.sounds.play("life")
        self.refresh()
        if seconds := self.motion(_BEAN_FALLS):
            bean, drop = Beans(self._beans.spot(self._lives)), self.stage.canvas.area.centery
            self.flourish = Slide([bean], (0, 0), (40, drop), seconds, lambda t: t * t)
