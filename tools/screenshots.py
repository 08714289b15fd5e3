"""Regenerates the README's pictures by playing the real game: `python -m tools.screenshots`."""

import os
import tempfile
from pathlib import Path
from random import Random

import pygame

from game.app import App
from game.basics.options import Options
from game.basics.worker import Worker
from game.logic.arcade.amulets import Held
from game.logic.arcade.run import new_run, sit_down
from game.scenes.arcade.payment_show import PaymentShow
from game.scenes.draw_table.table import DrawTable
from game.scenes.guinote.table.table import Table
from game.selftest.arcade_demo import ArcadeAutopilot
from game.selftest.autopilot import Autopilot
from game.storage.folder import Folder
from game.storage.opening import open_store
from game.ui.window import start_video

_PICTURES = Path(__file__).parent.parent / "docs" / "pictures"
_SIZE = (1280, 720)
_SEED = 7
_AMULETS = Held("boina"), Held("naranja"), Held("tambor"), Held("manta"), Held("tonel", 12)


def _worth_showing(table: Table) -> bool:
    """A trick nearly full, figures in the hand, and a partida or two on the slate."""
    view = table.shown
    figures = sum(card.number >= 10 for card in view.hand)
    lively = bool(view.board.cantes) and not view.board.arrastre and figures >= 3
    begun = any(table.client.state.tally.partidas)
    return table.dialogue.my_turn and len(view.board.trick) == 3 and lively and begun


def _save(app: App, name: str) -> None:
    app.stage.stack.top.move(None)
    while app.busy:
        app.update(1)
        app.draw()
    app.draw()
    pygame.image.save(app.stage.window.surface, _PICTURES / f"{name}.jpg")


def _play_the_run(app: App) -> None:
    """At a late table with five amulets, until there is a score and a card to answer."""
    run = new_run(0, Random(_SEED), Random(_SEED))._replace(table=6, lives=2, held=_AMULETS)
    app.stage.store.arcade.begin(sit_down(run, run.rivals[-1]))
    app.routes.arcade()
    pilot = ArcadeAutopilot(app)
    pilot.race(lambda: isinstance(app.stage.stack.top, Table))
    table = app.stage.stack.top
    assert isinstance(table, Table)
    show = table.scorekeeper
    assert isinstance(show, PaymentShow)

    def worth_showing() -> bool:
        if app.stage.stack.top is not table:
            raise RuntimeError("the table ended with nothing worth showing: try another seed")
        board = table.shown.board
        lively = len(board.tricks) >= 4 and show.meter.total > 0 and bool(board.trick)
        return lively and table.dialogue.my_turn and not show.busy

    pilot.race(worth_showing)


def main() -> None:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    start_video()
    _PICTURES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        store = open_store(Folder(Path(folder), Worker(inline=True)))
        store.settings.override(muted=True, speed=2, trick_pause=1, process_speed=200)
        app = App(Options(size=_SIZE, lang="es", scene="guinote"), store, _SEED)
        pilot, table = Autopilot(app), app.stage.stack.top
        assert isinstance(table, Table)
        pilot.race(lambda: _worth_showing(table))
        _save(app, "guinote")

        app.routes.draw_table()
        deck = app.stage.stack.top
        assert isinstance(deck, DrawTable)

        def on_a_roll() -> bool:
            state = deck.shown
            lively = len(state.drawn) > 14 and state.streak >= 2 and state.drawn[-1].court
            return lively and app.stage.stack.top is deck

        pilot.race(lambda: on_a_roll() or deck.shown.finished)
        _save(app, "draw-table")

        _play_the_run(app)
        _save(app, "verbena")
        app.close()
        store.close()


if __name__ == "__main__":
    main()
