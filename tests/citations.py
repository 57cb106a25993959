"""The rule-index test's plugin: notes the rules that each game's own tests cite, and judges them as the run ends."""

from collections import defaultdict
from fnmatch import fnmatchcase
from functools import wraps
from pathlib import Path

import pytest

from tutor import games
from tutor.engine.procedure import Note
from tutor.engine.ruling import Reason, Ruling
from tutor.files.rule_index import rule_index

TESTS = Path(__file__).parent
JUDGE = "test_rule_coverage.py::test_every_enforced_rule_is_cited"


def _kin(game_name):
    """An edition such as yalu-classic shares its parent's rules, and so its parent's tests."""
    return [name for name in games.NAMES if f"{game_name}-".startswith(f"{name}-")]


def _folder(game_name):
    return f"games/{game_name.replace('-', '_')}"


def _patterns(game_name):
    return [p for name in _kin(game_name) for p in (f"*{_folder(name)}/*", f"*test_cases.py::*[[/]{name}/*")]


def witnessed(test_id):
    """The games that a test speaks for. Random play cites a rule without checking it, so it speaks for none."""
    if any(word in test_id.partition("[")[0] for word in ("test_properties", "random")):
        return []
    return [name for name in games.NAMES if any(fnmatchcase(test_id, pattern) for pattern in _patterns(name))]


def uncited(index, citations):
    """The enforced rules with no citation of their own or of a rule beneath them."""
    reasons = [Reason(citation, "") for citation in citations]
    enforced = (rule.rule for rule in index if rule.status == "enforced")
    return [number for number in enforced if not any(reason.under(number) for reason in reasons)]


def listen(patch, cited):
    """Adds to `cited` the rule of each reason that is made, or is given in a ruling or a note."""

    def hooked(kind, rules_of):
        @wraps(original := kind.__init__)
        def init(self, *args, **kwargs):
            original(self, *args, **kwargs)
            cited.update(rules_of(self))

        patch.setattr(kind, "__init__", init)

    hooked(Reason, lambda reason: (reason.rule,))
    for kind in (Ruling, Note):
        hooked(kind, lambda made: [reason.rule for reason in made.reasons])


def ran_whole(config, game_name):
    """Were all of a game's rule tests and cases asked for?"""
    narrowed = any(config.getoption(name, None) for name in ("keyword", "lf", "deselect", "ignore", "ignore_glob"))
    if narrowed or config.getoption("markexpr") not in ("", "not thorough"):
        return False
    asked = [(config.invocation_params.dir / argument).resolve() for argument in config.args]
    needed = [
        TESTS / "test_cases.py",
        *(p for name in _kin(game_name) for p in (TESTS / _folder(name)).rglob("test_*.py")),
    ]
    return all(any(path.resolve().is_relative_to(folder) for folder in asked) for path in needed)


class Citations:
    def __init__(self):
        self.cited, self.judged, self.failures = defaultdict(set), set(), []

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_call(self, item):
        if not witnessed(item.nodeid):
            return (yield)
        cited = set()
        try:
            with pytest.MonkeyPatch.context() as patch:
                listen(patch, cited)
                return (yield)
        finally:
            # A report carries this from an xdist worker to the controller.
            item.user_properties.append(("cited", sorted(cited)))

    def pytest_runtest_logreport(self, report):
        if report.when != "call":
            return
        for name in witnessed(report.nodeid):
            self.cited[name].update(dict(report.user_properties).get("cited", ()))
        if JUDGE in report.nodeid:
            self.judged.add(report.nodeid.rpartition("[")[2].rstrip("]"))

    def pytest_sessionfinish(self, session, exitstatus):
        stopped = session.shouldfail or exitstatus not in (pytest.ExitCode.OK, pytest.ExitCode.TESTS_FAILED)
        if stopped or hasattr(session.config, "workerinput"):
            return
        for name in sorted(self.judged):
            if ran_whole(session.config, name) and (missing := uncited(rule_index(name), self.cited[name])):
                self.failures.append(f"FAILED tests/{JUDGE}[{name}] - no test's ruling cites {', '.join(missing)}")
                session.exitstatus = pytest.ExitCode.TESTS_FAILED

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_terminal_summary(self, terminalreporter):
        yield
        for failure in self.failures:
            terminalreporter.line(failure, red=True)
