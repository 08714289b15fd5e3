"""Works the real game with no screen, through the same events that a window would send."""

import os
import time
import zlib
from random import Random

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["TAPETE_ADDRESS"] = "127.0.0.1"  # «Con amigos» must listen on nothing else.

import pygame

from game.app import App
from game.basics.options import Options
from game.basics.worker import Worker
from game.logic.guinote.board import STANDARD
from game.logic.guinote.deal import apply, legal_moves
from game.logic.guinote.match import first_deal, vueltas_after
from game.logic.guinote.moves import Call, Play, Swap
from game.shell.loop import STEP
from game.storage.folder import Folder
from game.storage.opening import open_store
from game.ui.card_drawing import aspect_of
from game.ui.compositor import paint
from game.ui.window import start_video
from tests.support import saved_match, turned

QUICK = {
    "level": "easy",
    "partner_level": "easy",
    "muted": True,
    "language": "es",
    "experience": "knows",
}
SETTLING_SECONDS = 120


def plain_card(wanted):
    """A patch of a colour that is this picture's alone: as telling as the art, and far quicker."""
    size = max(1, round(wanted.height * aspect_of(wanted.name))), wanted.height
    picture = pygame.Surface(size[::-1] if abs(wanted.angle) > 45 else size, pygame.SRCALPHA)
    picture.fill((*zlib.crc32(repr(wanted).encode()).to_bytes(4)[:3], 230))
    return picture


class Driver:
    """With no seed it is the game as shipped, which saves, thinks and paints on other threads."""

    def __init__(self, path, size=(800, 600), seed=1, options=None, seat=0, **settings):
        start_video()
        self.seat = seat  # Where `sit_at` puts the person.
        self.elsewhere = lambda seconds: None  # What goes on outside the game while it runs.
        self.threads = seed is None
        self.store = open_store(Folder(path, Worker(inline=not self.threads)))
        self.store.settings.override(**(QUICK | settings))
        self.app = App(options or Options(size=size), self.store, seed)
        self.stage, self.routes = self.app.stage, self.app.routes

    @property
    def top(self):
        return self.stage.stack.top

    @property
    def scene(self):
        return type(self.top).__name__

    def close(self):
        self.app.close()
        self.store.close()

    def send(self, kind, **fields):
        pygame.event.post(pygame.Event(kind, **fields))
        self.app.take_input()

    def pixel(self, target):
        """Where a widget is, given its key; or a point in layout units."""
        if isinstance(target, str):
            widget = self.top.form.find(target)
            assert widget, f"no {target} in {self.scene}: {self.targets()}"
            target = widget.box.center
        return round(target[0] * self.stage.canvas.unit), round(target[1] * self.stage.canvas.unit)

    def point(self, target):
        self.send(pygame.MOUSEMOTION, pos=self.pixel(target))

    def click(self, target, settle=True):
        self.drag(target, target, settle)

    def drag(self, start, end, settle=True):
        start, end = self.pixel(start), self.pixel(end)
        self.send(pygame.MOUSEBUTTONDOWN, pos=start, button=1)
        self.send(pygame.MOUSEMOTION, pos=end)
        self.send(pygame.MOUSEBUTTONUP, pos=end, button=1)
        if settle:
            self.settle()

    def key(self, key, mod=0, settle=True):
        self.send(pygame.KEYDOWN, key=key, mod=mod)
        self.send(pygame.KEYUP, key=key, mod=mod)
        if settle:
            self.settle()

    def resize(self, size):
        self.stage.window.resize(size)
        self.send(pygame.WINDOWSIZECHANGED, x=size[0], y=size[1])

    def wait(self, seconds):
        for _ in range(round(seconds / STEP)):
            self.elsewhere(STEP)
            self.app.update(STEP)

    def settle(self):
        """Runs until the game waits for the player. A game that never does has stalled."""
        patience = 0.001  # Grows to some 40 s in all, so that a slow thread is not called a stall.
        for _ in range(SETTLING_SECONDS * 2):
            self.wait(0.5)
            self.app.items()
            if not self.app.busy:
                return
            if self.threads:
                time.sleep(patience := patience * 1.03)
        raise AssertionError(f"stalled in {self.scene}")

    def targets(self):
        return [widget.key for widget in self.top.form.widgets if widget.key]

    def texts(self):
        return [text for widget in self.top.form.widgets if (text := getattr(widget, "text", ""))]

    def says(self, words):
        return any(words in text for text in self.texts())

    def fresh_painting(self):
        """The same state, with everything rebuilt and painted from nothing."""
        self.stage.stack.restyle()
        if self.threads:
            self._await_pictures()
        surface = self.stage.window.surface.copy()
        surface.fill("magenta")
        paint(surface, self.app.items())
        return surface

    def _await_pictures(self):
        """No time passes for the game or the other players, who would go on playing."""
        deadline = time.monotonic() + SETTLING_SECONDS
        while time.monotonic() < deadline:
            self.app.update(0)
            self.app.items()
            if not self.app.busy:
                return
            time.sleep(0.002)
        raise AssertionError(f"{self.scene} was never painted")

    def sit_at(self, deals, tally=None, settle=True, **more):
        """Opens the guiñote table on a saved partida, whose seat 0 becomes the person's."""
        seat = self.seat % deals[0].board.seats
        deals, tally = [turned(deal, seat) for deal in deals], tally and tally.seen_from(seat)
        more = {"viewer": seat} | more
        earlier = self.store.matches.latest
        saved = saved_match(deals, tally, **more)
        self.store.matches.replace((earlier or saved).id, saved)
        self.routes.guinote()
        table = self.top
        if settle:
            self.settle()
        return table


def partida_where(wanted, rules=STANDARD, first_seed=0):
    """The deals of a random partida, up to the first position that is `wanted`.

    The computer seats have declared all that they can, as they would have at a table, and the
    person never exchanges the seven.
    """
    for seed in range(first_seed, first_seed + 5000):
        rng = Random(seed)
        deals = [first_deal(rng, rules)]
        while deals[-1].board.winner is None:
            deal = deals[-1]
            if deal.board.over:
                deals.append(vueltas_after(deal.board, rng))
                continue
            moves = [(s, m) for s in range(deal.board.seats) for m in legal_moves(deal, s)]
            moves = [move for move in moves if move != (0, Swap()) and move[1] != Call()]
            declarations = [(s, m) for s, m in moves if not isinstance(m, Play)]
            deals[-1] = deal = apply(deal, *(declarations or [rng.choice(moves)])[-1])
            others = (m for s in range(1, deal.board.seats) for m in legal_moves(deal, s))
            if all(isinstance(move, Play | Call) for move in others) and wanted(deal):
                return deals
    raise AssertionError("no such position was found")
