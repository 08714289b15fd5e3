from functools import cache
from itertools import count
from random import Random

from game.logic.coach.judge import Appraisal
from game.logic.coach.review import analyse, costliest, given_away, judged_choices
from game.logic.guinote.cards import Suit
from game.logic.guinote.deal import apply
from game.logic.guinote.moves import Play, Sing, Swap
from game.logic.guinote.record import positions
from game.storage.weights import load_engine
from tests.logic.bots.deals import (
    MANO_A_MANO,
    arranged,
    cards,
    case,
    play,
    random_deal,
    rearranged,
)

BRAIN = load_engine()


@cache
def review(deal, seat):
    return list(analyse(BRAIN, deal, seat))


def test_every_trick_and_every_own_card_is_judged_in_order():
    deal = random_deal(2)
    appraisals, history = review(deal, 1), positions(deal)
    indices = [appraisal.index for appraisal in appraisals]
    own = [n for n, (seat, m) in enumerate(deal.board.moves) if seat == 1 and isinstance(m, Play)]
    assert indices == sorted(indices)
    assert set(own) <= set(indices)
    assert {len(history[index].board.tricks) for index in indices} == set(range(11))
    assert all(0 <= appraisal.chance <= 1 for appraisal in appraisals)
    for appraisal in appraisals:
        if appraisal.played and appraisal.better:
            assert deal.board.moves[appraisal.index] == (1, Play(appraisal.played))
            assert appraisal.better.card in set(history[appraisal.index].hands[1]) - {
                appraisal.played
            }


def test_the_graph_ends_on_the_result_in_mano_a_mano_too():
    deal = random_deal(6, MANO_A_MANO)
    assert deal.board.winner is not None
    assert review(deal, 0)[-1].chance == (deal.board.winner == 0)


def test_throwing_away_a_sure_101_is_a_mistake_with_the_better_card():
    deal = arranged("2b", "4o 5o 1o 4c", "", "4b 5c 6c 5e 6e", carried=(95, 95))
    [mistake] = costliest(review(deal, 3))
    assert (mistake.index, [mistake.played, mistake.better.card]) == (3, cards("4c 4b"))
    assert (mistake.chance, mistake.cost) == (1, 1)


def test_a_card_as_good_as_any_other_is_no_mistake():
    deal = arranged("2b", "1b 4o 5o 5c", "", "4c 6c 4e 5e 6e")
    assert costliest(review(deal, 3)) == []


def test_g5_the_review_has_no_hindsight():
    deal = arranged("2b", "4o 12o 5o 3c 6e")
    other = rearranged(deal, 1, Random(1))
    assert other.hands != deal.hands
    assert review(other, 1) == review(deal, 1)


def test_once_stopped_it_yields_nothing_half_judged():
    deal = random_deal(2)
    looks = count()
    partial = list(analyse(BRAIN, deal, 1, lambda: next(looks) > 300))
    assert 0 < len(partial) < len(review(deal, 1))
    assert partial == review(deal, 1)[: len(partial)]


def test_only_the_three_costliest_beyond_the_noise_are_mistakes():
    costs = [(0.05, 0.01), (0.3, 0.2), (0.01, 0.001), (0.2, 0.02), (0.04, 0.01), (0.1, 0.03)]
    appraisals = [Appraisal(n, 0.5, *cards("4o 1o"), *cost) for n, cost in enumerate(costs)]
    assert [mistake.index for mistake in costliest(appraisals)] == [3, 5, 0]
    assert costliest(appraisals[1:3]) == []


def test_a_missed_declaration_is_listed_however_little_it_cost():
    errors = [Appraisal(n, 0.5, *cards("4o"), play("1o"), 0.1 * n) for n in (1, 2, 3)]
    unsung = Appraisal(9, 0.5, None, Sing(Suit.OROS), 0.0, 0.02, missed=True)
    assert costliest([*errors, unsung]) == [errors[2], errors[1], unsung]


def test_the_unsung_40_is_named_once():
    found = analyse(BRAIN, case("forty-unsung"), 0, graph=False)
    [missed] = [each for each in costliest(found) if each.missed]
    assert missed.better == Sing(Suit.COPAS) and missed.cost > 0.1


def test_a_cante_is_not_missed_while_it_can_be_sung_nor_once_it_has_been():
    deal = arranged("2b", "1o 2o 4o 5o", "12c 10c 4e")
    led = apply(deal, 0, play("4e"))
    sung = apply(apply(deal, 0, Sing(Suit.COPAS)), 0, play("4e"))
    missed = [[each.index for each in review(d, 0) if each.missed] for d in (deal, led, sung)]
    assert missed == [[], [4], []]


def test_a_seven_that_was_played_and_not_exchanged_is_named():
    deal = apply(arranged("1b", "1o 2o 4o 5o", "7b"), 0, play("7b"))
    assert [(each.index, each.better) for each in review(deal, 0) if each.missed] == [(4, Swap())]


def test_the_chance_given_away_is_one_seats_own():
    deal = arranged("2b", "4o 5o 1o 4c", "", "4b 5c 6c 5e 6e", carried=(95, 95))
    assert given_away(judged_choices(BRAIN, deal, 3)) == 1
    assert given_away(judged_choices(BRAIN, deal, 2)) < 1
    assert judged_choices(BRAIN, deal, 3, lambda: True) is None


def test_what_is_given_away_keeps_its_sign_has_no_threshold_and_is_of_cards_alone():
    costs = [(0.25, 0.01), (0.005, 0.02), (-0.015, 0.01)]
    choices = [Appraisal(0, 0.5, *cards("4o"), play("1o"), *cost) for cost in costs]
    unsung = Appraisal(9, 0.5, None, Sing(Suit.OROS), 0.2, 0.02, missed=True)
    assert round(given_away([*choices, unsung]), 9) == 0.24


def test_the_level_is_judged_as_the_review_is():
    deal = random_deal(2)
    assert judged_choices(BRAIN, deal, 1) == [each for each in review(deal, 1) if each.played]
