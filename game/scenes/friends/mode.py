"""The usual table, with friends at it. There are no hints, and a pause stops nobody."""

from collections.abc import Sequence
from functools import partial

from game.controllers.computers import Thinker
from game.controllers.visit import Visit
from game.play.progress import Position
from game.scenes.friends.seats import Seats, attend
from game.scenes.guinote.endings.count import Count
from game.scenes.guinote.endings.match_end import MatchEnd
from game.scenes.guinote.modes.match import review_option
from game.scenes.guinote.table.mode import Handle, Mode
from game.scenes.guinote.table.table import Table
from game.scenes.kit.overlay import Option, confirm
from game.scenes.kit.scene import Scene
from game.scenes.kit.stage import Stage
from game.ui import theme


def friends_table(stage: Stage, thinker: Thinker, visit: Visit) -> Table:
    friends = _Friends(stage, visit)
    mode = Mode(
        friends.caption,
        friends.pause_options,
        friends.ending,
        friends.attend,
        hints=False,
        tools=lambda table: [("lobby", "people", friends.show_seats)],
    )
    return Table(stage, thinker, visit, mode)


class _Friends:
    def __init__(self, stage: Stage, visit: Visit) -> None:
        self._stage, self._visit = stage, visit
        self._connected = True
        self._counted: Position | None = None

    def caption(self) -> str:
        return self._stage.text("friends.caption" if self._connected else "lobby.away")

    def attend(self, _seconds: float) -> None:
        if self._visit.connected != self._connected:
            self._connected = self._visit.connected
            self._stage.stack.top.refresh()
        attend(self._stage, self._visit)

    def pause_options(self, _table: Handle) -> Sequence[Option]:
        return [
            Option("lobby", self.show_seats, icon="people"),
            Option("to_menu", self._to_menu, icon="back"),
        ]

    def ending(self, table: Handle) -> Scene:
        if table.state.match_over and table.state.at == self._counted:
            return self._match_end(table)
        options = [
            Option("lobby", self.show_seats),
            review_option(table),
            Option("count.next", partial(self._count_is_over, table), theme.PRIMARY),
        ]
        return Count(table, options, self.show_seats)

    def show_seats(self) -> None:
        self._stage.stack.push(Seats(self._stage, self._visit))

    def _count_is_over(self, table: Handle) -> None:
        self._counted = table.state.at
        table.ready()

    def _match_end(self, table: Handle) -> Scene:
        again = Option("end.again", partial(self._visit.order, "again"), theme.PRIMARY)
        options = Option("lobby", self.show_seats), Option("menu", self._to_menu), again
        return MatchEnd(table.viewpoint, table.state.tally_now, options)

    def _to_menu(self) -> None:
        if self._visit.hosting:
            confirm(self._stage, "friends.pause", self._stage.routes.menu)
        else:
            self._stage.routes.menu()
