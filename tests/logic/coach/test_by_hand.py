"""The coach's sums and choices, where the answer is certain or a stand-in gives the chances."""

from itertools import count
from types import SimpleNamespace

import pytest

from game.logic.bots.trial import Estimate
from game.logic.coach.contrast import Contrast, Drawback, drawback_of
from game.logic.coach.hint import explained
from game.logic.coach.judge import Appraisal, Judge, has_choice
from game.logic.coach.opinion import _likeliest_instead, hint, opinion_of, warning
from game.logic.coach.reasons import Reason
from game.logic.coach.review import analyse, costliest
from game.logic.guinote.cards import Suit
from game.logic.guinote.moves import Sing, Swap
from game.logic.guinote.record import positions
from game.logic.guinote.view import view_of
from tests.logic.bots.deals import arranged, cards, mover, play, random_deal
from tests.logic.coach.test_contrast import WON, pair, seen
from tests.logic.coach.test_opinion import AT_95, ENGINE
from tests.support import FIRST_TRICK, after, arrastre, standard_deal, to_be_called

# Seat 0 keeps the seven of trumps, and wins all of them.
TWO_WON = f"{FIRST_TRICK} 0:12c 1:7c 2:11c 3:2e"
FOUR_WON = f"{TWO_WON} 0:10c 1:4e 2:6e 3:7e 0:10o 1:5e 2:4b 3:5b"
# Seat 0 wins two tricks, and still holds the 20 in copas.
LET_PASS_ONCE = f"{FIRST_TRICK} 0:10o 1:7c 2:11c 3:2e"
COPAS = Sing(Suit.COPAS)
FIGURES = "11o 11c 11e 10o 10c 10e"  # All of one sort.


@pytest.fixture
def omissions(monkeypatch):
    """Seat 0's, if each tanto of a cante is worth so much chance after so many tricks."""

    def found(deal, worth=lambda tricks: 0.005, exchanges=True, out_of_turn=None):
        def chance(_, view):
            sung = sum(cante.points for cante in view.board.cantes)
            return Estimate(0.5 + sung * worth(len(view.board.tricks)), 0.04 if sung else 0.03)

        monkeypatch.setattr(Judge, "chance", chance)
        monkeypatch.setattr(Judge, "card", lambda *_: Appraisal(0, 0.5))
        monkeypatch.setattr(Judge, "move", lambda *_: Swap() if exchanges else None)
        engine = SimpleNamespace(networks=lambda: None, declaration=lambda *_: out_of_turn)
        return [each for each in analyse(engine, deal, 0, graph=False) if each.better]

    return found


def test_a_cante_costs_the_difference_that_it_would_have_made(omissions):
    [unsung] = omissions(after(standard_deal(), f"{FIRST_TRICK} 0:2b"))
    assert (unsung.index, unsung.better, unsung.missed) == (4, COPAS, True)
    assert (unsung.chance, unsung.cost, unsung.error) == pytest.approx((0.6, 0.1, 0.05))


@pytest.mark.parametrize(
    ("first", "second", "index", "cost"),
    [(0.01, 0.005, 4, 0.2), (0.005, 0.01, 8, 0.2), (-0.01, -0.005, 4, 0)],
)
def test_a_cante_let_pass_twice_is_named_when_that_cost_most(omissions, first, second, index, cost):
    deal = after(standard_deal(), f"{LET_PASS_ONCE} 0:2b")
    [unsung] = omissions(deal, {1: first, 2: second}.get)
    assert (unsung.index, unsung.cost) == (index, pytest.approx(cost))


def test_a_cante_that_was_sung_later_was_only_put_off(omissions):
    [late] = omissions(after(standard_deal(), f"{LET_PASS_ONCE} 0:sing:c"))
    assert (late.index, late.missed) == (4, False)


def test_one_declaration_does_not_excuse_another(omissions):
    found = omissions(after(standard_deal(), f"{FIRST_TRICK} 0:swap 0:sing:o 0:2b"))
    assert [(each.index, each.better, each.missed) for each in found] == [(6, COPAS, True)]


@pytest.mark.parametrize(("exchanges", "named"), [(True, {Swap(), COPAS}), (False, {COPAS})])
def test_a_seven_kept_as_the_hint_would_does_not_excuse_a_later_cante(omissions, exchanges, named):
    moves = "0:10o 1:2c 2:4c 3:5c 0:7o 1:7c 2:11c 3:2e 0:2b"
    found = omissions(after(standard_deal(), moves), lambda tricks: tricks / 200, exchanges)
    assert {each.better for each in found} == named
    assert [each.index for each in found if each.better == COPAS] == [8]


def test_g16_an_exchange_that_was_advised_only_out_of_turn_is_missed_too(omissions):
    deal = after(standard_deal(), f"{TWO_WON} 0:7o")
    assert Swap() in [each.better for each in omissions(deal, exchanges=False, out_of_turn=Swap())]


def test_the_graph_has_a_point_at_each_lead_each_own_card_and_the_end(monkeypatch):
    monkeypatch.setattr(Judge, "chance", lambda *_: Estimate(0.5, 0))
    monkeypatch.setattr(Judge, "card", lambda judge, view, card: judge.position(view))
    deal = after(standard_deal(), TWO_WON)
    points = [[each.index for each in analyse(ENGINE, deal, 1, graph=g)] for g in (True, False)]
    assert points == [[0, 1, 4, 5, 8], [1, 5]]


def test_a_review_that_is_stopped_half_way_through_a_cante_names_nothing(monkeypatch):
    chances = iter([Estimate(0.5, 0)])
    monkeypatch.setattr(Judge, "chance", lambda *_: next(chances, None))
    monkeypatch.setattr(Judge, "card", lambda *_: None)
    assert list(analyse(ENGINE, after(standard_deal(), f"{FIRST_TRICK} 0:2b"), 0)) == []


@pytest.mark.parametrize(("carried", "moves"), [((0, 0), FOUR_WON), ((85, 60), TWO_WON)])
def test_g18_no_exchange_is_missed_that_made_itself_or_that_the_win_did_without(
    omissions, carried, moves
):
    deal = after(standard_deal(carried=carried), moves)
    assert deal.board.exchange or deal.board.winner == 0
    assert [each.better for each in omissions(deal)] == [COPAS]


def test_three_missed_declarations_leave_no_room_for_a_card():
    unsung = [Appraisal(0, 0.5, None, Sing(suit), missed=True) for suit in [*Suit][:3]]
    assert costliest([Appraisal(1, 0.5, *cards("4o"), play("1o"), 0.5), *unsung]) == unsung


@pytest.mark.parametrize(
    ("deal", "winner"),
    [
        (after(standard_deal(carried=(90, 60)), FIRST_TRICK), 0),
        (to_be_called(90, 60), 0),
        (to_be_called(60, 90, "0:2b 1:1b 2:4b 3:5b"), 1),
    ],
)
def test_h5_a_pair_that_has_won_or_has_only_to_call_is_certain_and_has_no_choice(deal, winner):
    views = [view_of(deal, seat) for seat in (winner, 1 - winner)]
    assert [Judge(ENGINE).chance(view) for view in views] == [(1, 0), (0, 0)]
    assert deal.board.over or not has_choice(mover(deal))


def test_the_chance_between_two_deals_has_no_sampling_error():
    deal = random_deal(26)
    chance = Judge(ENGINE).chance(view_of(deal, 0))
    assert (deal.board.points, chance.error) == ((92, 38), 0) and 0.8 < chance.mean < 1


def test_once_the_partida_is_decided_a_card_costs_nothing_whatever_tantos_it_loses():
    view = mover(positions(random_deal(19))[36])
    found = Judge(ENGINE).card(view, *cards("10e"))
    assert (view.board.points, found.chance, found.cost) == ((115, 19), 1, 0) and found.better


def test_a_chance_of_a_fifth_in_a_hundred_worlds_errs_by_four_points(monkeypatch):
    trial = SimpleNamespace(value=lambda move: 0.2, effective_worlds=100)
    monkeypatch.setattr(Judge, "_trial", lambda *_: trial)
    assert Judge(ENGINE).chance(mover(standard_deal())) == pytest.approx((0.2, 0.04))


def test_a_stopped_judge_has_no_card_and_no_chance():
    judge = Judge(ENGINE, lambda: True)
    assert (judge.best_card(AT_95), judge.position(AT_95)) == (None, None)


def test_playouts_that_were_cut_short_give_no_chance():
    looks = count()
    assert Judge(ENGINE, lambda: next(looks) > 3).chance(mover(standard_deal())) is None


def test_two_cards_are_a_choice():
    assert has_choice(mover(arrastre("1c 2e", "4c 4e", "5c 5e", "6c 6e")))


@pytest.mark.parametrize(
    ("cost", "toss_up", "mistake", "warned"),
    [(0.01, False, False, False), (0.02, False, True, False), (0.05, False, True, True)],
)
def test_one_two_and_five_points_are_each_enough(monkeypatch, cost, toss_up, mistake, warned):
    found = Appraisal(0, 0.5, *cards("4c"), play("4b"), cost)
    monkeypatch.setattr(Judge, "card", lambda *_: found)
    word = warning(ENGINE, AT_95, found.played)
    assert (found.toss_up, found.mistake, bool(word)) == (toss_up, mistake, warned)


def test_a_hint_that_is_set_against_a_card_is_not_said_to_be_like_them_all(monkeypatch):
    view, (best, other) = mover(arranged("2b", "", FIGURES)), cards("11o 10c")
    monkeypatch.setattr(Judge, "move", lambda *_: play("11o"))
    monkeypatch.setattr(Judge, "card", lambda *_: Appraisal(0, 0.5, other, play("11o")))
    assert explained(view, play("11o")).reason is Reason.ALL_ALIKE
    for opinion in (hint(ENGINE, view), opinion_of(ENGINE, view, other, best)):
        assert opinion.best.reason is not Reason.ALL_ALIKE


def test_a_card_that_is_asked_about_is_told_that_it_misses_101():
    assert opinion_of(ENGINE, AT_95, *cards("4c 4c")).other.drawback is Drawback.MISSES_101


def test_the_hint_when_it_was_played_is_set_against_the_likeliest_other():
    best, other = opinion_of(ENGINE, AT_95, *cards("4b 4b"))
    assert best.move == play("4b") and other.played in cards("4c 5c 6c 5e 6e")


def test_cards_that_are_all_alike_are_set_against_nothing():
    view = mover(arranged("2b", "1b 4o 5o", "2c 4c 5c 6c 7c 11c"))
    view = view._replace(hand=tuple(cards("2c 4c 5c 6c 7c")))
    best, other = hint(ENGINE, view)
    assert (best.reason, other) == (Reason.CANNOT_WIN, None)


def test_the_likeliest_other_card_is_the_rule_of_thumbs_unless_it_is_of_the_same_sort():
    """The partner has won the trick, so a club player loads it with the as, or else the tres."""
    view = mover(arranged("2b", "4o 12o 5o", "1c 3e 4c 5e 4b 7o"))
    judge = SimpleNamespace(networks=None)
    assert _likeliest_instead(judge, view, *cards("4c")) == cards("1c")[0]
    assert _likeliest_instead(judge, view, *cards("3e")) in cards("4c 5e 4b 7o")


@pytest.mark.parametrize(
    ("drawback", "shows"),
    [(None, False), (Drawback.WORSE_LATER, False), (Drawback.GIVES_POINTS, True)],
)
def test_that_a_card_wins_less_often_is_no_drawback_to_show(drawback, shows):
    assert Appraisal(0, 0.5, drawback=drawback).drawback_shows is shows


@pytest.mark.parametrize(("better", "comes_home"), [("12b", 0.9), ("6b", 0.5)])
def test_a_trump_that_can_wait_or_has_no_points_is_not_said_to_be_left(better, comes_home):
    two = pair("4o 5o 1o", "4b 12b 6b 4e 5e 6e", f"4b {better}")
    assert drawback_of(Contrast(*two, seen(1, comes_home), WON)) is Drawback.WORSE_LATER


def test_one_caballo_is_no_higher_than_another():
    two = pair("4o 12o 5o", "11c 11e 5c 4e 5e 6e", "11c 11e")
    assert drawback_of(Contrast(*two, WON, WON)) is Drawback.WORSE_LATER


@pytest.mark.parametrize(
    ("chance", "cost", "decided", "left"),
    [(0.03, 0.05, True, 0), (0.5, 0.125, False, 0.375), (0.98, -0.05, True, 1)],
)
def test_what_a_card_leaves_and_whether_the_partida_is_all_but_decided(chance, cost, decided, left):
    found = Appraisal(0, chance, cost=cost)
    assert (found.decided, found.chance_left) == (decided, left)
