"""The amulets and the feats' badges, at the smallest size that they are shown."""

from itertools import combinations

import pygame
import pytest

from game.basics.assets import ASSETS
from game.logic.prizes.feats import FEATS
from game.ui.shapes import load_svg

SIZE = 48


def names(folder):
    return sorted(file.stem for file in (ASSETS / folder).iterdir())


def test_each_feat_has_its_badge():
    assert names("badges") == sorted(FEATS)


@pytest.mark.parametrize("folder", ["amulets", "badges"])
def test_each_drawing_fills_its_square_and_none_is_cut_off(folder):
    for name in names(folder):
        drawn = load_svg(f"{folder}/{name}", (200, 200))
        assert max(drawn.get_bounding_rect().size) > 160, name
        edges = [(0, 0, 200, 1), (0, 199, 200, 1), (0, 0, 1, 200), (199, 0, 1, 200)]
        assert not any(drawn.subsurface(edge).get_bounding_rect(200) for edge in edges), name


@pytest.mark.parametrize(("folder", "least"), [("amulets", 0.2), ("badges", 0.12)])
def test_no_two_are_alike_when_small(folder, least):
    drawn = {name: load_svg(f"{folder}/{name}", (SIZE, SIZE)) for name in names(folder)}
    for one, other in combinations(drawn, 2):
        alike = pygame.mask.from_threshold(drawn[one], 0, (40, 40, 40, 255), drawn[other]).count()
        assert 1 - alike / SIZE**2 > least, (one, other)
