"""`python -m benchmarks.light EXECUTABLE [NAME ...]`: most figures are ratios within one run."""

import argparse
import json
import os
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median, quantiles
from typing import Any, NamedTuple

from benchmarks.light.screen import AISLERIOT, Screen, virtual_screen

_LAUNCHES = 15
_IDLE_SECONDS = 20
_LAUNCH_PATIENCE = 20
_BUSY_PROCESSES = 5


class Figure(NamedTuple):
    name: str
    value: float
    must: float
    goal: float
    detail: str


class Bench:
    def __init__(self, executable: str, screen: Screen, folder: Path) -> None:
        self._executable, self._screen, self._folder = executable, screen, folder

    def launch(self) -> Iterator[Figure]:
        """Aisleriot's clock stops at its window frame's first pixel; ours, at the gold logo."""
        ours, theirs = [], []
        tapete = self._tapete()
        for _ in range(_LAUNCHES + 1):
            theirs.append(self._seconds_until([AISLERIOT], any))
            ours.append(self._seconds_until(tapete, lambda rgb: rgb[0] > 200 > 130 > rgb[2]))
        mine, peer = median(ours[1:]), median(theirs[1:])  # The first of each fills the disk cache.
        yield Figure("Launch to a drawn menu", mine / peer, 1.15, 0.8, _ms(mine, peer))

    def weight(self) -> Iterator[Figure]:
        with self._screen.running([AISLERIOT]) as aisleriot:
            time.sleep(3)
            peer = _megabytes(aisleriot.pid)
        with self._screen.running(self._tapete("--scene", "guinote", "--size", "1280x720")) as game:
            for _ in range(30):  # Return plays a card whenever it can: some four tricks.
                time.sleep(0.8)
                self._screen.press("Return")
            time.sleep(10)
            mine, before = _megabytes(game.pid), _processor_seconds(game.pid)
            time.sleep(_IDLE_SECONDS)
            idle = 100 * (_processor_seconds(game.pid) - before) / _IDLE_SECONDS
        yield Figure("Memory at the table", mine / peer, 1.25, 1, f"{mine:.1f} / {peer:.1f} MB")
        yield Figure("CPU while waiting, % of a core", idle, 1, 0.3, f"over {_IDLE_SECONDS} s")

    def frames(self) -> Iterator[Figure]:
        found = self._probe("frames", "--fullscreen")
        frames, reference = found["frames"], median(found["reference"])
        for name, cost, must, goal in (
            ("median", median(frames), 1, 0.5),
            ("p99", _p99(frames), 3, 2),
        ):
            yield Figure(
                f"Animated frame, {name}", cost / reference, must, goal, _ms(cost, reference)
            )

    def thinking(self) -> Iterator[Figure]:
        found = self._probe("thinking", "--fullscreen", one_core=True)
        thinking, idle = _p99(found["thinking"]), _p99(found["idle"])
        yield Figure(
            "Frame interval while thinking, p99", thinking / idle, 1.5, 1, _ms(thinking, idle)
        )

    def weak(self) -> Iterator[Figure]:
        """The game, the X server and five processes that never rest all share one core."""
        with self._screen.crowded(min(os.sched_getaffinity(0)), _BUSY_PROCESSES):
            found = self._probe("celebrations", "--size", "1366x768", one_core=True)
        play, endings = found["play"], found["endings"]
        parts = {"a deal and its endings": play + endings, "the endings": endings}
        for name, gaps in (parts | {"the run's busiest tricks": found["run"]}).items():
            detail = f"{len(gaps)} frames, the longest {1000 * max(gaps):.0f} ms"
            yield Figure(f"Weak, p99 ms: {name}", 1000 * _p99(gaps), 40, 30, detail)

    def draws(self) -> Iterator[Figure]:
        return self._drift("draws", "999 draws")

    def partidas(self) -> Iterator[Figure]:
        return self._drift("partidas", "100 partidas")

    def _drift(self, probe: str, after: str) -> Iterator[Figure]:
        found = self._probe(probe, "--size", "1280x720")
        first, last = (pages * os.sysconf("SC_PAGE_SIZE") / 1e6 for pages in found["memory"])
        yield Figure(f"Memory after {after}", last / first, 1.1, 1, f"{last:.1f} / {first:.1f} MB")
        first, last = map(median, found["frames"])
        yield Figure(f"Frame cost after {after}", last / first, 1.1, 1, _ms(last, first))

    def _tapete(self, *flags: str) -> list[str]:
        return [self._executable, "--data-dir", tempfile.mkdtemp(dir=self._folder), *flags]

    def _probe(self, name: str, *flags: str, one_core: bool = False) -> Any:
        pinned = ["taskset", "-c", str(min(os.sched_getaffinity(0)))] if one_core else []
        command = [*pinned, *self._tapete("--probe", name, *flags)]
        return json.loads(subprocess.check_output(command, env=self._screen.environment))

    def _seconds_until(self, command: list[str], seen: Callable[[tuple[int, ...]], bool]) -> float:
        while any(map(any, self._screen.middle_column())):
            time.sleep(0.05)
        time.sleep(0.3)
        began = time.perf_counter()
        with self._screen.running(command):
            while not any(map(seen, self._screen.middle_column())):
                if time.perf_counter() - began > _LAUNCH_PATIENCE:
                    raise TimeoutError(f"{command[0]} drew nothing")
                time.sleep(0.002)
            return time.perf_counter() - began


def _p99(values: list[float]) -> float:
    return quantiles(values, n=100)[-1]


def _ms(ours: float, other: float) -> str:
    return f"{1000 * ours:.2f} / {1000 * other:.2f} ms"


def _megabytes(pid: int) -> float:
    pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


def _processor_seconds(pid: int) -> float:
    """From the process's own clock, which counts every thread, and in nanoseconds."""
    process_clock = ~pid << 3 | 2  # What clock_getcpuclockid returns on Linux.
    return time.clock_gettime(process_clock)


def main() -> int:
    names = ["launch", "weight", "frames", "thinking", "weak", "draws", "partidas"]
    parser = argparse.ArgumentParser(prog="python -m benchmarks.light")
    parser.add_argument("executable")
    parser.add_argument("only", nargs="*", help=f"any of {', '.join(names)}; default: all")
    options = parser.parse_args()
    if unknown := set(options.only) - set(names):
        parser.error(f"no such measurement: {', '.join(sorted(unknown))}")
    missed = False
    with tempfile.TemporaryDirectory() as folder, virtual_screen(Path(folder)) as screen:
        bench = Bench(os.path.abspath(options.executable), screen, Path(folder))
        print(f"{'':36}{'found':>7}{'must':>7}{'goal':>7}")
        for name in options.only or names:
            for what, value, must, goal, detail in getattr(bench, name)():
                missed = missed or value > must
                verdict = "MISSED" if value > must else ""
                print(f"{what:36}{value:7.2f}{must:7}{goal:7}   {detail} {verdict}", flush=True)
    return int(missed)


if __name__ == "__main__":
    raise SystemExit(main())
