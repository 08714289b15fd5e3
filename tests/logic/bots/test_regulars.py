"""The regulars: each honest, each with a quirk that shows, and none absurd."""

from itertools import pairwise
from random import Random

import pytest

from game.logic.bots.candidate import Candidate
from game.logic.bots.engine import BotEngine
from game.logic.bots.knowledge import Knowledge
from game.logic.bots.quirks import LEANS_TO
from game.logic.bots.regulars import REGULARS, rating_of
from game.logic.guinote.board import STANDARD
from game.logic.guinote.moves import Play
from game.storage.weights import load_engine
from tests.logic.bots.deals import MANO_A_MANO, arranged, cards, mover, open_positions, rearranged

BRAIN = load_engine()
WITH_QUIRKS = [name for name, regular in REGULARS.items() if regular.quirk]


def unsearched(bot, view, seed=0):
    return BRAIN.choose(bot, view, Random(seed), lambda: True)


def test_the_ladder_rises_from_below_easy_to_expert_with_no_step_over_58_to_42():
    ratings = [regular.rating for regular in REGULARS.values()]
    assert ratings[0] < rating_of("easy") < rating_of("normal") < ratings[-1] == rating_of("expert")
    assert all(0 < higher - lower <= 56 for lower, higher in pairwise(ratings))


@pytest.mark.parametrize("rules", [STANDARD, MANO_A_MANO], ids=["four", "two"])
def test_g5_no_regular_peeks(rules):
    for seed, deal in enumerate(open_positions(range(2), rules, step=11)):
        other = rearranged(deal, deal.board.turn, Random(seed))
        for name in WITH_QUIRKS:
            move = BRAIN.choose(name, mover(deal), Random(seed))
            assert move in mover(deal).legal_moves()
            assert BRAIN.choose(name, mover(other), Random(seed)) == move


@pytest.mark.parametrize("name", [n for n in REGULARS if REGULARS[n].quirk in LEANS_TO])
def test_a_quirk_shows(name):
    leans_to, more = LEANS_TO[REGULARS[name].quirk], 0
    for seed, view in enumerate(map(mover, open_positions(range(12), step=2))):
        moves = unsearched(name, view, seed), unsearched("expert", view)
        if all(isinstance(move, Play) for move in moves):
            theirs, plain = (leans_to(Candidate(Knowledge(view), move.card)) for move in moves)
            more += theirs - plain
    assert more >= 3


def test_amparo_forgets_all_but_the_last_trick(monkeypatch):
    monkeypatch.setitem(REGULARS, "amparo", REGULARS["amparo"]._replace(lapses=0, leaning=0))
    monkeypatch.setitem(REGULARS, "nico", REGULARS["nico"]._replace(lapses=0, leaning=0))
    views = map(mover, open_positions(range(6)))
    tricks = [
        len(v.board.tricks) for v in views if unsearched("amparo", v) != unsearched("nico", v)
    ]
    assert len(tricks) >= 5 and min(tricks) >= 2


@pytest.mark.parametrize("name", WITH_QUIRKS)
def test_no_regular_hands_over_an_as_or_breaks_the_40_for_nothing(name):
    gift = mover(arranged("2b", "4o 5o 1b", "1c 1e 3o 4c 5e 6b"))
    forty = mover(arranged("2b", "6o 4o 5o", "12b 10b 4c 5c 5e 6e"))
    for seed in range(8):
        assert unsearched(name, gift, seed).card in cards("4c 5e 6b")
        assert unsearched(name, forty, seed).card in cards("4c 5c 5e 6e")


def test_remedios_is_expert_itself():
    for view in map(mover, open_positions(range(1), step=9)):
        assert BRAIN.choose("remedios", view, Random(1)) == BRAIN.choose("expert", view, Random(1))


def test_with_no_weights_a_regular_plays_at_their_level():
    for view in map(mover, open_positions(range(1), step=5)):
        assert BotEngine().choose("blas", view, Random(1)) == BRAIN.choose("easy", view, Random(1))
