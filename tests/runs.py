"""Runs of «La verbena» at any point, for the tests of its screens and its storage."""

from random import Random

from game.logic.arcade import night
from game.logic.arcade import run as steps
from game.logic.arcade.amulets import Held
from game.logic.arcade.run import Phase
from game.logic.draw.round import Action
from game.logic.guinote.deal import apply, legal_moves
from game.logic.guinote.moves import Play

FIVE = (
    Held("castanuelas"),
    Held("escalera"),
    Held("guitarra", 9),
    Held("hucha"),
    Held("tonel", 24),
)


def new_run(host=None, **changes):
    """With a `host`, it is at their table."""
    run = steps.new_run(0, Random(1), Random(2))
    if host:
        tables = ((seed, table) for seed in range(99) for table in (2, 5, 8))
        seed, table = next(each for each in tables if night.host_of(*each) == host)
        run = run._replace(seed=seed, table=table)
    return run._replace(**changes)


def first_screen(host):
    return new_run(seed=next(seed for seed in range(99) if night.host_of(seed, 0) == host))


def one_move(run, rng):
    """Any card; but the rival declares first, as at a table, and the player sings."""
    moves = [(seat, move) for seat in (1, 0) for move in legal_moves(run.deal, seat)]
    declarations = [each for each in moves if not isinstance(each[1], Play)]
    return steps.with_deal(run, apply(run.deal, *(declarations or [rng.choice(moves)])[0]), rng)


def at_table(run, until):
    """Played up to the first board that is wanted with nothing left to declare, or to its end."""
    run, rng = steps.sit_down(run, run.rivals[-1]), Random(4)
    while run.phase is Phase.TABLE:
        moves = (move for seat in (0, 1) for move in legal_moves(run.deal, seat))
        if all(isinstance(move, Play) for move in moves) and until(run.deal.board):
            break
        run = one_move(run, rng)
    return run


def following(board):
    return len(board.tricks) >= 3 and bool(board.trick) and board.turn == 0


def leading(board):
    return len(board.tricks) >= 3 and not board.trick and board.turn == 0


def last_card(board):
    return board.hand_sizes[0] == 1 and board.turn == 0


def passed(run, ahead=900_000):
    return at_table(run._replace(head_start=ahead), lambda board: False)


def at_bonus(**changes):
    return steps.take(passed(new_run(**{"table": 5} | changes)), None)


def one_step(arcade, rng):
    """Whatever the run waits for away from a table, by lot."""
    run = arcade.run
    match run.phase:
        case Phase.RIVAL:
            arcade.sit_down(rng.choice(run.rivals))
        case Phase.AMULET:
            full = len(run.held) == steps.SLOTS
            arcade.take(rng.choice(run.offer), rng.choice(run.held).name if full else None)
        case Phase.BONUS:
            guesses = Action.HIGHER, Action.LOWER, Action.BANK
            arcade.guess(rng.choice([each for each in guesses if run.bonus.allows(each)]))
        case Phase.WON:
            arcade.play_on()
        case Phase.OVER:
            arcade.start(0)


def enter(game, run, settle=True):
    """Opens the screen that the run is at."""
    game.store.arcade.begin(run)
    game.routes.arcade()
    game.click("play", settle)
    return game.top
