import json
import os
import subprocess
import sys

import pytest

from tutor.files.reading import parse_scenario


def tutor(*arguments, hash_seed="0"):
    command = [sys.executable, "-m", "tutor", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, env={**os.environ, "PYTHONHASHSEED": hash_seed})


def test_json_drills_are_whole_scenarios_and_the_same_in_every_process():
    first, second = (tutor("drill", "inchon", "--seed", 7, "--count", 60, "--json", hash_seed=n) for n in "12")
    assert (first.returncode, first.stdout) == (0, second.stdout)
    drills = json.loads(first.stdout)
    assert {drill["topic"] for drill in drills} >= {
        "zones",
        "movement",
        "supply",
        "stacking",
        "odds",
        "retreats",
        "shock",
    }
    for drill in drills:
        scenario = parse_scenario(drill["scenario"])
        (question,) = scenario.questions
        assert scenario.prompt == drill["prompt"]
        assert not question.unmet(question.answer(scenario.position))
        assert drill["mistakes"]
        assert all(m["name"] and m["answer"] not in question.expect.values() for m in drill["mistakes"])


def test_one_drill_in_plain_text_is_a_file_for_tutor_ask(tmp_path):
    path = tmp_path / "drill.yaml"
    path.write_text(tutor("drill", "inchon", "odds", "--level", 3).stdout, encoding="utf-8")
    assert path.read_text(encoding="utf-8").startswith("# odds, level 3, seed ")
    assert tutor("ask", path).returncode == 0


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [(["chess"], "no game"), (["inchon", "suply"], "supply"), (["inchon", "--count", -1], "count")],
)
def test_bad_input_exits_with_2(arguments, cause):
    done = tutor("drill", *arguments)
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr
    assert "Traceback" not in done.stderr
