from tests import monkey


def test_a_monkey_breaks_nothing():
    seen = monkey.run(events=3000, seed=1)
    assert seen["MatchTable"] > 300
    assert seen["DrawTable"] > 100
