import re
import subprocess
import sys
from pathlib import Path

import ipywidgets
import pytest

import tutor
from tests.ui.reader import Reader
from tutor.files.faults import BadInput
from tutor.ui.messages import MapClick, Seen

ROOT = Path(__file__).parents[2]
HILL = ROOT / "tests" / "teaching" / "hill.yaml"
HOSTILE = """
game: inchon
title: <script>alert(1)</script>
prompt: '"><img src=x onerror=alert(1)> **bold** 5.3B'
phase: movement
units: [{id: '<i>"x', side: UN, hex: 0202, ma: 5}, {id: '<i>y', side: UN, hex: 0202, ma: 5}]
"""


def test_text_from_a_file_stays_text():
    html = Reader(tutor.play(HOSTILE)).unit('<i>"x').hex("0303").html
    assert not re.search("<(script|img|i>)", html)
    assert "&lt;script&gt;" in html and "<strong>bold</strong>" in html
    assert 'data-rule="inchon 5.3B"' in html


def test_an_error_in_a_callback_is_sent_to_the_page(monkeypatch):
    activity, sent = tutor.play(HILL), []
    monkeypatch.setattr(activity.panel, "tell", sent.append)
    monkeypatch.setattr(activity.controller, "click_hex", lambda _: 1 / 0)
    activity.panel.receive(MapClick("hex", "0303", 1))
    assert "ZeroDivisionError" in sent[0].text and len(activity.panel.failures) == 1
    assert activity.panel.screen["answers"] == 1


def test_picks_of_what_is_no_longer_there_are_dropped():
    reader = Reader(tutor.play(HILL))
    before = reader.html
    assert reader.hex("4040").unit("gone").html == before


def test_the_chart_waits_until_it_is_seen_and_then_follows_the_support():
    activity = tutor.battle(HILL)
    assert len(activity.children) == 2
    reader = Reader(activity).send(Seen())
    bars = activity.children[2].marks[0]
    before = list(bars.x)
    reader.enter("air", "20")
    # 34 against 8 on a hill is 3:1, and a 5 less 2 is the rulebook's 1/3.
    assert "1/3" in bars.x and "1/3" not in before
    assert sum(bars.y) == pytest.approx(1)


def test_five_hundred_steps_leak_no_widgets():
    activity = tutor.play(HILL)
    reader = Reader(activity).send(Seen()).press("next", "next", "done").hex("0504", "0604")
    before = len(ipywidgets.widgets.widget._instances)
    for _ in range(125):
        reader.press("attack", "back").hex("0504", "0604")
    assert len(activity.children) == 3
    assert len(ipywidgets.widgets.widget._instances) == before


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: tutor.watch(HILL), "no 'script'"),
        (lambda: tutor.check(HILL), "no 'exercise'"),
        (lambda: tutor.check("inchon/nothing-*"), "no scenario file matches"),
        (lambda: tutor.battle("inchon/zones/ring"), "needs a battle"),
        (lambda: tutor.play("inchon/zones/rign"), "inchon/zones/ring"),
        (lambda: tutor.drill("inchon", "zone"), "zones"),
        (lambda: tutor.load(HILL).ask("supply", unit="nobody"), "nobody"),
    ],
)
def test_a_wrong_call_names_its_cause(call, cause):
    with pytest.raises(BadInput, match=cause):
        call()


def test_importing_the_tutor_loads_no_widgets():
    code = "import sys, tutor; tutor.load('inchon/zones/ring').ask('zoc', side='UN'); sys.exit('ipywidgets' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], cwd=ROOT, check=False).returncode == 0
