"""What a match keeps from one deal to the next, and what a client does over a slow link."""

from random import Random

from game.controllers.match import Match, new_match
from game.controllers.match_terms import plays_as_village, terms_for
from game.controllers.seat_client import Question, SeatClient
from game.logic.guinote.moves import Refusal
from game.play.link import LocalLink
from game.play.messages import Refused
from game.play.progress import Position
from game.play.terms import Shuffled
from game.storage.matches import CIRCUIT, COACHED
from game.storage.settings import Settings
from tests.play.tables import Person, host_of, sit
from tests.prizes import AtTable
from tests.support import (
    FIRST_TRICK,
    advance,
    after,
    bots,
    move,
    running,
    saved_match,
    sit_down,
    standard_deal,
)

DECKS = Shuffled(Random(0))


def test_only_a_coached_match_starts_as_helped():
    terms = terms_for(Settings(), Random(0))
    plain, coached = new_match(terms, DECKS), new_match(terms, DECKS, COACHED)
    assert (plain.aided, plain.terms.bar, coached.aided) == (False, False, True)


def test_one_partida_is_one_coto_of_one_and_the_bar_has_the_call():
    terms = terms_for(Settings(one_partida=True, bar=True), Random(0))
    assert (terms.coto_length, terms.cotos, terms.rules) == (1, 1, {"call"})


def test_help_and_the_hands_order_last_through_a_move_and_not_into_the_next_partida(tmp_path):
    with running(tmp_path) as store:
        seated = sit_down(store)
        match, order = seated.match, seated.client.view.hand[::-1]
        match.note_help()
        match.keep_hand_order(order)
        first = match.saved.id
        advance(seated)
        assert (match.saved.id, match.saved.aided, match.saved.hand_order) == (first, True, order)
        match.abandon()
        seated.client.listen()
        advance(seated)
        assert match.saved.id != first
        assert (match.saved.aided, match.saved.hand_order) == (False, ())


def test_g23_a_new_coto_length_reaches_an_ordinary_match_and_never_a_tournaments_tie(tmp_path):
    for kind, length in (("match", 5), (CIRCUIT, 3)):
        with running(tmp_path / kind) as store:
            seated = AtTable(Match(store, bots(), DECKS, saved_match([standard_deal()], kind=kind)))
            store.settings.change(coto_length=5)
            advance(seated)
            assert seated.client.state.terms.coto_length == length


def test_help_marks_the_deal_in_hand_and_a_deal_is_scored_once_as_it_ends(tmp_path, monkeypatch):
    scored = []
    monkeypatch.setattr("game.controllers.match.score_deal", lambda _, saved: scored.append(saved))
    with running(tmp_path) as store:
        advance(seated := sit_down(store), 2)
        seated.match.note_help()
        assert (seated.match.saved.helped, scored) == ((0,), [])
        seated.abandon()
        seated.match.keep_hand_order(seated.client.view.hand[::-1])
        assert [saved.winner for saved in scored] == [1]


class DeafLink:
    """Nothing that is sent arrives."""

    def __init__(self):
        self.inbox, self.sent = LocalLink(host_of(standard_deal(), range(4)), 0).receive(), []

    def send(self, intent, at):
        self.sent.append(str(intent))

    def receive(self):
        messages, self.inbox = self.inbox, []
        return messages


def test_a_card_is_shown_as_late_after_one_second_and_sent_again_after_two():
    client = SeatClient(link := DeafLink())
    client.listen(3)
    client.ask(move("1c"))
    seen = []
    for _ in range(8):
        client.listen(0.5)
        seen.append((client.undelivered is not None, len(link.sent)))
    assert seen == [(False, 1), (True, 1), (True, 1), *[(True, 2)] * 4, (True, 3)]
    for _ in range(3):
        client.listen()  # In which no time passes.
    assert (client.undelivered, len(link.sent)) == (move("1c"), 3)


def test_only_the_refusal_of_what_was_sent_is_news_and_a_repeated_state_is_not():
    client = SeatClient(link := DeafLink())
    client.ask(move("1c"))
    other, own = (Refused(move(c), Position(0, 0), Refusal.NOT_YOUR_TURN) for c in ("2b", "1c"))
    link.inbox = [other, client.state]
    assert client.listen() == [] and client.sending
    link.inbox = [client.state._replace(number=2)]
    assert len(client.listen()) == 1 and client.sending
    link.inbox = [own]
    assert client.listen() == [own] and not client.sending


def test_g24_in_company_a_cante_is_asked_for():
    host = host_of(after(standard_deal(), FIRST_TRICK), range(4))
    assert [Person(host, seat).client.question for seat in (1, 2)] == [None, Question.IN_COMPANY]


def test_g17_h3_whoever_keeps_the_seven_is_not_asked_for_it_again_before_leading():
    three_won = f"{FIRST_TRICK} 0:12c 1:7c 2:11c 3:2e 0:10c 1:4e 2:6e 3:7e"
    table = sit(after(standard_deal(rules="strict-seven"), three_won))
    assert table.client.question is Question.LAST_CHANCE_FOR_SEVEN
    table.decline()
    assert table.client.question is None


def test_a_village_is_named_only_while_its_own_rules_are_the_ones_chosen():
    village = Settings(village="Morella", village_rules="tute bar", tute=True, bar=True)
    changed = village._replace(bar=False), village._replace(village="")
    assert [plays_as_village(each) for each in (village, *changed)] == [True, False, False]
