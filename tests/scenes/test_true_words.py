"""The table says nothing that is untrue, and nothing before its time."""

import pytest

from game.controllers.seat_client import SeatClient
from game.logic.guinote.board import pair_of
from game.logic.guinote.cards import SEVEN, Card
from game.logic.guinote.deal import apply, legal_moves
from game.logic.guinote.match import Tally
from game.logic.guinote.record import positions
from game.logic.talk.faces import Mood
from game.play.link import LocalLink
from game.shell.loop import STEP
from game.ui.card_drawing import Look
from tests.company import company_table
from tests.driver import partida_where
from tests.gallery.table import forbidden, position
from tests.logic.bots.deals import arranged
from tests.play.tables import host_of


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
        occasions |= {key.split(".")[2] for _, key, *_ in table.portraits.remarks if "talk." in key}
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
    assert game.says("tenéis que ganar antes una baza")
    game.click("card:1o", settle=False)
    game.wait(0.1)
    game.click("pinta", settle=False)
    assert game.says("tenéis que ganar antes una baza")
    game.settle()
    assert game.says("Puedes cambiar el siete") and Card(SEVEN, "b") in table.shown.hand


def test_giving_up_the_partida_that_loses_the_match_offers_no_other(game):
    game.sit_at(position("following"), Tally(3, (0, 2)), cotos=1)
    game.click("pause")
    game.click("give_up")
    assert game.says("y con ella el último coto.") and game.targets() == ["cancel", "give_up.match"]


def test_giving_up_on_ones_own_turn_is_not_taken_for_waiting_for_the_partner(game):
    table = game.sit_at(position("following"))
    game.click("pause")
    game.click("give_up")
    game.click("give_up.partida", settle=False)
    said = set()
    for _ in range(10):
        game.wait(STEP)
        said.add(table.dialogue.prompt().text)
    assert said == {""}


def test_g12_a_card_chosen_out_of_turn_is_put_back_if_it_turns_out_forbidden(start):
    game, deal = start(confirm_card=True), position("arrastre")[-1]
    before = positions(deal)[-2]
    seat, move = deal.board.moves[-1]
    host = host_of(before, (0, seat))
    table = company_table(game, LocalLink(host, 0))
    game.click(f"card:{(card := forbidden(deal)[0])}")
    assert table.hand.chosen == card
    SeatClient(LocalLink(host, seat)).ask(move)
    game.settle()
    assert table.sprites.by_key[card].target.look is Look.FORBIDDEN and game.says("Te toca")
