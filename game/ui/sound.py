"""Sounds and music. With no sound device, or one that goes away or hangs, the game is silent.

Only the worker touches the device: even a healthy one can take over a second to close.
"""

import os
import sys
from contextlib import suppress
from typing import TYPE_CHECKING

import pygame

from game.basics.worker import Worker
from game.ui.music import VOICES, Mix
from game.ui.sdl import find_mixer, find_sdl
from game.ui.silence_stderr import quiet_libraries
from game.ui.sound_variants import SoundVariant, SoundVariants

if TYPE_CHECKING:
    from game.ui.loops import Loops

# An open device wakes the processor many times a second, even when all that it plays is silence.
_CLOSE_AFTER = 20.0
_RETRY_AFTER = 60.0
_HUNG_AFTER = 3.0
_STALE_AFTER = 0.5  # A sound later than this would belong to nothing on screen.
_SDL_INIT_AUDIO = 0x10


class Sounds:
    def __init__(self, worker: Worker) -> None:
        self.volume = self.music_volume = 0.0
        self.hung = False  # Whether `close` gave up waiting for the device.
        self._worker = worker
        self._takes = SoundVariants()
        self._wanted: dict[str, int] = {}
        self._now = 0.0
        self._close_at: float | None = None
        self._music = Mix(), 0.0  # With its volume, as last sent to the worker.
        # The rest are the worker's.
        self._loaded: dict[SoundVariant, pygame.mixer.Sound] = {}
        self._loops: Loops | None = None
        self._retry_at = 0.0
        if sys.platform == "win32":  # The default, WASAPI, waits 8 s for absent speakers.
            os.environ.setdefault("SDL_AUDIODRIVER", "directsound")

    def play(self, name: str, rise: int = 0) -> None:
        """`rise` raises the pitch by so many steps of a scale."""
        if self.volume:
            self._wanted[name] = rise

    def update(self, seconds: float, place: str = "", music_level: int = 0) -> None:
        """Plays what was asked for, each once, however many times a hurried animation asked,
        and the music of that place."""
        wanted, self._wanted = self._wanted, {}
        now = self._now = self._now + seconds
        before = self._music
        mix = before[0].toward(place, music_level if self.music_volume else 0, seconds)
        music = self._music = (Mix(), 0.0) if mix.silent else (mix, self.music_volume)
        if wanted or not mix.silent:
            self._close_at = now + _CLOSE_AFTER
        if wanted or music != before:
            takes = [self._takes.next(*each) for each in wanted.items()]
            self._worker.submit(lambda _stop: self._play(takes, *music, now))
        elif self._close_at is not None and now > self._close_at:
            self._close_at = None
            self._worker.submit(lambda _stop: self._close_device())

    def close(self) -> None:
        self._retry_at = float("inf")
        closing = self._worker.submit(lambda _stop: self._close_device())
        closing.wait(_HUNG_AFTER)
        self._worker.close()
        self.hung = not closing.done

    def _play(self, takes: list[SoundVariant], mix: Mix, volume: float, asked_at: float) -> None:
        if asked_at < self._retry_at:
            return
        try:
            if not pygame.mixer.get_init():
                self._open_device()
            if self._now - asked_at < _STALE_AFTER:
                for take in takes:
                    self._start(take)
            self._play_music(mix, volume)
        except (pygame.error, OSError, NotImplementedError):
            self._close_device()
            self._retry_at = max(self._retry_at, self._now + _RETRY_AFTER)

    def _play_music(self, mix: Mix, volume: float) -> None:
        if self._loops and (mix.silent or mix.place != self._loops.place):
            self._loops.stop()
            self._loops = None
        if not mix.silent:
            from game.ui.loops import Loops

            self._loops = self._loops or Loops(mix.place)
            self._loops.follow(mix, volume)

    def _open_device(self) -> None:
        began = self._now
        with quiet_libraries():
            _knock()
            if self._now - began > _HUNG_AFTER:
                raise TimeoutError("the sound server does not answer")
            pygame.mixer.init(22050, -16, 1, 512, allowedchanges=0)
        # A quick count must not crowd out the fanfare.
        pygame.mixer.set_num_channels(16 + len(VOICES))
        pygame.mixer.set_reserved(len(VOICES))
        # pygame hears of each sound's end with the GIL, which Windows keeps while the window is
        # dragged, so that all sound would stall.
        if mixer := find_mixer():
            mixer.Mix_ChannelFinished(None)

    def _close_device(self) -> None:
        self._loaded.clear()
        self._loops = None
        with suppress(pygame.error, NotImplementedError):
            pygame.mixer.quit()

    def _start(self, take: SoundVariant) -> None:
        if take not in self._loaded:
            self._loaded[take] = pygame.mixer.Sound(take.wav())
        self._loaded[take].set_volume(self.volume)
        self._loaded[take].play()


def _knock() -> None:
    """Waits for the sound server without the GIL. `mixer.init` would stop every thread to wait."""
    if (sdl := find_sdl()) and sdl.SDL_InitSubSystem(_SDL_INIT_AUDIO) == 0:
        sdl.SDL_QuitSubSystem(_SDL_INIT_AUDIO)
