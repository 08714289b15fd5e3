"""The way in: invite people, join them, or go back to them. No network code is loaded yet."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.controllers.background_bots import BackgroundBots
from game.controllers.match_terms import player
from game.play.names import NAME_LENGTH, plain_name
from game.play.terms import Decks
from game.scenes.friends.invite_sheet import InviteSheet
from game.scenes.kit.overlay import Option, Overlay, confirm
from game.scenes.kit.stage import Stage
from game.storage.ticket import read_ticket
from game.ui import theme
from game.ui.canvas import columns, rows
from game.ui.controls import TextField
from game.ui.text import Face
from game.ui.widgets import Button, Label, Panel, Widget

if TYPE_CHECKING:
    from game.controllers.friends_table import FriendsTable


class FriendsMenu(Overlay):
    opaque = True

    def __init__(self, stage: Stage, bots: BackgroundBots, decks: Decks) -> None:
        super().__init__(stage)
        self._bots, self._decks = bots, decks
        self._name, self._link, self._trouble = stage.settings.player_name, "", ""
        self._ticket = read_ticket(stage.store.folder)

    @property
    def home(self) -> str:
        if self._ticket:
            return "friends.resume"
        return "friends.invite.play" if self._name else "player_name"

    def build(self) -> Iterable[Widget]:
        stage, text = self.stage, self.stage.text
        sheet = stage.canvas.middle(860, 600).inflate(-26, -26)
        yield from self.sheet(sheet, text("friends"))
        name = FRect(sheet.centerx - 190, sheet.y + 70, 380, 46)
        hint = text("sit.your_name")
        yield TextField(name, self._name, hint, self._rename, key="player_name", limit=NAME_LENGTH)
        halves = columns(FRect(sheet.x + 24, sheet.y + 130, sheet.width - 48, 310), 2, 14)
        for half, key, controls in zip(
            halves, ("invite", "join"), (self._invite_buttons, self._join_controls), strict=True
        ):
            inside = half.inflate(-28, -24)
            yield Panel(half, theme.WELL)
            heading = FRect(inside.topleft, (inside.width, 40))
            yield Label(heading, text(f"friends.{key}"), 22, theme.GOLD, Face.BOLD)
            about = FRect(inside.x, inside.y + 42, inside.width, 122)
            yield Label(about, text(f"friends.{key}.about"), 18)
            yield from controls(*rows(FRect(inside.x, inside.bottom - 114, inside.w, 114), 2, 10))
        if self._trouble:
            note = FRect(sheet.x + 24, halves[0].bottom + 4, sheet.width - 48, 58)
            yield Label(note, text(f"trouble.{self._trouble}"), 17, theme.BAD, Face.BOLD)
        back = Option("friends.resume", partial(self._go, _resume), theme.PRIMARY)
        yield from self.footer(sheet, [Option("back", icon="back"), *[back] * bool(self._ticket)])

    def _invite_buttons(self, first: FRect, second: FRect) -> Iterator[Widget]:
        finish = theme.BUTTON if self._ticket else theme.PRIMARY
        yield self.button(first, Option("friends.invite.play", finish=finish), self._invite)
        board = self.button(second, Option("friends.invite.board"), partial(self._invite, True))
        board.tip = self.stage.text("friends.invite.board.tip")
        yield board

    def _join_controls(self, first: FRect, second: FRect) -> Iterator[Widget]:
        hint = self.stage.text("friends.link")
        yield TextField(
            first, self._link, hint, self._retype, key="link", submit=self._join, paste=self._paste
        )
        paste, enter = columns(second, 2)
        yield self.button(paste, Option("friends.paste"), self._paste_clipboard)
        action = self._join if self._link else None
        yield Button(enter, self.stage.text("friends.enter"), key="friends.enter", action=action)

    def _rename(self, typed: str) -> None:
        self._name, self._trouble = plain_name(typed.lstrip()), ""
        self.stage.setter("player_name")(self._name)

    def _retype(self, typed: str) -> None:
        self._link, self._trouble = typed, ""

    def _paste_clipboard(self) -> None:
        if not self._paste(self.stage.window.clipboard()):
            self._trouble = "not_a_link"

    def _paste(self, message: str) -> bool:
        """A link usually comes with words around it."""
        from game.net.codes import invitation_in

        if invitation := invitation_in(message):
            self._retype(str(invitation))
        return invitation is not None

    def _invite(self, as_board: bool = False) -> None:
        if as_board or self._named():
            person = None if as_board else player(self.stage.settings)
            invite = partial(self._go, lambda friends: friends.invite(person))
            self._afresh(lambda: self.stage.stack.push(InviteSheet(self.stage, invite)))

    def _join(self) -> None:
        from game.net.codes import invitation_in

        invitation = invitation_in(self._link)
        if invitation is None:
            self._trouble = "not_a_link"
        elif self._named():
            join = partial(
                self._go, lambda friends: friends.join(invitation, player(self.stage.settings))
            )
            if self._ticket and self._ticket.code == invitation.code:
                join()
            else:
                self._afresh(join)

    def _named(self) -> bool:
        if not self.stage.settings.player_name:
            self._trouble, self.form.focused = "no_name", "player_name"
        return bool(self.stage.settings.player_name)

    def _afresh(self, action: Callable[[], None]) -> None:
        if self._ticket:
            confirm(self.stage, "friends.replace", action)
        else:
            action()

    def _go(self, arrive: "Callable[[FriendsTable], None]") -> None:
        from game.controllers.friends_table import FriendsTable
        from game.scenes.friends.waiting_room import WaitingRoom, wake

        stage = self.stage
        friends = FriendsTable(stage.store, self._bots, self._decks, wake)
        stage.stack.close(self)
        stage.stack.push(WaitingRoom(stage, friends, self._bots))
        arrive(friends)


def _resume(friends: "FriendsTable") -> None:
    friends.resume()
