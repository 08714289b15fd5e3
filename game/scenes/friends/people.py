"""Questions about one person: letting them in, and removing them. Also those who watch."""

from collections.abc import Iterable
from functools import partial

from pygame import FRect

from game.controllers.friends_table import FriendsTable
from game.net.lobby import Claim, Place, Watcher
from game.play.terms import Occupant
from game.scenes.friends.chairs import face_of
from game.scenes.guinote.viewpoint import name_of
from game.scenes.kit.overlay import Dialog, Option, Overlay
from game.scenes.kit.stage import Stage
from game.ui import theme
from game.ui.canvas import box_at, columns, rows
from game.ui.text import Face
from game.ui.widgets import Button, Icon, Label, Panel, Widget

_WATCHERS_ACROSS = 4


def claim_number(box: FRect, claim: Claim) -> Iterable[Widget]:
    """It is on both screens, to tell apart two who give one name."""
    yield Panel(box, theme.COUNTER)
    yield Label(box, str(claim.number), 34, theme.GOLD, Face.BOLD)


class Knock(Overlay):
    """It goes by itself if the claim is withdrawn, or somebody else answers it."""

    def __init__(self, stage: Stage, friends: FriendsTable, claim: Claim) -> None:
        super().__init__(stage, unasked=True)
        self._friends, self._claim = friends, claim
        self._refuse = Option("knock.refuse", partial(friends.answer, claim, False))

    @property
    def home(self) -> str:
        return self._refuse.key  # A key that was meant for a card must not show anybody's hand.

    def back(self) -> None:
        self.choose(self._refuse)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._friends.next_claim != self._claim:
            self.stage.stack.close(self)

    def build(self) -> Iterable[Widget]:
        stage, claim, scale = self.stage, self._claim, self.stage.canvas.text_scale
        box = stage.canvas.middle(min(620 * scale, 772), 130 + 220 * scale)
        yield Panel(box, theme.PAPER)
        yield Panel(box.inflate(-12, -12), theme.outline((*theme.RED, 150), 1.5, 2))
        title = FRect(box.x + 20, box.y + 16, box.width - 40, 48)
        yield Label(title, stage.text("knock", name=claim.name), 24, theme.RED, Face.TITLE)
        face = box_at((box.x + 104, box.centery - 46), 132, 132)
        yield Icon(face, face_of(stage, claim.face))
        yield from claim_number(box_at((face.centerx, face.bottom + 26), 96, 60), claim)
        words = FRect(face.right + 24, title.bottom, box.right - face.right - 52, box.h - 144)
        yield Label(words, "\n\n".join(self._sentences()), 18, theme.INK, align="left")
        admit = Option("knock.admit", partial(self._friends.answer, claim, True), theme.PRIMARY)
        yield from self.footer(box, [self._refuse, admit])

    def _sentences(self) -> Iterable[str]:
        text, claim, lobby = self.stage.text, self._claim, self._friends.lobby
        if claim.seat is None or lobby is None:
            yield text("knock.watch")
        else:
            place = lobby.seats[claim.seat]
            holder = name_of(self.stage, Occupant(place.name, place.regular))
            if place.free:
                yield text("knock.free")
            elif claim.seat == self._friends.seat:
                yield text("knock.yours")
            else:
                yield text("knock.back" if claim.name == place.name else "knock.seat", name=holder)
                if place.person and not place.away:
                    yield text("knock.in_use")
        yield text("knock.number", number=claim.number)


def ask_to_remove(stage: Stage, friends: FriendsTable, person: Place | Watcher) -> None:
    """By their id, so that whoever has that chair by the time of the answer keeps it."""
    remove = partial(friends.order, "remove", id=person.id)
    options = Option("cancel"), Option("lobby.remove.yes", remove, theme.DANGER)
    body = "lobby.remove.body" if isinstance(person, Place) else "lobby.remove.watcher"
    title = stage.text("lobby.remove.question", name=person.name)
    stage.stack.push(Dialog(stage, title, stage.text(body), options, unasked=True))


class Watchers(Overlay):
    opaque = True

    def __init__(self, stage: Stage, friends: FriendsTable) -> None:
        super().__init__(stage)
        self._friends = friends
        self._watchers: tuple[Watcher, ...] = ()
        self.watch()

    @property
    def home(self) -> str:
        return "close"

    def watch(self) -> None:
        lobby = self._friends.lobby
        if lobby and lobby.watchers != self._watchers:
            self._watchers = lobby.watchers
            self.refresh()

    def build(self) -> Iterable[Widget]:
        stage, count = self.stage, len(self._watchers)
        lines = max(1, -(-count // _WATCHERS_ACROSS))
        sheet = stage.canvas.middle(774, min(574, 160 + 190 * lines))
        yield from self.sheet(sheet, stage.text("lobby.watchers"))
        across = max(1, min(count, _WATCHERS_ACROSS))
        grid = box_at((sheet.centerx, sheet.centery - 4), 180 * across, sheet.height - 152)
        cells = (cell for row in rows(grid, lines) for cell in columns(row, across))
        for cell, watcher in zip(cells, self._watchers, strict=False):
            side = min(88, cell.height - 96)
            face = box_at((cell.centerx, cell.y + side / 2), side, side)
            yield Icon(face, face_of(stage, watcher.face))
            name = FRect(cell.x, face.bottom, cell.width, 58)
            yield Label(name, watcher.name, 15, face=Face.BOLD)
            if self._friends.hosting:
                yield Button(
                    FRect(cell.x + 16, name.bottom, cell.width - 32, 36),
                    stage.text("lobby.remove"),
                    size=15,
                    key=f"lobby.remove:{watcher.id}",
                    action=partial(ask_to_remove, stage, self._friends, watcher),
                )
        yield from self.footer(sheet, [Option("close", finish=theme.PRIMARY)])
