import json
import os
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from tutor.cli import app
from tutor.files.faults import BadInput
from tutor.files.saves import read_save

LAST_DAYS = """game: inchon
title: Two days left
turn: 15
options: [16.4]
map: {places: {inchon: [0101], seoul: [0505, 0506, 0605, 0606], capitol: [0505]}}
control: {UN: [0101]}
units:
  - {id: 1/5, side: UN, type: marine, hex: 0202, cf: 7, pr: 5, ma: 10}
  - {id: guards, side: NKPA, type: security, hex: 0505, cf: 2, pr: 2, ma: 8}
"""


@pytest.fixture
def tutor(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "last days.yaml").write_text(LAST_DAYS)
    return lambda *arguments: CliRunner().invoke(app, arguments, catch_exceptions=False).stdout


def test_passive_players_leave_seoul_to_the_nkpa(tutor):
    (game,) = json.loads(tutor("play", "last days.yaml", "--players", "passive, Passive", "--json"))
    # Each side ends its movement and its combat, on each of two turns.
    assert game == {"winner": "NKPA", "turns": 2, "decisions": 8, "level": "NKPA Strategic", "points": 0}


def test_each_game_of_a_run_can_be_played_again_by_its_seed(tutor):
    play = ("play", "last days.yaml", "--players", "random,random", "--json")
    games = json.loads(tutor(*play, "--seed", "7", "--games", "3"))
    assert len({game["decisions"] for game in games}) > 1
    assert games[2:] == json.loads(tutor(*play, "--seed", "9"))


def test_replay_prints_the_log_and_ends_as_play_did(tutor):
    play = ("play", "last days.yaml", "--seed", "1", "--save", "game.json", "--options", "17.4")
    printed, replayed = tutor(*play), tutor("replay", "game.json")
    assert replayed.endswith(printed) and replayed.startswith("Two days left (UN: practice, NKPA: practice)")
    assert "Turn 15, UN: Movement" in replayed and "9.1A" in replayed and "(1/5 " in replayed
    assert tutor("replay", "game.json", "--json") == tutor(*play, "--json")
    assert {overlay.name for overlay in read_save("game.json").run.position.rules.overlays} == {"16.4", "17.4"}


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--players", "practise,random"], "Did you mean 'practice'"),
        (["--players", "random"], "each of UN and NKPA"),
        (["--options", "16.99"], "not an option of inchon"),
        (["--save", "nowhere/game.json"], "no such folder"),
        (["--save", "."], "a folder"),
        (["--save", "last days.yaml"], "the scenario"),
    ],
)
def test_a_bad_flag_is_refused_before_play(tutor, flags, cause):
    with pytest.raises(BadInput, match=cause):
        tutor("play", "last days.yaml", *flags)


def command(*arguments, **environment):
    line = [sys.executable, "-m", "tutor", *arguments]
    return subprocess.run(line, capture_output=True, text=True, env=os.environ | environment)


def test_a_foreign_file_exits_2_without_a_traceback(tutor):
    result = command("replay", "last days.yaml")
    assert (result.returncode, result.stdout) == (2, "")
    assert result.stderr.startswith("last days.yaml, line 1: this is not a game saved by the tutor")


def test_progress_goes_to_stderr_and_a_seed_gives_one_game_in_any_process():
    play = ("play", "inchon/campaign", "--seed", "3", "--json")
    shown = command(*play, PYTHONHASHSEED="1", FORCE_COLOR="1", TERM="xterm")
    assert "Game 1 of 1" in shown.stderr
    assert json.loads(shown.stdout) == json.loads(command(*play, PYTHONHASHSEED="2").stdout)
