"""Kills a host at random moments of play, and checks what the same links find afterwards.

    python -m tests.net.kills server|laptop FOLDER KILLS

It is a program of its own because a test runner's threads make it unsafe to fork.
"""

import json
import os
import signal
import sys
import time
import traceback
from collections import Counter
from http.client import HTTPException
from pathlib import Path
from random import Random

from game.basics.worker import Worker
from game.controllers.friends_table import FriendsTable
from game.net.codes import invitation_in, port_of
from game.play.terms import Shuffled
from game.storage.folder import Folder
from game.storage.opening import open_store
from tests.net.clubs import Club, Script, Table, play
from tests.support import bots

os.environ["TAPETE_ADDRESS"] = "127.0.0.1"


def server(folder, link):
    club = Club(folder, speed=0.01, port=port_of(link.base) if link else 0)
    return str(link or club.open(wait=False).url), lambda: None


def laptop(folder, link):
    store = open_store(Folder(folder, Worker(inline=True)))
    visit = FriendsTable(store, bots(), Shuffled(Random()), lambda: None)
    visit.resume() if link else visit.invite(None)
    while not (visit.links or visit.ended):
        time.sleep(0.001)
    visit.watch()

    def begin_when_all_sit():
        while not (visit.lobby and all(place.person for place in visit.lobby.seats)):
            time.sleep(0.005)
        visit.order("start")

    return visit.links[0], begin_when_all_sit


def start(host, folder, link):
    """The child's process id, and the link that it shows."""
    reader, writer = os.pipe()
    if child := os.fork():
        os.close(writer)
        with open(reader) as pipe:
            return child, invitation_in(pipe.readline())
    try:
        shown, go_on = host(folder, link)
        os.write(writer, f"{shown}\n".encode())
        go_on()
        time.sleep(60)
    except BaseException:
        traceback.print_exc()
    finally:
        os._exit(1)


def place(state):
    """Where the table stands. Each accepted move, `ready` included, makes it greater."""
    deal, moves = map(int, state["at"].split("."))
    return deal, moves, -len(state["count"]["awaited"]) if state["count"] else 0


def play_until_killed(child, guests, rng, found):
    """The last move that was acknowledged with its mark, and the last state that was told."""
    acknowledged = None
    signal.signal(signal.SIGALRM, lambda *_: os.kill(child, signal.SIGKILL))
    started = time.monotonic()
    play(guests, rng.choice)  # Its time sets the scale, so that a slow machine plays as far.
    signal.setitimer(signal.ITIMER_REAL, rng.uniform(0.01, 4) * (time.monotonic() - started))
    try:
        while True:
            mover = next(guest for guest in guests if guest.state["legal"])
            move, before = rng.choice(mover.state["legal"]), mover.state
            found["in_flight"] += 1
            assert mover.move(move)[0] == 200
            found["in_flight"] -= 1
            found["acknowledged"] += 1
            acknowledged = move, before
            for guest in guests:
                guest.next_state()
    except (OSError, HTTPException, StopIteration, ValueError):
        return acknowledged


def main(host, folder, kills):
    rng, found = Random(0), Counter()
    child, link = start(host, folder, None)
    try:
        script = Script(port_of(link.base))
        table = Table(script, {"code": link.code, "url": str(link), "owner": ""})
        guests = [table.sit(seat) for seat in range(4)]
        for guest in guests:
            guest.listen().until(lambda state: state["hand"])
        for _ in range(kills):
            acknowledged = play_until_killed(child, guests, rng, found)
            assert os.waitpid(child, 0)[1] == signal.SIGKILL
            script.hang_up()
            found["kills"] += 1
            child, shown = start(host, folder, link)
            assert shown == link
            for guest in guests:
                told, now = guest.state, guest.listen().state
                assert place(now) >= place(told)
                if now["at"] == told["at"]:
                    assert (now["hand"], now["moves"]) == (told["hand"], told["moves"])
            if acknowledged:
                move, before = acknowledged
                assert place(now) > place(before), "an acknowledged move was lost"
                if place(now)[0] == place(before)[0] and "ready" not in move:
                    assert now["moves"][len(before["moves"])] == move
    finally:
        os.kill(child, signal.SIGKILL)
    print(json.dumps(found))


if __name__ == "__main__":
    main({"server": server, "laptop": laptop}[sys.argv[1]], Path(sys.argv[2]), int(sys.argv[3]))
