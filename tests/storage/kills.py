"""Kills a playing game again and again, and checks each time what the next run finds.

    python -m tests.storage.kills FOLDER KILLS

It is a program of its own because a test runner's threads make it unsafe to fork.
"""

import json
import os
import signal
import sys
import time
import traceback
from collections import Counter
from pathlib import Path
from random import Random

from game.controllers.draw import DrawGame
from game.logic.draw.round import Action
from game.logic.guinote.match import Tally
from game.storage import schema
from tests.support import advance, names, results_in, running, sit_down, told


def match_state(match):
    """Which deal it is, by the score before it; its cards; and its moves."""
    tally, view = match.tally_before, match.client.view
    place = [sum(tally.cotos), sum(tally.partidas), view.board.vueltas]
    return place, names(view.received[:6]), [f"{seat}:{move}" for seat, move in view.board.moves]


def draw_state(game):
    return game.round.finished, names(game.round.order), list(game.round.actions)


def play_guinote(store, rng):
    match = sit_down(store, rng.random())
    while True:
        yield match_state(match)
        if rng.random() < 0.02:
            match.abandon()
            match.next_deal()
        else:
            advance(match)


def play_draw(store, rng):
    game = DrawGame(store, rng)
    while True:
        yield draw_state(game)
        if game.round.finished:
            game.reshuffle()
        else:
            game.act(rng.choice([action for action in list(Action)[:4] if game.allows(action)]))


def child(path, play, seed, pipe):
    """As at a table, a move is made only once the last is saved. Each is reported at that point."""
    try:
        with running(path, inline=False) as store:
            for state in play(store, Random(seed)):
                while store.folder.busy:
                    time.sleep(0.0001)
                os.write(pipe, json.dumps(state).encode() + b"\n")
    except BaseException:
        traceback.print_exc()
    finally:
        os._exit(1)


def last_report_before_a_kill(path, play, rng):
    seed, delay = rng.random(), rng.uniform(0, 0.008)
    reading, writing = os.pipe()
    if (pid := os.fork()) == 0:
        os.close(reading)
        child(path, play, seed, writing)
    os.close(writing)
    with open(reading, "rb") as pipe:
        # Most get going first, however slow the machine. The rest may die while starting.
        reports = pipe.readline() if rng.random() < 0.85 else b""
        time.sleep(delay)
        os.kill(pid, signal.SIGKILL)
        assert os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]) == -signal.SIGKILL
        lines = (reports + pipe.read()).splitlines()
    return json.loads(lines[-1]) if lines else None


def check_guinote(store, reported, rng):
    match = sit_down(store, rng.random())
    found = place, cards, moves = match_state(match)
    if reported and place == reported[0]:
        assert (cards, moves[: len(reported[2])]) == (reported[1], reported[2])
    elif reported:
        assert place > reported[0] and not moves
    tally = Tally(3)
    for result in results_in(store):
        tally = tally.for_next_partida(3).after_partida(0 if result.won else 1)
    assert tally.for_next_partida(3) == match.tally.for_next_partida(3)
    return found


def check_draw(store, reported, rng):
    game = DrawGame(store, rng)
    found = _, order, actions = draw_state(game)
    if reported and order == reported[1]:
        assert reported[2] in (actions, actions[:-1])
    elif reported:
        assert reported[0] and not game.round.drawn
    return found


def main(path, kills):
    # A kill loses nothing that the system has been given, so a slow disk would add only time.
    os.fsync, schema.SYNCHRONOUS = lambda descriptor: None, "OFF"
    rng, outcome, known = Random(0), Counter(), {}
    tables = [(play_guinote, check_guinote), (play_draw, check_draw)]
    for number in range(kills):
        play, check = tables[number % 2]
        reported = last_report_before_a_kill(path, play, rng) or known.get(play)
        with running(path) as store:
            found = check(store, reported, rng)
            assert told(store) == []
        outcome["kills"] += 1
        outcome[play.__name__] += found != known.get(play)
        known[play] = found
    print(json.dumps(outcome))


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]))
