"""Sound effects. With no sound device, or one that goes away, the game is simply silent."""

import io
import os
import sys
from contextlib import suppress

import pygame

from game.assets import ASSETS
from game.ui.quiet import quiet_libraries

# An open device wakes the processor many times a second, even when all that it plays is silence.
_CLOSE_AFTER = 20.0
_RETRY_AFTER = 60.0


class Sounds:
    def __init__(self) -> None:
        self.volume = 0.0
        self._loaded: dict[str, pygame.mixer.Sound] = {}
        self._wanted: set[str] = set()
        self._quiet_for = 0.0
        self._retry_in = 0.0

    def play(self, name: str) -> None:
        if self.volume:
            self._wanted.add(name)

    def update(self, seconds: float) -> None:
        """Plays what was asked for, each once, however many times a hurried animation asked."""
        wanted, self._wanted = self._wanted, set()
        self._quiet_for = 0.0 if wanted else self._quiet_for + seconds
        self._retry_in -= seconds
        if wanted and self._retry_in <= 0:
            try:
                for name in wanted:
                    self._start(name)
            except (pygame.error, OSError, NotImplementedError):
                self.close()
                self._retry_in = _RETRY_AFTER
        elif self._loaded and self._quiet_for > _CLOSE_AFTER:
            self.close()

    def close(self) -> None:
        self._loaded.clear()
        with suppress(pygame.error, NotImplementedError):
            pygame.mixer.quit()

    def _start(self, name: str) -> None:
        if not pygame.mixer.get_init():
            if sys.platform == "win32":  # The default, WASAPI, waits 8 s for absent speakers.
                os.environ.setdefault("SDL_AUDIODRIVER", "directsound")
            with quiet_libraries():
                pygame.mixer.init(22050, -16, 1, 512, allowedchanges=0)
        if name not in self._loaded:
            data = (ASSETS / "sounds" / f"{name}.wav").read_bytes()
            self._loaded[name] = pygame.mixer.Sound(io.BytesIO(data))
        self._loaded[name].set_volume(self.volume)
        self._loaded[name].play()
