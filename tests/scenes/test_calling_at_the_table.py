"""«Salirse» at the desktop table (H7)."""

import re

import pygame
import pytest

from tests.gallery.calling import at_table, called_first, reviewed, vueltas
from tests.support import results_in


@pytest.mark.parametrize("enough", [True, False])
def test_h7_a_partida_is_won_or_lost_by_calling(game, enough):
    at_table(game, enough)
    game.click("call")
    game.click("shout.call")
    assert game.scene == "Count"
    assert game.says(game.stage.text("count.partida.won" if enough else "count.partida.lost"))
    assert game.says(str(vueltas(enough)[-1].board.points[0]))
    assert [result.won for result in results_in(game.store)] == [enough]


def test_h7_the_slate_shows_only_what_was_carried_in(game):
    board = at_table(game).shown.board
    assert all(f"{carried}+?" in game.texts() for carried in board.carried)
    assert not any(game.says(str(points)) for points in board.points)


@pytest.mark.parametrize("key", [pygame.K_RETURN, pygame.K_SPACE, pygame.K_ESCAPE])
def test_h7_a_call_cannot_be_made_by_a_slip(game, key):
    table = at_table(game)
    game.click("call", settle=False)
    game.app.items()
    game.click("shout.call", settle=False)  # The second half of a double click.
    game.settle()
    assert game.scene == "Dialog"
    for _ in range(2):  # The first press of a key may only show the focus.
        if game.scene == "Dialog":
            game.key(key)
    assert game.top is table and not table.client.view.board.over


def test_h7_nothing_tells_the_result_before_the_count_has(game):
    table = at_table(game)
    game.click("call")
    game.click("shout.call", settle=False)
    for _ in range(2000):
        if getattr(game.top, "told", False):
            break
        assert table.tally.partidas == (0, 0)
        assert any("+?" in getattr(widget, "text", "") for widget in table.form.widgets)
        assert [remark.key for remark in table.portraits.remarks] in ([], ["shout.call"])
        game.wait(0.05)
    assert game.top.told


def test_h7_the_slate_beside_the_count_gives_the_tantos_once_they_are_told(game):
    table = at_table(game)
    game.click("call")
    game.click("shout.call")
    slate = [getattr(widget, "text", "") for widget in table.form.widgets]
    assert str(vueltas(True)[-1].board.points[0]) in slate


def test_the_review_goes_to_where_one_could_first_have_called(game):
    reviewed(game)
    points = game.top.review.frame.deal.board.points[0]
    assert points >= 101 and game.says(game.stage.text("review.could_call", points=points))


def test_h7_computer_rivals_call_and_their_cards_are_counted_down_to_101(game):
    game.sit_at(vueltas(True), viewer=1, level="expert", settle=False)
    said = []
    while not getattr(game.top, "told", False):
        game.wait(0.1)
        game.app.items()
        said += [words for words in game.texts() if words.endswith("…") and words not in said]
    board = game.top._board
    needed = [int(re.search(r"\d+", words)[0]) for words in said]
    assert (board.caller, needed[0]) == (0, 101 - board.carried[0])
    assert len(needed) > 3 and needed == sorted(needed, reverse=True)
    assert game.says(game.stage.text("count.partida.lost"))


def test_h5_a_pair_that_loses_with_101_is_told_why(game):
    called_first(game)
    assert game.says("Partida perdida") and game.says("no basta: gana quien se sale antes.")
