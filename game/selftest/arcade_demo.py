"""`--demo` at «La verbena», and the run's busiest tricks for the probe."""

from random import Random

from game.app import App
from game.logic.arcade.amulets import Held
from game.logic.arcade.night import TABLES_A_PLACE
from game.logic.arcade.run import RULES, Phase, Run, sit_down
from game.logic.guinote.board import HAND_SIZE
from game.logic.guinote.cards import DECK, WEAKEST_FIRST, Card, Suit
from game.logic.guinote.deal import dealing_order, new_deal
from game.logic.shuffle import shuffled
from game.scenes.arcade.entrance import Entrance
from game.scenes.guinote.table.table import Table
from game.selftest.autopilot import Autopilot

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
    app.stage.store.arcade.begin(_run_with_the_best_oros(TABLES_A_PLACE - 1))
    app.routes.arcade()
    entrance = app.stage.stack.top
    assert isinstance(entrance, Entrance)
    ArcadeAutopilot(app).race(lambda: entrance.arcade.run.phase is Phase.RIVAL)


def open_busiest_table(app: App) -> Table:
    """Las cuarenta, and tricks that set off all five amulets and shake the table."""
    app.stage.store.arcade.begin(_run_with_the_best_oros(TABLES_A_PLACE))
    app.routes.arcade()
    entrance = app.stage.stack.top
    assert isinstance(entrance, Entrance)
    entrance.go_on()
    table = app.stage.stack.top
    assert isinstance(table, Table)
    return table


def _run_with_the_best_oros(table: int) -> Run:
    """The player leads, and oros are trumps, as the pinta is their two."""
    best = [Card(number, Suit.OROS) for number in WEAKEST_FIRST[-HAND_SIZE:]]
    pinta = Card(2, Suit.OROS)
    rest = list(shuffled([card for card in DECK if card not in (*best, pinta)], Random(0)))
    dealt = [(rest if seat else best).pop() for seat in dealing_order(1, 2)]
    held = tuple(map(Held, _HELD))
    run = Run(0, 0, new_deal((*dealt, pinta, *rest), 1, rules=RULES), table=table, held=held)
    return sit_down(run, run.rivals[0])
