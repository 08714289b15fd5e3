"""`--demo` among the prizes: a deal of a tournament, another of a challenge, and a problem."""

from collections.abc import Callable

from game.app import App
from game.controllers.prizes.problem import ProblemStatus
from game.logic.prizes.problems import Analysis
from game.scenes.guinote.endings.count import Count
from game.scenes.kit.scene_base import SceneBase
from game.scenes.prizes.challenge_page import ChallengePage
from game.scenes.prizes.problem_table import ProblemTable
from game.selftest.autopilot import Autopilot


class PrizesAutopilot(Autopilot):
    def act(self) -> bool:
        top = self._app.stage.stack.top
        if isinstance(top, Count):
            return not top.busy and self.click("challenge.compare")
        if isinstance(top, ProblemTable):
            puzzle = top.puzzle
            if top.busy or not puzzle.waits_for_person:
                return False
            return self.click(f"card:{Analysis(puzzle.problem).best_card(puzzle.deal)}")
        return super().act()

    def visit(self, keys: tuple[str, ...], finished: Callable[[SceneBase], bool]) -> None:
        """Clicks its way in, and plays until the scene on top is at rest and `finished`."""
        app = self._app
        app.routes.menu()
        app.routes.prizes()
        for key in keys:
            self.race(lambda: not app.busy)
            app.draw()
            if app.running and not self.click(key):
                raise RuntimeError(f"{type(app.stage.stack.top).__name__} has no {key}")
        self.race(lambda: not app.busy and finished(app.stage.stack.top))


def run_prizes_demo(app: App) -> None:
    """It plays a friend's challenge, so as not to show the day's cards."""
    app.stage.store.settings.override(
        confirm_card=False, reduced_motion=True, trick_pause=1, process_speed=200
    )
    entrant = PrizesAutopilot(app)
    entrant.visit(
        ("tab:circuit", "tournament:kitchen", "enter", "play"), lambda top: isinstance(top, Count)
    )
    entrant.visit(("others", "friend", "play"), lambda top: isinstance(top, ChallengePage))
    entrant.visit(
        ("tab:problems", "others", "tricks:2", "problem:1"),
        lambda top: isinstance(top, ProblemTable) and top.puzzle.status is ProblemStatus.SOLVED,
    )
