"""Which mistakes come back on which day, and what solves one."""

import errno
from datetime import date, datetime, timedelta

import pytest
import time_machine

from game.controllers.exercise import Exercise
from game.controllers.level import JudgedPlay
from game.controllers.seat_client import SeatClient
from game.logic.coach.judge import Appraisal
from game.logic.coach.opinion import Opinion
from game.logic.guinote.record import positions
from game.logic.level.habits import Habit
from game.logic.level.judged_deal import Departure
from game.storage.stored_play import exercises_wait, next_exercise
from game.storage.weights import load_engine
from tests.level import choices_in, finished, keep, keep_career, keep_missed_101, missed_101
from tests.support import (
    FIRST_TRICK,
    after,
    bots,
    failing,
    move,
    names,
    running,
    standard_deal,
    stored,
)

ENGINE = load_engine()


@pytest.fixture(autouse=True)
def clock():
    with time_machine.travel(datetime(2026, 3, 10, 12), tick=False) as calendar:
        yield calendar


@pytest.fixture
def store(tmp_path):
    with running(tmp_path) as opened:
        yield opened


def march(day):
    return date(2026, 3, day)


def costs(mistakes):
    return [
        next(d.cost for d in each.judgement.cards.departures if d.index == each.moves_made)
        for each in mistakes
    ]


def set_first(store):
    play = JudgedPlay(store)
    return Exercise(play.todays_exercises()[0], play, bots(ENGINE), store.settings)


def answer(exercise, *moves):
    client = SeatClient(exercise.table.link)
    for name in moves:
        if client.question and not name.startswith(("sing", "swap")):
            client.decline()
        client.ask(move(name))
        client.listen()
    return exercise.verdict()


def test_p20_todays_mistake_waits_for_tomorrow(store, clock):
    keep_missed_101(store, days_ago=0)
    assert (next_exercise(store.database), exercises_wait(store.database)) == (march(11), False)
    assert JudgedPlay(store).todays_exercises() == []
    clock.shift(timedelta(1))
    assert exercises_wait(store.database) and len(JudgedPlay(store).todays_exercises()) == 1


def test_a_newer_mistake_does_not_put_off_the_day_of_an_older(store):
    keep_missed_101(store, days_ago=3)
    keep_career(store, [0.1], days_ago=0)
    assert next_exercise(store.database) == march(8)


def test_p20_a_card_that_is_not_clearly_worse_is_no_exercise(store):
    deal = finished(1)
    index, _, other = next(choices_in(deal))
    keep(store, deal, Departure(index, str(other), 0.09, False, "gives_points"))
    assert JudgedPlay(store).todays_exercises() == [] and next_exercise(store.database) is None


def test_p20_five_a_day_with_those_that_come_back_first_and_then_the_costliest(store, clock):
    keep_career(store, [0.03, 0.09, 0.05, 0.08, 0.04, 0.07, 0.06])
    play = JudgedPlay(store)
    today = play.todays_exercises()
    assert costs(today) == [0.09, 0.08, 0.07, 0.06, 0.05]
    assert [play.note_try(today[place], True) for place in (0, 1)] == [march(17)] * 2
    assert costs(JudgedPlay(store).todays_exercises()) == [0.07, 0.06, 0.05]
    assert exercises_wait(store.database)
    play.note_try(today[2], True)
    play.note_try(today[3], True)
    assert play.note_try(today[4], False) == march(11)
    assert JudgedPlay(store).todays_exercises() == []
    assert next_exercise(store.database) == march(11)
    keep_missed_101(store)
    clock.shift(timedelta(1))
    assert costs(JudgedPlay(store).todays_exercises()) == [0.05, 1.0, 0.04, 0.03]


def test_p20_a_deal_sets_one_exercise_a_day(store, clock):
    deal = finished(1)
    two = zip(choices_in(deal), (0.05, 0.08), strict=False)
    keep(
        store,
        deal,
        *(Departure(at, str(card), c, True, "spends_trump") for (at, _, card), c in two),
    )
    keep_career(store, [0.03])
    play = JudgedPlay(store)
    today = play.todays_exercises()
    assert costs(today) == [0.08, 0.03]
    play.note_try(today[0], True)
    play.note_try(today[1], True)
    assert costs(play.examples(Habit.WASTING_TRUMPS, 2)) == [0.08]
    assert play.todays_exercises() == [] and next_exercise(store.database) == march(11)
    clock.shift(timedelta(1))
    assert costs(play.todays_exercises()) == [0.05]


def test_p19_the_examples_are_the_latest_that_give_none_of_todays_answers_away(store):
    keep_career(store, [0.09, 0.02, 0.08, 0.07, 0.06, 0.05, 0.04, 0.03])
    keep_missed_101(store, days_ago=0)
    assert costs(JudgedPlay(store).examples(Habit.GIVING_POINTS, 2)) == [0.02, 0.04]


@pytest.mark.parametrize(
    "wrong",
    [(7, "3b"), (7, "9z"), (6, "4o"), (99, "4o")],
    ids=["not held", "no card", "seat", "move"],
)
def test_a_judgement_that_its_deal_does_not_bear_out_is_dropped(store, tmp_path, wrong):
    keep(store, missed_101(), Departure(*wrong, 1.0, True, "misses_101"))
    play = JudgedPlay(store)
    assert (play.todays_exercises(), play.cards, stored(tmp_path, "judgement")) == ([], [], [])
    assert not exercises_wait(store.database)


def test_p20_an_exercise_is_the_view_from_before_the_card_among_the_same_people(store):
    people = (
        ("Ana", "samir", ""),
        ("Pau", "nico", ""),
        ("", "pilar", "pilar"),
        ("", "blas", "blas"),
    )
    keep_missed_101(store, players=people)
    state = SeatClient(set_first(store).table.link).state
    assert names(sorted(state.view.hand, key=str)) == "10o 11e 12c 2b 4o 7o"
    assert names(play.card for play in state.view.board.trick) == "1b 4b 3b"
    assert [each.face for each in state.terms.occupants] == ["samir", "nico", "pilar", "blas"]
    assert state.finished == () and state.terms.people == {0}


@pytest.mark.parametrize(
    ("card", "solved", "days"),
    [("4o", True, 7), ("10o", True, 7), ("2b", False, 1), ("12c", False, 1)],
)
def test_p20_any_card_as_good_as_the_hints_solves_it(store, card, solved, days):
    keep_missed_101(store)
    exercise = set_first(store)
    assert exercise.verdict() is None
    assert answer(exercise, card).best.move.card.suit == "o"
    assert (exercise.solved, exercise.nearly_solved) == (solved, False)
    assert exercise.comes_back_in == days
    assert next_exercise(store.database) == march(10 + days)


def test_p20_the_right_card_is_set_against_the_one_played_that_day(store):
    deal = after(positions(missed_101())[7], "0:12c")
    keep(store, deal, Departure(7, "4o", 1.0, True, "misses_101"))
    assert str(answer(set_first(store), "4o").other.played) == "12c"


def test_p20_a_card_that_is_a_little_worse_is_near_but_no_solve(store, monkeypatch):
    played, best = move("12c").card, move("4o")
    worse = Appraisal(7, 0.5, played, best, cost=0.015, error=0.005)
    monkeypatch.setattr("game.controllers.exercise.opinion_of", lambda *_: Opinion(None, worse))
    keep_missed_101(store)
    answer(exercise := set_first(store), "12c")
    assert (exercise.nearly_solved, exercise.solved, exercise.comes_back_in) == (True, False, 1)


def test_p20_two_solves_running_retire_it(store, clock):
    keep_missed_101(store)
    answer(set_first(store), "4o")
    clock.shift(timedelta(7))
    answer(exercise := set_first(store), "4o")
    assert exercise.comes_back_in is None and next_exercise(store.database) is None


def test_p20_a_shown_answer_is_not_a_solve(store):
    keep_missed_101(store)
    exercise = set_first(store)
    exercise.show_answer()
    assert str(answer(exercise, "4o").other.played) == "2b"
    assert (exercise.solved, exercise.tried, exercise.comes_back_in) == (False, None, 1)
    assert exercise.shown


def test_asking_for_the_answer_after_the_card_takes_nothing_away(store):
    keep_missed_101(store)
    answer(exercise := set_first(store), "4o")
    exercise.show_answer()
    assert exercise.solved and not exercise.shown


def test_one_that_is_left_before_its_verdict_stays_to_be_done(store):
    keep_missed_101(store)
    exercise = set_first(store)
    SeatClient(exercise.table.link).ask(move("2b"))
    exercise.leave()
    assert exercise.verdict() is None and len(JudgedPlay(store).todays_exercises()) == 1


def test_a_deal_whose_players_were_not_kept_has_the_person_in_their_own_seat(store):
    deal = finished(1)
    index, _, other = next(choices_in(deal, 1))
    keep(store, deal, Departure(index, str(other), 0.1, True, ""), seat=1)
    (mistake,) = JudgedPlay(store).todays_exercises()
    assert [bool(each.bot) for each in mistake.occupants] == [True, False, True, True]


def test_a_disk_that_does_not_answer_is_not_taken_for_no_deals(store, monkeypatch):
    keep_missed_101(store)
    assert JudgedPlay(store).unreadable is False
    monkeypatch.setattr(store.database, "query", failing(errno.EIO))
    play = JudgedPlay(store)
    assert play.unreadable and play.cards == [] and exercises_wait(store.database)


def test_the_seven_that_was_led_that_day_may_be_exchanged_today(store, monkeypatch):
    asked = []
    monkeypatch.setattr("game.controllers.exercise.opinion_of", lambda *given: asked.append(given))
    deal = after(standard_deal(), f"{FIRST_TRICK} 0:7o")
    keep(store, deal, Departure(4, "2b", 0.1, True, "spends_trump"))
    answer(set_first(store), "swap", "2b")
    ((_, view, card, beside, _),) = asked
    assert str(card) == "2b" and beside in view.hand


@pytest.mark.parametrize(
    ("rules", "said", "solved"), [("", "sing:c", True), ("call", "call", False)]
)
def test_a_partida_that_ends_before_the_card_still_has_its_verdict(store, rules, said, solved):
    # With 75 and the first trick's 11, the twenty in copas makes 106, and a call is false.
    deal = after(standard_deal(carried=(75, 60), rules=rules), f"{FIRST_TRICK} 0:12c")
    keep(store, deal, Departure(4, "2b", 0.1, True, "breaks_cante"))
    exercise = set_first(store)
    assert answer(exercise, said) and exercise.solved == solved
