"""The drill and the coach's questions, through the real screens."""

import pygame

from tests.gallery.counting import answer, drill
from tests.support import on_disk


def test_c5_c6_the_drill_from_its_door_to_a_best_score_that_is_kept(game):
    for key in ("rules", "drill", "back", "drill", "drill.begin"):
        game.click(key)
    table, asked_after = game.stage.stack.scenes[2], []
    for right in (True, True, False, True, False, False):
        asked_after.append(len(table.board.tricks))
        answer(game, right)
        assert game.says("¡Eso es!") == right != game.says("Has dicho «")
        assert on_disk(game.store).drill_scores.best == table.game.drill.score
        game.click("count.next")
    assert asked_after == [2, 4, 6, 8, 2, 4]
    assert game.scene == "DrillEnd" and game.says("Récord: 3")
    game.click("drill.again")
    answer(game, True)
    assert game.store.drill_scores.best == 3
    game.click("count.next")
    game.key(pygame.K_ESCAPE)
    assert game.scene == "RulesPage" and "drill" in game.targets()


def test_c7_the_tricks_go_by_faster_after_a_right_answer(game):
    def seconds_to_the_question():
        for tenths in range(300):
            if game.scene == "Quiz":
                game.settle()
                return tenths / 10
            game.wait(0.1)
        raise AssertionError("no question came")

    drill(game)
    game.settle()
    times = []
    for right in (False, True):
        answer(game, right)
        game.click("count.next", settle=False)
        times.append(seconds_to_the_question())
    assert times[1] < times[0] - 1


def play_until_asked(game):
    """Or until the deal's end. Whatever the coach or the table asks, the last option is taken."""
    while game.scene == "Table":
        options = game.top.dialogue.prompt().options
        game.click(options[-1].key if options else game.top.home)
    return game.scene


def test_c4_coached_play_asks_and_goes_on_where_it_was(game):
    game.routes.guinote(coached=True)
    game.settle()
    table = game.top
    assert play_until_asked(game) == "Quiz"
    board = table.shown.board
    game.wait(10)
    assert table.client.view.board.tricks == board.tricks and not table.client.view.board.trick
    answer(game, False)
    game.click("count.next")
    assert play_until_asked(game) == "Count"


def test_enter_begins_the_drill(game):
    game.click("rules")
    game.click("drill")
    game.key(pygame.K_RETURN)
    assert game.scene == "Quiz"
