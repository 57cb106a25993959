"""`python -m tests.quick GAME` checks a change to one game. It is also the pytest plugin that picks that game's tests."""

import argparse
import re
import subprocess
import sys
from pathlib import Path

from tutor.games import NAMES, game_named

ROOT = Path(__file__).parents[1]
SHARED = ["tests/test_cases.py", "tests/test_lessons.py", "tests/test_rule_coverage.py"]
SLOWER = [
    "tests/conformance/test_conformance.py",
    "tests/teaching/test_drills.py",
    "tests/teaching/test_misreadings.py",
    "tests/teaching/test_umpire.py",
]
A_GAME = re.compile("|".join(sorted(NAMES, key=len, reverse=True)))


def pytest_addoption(parser):
    parser.addoption("--game", action="append", help="leave out the tests whose parameters name only other games")
    parser.addoption("--no-random-play", action="store_true", help="leave out random play and property tests")


def pytest_collection_modifyitems(config, items):
    def is_wanted(item):
        test, _, parameters = item.nodeid.partition("[")
        if config.getoption("no_random_play") and ("random" in test or "test_properties" in test):
            return False
        named = A_GAME.findall(parameters)
        return test.startswith("tests/games/") or not named or not set(named).isdisjoint(config.getoption("game"))

    items[:] = filter(is_wanted, items)


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.quick", description="Check a change to one game.")
    parser.add_argument("game", choices=NAMES)
    parser.add_argument("--more", action="store_true", help="add its drills, misreadings and random play")
    given = parser.parse_args()
    base = game_named(given.game).base or given.game
    editions = [name for name in NAMES if name == base or name.startswith(f"{base}-")]
    code = [f"tutor/games/{name.replace('-', '_')}" for name in editions]
    tests = [f"tests/games/{name.replace('-', '_')}" for name in editions]
    choice = [*(f"--game={name}" for name in editions), *(SLOWER if given.more else ["--no-random-play"])]
    commands = [
        ["-m", "ruff", "check", "--quiet", *code, *tests],
        ["-m", "ruff", "format", "--check", "--quiet", *code, *tests],
        ["-m", "pytest", "-q", "-n", "auto", "-p", "tests.quick", *SHARED, *tests, *choice],
    ]
    failures = [subprocess.run([sys.executable, *command], cwd=ROOT, check=False).returncode for command in commands]
    sys.exit(1 if any(failures) else 0)


if __name__ == "__main__":
    main()
