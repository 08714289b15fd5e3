"""As `kills`, for «La verbena»: no kill brings other cards, other offers or a life back.

python -m tests.storage.run_kills FOLDER KILLS
"""

import json
import sys
from collections import Counter
from pathlib import Path
from random import Random

from game.controllers.arcade import Arcade
from game.logic.arcade.run import Phase, Run
from game.logic.guinote.deal import apply, legal_moves
from game.logic.guinote.match import Tally
from game.play.progress import Progress
from game.storage import schema
from tests.runs import one_step
from tests.storage.kills import last_report_before_a_kill
from tests.support import names, running, told


def state_of(arcade):
    run = arcade.run
    moves = [f"{seat}:{move}" for seat, move in run.deal.board.moves]
    bonus = run.bonus and [names(run.bonus.order), len(run.bonus.actions)]
    fields = run._asdict() | {"deal": names(run.deal.deck), "bonus": bonus}
    return json.loads(json.dumps(fields | {"id": arcade.saved.id, "moves": moves}))


def play(store, rng):
    arcade = Arcade(store, None, rng, rng)
    if not arcade.saved:
        arcade.start(0)
    while True:
        yield state_of(arcade)
        deal = arcade.run.deal
        if arcade.run.phase is Phase.TABLE:
            moves = [(seat, move) for seat in (0, 1) for move in legal_moves(deal, seat)]
            arcade.keep(Progress(Tally(1), (apply(deal, *rng.choice(moves)),)))
        else:
            one_step(arcade, rng)


def check(before, now):
    """What is found is what was last shown, or else one step on from it."""
    changed = {name for name in (*Run._fields, "id", "moves") if before[name] != now[name]}
    if not changed:
        return
    match before["phase"]:
        case "table" if "deal" in changed:
            assert len(before["moves"]) >= 39 and not now["moves"]
            assert (now["table"] - before["table"]) + (before["lives"] - now["lives"]) == 1
        case "table":
            assert changed == {"moves"} and now["moves"][:-1] == before["moves"]
        case "rival":
            assert changed == {"phase", "rival"}
        case "amulet":
            assert changed <= {"phase", "held", "offer", "earned"}
            assert set(dict(now["held"])) - set(dict(before["held"])) <= set(before["offer"])
        case "bonus":
            assert changed <= {"phase", "bonus", "head_start", "lives"}
            assert now["bonus"] == [before["bonus"][0], before["bonus"][1] + 1]
        case "won":
            assert changed == {"phase"}
        case "over":
            assert "id" in changed and (now["table"], now["lives"]) == (0, 3)


def main(path, kills):
    schema.SYNCHRONOUS = "OFF"
    # So that cards played by lot pass some tables, and reach the offers and the bonus stage.
    Run.target_against = lambda run, rival: 40
    rng, outcome, known = Random(0), Counter(), None
    for _ in range(kills):
        reported = last_report_before_a_kill(path, play, rng) or known
        with running(path) as store:
            arcade = Arcade(store, None, rng, rng)
            known = arcade.saved and state_of(arcade)
            assert told(store) == []
            if reported:
                check(reported, known)
            if known:
                assert store.arcade.found() >= set(dict(known["held"]))
                outcome["tables"] = max(outcome["tables"], known["table"])
                outcome[known["phase"]] += 1
    print(json.dumps(outcome))


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]))
