"""The match against the computer, which counts."""

from collections.abc import Callable, Sequence
from functools import partial

from game.controllers.background_bots import BackgroundBots
from game.controllers.match import Match
from game.scenes.guinote.endings.count import Count
from game.scenes.guinote.endings.match_end import MatchEnd
from game.scenes.guinote.modes.scoring import scoring
from game.scenes.guinote.table.mode import Mode, TableHandle, Teaching
from game.scenes.guinote.table.table import Table
from game.scenes.kit.overlay import Dialog, Option, confirm
from game.scenes.kit.scene import Scene
from game.scenes.kit.stage import Stage
from game.ui import theme


def match_table(
    stage: Stage, bots: BackgroundBots, match: Match, teaching: Teaching | None = None
) -> Table:
    def caption() -> str:
        return stage.text("table.level", level=stage.text(f"level.{match.saved.level}").lower())

    mode = match_mode(match, caption, partial(_pause_options, match), partial(_ending, match))
    return Table(stage, bots, match.link, mode._replace(teaching=teaching))


def match_mode(
    match: Match,
    caption: Callable[[], str],
    pause_options: Callable[[TableHandle], Sequence[Option]],
    ending: Callable[[TableHandle], Scene],
) -> Mode:
    mode = Mode(
        caption,
        pause_options,
        ending,
        match.pass_time,
        match.leave,
        saved=True,
        on_help=match.note_help,
        hand_order=match.saved.hand_order,
        keep_hand_order=match.keep_hand_order,
    )
    return scoring(mode, match.scorer, lambda: match.saved.aided)


def review_option(table: TableHandle) -> Option:
    viewpoint, deals = table.viewpoint, table.state.finished
    review = viewpoint.stage.routes.review
    return Option(
        "review", partial(review, deals, len(deals) - 1, viewpoint.seat, viewpoint.occupants)
    )


def _pause_options(match: Match, table: TableHandle) -> Sequence[Option]:
    return [
        Option("to_menu", table.viewpoint.stage.routes.menu, icon="back"),
        Option("give_up", partial(_ask_to_give_up, match, table), theme.DANGER, "close"),
    ]


def _ask_to_give_up(match: Match, table: TableHandle) -> None:
    viewpoint, stage = table.viewpoint, table.viewpoint.stage
    if match.saved.winner is not None:
        _ask_to_end(match, table)
        return
    rivals = viewpoint.sides[1]
    tally = table.state.tally.after_partida(rivals)
    loses_match = 0 < table.state.terms.cotos <= tally.cotos[rivals]
    lost = "last" if loses_match else "body" if tally.coto_winner is None else "coto"
    message = viewpoint.text(f"give_up.{lost}")
    options = (
        Option("cancel"),
        *([] if loses_match else [Option("give_up.partida", match.abandon, theme.DANGER)]),
        Option("give_up.match", partial(_stop, match, table), theme.DANGER),
    )
    stage.stack.push(Dialog(stage, stage.text("give_up.title"), message, options, unasked=True))


def _ending(match: Match, table: TableHandle) -> Scene:
    state, viewpoint = table.state, table.viewpoint
    routes = viewpoint.stage.routes
    if match.saved.abandoned:
        match.stop()
        return _farewell(match, table)
    may_end = state.winner is not None and not state.match_over
    go_on = partial(_stop, match, table) if state.match_over else table.ready
    options = [
        Option("menu", routes.menu),
        *([Option("count.end", partial(_ask_to_end, match, table))] if may_end else []),
        review_option(table),
        Option("count.next", go_on, theme.PRIMARY),
    ]
    return Count(table, options, routes.menu)


def _ask_to_end(match: Match, table: TableHandle) -> None:
    confirm(table.viewpoint.stage, "end", partial(_stop, match, table))


def _stop(match: Match, table: TableHandle) -> None:
    match.stop()
    stage = table.viewpoint.stage
    stage.routes.menu()
    stage.stack.push(_farewell(match, table))


def _farewell(match: Match, table: TableHandle) -> Scene:
    routes = table.viewpoint.stage.routes
    options = Option("menu", routes.menu), Option("end.again", routes.sit_down, theme.PRIMARY)
    return MatchEnd(table.viewpoint, match.saved.progress.tally_now, options)
