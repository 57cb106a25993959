"""Games saved by the first release, in the middle of actions whose steps have changed since."""

from pathlib import Path

from tutor.engine.procedure import Pick, rolled
from tutor.files.saves import parse_save, read_save, write_save

FORMATS = Path(__file__).parents[3] / "formats"


def reopened(name):
    """Opened, then saved and opened again, as by a reload."""
    first = read_save(FORMATS / f"save-1-forgotten-war-{name}.json")
    second = parse_save(write_save(first.run))
    assert (first.notice, second.notice, second.run.log) == ("", "", first.run.log)
    return second.run


def test_a_landing_roll_stands_and_the_other_craft_still_come_in():
    run = reopened("landing")
    assert run.pending.sheet.column == "success"
    assert run.follow([Pick("combat-mode")]).value
    assert (run.position.units["a"].hex, run.position.units["a"].aboard) == ("B04.04", "")
    assert run.follow([Pick("move", ("second",), ("B04.06",)), Pick("land", ("second",))]).value
    assert run.follow([rolled(9), Pick("combat-mode")]).value
    assert (run.position.units["b"].aboard, run.position.state.landings_rolled) == ("", True)


def test_air_combat_between_two_loss_dice():
    run = reopened("air")
    assert (run.position.units["F1"].lost, run.pending.units) == (1, ("M2",))
    assert run.follow([rolled(1)]).value
    assert (run.position.units["M2"].lost, run.position.state.older_save) == (0, False)
