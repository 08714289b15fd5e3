"""As `kills`, for a tournament's final and for challenges.

python -m tests.storage.prize_kills FOLDER KILLS
"""

import json
import sys
from collections import Counter
from datetime import timedelta
from itertools import islice
from pathlib import Path
from random import Random

from game.controllers.prizes.challenge import finished_days
from game.logic.guinote.record import to_record
from game.logic.prizes.circuit import TOURNAMENTS
from game.storage import schema
from tests.prizes import DAY, attempt_in, challenge_steps, circuit_in, part_way, tournament_steps
from tests.storage.kills import last_report_before_a_kill
from tests.support import running, stored, told


def final_state(circuit):
    """Which try it is, whether it is won, and the moves of its last partida."""
    saved = circuit.saved
    deals = saved.match.deals if saved.match else []
    return saved.id, saved.sheet.won, [move for deal in deals for move in to_record(deal)["moves"]]


def play_final(store, rng):
    """The last partida of one final after another, each of the first tournament not yet won."""
    circuit = circuit_in(store, rng.random())
    while True:
        if circuit.sheet is None or circuit.sheet.champions:
            won = store.prizes.won
            tournament = next((t for t in TOURNAMENTS if t.name not in won), TOURNAMENTS[0])
            ties = [(1, 0)] * (len(tournament.pairs) - 1)
            circuit.save(part_way(tournament.name, *ties, (tournament.coto_length - 1,) * 2))
        for _ in tournament_steps(circuit):
            yield final_state(circuit)


def check_final(store, reported):
    circuit = circuit_in(store)
    if circuit.saved is None:
        assert not reported
        return None
    found = name, won, moves = final_state(circuit)
    if reported and name == reported[0]:
        assert moves[: len(reported[2])] == reported[2] and won >= reported[1]
    tournament = circuit.sheet.tournament
    assert set(store.prizes.tournaments.news) == store.prizes.won  # None has been shown.
    assert store.prizes.won >= {t.name for t in TOURNAMENTS[: TOURNAMENTS.index(tournament) + won]}
    return found


def challenge_state(attempt):
    deals = [*attempt.finished, *filter(None, [attempt.to_play])]
    moves = [f"{seat}:{move}" for deal in deals for seat, move in deal.board.moves]
    return attempt.challenge.number, moves, len(attempt.experts)


def next_attempt(store):
    return attempt_in(store, DAY + timedelta(len(finished_days(store.prizes))))


def play_challenge(store, _rng):
    while True:
        attempt = next_attempt(store)
        for _ in challenge_steps(store, attempt):
            yield challenge_state(attempt)


def check_challenge(store, reported):
    found = number, moves, experts = challenge_state(next_attempt(store))
    if reported and number == reported[0]:
        assert moves[: len(reported[1])] == reported[1] and experts >= reported[2]
    elif reported:
        assert number == reported[0] + 1
    return found


def with_a_run_up(play):
    """Or a short run of kills would never reach a prize."""
    return lambda store, rng: islice(play(store, rng), rng.randrange(24), None)


def main(path, kills):
    schema.SYNCHRONOUS = "OFF"
    rng, outcome, known = Random(0), Counter(), {}
    tables = [(play_final, check_final), (play_challenge, check_challenge)]
    for number in range(kills):
        play, check = tables[number % 2]
        reported = last_report_before_a_kill(path, with_a_run_up(play), rng) or known.get(play)
        with running(path) as store:
            found = check(store, reported)
            assert told(store) == []
        outcome[play.__name__] += found != known.get(play)
        known[play] = found
    outcome.update(rated=len(stored(path, "rated")), days=len(stored(path, "day")))
    print(json.dumps(outcome))


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]))
