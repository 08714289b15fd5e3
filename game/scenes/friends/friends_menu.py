"""The way in: invite people, join them, or go back to them. No network code is loaded yet."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.controllers.background_bots import BackgroundBots
from game.logic.talk.faces import Mood, portrait
from game.play.terms import Decks, Occupant
from game.scenes.friends.invite_sheet import InviteSheet
from game.scenes.friends.own_name import OwnName, with_name
from game.scenes.kit.overlay import Option, Overlay, confirm, tell
from game.scenes.kit.stage import Stage
from game.ui import theme
from game.ui.canvas import box_at, columns, rows
from game.ui.controls import TextField
from game.ui.text import Face
from game.ui.widgets import Button, Icon, Label, Panel, Widget

if TYPE_CHECKING:
    from game.controllers.friends_table import FriendsTable

_GUESTS = "guest2", "guest5", "guest3"


class FriendsMenu(Overlay):
    opaque = True

    def __init__(self, stage: Stage, bots: BackgroundBots, decks: Decks) -> None:
        super().__init__(stage)
        self._bots, self._decks = bots, decks
        self._link = ""
        self._ticket = stage.store.tickets.latest

    @property
    def home(self) -> str:
        return "friends.resume" if self._ticket else "friends.invite.play"

    def go_on(self) -> None:
        self._go(lambda friends: friends.resume())

    def take_paste(self, message: str) -> bool:
        """A link usually comes with words around it."""
        from game.net.codes import invitation_in

        if invitation := invitation_in(message):
            self._go(lambda friends: friends.join(invitation))
        else:
            tell(self.stage, self.stage.text("friends.join"), self.stage.text("trouble.not_a_link"))
        return True

    def build(self) -> Iterable[Widget]:
        stage = self.stage
        sheet = stage.canvas.middle(860, 600).inflate(-26, -26)
        yield from self.sheet(sheet, stage.text("friends"))
        here, there = columns(FRect(sheet.x + 24, sheet.y + 70, sheet.w - 48, sheet.h - 152), 2, 14)
        guests = [portrait(face, Mood.PLEASED) for face in _GUESTS]
        yield from self._way(here, "invite", guests, self._invite_buttons)
        yield from self._way(
            there, "join", [portrait(stage.settings.player_face)], self._join_controls
        )
        own = Option("friends.own_name", lambda: stage.stack.push(OwnName(stage)))
        resume = Option("friends.resume", self.go_on, theme.PRIMARY)
        back = Option("back", self.back, icon="back")
        yield from self.footer(sheet, [back, own, *[resume] * bool(self._ticket)])

    def choose(self, option: Option) -> None:
        option.action()

    def _way(
        self,
        box: FRect,
        name: str,
        faces: Sequence[str],
        controls: Callable[[FRect, FRect], Iterator[Widget]],
    ) -> Iterator[Widget]:
        text, inside = self.stage.text, box.inflate(-28, -24)
        yield Panel(box, theme.patch_of(self.stage.settings.cloth))
        heading = FRect(inside.topleft, (inside.width, 40))
        yield Label(heading, text(f"friends.{name}"), 22, theme.GOLD, Face.BOLD)
        for place, face in enumerate(faces):
            x = inside.centerx + 98 * (place - (len(faces) - 1) / 2)
            yield Icon(box_at((x, heading.bottom + 56), 104, 104), face)
        foot = FRect(inside.x, inside.bottom - 110, inside.width, 110)
        about = FRect(inside.x, heading.bottom + 112, inside.width, foot.top - heading.bottom - 116)
        yield Label(about, text(f"friends.{name}.about"), 18)
        yield from controls(*rows(foot, 2, 10))

    def _invite_buttons(self, first: FRect, second: FRect) -> Iterator[Widget]:
        play = Option("friends.invite.play", finish=theme.BUTTON if self._ticket else theme.PRIMARY)
        yield self.button(first, play, partial(with_name, self.stage, self._invite))
        board = self.button(second, Option("friends.invite.board"), partial(self._invite, None))
        board.tip = self.stage.text("friends.invite.board.tip")
        yield board

    def _join_controls(self, first: FRect, second: FRect) -> Iterator[Widget]:
        text, enter = self.stage.text, partial(self.take_paste, self._link)
        if self._link:
            yield Button(first, text("friends.enter"), key="friends.enter", action=enter)
        else:
            yield self.button(first, Option("friends.paste"), self._paste_clipboard)
        hint, paste = text("friends.link"), self.take_paste
        yield TextField(
            second, self._link, hint, self._retype, key="link", submit=enter, paste=paste
        )

    def _retype(self, typed: str) -> None:
        self._link = typed

    def _paste_clipboard(self) -> None:
        self.take_paste(self.stage.window.clipboard())

    def _invite(self, person: Occupant | None) -> None:
        invite = partial(self._go, lambda friends: friends.invite(person))
        show_terms = partial(self.stage.stack.push, InviteSheet(self.stage, invite))
        if self._ticket:
            confirm(self.stage, "friends.replace", show_terms)
        else:
            show_terms()

    def _go(self, arrive: "Callable[[FriendsTable], None]") -> None:
        from game.controllers.friends_table import FriendsTable
        from game.scenes.friends.waiting_room import WaitingRoom, wake

        stage = self.stage
        friends = FriendsTable(stage.store, self._bots, self._decks, wake)
        stage.stack.close(self)
        stage.stack.push(WaitingRoom(stage, friends, self._bots))
        arrive(friends)
