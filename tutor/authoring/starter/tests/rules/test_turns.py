"""Section 2. What one question can show belongs in cases/."""

from tutor.engine.playthrough import Playthrough
from tutor.engine.procedure import Pick
from tutor.files.reading import read_scenario


def campaign():
    return Playthrough(read_scenario("starter-game/campaign").position)


def test_a_company_moves_once_in_a_turn():
    run = campaign()
    assert run.follow([Pick("move", ("Able",), ("0101",))]).value
    assert [reason.rule for reason in run.follow([Pick("move", ("Able",), ("0201",))]).faults] == ["2.1"]


def test_red_wins_after_five_turns():
    run = campaign()
    run.follow([Pick("done")] * 9)
    assert run.position.game.outcome(run.position) is None
    run.follow([Pick("done")])
    assert run.position.game.outcome(run.position).value.winner == "Red"
