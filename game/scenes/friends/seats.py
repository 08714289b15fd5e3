"""The sheet with the link and the chairs, and what the owner or a guest can do about them."""

import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.controllers.friends_table import FriendsTable
from game.logic.guinote.moves import Seat
from game.net.lobby import Claim, Lobby
from game.scenes.friends.chairs import CHAIR_WIDTH, Offers, face_of, round_table
from game.scenes.friends.own_name import with_name
from game.scenes.friends.people import Watchers, ask_to_remove, claim_number
from game.scenes.friends.qr import QrCode
from game.scenes.kit.overlay import Dialog, Option, Overlay, confirm
from game.scenes.kit.stage import Stage
from game.ui import theme
from game.ui.canvas import box_at, rows
from game.ui.text import Face
from game.ui.widgets import Button, Icon, Label, Panel, Widget

_AROUND_THE_CODE = 226  # The words above it, and the address and buttons below.
_STATUS = 50
_LONELY_AFTER = 45.0


class Seats(Overlay):
    opaque = True

    def __init__(self, stage: Stage, friends: FriendsTable) -> None:
        super().__init__(stage)
        self.friends = friends
        self._address = 0
        self._copied = ""
        self._moved = False  # Whether the link is not the one that the guests came by.
        self._moving: Seat | None = None  # Picked up, to be put down in another seat.
        self._lonely_at = time.monotonic() + _LONELY_AFTER
        self._seen: tuple[object, ...] = (None,)
        friends.wake_in(_LONELY_AFTER + 0.1)

    @property
    def home(self) -> str:
        return self.options()[-1].key

    def options(self) -> Sequence[Option]:
        """For the foot of the sheet. The last has the focus."""
        friends = self.friends
        subject = "lobby.close" if friends.hosting else "lobby.leave"
        leave = Option(subject, partial(confirm, self.stage, subject, self.give_up), theme.DANGER)
        if not friends.hosting and friends.seat is None:
            leave = Option("lobby.stop_watching", self.give_up)
        return [leave, *self.door(), Option("pause.resume", self.back, theme.PRIMARY)]

    def door(self) -> list[Option]:
        lobby = self.friends.lobby
        if not (lobby and self.friends.hosting):
            return []
        key = "lobby.door.close" if lobby.door_open else "lobby.door.open"
        return [Option(key, partial(self.friends.order, "door", open=not lobby.door_open))]

    def give_up(self) -> None:
        self.friends.give_up()
        self.stage.routes.menu()

    def show_new_link(self) -> None:
        self._moved, self._address = True, 0
        self.deafen()
        self.refresh()

    def ask_in(self, ask: Callable[[], None]) -> None:
        if self.friends.drops_other_table:
            confirm(self.stage, "friends.replace", ask)
        else:
            ask()

    def button(self, box: FRect, option: Option, action: Callable[[], object]) -> Button:
        text, tip = self.stage.text, f"{option.key}.tip"
        return replace(super().button(box, option, action), tip=text(tip) if tip in text else "")

    def choose(self, option: Option) -> None:
        """The sheet stays, to show what the order does."""
        option.action()

    def watch(self) -> None:
        friends = self.friends
        standing = friends.lobby is None, friends.outside, friends.own_claim, friends.seat
        seen = (
            standing,
            friends.lobby,
            friends.links,
            friends.long_away,
            self._status(),
            self._lonely,
        )
        if seen != self._seen:
            if standing != self._seen[0]:  # Other buttons have come, and under the pointer.
                self.form.focused = self.form.pressed = ""
            self._seen = seen
            self.refresh()

    def build(self) -> Iterable[Widget]:
        stage, friends, lobby = self.stage, self.friends, self.friends.lobby
        sheet = stage.canvas.middle(960, 660).inflate(-26, -26)
        inside = FRect(sheet.x + 20, sheet.y + 18, sheet.width - 40, sheet.height - 90)
        yield Panel(sheet, theme.SHEET)
        if lobby is None:
            yield Label(inside, stage.text("lobby.connecting"), 22)
        elif (claim := friends.own_claim) and not friends.hosting:
            yield from self._waiting(inside, claim)
        else:
            if friends.hosting:
                width = min(inside.height - _AROUND_THE_CODE, inside.width - 3 * CHAIR_WIDTH - 18)
                yield from self._invitation(FRect(inside.topleft, (width, inside.height - 8)))
                inside = FRect(inside.x + width + 10, inside.y, inside.w - width - 10, inside.h)
            yield from self._table(inside, lobby)
        yield from self.footer(sheet, self.options())

    @property
    def _lonely(self) -> bool:
        return not self.friends.accompanied and time.monotonic() >= self._lonely_at

    def _waiting(self, box: FRect, claim: Claim) -> Iterator[Widget]:
        text, (x, y) = self.stage.text, box.center
        yield Icon(box_at((x, y - 130), 150, 150), face_of(self.stage, claim.face))
        title = box_at((x, y - 16), box.width, 56)
        yield Label(title, text("claim.waiting"), 26, theme.GOLD, Face.TITLE)
        yield from claim_number(box_at((x, y + 60), 110, 68), claim)
        words = text("claim.number" if self.friends.connected else self._status())
        yield Label(box_at((x, y + 150), 620, 96), words, 19)

    def _invitation(self, box: FRect) -> Iterator[Widget]:
        text, links = self.stage.text, self.friends.links
        copy, helping = rows(FRect(box.x, box.bottom - 94, box.width, 94), 2, 6)
        finish = theme.PRIMARY if self._lonely else theme.BUTTON
        yield replace(
            self.button(helping, Option("friends.help", finish=finish), self._help), size=17
        )
        if not links:
            note = FRect(box.topleft, (box.width, copy.bottom - box.y))
            yield Panel(note, theme.PAPER)
            yield Label(note.inflate(-24, -20), text("friends.no_network"), 18, theme.INK)
            return
        link = links[self._address % len(links)]
        code = FRect(box.x, copy.top - 62 - box.width, box.width, box.width)
        heading = FRect(box.topleft, (box.width, code.top - box.y - 4))
        words = text("friends.scan.again" if self._moved else "friends.scan")
        yield Label(heading, words, 16, theme.GOLD, Face.BOLD)
        yield QrCode(code, link)
        base, _, table = link.removeprefix("http://").rpartition("/")
        address = FRect(box.x, code.bottom + 4, box.width, 54)
        yield Label(address, f"{base}\n/{table}", 15, face=Face.BOLD)
        words = text("lobby.copied" if self._copied == link else "lobby.copy")
        yield Button(
            copy, words, icon="copy", size=17, key="lobby.copy", action=partial(self._copy, link)
        )

    def _table(self, box: FRect, lobby: Lobby) -> Iterator[Widget]:
        stage, friends = self.stage, self.friends
        chairs = FRect(box.topleft, (box.width, box.height - _STATUS))
        offers = [self._offers(lobby, seat) for seat in range(len(lobby.seats))]
        yield from round_table(stage, chairs, lobby, friends.seat, offers)
        if lobby.watchers:
            yield Button(
                FRect(box.right - 140, box.y, 140, 40),
                stage.text("lobby.watching", count=len(lobby.watchers)),
                icon="eye",
                size=15,
                key="lobby.watchers",
                action=lambda: stage.stack.push(Watchers(stage, friends)),
            )
        if status := self._status():
            line = FRect(chairs.bottomleft, (box.width, _STATUS + 2))
            yield Label(line, stage.text(status), 15, theme.MUTED)

    def _status(self) -> str:
        friends, lobby = self.friends, self.friends.lobby
        if not (lobby and friends.connected):
            return "lobby.host_left" if friends.host_left else "lobby.reconnecting"
        if friends.outside:
            return "lobby.choose"
        if lobby.started:
            return ""
        if not friends.hosting:
            return "lobby.waiting"
        return "lobby.fill" if any(place.free for place in lobby.seats) else ""

    def _offers(self, lobby: Lobby, seat: Seat) -> Offers:
        stage, friends, place = self.stage, self.friends, lobby.seats[seat]
        if self._moving is not None and not lobby.started:
            key = "cancel" if self._moving == seat else "lobby.swap.with"
            finish = theme.BUTTON if self._moving == seat else theme.PRIMARY
            return Offers(Option(key, partial(self._swap, seat), finish))
        vacate = None
        if friends.hosting and seat == friends.seat:
            stand: Callable[[], None] = partial(friends.order, "leave")
            if lobby.started:
                stand = partial(confirm, stage, "lobby.stand_up", stand)
            vacate = Option("lobby.stand_up", stand)
        elif friends.hosting and place.person:
            words = stage.text("lobby.remove.named", name=place.name)
            remove = partial(ask_to_remove, stage, friends, place)
            vacate = Option("lobby.remove", remove, words=words)
        return Offers(self._main_offer(lobby, seat), vacate)

    def _main_offer(self, lobby: Lobby, seat: Seat) -> Option | None:
        friends, place = self.friends, lobby.seats[seat]
        standing = friends.seat is None
        if standing and not place.person:
            # A regular's chair, or any behind a closed door, is the owner's to give.
            open_to_all = place.free and (lobby.door_open or friends.hosting)
            ask = partial(friends.sit if open_to_all else friends.claim, seat)
            key = "lobby.sit" if open_to_all or friends.hosting else "lobby.ask_for_seat"
            sit = partial(self.ask_in, partial(with_name, self.stage, ask))
            return Option(
                key, sit, theme.PRIMARY if friends.outside and place.free else theme.BUTTON
            )
        if standing and not friends.hosting:
            return Option("lobby.its_me", partial(self.ask_in, partial(friends.claim, seat)))
        if seat in friends.long_away:
            return Option("lobby.stand_in", partial(friends.order, "stand_in", seat=seat))
        if friends.hosting and place.person and not lobby.started:
            return Option("lobby.swap", partial(self._swap, seat))
        return None

    def _swap(self, seat: Seat) -> None:
        if self._moving not in (None, seat):
            self.friends.order("swap", **{"seat": self._moving, "with": seat})
        self._moving = seat if self._moving is None else None

    def _copy(self, link: str) -> None:
        self._copied = link if self.stage.window.copy(link) else ""

    def _help(self) -> None:
        stage, several = self.stage, len(self.friends.links) > 1
        options = [Option("ok", finish=theme.PRIMARY)]
        options += [Option("friends.other_address", self._next_address)] * several
        title, body = stage.text("friends.help"), stage.text("friends.help.body")
        stage.stack.push(Dialog(stage, title, body, options))

    def _next_address(self) -> None:
        self._address += 1
