"""The host's clocks, and what follows a deal, against values worked out by hand."""

from random import Random

import pytest

from game.logic.guinote.match import Tally
from game.logic.guinote.moves import Refusal
from game.logic.guinote.view import view_of
from game.play.declarations import expiring
from game.play.host import Host
from game.play.link import LocalLink
from game.play.messages import ONLOOKER, Objection, Refused, Signal
from game.play.progress import Position, Progress, opening
from game.play.terms import Occupant, Shuffled, Terms
from tests.play.tables import Person, host_of, sit
from tests.support import FIRST_TRICK, after, arrastre, bots, dealt, move, names, standard_deal

EVERYBODY = 0, 1, 2, 3
FOUR = Terms((Occupant(),) * 4)


def send(host, moves):
    for name in moves.split():
        assert host.take(int(name[0]), move(name[2:]), host.progress.position) is None


def made(host):
    return [f"{seat}:{each}" for seat, each in host.progress.deal.board.moves]


def state(host, seat):
    return Person(host, seat).client.state


def finished(ours, theirs, **more):
    """A deal whose last trick, worth only the últimas, seat 1 has taken."""
    deal = arrastre("2c", "7c", "4c", "5c", points=(ours, theirs - 10), **more)
    return after(deal, "0:2c 1:7c 2:4c 3:5c")


def test_g24_each_window_has_its_own_eight_seconds():
    host = host_of(after(standard_deal(), FIRST_TRICK), EVERYBODY)
    assert host.due_in == 8
    host.advance(5)
    send(host, "0:sing:c")
    assert host.due_in == 3  # A cante does not start the time again.

    hands = "1c 1e 12o 2b 4b 5b", "2c 2e 4e 5e 6e 7e", "12c 10c 4c 3e 6b 7b", "5c 6c 7c 11e 11b 3b"
    deal = dealt(*hands, pinta="2o", stock="11c 4o 5o 6o 10o")
    host = host_of(after(deal, "0:1c 1:2c 2:4c 3:5c"), EVERYBODY)
    host.advance(8)
    send(host, "0:1e 1:2e 2:3e 3:11e")  # Seat 0 draws the sota of trumps to its rey.
    assert host.due_in == 8
    host.advance(7.5)
    assert made(host)[-1] == "3:11e"
    host.advance(0.5)
    assert made(host)[-1] == "0:sing:o"


def test_g15_paso_holds_for_that_trick_only():
    hands = "1c 1e 2o 2b 4b 5b", "2c 2e 4e 5e 6e 7e", "12c 10c 4c 3e 6b 7b", "5c 6c 7c 11e 11b 3b"
    person = sit(after(dealt(*hands, pinta="4o"), "0:1c 1:2c 2:4c 3:5c"), 2)
    host = person.host
    assert (names(person.client.state.legal), host.due_in) == ("sing:c pass", None)
    person.computer_move()
    assert len(made(host)) == 4
    person.decline()
    assert names(person.client.state.legal) == "sing:c"
    person.computer_move(), person.computer_move()
    person.move("3e")
    person.computer_move()
    assert made(host)[4:] == ["0:1e", "1:2e", "2:3e", "3:6c"]
    assert names(person.client.state.legal) == "sing:c pass"


def test_g15_alone_ones_own_lead_is_not_held():
    person = sit(after(standard_deal(), FIRST_TRICK))
    assert "pass" not in names(person.client.state.legal)
    send(person.host, "0:2b")
    assert made(person.host)[4:] == ["2:sing:e", "0:2b"]


def test_g14_h3_only_what_the_next_lead_would_end_is_expiring():
    def of(seat, moves=FIRST_TRICK, **rules):
        return names(expiring(view_of(after(standard_deal(**rules), moves), seat)))

    assert (of(0), of(0, rules="strict-seven"), of(1)) == ("sing:c", "swap sing:c", "")
    assert of(0, f"{FIRST_TRICK} 0:swap") == "sing:o sing:c"
    assert of(2, f"{FIRST_TRICK} 0:2b") == ""


def test_in_company_a_computer_player_leaves_time_to_see_what_has_happened():
    assert host_of(standard_deal(), (1, 2)).due_in == 0.5 + 2.5
    host = host_of(after(standard_deal(), "0:1c"), (1, 3))
    send(host, "1:2c")
    assert host.due_in == pytest.approx(0.8)  # Half a second to think, and 0.3 for the card.
    host.advance(0.5)
    assert (host.due_in, len(made(host))) == (pytest.approx(0.3), 2)
    host.advance(0.31)
    send(host, "3:5c")
    assert made(host)[4:] == ["0:swap", "0:sing:o", "0:sing:c", "2:sing:e"]
    assert host.due_in == pytest.approx(0.8 + 2 + 4 * 1.2)  # The trick, and four declarations.


def test_alone_a_screen_that_is_behind_does_not_let_the_computer_move():
    host = host_of(after(standard_deal(), "0:1c"), alone=True)
    assert host.take(0, Signal.SEEN, Position(0, 0)) is None and host.due_in is None
    host.take(0, Signal.SEEN, Position(0, 1))
    host.take(0, Signal.SEEN, Position(0, 0))
    assert host.due_in == 0.5


def test_a_partida_given_up_goes_to_the_other_pair_and_a_decided_one_stays():
    for pair, tally in ((0, (0, 1)), (1, (1, 0))):
        host = host_of(after(standard_deal(), FIRST_TRICK), EVERYBODY)
        host.concede(pair)
        told = state(host, 0)
        assert (told.winner, told.tally_now.partidas, told.legal) == (1 - pair, tally, ("ready",))
        assert host.take(0, move("2b"), host.progress.position) is Refusal.DEAL_OVER
    host = host_of(finished(101, 29), EVERYBODY)
    host.concede(0)
    assert host.progress.winner == 0


def test_nobody_sings_in_a_partida_that_has_been_given_up():
    host = host_of(after(standard_deal(), FIRST_TRICK), EVERYBODY)
    host.concede(1)
    host.regroup(host.terms.seating(2, Occupant(bot="easy")).occupants, {})
    assert len(made(host)) == 4


def test_g6_g22_g23_what_follows_a_deal():
    decks, tally = Shuffled(Random(0)), Tally(3, (1, 2), (1, 0))
    terms = FOUR._replace(coto_length=5, rules=standard_deal(rules="tute").board.rules)
    vueltas = Progress(tally, (finished(70, 60),), played=4, ready=frozenset({1}))
    vueltas = vueltas.following(terms, decks)
    board = vueltas.deal.board
    assert (board.carried, board.dealer, len(vueltas.deals)) == ((70, 60), 1, 2)
    assert (vueltas.tally, vueltas.ready, str(vueltas.position)) == (tally, set(), "9.0")
    won = Progress(tally, (finished(101, 29),), played=4).following(terms, decks)
    assert (won.tally, won.position) == (Tally(3, (2, 2), (1, 0)), (10, 0))
    assert (won.deal.board.dealer, won.deal.board.rules) == (1, {"tute"})
    lost = Progress(tally, (finished(29, 101),)).following(terms, decks)
    assert lost.tally == Tally(5, (0, 0), (1, 1))
    # With no trick played, the same person deals again.
    given_up = Progress(tally, (standard_deal(),), conceded=1).following(terms, decks)
    assert (given_up.deal.board.dealer, given_up.conceded) == (3, None)
    first = opening(terms, decks)
    assert (first.tally, first.deal.board.rules) == (Tally(5), {"tute"})


@pytest.mark.parametrize(("cotos", "over"), [(0, False), (1, True), (2, True), (3, False)])
def test_g23_the_match_ends_at_the_cotos_agreed(cotos, over):
    progress = Progress(Tally(2, (0, 1), (0, 1)), (finished(29, 101),))
    assert progress.ends_match(FOUR._replace(cotos=cotos)) is over


def test_a_single_deal_ends_its_match_even_with_no_winner():
    host = host_of(arrastre("2c", "7c", "4c", "5c", points=(60, 60)), EVERYBODY, single_deal=True)
    assert not state(host, 0).match_over and state(host, 0).finished == ()
    send(host, "0:2c 1:7c 2:4c 3:5c")
    told = state(host, 0)
    assert (told.match_over, told.winner, told.awaited, told.legal) == (True, None, set(), ())
    assert told.finished == host.progress.deals and host.due_in is None
    assert host.take(0, Signal.READY, host.progress.position) is Objection.NOT_NOW


def test_with_nobody_at_the_count_the_next_deal_is_dealt():
    host = host_of(finished(70, 60), ())
    assert host.due_in == 0
    host.advance(0)
    assert host.progress.deal.board.carried == (70, 60)


def test_a_signal_for_another_position_is_stale():
    host = host_of(finished(70, 60), EVERYBODY)
    assert host.take(0, Signal.READY, Position(0, 3)) is Objection.STALE
    assert host.take(0, Signal.READY, Position(1, 0)) is Objection.STALE


def test_each_move_is_kept_once_and_told_with_what_led_to_it():
    saves = []
    host = host_of(standard_deal(), EVERYBODY, saves)
    link, board = LocalLink(host, 1), LocalLink(host, ONLOOKER)
    send(host, "0:1c")
    link.send(move("1o"), Position(0, 1))
    first, second, refused = link.receive()
    assert [progress.position for progress in saves] == [(0, 1)]
    assert (first.number, first.since, first.at) == (1, (0, 0), (0, 0))
    assert (second.number, second.since, second.at) == (2, (0, 0), (0, 1))
    assert [len(each.view.hand) for each in second.happenings] == [6] and not second.alone
    assert refused == Refused(move("1o"), (0, 1), Refusal.NOT_IN_HAND) and link.receive() == []
    assert board.receive()[-1].view.hand == ()


def test_the_others_hear_when_somebody_comes_back_and_not_when_an_onlooker_does():
    host = host_of(standard_deal(), (0, 1))
    link = LocalLink(host, 0)
    LocalLink(host, 1)
    assert [told.away for told in link.receive()] == [{1}, set()]
    LocalLink(host, 1), LocalLink(host, ONLOOKER)
    host.close()
    send(host, "0:1c")
    assert link.receive() == []


def test_nobody_is_awaited_in_play_and_the_count_waits_for_people():
    assert state(host_of(standard_deal(), EVERYBODY), 0).awaited == set()
    host = host_of(finished(70, 60), (0, 1))
    assert (state(host, 0).awaited, host.due_in) == ({0, 1}, None)


def test_a_card_sent_for_an_earlier_turn_is_stale_even_if_it_was_played_since():
    host = host_of(standard_deal(), EVERYBODY)
    send(host, "0:1c 1:2c")
    assert host.take(1, move("2c"), Position(0, 0)) is Objection.STALE


def test_seating_somebody_changes_that_seat_alone():
    terms = Terms(tuple(map(Occupant, "abcd")))
    assert [each.name for each in terms.seating(1, Occupant("x")).occupants] == list("axcd")


def test_a_table_is_in_company_unless_it_is_said_to_be_alone():
    host = Host(FOUR, Progress(Tally(3), (standard_deal(),)), Shuffled(Random(0)), bots())
    assert not state(host, 0).alone
