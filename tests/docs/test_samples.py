"""Every sample in the docs is run, in an empty folder for each page.

A command that installs, serves, exports or starts a test run is checked as far as it can be without that: the real command
line parses it, and the extras, modules and files that it names exist. Other tests run those commands.
"""

import json
import re
import shlex
import shutil
import tomllib
from importlib.util import find_spec
from pathlib import Path

import pytest
import yaml
from typer.main import get_command
from typer.testing import CliRunner

from tests.docs.pages import ROOT, each_page, read_page
from tutor.cli import app
from tutor.files.reading import parse_scenario
from tutor.files.shipped import shipped_scenario
from tutor.files.variations import variation_texts
from tutor.games import NAMES

COMMANDS = get_command(app).commands
ONLY_PARSED = ("serve", "lab", "export")
OTHER_PROGRAMS = ("git", "npm", "sudo", "ruff", "mypy", "lint-imports")
EXTRAS = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["optional-dependencies"]


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """With the file that the docs have the reader download from the sandbox."""
    shutil.copy(shipped_scenario("inchon/zones/check-2-sidestep"), tmp_path / "one-step-sideways.yaml")
    monkeypatch.chdir(tmp_path)
    return tmp_path


def run_tutor(arguments, variables):
    name, *rest = arguments or ["serve"]
    if name in ONLY_PARSED:
        COMMANDS[name].make_context(name, rest)
        return
    if name == "drill" and Path("pyproject.toml").exists():  # in a new game's folder, where pip has not really run
        COMMANDS[name].make_context(name, rest)
        return
    result = CliRunner().invoke(app, arguments, env=variables, catch_exceptions=False)
    assert result.exit_code == 0, result.output


def check_python(arguments):
    if arguments == ["--version"]:
        return
    flag, module, *rest = arguments
    assert flag == "-m" and find_spec(module)
    if module == "pip":
        assert set(re.findall(r"\w+", " ".join(re.findall(r"\.\[(.*?)\]", " ".join(rest))))) <= set(EXTRAS)
    check_paths(rest)


def check_paths(arguments):
    ours = [word for word in arguments if word.startswith(("tests/", "tutor/", "lessons/", "deploy/", ".ci/"))]
    assert [path for path in ours if not any(ROOT.glob(re.sub(r"\b[A-Z]+\b", "*", path)))] == []


def run_command(command, monkeypatch):
    words, variables = shlex.split(command.replace("\\", "/"), comments=True), {}
    while words and re.match(r"[A-Z_]+=", words[0]):
        variable, _, value = words.pop(0).partition("=")
        variables[variable] = value
    if not words:
        return
    program, arguments = Path(words[0]).name, words[1:]
    if program == "tutor":
        run_tutor(arguments, variables)
    elif program == "cd":
        monkeypatch.chdir(*arguments)
    elif program in ("python", "python3", "py"):
        check_python(arguments)
    elif program in ("pytest", "jupyterhub") or words[0] == ".ci/run":
        check_paths(words)
    else:
        assert program in OTHER_PROGRAMS, f"teach this test what to do with: {command}"


def run_yaml(text, folder):
    """A part of a scenario is taken to be Inchon's. Other programs' files are only parsed."""
    keys = set(yaml.load(text, yaml.BaseLoader))
    if keys & {"game", "like"}:
        scenario = parse_scenario(text, "sample", folder)
    elif keys <= {"map", "charts", "units", "readings"}:
        scenario = parse_scenario(f"game: inchon\n{text}", "sample", folder)
    elif all("#" in key for key in keys):
        assert any(text.strip() in shipped for game in NAMES for shipped in variation_texts(game).values())
        return
    else:
        assert keys & {"singleuser", "jobs"}, f"teach this test what to do with: {text}"
        return
    for question in scenario.questions:
        assert not list(question.unmet(question.answer(scenario.position)))


@each_page
def test_the_samples_run(name, folder, monkeypatch):
    namespace = {}
    for language, text in read_page(name).blocks:
        if language in ("sh", "bat"):
            for command in re.split(r"&&|\n", text.replace("\\\n", " ")):
                run_command(command, monkeypatch)
        elif language == "python":
            exec(compile(text, name, "exec"), namespace)
        elif language == "yaml":
            run_yaml(text, folder)
        elif language == "toml":
            tomllib.loads(text)
        elif language == "json":
            json.loads(text)
        else:
            assert language in ("text", "mermaid", "nginx"), f"give this sample a language: {text}"


@each_page
def test_the_commands_within_sentences_hold(name, folder, monkeypatch):
    """One with a placeholder, or with no arguments, must name a real command and real flags. Any other is run."""
    for span in read_page(name).spans:
        words = span.split()
        if span.startswith(("python -m ", "pytest ")):
            run_command(span, monkeypatch)
        elif span.startswith("tutor ") and words[1] != "--help":
            command = COMMANDS[words[1]]
            flags = {flag for parameter in command.params for flag in (*parameter.opts, *parameter.secondary_opts)}
            assert set(re.findall(r"--[a-z-]+", span)) <= {*flags, "--help"}, span
            if len(words) > 2 and not re.search(r"[A-Z]{3}|\[|^tutor \S+ --\S+$", span):
                run_command(span, monkeypatch)
