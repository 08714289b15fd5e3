"""A computer player takes the person's seat and works the real scenes, flat out."""

import time
from collections.abc import Callable
from random import Random

from game.app import App
from game.logic.bots.levels import Level
from game.logic.guinote.moves import Play
from game.scenes.draw_table.table import DrawTable
from game.scenes.guinote.endings.count import Count
from game.scenes.guinote.table.table import Table
from game.shell.loop import STEP

_STEPS_A_FRAME = 8
_PATIENCE = 60.0  # Seconds on the wall with nothing to do, after which the game must have hung.


class Autopilot:
    """Plays by clicking, as a person would. Each call of `act` does one thing, if there is one."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._rng = Random(0)
        self.partidas = 0

    def act(self) -> bool:
        scenes = self._app.stage.stack.scenes
        top = scenes[-1]
        if isinstance(top, Table):
            return top.dialogue.at_rest and top.client.waits_for_person and self._play(top)
        if top.busy:
            return False
        if isinstance(top, Count) and isinstance(table := scenes[-2], Table):
            self.partidas += table.client.state.winner is not None
            return self.click("count.next")
        if isinstance(top, DrawTable):
            return self._guess(top)
        return self.click("sign.done")

    def race(self, finished: Callable[[], bool]) -> None:
        """Plays on with the clock running as fast as it can. Raises RuntimeError on a stall."""
        app = self._app
        acted = time.monotonic()
        while app.running and not finished():
            app.take_input()
            if self.act():
                acted = time.monotonic()
            elif time.monotonic() - acted > _PATIENCE:
                raise RuntimeError(f"the game stalled in {type(app.stage.stack.top).__name__}")
            for _ in range(_STEPS_A_FRAME):
                app.update(STEP)
            if not app.draw():
                time.sleep(0.0005)  # It is waiting for a thread, which on one core needs the time.

    def click(self, key: str) -> bool:
        scene = self._app.stage.stack.top
        widget = scene.form.find(key)
        if widget is None or widget.action is None:
            return False
        scene.press(widget.box.center)
        scene.release(widget.box.center)
        return True

    def _play(self, table: Table) -> bool:
        if options := table.dialogue.prompt().options:
            return self.click(options[0].key)
        move = self._app.routes.bots.engine.choose(Level.NORMAL, table.shown, self._rng)
        return self.click(f"card:{move.card}" if isinstance(move, Play) else "pinta")

    def _guess(self, table: DrawTable) -> bool:
        state = table.shown
        if state.streak >= 3 and self.click("bank"):
            return True
        low = state.drawn and state.drawn[-1].value(state.ace_high) < 8
        return self.click("higher" if low else "lower") or self.click("draw")
