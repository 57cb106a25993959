"""The command line on other people's computers."""

import os
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from typer.testing import CliRunner

from tutor.cli import app
from tutor.cli.terminal import as_typed


def output(arguments, encoding):
    command, env = [sys.executable, "-m", "tutor", *arguments.split()], os.environ | {"PYTHONIOENCODING": encoding}
    return subprocess.run(command, env=env, stdin=subprocess.DEVNULL, capture_output=True, check=True).stdout


@pytest.mark.parametrize("arguments", ["rules inchon", "drill inchon --seed 1 --count 8"])
def test_output_to_a_windows_pipe_loses_nothing(arguments):
    assert output(arguments, "cp1252") == output(arguments, "utf-8")


@pytest.mark.parametrize(
    ("platform", "path", "typed"),
    [
        ("win32", r"C:\Users\a\my-games", r"C:\Users\a\my-games"),
        ("win32", r"C:\My games", r'"C:\My games"'),
        ("win32", "Q&A", '"Q&A"'),
        ("win32", "teacher's", '"teacher\'s"'),
        ("darwin", "My games", "'My games'"),
    ],
)
def test_a_path_is_quoted_for_the_systems_shell(monkeypatch, platform, path, typed):
    monkeypatch.setattr(sys, "platform", platform)
    assert as_typed(path) == typed


def test_a_printed_command_can_be_pasted_on_windows(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("tutor.cli.terminal.sys", type("Windows", (), {"platform": "win32"}))
    assert 'tutor serve "my class"\n' in CliRunner().invoke(app, ["new", "my class"]).output


def test_help_works_and_no_typer_in_which_it_crashes_is_allowed():
    assert "serve" in CliRunner().invoke(app, ["--help"]).output
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    [typer] = [needed for needed in map(Requirement, project["dependencies"]) if needed.name == "typer"]
    assert list(typer.specifier.filter(["0.15.4", "0.16.1", "0.17.5"])) == []
