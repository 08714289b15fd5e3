import json

import pytest

from game.commands.arena import run_arena


def test_the_result_is_the_same_for_any_number_of_jobs(capsys):
    outputs = []
    for jobs in (1, 2):
        assert run_arena("blas", "random", pairs=12, seed=3, jobs=jobs, as_json=True) == 0
        outputs.append(capsys.readouterr())
    assert outputs[0] == outputs[1]
    result = json.loads(outputs[0].out)
    assert result["share"] == result["wins"] / 24
    assert 0.5 < result["interval"][0] < result["share"] <= result["interval"][1]


def test_progress_goes_to_stderr_and_the_share_to_stdout(capsys):
    assert run_arena("random", "random", pairs=2, seed=0, jobs=1, as_json=False) == 0
    out, err = capsys.readouterr()
    assert out.startswith("random won 2 of 4 partidas against random: 50.0 % (95 % interval")
    assert "2/2 pairs" in err


@pytest.mark.parametrize(
    ("a", "pairs", "jobs", "named"),
    [("master", 1, 1, "master"), ("easy", 0, 1, "--pairs"), ("easy", 1, 0, "--jobs")],
)
def test_a_bad_argument_is_named(capsys, a, pairs, jobs, named):
    assert run_arena(a, "random", pairs, seed=0, jobs=jobs, as_json=False) == 2
    out, err = capsys.readouterr()
    assert not out
    assert named in err
