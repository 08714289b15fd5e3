"""What the game wrote for a tournament won, a challenge finished and three problems solved."""

import shutil
from datetime import date

from game.controllers.prizes.challenge import finished_days
from game.controllers.prizes.standing import standing
from game.storage.problems import listings
from tests.prizes import attempt_in, circuit_in
from tests.support import SAMPLES, contents, running, told


def test_every_release_opens_it_whole_and_gives_nothing_again(tmp_path):
    folder = shutil.copytree(SAMPLES.parent / "prizes", tmp_path / "data")
    before, day = contents(folder), date(2026, 12, 25)
    with running(folder) as store:
        prizes, circuit, attempt = store.prizes, circuit_in(store), attempt_in(store, day)
        assert circuit.sheet.won and not circuit.new_prize and prizes.won == {"kitchen"}
        assert attempt.leads == [0, 50, 14, -10, -26] and attempt.scorer.news == []
        assert finished_days(prizes) == {day: 28}
        assert sum(listing.id in prizes.problems for listing in listings()) == 3
        assert (standing(prizes)[1], len(list(prizes.judged)), told(store)) == (5, 4, [])
    assert contents(folder) == before
