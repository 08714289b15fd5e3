import re
from collections import defaultdict
from functools import cache
from itertools import pairwise, product
from random import Random

import pytest

from game.logic.bots.regulars import REGULARS
from game.logic.guinote.board import STANDARD, Cante, HouseRule, seat_count
from game.logic.guinote.cards import REY, SEVEN, SOTA, Card, Suit
from game.logic.guinote.deal import legal_moves, new_deal, steps
from game.logic.guinote.events import Sang
from game.logic.guinote.match import first_deal
from game.logic.guinote.moves import Play
from game.logic.talk.faces import Mood
from game.logic.talk.occasions import Occasion, cues, moods_after
from game.logic.talk.table_talk import Remark, Stake, TableTalk, lines_of
from game.ui.catalogue import Catalogue, texts_of
from tests.support import cards, standard_deal

FACES = ("", "amparo", "blas", "remedios")
MANO_A_MANO = frozenset({HouseRule.TWO_PLAYERS})
C, T, P, D, S = Mood


def played(deal, moves):
    for seat, move in moves:
        for step in steps(deal, seat, move):
            deal = step.deal
            yield step


@cache
def random_steps(seed, rules=STANDARD):
    """A deal in which every cante and exchange is made."""
    rng = Random(seed)
    deal, found = first_deal(rng, rules), []
    while not deal.board.over:
        moves = [(seat, m) for seat in range(deal.board.seats) for m in legal_moves(deal, seat)]
        calls = [each for each in moves if not isinstance(each[1], Play)]
        found += played(deal, [rng.choice(calls or moves)])
        deal = found[-1].deal
    return found


def evening(rules=STANDARD, chatty=True, deals=60):
    """For each deal, its events with their reactions, and then the reaction to its result."""
    talk = TableTalk(FACES[: seat_count(rules)], Random(1), chatty)
    for seed in range(deals):
        taken = random_steps(seed, rules)
        reactions = [(event, talk.after(event, deal.board)) for event, deal in taken]
        yield [*reactions, (None, talk.after_deal(taken[-1].deal.board.winner))]


def asides(deal):
    return [reaction.aside for _, reaction in deal if reaction.aside]


def with_other_secrets(deal, shown, rng):
    """The same deal, but for the cards that have not been `shown`, which change places."""
    hidden = [card for card in deal.deck if card not in shown]
    swap = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))
    deck = tuple(swap.get(card, card) for card in deal.deck)
    return new_deal(deck, deal.board.dealer, rules=deal.board.rules)


@pytest.mark.parametrize("rules", [STANDARD, MANO_A_MANO])
def test_hidden_cards_change_neither_faces_nor_words(rules):
    spoken = 0
    for seed in range(30):
        start = first_deal(Random(seed), rules)
        board = next(d.board for _, d in random_steps(seed, rules) if len(d.board.tricks) == 3)
        shown = {play.card for trick in board.tricks for play in trick.plays}
        shown |= {board.turned_up, Card(SEVEN, board.trump)}
        shown |= {Card(number, cante.suit) for cante in board.cantes for number in (SOTA, REY)}
        worlds = (start, with_other_secrets(start, shown, Random(seed)))
        assert worlds[0].hands != worlds[1].hands
        heard = []
        for world in worlds:
            talk = TableTalk(FACES[: board.seats], Random(seed))
            heard.append([talk.after(e, deal.board) for e, deal in played(world, board.moves)])
        assert heard[0] == heard[1]
        spoken += sum(bool(reaction.aside) for reaction in heard[0])
    assert spoken >= 3


def test_there_are_two_or_three_asides_a_deal_and_none_from_a_person():
    deals = [asides(deal) for deal in evening()]
    assert max(map(len, deals)) == 3
    assert sum(map(len, deals)) >= 2 * len(deals)
    assert {aside.seat for deal in deals for aside in deal} == {1, 2, 3}


@pytest.mark.parametrize("rules", [STANDARD, MANO_A_MANO])
def test_an_aside_is_not_heard_again_for_six_deals(rules):
    heard = defaultdict(list)
    for number, deal in enumerate(evening(rules)):
        for aside in asides(deal):
            heard[aside.key].append(number)
    assert min(b - a for deals in heard.values() for a, b in pairwise(deals)) >= 6


def test_nobody_speaks_to_a_partner_in_mano_a_mano():
    occasions = {aside.key.split(".")[2] for deal in evening(MANO_A_MANO) for aside in asides(deal)}
    assert occasions >= {"won", "lost", "trumped", "rival_sang"}
    assert not occasions & {"loaded", "partner_sang"}


def test_every_cante_is_called_by_its_singer_in_their_own_voice():
    sung = [(e.cante, r) for deal in evening() for e, r in deal if isinstance(e, Sang)]
    assert {cante.points for cante, _ in sung} == {20, 40}
    for cante, reaction in sung:
        face, name = FACES[cante.seat], {20: "twenty", 40: "forty"}[cante.points]
        assert reaction.call.key.startswith(f"talk.{face}.{name}" if face else f"shout.{name}")
        assert (reaction.call.seat, reaction.call.suit) == (cante.seat, cante.suit)
        assert reaction.moods[cante.seat] is Mood.SINGING


def test_with_talk_off_the_calls_are_plain_and_the_faces_the_same():
    for quiet, chatty in zip(evening(chatty=False), evening(), strict=True):
        assert asides(quiet) == []
        for (_, plain), (_, voiced) in zip(quiet, chatty, strict=True):
            assert plain.moods == voiced.moods
            assert bool(plain.call) == bool(voiced.call)
            assert not plain.call or plain.call.key.startswith("shout.")


@pytest.mark.parametrize(
    ("trick", "moods", "invited"),
    [
        ("2c 4c 5c 6c", (C, C, C, C), ""),
        ("1c 4c 5c 6c", (P, C, C, C), ""),
        ("1c 4c 3c 6c", (P, D, P, D), "0 loaded, 0 won"),
        ("1c 2o 3c 6c", (D, P, D, P), "1 trumped, 1 won, 0 lost, 2 lost"),
    ],
)
def test_how_a_trick_is_taken(trick, moods, invited):
    deal = standard_deal()._replace(hands=[(card, *cards("7b")) for card in cards(trick)])
    moves = [(seat, Play(card)) for seat, card in enumerate(cards(trick))]
    first, *_, (won, after) = list(played(deal, moves))[:5]
    assert moods_after(first.event, first.deal.board) == (C, T, C, C)
    assert moods_after(won, after.board) == moods
    assert ", ".join(f"{seat} {occasion}" for seat, occasion in cues(won, after.board)) == invited


@pytest.mark.parametrize(("stake", "winner"), list(product(Stake, (0, 1))))
def test_a_result_is_taken_from_the_speakers_side(stake, winner):
    reaction = TableTalk(("", "pilar"), Random(0)).after_deal(winner, stake)
    assert reaction.moods == ((D, P) if winner else (P, D))
    outcome = "won" if winner else "lost"
    assert reaction.aside.key.startswith(f"talk.pilar.{stake.name.lower()}_{outcome}")


def test_a_regular_greets_the_table_and_people_alone_are_left_in_peace():
    assert TableTalk(("", "nico"), Random(0)).greeting().aside.key.startswith("talk.nico.hello")
    assert TableTalk(("", "guest2"), Random(0)).greeting() == ((C, C), None, None)


@pytest.mark.parametrize(
    ("language", "names"),
    [
        ("es", ("las cuarenta", "veinte en espadas", "cambio el siete", "diez de últimas")),
        ("ca", ("les quaranta", "vint en espases", "canvie el set", "les deu últimes")),
        ("en", ("forty", "twenty in swords", "exchange the seven", "ten for last")),
    ],
)
def test_every_line_is_short_and_its_own_and_a_call_names_what_it_calls(language, names):
    text = Catalogue(language)
    calls = (Occasion.FORTY, Occasion.TWENTY, Occasion.SEVEN, Occasion.ULTIMAS)
    named = dict(zip(calls, names, strict=True))
    lines = {}
    for regular, occasion in product(REGULARS, Occasion):
        for key in lines_of(regular, occasion):
            lines[key] = Remark(0, key, Suit.ESPADAS).words(text)
            assert named.get(occasion, "") in lines[key].lower()
    assert lines.keys() == {key for key in texts_of(language) if key.startswith("talk.")}
    assert len(set(lines.values())) == len(lines)
    assert max(map(len, lines.values())) <= 45


def test_a_rival_who_has_sung_does_not_envy_a_cante():
    board = standard_deal().board
    first, second = Cante(1, Suit.COPAS, 20, 1), Cante(0, Suit.ESPADAS, 20, 2)
    invited = cues(Sang(second), board._replace(cantes=(first, second)))
    assert invited == [(2, "partner_sang"), (3, "rival_sang")]


@pytest.mark.parametrize("language", ["es", "ca", "en"])
def test_no_call_of_the_ultimas_says_that_play_is_over_as_vueltas_may_follow(language):
    over = r"punto? final|fin de|final de|cerramos|tanquem|full stop|end of|last orders"
    calls = [words for key, words in texts_of(language).items() if ".ultimas." in key]
    assert len(calls) == len(REGULARS)
    assert [words for words in calls if re.search(over, words.lower())] == []
