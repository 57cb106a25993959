"""The suite catches each kind of fault, planted here as an overlay on Inchon."""

from dataclasses import replace

import pytest

from tests.conformance.entrants import entrant
from tests.games.inchon.table import nkpa, table, un
from tutor.conformance import Match, play
from tutor.engine.procedure import Choice, Note
from tutor.engine.rules import Overlay
from tutor.engine.ruling import Reason
from tutor.games.inchon.play.secrets import censored
from tutor.teaching.opponent.choices import DeadEnd


def examine(monkeypatch, tamper, **changes):
    planted = Overlay("planted", "A planted fault", "option")
    planted.amends(censored)(lambda before, position, stop: tamper(before(position, stop)))
    position = table(un("a", "0202"), nkpa("x", "0707"), turn=15, options=["16.7"], markers={"mines": ["0404"]})
    position = (
        position.with_state(replacements=5)
        .but(board=replace(position.board, routes={"road": (("0101", "0102"),)}))
        .under(planted)
    )
    joined = replace(entrant("inchon"), agreement=None, **changes)
    monkeypatch.setitem(position.game.options, "planted", planted)
    monkeypatch.setattr(play, "start_of", lambda *_: position)
    return play.examine(joined, Match("planted"), probe_every=2)


def on(kind, change):
    return lambda stop: change(stop) if isinstance(stop, kind) else stop


def test_a_sound_game_passes(monkeypatch):
    assert examine(monkeypatch, lambda stop: stop).pending is None


@pytest.mark.parametrize(
    ("tamper", "complaint"),
    [
        (on(Choice, lambda stop: replace(stop, offers=())), "no legal answer"),
        (on(Note, lambda stop: replace(stop, reasons=(Reason("99.9", "So."),))), "no rule 99.9"),
        (on(Choice, lambda stop: replace(stop, prompt=str(stop.position.marked("mines")))), "what is hidden"),
        (on(Choice, lambda stop: replace(stop, prompt=str(id(stop.position.board)))), "a save changed"),
    ],
)
def test_a_planted_fault_is_caught(monkeypatch, tamper, complaint):
    with pytest.raises((AssertionError, DeadEnd), match=complaint):
        examine(monkeypatch, tamper)


@pytest.mark.parametrize(
    ("changes", "complaint"), [({"most_steps": 3}, "still going"), ({"invariants": lambda *_: ["broken"]}, "broken")]
)
def test_an_endless_game_or_a_broken_invariant_is_caught(monkeypatch, changes, complaint):
    with pytest.raises(AssertionError, match=complaint):
        examine(monkeypatch, lambda stop: stop, **changes)
