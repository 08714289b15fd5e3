"""«Salirse» at a table (H7): who calls, when, and what is waited for."""

from collections import Counter
from random import Random

import pytest

from game.logic.bots.calling import call_by
from game.logic.bots.duplicate import Computer, play_deal
from game.logic.bots.engine import BotEngine
from game.logic.guinote.board import HouseRule
from game.logic.guinote.cards import DECK
from game.logic.guinote.deal import new_deal
from game.logic.guinote.moves import Call, Play
from game.logic.guinote.record import positions
from game.logic.shuffle import shuffled
from game.play.messages import Objection
from game.play.progress import Position
from tests.play.tables import Person, host_of, sit
from tests.support import after, move, to_be_called

# The cantes that pair 0 has after the first trick, and the exchange, are out of the way.
DECLARED = "0:swap 0:sing:o 0:sing:c 2:sing:e"


def test_h7_a_call_never_holds_the_lead_and_is_never_made_for_anybody():
    host = host_of(after(to_be_called(), DECLARED), range(4))
    leader = Person(host, 0).client
    assert host.due_in is None and leader.may_play and leader.question is None
    host.advance(3600)
    assert not host.progress.between_deals


def test_g24_what_is_done_for_a_person_stops_short_of_the_call():
    host = host_of(to_be_called(), range(4))
    host.advance(8)
    board = host.progress.deal.board
    assert (board.points[0], board.over) == (141, False)


def test_h7_a_call_is_taken_while_the_lead_is_held():
    host = host_of(to_be_called(), range(4))
    assert host.take(0, move("2b"), host.progress.position) is Objection.LEAD_HELD
    assert host.take(1, Call(), host.progress.position) is None
    assert host.progress.winner == 0


def test_h7_a_call_that_cards_have_overtaken_is_made_and_made_once():
    host = host_of(to_be_called(moves="0:1c 1:2c"), range(4))
    assert [host.take(0, Call(), Position(0, 0)) for _ in range(2)] == [None, None]
    assert host.progress.deal.board.moves[2:] == ((0, Call()),)
    for seat in range(4):
        host.take(seat, Person(host, seat).client.state.legal[0], host.progress.position)
    assert host.take(1, Call(), Position(0, 0)) is Objection.STALE


def test_h7_a_computer_partner_leaves_the_call_to_the_person():
    person = sit(after(to_be_called(), DECLARED), seat=2)
    person.client.caught_up()
    person.host.advance(60)
    seat, made = person.host.progress.deal.board.moves[-1]
    assert seat == 0 and isinstance(made, Play)


def test_h7_computer_rivals_call_after_a_pause():
    person = sit(after(to_be_called(), DECLARED), seat=1)
    host = person.host
    host.regroup(
        tuple(each._replace(bot=each.bot and "expert") for each in host.terms.occupants), {}
    )
    person = Person(host, 1)
    person.client.caught_up()
    host.advance(1.9)
    assert not host.progress.between_deals
    host.advance(0.2)
    assert (host.progress.deal.board.caller, host.progress.winner) == (0, 0)


def test_h7_a_computer_player_does_not_call_with_100():
    assert call_by("expert", to_be_called(89).board, 0) is None
    assert call_by("expert", to_be_called(90).board, 0) == Call()


class Unhurried(Computer):
    """Calls as its level does, and plays as easy, which takes no time."""

    def choose(self, view, rng):
        return call_by(self.bot, view.board, view.seat) or self.engine.choose("easy", view, rng)


@pytest.mark.parametrize(("bot", "lateness"), [("expert", {0}), ("nico", {0, 1})])
def test_h7_every_call_is_right_and_the_weaker_players_are_at_most_a_trick_late(bot, lateness):
    rng, player, late = Random(0), Unhurried(BotEngine(), bot), Counter()
    for _ in range(40):
        deal = new_deal(shuffled(DECK, rng), 0, (70, 65), frozenset({HouseRule.CALL}))
        deal = play_deal(deal, (player, player), rng)
        if (caller := deal.board.caller) is not None:
            assert deal.board.points[caller % 2] >= 101
            first = next(each for each in positions(deal) if each.board.points[caller % 2] >= 101)
            late[len(deal.board.tricks) - len(first.board.tricks)] += 1
    assert set(late) == lateness and late.total() > 30
