"""The usual table, with friends at it. There are no hints, and a pause stops nobody."""

from collections.abc import Sequence
from functools import partial

from game.controllers.background_bots import BackgroundBots
from game.controllers.friends_table import FriendsTable
from game.logic.guinote.moves import Move, Play
from game.play.messages import Signal, State
from game.play.progress import Position
from game.scenes.friends.people import Knock
from game.scenes.friends.seats import Seats
from game.scenes.guinote import wording
from game.scenes.guinote.endings.count import Count
from game.scenes.guinote.endings.match_end import MatchEnd
from game.scenes.guinote.modes.match import review_option
from game.scenes.guinote.table.mode import Mode, TableHandle
from game.scenes.guinote.table.table import Table
from game.scenes.kit.overlay import Dialog, Option, confirm
from game.scenes.kit.scene import Scene
from game.scenes.kit.stage import Stage
from game.ui import theme


def friends_table(stage: Stage, bots: BackgroundBots, friends: FriendsTable) -> Table:
    return _FriendsMode(stage, bots, friends).table


class _FriendsMode:
    def __init__(self, stage: Stage, bots: BackgroundBots, friends: FriendsTable) -> None:
        self._stage, self._friends = stage, friends
        self._shown: object = None
        self._undelivered: Move | Signal | None = None
        self._counted: Position | None = None
        self._wants_another: Position | None = None
        mode = Mode(
            self.caption,
            self.pause_options,
            self.ending,
            self.follow,
            hints=False,
            from_memory=bool(friends.lobby and friends.lobby.bar),
            tools=lambda table: [("lobby", "people", self.show_seats)],
            notice=self.notice,
            alert=self.alert,
        )
        self.table = Table(stage, bots, friends, mode)

    def caption(self) -> str:
        cut_off = not (self._friends.connected or self._friends.host_left)
        return self._stage.text("lobby.away" if cut_off else "friends.caption")

    def notice(self) -> Option | None:
        stage, friends = self._stage, self._friends
        if claim := friends.next_claim:
            words = stage.text("knock.short", name=claim.name)
            return Option(
                "knock",
                lambda: stage.stack.push(Knock(stage, friends, claim)),
                theme.PRIMARY,
                words=words,
            )
        return None

    def alert(self) -> str:
        """What keeps a move from getting through."""
        text, friends, move = self._stage.text, self._friends, self._undelivered
        if friends.host_left:
            return text("lobby.host_left")
        if move and friends.link and friends.link.cannot_save:
            return text("trouble.not_saved")
        if isinstance(move, Play):
            return text("friends.undelivered.card", card=wording.the_card(self._stage, move.card))
        if move:
            return text("friends.undelivered")
        return "" if friends.connected else text("lobby.reconnecting")

    def follow(self, _seconds: float) -> None:
        friends, self._undelivered = self._friends, self.table.client.undelivered
        shown = friends.connected, friends.next_claim, self.alert(), self._undelivered
        if shown != self._shown:
            self._shown = shown
            self.table.refresh()

    def pause_options(self, _table: TableHandle) -> Sequence[Option]:
        return [
            Option("lobby", self.show_seats, icon="people"),
            Option("to_menu", self._to_menu, icon="back"),
        ]

    def ending(self, table: TableHandle) -> Scene:
        state, text = table.state, self._stage.text
        seats, menu = Option("lobby", self.show_seats), Option("menu", self._to_menu)
        if self._wants_another == state.at:
            title, options = self._again_in_words(state), [seats, menu, *self._another(state)]
            return Dialog(self._stage, title, text("friends.again.waiting"), options, unasked=True)
        if state.match_over and state.at == self._counted:
            return MatchEnd(table.viewpoint, state.tally_now, [seats, menu, *self._another(state)])
        way_on = Option("count.next", partial(self._count_is_over, table), theme.PRIMARY)
        if state.match_over and state.terms.one_partida:  # It has no cup to wait for.
            (way_on,) = self._another(state) or [menu._replace(finish=theme.PRIMARY)]
        options = [seats, review_option(table), way_on]
        return Count(table, options, self.show_seats, cup_follows=True)

    def show_seats(self) -> None:
        self._stage.stack.push(Seats(self._stage, self._friends))

    def _count_is_over(self, table: TableHandle) -> None:
        self._counted = table.state.at
        table.ready()

    def _another(self, state: State) -> list[Option]:
        """It begins when everybody has asked, so that nobody's result is taken from them."""
        friends, words = self._friends, self._again_in_words(state)
        begin, ask = partial(friends.order, "again"), partial(self._ask_for_another, state.at)
        if friends.hosting and self._wants_another == state.at:
            return [Option("friends.again.now", begin, theme.PRIMARY)]
        if friends.seat is not None:  # It stays, in case the first asking was lost.
            return [Option("end.again", ask, theme.PRIMARY, words=words)]
        return [Option("end.again", begin, theme.PRIMARY, words=words)] * friends.hosting

    def _again_in_words(self, state: State) -> str:
        return self._stage.text("count.to_next" if state.terms.one_partida else "end.again")

    def _ask_for_another(self, at: Position) -> None:
        self._wants_another = at
        self._friends.order("again", wait=True)

    def _to_menu(self) -> None:
        if self._friends.hosting:
            confirm(self._stage, "friends.pause", self._stage.routes.menu)
        else:
            self._stage.routes.menu()
