"""Prints what pyproject.toml requires, for pip: the game's libraries, or those of one extra."""

import sys
import tomllib
from pathlib import Path

if __name__ == "__main__":
    with Path(__file__).parent.with_name("pyproject.toml").open("rb") as file:
        project = tomllib.load(file)["project"]
    extras = project["optional-dependencies"]
    print(*(extras[sys.argv[1]] if sys.argv[1:] else project["dependencies"]), sep="\n")
