import json
import subprocess
import sys
from pathlib import Path

import pytest

from game.commands.review import review
from game.logic.guinote.record import RecordError, to_record
from game.storage.weights import load_engine
from tests.logic.bots.deals import MANO_A_MANO, arranged


def test_each_record_gets_its_mistakes_or_its_error():
    thrown = arranged("2b", "4o 5o 1o 4c", "", "4b 5c 6c 5e 6e", carried=(95, 95))
    records = [to_record(thrown), to_record(thrown) | {"dealer": 9}, to_record(arranged("2b", ""))]
    done = subprocess.run(
        [
            sys.executable,
            Path(__file__).parents[2] / "main.py",
            "review",
            "--json",
            "--seat=3",
            "-",
        ],
        input="\n".join(map(json.dumps, records)),
        capture_output=True,
        text=True,
        check=False,
    )
    first, second, third = map(json.loads, done.stdout.splitlines())
    assert first == {"mistakes": [{"index": 3, "better": "3:4b", "cost": 1}], "given_away": 1}
    assert "dealer" in second["error"]
    assert (third, done.returncode) == ({"mistakes": [], "given_away": 0}, 1)


def test_a_missed_cante_is_named_at_the_lead_that_lost_it():
    answer = review(load_engine(), arranged("2b", "1o 2o 4o 5o 12c", "", "", "", "10c"), 0)
    assert {"index": 4, "better": "0:sing:c"}.items() <= answer.fields["mistakes"][0].items()
    assert answer.text.startswith("Move 5: 0:sing:c before 0:12c would have added")


def test_a_seat_that_the_deal_lacks_is_an_error():
    with pytest.raises(RecordError, match="no seat 2"):
        review(load_engine(), arranged("2b", "", rules=MANO_A_MANO), 2)
