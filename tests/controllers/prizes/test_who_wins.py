"""Who wins a challenge and the circuit's other ties, from points that are written out here."""

from datetime import date, timedelta

import pytest

from game.controllers.prizes import challenge, circuit
from game.controllers.prizes.challenge import ChallengeAttempt, finished_days
from game.controllers.prizes.unlocked_looks import locked
from game.controllers.scorer import score_deal
from game.logic.prizes.challenge import Challenge, deals_of, of_day
from game.logic.prizes.circuit import BY_NAME
from game.play.terms import Occupant
from game.storage.prizes import Day
from tests.prizes import DAY, AtTable, circuit_in, part_way
from tests.support import (
    FIRST_TRICK,
    advance,
    after,
    arrastre,
    bots,
    finish_partida,
    running,
    saved_match,
    standard_deal,
)


def ended(ours, theirs):
    """A deal with these totals, the last ten of ours being the últimas."""
    deal = arrastre("7c", "2c", "4c", "5c", points=(ours - 10, theirs))
    return after(deal, "0:7c 1:2c 2:4c 3:5c")


def played(store, monkeypatch, ours, experts, which=None):
    """A challenge whose deals end at these totals of our pair, out of 130."""
    results = iter(experts)
    monkeypatch.setattr(challenge, "played_out", lambda *_: ended(n := next(results), 130 - n))
    attempt = ChallengeAttempt(which or of_day(DAY), store.prizes, bots())
    for points in ours:
        attempt.keep(ended(points, 130 - points))
        assert attempt.expert_is_behind and not attempt.complete
        assert [attempt.let_expert_play() for _ in range(3)] == [False, True, False]
    return attempt


@pytest.mark.parametrize(
    ("last", "last_lead", "total"), [(66, 2, 2), (65, 0, 0), (64, -2, -2)], ids=str
)
def test_p7_the_result_is_the_players_margin_less_experts(
    tmp_path, monkeypatch, last, last_lead, total
):
    # 80-50 against expert's 70-60 is +30 less +10. The first four come to nothing.
    with running(tmp_path) as store:
        attempt = played(store, monkeypatch, (80, 40, 90, 65, last), (70, 60, 80, 65, 65))
        assert attempt.leads == [20, -40, 20, 0, last_lead]
        assert attempt.complete and attempt.to_play is None
        assert finished_days(store.prizes) == {DAY: total}
        assert ("beat_expert" in store.prizes.feats) == (total > 0)


def test_a_lead_counts_for_nothing_until_the_fifth_deal(tmp_path, monkeypatch):
    with running(tmp_path) as store:
        attempt = played(store, monkeypatch, [90] * 4, [40] * 4)
        assert attempt.leads == [100] * 4 and attempt.to_play == deals_of(of_day(DAY))[4]
        assert not finished_days(store.prizes) and "beat_expert" not in store.prizes.feats


def test_p9_a_friends_challenge_marks_no_day(tmp_path, monkeypatch):
    with running(tmp_path) as store:
        played(store, monkeypatch, [90] * 5, [40] * 5, Challenge(5_000_000))
        assert not finished_days(store.prizes) and "beat_expert" in store.prizes.feats


@pytest.mark.parametrize(("before", "done"), [(5, False), (6, True)])
def test_a_week_is_seven_days(tmp_path, monkeypatch, before, done):
    with running(tmp_path) as store:
        for back in range(1, before + 1):
            store.prizes.days.add(Day((DAY - timedelta(back)).isoformat(), 0, 0))
        played(store, monkeypatch, [65] * 5, [65] * 5)
        assert ("week" in store.prizes.feats) == done
        assert min(finished_days(store.prizes)) == date(2026, 3, 14 - before)


@pytest.mark.parametrize(("points", "score"), [((101, 29), (1, 0)), ((29, 101), (0, 1))])
def test_p3_whoever_wins_at_another_table_goes_on(tmp_path, monkeypatch, points, score):
    monkeypatch.setattr(circuit, "whole_partida", lambda *_: [ended(70, 60), ended(*points)])
    with running(tmp_path) as store:
        bar = circuit_in(store)
        bar.save(part_way("bar", (1, 0)))
        winners = bar.sheet.pairs[2 if score == (1, 0) else 3]
        assert bar.play_other_tables()
        assert (bar.sheet.scores[1], bar.sheet.sides(2)[1]) == (score, winners)
        assert store.prizes.won == set()


def test_p2_a_final_is_taken_up_at_its_score_against_the_pair_that_reached_it(tmp_path):
    with running(tmp_path) as store:
        bar = circuit_in(store)
        bar.save(part_way("bar", (1, 0), (0, 1), (0, 1)))
        assert not bar.in_partida
        seated = AtTable(bar.sit_down())
        state = seated.client.state
        assert [each.bot for each in state.terms.occupants] == ["", "vicent", "roser", "samir"]
        assert (state.tally, state.terms.cotos) == ((2, (0, 1), (0, 0)), 1) and bar.in_partida
        seated.match.abandon()
        assert bar.sheet.champions == ("vicent", "samir") and store.prizes.won == set()


def test_between_a_finals_partidas_leaving_loses_no_further_partida(tmp_path):
    with running(tmp_path) as store:
        bar = circuit_in(store)
        bar.save(part_way("bar", (1, 0), (0, 1)))
        finish_partida(AtTable(bar.sit_down()))
        assert bar.at_table and not bar.in_partida
        bar.enter(BY_NAME["kitchen"], "nico")
        assert len(list(store.prizes.rated)) == 1


@pytest.mark.parametrize(
    ("others", "done"),
    [
        (("remedios", "nico", "nico"), True),
        (("nico", "nico", "remedios"), True),
        (("nico", "remedios", "eusebio"), False),
    ],
)
def test_the_best_must_be_a_rival_and_not_the_partner(tmp_path, others, done):
    with running(tmp_path) as store:
        match = saved_match([after(standard_deal(carried=(90, 60)), FIRST_TRICK)])
        occupants = Occupant(), *(Occupant(face=name, bot=name) for name in others)
        match = match._replace(terms=match.terms._replace(occupants=occupants))
        score_deal(store.prizes, match)
        assert ("beat_the_best" in store.prizes.feats) == done
        assert [each.others for each in store.prizes.rated] == [list(others)]


def test_p5_a_tie_is_taken_up_where_it_was_and_the_next_tie_is_a_new_match(tmp_path):
    with running(tmp_path) as store:
        bar = circuit_in(store)
        bar.save(part_way("bar"))
        advance(first := AtTable(bar.sit_down()), 3)
        assert bar.sit_down().saved == first.match.saved
        bar.save(bar.saved._replace(sheet=bar.sheet.scored(0, (1, 0)).scored(1, (0, 1))))
        final = bar.sit_down().saved
        assert final.id != first.match.saved.id and final.terms.occupants[1].bot == "vicent"


def test_p4_a_final_won_brings_its_prize_to_be_shown_and_unlocks_its_partner(tmp_path):
    with running(tmp_path) as store:
        bar = circuit_in(store)
        bar.save(part_way("bar", (1, 0), (0, 1), (1, 1)))
        assert ("partner", "samir") in locked(store) and circuit.prize_to_give(store) is None
        bar.save(part_way("bar", (1, 0), (0, 1), (2, 1)))
        assert ("partner", "samir") not in locked(store)
        assert circuit.prize_to_give(store) == BY_NAME["bar"]


@pytest.mark.parametrize(("rules", "kind"), [("tute", "match"), ("", "coached")])
def test_p17_a_win_under_a_house_rule_or_a_coach_earns_nothing(tmp_path, rules, kind):
    with running(tmp_path) as store:
        deal = after(standard_deal(carried=(90, 60), rules=rules), FIRST_TRICK)
        score_deal(store.prizes, saved_match([deal], kind=kind))
        assert [*store.prizes.rated, *store.prizes.feats] == []
