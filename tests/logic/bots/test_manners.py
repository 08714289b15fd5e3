"""A partner one would choose. Bastos are trumps throughout."""

from random import Random

import pytest

from game.logic.bots.levels import Level
from game.logic.guinote.cards import Suit
from game.logic.guinote.deal import apply
from game.logic.guinote.moves import Play, Sing
from game.storage.weights import load_engine
from tests.logic.bots.deals import arranged, cards, mover

BRAIN = load_engine()
every_level = pytest.mark.parametrize("level", Level)
serious_levels = pytest.mark.parametrize("level", [Level.NORMAL, Level.EXPERT])


def assert_plays(level, deal, expected):
    for seed in range(3):
        assert BRAIN.choose(level, mover(deal), Random(seed)) in map(Play, cards(expected))


@every_level
def test_it_loads_an_as_or_a_tres_on_its_partners_trick(level):
    assert_plays(level, arranged("2b", "4o 12o 5o", "3c 4c 5e 6e 4b 7o"), "3c")
    assert_plays(level, arranged("2b", "4o 12o 5o", "1e 4c 5c 6e 4b 7o"), "1e")


@serious_levels
def test_it_loads_its_partners_as_of_trumps_with_a_rival_still_to_play(level):
    assert_plays(level, arranged("2b", "1b 4o", "3c 4c 5e 6e 4b 7o"), "3c")


@every_level
def test_it_does_not_overtake_its_partner_for_nothing(level):
    assert_plays(level, arranged("2b", "4o 6o 5o", "4b 5b 11b 4c 5e 6e"), "4c 5e 6e")
    assert_plays(level, arranged("2b", "1o 4b 5o", "1b 6b 11b 4c 5e 6e"), "4c 5e 6e")


@every_level
def test_it_does_not_throw_away_an_as(level):
    assert_plays(level, arranged("2b", "4o 5o 1b", "1c 1e 3o 4c 5e 6b"), "4c 5e")
    assert_plays(level, arranged("2b", "3b", "1c 1e 3o 4c 5e 6b"), "4c 5e")


@every_level
def test_it_trumps_a_rivals_as_cheaply(level):
    assert_plays(level, arranged("2b", "1o 4o 5o", "4b 1b 3b 4c 5e 6e"), "4b")


@every_level
def test_it_keeps_the_40_together(level):
    assert_plays(level, arranged("2b", "1o 4o 5o", "12b 10b 4c 5c 5e 6e"), "4c 5c 5e 6e")


@serious_levels
def test_it_wins_a_trick_to_sing_the_40(level):
    deal = arranged("2b", "1o 2o 4o 5o 1c 2c 4c 5c 1e 2e 4e 5e 7o 6o 6c", "12b 10b 11o 7c 6e 7e")
    assert_plays(level, deal, "11o")
    won = apply(deal, 3, Play(*cards("11o")))
    assert BRAIN.declaration(level, mover(won)) == Sing(Suit.BASTOS)


@serious_levels
def test_it_keeps_a_master_trump_for_the_ultimas(level):
    free = "2e 4e 11e 3e  11o 10o 2c 1e  10e 4o 7o 5b  4c 1c 4b 6b"
    arrastre = "11c 10c 7b 6c  5o 2b 3o 1o  7e 12e 6e 12o  5c 7c 3b 12c"
    assert_plays(
        level, arranged("2b", f"{free} {arrastre}", "1b 6o", "5e 11b", "3c 12b", "2o 10b"), "6o"
    )


@serious_levels
def test_it_takes_a_sure_101_in_vueltas(level):
    assert_plays(level, arranged("2b", "4o", "1b 4b 4c 5c 5e 6e", carried=(45, 90)), "1b")
    assert_plays(level, arranged("2b", "4o 5o 12o", "3b 4c 5c 6c 5e 6e", carried=(50, 87)), "3b")


def test_expert_spends_its_best_trump_to_stop_the_rivals_101():
    deal = arranged("2b", "4o 5o 11o", "1b 4c 5c 6c 5e 6e", carried=(99, 40))
    assert_plays(Level.EXPERT, deal, "1b")
