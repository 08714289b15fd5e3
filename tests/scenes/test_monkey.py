from tests import monkey


def test_a_monkey_breaks_nothing():
    seen = monkey.career(events=3000, seed=1)
    assert seen["MatchTable"] > 300
    assert seen["DrawTable"] > 100


def test_nor_does_it_while_other_threads_save_think_and_paint():
    seen = monkey.career(events=700, seed=1, threads=True)
    assert seen.total() >= 700
    assert seen["MatchTable"]
