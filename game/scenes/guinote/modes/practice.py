"""A deal played again. Nothing that happens here is stored or counted."""

from collections.abc import Callable
from functools import partial

from game.controllers.background_bots import BackgroundBots
from game.controllers.local_table import LocalTable, single_deal
from game.controllers.match_terms import choose_occupants
from game.logic.guinote.deal import Deal
from game.logic.guinote.moves import Seat
from game.scenes.guinote.endings.count import Count
from game.scenes.guinote.endings.replay_comparison import ReplayComparison
from game.scenes.guinote.table.mode import Mode, TableHandle
from game.scenes.guinote.table.table import Table
from game.scenes.kit.overlay import Option
from game.scenes.kit.scene import Scene
from game.scenes.kit.stage import Stage
from game.ui import theme


def practice_table(
    stage: Stage, bots: BackgroundBots, start: Deal, seat: Seat, original: Deal | None = None
) -> Table:
    occupants = choose_occupants(stage.settings, start.board.rules, bots.lots, seat)

    def table() -> Table:
        alone = single_deal(start, occupants, bots, stage.store.settings)
        return Table(stage, bots, alone.link, unsaved_mode(stage, alone, table, original))

    return table()


def unsaved_mode(
    stage: Stage, alone: LocalTable, afresh: Callable[[], Table], original: Deal | None = None
) -> Mode:
    def again(table: TableHandle) -> None:
        table.close()
        stage.stack.push(afresh())

    def pause_options(table: TableHandle) -> list[Option]:
        return [
            Option("practice.again", partial(again, table), icon="replay"),
            Option("practice.leave", table.close, icon="back"),
        ]

    def ending(table: TableHandle) -> Scene:
        options = [
            Option("practice.again", partial(again, table)),
            Option("practice.leave", table.close, theme.PRIMARY),
        ]
        if original is None or not original.board.over:
            return Count(table, options, table.close)
        return ReplayComparison(
            table.viewpoint, original.board, table.state.view.board, options, table.close
        )

    return Mode(
        lambda: stage.text("table.practice"),
        pause_options,
        ending,
        alone.pass_time,
        alone.host.close,
        unsaved_deal=lambda: alone.host.progress.deal,
    )
