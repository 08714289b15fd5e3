from random import Random

import pytest

from game.basics.worker import Worker
from game.controllers.background_bots import BackgroundBots
from tests.support import PlainEngine


@pytest.mark.parametrize("punctual", [True, False])
def test_only_a_punctual_thinker_keeps_deadlines(punctual):
    bots = BackgroundBots(PlainEngine(), Worker(inline=True), Random(0), punctual)
    stopped = [bots.run(lambda _, stop: stop(), limit).result() for limit in (-1, 1e6, None)]
    assert stopped == [punctual, False, False]


def test_how_long_one_job_thinks_does_not_change_the_next():
    def second_job(draws):
        bots = BackgroundBots(PlainEngine(), Worker(inline=True), Random(0), punctual=False)
        bots.run(lambda rng, _: rng.randbytes(draws))
        return bots.run(lambda rng, _: rng.random()).result()

    assert second_job(1) == second_job(100)
