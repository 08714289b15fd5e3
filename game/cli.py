"""The command line. Only the game itself loads pygame, and each command loads only its own code."""

import os
import re
import signal
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from game import __version__
from game.basics.options import LANGUAGES, LARGEST_WINDOW, PROBES, SCENES, SMALLEST_WINDOW, Options

if TYPE_CHECKING:
    import argparse

COMMANDS = ("replay", "advise", "review", "arena", "serve", "export")
_SIGNALLED = 128  # Plus the signal's number, as a shell reports it.


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    _prepare_streams()
    try:
        try:
            if arguments and arguments[0] in COMMANDS:
                return _run_command(arguments[0], arguments[1:])
            return _play(arguments)
        finally:
            sys.stdout.flush()
            sys.stderr.flush()
    except KeyboardInterrupt:
        return _SIGNALLED + signal.SIGINT
    except OSError as error:
        if not isinstance(error, BrokenPipeError):  # The reader has gone, as `head` does.
            with suppress(OSError):
                print(f"tapete: {error}", file=sys.stderr, flush=True)
        for stream in (sys.stdout, sys.stderr):  # Python would try them again at exit.
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        return 1


def _prepare_streams() -> None:
    """A windowed Windows build has no streams, and an old terminal may have no ñ."""
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: SIM115
        elif hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="backslashreplace")


def _play(arguments: Sequence[str]) -> int:
    options = Options()
    if arguments:  # A double click brings none, and is spared building the parser.
        parser = _game_parser()
        options = Options(**vars(parser.parse_args(arguments)))
        if options.data_dir and os.path.isfile(options.data_dir):
            parser.error(f"argument --data-dir: {options.data_dir} is a file, not a folder")
        if options.record and not os.path.exists(options.record):
            if str(options.record) in COMMANDS:
                parser.error(f"a command comes before its flags: tapete {options.record} ...")
            parser.error(f"{options.record} is neither a file nor one of {', '.join(COMMANDS)}")

    from game.shell.launch import launch

    return launch(options)


def _run_command(name: str, arguments: Sequence[str]) -> int:
    """Each module in commands/ that COMMANDS names has a `describe` and a `run`."""
    import argparse

    for ending in (signal.SIGTERM, getattr(signal, "SIGHUP", signal.SIGTERM)):
        if signal.getsignal(ending) is signal.SIG_DFL:  # Not under `nohup`, which ignores one.
            signal.signal(ending, lambda number, _: sys.exit(_SIGNALLED + number))
    command = import_module(f"game.commands.{name}")
    parser = argparse.ArgumentParser(prog=f"tapete {name}", allow_abbrev=False)
    command.describe(parser)
    status: int = command.run(parser.parse_args(arguments))
    return status


def _game_parser() -> "argparse.ArgumentParser":
    import argparse

    from game.commands.flags import whole

    parser = argparse.ArgumentParser(
        prog="tapete",
        description="Guiñote and a draw table.",
        epilog=f"Commands that need no display: {', '.join(COMMANDS)}. Each takes --help.",
        allow_abbrev=False,
    )
    add = parser.add_argument
    screen = parser.add_mutually_exclusive_group().add_argument
    screen("--fullscreen", action="store_const", const=True, help="fill the screen")
    screen("--windowed", dest="fullscreen", action="store_const", const=False, help="use a window")
    add("--size", type=_size, metavar="WxH", help="the window's size")
    add("--lang", choices=LANGUAGES, type=str.lower, help="the language, for this run")
    add("--data-dir", type=Path, metavar="DIR", help="where to keep settings, saves and results")
    add("--scene", choices=SCENES, default="menu", help="where to start")
    add("--demo", type=whole(0), metavar="N", help="play N partidas and a deck, storing nothing")
    add("--probe", choices=PROBES, help=argparse.SUPPRESS)  # For `make bench`; not public.
    add("--version", action="version", version=f"Tapete {__version__}")
    add("record", nargs="?", type=Path, metavar="RECORD", help="a deal record to open in review")
    return parser


def _size(text: str) -> tuple[int, int]:
    import argparse

    match = re.fullmatch(r"\s*([0-9]{1,9})\s*[xX×]\s*([0-9]{1,9})\s*", text)
    if not match:
        raise argparse.ArgumentTypeError(f"{text!r} is not a size such as 1280x720")
    size = int(match[1]), int(match[2])
    limits = zip(SMALLEST_WINDOW, size, LARGEST_WINDOW, strict=True)
    if not all(least <= side <= most for least, side, most in limits):
        low, high = ("{}x{}".format(*limit) for limit in (SMALLEST_WINDOW, LARGEST_WINDOW))
        raise argparse.ArgumentTypeError(f"{text} is not between {low} and {high}")
    return size
