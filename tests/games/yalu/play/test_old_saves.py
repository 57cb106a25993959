"""Games saved by the first release, in the middle of actions whose rules have changed since."""

from pathlib import Path

from tutor.engine.procedure import Pick, rolled
from tutor.files.saves import read_save

FORMATS = Path(__file__).parents[3] / "formats"


def test_a_deluxe_game_with_a_delayed_replacement_a_ride_and_an_ambush_under_way():
    saved = read_save(FORMATS / "save-1-yalu.json")
    run = saved.run
    assert (saved.notice, run.pending.rule) == ("", "16.3")
    assert [(a.by, a.turn, a.units[0].id) for a in run.position.state.schedule] == [("pusan", 9, "bn")]
    assert run.follow([rolled(1)]).value
    assert not run.follow([Pick("move", ("a",), ("0404",))]).value
    assert (run.position.units["a"].hex, run.position.units["b"].hex) == ("0403", "0603")


def test_a_classic_game_half_way_through_a_second_bombardment_of_one_hex():
    saved = read_save(FORMATS / "save-1-yalu-classic.json")
    assert (saved.notice, saved.run.pending.units) == ("", ("q",))
    assert saved.run.follow([rolled(6)]).value
