"""`--demo`: plays guiñote, the draw table, the prizes and the run, to show that a build works."""

import time

from game.app import App
from game.scenes.draw_table.summary import Summary
from game.selftest.arcade_demo import run_arcade_demo
from game.selftest.autopilot import Autopilot
from game.selftest.prizes_demo import run_prizes_demo


def run_demo(app: App, partidas: int) -> None:
    app.stage.store.settings.override(
        muted=True, cotos_to_win=0, one_partida=False, bar=False, replacement=False
    )
    pilot = Autopilot(app)
    stack = app.stage.stack
    started = time.monotonic()
    app.routes.guinote()
    pilot.race(lambda: pilot.partidas >= partidas)
    app.routes.draw_table()
    pilot.race(lambda: isinstance(stack.top, Summary) and not app.busy)
    if app.running and partidas:
        run_prizes_demo(app)
        run_arcade_demo(app)
    if app.running:
        seconds = time.monotonic() - started
        print(f"Played {pilot.partidas} partida(s) and drew a deck in {seconds:.1f} s.")
