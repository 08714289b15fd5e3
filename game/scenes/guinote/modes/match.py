"""The match against the computer, which counts."""

from collections.abc import Callable, Sequence
from functools import partial

from game.controllers import learning
from game.controllers.background_bots import BackgroundBots
from game.controllers.match import Match
from game.scenes.guinote.endings.count import Count
from game.scenes.guinote.endings.match_end import MatchEnd
from game.scenes.guinote.modes.feat_news import tell_at_ending
from game.scenes.guinote.table.mode import Mode, TableHandle, Teaching
from game.scenes.guinote.table.table import Table
from game.scenes.kit.overlay import Dialog, Option, confirm
from game.scenes.kit.scene import Scene
from game.scenes.kit.stage import Stage
from game.storage.matches import COACHED
from game.ui import theme


def match_table(
    stage: Stage, bots: BackgroundBots, match: Match, teaching: Teaching | None = None
) -> Table:
    def caption() -> str:
        return stage.text("table.level", level=stage.text(f"level.{match.saved.level}").lower())

    mode = match_mode(match, caption, partial(_pause_options, match), partial(_ending, match))
    bar = match.saved.terms.bar
    mode = mode._replace(hints=not bar, from_memory=bar, teaching=teaching)
    return Table(stage, bots, match.link, mode)


def match_mode(
    match: Match,
    caption: Callable[[], str],
    pause_options: Callable[[TableHandle], Sequence[Option]],
    ending: Callable[[TableHandle], Scene],
) -> Mode:
    return Mode(
        caption,
        pause_options,
        ending,
        match.pass_time,
        match.leave,
        saved=True,
        on_help=match.note_help,
        hand_order=match.saved.hand_order,
        keep_hand_order=match.keep_hand_order,
        idle=tell_at_ending,
    )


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
    message = viewpoint.text("give_up.only" if tally.coto_length == 1 else f"give_up.{lost}")
    options = (
        Option("cancel"),
        *([] if loses_match else [Option("give_up.partida", match.abandon, theme.DANGER)]),
        Option("give_up.match", partial(_stop, match, table), theme.DANGER),
    )
    stage.stack.push(Dialog(stage, stage.text("give_up.title"), message, options, unasked=True))


def _ending(match: Match, table: TableHandle) -> Scene:
    """Each has one gold button, which says what follows."""
    state, stage = table.state, table.viewpoint.stage
    if match.saved.abandoned:
        match.stop()
        return _farewell(match, table)
    leave, words = Option("menu", stage.routes.menu), "count.to_next"
    go_on: Callable[[], None] = table.ready
    if state.winner is None:
        words = "count.play_vueltas"
    elif not state.match_over:
        leave = Option("count.leave", partial(_ask_how_to_leave, match, table))
    elif state.terms.cotos == 1:  # The count has given the only prize that there is.
        leave, go_on = Option("menu", partial(_stop, match, table)), partial(_again, match, stage)
        words = "count.to_next" if state.terms.one_partida else "count.another_coto"
    else:
        go_on, words = partial(_stop, match, table), "count.next"
    way_on = Option("count.next", go_on, theme.PRIMARY, words=stage.text(words))
    escape = partial(_stop, match, table) if state.match_over else stage.routes.menu
    return Count(table, [leave, review_option(table), way_on], escape)


def _again(match: Match, stage: Stage) -> None:
    """With the same company, unless a learner would now try something harder."""
    saved, routes = match.saved, stage.routes
    same = partial(routes.guinote, saved.terms, saved.kind == COACHED)
    match.stop()
    if not (step := learning.step_earned(stage.store, saved)):
        same()
        return

    def go_up() -> None:
        learning.take_step(stage.store, step)
        routes.guinote()

    routes.menu()
    options = Option("step.not_yet", same), Option("step.try", go_up, theme.PRIMARY)
    title, body = stage.text(f"step.{step}.title"), stage.text(f"step.{step}.body")
    stage.stack.push(Dialog(stage, title, body, options, unasked=True))


def _ask_how_to_leave(match: Match, table: TableHandle) -> None:
    stage = table.viewpoint.stage
    options = (
        Option("cancel"),
        Option("end.yes", partial(_stop, match, table)),
        Option("leave.keep", stage.routes.menu, theme.PRIMARY),
    )
    title, body = stage.text("leave.title"), stage.text("leave.body")
    stage.stack.push(Dialog(stage, title, body, options, unasked=True))


def _ask_to_end(match: Match, table: TableHandle) -> None:
    confirm(table.viewpoint.stage, "end", partial(_stop, match, table))


def _stop(match: Match, table: TableHandle) -> None:
    """A match of one coto, or one partida, has had its ending at the count."""
    match.stop()
    stage, tally = table.viewpoint.stage, match.saved.progress.tally_now
    stage.routes.menu()
    if tally.coto_winner is None or sum(tally.cotos) > 1:
        stage.stack.push(_farewell(match, table))


def _farewell(match: Match, table: TableHandle) -> Scene:
    routes = table.viewpoint.stage.routes
    options = Option("menu", routes.menu), Option("end.again", routes.sit_down, theme.PRIMARY)
    return MatchEnd(table.viewpoint, match.saved.progress.tally_now, options)
