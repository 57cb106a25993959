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

ROOT = Path(__file__).parent.parent
OFFLINE = ["--no-deps", "--no-build-isolation", "--no-index", "--disable-pip-version-check", "--quiet"]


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
