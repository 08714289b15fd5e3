"""How opinions and playouts are weighed against each other."""

from random import Random

import pytest

from game.logic.bots import search
from game.logic.bots.best_move import Option, Uncertainty, best_move
from game.logic.bots.engine import never
from game.logic.bots.knowledge import Knowledge
from game.logic.bots.loaded_kernel import COMPILED
from game.logic.bots.trial import Effort, Estimate, Trial
from game.logic.coach.judge import Judge
from game.logic.guinote.moves import Play
from game.storage.weights import load_engine
from tests.logic.bots.deals import arranged, cards, case, mover

BRAIN = load_engine()
compiled = pytest.mark.skipif(not COMPILED, reason="uncompiled, expert hardly searches")


@compiled
@pytest.mark.parametrize(
    ("name", "right"),
    [
        ("loads-the-as", "5e 4e"),  # Nothing lies between them, so they are one card.
        ("wrong-tres", "3b"),
        ("keeps-the-caballo", "11o"),
        ("gives-the-tres", "4b 4c 5c 11c 12c"),
        ("ducks-for-the-forty", "5o"),
        ("leads-the-tres", "4e"),
        ("leads-the-as", "10e 11c 12c"),
    ],
)
def test_expert_finds_the_right_card(name, right):
    view = mover(case(name))
    for seed in range(4):
        assert BRAIN.choose("expert", view, Random(seed)) in map(Play, cards(right))
    assert Judge(BRAIN).best_card(view) in cards(right)


@compiled
def test_worlds_are_dealt_until_enough_of_them_count():
    knowledge = Knowledge(mover(case("loads-the-as")))
    moves = [knowledge.coding.codes[card] for card in cards("5e 1o")]
    once, again = (
        Trial(knowledge, moves, BRAIN.networks(), Effort(64, 180, work=work), Random(1), never)
        for work in (0, 10**6)
    )
    assert once.finish().effective_worlds < 50 and again.finish().effective_worlds > 100


class Seen:
    """A trial in which move 1 has done so much better than move 0."""

    count, work = 0, 0

    def __init__(self, mean, error):
        self.gain = lambda _: Estimate(mean, error)

    def advance(self):
        self.count += 1
        return self.count == 1


@pytest.mark.parametrize(
    ("option", "mean", "error", "best"),
    [
        (Option(-0.04), 0.138, 0.056, 1),
        (Option(-0.04), 0.03, 0.056, 0),
        (Option(0.02), 0.02, 0.02, 1),
        (Option(0.02, needs_proof=True), 0.02, 0.02, 0),
        (Option(0.02, needs_proof=True), 0.08, 0.02, 1),
    ],
)
def test_a_large_gain_overturns_an_opinion_and_a_gift_needs_one(option, mean, error, best):
    uncertainty = Uncertainty(
        spread=0.025,
        surprise_weight=0.25,
        playout_bias=0.004,
        usual_allowance=0,
        counted_on_allowance=0,
    )

    def trial_of(moves):
        return Seen(mean if moves[0] == 0 else -mean, error)

    assert best_move({0: Option(0.0), 1: option}, uncertainty, trial_of) == best


@pytest.mark.parametrize(
    ("usual", "points_to_gain"),
    [
        # Any trump would take 1o, 3c or 11e. Nothing beats 1b, the as of trumps.
        ("4c", {"1o": 2, "3c": 2, "11e": 0.7, "4b": 0.7, "4c": 0, "1b": 0}),
        ("11e", {"1o": 1.3, "3c": 1.3, "11e": 0, "4b": 0, "4c": 0, "1b": 0}),
    ],
)
def test_a_lead_that_risks_more_than_the_usual_card_must_earn_it(usual, points_to_gain):
    knowledge = Knowledge(mover(arranged("2b", "", " ".join(points_to_gain))))
    codes = {str(card): code for card, code in knowledge.coding.codes.items()}
    options = {codes[name]: Option(0.0) for name in points_to_gain}
    priced = search._with_leads_priced(knowledge, options, codes[usual])
    found = {name: -100 * priced[codes[name]].allowance for name in points_to_gain}
    assert found == pytest.approx(points_to_gain)


@pytest.mark.parametrize(
    ("played", "card", "priced"),
    [
        ("", "1o", True),
        ("", "3o", True),  # The as is in the same hand.
        ("", "3c", False),  # The as de copas is still out.
        ("", "1b", False),  # The as of trumps.
        ("", "12o", False),
        ("4o", "1o", False),
    ],
)
def test_the_prices_apply_when_a_suits_top_card_would_be_led_into_trumps(played, card, priced):
    knowledge = Knowledge(mover(arranged("2b", played, "1o 3o 12o 3c 1b 4e")))
    assert search._leads_into_trumps(knowledge, knowledge.coding.codes[cards(card)[0]]) == priced
