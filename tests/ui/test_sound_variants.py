"""Several takes of a sound, and a pitch that rises."""

import pygame
import pytest

from game.ui.sound_variants import TAKES, TOP_RISE, SoundVariants


@pytest.mark.parametrize("name", ["card", "deal", "collect", "shuffle"])
def test_a_card_sound_is_never_the_same_twice_running(name):
    takes = SoundVariants()
    heard = [takes.next(name, 0).wav().read() for _ in range(TAKES[name] + 1)]
    assert len(set(heard)) == TAKES[name] > 1
    assert heard[-1] != heard[-2]


def test_each_step_of_a_rise_is_higher_up_to_two_octaves(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    pygame.mixer.init(22050, -16, 1, allowedchanges=0)
    try:
        takes = [SoundVariants().next("pay", rise) for rise in (*range(TOP_RISE + 1), 999)]
        *lengths, beyond = [pygame.mixer.Sound(take.wav()).get_length() for take in takes]
    finally:
        pygame.mixer.quit()
    # The same waves in half the time are an octave higher.
    assert lengths == sorted(set(lengths), reverse=True)
    assert lengths[0] / lengths[7] == pytest.approx(2, rel=0.01)
    assert lengths[0] / lengths[-1] == pytest.approx(4, rel=0.01)
    assert beyond == lengths[-1]
