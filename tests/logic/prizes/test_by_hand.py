"""Who advances and what a deal scores, each worked out by hand."""

from datetime import date
from random import Random

import pytest

from game.logic.bots.engine import never
from game.logic.guinote.view import view_of
from game.logic.prizes.bot_deals import SeatedBots, Stopped, steady_experts, whole_partida
from game.logic.prizes.bracket import blank_sheet, drawn_sheet, entrants
from game.logic.prizes.challenge import Challenge, longest_run, margin
from game.logic.prizes.circuit import BY_NAME, open_to, partners
from game.logic.prizes.problems import Analysis, Problem, choices, saving_total, to_line
from tests.support import PlainEngine, after, arrastre, cards, names, standard_deal

US, A, B, C, D, E = ("", "p"), *((f"{name}1", f"{name}2") for name in "abcde")


def test_p7_a_deal_scores_our_points_less_theirs():
    assert margin(arrastre("1o", "2c", "4c", "5c", points=(70, 39)).board) == 31
    assert margin(arrastre("1o", "2c", "4c", "5c", points=(9, 100)).board) == -91


def test_p10_a_codes_check_digits():
    # 100 leaves 3 when divided by 97, and 98 - 3 = 95.
    assert (Challenge(1).code, Challenge(97).code) == ("000-000-195", "000-009-798")
    assert Challenge(719_163).day == date(1970, 1, 1) and Challenge(719_162).day is None


def test_p2_each_ties_winner_goes_on_and_its_loser_goes_home():
    sheet = blank_sheet(BY_NAME["fiestas"], (US, A, B, C, D, E))
    assert (sheet.own_tie, sheet.other_table) == (0, None)
    assert sheet.seats(0) == ("", "a1", "p", "a2")
    sheet = sheet.after_partida(0, 0)
    assert (sheet.own_tie, sheet.other_table, sheet.sides(2)) == (2, 1, (US, D))
    with pytest.raises(ValueError, match=r"^the tie is waiting"):
        sheet.seats(3)
    sheet = sheet.after_partida(1, 1).after_partida(2, 0)
    assert (sheet.sides(3), sheet.sides(4), sheet.other_table) == ((C, E), (US, None), 3)
    sheet = sheet.after_partida(3, 0).after_partida(4, 1).after_partida(4, 0)
    assert sheet.scores == ((1, 0), (0, 1), (1, 0), (1, 0), (1, 1)) and sheet.champions is None
    assert [sheet.after_partida(4, pair).champions for pair in (0, 1)] == [US, C]
    assert [sheet.after_partida(4, pair).won for pair in (0, 1)] == [True, False]
    assert sheet.partner == "p"


def test_p2_the_fiestas_two_strongest_pairs_wait_for_the_second_round():
    for seed in range(5):
        pairs = drawn_sheet(BY_NAME["fiestas"], "samir", Random(seed)).pairs
        assert pairs[4:] == (("lucia", "eusebio"), ("roser", "pilar"))


def test_p1_the_free_regular_nearest_in_strength_takes_the_partners_place():
    # At the bar Maite is free, just above Vicent; Nico is free, just below Amparo.
    assert entrants(BY_NAME["bar"], "vicent")[2] == ("maite", "samir")
    assert entrants(BY_NAME["bar"], "amparo")[0] == ("nico", "lucia")
    # Maite and Roser are as near to Fermín as each other, and the stronger comes.
    assert entrants(BY_NAME["bar"], "fermin")[1] == ("blas", "roser")


def test_p1_p4_what_the_bar_brings():
    assert [each.name for each in open_to({"bar"})] == ["kitchen", "bar", "fiestas"]
    assert set(partners({"bar"})) - set(partners(())) == {"samir"}


class NotingEngine(PlainEngine):
    def __init__(self):
        self.asked, self.draws = set(), []

    def declaration(self, bot, view):
        self.asked.add((view.seat, bot))
        return super().declaration(bot, view)

    def choose(self, bot, view, rng, stop=None):
        self.asked.add((view.seat, bot))
        self.draws.append(rng.random())
        return super().choose(bot, view, rng)


def test_p3_another_tables_partida_is_played_to_a_winner_by_its_own_regulars():
    lengths = set()
    for seed in range(4):
        engine = NotingEngine()
        *earlier, last = whole_partida(SeatedBots(engine, "abcd", never), Random(seed), Random(0))
        assert last.board.winner is not None and engine.asked == set(enumerate("abcd"))
        assert [deal.board.winner for deal in earlier] == [None] * len(earlier)
        assert last.board.carried == (earlier[0].board.points if earlier else (0, 0))
        lengths.add(len(earlier))
    assert lengths == {0, 1}
    with pytest.raises(Stopped):
        whole_partida(SeatedBots(engine, "abcd", lambda: True), Random(0), Random(0))


def test_p7_experts_chance_depends_only_on_its_hand():
    engine = NotingEngine()
    experts, first = steady_experts(engine, never), view_of(standard_deal(), 0)
    reordered = first._replace(hand=first.hand[::-1])
    second = view_of(after(standard_deal(), "0:1c"), 1)
    for seed, view in enumerate((first, reordered, second)):
        experts.choose(view, Random(seed))
    assert engine.draws[0] == engine.draws[1] != engine.draws[2]
    assert engine.asked == {(0, "expert"), (1, "expert")}


def test_p11_the_goal_is_101_or_the_least_that_leaves_the_rivals_100():
    deal = arrastre("12c 10c", "2c 4c", "5c 6c", "7c 2e")
    assert (saving_total(deal), saving_total(after(deal, "0:sing:c"))) == (30, 50)
    assert [Problem(deal, goal).to_win for goal in (101, 50)] == [True, False]
    line = to_line(Problem(deal, 50), cards("12c")[0])
    assert (line["goal"], line["answer"]) == (50, "0:12c")


def test_p11_the_trump_must_be_kept_for_the_last_trick():
    # Led now, it wins nothing, and the rivals take the last trick with the as de copas.
    deal = arrastre("2o 2c", "1c 4e", "4c 5e", "5c 6e", points=(91, 18))
    analysis = Analysis(Problem(deal, 101))
    totals = {str(card): analysis.solver.total(then) for card, then in choices(deal).items()}
    assert totals == {"2o": 91, "2c": 101}
    assert [analysis.holds(then) for then in choices(deal).values()] == [False, True]
    assert str(analysis.best_card(deal)) == "2c"


def test_of_cards_that_come_to_the_same_the_weakest_is_played():
    deal = arrastre("7o 2o", "7e 2e", "4c 5c", "4b 5b")
    analysis = Analysis(Problem(deal, 10))
    assert names([analysis.best_card(deal), analysis.best_card(after(deal, "0:2o"))]) == "2o 2e"
    assert choices(after(deal, "0:2o 1:2e 2:4c 3:4b 0:7o 1:7e 2:5c 3:5b")) == {}


def test_a_finished_deal_reaches_just_its_own_total():
    deal = arrastre("1o", "2c", "4c", "5c", points=(80, 29))
    over = after(deal, "0:1o 1:2c 2:4c 3:5c")
    assert [Analysis(Problem(deal, goal)).holds(over) for goal in (101, 102)] == [True, False]


def test_p9_the_longest_run_is_of_days_that_touch():
    assert longest_run(date(2026, 3, day) for day in (1, 3, 5, 7, 8)) == 2


def test_of_equal_defences_the_one_that_leaves_a_way_to_go_wrong_is_played():
    # While the 4 de espadas is kept, the partner loses the últimas by throwing the 5.
    deal = after(arrastre("2o 2e", "7c 4e", "4c 5e", "2c 5c"), "0:2o")
    assert str(Analysis(Problem(deal, 10)).best_card(deal)) == "7c"
