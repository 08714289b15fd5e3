"""Kills a group's draws and its games in turns, and checks each time what the next run finds.

python -m tests.group_kills FOLDER KILLS
"""

import json
import os
import sys
from collections import Counter
from pathlib import Path
from random import Random

from game.controllers.draw import DrawGame
from game.logic.draw.cards import PACKS, DeckKind
from game.logic.draw.group import Party
from game.logic.draw.lots import Purpose
from game.logic.draw.round import Action
from game.storage import schema
from tests.storage.kills import last_report_before_a_kill
from tests.support import names, running, told

PEOPLE = Party(("Ana", "007", "Mª Àngels", '"{x}"', "Luis"))


def lots_state(game):
    """Whether it is over, which draw it is, and its steps so far."""
    if not (lots := game.lots):
        return None
    drawn = [f"{lots.people[person]} {card}" for person, card in lots.drawn]
    return lots.finished, [lots.purpose, *lots.people, names(lots.order)], drawn


def turns_state(game):
    if not (state := game.round).players:
        return None
    return state.finished, [*state.players, names(state.order)], list(state.actions)


def play_lots(store, rng):
    game = DrawGame(store, rng)
    while True:
        if game.lots and not game.lots.finished:
            game.draw_lot()
        else:
            deck = DeckKind(pack=rng.choice(list(PACKS)))
            purpose = rng.choice(list(Purpose)[:-1])
            game.gather(purpose, PEOPLE, deck, 2 * (purpose is Purpose.TEAMS))
        yield lots_state(game)


def play_turns(store, rng):
    game = DrawGame(store, rng)
    while True:
        if game.round.players and not game.round.finished:
            game.act(rng.choice([action for action in list(Action)[:4] if game.allows(action)]))
        else:
            game.gather(Purpose.TURNS, PEOPLE, DeckKind())
        yield turns_state(game)


def main(path, kills):
    os.fsync, schema.SYNCHRONOUS = lambda descriptor: None, "OFF"
    rng, moved_on = Random(0), Counter()
    for play, state in ((play_lots, lots_state), (play_turns, turns_state)):
        folder, known = path / play.__name__, None
        for _ in range(kills):
            reported = last_report_before_a_kill(folder, play, rng) or known
            with running(folder) as store:
                found = state(DrawGame(store, rng))
                assert told(store) == []
            if reported and found[1] == reported[1]:
                assert reported[2] in (found[2], found[2][:-1])
            elif reported:
                assert reported[0] and found[2] in ([], [Action.ACE_HIGH])
            moved_on[play.__name__] += found != known
            known = found
    print(json.dumps(moved_on))


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]))
