"""The commands work when installed from a wheel or a git URL, away from the checkout.

Each install goes into a folder of its own and borrows this environment's libraries, so nothing is downloaded.
"""

import json
import os
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from urllib.request import urlopen

import pytest

from tests.browser.harness import jupyterlab, serving, write_notebook

ROOT = Path(__file__).parents[2]
OFFLINE = ["--no-deps", "--no-build-isolation", "--no-index", "--disable-pip-version-check", "--quiet"]
only_the_wheel = pytest.mark.parametrize("install", ["wheel"], indirect=True)


def run(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, encoding="utf-8", **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def files(folder):
    found = (path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    return {path for path in found if not any(part.startswith((".", "__pycache__")) for part in path.parts)}


def read(url):
    with urlopen(url) as response:
        return response.read().decode()


@dataclass
class Install:
    package: Path
    tutor: list[str]
    where: dict

    def json(self, *arguments):
        return json.loads(run(*self.tutor, *arguments, "--json", **self.where))


@pytest.fixture(scope="module", params=["wheel", "git"])
def install(request, tmp_path_factory):
    source, target, away = (tmp_path_factory.mktemp(name) for name in ["source", "target", "away"])
    for name in ["pyproject.toml", "README.md", "LICENSE", ".gitignore"]:
        shutil.copy(ROOT / name, source)
    for name in ["tutor", "lessons", "scenarios"]:
        shutil.copytree(ROOT / name, source / name, ignore=shutil.ignore_patterns("__pycache__", ".*"))
    if request.param == "wheel":
        run(sys.executable, "-m", "pip", "wheel", *OFFLINE, "--wheel-dir", source / "dist", source)
        [what] = source.glob("dist/wargame_rules_tutor-*.whl")
    else:
        if not shutil.which("git"):
            pytest.skip("git is not installed")
        settings = ["-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"]
        env = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")}
        for step in (["init"], ["add", "."], ["commit", "-m", "Source"]):
            run("git", *settings, *step, cwd=source, env=env)
        what = f"git+{source.as_uri()}"
    run(sys.executable, "-m", "pip", "install", *OFFLINE, "--target", target, what)
    where = {"cwd": away, "env": {**os.environ, "PYTHONPATH": str(target)}}
    return Install(target / "tutor", [shutil.which("tutor", path=target / "bin")], where)


def test_every_file_is_installed(install):
    shipped = {name / path for name in ["lessons", "scenarios"] for path in files(ROOT / name)}
    assert files(install.package) == files(ROOT / "tutor") | shipped


def test_ask_answers(install):
    case = shutil.copy(ROOT / "tests/cases/inchon/inchon-zones.yaml", install.where["cwd"])
    answers = install.json("ask", Path(case).name)  # its status would be 1 if an `expect` were not met
    assert answers
    assert all("why" in answer for answer in answers)


def test_rules_point_to_installed_lessons(install):
    rules = install.json("rules", "inchon", "5.3")
    assert rules[0]["rule"].startswith("5.3")
    assert (install.package / "lessons" / rules[0]["lesson"]).is_file()


def test_serve_runs_the_course_from_the_install(install):
    write_notebook(install.package / "lessons/where.ipynb", "import tutor\nprint(tutor.__file__)")
    try:
        with serving(tutor=install.tutor, **install.where) as site:
            assert str(install.package / "__init__.py") in read(site.address("where.ipynb"))
            assert ".prose" in read(site.url + "tutor/page.css")
            front = read(site.url)
    finally:
        (install.package / "lessons/where.ipynb").unlink()
    assert "<h1" in front
    assert "could not be made" not in front


def test_lab_copies_the_lessons_and_serves_them(install, tmp_path):
    with jupyterlab(tmp_path, tutor=install.tutor, **install.where) as lab:
        listing = json.loads(read(lab.link.replace("/?", "/api/contents?")))
    assert files(tmp_path) == files(ROOT / "lessons")
    assert "index.ipynb" in [entry["name"] for entry in listing["content"]]


@pytest.fixture(scope="module")
def new_game(install, tmp_path_factory):
    """The package that the installed `tutor new-game` writes, built and installed beside it."""
    project, target = tmp_path_factory.mktemp("project") / "river-war", tmp_path_factory.mktemp("game")
    run(*install.tutor, "new-game", project, **install.where)
    run(sys.executable, "-m", "pip", "install", *OFFLINE, "--target", target, project)
    path = os.pathsep.join([str(install.package.parent), str(target)])
    where = {"cwd": install.where["cwd"], "env": {**os.environ, "PYTHONPATH": path}}
    return project, Install(install.package, install.tutor, where)


@only_the_wheel
def test_a_new_game_passes_its_own_tests(new_game):
    project, both = new_game
    assert " passed" in run(sys.executable, "-P", "-m", "pytest", "-q", project, **both.where)


@only_the_wheel
def test_a_new_game_is_asked_drilled_and_played(new_game):
    _, both = new_game
    assert both.json("ask", "river-war/movement/check-1-cost")[0]["cost"] == 3  # rough 2, clear 1
    assert both.json("drill", "river-war", "--seed", 1)[0]["mistakes"][0]["name"] == "rough-is-easy"
    assert both.json("play", "river-war/campaign", "--players", "practice,passive")[0]["winner"] == "Blue"


@only_the_wheel
def test_a_new_games_lesson_is_reached_from_the_front_page(new_game, page):
    _, both = new_game
    with serving(tutor=both.tutor, **both.where) as site:
        site.open(page, "index.ipynb")
        page.get_by_role("link", name="Start: Moving ›").first.click()
        exercise = page.locator(".tutor-activity", has_text="Count the cost")
        exercise.get_by_role("textbox").fill("3")
        exercise.get_by_role("textbox").press("Enter")
        exercise.get_by_text("2 for the rough hex, and 1 for the clear").wait_for()
        assert page.url.endswith("river-war/01-movement.ipynb")
