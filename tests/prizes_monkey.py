"""What the monkey is keen on behind the prizes' door, and what must always hold there."""

from game.logic.prizes.challenge import deals_of
from game.scenes.guinote.table.table import Table
from game.scenes.kit.pane import PanePage
from game.scenes.prizes.challenge_page import ChallengePane
from game.scenes.prizes.draw_sheet import DrawSheet
from game.scenes.prizes.problem_table import ProblemTable
from tests.support import on_disk

KEENNESS = {"enter": 12, "play": 12, "today": 12, "challenge.compare": 40, "next": 3}
KEENNESS |= {"day": 0.1, "problem": 0.3, "feat": 0.1, "prize.take": 20}
KEENNESS |= {"withdraw.yes": 0.2, "forfeit.yes": 0.2, "problem.take_back": 3}
# The clicks that lead from the menu to each of the three things to play.
WAYS_IN = [
    ("prizes", "tab:circuit", "enter"),
    ("prizes", "play"),
    ("prizes", "others", "today"),
    ("resume",),
    ("prizes", "tab:problems", "others", "tricks:3", "problem:30"),
]


def check_prizes(game):
    """At rest, the screen shows what is on the disk."""
    scenes = game.stage.stack.scenes
    for scene, above in zip(scenes, [*scenes[1:], None], strict=True):
        # A table that is out of view reads what the host has sent only once it is uncovered.
        in_view = isinstance(above, Table) and above in game.stage.stack.visible
        board = above.client.view.board if in_view else None
        if isinstance(scene, DrawSheet):
            check_tournament(scene.circuit, board, on_disk(game.store))
        elif isinstance(scene, PanePage) and isinstance(scene.pane, ChallengePane):
            if above is None or board:  # Under the calendar, it is read again on return.
                check_challenge(scene.pane.attempt, board, on_disk(game.store).prizes)
        elif isinstance(scene, ProblemTable) and above is None:
            puzzle = scene.puzzle
            assert scene.shown == puzzle.deal, "the cards are behind the problem"
            assert puzzle.waits_for_person or puzzle.deal.board.over
            assert set(scene.sprites.by_key) == set(sum(puzzle.problem.deal.hands, ()))


def check_tournament(circuit, board, store):
    saved, prizes = store.tournaments.latest, store.prizes
    assert saved.sheet == circuit.sheet
    assert not saved.sheet.won or saved.sheet.tournament.name in prizes.won
    if board:
        match = saved.match
        assert match.deals[-1].board == board
        assert match.progress.tally_now.partidas == saved.sheet.scores[saved.tie]
        rated = match.winner == 1 or (match.winner == 0 and not match.aided)
        assert (match.id in prizes.rated) == rated


def check_challenge(attempt, board, prizes):
    stored = prizes.challenges.read(attempt.challenge)
    assert stored.experts == attempt.experts
    assert stored.deals[: len(attempt.finished)] == attempt.finished
    if board and board.moves:
        assert stored.deals[-1].board == board
        assert stored.deals[-1].deck == deals_of(attempt.challenge)[len(stored.deals) - 1].deck
    if day := attempt.challenge.day:
        assert (day.isoformat() in prizes.days) == attempt.complete
