from contextlib import closing
from threading import Event, get_ident

import pytest

from game.basics.worker import BatchWorker, Worker


@pytest.fixture
def worker():
    with closing(Worker()) as worker:
        yield worker


def test_jobs_run_in_order_off_the_callers_thread(worker):
    order = []
    for number in range(20):
        worker.submit(lambda _, number=number: order.append(number))
    assert worker.submit(lambda _: get_ident()).result() != get_ident()
    assert order == list(range(20))


def test_a_batch_waits_to_be_begun_and_then_runs_in_order():
    with closing(BatchWorker()) as worker:
        order = []
        jobs = [worker.submit(lambda _, number=number: order.append(number)) for number in range(3)]
        jobs[0].wait(0.05)
        assert order == []
        worker.begin()
        jobs[-1].wait(30)
        assert order == [0, 1, 2]


def test_inline_jobs_are_done_at_once_in_the_callers_thread():
    job = Worker(inline=True).submit(lambda _: get_ident())
    assert (job.done, job.result()) == (True, get_ident())


def test_an_error_reaches_whoever_asks_for_the_result_and_the_worker_lives(worker):
    with pytest.raises(ZeroDivisionError):
        worker.submit(lambda _: 1 / 0).result()
    assert worker.submit(lambda _: "alive").result() == "alive"


def test_a_job_cancelled_in_the_queue_never_runs(worker):
    gate, ran = Event(), []
    worker.submit(lambda _: gate.wait(30))
    job = worker.submit(ran.append)
    job.cancel()
    assert not job.done
    gate.set()
    with pytest.raises(RuntimeError, match="cancelled"):
        job.result()
    assert ran == []


@pytest.mark.parametrize("how", ["cancel", "close"])
def test_a_running_job_is_told_to_stop(worker, how):
    started = Event()

    def work(stop):
        started.set()
        return any(stop() or Event().wait(0.001) for _ in range(30_000))

    job = worker.submit(work)
    started.wait(30)
    (job.cancel if how == "cancel" else worker.close)()
    assert job.result() is True
