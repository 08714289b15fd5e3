"""The share of runs of «La verbena» that each kind of player wins (docs/arcade.md).

python -m benchmarks.arcade --runs 1000 --seed 1 --json
"""

import argparse
import json
from collections import defaultdict
from pathlib import Path
from statistics import fmean

from benchmarks.arcade.runs import PLAYERS, Outcome, play_run
from game.logic.arcade.night import TABLES, TABLES_A_PLACE
from game.logic.arcade.run import SLOTS

_USUAL = "beginner", "strong", "strong_random_picks", "strong_hardest"


def outcomes_of(player: str, args: argparse.Namespace) -> list[Outcome]:
    """Every player meets the same seeds. With a checkpoint, finished runs are not played again."""
    path = args.checkpoint and args.checkpoint / f"{player}-{args.seed}{'-search' * args.search}"
    lines = path.read_text("utf-8").splitlines() if path and path.exists() else []
    outcomes = [Outcome(*json.loads(line)) for line in lines[: args.runs]]
    for number in range(len(outcomes), args.runs):
        outcomes.append(play_run(PLAYERS[player], f"{args.seed} {number}", args.search))
        if path:
            with path.open("a", encoding="utf-8") as file:
                print(json.dumps(outcomes[-1]), file=file)
    return outcomes


def share_passing(outcomes: list[Outcome], tables: int) -> float:
    return round(fmean(each.passed >= tables for each in outcomes), 3)


def amulet_figures(outcomes: list[Outcome]) -> dict[str, dict[str, float]]:
    """A run that took an amulet for an empty slot is compared with all that took one at the same
    table with as many lives."""
    won_from, draws, fired = defaultdict(list), defaultdict(list), defaultdict(list)
    for outcome in outcomes:
        won = outcome.passed >= TABLES
        for table, lives, name in outcome.taken[:SLOTS]:
            won_from[table, lives].append(won)
            draws[name].append((won, (table, lives)))
        for name in {name for _, _, name in outcome.taken}:
            fired[name].append(name in outcome.fired)
    usual = {start: fmean(wins) for start, wins in won_from.items()}
    return {
        name: {
            "draws": len(drawn),
            "fired": round(fmean(fired[name]), 3),
            "adds": round(fmean(won - usual[start] for won, start in drawn), 3),
        }
        for name, drawn in sorted(draws.items())
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--runs", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--json", action="store_true", help="end with a line of JSON")
    parser.add_argument("--players", nargs="+", choices=PLAYERS, default=_USUAL)
    parser.add_argument("--search", action="store_true", help="let Eusebio and Remedios search")
    parser.add_argument("--checkpoint", type=Path, help="a folder to keep finished runs in")
    args = parser.parse_args()
    if args.runs < 1:
        parser.error("--runs must be 1 or more")
    if args.checkpoint:
        args.checkpoint.mkdir(parents=True, exist_ok=True)
    figures: dict[str, object] = {"runs": args.runs, "seed": args.seed}
    for player in args.players:
        outcomes = outcomes_of(player, args)
        first_place, won = (share_passing(outcomes, n) for n in (TABLES_A_PLACE, TABLES))
        figures |= {player: won, f"{player}_first_place": first_place}
        print(f"{player:20} first place {first_place:6.1%}   the night {won:6.1%}", flush=True)
        if player in ("strong", "strong_random_picks"):
            figures[f"{player}_amulets"] = amulets = amulet_figures(outcomes)
            for name, each in sorted(amulets.items(), key=lambda item: -item[1]["adds"]):
                draws, fired, adds = each.values()
                print(f"  {name:12}{draws:5} draws  fired {fired:4.0%}  adds {adds:+4.0%}")
    if args.json:
        print(json.dumps(figures))


if __name__ == "__main__":
    main()
