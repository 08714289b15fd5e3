"""Starting again from the table, which asks first if something would be lost (D30)."""

from collections.abc import Callable

from game.controllers.draw import DrawGame
from game.logic.draw.round import Action, Round
from game.scenes.kit.overlay import Dialog, Option
from game.scenes.kit.stage import Stage
from game.ui import theme
from game.ui.catalogue import Catalogue


def ask_for_new_round(stage: Stage, game: DrawGame, started: Callable[[], None]) -> None:
    def then_show(shuffle: Callable[[], None]) -> Callable[[], None]:
        def start() -> None:
            shuffle()
            started()

        return start

    if not game.round.players:
        unless_lost(stage, game.round, then_show(game.reshuffle))
        return
    finish = theme.DANGER if game.round.under_way else theme.BUTTON
    options = (
        Option("cancel"),
        Option("turns.again", then_show(game.reshuffle), finish),
        Option("turns.alone", then_show(game.play_alone), finish),
    )
    message = f"{_losses(stage.text, game.round)}\n{stage.text('turns.who')}".strip()
    stage.stack.push(Dialog(stage, stage.text("round.title"), message, options, unasked=True))


def unless_lost(stage: Stage, state: Round, start: Callable[[], None]) -> None:
    if not state.under_way:
        start()
        return
    options = Option("cancel"), Option("round", start, theme.DANGER)
    title, message = stage.text("round.title"), _losses(stage.text, state)
    stage.stack.push(Dialog(stage, title, message, options, unasked=True))


def _losses(text: Catalogue, state: Round) -> str:
    if not state.under_way:
        return ""
    if state.players:
        return text("round.loses.banks")
    cards = text("round.loses.cards", count=len(state.drawn))
    streak = text("round.loses.streak", streak=state.streak)
    return f"{streak}\n{cards}" if state.allows(Action.BANK) else cards
