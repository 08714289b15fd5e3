import re
from collections import defaultdict
from functools import cache, partial
from itertools import pairwise, product
from random import Random

import pytest

from game.logic.bots.regulars import REGULARS
from game.logic.guinote.board import STANDARD, Cante, HouseRule, Played, Trick, seat_count
from game.logic.guinote.cards import REY, SEVEN, SOTA, Card, Suit
from game.logic.guinote.deal import legal_moves, new_deal, steps
from game.logic.guinote.events import Sang, TrickWon
from game.logic.guinote.match import first_deal, vueltas_after
from game.logic.guinote.moves import Play
from game.logic.talk.acquaintance import Acquaintance, Games, Memory, chief_rival
from game.logic.talk.faces import Mood
from game.logic.talk.heard import Heard
from game.logic.talk.occasions import Occasion, cues, moods_after
from game.logic.talk.table_talk import Remark, Stake, TableTalk, lines_of
from game.play.messages import Phrase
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
    return steps_from(first_deal(rng, rules), rng)


def steps_from(deal, rng):
    found = []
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


def fifteen_partidas(seed, rules, talk_at_a_new_table):
    """Each deal's asides. The player gets up and sits down again after every five partidas."""
    rng = Random(seed)
    for partida in range(15):
        heard, deal = [], first_deal(rng, rules)
        if partida % 5 == 0:
            talk = talk_at_a_new_table()
            heard.append(talk.greeting().aside)
        while True:
            taken = steps_from(deal, rng)
            heard += [talk.after(event, after.board).aside for event, after in taken]
            board = taken[-1].deal.board
            stake = Stake.COTO if partida % 5 == 4 else Stake.PARTIDA
            yield [each for each in (*heard, talk.after_deal(board.winner, stake).aside) if each]
            if board.winner is not None:
                break
            heard, deal = [], vueltas_after(board, rng)


# `before` is how many asides the talk of commit 22001d8 made over these same deals.
@pytest.mark.parametrize(
    ("rules", "seed", "before"),
    [(STANDARD, 1, 53), (STANDARD, 2, 50), (MANO_A_MANO, 1, 34), (MANO_A_MANO, 2, 35)],
)
def test_in_an_evening_no_aside_comes_twice_and_the_talk_lasts_but_is_not_more(rules, seed, before):
    table = partial(TableTalk, FACES[: seat_count(rules)], Random(seed), heard=Heard())
    deals = list(fifteen_partidas(seed, rules, table))
    said = [aside for deal in deals for aside in deal]
    assert len({aside.key for aside in said}) == len(said) <= before
    assert {aside.seat for aside in said} == set(range(1, seat_count(rules)))
    assert sum(map(len, deals[-6:])) >= (6 if rules == STANDARD else 2)


def test_a_deal_has_three_asides_at_most_and_a_line_comes_back_only_after_forty():
    heard = defaultdict(list)
    for number, deal in enumerate(map(asides, evening())):
        assert len(deal) <= 3
        for aside in deal:
            heard[aside.key].append(number)
    assert min(b - a for deals in heard.values() for a, b in pairwise(deals)) >= 40


def test_nobody_speaks_to_a_partner_in_mano_a_mano():
    occasions = {aside.key.split(".")[2] for deal in evening(MANO_A_MANO) for aside in asides(deal)}
    assert occasions >= {"won", "lost", "trumped", "rival_sang"}
    assert not occasions & {"loaded", "partner_sang", "partner_won", "saved"}


def test_every_cante_is_called_by_its_singer_in_their_own_words_or_the_plain_ones():
    sung = [(e.cante, r) for deal in evening() for e, r in deal if isinstance(e, Sang)]
    assert {r.call.key.split(".")[0] for cante, r in sung if cante.seat} == {"talk", "shout"}
    assert {cante.points for cante, _ in sung} == {20, 40}
    for cante, reaction in sung:
        face, name = FACES[cante.seat], {20: "twenty", 40: "forty"}[cante.points]
        assert reaction.call.key.startswith((f"talk.{face}.{name}", f"shout.{name}"))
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
        ("2c 4c 5c 6c", (C, C, C, C), "0 chat, 1 chat, 2 chat, 3 chat"),
        ("1c 4c 5c 6c", (P, C, C, C), ""),
        ("1c 4c 3c 6c", (P, D, P, D), "0 loaded, 0 won, 2 partner_won"),
        ("1c 2o 3c 6c", (D, P, D, P), "1 trumped, 1 won, 3 partner_won, 0 lost, 2 lost"),
        ("1c 3c 4c 6c", (P, D, P, D), "0 ate_tres, 1 tres_eaten, 0 won, 2 partner_won, 1 lost"),
        ("1c 4c 5c 2o", (C, C, C, P), "1 saved, 0 robbed, 3 trumped"),
        ("4c 1c 5c 2o", (C, C, C, P), "3 trumped"),  # The partner already had it.
        ("4c 5e 5c 3o", (C, C, C, P), "3 trumped"),  # There was nothing to save but the trump.
    ],
)
def test_how_a_trick_is_taken(trick, moods, invited):
    deal = standard_deal()._replace(hands=[(card, *cards("7b")) for card in cards(trick)])
    moves = [(seat, Play(card)) for seat, card in enumerate(cards(trick))]
    first, *_, (won, after) = list(played(deal, moves))[:5]
    assert moods_after(first.event, first.deal.board) == (C, T, C, C)
    assert moods_after(won, after.board) == moods
    assert in_words(cues(won, after.board)) == invited


def in_words(groups):
    return ", ".join(f"{cue.seat} {cue.occasion}" for group in groups for cue in group)


@pytest.mark.parametrize(
    ("trick", "arrastre", "invited"),
    [
        ("12o 4c 2o 6c", True, "1 idle_arrastre, 3 idle_arrastre"),
        ("12o 4c 5c 2o", True, ""),
        ("12o 4c 2o 6c", False, ""),  # Nobody had to follow, so it says nothing of their trumps.
    ],
)
def test_only_rivals_tease_an_arrastre_that_drew_no_trump(trick, arrastre, invited):
    board = standard_deal().board
    won = TrickWon(Trick(tuple(map(Played, range(4), cards(trick))), 0, 4))
    assert in_words(cues(won, board._replace(pinta=None) if arrastre else board)) == invited


DAY = 24 * 3600
MET = Acquaintance(Games(1, 1), Games(1, 1), 100 * DAY)


def remembering(seat, known, today=101):
    """Blas is in that seat and the player in seat 0. The others are people."""
    talk = TableTalk(["blas" if each == seat else "" for each in range(4)], Random(0))
    talk.remember(Memory(0, {"blas": known} if known else {}, today * DAY))
    return talk


@pytest.mark.parametrize(
    ("seat", "changes", "today", "said"),
    [
        (1, None, 101, "Blas, de Teruel"),
        (1, {}, 114, "salir a buscarte"),
        (1, {"capote": -1}, 101, "el capote que te di"),
        (2, {"capote": 1}, 101, "De aquel capote, ni una palabra"),
        (1, {"against": Games(9, 0, 3)}, 101, "¿3 cotos seguidos? ¡Hoy se te acaba!"),
        (1, {"against": Games(0, 9, -3)}, 101, "¡3 cotos seguidos te llevo"),
        (2, {"together": Games(9, 0, 3)}, 101, "¡3 cotos seguidos! ¡No hay quien nos tosa!"),
        (1, {"against": Games(3, 0, 1)}, 101, "Debo el café"),
        (2, {"against": Games(0, 3, -1)}, 101, "El café que me debes"),
        (2, {"together": Games(5, 5)}, 101, "Contigo voy yo"),
    ],
)
def test_a_regular_greets_by_the_record(seat, changes, today, said):
    known = None if changes is None else MET._replace(**changes)
    assert said in remembering(seat, known, today).greeting().aside.words(Catalogue("es"))


@pytest.mark.parametrize(
    ("seat", "changes", "today"),
    [(1, {}, 113), (1, {"together": Games(9, 9, 3)}, 101), (2, {"against": Games(0, 9)}, 101)],
)
def test_what_belongs_to_the_other_side_of_the_table_is_not_said(seat, changes, today):
    assert ".hello." in remembering(seat, MET._replace(**changes), today).greeting().aside.key


def test_whoever_has_beaten_the_player_most_asks_for_another():
    def beat(times, day=0):
        return Acquaintance(against=Games(50, times), last_met=day)

    assert chief_rival({"blas": beat(2)}) is None
    assert chief_rival({"blas": beat(4), "nico": beat(3, 9)}) == "blas"
    assert chief_rival({"blas": beat(4, 9), "nico": beat(4)}) == "blas"
    talk = remembering(1, MET._replace(against=Games(0, 3)))
    said = [talk.greeting(), talk.after_deal(1, Stake.COTO), talk.after_deal(1, Stake.MATCH)]
    assert [each.aside.key.split(".")[2] for each in said] == ["again", "coto_won", "again"]


@pytest.mark.parametrize("phrase", Phrase)
def test_a_phrase_is_answered_by_whoever_spoke_last_and_then_plainly(phrase):
    talk = TableTalk(FACES, Random(0))
    seat = talk.greeting().aside.seat
    assert talk.reply(phrase)[:2] == (seat, f"talk.{FACES[seat]}.to_{phrase}.1")
    replies = [talk.reply(phrase) for _ in range(9)]
    assert replies[-1].key == f"reply.{phrase}" in Catalogue("es")
    assert TableTalk(FACES, Random(0), chatty=False).reply(phrase) is None
    assert TableTalk(("", ""), Random(0)).reply(phrase) is None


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
            lines[key] = Remark(0, key, Suit.ESPADAS, 12).words(text)
            assert named.get(occasion, "") in lines[key].lower()
    assert lines.keys() == {key for key in texts_of(language) if key.startswith("talk.")}
    assert len(lines) >= 70 * len(REGULARS)
    assert len(set(lines.values())) == len(lines)
    assert max(map(len, lines.values())) <= 45


def test_a_rival_who_has_sung_does_not_envy_a_cante():
    board = standard_deal().board
    first, second = Cante(1, Suit.COPAS, 20, 1), Cante(0, Suit.ESPADAS, 20, 2)
    invited = cues(Sang(second), board._replace(cantes=(first, second)))
    assert in_words(invited) == "2 partner_sang, 3 rival_sang"


@pytest.mark.parametrize("language", ["es", "ca", "en"])
def test_no_call_of_the_ultimas_says_that_play_is_over_as_vueltas_may_follow(language):
    over = r"punto? final|fin de|final de|cerramos|tanquem|full stop|end of|last orders"
    calls = [words for key, words in texts_of(language).items() if ".ultimas." in key]
    assert len(calls) == len(REGULARS)
    assert [words for words in calls if re.search(over, words.lower())] == []
