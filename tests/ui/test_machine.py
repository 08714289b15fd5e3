"""Small displays, and sound devices that are missing or go away."""

import pygame
import pytest

from game.assets import ASSETS
from game.ui.sound import Sounds
from game.ui.window import fitting


@pytest.mark.parametrize(
    ("remembered", "desktop", "size"),
    [
        ((1280, 720), (1920, 1080), (1280, 720)),
        ((3840, 2160), (1366, 768), (1350, 672)),
        ((1280, 720), (1024, 600), (1008, 504)),
        ((1, 1), (1920, 1080), (800, 600)),
    ],
)
def test_a_remembered_window_fits_the_display(remembered, desktop, size):
    assert fitting(remembered, desktop) == size


@pytest.fixture
def sounds():
    sounds = Sounds()
    sounds.volume = 0.5
    yield sounds
    sounds.close()


def test_every_sound_plays_and_the_device_is_let_go_after_a_silence(sounds):
    for path in (ASSETS / "sounds").iterdir():
        sounds.play(path.stem)
    sounds.update(0)
    assert pygame.mixer.get_busy()
    sounds.update(30)
    assert not pygame.mixer.get_init()


def test_muted_never_opens_the_device(sounds):
    sounds.volume = 0
    sounds.play("card")
    sounds.update(0)
    assert not pygame.mixer.get_init()


def test_with_no_device_there_is_silence_until_one_appears(sounds, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setenv("SDL_AUDIODRIVER", "no-such-driver")
        sounds.play("card")
        sounds.update(0)
    assert not pygame.mixer.get_init()
    sounds.play("card")
    sounds.update(61)
    assert pygame.mixer.get_busy()


def test_a_device_that_goes_away_is_no_error(sounds):
    sounds.play("card")
    sounds.update(0)
    pygame.mixer.quit()
    sounds.play("card")
    sounds.update(0)
    assert pygame.mixer.get_busy()
