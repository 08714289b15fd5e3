"""Measurements that only the running game can take, so that `make bench` has them from the
packaged build itself. Each prints one line of JSON. docs/performance.md gives the method."""

import json
import math
import time
from collections.abc import Callable
from functools import partial
from itertools import pairwise
from pathlib import Path

from game.app import App
from game.logic.bots.levels import Level
from game.logic.draw.round import ENDLESS_DRAWS
from game.logic.guinote.cards import DECK
from game.logic.guinote.match import Tally
from game.scenes.draw_table.table import DrawTable
from game.scenes.guinote.endings.match_end import MatchEnd
from game.scenes.guinote.table.table import Table
from game.scenes.guinote.wording import picture_of
from game.scenes.kit.overlay import Option
from game.selftest.arcade_demo import ArcadeAutopilot, open_busiest_table
from game.selftest.autopilot import Autopilot
from game.selftest.deal_of_trumps import deal_of_trumps
from game.shell import loop
from game.ui.card_drawing import Wanted, draw_card

_REFERENCE_CARD = 142  # As tall as a card in a trick, in layout units.
_REFERENCE_FRAMES = 120
_ANIMATED_FRAMES = 2000
_THINKING_FRAMES = 300
_SAMPLE_FRAMES = 600
_SAMPLE_DRAWS = 50
_PARTIDAS = 100
_BUSY_TRICKS = 4

Figures = dict[str, object]


class TimedGame:
    """Stands between the real loop and the game, acting for the player and timing each frame."""

    minimised = False

    def __init__(self, app: App, act: Callable[[], object], done: "Callable[[TimedGame], bool]"):
        self._app, self._act, self._done = app, act, done
        self.running = True
        self.costs: list[float] = []
        self.ends: list[float] = []
        self.gaps: list[float] = []  # Before each frame that painted something.
        self._began = self._ended = time.perf_counter()
        self._painted, self._spent = False, 0.0
        loop.run(self)

    @property
    def busy(self) -> bool:
        return self._app.busy

    def take_input(self) -> bool:
        self.running = self._app.running and not self._done(self)
        self._began = time.perf_counter()
        self._app.take_input()
        if self.running:
            self._act()
        return True

    def update(self, seconds: float) -> None:
        self._app.update(seconds)

    def rest(self, seconds: float) -> None:
        self._app.rest(seconds)

    def paint(self) -> bool:
        self._painted = self._app.paint()
        self._spent = time.perf_counter() - self._began
        return self._painted

    def present(self) -> None:
        """A frame ends once the X server has it. Waiting for it to be due is not a cost."""
        due = time.perf_counter()
        self._app.present()
        self.ends.append(time.perf_counter())
        if self._painted:
            self.costs.append(self._spent + self.ends[-1] - due)
            self.gaps.append(self.ends[-1] - self._ended)
        self._ended = self.ends[-1]


def run_probe(app: App, name: str) -> None:
    probes = {"frames": _frames, "thinking": _thinking, "draws": _draws, "partidas": _partidas}
    probes["celebrations"] = _celebrations
    print(json.dumps(probes[name](app)))


def _frames(app: App) -> Figures:
    app.routes.guinote()
    before = _reference(app)
    costs = TimedGame(app, Autopilot(app).act, lambda run: len(run.costs) >= _ANIMATED_FRAMES).costs
    return {"frames": costs, "reference": before + _reference(app)}


def _thinking(app: App) -> Figures:
    """The pointer sweeps the hand throughout, so that there are always frames to be late."""
    app.routes.guinote()
    table = app.stage.stack.top
    assert isinstance(table, Table)
    TimedGame(app, lambda: None, lambda _: table.dialogue.my_turn and not app.busy)
    hand = table.animator.geometry.hand
    thought = app.routes.bots.think(Level.EXPERT, table.shown)

    def sweep(think: bool) -> None:
        nonlocal thought
        table.move((hand.centerx + hand.width / 3 * math.sin(time.monotonic() * 3), hand.centery))
        if think and thought.done:
            thought = app.routes.bots.think(Level.EXPERT, table.shown)

    intervals: dict[bool, list[float]] = {False: [], True: []}
    for think in (False, True) * 3:
        thought.wait()
        ends = TimedGame(
            app, partial(sweep, think), lambda run: len(run.ends) >= _THINKING_FRAMES
        ).ends
        intervals[think] += [later - sooner for sooner, later in pairwise(ends)]
    return {"idle": intervals[False], "thinking": intervals[True]}


def _celebrations(app: App) -> Figures:
    """A deal with las cuarenta in it, its count, a match won, and the run's busiest tricks."""
    stack, pilot = app.stage.stack, Autopilot(app)
    app.routes.practice(deal_of_trumps(), 0)
    table = stack.top
    assert isinstance(table, Table)

    def at_rest(_: TimedGame) -> bool:
        return not app.busy

    play = TimedGame(app, pilot.act, lambda _: stack.top is not table).gaps
    assert any(cante.points == 40 for cante in table.shown.board.cantes)
    endings = TimedGame(app, lambda: None, at_rest).gaps
    stack.close(stack.top)
    stack.push(MatchEnd(table.dialogue.viewpoint, Tally(3, cotos=(1, 0)), [Option("ok")]))
    endings += TimedGame(app, lambda: None, at_rest).gaps
    return {"play": play, "endings": endings, "run": _busiest_tricks(app)}


def _busiest_tricks(app: App) -> list[float]:
    table, pilot = open_busiest_table(app), ArcadeAutopilot(app)
    TimedGame(app, lambda: None, lambda _: not app.busy)

    def all_paid(_: TimedGame) -> bool:
        return len(table.shown.board.tricks) >= _BUSY_TRICKS and not app.busy

    return TimedGame(app, lambda: app.busy or pilot.act(), all_paid).gaps


def _draws(app: App) -> Figures:
    app.stage.store.settings.override(replacement=True)
    app.routes.draw_table()
    table = app.stage.stack.top
    assert isinstance(table, DrawTable)
    pilot = Autopilot(app)

    def drawn() -> int:
        return len(table.game.round.verdicts)

    def sample(until: int) -> list[float]:
        return TimedGame(
            app, lambda: app.busy or pilot.act(), lambda _: drawn() >= until and not app.busy
        ).costs

    first = sample(1)
    first_memory = _resident(app)
    first += sample(_SAMPLE_DRAWS)
    pilot.race(lambda: drawn() >= ENDLESS_DRAWS - _SAMPLE_DRAWS)
    last = sample(ENDLESS_DRAWS)
    return {"memory": [first_memory, _resident(app)], "frames": [first, last]}


def _partidas(app: App) -> Figures:
    app.routes.guinote()
    pilot = Autopilot(app)

    def sample() -> list[float]:
        return TimedGame(app, pilot.act, lambda run: len(run.costs) >= _SAMPLE_FRAMES).costs

    first = sample()
    pilot.race(lambda: pilot.partidas >= 1)
    first_memory = _resident(app)
    pilot.race(lambda: pilot.partidas >= _PARTIDAS)
    last = sample()
    return {"memory": [first_memory, _resident(app)], "frames": [first, last]}


def _reference(app: App) -> list[float]:
    """Repainting and presenting the cloth and forty cards, at the same sixty frames a second."""
    canvas, window = app.stage.canvas, app.stage.window
    height = canvas.pixels(_REFERENCE_CARD)
    cards = [draw_card(Wanted(picture_of(card), height)).convert_alpha() for card in DECK]
    across, down = canvas.size[0] // 10, canvas.size[1] // 4
    cloth, costs = canvas.cloth()[0], []
    for _ in range(_REFERENCE_FRAMES):
        began = time.perf_counter()
        window.surface.blit(cloth)
        for place, card in enumerate(cards):
            window.surface.blit(card, (place % 10 * across, place // 10 * down))
        window.present([window.surface.get_rect()])
        costs.append(time.perf_counter() - began)
        time.sleep(max(0.0, loop.STEP - costs[-1]))
    app.repaint()
    return costs


def _resident(app: App) -> int:
    """In pages, once the game has been waiting for the player for two seconds."""
    TimedGame(app, lambda: None, lambda _: not app.busy)
    app.rest(2)
    return int(Path("/proc/self/statm").read_text().split()[1])
