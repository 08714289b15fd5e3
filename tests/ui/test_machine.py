"""Small displays, the system's language, and sound devices that are missing, go away or hang."""

import sys
from threading import Event

import pygame
import pytest

from game.basics.assets import ASSETS
from game.basics.worker import Worker
from game.ui import sound
from game.ui.catalogue import preferred_language
from game.ui.sound import Sounds
from game.ui.window import fitting, system_locales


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


@pytest.mark.skipif(sys.platform in ("win32", "darwin"), reason="those have their own setting")
@pytest.mark.parametrize(
    ("variables", "language"),
    [
        ("LANG=es_ES.UTF-8 LANGUAGE=ca:es", "ca"),
        ("LANG=es_ES.UTF-8 LANGUAGE=eu:en_GB", "en"),
        ("LANG=en_GB.UTF-8 LANGUAGE=cak", "en"),
        ("LANG=es_ES LC_MESSAGES=ca_ES@valencia", "ca"),
        ("LANG=ca_ES LC_MESSAGES=ca_ES LC_ALL=en_US.UTF-8", "en"),
        ("LANG=ca_ES LC_ALL= LANGUAGE=", "ca"),
        ("LANG=ca_ES LC_ALL=C", "es"),
    ],
)
def test_the_systems_language_is_found_as_gettext_finds_it(monkeypatch, variables, language):
    monkeypatch.setattr("os.environ", dict(each.split("=") for each in variables.split()))
    assert preferred_language(system_locales()) == language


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


def test_the_end_of_a_sound_calls_no_python_so_dragging_the_window_cannot_stall_it(sounds, window):
    sounds.play("card")
    sounds.update(0)
    pygame.mixer.Channel(0).set_endevent(pygame.USEREVENT)
    pygame.mixer.Channel(0).play(pygame.mixer.Sound(buffer=bytes(1000)), loops=-1)
    pygame.mixer.Channel(0).stop()
    assert not pygame.event.get(pygame.USEREVENT)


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
    assert [take.file for take in started] == ["card", "win"]
