"""What is said against a card. Bastos are trumps, and the hand is that of the seat in turn."""

from random import Random

import pytest

from game.logic.bots.knowledge import Knowledge
from game.logic.coach.choice import choice_of
from game.logic.coach.contrast import Contrast, Drawback, drawback_of
from game.logic.coach.foresight import Foresight, foresee
from game.logic.coach.judge import Judge
from game.storage.weights import load_engine
from tests.logic.bots.deals import arranged, cards, mover

NETWORKS = Judge(load_engine()).networks
# Seat 0 takes all four free tricks, and leads to the arrastre. Every plain 2 is gone.
THREE_TRICKS = "1o 2o 4o 5o 3o 6o 7o 11o 12o 2c 4c 2e "
FOUR_TRICKS = THREE_TRICKS + "10o 5c 4e 5e "


def pair(played, hand, two, pinta="2b", **more):
    knowledge = Knowledge(mover(arranged(pinta, played, hand, **more)))
    return [choice_of(knowledge, card) for card in cards(two)]


def seen(trick=0.5, kept_card=0.5, ultimas=0.5, their_cantes=0):
    return Foresight(trick, kept_card, ultimas, their_cantes)


LOST, EVEN, WON = seen(0), seen(), seen(1)
# The cards played, the hand, the worse card and the better, and what follows each.
CASES = [
    ("breaks_cante", "", "12c 10c 4e 5e 6e 7e", "10c 4e", EVEN, EVEN),
    ("gives_points", "4o 5o 1o", "3c 4c 5c 4e 5e 6e", "3c 4c", LOST, LOST),
    ("gives_points", "4o 5o 1o", "11c 4c 5c 4e 5e 6e", "11c 4c", LOST, LOST),
    ("gives_points", "1b", "3c 4c 5c 4e 5e 6e", "3c 4c", LOST, LOST),  # No partner can beat it.
    ("throws_points", "3b", "3c 4c 5c 4e 5e 6e", "3c 4c", seen(0.1), seen(0.1)),
    ("throws_points", "", "11c 4c 5c 4e 5e 6e", "11c 4c", seen(0.3), seen(0.3)),
    ("risks_points", "", "1c 4c 5c 4e 5e 6e", "1c 4e", seen(0.7), EVEN),
    ("risks_points", "", "11c 4c 5c 4e 5e 6e", "11c 4e", EVEN, EVEN),
    ("delays_cante", "", "12c 10c 4b 4e 5e 6e", "4e 4b", seen(0.3), seen(0.8)),
    ("puts_off_cante", "4o 5o 7o", "12c 10c 4b 4e 5e 6e", "4e 4b", LOST, WON),
    ("lets_points_go", "4o 5o 1o", "4b 4c 5c 4e 5e 6e", "4c 4b", LOST, WON),
    ("lets_points_go", "4o 5o 11o", "4b 4c 5c 4e 5e 6e", "4c 4b", LOST, WON),
    ("trumps_partner", "4o 12o 5o", "4b 4c 5c 4e 5e 6e", "4b 4c", WON, WON),
    ("needless_trump", "4o 5o 6o", "4b 7o 5c 4e 5e 6e", "4b 7o", WON, WON),
    ("fails_to_load", "4o 12o 5o", "3c 4c 5c 4e 5e 6e", "4c 3c", WON, WON),
    ("leaves_points", "4o 5o 6o", "1o 7o 5c 4e 5e 6e", "7o 1o", WON, WON),
    ("leaves_points", "4o 5o 1o", "4b 12b 5c 4e 5e 6e", "4b 12b", seen(1, 0.5), WON),
    ("trump_for_little", "4o 5o 11o", "4b 4c 5c 4e 5e 6e", "4b 4c", WON, LOST),
    ("trump_for_little", "11e", "6b 10e 3c 2c 7o 4e", "6b 10e", WON, seen(0.7)),
    ("spends_trump", "", "4b 4c 5c 4e 5e 6e", "4b 4c", EVEN, EVEN),
    ("spends_trump", "1o", "4b 4c 5c 4e 5e 6e", "4b 4c", EVEN, EVEN),
    ("loses_trick", "4o", "7o 5o 5c 4e 5e 6e", "5o 7o", seen(0.3), EVEN),
    ("lets_trick_go", "4o 5o 6o", "7o 4c 5c 4e 5e 6e", "4c 7o", LOST, WON),
    ("spends_higher_trump", "4o 5o 1o", "4b 1b 5c 4e 5e 6e", "1b 4b", WON, WON),
    ("strands_points", "4o", "3c 4c 5c 4e 5e 6e", "4e 3c", seen(0.4, 0.2), seen(0.4)),
    ("allows_cante", "", "4o 4c 5c 4e 5e 6e", "4e 4o", seen(their_cantes=9), EVEN),
    ("breaks_hope", "", "12c 11e 5c 4e 5e 6e", "12c 11e", EVEN, EVEN),
    ("spares_trumps", FOUR_TRICKS, "4b 5b 6c 7c 6e 7e", "6c 4b", EVEN, EVEN),
    ("loses_ultimas", "", "4o 4c 5c 4e 5e 6e", "4e 4o", seen(ultimas=0.3), EVEN),
    ("unguards", "", "3c 4c 4o 4e 5e 6e", "4c 4e", EVEN, EVEN),
    ("keeps_suit", THREE_TRICKS, "4b 5b 6c 5e 6e 7e", "5e 6c", EVEN, EVEN),
    ("takes_poor_trick", "4o 5o 6o", "7o 4c 5c 4e 5e 6e", "7o 4c", WON, LOST),
    ("could_wait", "4o 12o 5o", "1c 11e 5c 4e 5e 6e", "1c 11e", WON, seen(1, 0.9)),
    ("spends_higher", "4o 12o 5o", "1c 3c 5c 4e 5e 6e", "1c 3c", WON, WON),
    ("worse_later", "", "4o 4c 5c 4e 5e 6e", "4e 4o", EVEN, EVEN),
    ("worse_later", "", "4o 4c 5c 7e 5e 6e", "7e 4o", seen(0.4, 0.4, 0.4, 3), EVEN),
]


@pytest.mark.parametrize(("drawback", "played", "hand", "two", "after", "after_better"), CASES)
def test_the_most_telling_drawback_is_named(drawback, played, hand, two, after, after_better):
    assert drawback_of(Contrast(*pair(played, hand, two), after, after_better)) == drawback


@pytest.mark.parametrize(
    ("carried", "drawback"), [((60, 95), Drawback.MISSES_101), ((95, 60), Drawback.ALLOWS_101)]
)
def test_101_comes_before_all_else_unless_the_totals_are_hidden(carried, drawback):
    contrast = Contrast(*pair("4o 5o 1o", "4b 4c 5c 4e", "4c 4b", carried=carried), LOST, WON)
    assert drawback_of(contrast) is drawback
    assert drawback_of(contrast, tell_totals=False) is Drawback.LETS_POINTS_GO


def test_with_101_near_a_small_lead_is_told_so_unless_the_totals_are_hidden():
    contrast = Contrast(*pair("", "4b 4c 5c 4e", "4c 4b", carried=(96, 40)), EVEN, WON)
    assert drawback_of(contrast) is Drawback.FORGETS_101
    assert drawback_of(contrast, tell_totals=False) is Drawback.LOSES_TRICK


def test_winning_the_last_free_trick_loses_the_pinta():
    two = pair(THREE_TRICKS + "6c 5e 7c", "11c 5c 4e 6e 7e 4b", "11c 4e", pinta="1b")
    assert drawback_of(Contrast(*two, WON, LOST)) is Drawback.LOSES_PINTA


def test_every_drawback_has_a_case():
    apart = {"misses_101", "allows_101", "forgets_101", "loses_pinta"}
    assert {case[0] for case in CASES} | apart == {*Drawback}


def test_what_is_certain_is_foreseen_as_certain():
    """The as of trumps wins this trick or a later one; the four of copas loses this one."""
    trump, blank = foresee(*pair("4o 5o 1o", "1b 4c", "1b 4c"), NETWORKS, Random(0))
    assert (trump.trick, blank.trick, blank.kept_card) == (1, 0, 1)
    assert 0 < trump.kept_card < 1


def test_a_hand_of_the_best_trumps_takes_the_ultimas_and_lets_nobody_sing():
    two = pair(FOUR_TRICKS, "1b 3b 12b 10b 11b 7b", "1b 7b")
    assert foresee(*two, NETWORKS, Random(0)) == ((1, 1, 1, 0), (1, 1, 1, 0))


@pytest.mark.parametrize(("led", "least", "most"), [("3c", 0.4, 0.9), ("3b", 0.03, 0.25)])
def test_the_odds_of_a_gamble_follow_what_the_partner_must_beat(led, least, most):
    gamble, _ = foresee(*pair(led, "3o 4e 5e 6e 4o 5o", "3o 4e"), NETWORKS, Random(0))
    assert least <= gamble.trick <= most and gamble.their_cantes > 0
