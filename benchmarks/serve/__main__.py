"""Loads `tapete serve` on one core from another, through the contract alone. Linux only."""

import argparse
import asyncio
import gc
import os
import re
import resource
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Callable, Coroutine
from functools import partial
from pathlib import Path
from random import Random
from typing import Any, NamedTuple
from urllib.request import ProxyHandler, Request, build_opener

from benchmarks.serve.guests import Table
from benchmarks.serve.with_experts import ExpertsTable
from game.basics.assets import ASSETS
from game.logic.bots.regulars import REGULARS
from game.logic.talk.faces import GUESTS

ROOT = Path(__file__).parents[2]
_PERIOD = 2.0
_MOVES_IN_A_DEAL = 46
_ARRIVING_AT_ONCE = 40
_GIVE_UP_SECONDS = 400
_MUST_TABLES, _MUST_P99, _MUST_MB, _MUST_KB = 1000, 100, 250, 1000
_MUST_EXPERTS_TABLES, _MUST_LATENESS = 300, 1.0
_SETTLING_SECONDS = 6.0  # About a trick, over which the tables with experts open.


class Figures(NamedTuple):
    p50: float
    p99: float
    own_lag: float  # The p99 of how late the load itself woke for a move.
    processor: float  # Milliseconds a move.
    megabytes: float


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", nargs="*", type=int, default=[1000])
    parser.add_argument("--seconds", type=int, default=30, help="of measuring, for each count")
    parser.add_argument(
        "--experts", nargs="*", type=int, default=[300, 1000], help="tables with three of them"
    )
    options = parser.parse_args()
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    gc.disable()  # The load's own pauses would be blamed on the server.
    missed = _against_a_server(partial(_people, options))
    for count in options.experts:
        missed |= _against_a_server(partial(_experts, count, 3 * options.seconds))
    return int(missed)


def _against_a_server(load: Callable[[str, int], Coroutine[Any, Any, bool]]) -> bool:
    """`load` is given a fresh server's URL and process, and says whether a must was missed."""
    cores = sorted(os.sched_getaffinity(0))
    # Beside the checkout, since /tmp may be in memory, where saving would cost nothing.
    scratch = ROOT / "build" / "work"
    scratch.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=scratch) as folder:
        command = [sys.executable, f"{ROOT}/main.py", "serve", "--port", "0", "--data-dir", folder]
        os.sched_setaffinity(0, cores[:1])
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            os.sched_setaffinity(0, cores[1:] or cores)
            try:
                assert server.stdout
                run = load(server.stdout.readline().strip(), server.pid)
                return asyncio.run(asyncio.wait_for(run, _GIVE_UP_SECONDS))
            finally:
                server.terminate()
                os.sched_setaffinity(0, cores)


async def _people(options: argparse.Namespace, base: str, server: int) -> bool:
    kilobytes = _page_bytes(base) / 1000
    print(f"Page and cards, compressed: {kilobytes:.0f} KB")
    missed = kilobytes > _MUST_KB
    tables: list[Table] = []
    rng, port = Random(0), int(base.rpartition(":")[2])
    for count in sorted(options.tables):
        fresh = [Table(port, rng) for _ in range(count - len(tables))]
        await _bring_in(fresh, rng)
        tables += fresh
        found = await _measure(tables, server, options.seconds, rng)
        print(
            f"{count} tables: p50 {found.p50:.1f} ms, p99 {found.p99:.1f} ms "
            f"(the load's own lag: {found.own_lag:.1f} ms), "
            f"{found.processor:.2f} ms of processor a move, {found.megabytes:.0f} MB at most",
            flush=True,
        )
        if count <= _MUST_TABLES:
            missed |= found.p99 > _MUST_P99 or found.megabytes > _MUST_MB
    return missed


async def _experts(count: int, seconds: int, base: str, server: int) -> bool:
    """They play at their own pace, so it takes longer to reach the arrastre, which costs most."""
    rng, port, loop = Random(0), int(base.rpartition(":")[2]), asyncio.get_running_loop()
    lateness: list[float] = []
    async with asyncio.TaskGroup() as people:
        tables = [ExpertsTable(port, rng, lateness, people) for _ in range(count)]
        for table in tables:
            people.create_task(table.open())
            await asyncio.sleep(_SETTLING_SECONDS / count)
        await asyncio.sleep(seconds)
        for table in tables:
            table.stopped = True
            if table.due is not None and table.due < loop.time():  # It has not come at all.
                lateness.append(loop.time() - table.due)
    percentiles = statistics.quantiles(lateness, n=100)
    print(
        f"{count} tables with three experts: their {len(lateness)} moves were late by "
        f"p50 {percentiles[49]:.2f} s, p99 {percentiles[98]:.2f} s; "
        f"{_peak_megabytes(server):.0f} MB at most",
        flush=True,
    )
    return count <= _MUST_EXPERTS_TABLES and percentiles[98] >= _MUST_LATENESS


async def _bring_in(tables: list[Table], rng: Random) -> None:
    """Each is played to a random point of its deal, so that every stage is measured."""
    waiting = iter(tables)

    async def usher() -> None:
        for table in waiting:
            await table.open()
            for _ in range(rng.randrange(_MOVES_IN_A_DEAL)):
                await table.move()

    await asyncio.gather(*(usher() for _ in range(_ARRIVING_AT_ONCE)))


async def _measure(tables: list[Table], server: int, seconds: int, rng: Random) -> Figures:
    """A move is timed from when it was due, so a server that falls behind cannot hide it."""
    loop, delays, lags = asyncio.get_running_loop(), [], []

    async def play(table: Table, first: float) -> None:
        for turn in range(round(seconds / _PERIOD)):
            due = first + turn * _PERIOD
            await asyncio.sleep(due - loop.time())
            lags.append(1000 * (loop.time() - due))
            delays.append(1000 * (await table.move() - due))

    start, used = loop.time() + 0.2, _processor_seconds(server)
    await asyncio.gather(*(play(table, start + rng.random() * _PERIOD) for table in tables))
    processor = 1000 * (_processor_seconds(server) - used) / len(delays)
    percentiles = statistics.quantiles(delays, n=100)
    own_lag = statistics.quantiles(lags, n=100)[98]
    return Figures(percentiles[49], percentiles[98], own_lag, processor, _peak_megabytes(server))


def _peak_megabytes(process: int) -> float:
    peak = re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{process}/status").read_text())[0]
    return int(peak) * 1024 / 1e6


def _processor_seconds(process: int) -> float:
    fields = Path(f"/proc/{process}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def _page_bytes(base: str) -> int:
    """The heaviest visit: the page, the cards, and every mood of the largest faces."""
    opener = build_opener(ProxyHandler({}))

    def fetched(name: object) -> int:
        request = Request(f"{base}/assets/{name}", headers={"Accept-Encoding": "gzip"})
        with opener.open(request) as response:
            return len(response.read())

    def weight(pattern: str) -> int:
        return sum(fetched(path.relative_to(ASSETS)) for path in ASSETS.glob(pattern))

    always = "web/*", "cards/spanish/*", "cards/backs/spanish-red.svg", "cast/guest?-calm.svg"
    faces = sorted(weight(f"cast/{face}-*.svg") for face in (*REGULARS, *GUESTS))
    return fetched("text/ca.json") + sum(map(weight, always)) + sum(faces[-4:])


if __name__ == "__main__":
    sys.exit(main())
