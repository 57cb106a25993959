"""A change that does not fit its part is caught by mypy."""

import re
from pathlib import Path

from mypy import api

SOURCE = """
from collections.abc import Callable
from tutor.engine.coursework import Misreading
from tutor.engine.position import AnyPosition as Pos
from tutor.engine.rules import Overlay, part

@part
def limit(position: Pos, side: str) -> int: return 3

Usual = Callable[[Pos, str], int]
def fits(usual: Usual, position: Pos, side: str) -> int: return 4
def too_few(usual: Usual, position: Pos) -> int: return 4
def wrong_argument(usual: Usual, position: Pos, side: int) -> int: return 4
def wrong_result(usual: Usual, position: Pos, side: str) -> str: return "4"
def no_usual(position: Pos, side: str) -> int: return 4

overlay = Overlay("", "", "option")
overlay.amends(limit)(fits)
overlay.amends(limit)(too_few)  # refused
overlay.amends(limit)(wrong_argument)  # refused
overlay.amends(limit)(wrong_result)  # refused
overlay.amends(limit)(no_usual)  # refused
limit.replaced(no_usual)
limit.replaced(fits)  # refused
Misreading("", "", "", (), "", "", limit.amended(lambda usual, p, side: usual(p, side) + 1))
Misreading("", "", "", (), "", "", limit.amended(lambda usual, p, side: usual(p) + 1))  # refused
Misreading("", "", "", (), "", "", {limit: too_few})  # refused
"""


def test_mypy_refuses_exactly_the_changes_that_do_not_fit(tmp_path, monkeypatch):
    monkeypatch.setenv("MYPYPATH", str(Path(__file__).parents[2]))
    (tmp_path / "changes.py").write_text(SOURCE)
    (tmp_path / "mypy.ini").write_text("[mypy]\nstrict = True\nfollow_imports = silent\n")
    monkeypatch.chdir(tmp_path)
    report, _, _ = api.run(["changes.py"])
    refused = {number for number, line in enumerate(SOURCE.splitlines(), 1) if line.endswith("# refused")}
    assert {int(number) for number in re.findall(r"changes\.py:(\d+): error", report)} == refused, report
