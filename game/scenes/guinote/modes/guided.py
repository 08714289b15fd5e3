"""The guided first partida: the table says what to do at each turn, and why."""

from functools import partial

from game.controllers import guided
from game.controllers.background_bots import BackgroundBots
from game.controllers.local_table import single_deal
from game.controllers.match_terms import player, regular
from game.logic.guinote.board import Board
from game.play.progress import Progress
from game.play.terms import Terms
from game.scenes.guinote.endings.count import Count
from game.scenes.guinote.modes.practice import unsaved_mode
from game.scenes.guinote.table.mode import Lesson, TableHandle, Teaching
from game.scenes.guinote.table.table import Table
from game.scenes.guinote.viewpoint import Viewpoint
from game.scenes.kit.overlay import Dialog, Option
from game.scenes.kit.stage import Stage
from game.ui import theme


def guided_table(stage: Stage, bots: BackgroundBots, moves: int = 0) -> Table:
    """It begins after that many moves."""

    def lesson(board: Board) -> Lesson | None:
        found = guided.lesson_at(board)
        return Lesson(stage.text(f"guided.{found.name}"), found.move) if found else None

    def what_next() -> None:
        """A match that is saved is never replaced, so then the coached one must wait."""
        routes = stage.routes
        terms = Terms(occupants, coto_length=1, cotos=1)
        key = "guided.continue" if stage.store.has("match") else "guided.play"
        play = Option(key, partial(routes.guinote, terms, coached=True), theme.PRIMARY)
        title = stage.text("guided.more")
        body = stage.text("guided.more.body", count=stage.settings.coto_length)
        routes.menu()
        stage.stack.push(Dialog(stage, title, body, (Option("menu"), play), unasked=True))

    def ending(table: TableHandle) -> Count:
        return Count(table, [Option("count.next", what_next, theme.PRIMARY)], what_next)

    def keep(progress: Progress) -> None:
        if progress.between_deals:
            stage.store.lesson.forget()
        else:
            stage.store.lesson.keep(progress.position.moves)

    occupants = player(stage.settings), *map(regular, guided.COMPANY)
    deal = guided.prepared_deal(moves)
    alone = single_deal(deal, occupants, guided.Script(), stage.store.settings, keep)
    keep(alone.host.progress)
    mode = unsaved_mode(stage, alone, lambda: guided_table(stage, bots))._replace(
        caption=lambda: stage.text("guided").lower(),
        ending=ending,
        hints=False,
        teaching=Teaching(_trick_note, lesson, marks_cards=True),
    )
    return Table(stage, bots, alone.link, mode)


def _trick_note(viewpoint: Viewpoint, board: Board) -> str:
    return viewpoint.text(f"guided.trick.{len(board.tricks) + 1}")
