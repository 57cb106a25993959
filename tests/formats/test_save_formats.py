"""A save of every format opens whole. Never write these files again: add one for each new format."""

from pathlib import Path

from tutor.engine.procedure import Pick, Roll
from tutor.files.saves import FORMAT, read_save

HERE = Path(__file__).parent


def test_every_format_has_a_file():
    assert all((HERE / f"save-{number}.json").is_file() for number in range(1, FORMAT + 1))


def test_format_1_opens_in_the_middle_of_the_first_landing():
    saved = read_save(HERE / "save-1.json")
    run, position = saved.run, saved.run.position
    assert (saved.players, saved.title, saved.notice) == ({"UN": "human", "NKPA": "practice"}, "Wolmi-do", "")
    assert (position.turn, position.phase, position.units["3/5"].hex) == (1, "first-landing", "1410")
    assert isinstance(run.pending, Roll) and run.pending.units == ("3/5",)
    assert Pick("support", ("Mansfield", "Dehaven"), number=5) in [entry.pick for entry in run.log]
    assert len(position.marked("mines")) == 4
    assert {reason.secret_to for entry in run.log for reason in entry.reasons} == {"", "NKPA"}


def test_format_1_with_a_journal_and_a_trail_has_its_slips_and_its_way_back():
    saved = read_save(HERE / "save-1-journal.json")
    doubted, refused = saved.journal.slips
    assert (doubted.kind, refused.kind, refused.pick) == ("doubted", "refused", Pick("move", ("1/5",), ("0505",)))
    assert len(doubted.where.reopened().position.at("0202")) == 4
    assert saved.trail.picks[-1] == Pick("move", ("1/5",), ("0302",))
    assert saved.trail.start.reopened().position.units["2/1"].hex == "0203"
