"""`--demo` at «La verbena», and the run's busiest tricks for the probe."""

from game.app import App
from game.logic.arcade.amulets import Held
from game.logic.arcade.night import TABLES_A_PLACE
from game.logic.arcade.run import RULES, Phase, Run, sit_down
from game.scenes.arcade.entrance import Entrance
from game.scenes.guinote.table.table import Table
from game.selftest.autopilot import Autopilot
from game.selftest.deal_of_trumps import deal_of_trumps

_HELD = "duro", "boina", "alpargatas", "naranja", "tambor"


class ArcadeAutopilot(Autopilot):
    def act(self) -> bool:
        """Away from the table it takes the first choice, and it lets each payment be seen."""
        top = self._app.stage.stack.top
        if isinstance(top, Table):
            return not top.flying_points.busy and super().act()
        return not top.busy and (self.click(f"give_up:{_HELD[0]}") or self.click(top.home))


def run_arcade_demo(app: App) -> None:
    """From the first host's table, through an amulet and the bonus stage, to the next place."""
    arcade = _sit_down(app, TABLES_A_PLACE - 1).arcade
    ArcadeAutopilot(app).race(lambda: arcade.run.phase is Phase.RIVAL)


def open_busiest_table(app: App) -> Table:
    """Las cuarenta, and tricks that set off all five amulets and shake the table."""
    _sit_down(app, TABLES_A_PLACE)
    table = app.stage.stack.top
    assert isinstance(table, Table)
    return table


def _sit_down(app: App, table: int) -> Entrance:
    run = Run(0, 0, deal_of_trumps(RULES), table=table, held=tuple(map(Held, _HELD)))
    app.stage.store.arcade.begin(sit_down(run, run.rivals[0]))
    app.routes.arcade()
    entrance = app.stage.stack.top
    assert isinstance(entrance, Entrance)
    entrance.go_on()
    return entrance
