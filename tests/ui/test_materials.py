"""Plates with a grain, and what is counted with."""

from itertools import product

import pygame
import pytest
from pygame import FRect

from game.basics.worker import Worker
from game.ui import materials, theme
from game.ui.canvas import Canvas
from game.ui.compositor import paint, rect_of
from game.ui.props import Beans, Gauge, bubble
from game.ui.widgets import State

FINISHES = {name: each for name, each in vars(theme).items() if isinstance(each, theme.Finish)}
SOLID = {name: finish for name, finish in FINISHES.items() if finish.grain}


@pytest.fixture
def canvas(window):
    canvas = Canvas(Worker(inline=True))
    canvas.configure((1366, 768), "green", False)
    return canvas


def painted(items):
    surface = pygame.Surface((1366, 768))
    surface.fill("magenta")
    paint(surface, items)
    return surface


@pytest.mark.parametrize("name", SOLID)
def test_a_large_plate_has_a_grain_and_no_gap_between_its_patches(canvas, name):
    box = FRect(13, 17, 911, 571)
    inside = canvas.rect(box.inflate(-2 * min(SOLID[name].radius, 99), -4))
    surface = painted(canvas.plate(box, SOLID[name])).subsurface(inside)
    assert not pygame.mask.from_threshold(surface, "magenta", (9, 9, 9)).count()
    assert len({tuple(surface.get_at((x, 300))) for x in range(200, 400)}) > 3


def test_a_sheet_weighs_no_more_for_being_larger(canvas):
    def models(width, height):
        pieces = canvas.plate(FRect(0, 0, width, height), theme.SHEET)[1:]
        return {picture.get_abs_parent() for picture, _, _ in pieces}

    assert len(models(400, 400) | models(900, 580)) == 1


def test_stitches_keep_to_the_edge(window):
    for unit, width, height in product((1, 1.28, 1.8, 3.6), (70, 88, 146), (28, 32, 50)):
        size = round(width * unit), round(height * unit)
        plate = materials.plate(size, theme.GLASS, unit, None)
        sewn = pygame.mask.from_surface(plate, theme.GLASS.top[3] + 8)
        middle = plate.get_rect().inflate(-14 * unit, -14 * unit)
        assert sewn.count()
        assert not sewn.overlap(pygame.Mask(middle.size, fill=True), middle.topleft)


@pytest.mark.parametrize(("points", "share"), [(0, 0), (25, 0.25), (80, 0.79), (101, 1), (230, 1)])
def test_a_gauge_fills_in_proportion_and_stops_at_the_top(canvas, points, share):
    gauge = Gauge(FRect(10, 10, 504, 14), points, (50, 101))
    surface, rect = painted(gauge.draw(canvas, State.REST)), canvas.rect(gauge.box)
    row = [surface.get_at((x, rect.centery))[:3] for x in range(rect.left, rect.right)]
    assert row.count(theme.GOLD) / canvas.pixels(500) == pytest.approx(share, abs=0.01)


def test_beans_keep_within_their_row_however_many(canvas):
    for places in (1, 3, 10):
        beans = Beans(FRect(100, 100, 90, 24), places - 1, places)
        spots = [rect_of(item).center for item in beans.draw(canvas, State.REST)]
        assert len(set(spots)) == places
        assert all(canvas.rect(beans.box).collidepoint(spot) for spot in spots)


@pytest.mark.parametrize(
    ("speaker", "side"),
    [
        ((0, 130), "midleft"),
        ((500, 130), "midright"),
        ((200, 0), "midtop"),
        ((200, 400), "midbottom"),
    ],
)
def test_a_bubbles_tail_is_on_the_speakers_side(speaker, side):
    box = FRect(100, 100, 200, 60)
    _, tail, _ = bubble(box, "¡Veinte!", speaker)
    assert tail.box.center == getattr(box, side)
