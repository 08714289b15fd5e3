"""The six places, their music, and the weight of a great trick."""

from itertools import combinations

import pygame
import pytest

from game.logic.prizes.circuit import BY_NAME
from game.ui.cloth import table_in_place
from game.ui.music import PIECES
from game.ui.theme import CHALK_BLUE, PLACES
from tests.driver import partida_where
from tests.gallery import every_screen
from tests.gallery.table import at
from tests.scenes.test_layouts import contrast, faint_texts


def test_each_tournament_has_its_place_and_its_music():
    assert BY_NAME.keys() == PLACES.keys() == PIECES.keys() - {""}


@pytest.mark.parametrize("place", PLACES)
def test_the_faintest_colour_of_text_can_be_read_all_over_the_tables_top(game, place):
    top = table_in_place((1067, 600), place, 1).subsurface(190, 134, 660, 466)
    data = pygame.image.tobytes(top, "RGB")
    colours = set(zip(data[::3], data[1::3], data[2::3], strict=True))
    assert min(contrast(CHALK_BLUE, colour) for colour in colours) >= 4.5


@pytest.mark.long
@pytest.mark.parametrize("screen", ["following", "arrastre", "asked_before_leading", "refused"])
@pytest.mark.parametrize("size", [(800, 600), (800, 1080), (1280, 1024), (1920, 1080), (1920, 600)])
def test_no_place_makes_any_text_faint(game, screen, size):
    every_screen()[screen](game)
    game.resize(size)
    game.top.move(None)
    for large in (False, True):
        game.store.settings.override(large=large)
        for place in PLACES:
            game.top.place = place
            assert not (faint := faint_texts(game)), (place, large, faint)


def test_no_two_places_are_alike_even_as_thumbnails(game):
    small = [table_in_place((400, 300), place, 0.5) for place in PLACES]
    for one, other in combinations(small, 2):
        alike = pygame.mask.from_threshold(one, 0, (12, 12, 12, 255), other).count()
        assert alike < 400 * 300 / 2


def music_playing(game):
    game.wait(1)
    return bool(pygame.mixer.get_init()) and pygame.mixer.Channel(0).get_busy()


def test_an_ordinary_table_has_music_only_if_it_is_asked_for(start):
    game = start(muted=False)
    at("following", game)
    assert not music_playing(game)
    game.store.settings.change(music_everywhere=True)
    assert music_playing(game)
    game.store.settings.change(music_volume=0)
    assert not music_playing(game)


def test_a_scenes_music_goes_on_under_the_rules_and_ends_with_the_scene(start):
    game = start(muted=False)
    at("following", game).music_level = 1
    game.click("rules.cards")
    assert music_playing(game)
    game.routes.menu()
    assert not music_playing(game)


@pytest.mark.parametrize(
    ("least", "most", "reduced", "jolts"),
    [(25, 33, False, True), (25, 33, True, False), (0, 13, False, False)],
)
def test_only_a_great_trick_jolts_the_cards_and_never_with_reduced_motion(
    start, least, most, reduced, jolts
):
    def last_to_play(deal):
        trick = deal.board.trick
        lying = sum(play.card.points for play in trick)
        return len(trick) == 3 and deal.board.turn == 0 and least <= lying <= most

    game = start(reduced_motion=reduced)
    table = game.sit_at(partida_where(last_to_play))
    game.click(table.home, settle=False)
    game.wait(0.4)
    assert bool(table.sprites.jolt) == jolts
    game.settle()
    assert not table.sprites.jolt
