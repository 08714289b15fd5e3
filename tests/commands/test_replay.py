"""`tapete replay`, as an outside script meets it."""

import json
import os
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from game.logic.guinote.record import to_record
from tests.commands.processes import started
from tests.support import (
    FIRST_TRICK,
    SAMPLES,
    playout,
    standard_deal,
    standard_record,
    tapete,
)

GOOD = json.dumps(standard_record(FIRST_TRICK))
ILLEGAL = json.dumps(standard_record("0:1c 1:2c 1:12b"))


def answers(done):
    assert done.stderr == b""
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_every_field_of_an_open_a_won_and_an_unsettled_deal(tmp_path):
    endings = (playout(standard_deal(), Random(seed))[-1] for seed in range(50))
    unsettled = next(deal for deal in endings if deal.board.winner is None)
    won = standard_record(f"{FIRST_TRICK} 2:sing:e", carried=[70, 100])
    path = tmp_path / "tres manos ñ.jsonl"
    path.write_text("\n".join([GOOD, json.dumps(won), json.dumps(to_record(unsettled))]))
    done = tapete("replay", "--json", path)
    first, second, third = answers(done)
    assert done.returncode == 0
    assert " ".join(sorted(first.pop("legal"))) == (
        "0:10c 0:10o 0:12c 0:2b 0:6c 0:7o 0:sing:c 0:swap 2:sing:e"
    )
    assert first == {"over": False, "turn": 0, "points": [11, 0], "winner": None}
    over = {"over": True, "turn": None, "legal": []}
    assert second == over | {"points": [101, 100], "winner": 0, "next_dealer": 0}
    assert third == over | {
        "points": list(unsettled.board.points),
        "winner": None,
        "next_dealer": unsettled.board.tricks[-1].winner,
    }


def test_each_bad_record_gets_its_error_the_others_are_answered_and_the_status_is_1():
    lines = [ILLEGAL, GOOD[:50], "nonsense", "[" * 99_999, "x" * 3_000_000, GOOD]
    done = tapete("replay", "--json", "-", stdin="\n".join(lines).encode())
    *errors, last = answers(done)
    assert [each.pop("error") for each in errors] == [
        "move 3 (1:12b) is illegal: it is not that seat's turn",
        "not valid JSON at line 1, column 47: it is cut short",
        "not valid JSON at line 1, column 1: Expecting value",
        "the text nests more than 20 levels deep",
        "the text is longer than 1,000,000 characters",
    ]
    assert (errors, last["points"], done.returncode) == ([{}] * 5, [11, 0], 1)


@pytest.mark.parametrize("file", ["absent.json", ".", "-"])
def test_a_missing_or_empty_file_is_an_error_like_any_other(tmp_path, file):
    done = tapete("replay", "--json", file, cwd=tmp_path)
    (answer,) = answers(done)
    assert answer["error"].startswith("there is nothing" if file == "-" else f"cannot read {file}")
    assert done.returncode == 1


def test_without_json_people_get_text_and_errors_go_to_standard_error():
    done = tapete("replay", "-", stdin=f"{GOOD}\n{ILLEGAL}\n".encode("utf-16"))
    assert b"oros are trumps" in done.stdout and b"Pair 0: 11 points" in done.stdout
    assert done.stderr.startswith(b"tapete: record 2: move 3 (1:12b) is illegal")
    assert done.returncode == 1


def test_each_line_of_standard_input_is_answered_before_the_next_is_sent():
    with ThreadPoolExecutor() as reader, started("replay", "--json", "-") as process:
        for line, field in [(GOOD, "turn"), (GOOD[:50], "error"), ("{", "error"), (GOOD, "turn")]:
            process.stdin.write(f"{line}\n".encode())
            answer = reader.submit(process.stdout.readline)
            try:
                assert field in json.loads(answer.result(timeout=30))
            except TimeoutError:
                process.kill()
                raise
    assert process.returncode == 1


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a device that is always full")
def test_answers_that_cannot_be_written_get_a_line_and_no_traceback():
    with open("/dev/full", "wb") as full:
        done = tapete("replay", "-", stdin=GOOD.encode(), stdout=full)
    assert (done.returncode, done.stderr) == (1, b"tapete: [Errno 28] No space left on device\n")


def test_advise_answers_in_its_own_field_and_refuses_a_finished_deal():
    finished = json.dumps(standard_record(FIRST_TRICK, carried=[90, 40]))
    done = tapete("advise", "--json", "--level", "easy", "-", stdin=f"{GOOD}\n{finished}".encode())
    move, error = answers(done)
    assert (move["move"], list(error), done.returncode) == ("0:swap", ["error"], 1)


@pytest.mark.parametrize("command", ["replay", "advise"])
def test_the_commands_never_import_pygame(command):
    (record,) = (SAMPLES / "records").iterdir()
    imports = tapete(command, record, python=("-v",)).stderr
    assert f"game.commands.{command}".encode() in imports
    assert b"pygame" not in imports
