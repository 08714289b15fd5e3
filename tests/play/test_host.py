"""The host in company: marks, repeats, the held lead, and people coming and going."""

from random import Random

import pytest

from game.controllers.seat_client import Question, SeatClient
from game.logic.guinote.match import first_deal
from game.logic.guinote.moves import Refusal
from game.play.link import LocalLink
from game.play.messages import ONLOOKER, Objection, Phrase, Said, Say, Signal
from game.play.progress import Position
from game.play.terms import Occupant
from tests.play.tables import BadLink, Person, host_of, sent, sit
from tests.support import (
    FIRST_TRICK,
    RULE_SETS,
    after,
    arrastre,
    move,
    names,
    playout,
    standard_deal,
)

EVERYBODY = 0, 1, 2, 3


def made(host):
    return [f"{seat}:{each}" for seat, each in host.progress.deal.board.moves]


def send(host, name, at=None):
    return host.take(int(name[0]), move(name[2:]), at or host.progress.position)


def legal(host, seat):
    return names(Person(host, seat).client.state.legal)


def test_alone_a_computer_player_waits_for_the_screen_and_then_for_its_pause():
    table = sit(after(standard_deal(), "0:1c"))
    table.host.advance(1000)
    table.client.caught_up()
    table.host.advance(0.4)
    assert len(made(table.host)) == 1
    table.host.advance(0.1)
    table.host.advance(1000)
    assert len(made(table.host)) == 2


def test_in_company_no_screen_is_waited_for():
    host = host_of(after(standard_deal(), "0:1c"), (0, 3))
    while host.due_in is not None:
        host.advance(host.due_in)
    assert host.progress.deal.board.turn == 3


def test_g24_the_lead_is_held_with_no_paso_and_after_eight_seconds_it_is_done_for_them():
    host = host_of(after(standard_deal(), FIRST_TRICK), EVERYBODY)
    assert [legal(host, seat) for seat in EVERYBODY] == ["swap sing:c", "", "sing:e", ""]
    assert Person(host, 2).client.question is Question.IN_COMPANY
    assert host.take(2, Signal.PASS, host.progress.position) is Objection.NOT_NOW
    assert send(host, "0:sing:c") is None
    host.advance(7.9)
    assert (send(host, "0:2b"), made(host)[4:]) == (Objection.LEAD_HELD, ["0:sing:c"])
    host.advance(0.11)
    assert (send(host, "0:2b"), made(host)[5:]) == (None, ["2:sing:e", "0:2b"])


def test_g24_each_trick_gives_its_own_eight_seconds():
    """Seven are used after the first. After the second, the exchange brings seat 0 the forty."""
    host = host_of(after(standard_deal(), FIRST_TRICK), EVERYBODY)
    host.advance(7)
    for name in ("0:sing:c", "2:sing:e", "0:12c", "1:4e", "2:4b", "3:3b", "0:swap"):
        assert send(host, name) is None
    host.advance(7.9)
    assert made(host)[-1] == "0:swap"
    host.advance(0.11)
    assert made(host)[-1] == "0:sing:o"


def test_g24_h2_h3_what_is_done_for_a_person_is_the_best_that_they_could_do():
    host = host_of(after(standard_deal(rules="one-cante strict-seven"), FIRST_TRICK), (0, 1))
    host.advance(8)
    assert made(host)[4:] == ["2:sing:e", "0:swap", "0:sing:o"]


def test_a_move_sent_twice_happens_once_and_two_cantes_at_one_mark_both_count():
    host = host_of(after(standard_deal(), FIRST_TRICK), EVERYBODY)
    at = host.progress.position
    assert [send(host, name, at) for name in ("0:sing:c", "2:sing:e", "0:2b") * 2] == [None] * 6
    assert made(host)[4:] == ["0:sing:c", "2:sing:e", "0:2b"]


@pytest.mark.parametrize("at", [(0, 0), (0, 2), (0, -1), (1, 1), (-1, 1)])
def test_a_card_for_another_position_is_stale(at):
    host = host_of(after(standard_deal(), "0:1c"), EVERYBODY)
    assert (send(host, "1:2c", Position(*at)), len(made(host))) == (Objection.STALE, 1)


def test_g16_the_exchange_is_not_overtaken_by_a_card():
    host = host_of(after(standard_deal(), f"{FIRST_TRICK} 0:2b"), EVERYBODY)
    at = host.progress.position
    assert [send(host, name, at) for name in ("1:1b", "0:swap", "0:swap")] == [None] * 3
    assert made(host)[5:] == ["1:1b", "0:swap"]


def test_nobody_moves_for_a_computer_player_or_out_of_turn():
    host = host_of(standard_deal(), (1, 2))
    assert (send(host, "0:1c"), send(host, "1:2c")) == (Objection.NOT_SEATED, Refusal.NOT_YOUR_TURN)


def test_the_next_deal_waits_for_everybody_and_late_repeats_do_no_harm():
    *_, before, last = playout(first_deal(Random(1)), Random(1))
    host, final = host_of(last, EVERYBODY), "{}:{}".format(*last.board.moves[-1])
    at = host.progress.position
    for seat in (0, 1, 2, 2):
        assert host.take(seat, Signal.READY, at) is None
    assert (Person(host, 0).client.state.awaited, legal(host, 3)) == ({3}, "ready")
    assert [host.take(3, Signal.READY, at) for _ in range(2)] == [None, None]
    assert send(host, final, Position(0, len(before.board.moves))) is None
    assert host.progress.position > at and made(host) == []


def test_the_others_are_told_who_is_away_and_a_regular_can_stand_in():
    host = host_of(standard_deal(), (0, 1))
    told, terms = [], host.terms
    host.regroup(terms.occupants, {0: lambda state: None, 1: told.append})
    host.regroup(terms.occupants, {1: told.append})
    assert [state.away for state in told] == [set(), {0}]
    host.regroup(terms.seating(0, Occupant(bot="easy")).occupants, {1: told.append})
    host.advance(10)
    host.regroup(terms.occupants, {1: told.append})
    assert (told[-1].at.moves, told[-1].terms.people) == (1, {0, 1})


def test_a_phrase_is_heard_by_everybody():
    host = host_of(standard_deal(), (0, 1))
    board = LocalLink(host, ONLOOKER)
    host.take(1, Say(Phrase.HELLO), Position(0, 0))
    assert board.receive()[-1] == Said(1, Phrase.HELLO)


def test_computer_players_alone_play_a_match_to_its_end():
    host = host_of(first_deal(Random(2)), (), coto_length=2, cotos=1)
    while host.due_in is not None:
        host.advance(host.due_in)
    assert (max(host.progress.tally_now.partidas), sum(host.progress.tally_now.cotos)) == (2, 1)


def test_g5_nothing_told_to_a_seat_or_an_onlooker_depends_on_hidden_cards():
    def told(deal):
        host = host_of(deal, EVERYBODY)
        links = [LocalLink(host, seat) for seat in (0, ONLOOKER)]
        for name in ("0:1c", "1:2c", "2:4c"):
            send(host, name)
        return [sent(message) for link in links for message in link.receive()]

    other_stock = standard_deal(stock="1o 3o 11o 6o")
    assert other_stock.deck != standard_deal().deck
    assert told(other_stock) == told(standard_deal())


@pytest.mark.parametrize("rules", RULE_SETS[::5], ids=lambda rules: names(sorted(rules)))
def test_two_people_finish_a_coto_over_links_that_delay_repeat_and_drop(rules):
    rng = Random(names(sorted(rules)))
    host = host_of(first_deal(rng, rules), (0, 1), coto_length=1, cotos=1)
    links = [BadLink(host, seat, rng) for seat in (0, 1)]
    clients = [SeatClient(link) for link in links]
    for _ in range(5000):
        host.advance(0.5)
        for link, client in zip(links, clients, strict=True):
            link.pass_time(0.5)
            client.listen(0.5)
            if client.state.legal and not client.sending:
                client.ask(rng.choice(client.state.legal))
        if all(client.state.match_over for client in clients):
            break
    assert [client.state.finished for client in clients] == [host.progress.deals] * 2
    assert host.progress.winner is not None
    assert links[0].mishaps == {"dropped", "delayed", "repeated"}


def test_a_move_sent_again_after_a_partida_with_no_vueltas_is_still_known():
    host = host_of(arrastre("1o", "2c", "4c", "5c", points=(100, 0)), range(4))
    for seat, card in enumerate(("1o", "2c", "4c", "5c")):
        at = host.progress.position
        assert host.take(seat, move(card), at) is None
    for seat in range(4):
        host.take(seat, Signal.READY, host.progress.position)
    assert (host.progress.position.deal, host.take(3, move("5c"), at)) == (2, None)
