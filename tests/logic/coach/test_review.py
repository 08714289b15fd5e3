from functools import cache
from itertools import count
from random import Random

from game.logic.coach.review import Appraisal, analyse, costliest
from game.logic.guinote.moves import Play
from game.logic.guinote.record import positions
from game.storage.weights import load_brain
from tests.logic.bots.deals import MANO_A_MANO, arranged, cards, random_deal, rearranged

BRAIN = load_brain()


@cache
def review(deal, seat):
    return list(analyse(BRAIN, deal, seat, Random(1), lambda: False))


def test_every_trick_and_every_own_card_is_judged_in_order():
    deal = random_deal(2)
    appraisals, history = review(deal, 1), positions(deal)
    indices = [appraisal.index for appraisal in appraisals]
    own = [n for n, (seat, m) in enumerate(deal.board.moves) if seat == 1 and isinstance(m, Play)]
    assert indices == sorted(set(indices))
    assert set(own) <= set(indices)
    assert {len(history[index].board.tricks) for index in indices} == set(range(11))
    assert all(0 <= appraisal.chance <= 1 and appraisal.cost >= 0 for appraisal in appraisals)
    for appraisal in appraisals:
        if appraisal.better:
            assert deal.board.moves[appraisal.index] == (1, Play(appraisal.played))
            assert appraisal.better in set(history[appraisal.index].hands[1]) - {appraisal.played}


def test_the_graph_ends_on_the_result_in_mano_a_mano_too():
    deal = random_deal(6, MANO_A_MANO)
    assert deal.board.winner is not None
    assert review(deal, 0)[-1].chance == (deal.board.winner == 0)


def test_throwing_away_a_sure_101_is_a_mistake_with_the_better_card():
    deal = arranged("2b", "4o 5o 1o 4c", "", "4b 5c 6c 5e 6e", carried=(95, 95))
    [mistake] = costliest(review(deal, 3))
    assert (mistake.index, [mistake.played, mistake.better]) == (3, cards("4c 4b"))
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
    partial = list(analyse(BRAIN, deal, 1, Random(1), lambda: next(looks) > 400))
    assert 0 < len(partial) < len(review(deal, 1))
    assert partial == review(deal, 1)[: len(partial)]


def test_only_the_three_costliest_beyond_the_noise_are_mistakes():
    costs = [(0.05, 0.01), (0.3, 0.2), (0.01, 0.001), (0.2, 0.02), (0.04, 0.01), (0.1, 0.03)]
    appraisals = [Appraisal(n, 0.5, *cards("4o 1o"), *cost) for n, cost in enumerate(costs)]
    assert [mistake.index for mistake in costliest(appraisals)] == [3, 5, 0]
    assert costliest(appraisals[1:3]) == []
