from itertools import islice

import pytest

from game.controllers.prizes.circuit import prize_to_give
from game.controllers.prizes.unlocked_looks import locked
from game.logic.prizes.circuit import BY_NAME
from tests.prizes import (
    AtTable,
    at_challenge,
    attempt_in,
    circuit_in,
    part_way,
    run,
    tournament_steps,
)
from tests.storage.test_dying import deaths
from tests.support import PlainEngine, advance, edit_stored, running, sit_down, stored, told

ONE_TO_WIN = (1, 0), (0, 1), (1, 1)


def winning_seed(tmp_path):
    """One with which the last partida of the bar's final is won, and in how many steps."""
    for seed in range(20):
        with running(tmp_path / f"rehearsal-{seed}") as store:
            circuit = circuit_in(store, seed)
            circuit.save(part_way("bar", *ONE_TO_WIN))
            steps = len(list(tournament_steps(circuit)))
            if circuit.sheet.won:
                return seed, steps
    raise AssertionError("the final was never won")


def test_p3_the_other_tables_are_played_by_their_own_regulars(tmp_path, monkeypatch):
    asked, choose = set(), PlainEngine.choose

    def noting(engine, bot, view, *rest):
        asked.add((view.seat, bot))
        return choose(engine, bot, view, *rest)

    monkeypatch.setattr(PlainEngine, "choose", noting)
    with running(tmp_path) as store:
        circuit = circuit_in(store)
        circuit.enter(BY_NAME["bar"], "roser")
        assert not circuit.play_other_tables()
        circuit.save(part_way("bar", (1, 0)))
        assert circuit.play_other_tables() and not circuit.play_other_tables()
    assert asked == set(enumerate(circuit.sheet.seats(1)))
    assert sorted(circuit.sheet.scores[1]) == [0, 1]


def test_a_whole_tournament_ends_with_champions_whatever_the_settings_say(tmp_path):
    with running(tmp_path) as store:
        store.settings.change(coto_length=10, two_players=True, tute=True)
        circuit = circuit_in(store)
        circuit.enter(BY_NAME["fiestas"], "nico")
        rules = {seated.client.view.board.rules for seated in tournament_steps(circuit) if seated}
        assert rules == {frozenset()}
        assert [max(score) for score in circuit.sheet.scores] == [1, 1, 1, 1, 2]


def test_p4_a_prize_is_given_once_and_losing_takes_nothing(tmp_path):
    seed, _ = winning_seed(tmp_path)
    with running(tmp_path / "data") as store:
        assert ("partner", "samir") in locked(store)
        given = []
        for _ in range(2):
            circuit = circuit_in(store, seed)
            circuit.save(part_way("bar", *ONE_TO_WIN))
            run(tournament_steps(circuit))
            given.append((circuit.sheet.won, prize_to_give(store) == BY_NAME["bar"]))
            store.prizes.tournaments.announce("bar")
        assert given == [(True, True), (True, False)]
        circuit.save(part_way("bar", (0, 1)))
        run(tournament_steps(circuit))
    with running(tmp_path / "data") as store:
        assert store.prizes.won == {"bar"} and ("partner", "samir") not in locked(store)


def test_a_death_at_any_moment_of_the_last_trick_gives_the_prize_once(tmp_path):
    seed, steps = winning_seed(tmp_path)
    with running(tmp_path / "data") as store:
        circuit = circuit_in(store, seed)
        circuit.save(part_way("bar", *ONE_TO_WIN))
        run(islice(tournament_steps(circuit), steps - 1))

    given_by_then = set()
    for folder in deaths(tmp_path / "data", lambda store: run(tournament_steps(circuit_in(store)))):
        given_by_then.add(bool(stored(folder, "prize")))
        for _ in range(2):
            with running(folder) as store:
                run(tournament_steps(circuit_in(store)))
                assert (len(list(store.prizes.rated)), told(store)) == (1, [])
                assert prize_to_give(store) == BY_NAME["bar"]
        assert [each["id"] for each in stored(folder, "prize")] == ["bar"]
    assert given_by_then == {False, True}


def test_p5_a_tournament_a_challenge_and_a_match_are_kept_apart(tmp_path):
    def tables(store):
        circuit = circuit_in(store)
        if not circuit.sheet:
            circuit.enter(BY_NAME["bar"], "maite")
        return (
            sit_down(store, 2),
            AtTable(circuit.sit_down()),
            at_challenge(store, attempt_in(store)),
        )

    views = None
    for _ in range(3):
        with running(tmp_path) as store:
            seats = tables(store)
            assert views in (None, [seated.client.view for seated in seats])
            for seated in seats:
                advance(seated, 5)
            views = [seated.client.view for seated in seats]
    assert len(set(views)) == 3 and all(len(view.board.moves) >= 15 for view in views)


def test_leaving_a_tournament_loses_the_partida_in_hand(tmp_path):
    with running(tmp_path) as store:
        circuit = circuit_in(store)
        circuit.enter(BY_NAME["bar"], "roser")
        circuit.enter(BY_NAME["bar"], "roser")
        advance(AtTable(circuit.sit_down()), 3)
        circuit.enter(BY_NAME["casino"], "blas")
        assert [each.won for each in store.prizes.rated] == [False]
        assert (circuit.at_table, circuit.sheet.partner, circuit.sheet.own_tie) == (
            False,
            "blas",
            0,
        )


def test_a_tournament_that_another_copy_left_is_taken_up_after_this_ones(tmp_path):
    with running(tmp_path) as store:
        store.tournaments.put(part_way("fair"))
        store.tournaments.put(part_way("bar", (0, 1)))
    with running(tmp_path) as store:
        assert circuit_in(store).sheet.tournament.name == "fair"


@pytest.mark.parametrize(
    "changes",
    [
        {"scores": [[1, 0], [7, 0], [1, 0]]},
        {"scores": [[1, 0], [0, 1], [2, 2]]},
        {"scores": [[1, 0], [0, 0], [1, 0]]},
        {"scores": None},
        {"tie": 9},
        {"match": "x"},
        {"tournament": []},
        {"pairs": [["", "nico"]] * 4},
        {"pairs": [["", "nico"]]},
        {"pairs": []},
    ],
    ids=str,
)
def test_a_sheet_that_cannot_be_is_set_aside_and_told_once(tmp_path, changes):
    with running(tmp_path) as store:
        circuit_in(store).save(part_way("bar", *ONE_TO_WIN))
    edit_stored(tmp_path, "tournament", lambda fields: fields.update(changes))
    for notices in ([("set_aside",)], []):
        with running(tmp_path) as store:
            assert (circuit_in(store).sheet, told(store)) == (None, notices)
    assert len(stored(tmp_path, "damaged")) == 1
