"""A file of each stored format opens whole. Add files here; never change one."""

from fractions import Fraction
from pathlib import Path

from tutor.engine.procedure import Pick
from tutor.engine.question import Question
from tutor.files.charts import read_chart
from tutor.files.reading import read_scenario
from tutor.files.scenario import FORMAT, Beat, Exercise, Mistake
from tutor.games import game_named

HERE = Path(__file__).parent


def test_each_format_has_its_file():
    assert all((HERE / f"scenario-{number}.yaml").is_file() for number in range(1, FORMAT + 1))


def test_scenario_format_1():
    scenario = read_scenario(HERE / "scenario-1.yaml")
    position, board = scenario.position, scenario.position.board
    assert (scenario.title, scenario.prompt) == ("Every key of format 1", "Where must the Marines stop?")
    assert (position.turn, position.side, position.phase) == (3, "NKPA", "movement")
    assert (position.state.air_points, position.state.station_lost) == (4, True)
    assert [board.terrain[hex_] for hex_ in ("0101", "0202", "0404", "0606")] == ["hill", "rural", "urban", "hill"]
    assert board.between("0203", "0202") == {"minor-river"}
    assert board.routes == {"road": (("0201", "0202", "0302"),)}
    assert (board.place("inchon"), board.labels) == ({"0201"}, {"0404": "Café Sosa"})
    assert position.control["0201"] == "UN"
    assert position.markers == {"ip": ("0404",), "nkpa-ferry": ("0505/0506",)}
    marines, guards = position.named(["1/5", "Guards"])
    assert (marines.hex, marines.cf, marines.formation, marines.spent) == ("0202", 7, "1-marine", Fraction(3, 2))
    assert (guards.side, guards.type, guards.oos, guards.reduced) == ("NKPA", "security", 1, True)
    assert position.charts["terrain"].rows["hill"]["non-mech"].value == 3
    assert scenario.questions == (Question("move", {"unit": "1/5", "path": ("0302", "0303")}, {"cost": 2}, ("9.6",)),)
    assert (scenario.phases, scenario.dice) == (1, (3, 6))
    assert scenario.script == (
        Beat(
            say="The Marines take the road.",
            predict="What does it cost?",
            play=(Pick("move", ("1/5",), ("0302",)), Pick("roll", number=3), Pick("done")),
            refused=True,
            question=Question("zoc", {"side": "NKPA"}),
            show=(),
            units=("1/5",),
            hexes=("0302",),
        ),
    )
    assert scenario.exercise == Exercise(
        key="cost",
        hints=("Only the first step is along the road.",),
        wrong=(Mistake("The road ends in 0302.", "3/2"),),
        rules=("9.6",),
        guides=False,
    )


def test_chart_format_1():
    rows = read_chart(game_named("inchon"), "terrain", (HERE / "terrain-1.csv").read_bytes()).rows
    assert [rows["hill"]["non-mech"].value, rows["urban"]["mech"].value] == [3, Fraction(3, 2)]
