"""Positions, players and data folders shared by the tests that need no display."""

import json
import os
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from itertools import combinations
from pathlib import Path
from random import Random

import msgspec
import pytest

from game.basics.worker import Worker
from game.controllers.background_bots import BackgroundBots
from game.controllers.match import Match, new_match
from game.controllers.match_terms import terms_for
from game.controllers.seat_client import SeatClient
from game.logic.guinote.board import Board, HouseRule, Trick
from game.logic.guinote.cards import CARDS_BY_NAME, DECK, Suit
from game.logic.guinote.deal import Deal, apply, legal_moves, new_deal
from game.logic.guinote.match import Tally
from game.logic.guinote.moves import Call, IllegalMove, Play, Sing, Swap, Tute
from game.logic.guinote.record import to_record
from game.play.messages import Signal
from game.play.progress import Progress
from game.play.terms import Occupant, Shuffled, Terms
from game.storage.folder import Folder, new_id
from game.storage.matches import SavedMatch
from game.storage.opening import open_store
from game.storage.results import Result
from game.storage.store import Store

ROOT = Path(__file__).parent.parent
SAMPLES = ROOT / "tests" / "storage" / "samples" / "format-1"
_ENDINGS = HouseRule.CALL, HouseRule.THIRTY
_OF_PLAY = [rule for rule in HouseRule if rule not in _ENDINGS]
# Every mix of the rules of play, and then the two that change how a partida ends.
RULE_SETS = [frozenset(rules) for size in range(5) for rules in combinations(_OF_PLAY, size)]
CALLING_SETS = [
    frozenset({HouseRule.CALL}),
    frozenset(_ENDINGS),
    frozenset(HouseRule) - {HouseRule.TWO_PLAYERS},
    frozenset(HouseRule),
]
RULE_SETS += [frozenset({HouseRule.THIRTY}), *CALLING_SETS]


def cards(text):
    return tuple(CARDS_BY_NAME[name] for name in text.split())


def names(items):
    return " ".join(map(str, items))


def move(name):
    if name.startswith("sing:"):
        return Sing(Suit(name[-1]))
    return {"swap": Swap(), "tute": Tute(), "call": Call()}.get(name) or Play(CARDS_BY_NAME[name])


def dealt(*hands, pinta, stock="", carried=(0, 0), rules=""):
    """A fresh deal that seat 0 leads. Spare cards go to the bottom of the stock."""
    held = [cards(hand) for hand in hands]
    top = [card for half in (0, 3) for hand in held for card in hand[half : half + 3]]
    top += cards(f"{pinta} {stock}")
    assert len(set(top)) == len(top) and all(len(hand) == 6 for hand in held)
    deck = (*top, *(card for card in DECK if card not in top))
    return new_deal(deck, len(hands) - 1, carried, frozenset(map(HouseRule, rules.split())))


def arrastre(*hands, points=(0, 0), carried=(0, 0), rules=""):
    """An ending with oros as trumps, in which seat 0 has just won a trick."""
    held = tuple(map(cards, hands))
    board = Board(
        frozenset(map(HouseRule, rules.split())),
        dealer=0,
        carried=carried,
        turned_up=CARDS_BY_NAME["4o"],
        pinta=None,
        face_down=0,
        hand_sizes=tuple(map(len, held)),
        tricks=(Trick((), 1, points[1]), Trick((), 0, points[0])),
    )
    return Deal(board, DECK, held, held)


def after(deal, moves):
    """The deal after moves written as in a record: "0:1o 2:sing:c"."""
    for name in moves.split():
        deal = apply(deal, int(name[0]), move(name[2:]))
    return deal


def refused(deal, name):
    """The name of the reason for which a move is refused, or None."""
    try:
        after(deal, name)
    except IllegalMove as error:
        return error.reason.name
    return None


def moves_to_try(deal, rng):
    """Every seat's legal moves, but seldom the call, which would end most vueltas at once."""
    moves = [(seat, m) for seat in range(deal.board.seats) for m in legal_moves(deal, seat)]
    if deal.board.calling and rng.random() > 0.03:
        return [each for each in moves if each[1] != Call()]
    return moves


def playout(deal, rng):
    """Each position of a random playout, from `deal` to its end."""
    history = [deal]
    while not deal.board.over:
        moves = moves_to_try(deal, rng)
        declarations = [each for each in moves if not isinstance(each[1], Play)]
        eager = declarations and rng.random() < 0.5
        deal = apply(deal, *rng.choice(declarations if eager else moves))
        history.append(deal)
    return history


# Seat 0 wins the first trick. It holds the seven of trumps, and its partner a pair in espadas.
HANDS = (
    "1c 12c 10c 7o 10o 2b",
    "2c 12b 10b 1b 4e 5e",
    "4c 12e 10e 4b 1e 6e",
    "5c 3b 5b 6b 7e 2e",
)
STOCK = "6c 7c 11c 3c 7b 11b 3e 11e 2o 4o 5o 6o 11o 3o 1o"
FIRST_TRICK = "0:1c 1:2c 2:4c 3:5c"


def standard_deal(**changes):
    return dealt(*HANDS, **{"pinta": "12o", "stock": STOCK} | changes)


def short_of_thirty(rules):
    """A first deal. Pair 0 has 12 from cards, 100 from cantes and the últimas; pair 1 has 108."""
    deal = dealt(
        "12o 10o 12c 10c 7b 2c",
        "4b 1o 3o 1c 1e 1b",
        "12e 10e 12b 10b 2b 2e",
        "5b 11o 7o 3c 3e 3b",
        pinta="2o",
        stock="4c 6o 4e 5o 5c 11c 5e 4o 6c 11e 6e 11b 6b 7c 7e",
        rules=rules,
    )
    return after(
        deal,
        "0:7b 1:4b 2:2b 3:5b 0:sing:o 0:sing:c 2:sing:e 2:sing:b 0:4c 1:3o 2:12e 3:3e "
        "1:1e 2:10e 3:7o 0:12c 3:6c 0:11e 1:1o 2:2e 1:5c 2:11c 3:3c 0:10c 3:5o 0:10o 1:6o 2:4e "
        "0:2o 1:1b 2:12b 3:11o 3:7e 0:4o 1:6e 2:10b 0:2c 1:1c 2:7c 3:3b 1:6b 2:11b 3:5e 0:12o",
    )


def to_be_called(ours=90, theirs=60, moves=FIRST_TRICK):
    """Vueltas under H5, in which the first trick brings pair 0 eleven more."""
    return after(standard_deal(carried=(ours, theirs), rules="call"), moves)


def turned(deal, seats):
    """The same deal with everybody moved round by so many seats."""
    board = deal.board
    carried = board.carried[::-1] if seats % 2 else board.carried
    moved = new_deal(deal.deck, (board.dealer + seats) % board.seats, carried, board.rules)
    for seat, made in board.moves:
        moved = apply(moved, (seat + seats) % board.seats, made)
    return moved


def standard_record(moves="", **changes):
    return to_record(standard_deal()) | {"moves": moves.split()} | changes


class PlainEngine:
    """Stands in for the computer players: declares all it can, and plays its first legal card."""

    def declaration(self, level, view):
        return next(
            (each for each in view.legal_moves() if not isinstance(each, Play | Call)), None
        )

    def choose(self, level, view, rng, stop=None):
        return view.legal_moves()[0]


def bots(engine=None):
    return BackgroundBots(engine or PlainEngine(), Worker(inline=True), Random(0), punctual=False)


def running(path, *, inline=True, frozen=False):
    """One run of the game, for a `with` block."""
    return closing(open_store(Folder(path, Worker(inline=inline), frozen=frozen)))


def saved_match(
    deals, tally=None, level="easy", viewer=0, abandoned=False, cotos=0, bar=False, **more
):
    """Against regulars' faces that play at a plain level."""
    board, tally = deals[-1].board, tally or Tally(3)
    faces = "amparo", "vicent", "remedios", "fermin"
    places = ((seat - viewer) % board.seats for seat in range(board.seats))
    occupants = tuple(Occupant(face=faces[place], bot=str(level)) for place in places)
    terms = Terms(occupants, board.rules, tally.coto_length, cotos, bar=bar).seating(
        viewer, Occupant()
    )
    progress = Progress(tally, tuple(deals), viewer % 2 if abandoned else None)
    return SavedMatch(new_id(), terms, progress, viewer, **more)


class Seated:
    """A person at the stored match, with no screen."""

    def __init__(self, store, seed, viewer=0, engine=None):
        terms = terms_for(store.settings.values, Random(seed), viewer)
        decks = Shuffled(Random(seed))
        saved = store.matches.latest or new_match(terms, decks)
        self.match = Match(store, bots(engine), decks, saved)
        self.client = SeatClient(self.match.link)
        self.stop = self.match.stop

    @property
    def tally(self):
        return self.match.saved.progress.tally_now

    @property
    def tally_before(self):
        return self.match.saved.progress.tally

    @property
    def decided(self):
        return self.match.saved.winner is not None

    @property
    def finished_deals(self):
        return self.client.state.finished

    def ask(self, intent):
        self.client.ask(intent)
        self.client.listen()

    def abandon(self):
        self.match.abandon()
        self.client.listen()

    def next_deal(self):
        self.match.pass_time(0)
        self.ask(Signal.READY)


def sit_down(store, seed=1, **more):
    return Seated(store, seed, **more)


def advance(seated, moves=1):
    """Makes the next moves, whoever's they are, dealing again when a deal is over."""
    client = seated.client
    for _ in range(moves):
        before = client.state.at
        if Signal.READY in client.state.legal:
            seated.next_deal()
        elif client.waits_for_person:
            seated.ask(client.state.legal[0])
        else:
            client.caught_up()
            seated.match.pass_time(1)
            client.listen()
        assert client.state.at > before


def finish_partida(match):
    while not match.decided:
        advance(match)


def failing(code):
    def fail(*_arguments, **_options):
        raise OSError(code, os.strerror(code))

    return fail


def told(store):
    """The notices waiting for the player, which are then taken as read."""
    notices = [(kind, *details.values()) for kind, details in store.folder.notices]
    store.folder.notices.clear()
    return notices


def results_in(store):
    """The oldest first."""
    sql = "SELECT body FROM results JOIN archive USING (id) WHERE type = 'result' ORDER BY number"
    return [msgspec.json.decode(body, type=Result) for (body,) in store.database.query(sql)]


def on_disk(store):
    """What a new run would find."""
    return Store(Folder(store.folder.path, Worker(inline=True), frozen=True))


def stored(folder, type):
    """The fields of each thing of a type, read with none of the game's code."""
    sql = "SELECT body FROM (SELECT * FROM current UNION ALL SELECT * FROM archive) WHERE type = ?"
    with closing(sqlite3.connect(folder / "tapete.sqlite3")) as connection:
        return [json.loads(body) for (body,) in connection.execute(sql, [type])]


def edit_stored(folder, type, change):
    """Has `change` alter the fields of the one thing of a type."""
    (fields,) = stored(folder, type)
    change(fields)
    with closing(sqlite3.connect(folder / "tapete.sqlite3")) as connection, connection:
        for table in ("current", "archive"):
            sql = f"UPDATE {table} SET body = ? WHERE type = ?"
            connection.execute(sql, [json.dumps(fields), type])


@contextmanager
def disk_full(after_bytes=0):
    """The system itself refuses to write past that place in any file."""
    resource = pytest.importorskip("resource")
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (after_bytes, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


def contents(folder):
    """Every stored file by name, the lock apart."""
    paths = (path for path in sorted(folder.rglob("*")) if path.is_file())
    return {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in paths
        if path.name != "tapete.lock"
    }


def edit_json(path, **changes):
    path.write_text(json.dumps(json.loads(path.read_bytes()) | changes))


def tapete(*arguments, stdin=b"", python=(), **options):
    command = [sys.executable, *python, str(ROOT / "main.py"), *map(str, arguments)]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.run(command, input=stdin, timeout=60, **pipes | options)
