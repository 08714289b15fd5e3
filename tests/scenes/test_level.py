"""«Mi nivel» and its exercises, as the player meets them."""

import pygame
import pytest

from game.logic.guinote.board import STANDARD, HouseRule
from game.logic.level.judged_deal import Departure
from tests.level import choices_in, finished, keep, keep_career, keep_missed_101, rest
from tests.support import saved_match


def open_level(game):
    game.routes.notebook("level")
    game.settle()


def test_p14_it_says_how_many_deals_are_missing_and_then_whom_you_play_like(game):
    keep_career(game.store, [0] * 9)
    open_level(game)
    assert not game.says("Juegas como")
    assert game.says("Aún es pronto") and game.says("Juega 1 mano más")
    game.store.results.count(saved_match([finished(50)]))
    rest(game)  # That deal gives 6 points away, which is 0.6 in each of ten.
    assert game.says("Juegas como") and game.says("un 0,6 %")


@pytest.mark.parametrize(
    ("cost", "title"), [(0.13, "Juegas como Nico"), (0.14, "Vas detrás de Nico")]
)
def test_p14_three_points_past_the_last_regular_is_behind_them_all(game, cost, title):
    keep_career(game.store, [cost] * 10)
    open_level(game)
    assert game.says(title) and game.says("10+ %")


def test_p15_nothing_is_judged_until_the_game_rests_and_then_on_any_screen(game):
    game.store.results.count(saved_match([finished(50)]))
    for _ in range(3):
        game.app.rest(0.2)
        game.point((5, 5))
    assert not game.routes.judge.catching_up
    game.app.rest(0.4)
    assert game.routes.judge.catching_up and game.scene == "Menu"


def test_p19_an_example_opens_the_review_at_its_card(game):
    keep_career(game.store, [0.1] * 10, days_ago=0)
    open_level(game)
    assert game.says("Regalar tantos")
    game.click("example:1", settle=False)
    index, played, _ = list(choices_in(finished(1)))[2]
    review = game.top.review
    assert (review.deal, review.asked.position, review.asked.card) == (finished(1), index, played)


def test_p20_the_menu_tells_of_homework_and_the_notebook_opens_on_it(game):
    controls = game.targets()
    keep_missed_101(game.store)
    game.top.refresh()
    assert game.says("Hay deberes") and game.targets() == controls
    game.click("notebook")
    game.click("exercises")
    assert game.says("¿Qué tiras hoy?") and "hint" not in game.targets()
    game.click("card:4o")
    assert game.says("¡Bien visto!") and game.says("Volverá en 7 días")
    game.click("exercise.done")
    assert game.says("Los próximos, dentro de 7 días") and "exercises" not in game.targets()
    game.click("back")
    assert not game.says("Hay deberes")


def test_p20_the_way_on_is_in_one_place_whatever_the_answer_and_a_double_click_misses_it(game):
    keep_missed_101(game.store)
    keep_career(game.store, [0.1])
    open_level(game)
    game.click("exercises")
    game.click("card:2b", settle=False)
    game.wait(0.5)
    place = game.top.form.find("next").box
    game.click("next")
    assert game.says("Esa no era") and game.says("el dos de bastos no asegura")
    game.click("next")
    game.click("exercise.show")
    assert game.says("La solución") and game.says("volverá mañana")
    assert game.top.form.find("exercise.done").box == place


@pytest.mark.parametrize("seed", range(6))
def test_p20_any_seats_card_gets_a_verdict_however_quick_the_table(start, seed):
    game = start(reduced_motion=True, trick_pause=1, speed=2)
    deal = finished(seed, frozenset({HouseRule.TWO_PLAYERS}) if seed % 2 else STANDARD)
    seat = seed // 2 % deal.board.seats
    index, played, other = list(choices_in(deal, seat))[-1]
    keep(game.store, deal, Departure(index, str(other), 0.06, True, "gives_points"), seat=seat)
    open_level(game)
    game.click("exercises")
    game.click(f"card:{played}", settle=False)
    while game.app.busy:  # As the loop does: a table that rested would never give its verdict.
        game.wait(1 / 60)
        game.app.items()
    assert game.scene == "Verdict" and game.top.exercise.tried == played
    game.key(pygame.K_ESCAPE)
    assert game.scene == "NotebookPage"
