"""The hint, the warning and the review are one opinion."""

from functools import cache
from random import Random

import pytest

from game.commands.advise import advise
from game.logic.bots.levels import Level
from game.logic.coach.contrast import Drawback
from game.logic.coach.judge import Appraisal, Judge, has_choice
from game.logic.coach.opinion import hint, opinion_of, warning
from game.logic.coach.reasons import Reason
from game.logic.coach.review import analyse, given_away, judged_choices, mistakes_among
from game.logic.guinote.board import STANDARD, HouseRule
from game.logic.guinote.deal import apply
from game.logic.guinote.match import first_deal
from game.logic.guinote.moves import Play, Swap
from game.logic.guinote.record import move_name, positions
from game.logic.guinote.view import view_of
from game.storage.weights import load_engine
from tests.logic.bots.deals import MANO_A_MANO, arranged, cards, mover, play, random_deal

ENGINE = load_engine()
AT_95 = mover(arranged("2b", "4o 5o 1o", "4c 4b 5c 6c 5e 6e", carried=(95, 95)))


@cache
def played_on_hints(seed, rules):
    """Seat 0 does whatever the hint says, against easy players."""
    rng = Random(seed)
    deal = first_deal(rng, rules)
    while not deal.board.over:
        for seat in range(deal.board.seats):
            while move := ENGINE.declaration(Level.EXPERT, view_of(deal, seat)):
                deal = apply(deal, seat, move)
        view = mover(deal)
        move = ENGINE.choose(Level.EASY, view, rng) if view.seat else Judge(ENGINE).move(view)
        deal = apply(deal, view.seat, move)
    return deal


@pytest.mark.parametrize(("seed", "rules"), [(1, STANDARD), (2, STANDARD), (3, MANO_A_MANO)])
def test_the_review_never_blames_the_hint(seed, rules):
    found = list(analyse(ENGINE, played_on_hints(seed, rules), 0, graph=False))
    assert sum(bool(each.played) for each in found) >= 4
    assert (mistakes_among(found), given_away(found)) == ([], 0)


def test_the_hint_the_warning_the_review_and_advise_name_the_same_card():
    deal, warned = random_deal(2), 0
    history = positions(deal)
    for reviewed in judged_choices(ENGINE, deal, 1):
        before = history[reviewed.index]
        view = mover(before)
        hinted = hint(ENGINE, view).best.move
        assert advise(before, "expert", 0).fields["move"] == move_name(1, hinted)
        assert reviewed.better in (None, hinted) or not isinstance(hinted, Play)
        word = warning(ENGINE, view, reviewed.played)
        assert word == (reviewed if reviewed.mistake and reviewed.cost >= 0.05 else None)
        warned += bool(word)
    assert warned


def test_the_order_in_which_the_hand_is_held_changes_nothing():
    view = mover(arranged("2b", "4o", "3c 4c 5e 10e 4b 7o"))
    assert hint(ENGINE, view) == hint(ENGINE, view._replace(hand=view.hand[::-1]))


def test_once_stopped_there_is_no_answer_rather_than_a_hasty_one():
    card = cards("4c")[0]
    assert hint(ENGINE, AT_95, lambda: True) is None
    assert warning(ENGINE, AT_95, card, lambda: True) is None
    assert opinion_of(ENGINE, AT_95, card, card, lambda: True) is None


def test_a_coach_speaks_only_before_a_costly_card():
    word = warning(ENGINE, AT_95, *cards("4c"))
    assert (word.better, word.drawback, word.cost) == (play("4b"), Drawback.MISSES_101, 1)
    assert warning(ENGINE, AT_95, *cards("4b")) is None


def test_h7_a_warning_gives_away_no_total_that_is_counted_in_the_head():
    view = AT_95._replace(board=AT_95.board._replace(rules=frozenset({HouseRule.CALL})))
    word = warning(ENGINE, view, *cards("4c"))
    assert (word.better, word.drawback) == (play("4b"), Drawback.LETS_POINTS_GO)


def test_the_hint_is_set_against_a_card_of_another_sort():
    best, other = hint(ENGINE, mover(arranged("2b", "4o 12o 5o", "3c 4c 5e 6e 4b 7o")))
    assert (best.move, best.reason) == (play("3c"), Reason.LOAD_PARTNER)
    assert other.played in cards("4c 5e 6e 7o") and other.drawback is Drawback.FAILS_TO_LOAD


def test_cards_that_cannot_differ_are_not_compared():
    view = mover(arranged("2b", "1b 4o 5o", "4c 5c 6c 7c 2c 1o"))
    assert Judge(ENGINE).card(view, *cards("7c")).better is None
    assert hint(ENGINE, view).other.played == cards("1o")[0]


def test_asking_about_the_best_card_sets_it_against_the_one_played():
    best, other = opinion_of(ENGINE, AT_95, *cards("4b 5e"))
    assert (best.move, [other.played], other.mistake) == (play("4b"), cards("5e"), True)


@pytest.mark.parametrize(
    ("cost", "error", "toss_up", "mistake"),
    [
        (-0.03, 0.01, True, False),
        (0.009, 0.001, True, False),
        (0.04, 0.03, True, False),
        (0.015, 0.001, False, False),
        (0.04, 0.02, False, False),
        (0.03, 0.01, False, True),
    ],
)
def test_a_difference_is_a_toss_up_a_slip_or_a_mistake(cost, error, toss_up, mistake):
    found = Appraisal(0, 0.5, *cards("4o"), play("1o"), cost, error)
    assert (found.toss_up, found.mistake) == (toss_up, mistake)


def test_a_forced_card_is_no_choice():
    views = [mover(deal) for deal in positions(random_deal(2))[:-1]]
    assert has_choice(views[0]) and not has_choice(views[-1])


@pytest.mark.parametrize(("advised", "blamed"), [(Swap(), [Swap()]), (play("4e"), [])])
def test_a_pinta_left_for_the_partner_is_blamed_only_if_the_hint_wanted_it(
    monkeypatch, advised, blamed
):
    monkeypatch.setattr(Judge, "move", lambda *_: advised)
    deal = apply(arranged("12b", "1o 2o 4o 5o", "7b 4e"), 0, play("7b"))
    assert [each.better for each in analyse(ENGINE, deal, 0, graph=False) if each.missed] == blamed
