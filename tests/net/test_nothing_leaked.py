"""What a seat or the board is sent is the same whichever way the hidden cards lie (G5)."""

from collections import Counter
from random import Random

import pytest
from msgspec.json import encode

from game.logic.guinote.deal import apply, legal_moves, new_deal
from game.logic.guinote.match import first_deal
from game.logic.guinote.moves import Call, IllegalMove, Play
from game.logic.guinote.view import view_of
from game.net import limits
from game.net.state_encoder import StateEncoder
from game.play.declarations import expiring
from game.play.messages import ONLOOKER
from tests.play.tables import host_of
from tests.support import (
    CALLING_SETS,
    FIRST_TRICK,
    HANDS,
    RULE_SETS,
    dealt,
    standard_deal,
    to_be_called,
)

SHARES, DEALS = 4, 2400


@pytest.fixture
def patient(monkeypatch):
    """So that nobody is seen to be away at one table and not at its twin."""
    monkeypatch.setattr(limits, "AWAY_AFTER_SECONDS", 600)
    monkeypatch.setattr(limits, "HEARTBEAT_SECONDS", 600)


def midway(rng):
    """A random deal just before and just after one of its moves."""
    carried = rng.choice([(0, 0), (0, 0), (70, 60)])
    first = first_deal(rng, rng.choice(RULE_SETS))
    after = before = new_deal(first.deck, first.board.dealer, carried, first.board.rules)
    for _ in range(rng.randrange(1, 40)):
        seat = rng.randrange(after.board.seats)
        if set(legal_moves(after, seat)) <= {Call()}:
            seat = after.board.turn
        moves = [move for move in legal_moves(after, seat) if move != Call()]
        following = apply(after, seat, rng.choice(moves[:1] if rng.random() < 0.5 else moves))
        if following.board.over:
            break
        before, after = after, following
    return before, after


def twin(before, after, viewer, rng):
    """`before` as it would stand had the cards that the viewer cannot see lain otherwise."""
    board = after.board
    shown = {board.pinta, board.turned_up, board.last_draw and board.last_draw.card}
    others = (hand for seat, hand in enumerate(after.hands) if seat != viewer)
    hidden = [card for cards in (*others, after.stock) for card in cards if card not in shown]
    other = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))

    def changed(cards):
        return tuple(other.get(card, card) for card in cards)

    hands, received = (tuple(map(changed, each)) for each in (before.hands, before.received))
    return before._replace(deck=changed(before.deck), hands=hands, received=received)


def held_lead(deal, viewer):
    """G24's one exception: whoever is to lead learns that a declaration is coming."""
    partner = (viewer + 2) % 4
    leads = viewer == deal.board.turn and deal.board.seats == 4
    return leads and bool(expiring(view_of(deal, partner)))


def lines(deal, made, viewer, full):
    host, encoder, sent = host_of(deal, range(deal.board.seats)), StateEncoder(), []
    host.connect(viewer, lambda state: sent.append(encode(encoder.fields(state, full))))
    host._make(*made)
    return sent


@pytest.mark.parametrize("share", range(SHARES))
def test_g5_no_byte_of_a_state_depends_on_a_hidden_card(share):
    rng, compared = Random(share), Counter()
    while compared["deals"] < DEALS / SHARES:
        before, after = midway(rng)
        viewer = rng.choice([*range(after.board.seats), ONLOOKER])
        other, made = twin(before, after, viewer, rng), after.board.moves[-1]
        try:
            other_after = apply(other, *made)
        except IllegalMove:
            continue  # The move itself has shown something of the hand.
        holds = [
            [held_lead(deal, viewer) for deal in pair]
            for pair in ((before, after), (other, other_after))
        ]
        if other != before and other_after.board == after.board and holds[0] == holds[1]:
            full = compared["deals"] % 8 == 0
            assert lines(before, made, viewer, full) == lines(other, made, viewer, full)
            compared.update(deals=1, boards=viewer == ONLOOKER, arrastre=after.board.arrastre)
            compared.update(calling=after.board.calling)
            compared.update(declarations=not isinstance(made[1], Play))
    assert min(compared.values()) >= 3, compared


def everything_sent(host, seats):
    encoder, sent = StateEncoder(), []
    for seat in seats:
        host.connect(seat, lambda state: sent.append(encoder.fields(state, False)))
    return sent


@pytest.mark.parametrize("rules", CALLING_SETS)
def test_h7_no_state_tells_the_tantos_of_vueltas_or_whether_a_call_would_win(rules):
    """Two tables differ only in what was carried in, so one pair has 101 much sooner at one."""
    first = first_deal(rng := Random(1), rules)
    seats = range(first.board.seats)
    hosts = [host_of(new_deal(first.deck, 0, (n, n), rules), seats) for n in (65, 100)]
    heard = [everything_sent(host, (*seats, ONLOOKER)) for host in hosts]
    while not (deal := hosts[0].progress.deal).board.over:
        moves = [(seat, move) for seat in seats for move in legal_moves(deal, seat)]
        made = rng.choice([each for each in moves if str(each[1]) not in ("call", "tute")])
        for host in hosts:
            host._make(*made)
    for low, high in zip(*heard, strict=True):
        if not low["count"]:
            assert encode(high) == encode(low).replace(b"[65,65]", b"[100,100]").replace(
                b"[[50,15],[50,15]]", b"[[50,50],[50,50]]"
            )
    assert sum(heard[0][-1]["points"]) >= 260


def test_h7_the_call_brings_the_points_and_the_count(club):
    club.decks.deals.append(to_be_called(89, moves=""))
    table, guests = club.seated()
    for at, move in enumerate([*FIRST_TRICK.split(), "0:call"]):
        assert guests[at % 4].move(move, f"0.{at}")[0] == 200
    table.owner.order("close")
    assert guests[1].next_named()[0] == "bye"
    *_, before, ended = (line for line in guests[1].heard.splitlines() if b'"legal"' in line)
    assert b'"points":[89,60]' in before and b"100" not in before and b'"1:call"' in before
    assert b'"points":[100,60]' in ended and b'"won_by":"wrong_call","caller":0' in ended


def test_the_bytes_on_the_wire_are_the_same_too_until_a_hand_differs(club, patient):
    """Seats 1 and 3 exchange their unplayed cards. Only they can tell, and not a claim to one."""
    one, three = HANDS[1].split(), HANDS[3].split()
    swapped = HANDS[0], " ".join(one[:1] + three[1:]), HANDS[2], " ".join(three[:1] + one[1:])
    heard = []
    for deal in (standard_deal(), dealt(*swapped, pinta="12o", stock="6c 3c 11c 7c")):
        club.decks.deals.append(deal)
        table, guests = club.seated()
        watcher, claimant = table.claim(name="Eva"), table.claim(1)
        table.owner.order("admit", id=watcher.id)
        for each in (table.owner, watcher, claimant):
            each.listen("?form=tapete")
        for at, move in enumerate(FIRST_TRICK.split()):
            assert guests[at].move(move, f"0.{at}")[0] == 200
        probes = [
            each.move(f"{seat}:{name}", "0.4")
            for each, seat in ((guests[0], 0), (watcher, 1), (claimant, 1))
            for name in (*one, *three, "sing:b")
        ]
        probes.append(table.ask())
        table.owner.order("close")
        everybody = *guests, table.owner, watcher, claimant
        assert {each.next_named()[0] for each in everybody} == {"bye"}
        heard.append([*(each.heard for each in everybody), probes])
    same = [first == second for first, second in zip(*heard, strict=True)]
    assert same == [True, False, True, False, True, True, True, True]
    assert b'"trick"' in watcher.heard and b'"trick"' not in claimant.heard


def test_nobody_is_sent_a_seats_cards_but_its_one_person_of_the_moment(club):
    """The old browser and a rival claim stay connected while the seat changes hands."""
    club.decks.deals.append(standard_deal())
    table, guests = club.seated()
    granted, rival, watcher = (table.claim(seat, name="Ana").listen() for seat in (0, 0, None))
    for each in (watcher, granted):
        table.owner.order("admit", id=each.id)
    for at, move in enumerate(FIRST_TRICK.split()):
        assert [granted, *guests[1:]][at].move(move, f"0.{at}")[0] == 200
    table.owner.order("close")
    everybody = granted, guests[0], rival, watcher
    causes = [each.next_named()[1]["cause"] for each in everybody]
    assert causes == ["closed", "replaced", "refused", "closed"]
    dealt_card, drawn_card = b'"2b"', b'"6c"'
    assert [dealt_card in each.heard for each in everybody] == [True, True, False, False]
    assert [drawn_card in each.heard for each in everybody] == [True, False, False, False]


def test_the_server_keeps_no_token(clubs, tmp_path):
    table, guests = clubs(folder=tmp_path).seated()
    guests.append(table.claim(name="Eva"))
    stored = b"".join(path.read_bytes() for path in tmp_path.glob("*.sqlite3*"))
    assert b"Guest 1" in stored
    assert not any(guest.token.encode() in stored for guest in (table.owner, *guests))


@pytest.mark.parametrize("rules", RULE_SETS)
def test_an_encoder_that_shares_the_public_fields_says_what_a_new_one_would(rules):
    rng, encoder, states = Random(0), StateEncoder(), {}
    deal = first_deal(rng, rules)
    host = host_of(deal, range(deal.board.seats))
    untalked = {"reactions": None, "closing": None}  # Talk remembers what was said before.

    def hear(state):
        states[state.view.seat] = state
        shared, fresh = (each.fields(state, False) | untalked for each in (encoder, StateEncoder()))
        assert shared == fresh

    for seat in (*range(deal.board.seats), ONLOOKER):
        host.connect(seat, hear)
    while host.progress.played < 4:
        state = rng.choice([each for each in states.values() if each.legal])
        assert host.take(state.view.seat, rng.choice(state.legal[:2]), state.at) is None
