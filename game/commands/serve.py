"""`tapete serve`: tables for people who are not in one room, with no window."""

import os
import re
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path
from random import Random, SystemRandom

from game.commands import flags
from game.net.codes import PORT

KEY = "TAPETE_KEY"
_LAST_PORT = 65535
_REFUSED = 2  # As for any other mistake on the command line.


def describe(parser: ArgumentParser) -> None:
    parser.description = "Serves tables of guiñote to browsers and to other Tapetes."
    parser.epilog = f"If {KEY} is set, opening a table needs it. A public server must have one."
    add = parser.add_argument
    add("--host", default="127.0.0.1", metavar="ADDRESS", help="default: 127.0.0.1")
    add("--port", type=_port, default=PORT, metavar="N", help=f"0 picks one; default: {PORT}")
    add("--data-dir", type=Path, metavar="DIR", help="where to keep the tables")
    add("--public-url", type=_url, default="", metavar="URL", help="the address that guests use")
    add("--letter", type=_letter, default="a", metavar="L", help="begins each code; default: a")
    add("--backup", type=Path, metavar="FILE", help="copies the tables there, and serves nothing")


def run(options: Namespace) -> int:
    import platformdirs

    folder = options.data_dir or platformdirs.user_data_path("Tapete", appauthor=False) / "server"
    return _back_up(folder, options.backup) if options.backup else _serve(folder, options)


def _back_up(folder: Path, copy: Path) -> int:
    from game.net.table_file import back_up

    print(f"Tables copied to {copy}: {back_up(folder, copy)}")
    return 0


def _serve(folder: Path, options: Namespace) -> int:
    from game.basics.worker import Worker
    from game.net.access import is_loopback
    from game.net.daemon import serve
    from game.net.room import RoomServices
    from game.net.server import ServerOptions
    from game.net.shared_bots import SharedBots
    from game.play.terms import Shuffled
    from game.storage.weights import load_engine

    key = os.environ.get(KEY, "").strip()
    if not key and (options.public_url or not is_loopback(options.host)):
        reach = "--public-url" if options.public_url else f"--host {options.host}"
        print(f"tapete: with {reach}, set {KEY}, or anybody could open tables", file=sys.stderr)
        return _REFUSED
    site = ServerOptions(
        folder, [options.host], options.port, key, options.public_url, options.letter
    )
    worker = Worker(humble=True)
    bots = SharedBots(load_engine(), worker, Random())
    try:
        serve(site, RoomServices(bots, Shuffled(SystemRandom()), Random()))
    finally:
        worker.close()
    return 0


def _port(text: str) -> int:
    if flags.whole(0)(text) > _LAST_PORT:
        raise ArgumentTypeError(f"{text} is not a port from 0 to {_LAST_PORT}")
    return int(text)


def _url(text: str) -> str:
    url = text.strip().rstrip("/")
    if text and not re.fullmatch(
        r"(?i)https?://(\[[0-9a-f:]+]|[\w.-]+)(:\d{1,5})?(/[\w.~-]+)*", url
    ):
        raise ArgumentTypeError(f"{text!r} is not an address such as https://club.example.org")
    return url


def _letter(text: str) -> str:
    if not re.fullmatch("[a-zA-Z]", text):
        raise ArgumentTypeError(f"{text!r} is not one letter from a to z")
    return text.lower()
