from itertools import combinations

import pygame
import pytest

from game.basics.assets import ASSETS
from game.logic.bots.regulars import REGULARS
from game.logic.talk.faces import GUESTS, Mood, portrait
from game.ui.shapes import load_svg

FACES = (*REGULARS, *GUESTS)
SIZE = 64


def drawn(face, mood=Mood.CALM):
    return load_svg(portrait(face, mood), (SIZE, SIZE))


def share_that_differs(first, second):
    alike = pygame.mask.from_threshold(first, 0, (40, 40, 40, 255), second).count()
    return 1 - alike / SIZE**2


def test_the_drawings_are_those_that_a_seat_can_ask_for():
    asked = {portrait(face, mood) for face in (*FACES, "") for mood in Mood}
    assert {f"cast/{file.stem}" for file in (ASSETS / "cast").iterdir()} == asked


@pytest.mark.parametrize("face", FACES)
def test_each_mood_fills_the_round_frame_and_no_more_and_looks_different(face):
    frame = pygame.mask.from_surface(drawn(""))
    assert frame.count() == pytest.approx(3.1416 * (SIZE / 2) ** 2, rel=0.02)
    moods = [drawn(face, mood) for mood in Mood]
    for picture in moods:
        shape = pygame.mask.from_surface(picture)
        assert shape.count() == shape.overlap_area(frame, (0, 0)) == frame.count()
    assert min(share_that_differs(*pair) for pair in combinations(moods, 2)) > 0.1


def test_no_two_faces_are_alike_when_small():
    faces = [drawn(face) for face in FACES]
    assert min(share_that_differs(*pair) for pair in combinations(faces, 2)) > 0.35
