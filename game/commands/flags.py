"""The flags that several commands share."""

import re
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable


def add_json(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="answer in lines of JSON")


def add_file(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="one record, or one a line; - reads stdin")


def add_seed(parser: ArgumentParser) -> None:
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="default: 0")


def whole(least: int) -> Callable[[str], int]:
    def convert(text: str) -> int:
        if not re.fullmatch(r"[0-9]{1,9}", text) or int(text) < least:
            raise ArgumentTypeError(f"{text!r} is not a whole number from {least} up")
        return int(text)

    return convert
