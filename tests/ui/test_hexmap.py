import json
import subprocess
import sys

import pytest

from tests.ui.drawing_samples import campaign, harbour, plain, position, unit
from tutor.engine.look import Marks
from tutor.ui.hexmap import HexMap


@pytest.fixture
def rig(monkeypatch):
    """A map, its painter, the states that it sends, and the picks that it reports."""
    sent, picks = [], []
    hexmap = HexMap(lambda h: picks.append(("hex", h)), lambda u: picks.append(("unit", u)))
    painter = hexmap.widget.controls[0].widget
    monkeypatch.setattr(painter, "_send", lambda message, buffers=None: sent.append(message["state"]))
    return hexmap, painter, sent, picks


def test_terrain_is_sent_once_for_each_board(rig):
    hexmap, _, sent, _ = rig
    for shown in (harbour(), harbour(), harbour().without(["226"]), position(plain())):
        hexmap.show(shown)
    assert ["board" in state for state in sent] == [True, False, True]


def test_a_move_on_a_full_map_is_one_small_message(rig):
    hexmap, _, sent, _ = rig
    start = campaign()
    hexmap.show(start)
    hexmap.show(start.updating(["u0"], hex="0707"), Marks((("0707", "lit"),), halos={"u0": "picked"}))
    assert len(sent) == 2
    assert len(json.dumps(sent[1])) < 8000


def test_the_state_always_holds_every_counter(rig):
    hexmap, painter, _, _ = rig
    now = campaign()
    for i in range(30):
        now = now.updating([f"u{i}"], hex="0707").without([f"u{149 - i}"]).with_units([unit(f"new{i}", "0808")])
        hexmap.show(now)
        drawn = {id_: found["hex"] for id_, found in (painter.counters | painter.changes).items() if found}
        assert drawn == {id_: found.hex for id_, found in now.units.items()}


def test_picks_of_what_is_no_longer_there_are_dropped(rig):
    hexmap, painter, _, picks = rig
    hexmap.show(harbour())
    for message in ({"hex": "0304"}, {"unit": "1/5"}, {"hex": "4040"}, {"unit": "gone"}):
        painter._handle_custom_msg(message, [])
    assert picks == [("hex", "0304"), ("unit", "1/5")]


def test_a_map_loads_no_numpy_and_leaves_branca_able_to_use_it():
    code = (
        "import sys, tutor; tutor.watch('inchon/zones/ring'); assert 'numpy' not in sys.modules;"
        "import branca.utilities; assert branca.utilities.write_png([[0, 1]]).startswith(b'\\x89PNG')"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
