"""The usual table, with friends at it. There are no hints, and a pause stops nobody."""

from collections.abc import Sequence
from functools import partial

from game.controllers.background_bots import BackgroundBots
from game.controllers.friends_table import FriendsTable
from game.play.progress import Position
from game.scenes.friends.seats import Seats, attend
from game.scenes.guinote.endings.count import Count
from game.scenes.guinote.endings.match_end import MatchEnd
from game.scenes.guinote.modes.match import review_option
from game.scenes.guinote.table.mode import Mode, TableHandle
from game.scenes.guinote.table.table import Table
from game.scenes.kit.overlay import Option, confirm
from game.scenes.kit.scene import Scene
from game.scenes.kit.stage import Stage
from game.ui import theme


def friends_table(stage: Stage, bots: BackgroundBots, friends: FriendsTable) -> Table:
    parts = _Friends(stage, friends)
    mode = Mode(
        parts.caption,
        parts.pause_options,
        parts.ending,
        parts.attend,
        hints=False,
        tools=lambda table: [("lobby", "people", parts.show_seats)],
    )
    return Table(stage, bots, friends, mode)


class _Friends:
    def __init__(self, stage: Stage, friends: FriendsTable) -> None:
        self._stage, self._friends = stage, friends
        self._connected = True
        self._counted: Position | None = None

    def caption(self) -> str:
        return self._stage.text("friends.caption" if self._connected else "lobby.away")

    def attend(self, _seconds: float) -> None:
        if self._friends.connected != self._connected:
            self._connected = self._friends.connected
            self._stage.stack.top.refresh()
        attend(self._stage, self._friends)

    def pause_options(self, _table: TableHandle) -> Sequence[Option]:
        return [
            Option("lobby", self.show_seats, icon="people"),
            Option("to_menu", self._to_menu, icon="back"),
        ]

    def ending(self, table: TableHandle) -> Scene:
        if table.state.match_over and table.state.at == self._counted:
            return self._match_end(table)
        options = [
            Option("lobby", self.show_seats),
            review_option(table),
            Option("count.next", partial(self._count_is_over, table), theme.PRIMARY),
        ]
        return Count(table, options, self.show_seats)

    def show_seats(self) -> None:
        self._stage.stack.push(Seats(self._stage, self._friends))

    def _count_is_over(self, table: TableHandle) -> None:
        self._counted = table.state.at
        table.ready()

    def _match_end(self, table: TableHandle) -> Scene:
        again = Option("end.again", partial(self._friends.order, "again"), theme.PRIMARY)
        options = Option("lobby", self.show_seats), Option("menu", self._to_menu), again
        return MatchEnd(table.viewpoint, table.state.tally_now, options)

    def _to_menu(self) -> None:
        if self._friends.hosting:
            confirm(self._stage, "friends.pause", self._stage.routes.menu)
        else:
            self._stage.routes.menu()
