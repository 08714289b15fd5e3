"""Coming in, and waiting for everybody. It lies under the table for the whole visit."""

from collections.abc import Sequence
from functools import partial

import pygame

from game.controllers.background_bots import BackgroundBots
from game.controllers.friends_table import FriendsTable
from game.scenes.friends.interruptions import Interruptions
from game.scenes.friends.mode import friends_table
from game.scenes.friends.own_name import with_name
from game.scenes.friends.seats import Seats
from game.scenes.kit.overlay import Option, confirm
from game.scenes.kit.scene import Scene
from game.scenes.kit.stage import Stage
from game.ui import theme


class WaitingRoom(Seats):
    def __init__(self, stage: Stage, friends: FriendsTable, bots: BackgroundBots) -> None:
        super().__init__(stage, friends)
        self._bots = bots
        self._interruptions = Interruptions(stage, friends)
        self._play: Scene | None = None
        # Nobody touches a board for hours, and a laptop that slept would stop the table.
        self._could_sleep = pygame.display.get_allow_screensaver()
        pygame.display.set_allow_screensaver(False)

    @property
    def home(self) -> str:
        if not self.friends.outside:
            return super().home
        places = self.friends.lobby.seats if self.friends.lobby else ()
        free = (f"lobby.sit:{seat}" for seat, place in enumerate(places) if place.free)
        return next(free, "back")

    @property
    def quit_warning(self) -> str:
        friends = self.friends
        in_use = friends.accompanied or friends.seat_in_play is not None
        return "friends.quit" if friends.hosting and in_use else ""

    def options(self) -> Sequence[Option]:
        friends, lobby = self.friends, self.friends.lobby
        leave = Option("back", self.back, icon="back")
        if friends.outside:
            ask = partial(with_name, self.stage, partial(friends.claim, None))
            return [leave, Option("lobby.watch", partial(self.ask_in, ask), icon="eye")]
        if not (lobby and friends.hosting):
            return [leave]
        kings = [Option("lobby.kings", partial(friends.order, "kings"))] * (len(lobby.seats) > 2)
        start = Option("lobby.start", partial(friends.order, "start"), theme.PRIMARY)
        return [leave, *kings, *self.door(), start]

    def keep_watch(self) -> None:
        friends, stack = self.friends, self.stage.stack
        if self._play in stack.scenes and friends.seat_in_play != friends.seat_shown:
            stack.close(self._play)
        if friends.seat_in_play is not None and stack.top is self and not friends.ended:
            friends.show_table()
            self._play = friends_table(self.stage, self._bots, friends)
            stack.push(self._play)
        self._interruptions.update()

    def back(self) -> None:
        friends = self.friends
        if friends.own_claim and friends.seat is None:
            friends.withdraw_claim()
        elif not friends.connected:
            self.stage.routes.menu()
        elif friends.hosting and friends.accompanied:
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
