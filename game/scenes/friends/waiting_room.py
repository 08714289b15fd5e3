"""Waiting for everybody. It lies under the table for the whole visit, and ends it on leaving."""

from collections.abc import Sequence
from functools import partial

import pygame

from game.controllers.background_bots import BackgroundBots
from game.controllers.friends_table import FriendsTable
from game.scenes.friends.mode import friends_table
from game.scenes.friends.seats import Seats
from game.scenes.kit.overlay import Option, confirm
from game.scenes.kit.stage import Stage
from game.ui import theme


class WaitingRoom(Seats):
    def __init__(self, stage: Stage, friends: FriendsTable, bots: BackgroundBots) -> None:
        super().__init__(stage, friends)
        self._bots = bots
        # Nobody touches a board for hours, and a laptop that slept would stop the table.
        self._could_sleep = pygame.display.get_allow_screensaver()
        pygame.display.set_allow_screensaver(False)

    def options(self) -> Sequence[Option]:
        friends, lobby = self.friends, self.friends.lobby
        leave = Option("back", self.back, icon="back")
        if not (lobby and friends.hosting):
            return [leave]
        kings = [Option("lobby.kings", partial(friends.order, "kings"))] * (len(lobby.seats) > 2)
        start = Option("lobby.start", partial(friends.order, "start"), theme.PRIMARY)
        return [leave, *kings, *self.door(), start]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        lobby, stack = self.friends.lobby, self.stage.stack
        if lobby and lobby.started and stack.top is self:
            stack.push(friends_table(self.stage, self._bots, self.friends))

    def back(self) -> None:
        if not self.friends.connected:
            self.stage.routes.menu()
        elif self.friends.hosting and self.friends.accompanied:
            confirm(self.stage, "lobby.close", self.give_up)
        else:
            self.give_up()

    def leave(self) -> None:
        pygame.display.set_allow_screensaver(self._could_sleep)
        self.friends.close()


def wake() -> None:
    """A game at rest is set moving only by an event."""
    if pygame.display.get_init():
        pygame.event.post(pygame.Event(pygame.USEREVENT))
