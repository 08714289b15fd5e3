"""The table says nothing that is untrue, and nothing before its time."""

import pytest

from game.logic.guinote.board import pair_of
from game.logic.guinote.cards import SEVEN, Card
from game.logic.guinote.deal import apply, legal_moves
from game.logic.talk.faces import Mood
from game.shell.loop import STEP
from tests.driver import partida_where
from tests.logic.bots.deals import arranged


def before_the_last_card(winner):
    def wanted(deal):
        board = deal.board
        if board.vueltas or board.turn != 0 or sum(board.hand_sizes) != 1:
            return False
        return apply(deal, 0, legal_moves(deal, 0)[0]).board.winner == winner

    return partida_where(wanted)


def until_the_count(game):
    """Plays the last card. Gives the occasions spoken of, and the tallies on the slate."""
    table, occasions, tallies = game.top, set(), set()
    game.click(table.home, settle=False)
    while game.top is table:
        occasions |= {key.split(".")[2] for _, key, _ in table.portraits.remarks if "talk." in key}
        tallies.add(table.tally and table.tally.partidas)
        game.app.items()
        game.wait(STEP)
    return occasions - {"ultimas"}, tallies


@pytest.mark.parametrize(("winner", "said"), [(1, "partida_"), (None, "vueltas")])
@pytest.mark.parametrize("showing", [True, False])
def test_with_the_tantos_hidden_only_the_count_tells_the_result(start, showing, winner, said):
    game = start(show_score=showing)
    table = game.sit_at(before_the_last_card(winner))
    occasions, tallies = until_the_count(game)
    assert [occasion.startswith(said) for occasion in occasions] == [True] * showing
    assert tallies == {(0, 0)}
    if not showing:  # The faces are still those of the last trick.
        last = pair_of(table.shown.board.leader)
        assert [mood is Mood.PLEASED for mood in table.portraits.moods] == [not last, last] * 2


def test_a_deal_that_stands_alone_has_neither_idas_nor_vueltas(game):
    game.routes.practice(before_the_last_card(None)[-1], 0)
    game.settle()
    assert game.says("No puntúa") and not game.says("Idas")
    assert until_the_count(game)[0] == set()


def test_a_refusal_goes_once_the_move_is_allowed(game):
    table = game.sit_at([arranged("1b", "2o 4o 5o", "1o 7b 4c 5c 6c 4e")], viewer=3)
    game.click("pinta")
    assert game.says("debe ganar antes una baza")
    game.click("card:1o", settle=False)
    game.wait(0.1)
    game.click("pinta", settle=False)
    assert game.says("debe ganar antes una baza")
    game.settle()
    assert game.says("Puedes cambiar el siete") and Card(SEVEN, "b") in table.shown.hand
