"""The window: its size, full screen, the pointer and the clipboard."""

import os
import sys
from contextlib import suppress
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.basics.options import SMALLEST_WINDOW
from game.ui import shapes
from game.ui.present import AreaPresenter
from game.ui.sdl import find_sdl, sdl_window
from game.ui.silence_stderr import quiet_libraries

_DESKTOP_FURNITURE = (16, 96)  # Borders, the title bar and a task bar.
_WITHOUT_SCREEN = ("offscreen", "dummy")
_SDL_INIT_VIDEO = 0x20
_SETTLING_SECONDS = 0.5
_POINTERS = {
    "arrow": pygame.SYSTEM_CURSOR_ARROW,
    "hand": pygame.SYSTEM_CURSOR_HAND,
    "text": pygame.SYSTEM_CURSOR_IBEAM,
}

Size = tuple[int, int]


class NoDisplay(Exception):
    pass


def start_video() -> None:
    """Raises NoDisplay, unless a driver with no screen was asked for by name."""
    try:
        with quiet_libraries():
            # Through pygame this would hold the GIL, and keep the game's modules from loading.
            if not pygame.display.get_init() and (sdl := find_sdl()):
                sdl.SDL_InitSubSystem(_SDL_INIT_VIDEO)
            pygame.display.init()
    except pygame.error as error:
        raise NoDisplay(str(error)) from None
    driver = pygame.display.get_driver()
    if driver in _WITHOUT_SCREEN and not os.environ.get("SDL_VIDEODRIVER"):
        raise NoDisplay("no screen was found")
    if driver in ("x11", *_WITHOUT_SCREEN):
        # Otherwise SDL presents through OpenGL, which with no GPU costs 15 ms and 90 MB.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    pygame.font.init()


def fitting(size: Size, desktop: Size) -> Size:
    """A remembered size, made to fit a display that may be smaller than the last."""
    width, height = (
        min(max(side, least), room - furniture)
        for side, least, room, furniture in zip(
            size, SMALLEST_WINDOW, desktop, _DESKTOP_FURNITURE, strict=True
        )
    )
    return width, height


def desktop_size() -> Size:
    return pygame.display.get_desktop_sizes()[0]


def system_locales() -> list[str]:
    """Most wanted first. On Unix, SDL would put LANG first and ignore the other variables."""
    if sys.platform in ("win32", "darwin"):
        return [locale["language"] for locale in pygame.system.get_pref_locales()]
    locales = filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG")))
    return [*os.environ.get("LANGUAGE", "").split(":"), next(locales, "")]


class Shape(NamedTuple):
    """How the window is when it does not fill the screen. The size is its own, unmaximised."""

    size: Size
    maximised: bool


class Window:
    """Its position is never remembered: it opens centred, so it cannot come back off screen."""

    def __init__(self, size: Size, fullscreen: bool, maximised: bool = False) -> None:
        sdl = find_sdl() if pygame.display.get_driver() == "x11" else None
        # On X11, SDL often waits a whole tenth of a second on going full screen. So the window is
        # born as a bare one of the screen's size, and goes full screen once it has been drawn.
        self._born_bare = self._owes_fullscreen = fullscreen and bool(sdl)
        self._window = pygame.Window(
            "Tapete", desktop_size() if self._born_bare else size, pygame.WINDOWPOS_CENTERED,
            resizable=True, allow_high_dpi=True, borderless=self._born_bare, hidden=bool(sdl),
            fullscreen_desktop=fullscreen and not sdl, maximized=maximised and not fullscreen,
        )  # fmt: skip
        self._window.minimum_size = fitting(SMALLEST_WINDOW, desktop_size())
        side = 512 if sys.platform == "darwin" else 64  # There it becomes the Dock's icon.
        self._window.set_icon(shapes.load_svg("icons/app", (side, side)))
        if sdl:  # Through pygame, it would hold the GIL while it waits for the window manager.
            sdl.SDL_ShowWindow(sdl_window(sdl, self._window))
        self._areas = AreaPresenter(self._window)
        self.shape = self.first_shape = Shape(size, maximised)
        self.fullscreen = fullscreen
        self.minimised = False
        self._said_maximised = maximised
        self._maximised_size: Size | None = None
        self._settling = 0.0
        self._pointer: Surface | str | None = None

    @property
    def surface(self) -> Surface:
        return self._window.get_surface()

    @property
    def size(self) -> Size:
        """In the desktop's points, which on a dense screen are fewer than the surface's pixels."""
        return self._window.size

    def resize(self, size: Size) -> None:
        self._window.size = size

    def come_into_view(self) -> None:
        if self.minimised:
            self._window.restore()
            self._window.focus()

    def set_fullscreen(self, on: bool) -> None:
        if on == self.fullscreen:
            return
        self.note_shape()
        self.fullscreen = on
        with suppress(pygame.error):
            if on:
                self._window.set_fullscreen(desktop=True)
            else:
                self._window.set_windowed()
                if self._born_bare:
                    self._take_frame()
                if self.shape.maximised:
                    self._window.maximize()

    def _take_frame(self) -> None:
        self._born_bare = self._owes_fullscreen = False
        self._window.borderless = False
        self._window.size = self.shape.size
        self._window.position = pygame.WINDOWPOS_CENTERED

    def follow(self, event: int) -> None:
        """Takes in what the desktop has done to it."""
        if event in (pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED):
            self._said_maximised = event == pygame.WINDOWMAXIMIZED
        if event != pygame.WINDOWSIZECHANGED:
            self.minimised = event == pygame.WINDOWMINIMIZED
        self._settling = _SETTLING_SECONDS

    def advance(self, seconds: float) -> None:
        """A new size and the news that it is the maximised one come apart, and in any order."""
        if 0 < self._settling <= seconds:
            self.note_shape()
        self._settling -= seconds

    def note_shape(self) -> None:
        # A desktop may take a while to bring it back from filling the screen.
        still_full = self.size in pygame.display.get_desktop_sizes() and not self._said_maximised
        if self.fullscreen or still_full:
            return
        if self._said_maximised:
            self._maximised_size = self.size
        # SDL also says "restored" of a maximised window that is back from the task bar.
        maximised = self.size == self._maximised_size
        self.shape = Shape(self.shape.size if maximised else self.size, maximised)

    def to_pixels(self, point: tuple[float, float]) -> tuple[float, float]:
        density = self.surface.width / max(1, self._window.size[0])
        return point[0] * density, point[1] * density

    def present(self, areas: list[Rect]) -> None:
        if areas == [self.surface.get_rect()] or not self._areas.present(areas):
            # While a window is being resized SDL may have dropped its surface; an event follows.
            with suppress(pygame.error):
                self._window.flip()
        if self._owes_fullscreen:
            self._owes_fullscreen = False
            with suppress(pygame.error):
                self._window.set_fullscreen(desktop=True)

    def set_pointer(self, pointer: Surface | str) -> None:
        """A picture, "hand", "text" or "arrow"."""
        if pointer == self._pointer:
            return
        self._pointer = pointer
        with suppress(pygame.error):  # The dummy driver has no pointers.
            if isinstance(pointer, Surface):
                pygame.mouse.set_cursor(pointer.get_rect().center, pointer)
            else:
                pygame.mouse.set_cursor(_POINTERS[pointer])

    def clipboard(self) -> str:
        try:
            return pygame.scrap.get_text()
        except (pygame.error, UnicodeError):
            return ""

    def copy(self, text: str) -> bool:
        try:
            pygame.scrap.put_text(text)
        except pygame.error:
            return False
        return True

    def close(self) -> None:
        self._window.destroy()
        pygame.event.clear(pump=False)  # Its last events are not for a later window.
