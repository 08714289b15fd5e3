"""Small displays, and sound devices that are missing, go away or hang."""

from threading import Event

import pygame
import pytest

from game.basics.assets import ASSETS
from game.basics.worker import Worker
from game.ui import sound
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
    sounds = Sounds(Worker(inline=True))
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


class Hang:
    """Stands in for a call to a sound server that answers only when it is told to."""

    def __init__(self):
        self.called, self.answer = Event(), Event()

    def __call__(self):
        self.called.set()
        self.answer.wait(30)


@pytest.fixture
def threaded():
    """Sounds as shipped, and a way to wait for all that has been asked of the device."""
    worker = Worker()
    sounds = Sounds(worker)
    sounds.volume = 0.5
    yield sounds, lambda: worker.submit(lambda stop: None).wait()
    sounds.close()


def ask_for_a_card(sounds, after):
    sounds.play("card")
    sounds.update(after)


def test_a_server_that_does_not_answer_is_left_alone_and_tried_again_later(threaded, monkeypatch):
    sounds, caught_up = threaded
    monkeypatch.setattr(sound, "_knock", hang := Hang())
    ask_for_a_card(sounds, 0)
    assert hang.called.wait(30)
    ask_for_a_card(sounds, 10)
    hang.answer.set()
    caught_up()
    assert not pygame.mixer.get_init()
    ask_for_a_card(sounds, 61)
    caught_up()
    assert pygame.mixer.get_init()


def test_play_goes_on_while_the_device_is_slow_to_close_and_no_sound_comes_late(
    threaded, monkeypatch
):
    sounds, caught_up = threaded
    started = []
    monkeypatch.setattr(sounds, "_start", started.append)
    with monkeypatch.context() as patch:
        patch.setattr(pygame.mixer, "quit", hang := Hang())
        ask_for_a_card(sounds, 0)
        caught_up()
        sounds.update(30)
        assert hang.called.wait(30)
        ask_for_a_card(sounds, 0)
        sounds.play("win")
        sounds.update(5)
        hang.answer.set()
        caught_up()
    assert started == ["card", "win"]
