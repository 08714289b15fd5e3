"""Computer players think less as their queue grows."""

from random import Random
from types import SimpleNamespace

from game.basics.worker import Job
from game.net.shared_bots import SharedBots

TICK = 1 / 64


def thoughts(asked_at_once):
    """The ticks that each move is given by a search that would go on for ever."""
    now, queue = [100.0], []

    def choose(bot, view, rng, stop):
        began = now[0]
        while not stop():
            now[0] += TICK
        return (now[0] - began) / TICK

    worker = SimpleNamespace(submit=lambda work: queue.append(Job(work)))
    bots = SharedBots(SimpleNamespace(choose=choose), worker, Random(0), lambda: now[0])
    for _ in range(asked_at_once):
        bots.think("expert", None)
    for job in queue:
        job.run()
    return [job.result() for job in queue]


def test_with_no_queue_a_move_has_a_fifth_of_a_second_and_nothing_is_logged(caplog):
    assert (thoughts(2), caplog.text) == ([13, 13], "")


def test_a_queue_is_through_within_the_half_second_pause_and_that_is_logged_once(caplog):
    assert thoughts(100) == [13, 13, 6] + [0] * 97
    assert [record.getMessage()[:18] for record in caplog.records] == ["the server is busy"]
