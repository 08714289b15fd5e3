from tests import monkey, prizes_monkey


def test_a_monkey_breaks_nothing(monkeypatch):
    monkeypatch.setattr(monkey, "EVENTS_A_LIFE", 1500)
    seen = monkey.career(events=3000, seed=1)
    assert seen["Table"] > 300
    assert seen["DrawTable"] > 100
    assert seen["SavedGames"]


def test_nor_does_it_while_other_threads_save_think_and_paint():
    seen = monkey.career(events=700, seed=1, threads=True)
    assert seen.total() >= 700
    assert seen["Table"]


def test_nor_with_two_people_at_one_host_over_links_that_delay_repeat_and_drop():
    seen = monkey.career(events=1200, seed=1, company=True)
    assert seen["Table"] > 500 and seen["Count"]


def test_nor_in_a_tournament_a_challenge_or_a_problem(monkeypatch):
    monkeypatch.setattr(monkey, "WAYS_IN", prizes_monkey.WAYS_IN)
    monkeypatch.setattr(monkey, "EVENTS_A_VISIT", 150)
    seen = monkey.career(events=450, seed=1)
    assert seen["Table"] > 100 and seen["ProblemTable"]
