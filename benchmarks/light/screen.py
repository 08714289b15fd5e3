"""A real X screen with a window manager and no GPU, whose pixels can be read as they change."""

import mmap
import os
import shutil
import struct
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path

WIDTH, HEIGHT = 1920, 1080
AISLERIOT = "/usr/games/sol"
_PACKAGES = {"Xvfb": "xvfb", "openbox": "openbox", "xdotool": "xdotool", AISLERIOT: "aisleriot"}


class Screen:
    def __init__(self, pixels: mmap.mmap, environment: dict[str, str], server: int) -> None:
        self._pixels, self._server = pixels, server
        self.environment = environment
        # An XWD file: a header that gives its own size, a table of colours, then the pixels.
        header_size, *fields = struct.unpack_from(">20I", pixels)
        self._start = header_size + 12 * fields[18]

    def middle_column(self) -> list[tuple[int, int, int]]:
        """Red, green and blue at every eighth row."""
        offsets = (self._start + 4 * (y * WIDTH + WIDTH // 2) for y in range(0, HEIGHT, 8))
        return [struct.unpack_from("3B", self._pixels, offset)[::-1] for offset in offsets]

    def press(self, key: str) -> None:
        subprocess.run(["xdotool", "key", key], env=self.environment, check=True)

    @contextmanager
    def running(self, command: Sequence[str]) -> Iterator[subprocess.Popen[bytes]]:
        with _process(command, self.environment) as process:
            yield process

    @contextmanager
    def crowded(self, core: int, others: int) -> Iterator[None]:
        """Keeps the X server to one core, beside processes that use all of it that they can."""
        with ExitStack() as stack:
            stack.callback(os.sched_setaffinity, self._server, os.sched_getaffinity(self._server))
            spin = [sys.executable, "-c", "while True: pass"]
            busy = [stack.enter_context(self.running(spin)).pid for _ in range(others)]
            for process in (self._server, *busy):
                os.sched_setaffinity(process, {core})
            yield


@contextmanager
def _process(command: Sequence[str], env: dict[str, str]) -> Iterator[subprocess.Popen[bytes]]:
    with subprocess.Popen(
        command, env=env, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    ) as it:
        try:
            yield it
        finally:
            it.terminate()


@contextmanager
def virtual_screen(folder: Path) -> Iterator[Screen]:
    if missing := [package for tool, package in _PACKAGES.items() if not shutil.which(tool)]:
        sys.exit(f"The benchmark needs these Debian packages: {' '.join(missing)}")
    # Sound goes to a silent device, so that the mixer's weight is counted.
    environment = os.environ | {"HOME": str(folder), "SDL_AUDIODRIVER": "dummy"}
    with ExitStack() as stack:
        size = f"{WIDTH}x{HEIGHT}x24"
        command = ["Xvfb", "-displayfd", "1", "-screen", "0", size, "-nocursor", "-fbdir"]
        server = stack.enter_context(_process([*command, str(folder)], environment))
        assert server.stdout
        environment["DISPLAY"] = f":{int(server.stdout.readline())}"
        stack.enter_context(_process(["openbox"], environment))
        time.sleep(1)
        file = stack.enter_context((folder / "Xvfb_screen0").open("rb"))
        yield Screen(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ), environment, server.pid)
