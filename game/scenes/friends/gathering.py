"""Waiting for everybody. It lies under the table for the whole visit, and ends it on leaving."""

from collections.abc import Sequence
from functools import partial

import pygame

from game.controllers.computers import Thinker
from game.controllers.visit import Visit
from game.scenes.friends.mode import friends_table
from game.scenes.friends.seats import Seats
from game.scenes.kit.overlay import Option, confirm
from game.scenes.kit.stage import Stage
from game.ui import theme


class Gathering(Seats):
    def __init__(self, stage: Stage, visit: Visit, thinker: Thinker) -> None:
        super().__init__(stage, visit)
        self._thinker = thinker
        # Nobody touches a board for hours, and a laptop that slept would stop the table.
        self._could_sleep = pygame.display.get_allow_screensaver()
        pygame.display.set_allow_screensaver(False)

    def options(self) -> Sequence[Option]:
        visit, lobby = self.visit, self.visit.lobby
        leave = Option("back", self.back, icon="back")
        if not (lobby and visit.hosting):
            return [leave]
        kings = [Option("lobby.kings", partial(visit.order, "kings"))] * (len(lobby.seats) > 2)
        start = Option("lobby.start", partial(visit.order, "start"), theme.PRIMARY)
        return [leave, *kings, *self.door(), start]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        lobby, stack = self.visit.lobby, self.stage.stack
        if lobby and lobby.started and stack.top is self:
            stack.push(friends_table(self.stage, self._thinker, self.visit))

    def back(self) -> None:
        if not self.visit.connected:
            self.stage.routes.menu()
        elif self.visit.hosting and self.visit.accompanied:
            confirm(self.stage, "lobby.close", self.give_up)
        else:
            self.give_up()

    def leave(self) -> None:
        pygame.display.set_allow_screensaver(self._could_sleep)
        self.visit.close()


def wake() -> None:
    """A game at rest is set moving only by an event."""
    if pygame.display.get_init():
        pygame.event.post(pygame.Event(pygame.USEREVENT))
