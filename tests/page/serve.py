"""A server for the page's tests, at which every partida begins with `standard_deal`."""

import argparse
import signal
from pathlib import Path

from tests.net.clubs import Club
from tests.support import standard_deal

parser = argparse.ArgumentParser()
parser.add_argument("--port", type=int)
parser.add_argument("--data-dir", type=Path)
parser.add_argument("--key", default="")
parser.add_argument("--home", action="store_true")
parser.add_argument("--carried", type=int, default=0, help="the first pair's, from the idas")
parser.add_argument("--rules", default="")
# All but stopped, so that G24's eight seconds never run out under a slow browser.
parser.add_argument("--speed", type=float, default=0.001)
given = parser.parse_args()

signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGTERM})
club = Club(given.data_dir, given.speed, port=given.port, key=given.key, home=given.home)
club.decks.deals = [standard_deal(carried=(given.carried, 0), rules=given.rules)] * 100
print(f"http://127.0.0.1:{club.port}", flush=True)
signal.sigwait({signal.SIGTERM})
club.close()
