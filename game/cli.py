"""The command line. Only the game itself loads pygame, and each command loads only its own code."""

import argparse
import os
import re
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from game import __version__
from game.logic.bots.levels import Level
from game.options import LANGUAGES, LARGEST_WINDOW, PROBES, SCENES, SMALLEST_WINDOW, Options

_COMMANDS = ("replay", "advise", "arena")
_LEVELS = [level.value for level in Level]
_INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    _prepare_streams()
    try:
        if arguments and arguments[0] in _COMMANDS:
            return _run_command(_command_parser().parse_args(arguments))
        return _play(arguments)
    except KeyboardInterrupt:
        return _INTERRUPTED
    except OSError as error:
        if not isinstance(error, BrokenPipeError):  # The reader has gone, as `head` does.
            print(f"tapete: {error}", file=sys.stderr)
        # Python would complain again when flushing at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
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
            parser.error(f"{options.record} is neither a file nor one of {', '.join(_COMMANDS)}")

    from game.launch import launch

    return launch(options)


def _run_command(options: argparse.Namespace) -> int:
    if options.command == "arena":
        from game.commands.arena import run_arena

        return run_arena(
            options.a, options.b, options.pairs, options.seed, options.jobs, options.json
        )

    from game.commands.answer import Answer, answer_records
    from game.logic.guinote.deal import Deal

    if options.command == "replay":
        from game.commands.replay import replay

        return answer_records(options.file, options.json, replay)

    from game.commands.advise import advise

    def advice(deal: Deal) -> Answer:
        move = advise(deal, Level(options.level), options.seed)
        return Answer({"move": move}, move)

    return answer_records(options.file, options.json, advice)


def _game_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="tapete",
        description="Guiñote and a draw table.",
        epilog="Without a display: tapete replay, tapete advise, tapete arena. Each takes --help.",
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
    add("--demo", type=_whole(0), metavar="N", help="play N partidas and a deck, storing nothing")
    add("--probe", choices=PROBES, help=argparse.SUPPRESS)  # For `make bench`; not public.
    add("--version", action="version", version=f"Tapete {__version__}")
    add("record", nargs="?", type=Path, metavar="RECORD", help="a deal record to open in review")
    return parser


def _command_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="tapete")
    commands = parser.add_subparsers(dest="command")

    def command(name: str, description: str) -> argparse.ArgumentParser:
        sub = commands.add_parser(name, description=description, allow_abbrev=False)
        sub.add_argument("--json", action="store_true", help="answer in lines of JSON")
        return sub

    replay = command("replay", "Checks deal records, and says where each stands.")
    advise = command("advise", "Gives the move of the player whose turn it is.")
    arena = command("arena", "Plays duplicate partidas between two players.")
    for sub in (replay, advise):
        sub.add_argument("file", metavar="FILE", help="one record, or one a line; - reads stdin")
    for sub in (advise, arena):
        sub.add_argument("--seed", type=int, default=0, metavar="N", help="default: 0")
    advise.add_argument("--level", choices=_LEVELS, default="expert", help="default: expert")
    for side in "ab":
        players = [*_LEVELS, "random"]
        arena.add_argument(side, choices=players, metavar=side.upper(), help=", ".join(players))
    arena.add_argument("--pairs", type=_whole(1), default=100, metavar="N", help="default: 100")
    arena.add_argument("--jobs", type=_whole(1), default=1, metavar="N", help="default: 1")
    return parser


def _whole(least: int) -> Callable[[str], int]:
    def convert(text: str) -> int:
        if not re.fullmatch(r"[0-9]{1,9}", text) or int(text) < least:
            raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from {least} up")
        return int(text)

    return convert


def _size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"\s*([0-9]{1,9})\s*[xX×]\s*([0-9]{1,9})\s*", text)
    if not match:
        raise argparse.ArgumentTypeError(f"{text!r} is not a size such as 1280x720")
    size = int(match[1]), int(match[2])
    limits = zip(SMALLEST_WINDOW, size, LARGEST_WINDOW, strict=True)
    if not all(least <= side <= most for least, side, most in limits):
        low, high = ("{}x{}".format(*limit) for limit in (SMALLEST_WINDOW, LARGEST_WINDOW))
        raise argparse.ArgumentTypeError(f"{text} is not between {low} and {high}")
    return size
