from random import Random

import pytest

from tests import monkey, monkey_table, prizes_monkey
from tests.company import TwoPeople
from tests.gallery.table import at


def test_a_monkey_breaks_nothing(monkeypatch):
    monkeypatch.setattr(monkey, "EVENTS_A_LIFE", 1500)
    seen = monkey.career(events=3000, seed=1)
    assert seen["Table"] > 300
    assert seen["DrawTable"] > 100
    assert seen["SavedGames"]
    assert seen[monkey.RESTS] > 100


def test_nor_does_it_while_other_threads_save_think_and_paint():
    seen = monkey.career(events=700, seed=1, threads=True)
    assert seen.total() - seen[monkey.RESTS] >= 700
    assert seen["Table"]


def test_nor_with_two_people_at_one_host_over_links_that_delay_repeat_and_drop():
    seen = monkey.career(events=1200, seed=1, company=True)
    assert seen["Table"] > 500 and seen["Count"]


def test_nor_in_vueltas_that_are_called(monkeypatch):
    monkeypatch.setattr(monkey, "WAYS_IN", [(monkey_table.sit_down_to_call,)])
    monkeypatch.setattr(monkey, "EVENTS_A_VISIT", 100)
    seen = monkey.career(events=400, seed=1)
    assert seen["Dialog"] and seen["Count"] and seen[monkey.RESTS]


def test_nor_in_a_tournament_a_challenge_or_a_problem(monkeypatch):
    monkeypatch.setattr(monkey, "WAYS_IN", prizes_monkey.WAYS_IN)
    monkeypatch.setattr(monkey, "EVENTS_A_VISIT", 150)
    seen = monkey.career(events=150 * len(prizes_monkey.WAYS_IN), seed=1)
    assert seen["Table"] > 100 and seen["ProblemTable"]


def test_nobody_plays_while_a_screen_is_painted_afresh_for_comparison(start):
    game = start(seed=None)
    company = TwoPeople(game, Random(1))
    company.sit_down()
    passed = []
    game.elsewhere = passed.append
    game.fresh_painting()
    assert passed == []


@pytest.mark.parametrize(
    ("target", "fault"),
    [
        ("markers.best_play", lambda plays, trump: plays[-1]),
        ("flying_points._seen", lambda view: [0, 0]),
        ("dialogue.Dialogue._remark", lambda self: "Sales tú"),
    ],
)
def test_it_notices_a_wrong_tag_slate_or_prompt(game, monkeypatch, target, fault):
    at("following", game)
    assert monkey_table.check_marks(game)
    game.routes.menu()
    monkeypatch.setattr(f"game.scenes.guinote.table.{target}", fault)
    at("following", game)
    with pytest.raises(AssertionError):
        monkey_table.check_marks(game)
