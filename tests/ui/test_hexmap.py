import json

import pytest

from tests.ui.drawing_samples import campaign, harbour, plain, position, unit
from tutor.engine.look import Marks
from tutor.ui.hexmap import HexMap


@pytest.fixture
def rig(monkeypatch):
    """A map, its painter, and the states that it sends."""
    sent = []
    hexmap = HexMap()
    painter = hexmap.widget.controls[0].widget
    monkeypatch.setattr(painter, "_send", lambda message, buffers=None: sent.append(message["state"]))
    return hexmap, painter, sent


def test_terrain_is_sent_once_for_each_board(rig):
    hexmap, _, sent = rig
    for shown in (harbour(), harbour(), harbour().without(["226"]), position(plain())):
        hexmap.show(shown)
    assert ["board" in state for state in sent] == [True, False, True]


def test_a_move_on_a_full_map_is_one_small_message(rig):
    hexmap, _, sent = rig
    start = campaign()
    hexmap.show(start)
    hexmap.show(start.updating(["u0"], hex="0707"), Marks((("0707", "lit"),), halos={"u0": "picked"}))
    assert len(sent) == 2
    assert len(json.dumps(sent[1])) < 8000


def test_the_state_always_holds_every_counter(rig):
    hexmap, painter, _ = rig
    now = campaign()
    for i in range(30):
        now = now.updating([f"u{i}"], hex="0707").without([f"u{149 - i}"]).with_units([unit(f"new{i}", "0808")])
        hexmap.show(now)
        drawn = {id_: found["hex"] for id_, found in (painter.counters | painter.changes).items() if found}
        assert drawn == {id_: found.hex for id_, found in now.units.items()}
