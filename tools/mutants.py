"""`make mutants`: makes small deliberate faults with mutmut, and lists those that no test notices.

Each area is tried against its own tests, on a copy in build/work/mutants, so the code can be edited
meanwhile. A run that is stopped goes on where it was, and one after a change tries what it affects.
"""

import argparse
import ast
import json
import os
import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
WORK = ROOT / "build" / "work" / "mutants"
_BESIDE_THE_GAME = ("assets", "seeds", "tools", "benchmarks")
_NOTICED = ("killed", "timeout", "segfault")
_REPEATED = ("string.lower", "string.upper")  # Every string is still changed once.
_MOSTLY_CRASHES = ("argument.removal", "string.wrap", "lambda")


class Area(NamedTuple):
    code: tuple[str, ...]  # Patterns, in which * also matches a slash.
    tests: tuple[str, ...]
    but: tuple[str, ...] = ()
    slow: tuple[str, ...] = ()  # Words in the names of tests that every survivor would wait for.


AREAS = {
    "rules": Area(("game/logic/guinote/*",), ("tests/logic/guinote",)),
    "prizes": Area(
        ("game/logic/prizes/*",),
        ("tests/logic/prizes",),
        slow=("no_other_lead", "miner", "obvious_card", "as_likely", "nineteen_times"),
    ),
    "host": Area(
        ("game/play/*",),
        ("tests/play",),
        but=("game/play/names.py", "game/play/wire.py"),
        slow=("over_links", "to_its_end", "every_call"),
    ),
    "draw": Area(("game/logic/draw/*",), ("tests/logic/draw",)),
    "arcade": Area(("game/logic/arcade/*",), ("tests/logic/arcade",)),
    "arcade-controller": Area(
        ("game/controllers/arcade.py", "game/storage/arcade.py"),
        ("tests/storage/test_arcade.py", "tests/controllers/test_arcade.py"),
        slow=("no_kill",),
    ),
    "counting": Area(
        ("game/logic/counting/*", "game/controllers/drill.py", "game/storage/drill.py"),
        ("tests/logic/counting", "tests/controllers/test_drill.py"),
    ),
    "coach": Area(
        (
            *(f"game/logic/coach/{name}.py" for name in ("judge", "opinion", "contrast", "review")),
            "game/controllers/review.py",
        ),
        ("tests/logic/coach", "tests/controllers/test_review.py"),
        slow=("for_a_card_is_true", "name_the_same_card", "never_blames", "any_language"),
    ),
    "reasons": Area(
        tuple(f"game/logic/coach/{name}.py" for name in ("choice", "reasons", "hint")),
        tuple(f"tests/logic/coach/test_{name}.py" for name in ("hint", "contrast", "choice")),
        slow=("for_a_card_is_true", "any_language", "unexplained", "what_it_is"),
    ),
    "seating": Area(
        ("game/net/seating.py",),
        ("tests/net/test_seating.py", "tests/net/test_seating_by_hand.py"),
        slow=("owners_word", "orders_that"),
    ),
    "orders": Area(
        ("game/net/orders.py",),
        (
            "tests/net/test_getting_in.py",
            "tests/net/test_orders.py",
            "tests/net/test_seating_by_hand.py",
        ),
    ),
    "prize-controllers": Area(
        ("game/controllers/prizes/*", "game/controllers/scorer.py"),
        ("tests/controllers/prizes", "tests/controllers/test_scorer.py"),
        slow=(
            "death",
            "given_once",
            "kept_apart",
            "test_p8",
            "own_cards",
            "whole_tournament",
            "no_house_rule",
            "coached",
        ),
    ),
    "level": Area(
        (
            "game/logic/level/*",
            *(f"game/controllers/{name}.py" for name in ("level", "exercise", "background_judge")),
            *(f"game/storage/{name}.py" for name in ("judgements", "stored_play")),
        ),
        (
            "tests/logic/level",
            "tests/controllers/test_exercises.py",
            "tests/controllers/test_background_judge.py",
        ),
        slow=("follows_the_hint",),
    ),
    "match": Area(
        tuple(f"game/controllers/{name}.py" for name in ("match", "match_terms", "seat_client")),
        (
            "tests/controllers/test_match.py",
            "tests/controllers/test_seat_client.py",
            "tests/controllers/test_match_and_link.py",
        ),
        slow=("three_partidas",),
    ),
    "draw-controller": Area(
        ("game/controllers/draw.py", "game/controllers/groups.py"),
        ("tests/controllers/test_draw.py", "tests/controllers/test_draw_among_people.py"),
        slow=("999th",),
    ),
    "history": Area(
        ("game/controllers/history.py", "game/storage/totals.py", "game/storage/results.py"),
        (
            "tests/controllers/test_history.py",
            "tests/controllers/test_history_by_hand.py",
            "tests/storage/test_totals.py",
        ),
    ),
    "storage": Area(
        tuple(f"game/storage/{name}.py" for name in ("database", "collection", "backups")),
        tuple(f"tests/storage/test_{name}.py" for name in ("damage", "bad_disk", "database")),
    ),
}


def without_property_decorators(source: str) -> str:
    """mutmut leaves decorated functions alone, and many results are worked out in a property.

    So `@property` over a function becomes `name = property(name)` under it.
    """
    lines = source.splitlines(keepends=True)
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.FunctionDef(
                decorator_list=[ast.Name(id="property" | "cached_property" as kind) as decorator],
                end_lineno=int(last),
            ):
                lines[decorator.lineno - 1] = ""
                lines[last - 1] += f"{' ' * node.col_offset}{node.name} = {kind}({node.name})\n"
    return "".join(lines)


def copy_project(area: Area, folder: Path, quick: bool) -> None:
    for name in ("game", "tests", *_BESIDE_THE_GAME):
        shutil.rmtree(folder / name, ignore_errors=True)
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    # mutmut's own copy would keep deleted tests, and a kernel that has since been compiled again.
    for name in ("tests", "game/logic/bots/kernel"):
        shutil.rmtree(folder / "mutants" / name, ignore_errors=True)
    for pattern in area.code:
        place = folder / pattern.removesuffix("*")
        for path in place.rglob("*.py") if place.is_dir() else [place]:
            path.write_text(without_property_decorators(path.read_text("utf-8")), "utf-8")
    left_out = ["-k", f"not ({' or '.join(area.slow)})"] if area.slow else []
    options = {
        "source_paths": ["game"],
        "only_mutate": area.code,
        "do_not_mutate": area.but,
        "also_copy": _BESIDE_THE_GAME,
        "pytest_add_cli_args_test_selection": ["-m", "not long", *left_out, *area.tests],
        "pytest_add_cli_args": ["--assert=plain", "--tb=no", "-p", "no:xdist"],
        "disable_mutation_types": [*_REPEATED, *(_MOSTLY_CRASHES if quick else ())],
        # A fork of the process that ran the tests would inherit the answers that they had cached.
        "process_isolation": "forkserver",
        "timeout_multiplier": 4,
        "timeout_constant": 4,
        "use_git_change_detection": False,
    }
    table = "".join(f"{key} = {json.dumps(value)}\n" for key, value in options.items())
    project = (ROOT / "pyproject.toml").read_text("utf-8")
    path, settings = folder / "pyproject.toml", f"{project}\n[tool.mutmut]\n{table}"
    # With other options mutmut would keep its note of which tests reach which function, and say
    # that none reaches a function that had no faults before.
    if path.exists() and path.read_text("utf-8") != settings:
        shutil.rmtree(folder / "mutants", ignore_errors=True)
    path.write_text(settings, "utf-8")


def report(folder: Path) -> str:
    """Writes each survivor's change to a file, and gives the counts."""
    command = [sys.executable, "-m", "mutmut", "results", "--all", "true"]
    listed = subprocess.run(command, cwd=folder, check=True, capture_output=True, text=True)
    fates = dict(line.strip().split(": ") for line in listed.stdout.splitlines())
    survivors = [name for name, fate in fates.items() if fate not in (*_NOTICED, "not checked")]
    # One process for all of them: `mutmut show` takes one name, and a second to start.
    show = (
        "import sys; from mutmut.__main__ import cli\n"
        "for name in sys.stdin.read().split(): cli(['show', name], standalone_mode=False)"
    )
    path = folder / "survivors.diff"
    with path.open("w", encoding="utf-8") as file:
        names = "\n".join(survivors).encode()
        command = [sys.executable, "-c", show]
        subprocess.run(command, cwd=folder, check=True, input=names, stdout=file)
    counts = ", ".join(f"{count} {fate}" for fate, count in Counter(fates.values()).most_common())
    return f"{folder.name}: {len(fates)} mutants: {counts}. See {path.relative_to(ROOT)}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("areas", nargs="*", metavar="AREA", help=f"of {', '.join(AREAS)}; or all")
    parser.add_argument("--jobs", type=int, default=os.cpu_count(), help="processes at once")
    parser.add_argument(
        "--quick",
        action="store_true",
        help="leave arguments and strings alone, as most of those faults only crash",
    )
    arguments = parser.parse_args()
    if unknown := set(arguments.areas) - AREAS.keys():
        parser.error(f"no area is called {', '.join(sorted(unknown))}")
    # Tests must import the copy, whatever the caller's path holds.
    os.environ.pop("PYTHONPATH", None)
    for name in arguments.areas or AREAS:
        folder = WORK / name
        copy_project(AREAS[name], folder, arguments.quick)
        command = [sys.executable, "-m", "mutmut", "run", "--max-children", str(arguments.jobs)]
        if subprocess.run(command, cwd=folder).returncode:
            sys.exit(f"{name}: mutmut could not run. Do its tests pass as they stand?")
        print(report(folder), flush=True)


if __name__ == "__main__":
    main()
