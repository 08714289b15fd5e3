"""The sheet with the link and the seats, and what the owner or a guest can do about them."""

import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.controllers.friends_table import FriendsTable
from game.logic.guinote.board import pair_of
from game.logic.guinote.cards import CARDS_BY_NAME
from game.logic.guinote.moves import Seat
from game.net.lobby import Lobby, Place
from game.play.terms import Occupant
from game.scenes.friends.qr import QrCode
from game.scenes.guinote import wording
from game.scenes.guinote.viewpoint import Viewpoint, name_of
from game.scenes.kit.overlay import Dialog, Option, Overlay, confirm, tell
from game.scenes.kit.stage import Stage
from game.ui import theme
from game.ui.canvas import box_at, rows
from game.ui.card_drawing import SPANISH_ASPECT
from game.ui.text import Face
from game.ui.widgets import Button, CardPicture, Icon, Label, Panel, Widget

_INVITATION = 256
_ACTIONS = 166
_AGAINST = 24
_LONELY_AFTER = 45.0


def trouble(stage: Stage, cause: str) -> None:
    key = f"trouble.{cause}"
    title = "friends" if cause in ("closed", "removed") else "friends.trouble"
    tell(stage, stage.text(title), stage.text(key if key in stage.text else "trouble.other"))


class Seats(Overlay):
    opaque = True

    def __init__(self, stage: Stage, friends: FriendsTable) -> None:
        super().__init__(stage)
        self.friends = friends
        self._address = 0
        self._copied = False
        self._moving: Seat | None = None  # Picked up, to be put down in another seat.
        self._lonely_at = time.monotonic() + _LONELY_AFTER
        self._seen: tuple[object, ...] = (None,)
        friends.wake_in(_LONELY_AFTER + 0.1)

    @property
    def home(self) -> str:
        return self.options()[-1].key

    def options(self) -> Sequence[Option]:
        """For the foot of the sheet. The last has the focus."""
        subject = "lobby.close" if self.friends.hosting else "lobby.leave"
        return [
            Option(subject, partial(confirm, self.stage, subject, self.give_up), theme.DANGER),
            *self.door(),
            Option("pause.resume", self.back, theme.PRIMARY),
        ]

    def door(self) -> list[Option]:
        lobby = self.friends.lobby
        if not (lobby and self.friends.hosting):
            return []
        key = "lobby.door.close" if lobby.door_open else "lobby.door.open"
        return [Option(key, partial(self.friends.order, "door", open=not lobby.door_open))]

    def give_up(self) -> None:
        self.friends.give_up()
        self.stage.routes.menu()

    def button(self, box: FRect, option: Option, action: Callable[[], object]) -> Button:
        text, tip = self.stage.text, f"{option.key}.tip"
        return replace(super().button(box, option, action), tip=text(tip) if tip in text else "")

    def choose(self, option: Option) -> None:
        """The sheet stays, to show what the order does."""
        option.action()

    def watch(self) -> None:
        friends = self.friends
        seen = friends.lobby, friends.connected, self._lonely
        if seen != self._seen:
            if friends.lobby and not self._seen[0]:  # Until now there was only the way out.
                self.form.focused = ""
            self._seen = seen
            self.refresh()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        attend(self.stage, self.friends)

    def build(self) -> Iterable[Widget]:
        stage, friends, lobby = self.stage, self.friends, self.friends.lobby
        sheet = stage.canvas.middle(920, 620).inflate(-26, -26)
        yield from self.sheet(sheet, stage.text("lobby"))
        inside = FRect(sheet.x + 24, sheet.y + 66, sheet.width - 48, sheet.height - 144)
        if lobby is None:
            yield Label(inside, stage.text("lobby.connecting"), 22)
        else:
            seats = box_at(inside.center, min(inside.width, 560), inside.height)
            if friends.hosting:
                yield from self._invitation(FRect(inside.topleft, (_INVITATION, inside.height)))
                left = inside.x + _INVITATION + 16
                seats = FRect(left, inside.y, inside.right - left, inside.height)
            yield from self._seats(seats, lobby)
        yield from self.footer(sheet, self.options())

    @property
    def _lonely(self) -> bool:
        return not self.friends.accompanied and time.monotonic() >= self._lonely_at

    def _invitation(self, box: FRect) -> Iterator[Widget]:
        text, links = self.stage.text, self.friends.links
        code = FRect(box.x, box.y, box.width, box.height - 156)
        if not links:
            yield Panel(code, theme.PAPER)
            yield Label(code.inflate(-28, -20), text("friends.no_network"), 19, theme.INK)
            return
        link = links[self._address % len(links)]
        yield QrCode(code, link)
        base, _, table = link.removeprefix("http://").rpartition("/")
        yield Label(
            FRect(box.x, code.bottom + 4, box.w, 54), f"{base}\n/{table}", 16, face=Face.BOLD
        )
        copy, helping = rows(FRect(box.x, box.bottom - 94, box.width, 94), 2, 6)
        words = text("lobby.copied" if self._copied else "lobby.copy")
        yield Button(copy, words, icon="copy", key="lobby.copy", action=partial(self._copy, link))
        finish = theme.PRIMARY if self._lonely else theme.BUTTON
        yield self.button(helping, Option("friends.help", finish=finish), self._help)

    def _seats(self, box: FRect, lobby: Lobby) -> Iterator[Widget]:
        """Partners are listed together, and share a colour."""
        count = len(lobby.seats)
        height = (box.height - 52 - _AGAINST) / 4
        top = box.y + height * (4 - count) / 2
        for place, seat in enumerate(sorted(range(count), key=pair_of)):
            y = top + place * height + _AGAINST * pair_of(seat)
            yield from self._seat(FRect(box.x, y, box.width, height - 3), lobby, seat)
        between = FRect(box.x, top + height * count / 2 - 3, box.width, _AGAINST + 3)
        yield Label(between, self.stage.text("lobby.against"), 14, theme.MUTED)
        if status := self._status(lobby):
            note = FRect(box.x, box.bottom - 52, box.width, 56)
            yield Label(note, self.stage.text(status), 16, theme.MUTED)

    def _status(self, lobby: Lobby) -> str:
        if not self.friends.connected:
            return "lobby.reconnecting"
        if lobby.started:
            return ""
        if not self.friends.hosting:
            return "lobby.waiting"
        if self.friends.links and not self.friends.accompanied:
            return "friends.scan"
        return "lobby.fill" if any(place.free for place in lobby.seats) else ""

    def _seat(self, row: FRect, lobby: Lobby, seat: Seat) -> Iterator[Widget]:
        stage, place, actions = self.stage, lobby.seats[seat], self._actions(lobby, seat)
        occupant = Occupant(place.name, place.face if place.person else place.regular)
        colour = theme.PAIRS[pair_of(seat)]
        yield Panel(row, theme.WELL)
        yield Panel(FRect(row.topleft, (6, row.height)), theme.flat((*colour, 255), 2))
        face = box_at((row.x + 46, row.centery), 68, 68)
        if lobby.kings and not lobby.started:
            card = box_at(face.center, 78 * SPANISH_ASPECT, 78)
            yield CardPicture(card, wording.picture_of(CARDS_BY_NAME[lobby.kings[seat]]))
        elif place.person or place.regular:
            yield Icon(face, Viewpoint(stage, 0, (occupant,)).portrait(0))
        else:
            yield Panel(face.inflate(-8, -8), theme.SLOT)
        name, note = name_of(stage, occupant) or stage.text("lobby.free"), self._note(place)
        if self.friends.link and seat == self.friends.link.seat:
            note = stage.text("sit.you")
        words = FRect(row.x + 86, row.y + 2, row.w - 94 - _ACTIONS * bool(actions), row.h - 4)
        if note:
            words.height -= 26
            ink = theme.BAD if place.away and not place.regular else theme.MUTED
            yield Label(FRect(words.bottomleft, (words.w, 26)), note, 15, ink, align="left")
        yield Label(words, name, 17, colour, Face.BOLD, "left")
        buttons = box_at((row.right - _ACTIONS / 2 - 4, row.centery), _ACTIONS, 40 * len(actions))
        for box, option in zip(rows(buttons, len(actions) or 1, 2), actions, strict=False):
            button = self.button(box, option, option.action)
            yield replace(button, size=15, key=f"{option.key}:{seat}", once=True)

    def _note(self, place: Place) -> str:
        text = self.stage.text
        if place.free and (place.person or place.regular):
            return text("lobby.reopened")
        if place.person and place.regular:
            return text("lobby.standing_in", name=name_of(self.stage, Occupant(face=place.regular)))
        return text("lobby.away") if place.away else ""

    def _actions(self, lobby: Lobby, seat: Seat) -> list[Option]:
        place, friends, offered = lobby.seats[seat], self.friends, []

        def order(name: str) -> Option:
            return Option(f"lobby.{name}", partial(friends.order, name, seat=seat))

        if lobby.started and place.away and not place.regular:
            offered.append(order("stand_in"))
        if not (friends.hosting and friends.link):
            return offered
        if lobby.started and (place.away or not place.person) and not place.free:
            offered.append(order("readmit"))
        if self._moving not in (None, seat):
            return [Option("lobby.swap.with", partial(self._swap, seat), theme.PRIMARY)]
        if not lobby.started and place.person:
            key = "cancel" if self._moving == seat else "lobby.swap"
            offered.append(Option(key, partial(self._swap, seat)))
        if place.person and seat != friends.link.seat and self._moving is None:
            remove = partial(confirm, self.stage, "lobby.remove", order("remove").action)
            offered.append(Option("lobby.remove", remove))
        return offered[:2]

    def _swap(self, seat: Seat) -> None:
        if self._moving not in (None, seat):
            self.friends.order("swap", **{"seat": self._moving, "with": seat})
        self._moving = seat if self._moving is None else None

    def _copy(self, link: str) -> None:
        self._copied = self.stage.window.copy(link)

    def _help(self) -> None:
        stage, several = self.stage, len(self.friends.links) > 1
        options = [Option("ok", finish=theme.PRIMARY)]
        options += [Option("friends.other_address", self._next_address)] * several
        title, body = stage.text("friends.help"), stage.text("friends.help.body")
        stage.stack.push(Dialog(stage, title, body, options))

    def _next_address(self) -> None:
        self._address, self._copied = self._address + 1, False


def attend(stage: Stage, friends: FriendsTable) -> None:
    """Tells the player of an order that failed, or that the visit is over."""
    friends.watch()
    if cause := friends.ended:
        stage.routes.menu()
        trouble(stage, cause)
    elif friends.complaint:
        cause, friends.complaint = friends.complaint, ""
        trouble(stage, cause)
