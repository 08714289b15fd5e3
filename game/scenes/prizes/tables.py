"""Seats the player at the table, for a tournament's tie or a challenge's deal."""

from functools import partial

from game.controllers.local_table import single_deal
from game.controllers.match_terms import player
from game.controllers.prizes.challenge import EXPERTS, ChallengeAttempt, RepeatableExperts
from game.controllers.prizes.circuit import Circuit
from game.logic.prizes.challenge import DEALS
from game.scenes.guinote.endings.count import Count
from game.scenes.guinote.modes.feat_news import tell_at_ending
from game.scenes.guinote.modes.match import match_mode, review_option
from game.scenes.guinote.table.mode import Mode, TableHandle
from game.scenes.guinote.table.table import Table
from game.scenes.kit.overlay import Option
from game.scenes.prizes.bracket import round_name
from game.scenes.prizes.context import PrizesContext
from game.ui import theme


def play_tie(context: PrizesContext, circuit: Circuit) -> None:
    stage, bots, _ = context
    match = circuit.sit_down()
    assert circuit.saved is not None
    sheet, tie = circuit.saved.sheet, circuit.saved.tie

    def ending(table: TableHandle) -> Count:
        go_on = table.close if table.state.match_over else table.ready
        aside = [] if table.state.match_over else [Option("circuit.to_sheet", table.close)]
        options = [*aside, review_option(table), Option("count.next", go_on, theme.PRIMARY)]
        return Count(table, options, table.close)

    def caption() -> str:
        return round_name(stage, sheet, tie).lower()

    mode = match_mode(match, caption, partial(_pause_options, "circuit.to_sheet"), ending)
    # The crash log reads only the ordinary match's save.
    mode = mode._replace(place=sheet.tournament.name, unsaved_deal=lambda: match.saved.deals[-1])
    stage.stack.push(Table(stage, bots, match.link, mode))


def play_challenge(context: PrizesContext, attempt: ChallengeAttempt) -> None:
    stage, bots, _ = context
    deal, number = attempt.to_play, len(attempt.finished) + 1
    assert deal is not None
    alone = single_deal(
        deal,
        (player(stage.settings), *EXPERTS),
        RepeatableExperts(bots),
        stage.store.settings,
        lambda progress: attempt.keep(progress.deal),
    )

    def ending(table: TableHandle) -> Count:
        compare = Option("challenge.compare", table.close, theme.PRIMARY)
        return Count(table, [compare], table.close, by_difference=True)

    mode = Mode(
        lambda: stage.text("challenge.caption", number=number, total=DEALS),
        partial(_pause_options, "challenge.leave"),
        ending,
        alone.pass_time,
        alone.host.close,
        saved=True,
        unsaved_deal=lambda: alone.host.progress.deal,
        hints=False,
        idle=tell_at_ending,
    )
    stage.stack.push(Table(stage, bots, alone.link, mode))


def _pause_options(leave: str, table: TableHandle) -> list[Option]:
    to_menu = Option("to_menu", table.viewpoint.stage.routes.menu, icon="back")
    return [Option(leave, table.close, icon="eye"), to_menu]
