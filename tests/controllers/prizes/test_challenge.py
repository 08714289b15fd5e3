from datetime import timedelta
from itertools import islice
from random import Random

import pytest

from game.controllers.prizes.challenge import finished_days
from game.logic.bots.engine import BotEngine, never
from game.logic.guinote.moves import Play
from game.logic.prizes.bot_deals import steady_experts
from game.logic.prizes.challenge import deals_of, of_day
from game.storage.challenges import Try
from game.storage.prizes import Day
from tests.prizes import DAY, at_challenge, attempt_in, challenge_steps, run
from tests.support import advance, edit_stored, playout, running, stored, told

FILE = f"challenge-{of_day(DAY).code}.json"


def test_p7_whoever_plays_experts_own_cards_ties_with_it(tmp_path):
    engine = (
        BotEngine()
    )  # With no weights it searches by habit: as much by chance, and far quicker.
    with running(tmp_path) as store:
        attempt = attempt_in(store, engine=engine)
        seated, expert = at_challenge(store, attempt, engine), steady_experts(engine, never)
        while not attempt.finished:
            view = seated.client.view
            if move := expert.declaration(view):
                seated.ask(move)
            elif view.board.turn == 0:
                seated.ask(expert.choose(view, Random()))
            else:
                advance(seated)
        assert not attempt.let_expert_play() and attempt.let_expert_play()
    ours, experts = (
        [move for move in deal.board.moves if isinstance(move[1], Play)]
        for deal in (*attempt.finished, *attempt.experts)
    )
    assert ours == experts and attempt.leads == [0]


def test_p8_the_one_try_survives_quitting_and_other_days_and_is_scored_once(tmp_path):
    for day in (DAY, DAY + timedelta(1), DAY):
        with running(tmp_path) as store:
            run(islice(challenge_steps(store, attempt_in(store, day)), 50))
    with running(tmp_path) as store:
        attempt = attempt_in(store)
        assert (len(attempt.finished), finished_days(store.prizes)) == (2, {})
        assert set(store.prizes.challenges.begun) == {of_day(DAY), of_day(DAY + timedelta(1))}
        run(challenge_steps(store, attempt))
    with running(tmp_path) as store:
        again = attempt_in(store)
        assert again.to_play is None and again.finished == attempt.finished
        assert [deal.deck for deal in again.experts] == [d.deck for d in deals_of(of_day(DAY))]
        assert finished_days(store.prizes) == {DAY: sum(attempt.leads)} and told(store) == []


def test_the_seventh_day_in_a_row_is_a_feat_in_whatever_order_they_were_played(tmp_path):
    with running(tmp_path) as store:
        for offset in (3, -1, 2, -3, 1, -2):
            store.prizes.days.add(Day((DAY + timedelta(offset)).isoformat(), 0, 0))
        ours = tuple(playout(deal, Random(1))[-1] for deal in deals_of(of_day(DAY)))
        store.prizes.challenges.save(of_day(DAY), Try(ours, ours[:4]))
        attempt = attempt_in(store)
        assert "week" not in store.prizes.feats
        run(challenge_steps(store, attempt))
        assert "week" in store.prizes.feats.news


@pytest.mark.parametrize("field", ["deck", "moves"])
def test_a_damaged_try_is_left_alone_and_gives_no_second_try(tmp_path, field):
    with running(tmp_path) as store:
        advance(at_challenge(store, attempt_in(store)), 9)
    edit_stored(tmp_path, "challenge", lambda fields: fields["deals"][0][field].reverse())
    before = stored(tmp_path, "challenge")
    with running(tmp_path) as store, pytest.raises(OSError, match="damaged"):
        attempt_in(store)
    assert stored(tmp_path, "challenge") == before
