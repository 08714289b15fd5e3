"""Nobody has listened to the music, so it is measured, as the mixer holds it."""

import json
import math
import wave

import numpy as np
import pygame
import pytest

from game.basics.worker import Worker
from game.ui import loops
from game.ui.loops import MUSIC, strung
from game.ui.music import PIECES, Mix
from game.ui.sound import Sounds

RATE = 22050
PLACES = [place for place in PIECES if place]
TUNES = sorted(set(PIECES.values()))


def samples(data):
    return np.frombuffer(data, "<i2") / 32768


def recording(path):
    with wave.open(str(path)) as file:
        return samples(file.readframes(file.getnframes()))


def decibels(signal):
    return 20 * math.log10(signal.std())


def cents_off(signal, note):
    """From the strongest partial within a semitone of where the note should be."""
    hertz = 440 * 2 ** ((note - 69) / 12)
    spectrum = abs(np.fft.rfft(signal * np.hanning(len(signal)), 16 * RATE))
    low, high = (round(16 * hertz * 2 ** (semitones / 12)) for semitones in (-1, 1))
    assert spectrum[low:high].max() > spectrum.max() / 5
    return 1200 * math.log2((low + spectrum[low:high].argmax()) / 16 / hertz)


@pytest.fixture
def sounds(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    sounds = Sounds(Worker(inline=True))
    sounds.volume = sounds.music_volume = 0.5
    yield sounds
    sounds.close()


def playing():
    channels = map(pygame.mixer.Channel, range(pygame.mixer.get_num_channels()))
    return [channel.get_sound() for channel in channels if channel.get_busy()]


def heard():
    return sum(sound.get_volume() > 0 for sound in playing())


def test_every_string_is_within_five_cents_of_concert_pitch():
    files = sorted(MUSIC.glob("notes/ba*.wav"))
    assert len(files) == 18
    for file in files:
        assert abs(cents_off(recording(file), int(file.stem[-2:]))) < 5, file.name


@pytest.mark.parametrize(
    ("chord", "notes"), [("A", (57, 61, 64)), ("D", (57, 62, 66)), ("E", (56, 62, 64))]
)
def test_each_chord_has_its_notes_in_tune(chord, notes):
    signal = recording(MUSIC / "notes" / f"chord-{chord}.wav")
    assert max(abs(cents_off(signal, note)) for note in notes) < 5


@pytest.mark.parametrize("piece", TUNES)
def test_the_tune_keeps_to_a_major_and_ends_on_a(piece):
    score = json.loads((MUSIC / f"{piece}.json").read_bytes())
    tune, second = (
        [int(note[-2:]) for note, *_ in score[voice] if note != "rest"]
        for voice in ("tune", "second")
    )
    assert {note % 12 for note in tune + second} <= {9, 11, 1, 2, 4, 6, 8}
    assert tune[-1] % 12 == 9
    # Thirds, fourths, fifths and sixths.
    assert {high - low for high, low in zip(tune, second, strict=True)} <= {3, 4, 5, 7, 8, 9}


@pytest.mark.parametrize("piece", TUNES)
def test_the_voices_stay_in_step_and_go_round_without_a_click(piece):
    voices = [samples(data) for data in strung(piece).values()]
    longest = max(map(len, voices))
    assert 25 < longest / RATE < 40
    for voice in voices:
        assert longest % len(voice) == 0
        assert abs(voice[0] - voice[-1]) < 0.001


@pytest.mark.parametrize("piece", TUNES)
def test_the_whole_band_is_soft_and_leaves_room_for_a_fanfare(piece):
    voices = [samples(data) for data in strung(piece).values()]
    band = sum(np.resize(voice, max(map(len, voices))) for voice in voices)
    assert -30 < decibels(band) < -22
    assert abs(band).max() < 0.5
    assert abs(band.mean()) < 0.001


@pytest.mark.parametrize("place", PLACES)
def test_a_murmur_is_quiet_and_even_and_has_no_seam(sounds, place):
    sounds.update(1, place, 1)
    murmur = samples(playing()[-1].get_raw())
    assert len(murmur) == pytest.approx(8 * RATE, abs=3)
    assert -48 < decibels(murmur) < -40 and abs(murmur).max() < 0.1
    assert abs(murmur[0] - murmur[-1]) < np.diff(murmur).std()
    round_the_seam = np.concatenate([murmur[-RATE // 2 :], murmur[: RATE // 2]])
    assert decibels(round_the_seam) == pytest.approx(decibels(murmur), abs=3)


def test_voices_join_as_the_level_rises_and_none_begins_again(sounds):
    sounds.update(1, "bar", 1)
    begun, counts = playing(), []
    for level in (1, 2, 3, 4, 6, 7, 30, 1):
        sounds.update(1, "bar", level)
        counts.append(heard())
    assert counts == [3, 4, 4, 5, 5, 6, 6, 3]
    assert playing() == begun


def test_one_place_fades_away_before_the_next_begins():
    mix = Mix().toward("bar", 1, 1)
    fading = mix.toward("fair", 1, 0.3)
    assert (fading.place, max(fading.gains)) == ("bar", 0.5)
    assert fading.toward("fair", 1, 0.3).toward("fair", 1, 0.3) == fading._replace(place="fair")


def test_music_holds_the_device_open_only_while_it_plays(sounds):
    for _ in range(3):
        sounds.update(30, "final", 2)
    assert heard() == 4
    sounds.update(1)
    assert not playing()
    sounds.update(30)
    assert not pygame.mixer.get_init()


def test_with_no_volume_or_no_level_nothing_is_loaded(sounds, monkeypatch):
    monkeypatch.delattr(loops, "Loops")
    sounds.update(1, "bar", 0)
    sounds.music_volume = 0
    sounds.update(1, "bar", 3)
    assert not pygame.mixer.get_init()
