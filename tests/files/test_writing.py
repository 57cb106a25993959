from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tutor.engine.board import Board
from tutor.engine.grid import hexside
from tutor.engine.procedure import Pick
from tutor.engine.question import Question, plain
from tutor.engine.rules import Overlay
from tutor.files.reading import parse_pick, parse_question, parse_scenario, parse_value
from tutor.files.scalars import folded
from tutor.files.scenario import Beat, Exercise, Mistake, Scenario
from tutor.files.writing import write_pick, write_question, write_scenario, write_value

BLANK = parse_scenario("game: inchon\nmap: {corners: [0101, 0404]}").position
GAME, HEXES = BLANK.game, sorted(BLANK.board.terrain)
PAIRS = [(a, b) for a in HEXES for b in BLANK.board.neighbours[a]]

AWKWARD = [
    "null",
    "~",
    "<<",
    "*2/0",
    "a: b",
    "# c",
    "- d",
    "'",
    "<script>",
    "=1",
    "a\n b\n\nc",
    "x " * 90,
    "a,b",
    "0101",
]
texts = st.text(max_size=12) | st.sampled_from(AWKWARD)
names = texts.map(lambda text: text.strip()[:20].strip()).filter(bool)
hexes = st.sampled_from(HEXES)
costs = st.fractions(0, 20, max_denominator=6)


def tuples(items):
    return st.lists(items, max_size=3).map(tuple)


@st.composite
def scenarios(draw):
    ids = draw(st.lists(names, min_size=1, max_size=4, unique_by=folded))
    units = [
        GAME.unit_type(
            id=id_,
            side=GAME.sides[index % 2],
            hex=HEXES[index * 3],
            type=draw(st.sampled_from(["infantry", "armor", "marine"])),
            back_cf=draw(st.none() | st.integers(0, 9)),
            spent=draw(costs),
            shocked=draw(st.booleans()),
        )
        for index, id_ in enumerate(ids)
    ]
    board = Board(
        GAME.grid,
        {hex_: draw(st.sampled_from(["rural", "hill", "urban"])) for hex_ in HEXES},
        {"han": (hexside(*draw(st.sampled_from(PAIRS))),)},
        {"road": (draw(st.sampled_from(PAIRS)),)},
        {"inchon": draw(st.frozensets(hexes, min_size=1, max_size=2))},
        draw(st.dictionaries(hexes, texts, max_size=2)),
    )
    position = BLANK.with_units(units).but(
        board=board,
        turn=draw(st.integers(2, 9)),
        side=draw(st.sampled_from(GAME.sides)),
        phase=draw(st.sampled_from(GAME.phases)).name,
        control=draw(st.dictionaries(hexes, st.sampled_from(GAME.sides), max_size=2)),
    )
    position = position.with_markers("ip", draw(st.sets(hexes, max_size=2))).with_state(
        station_lost=draw(st.booleans())
    )
    if GAME.options and draw(st.booleans()):
        position = position.under(draw(st.sampled_from(list(GAME.options.values()))))
    unit = st.sampled_from(ids)
    picks = st.builds(Pick, st.sampled_from(["move", "roll", "done"]), tuples(unit), tuples(hexes), st.integers(0, 6))
    questions = st.builds(
        Question,
        st.just("move"),
        st.fixed_dictionaries({"unit": unit, "path": tuples(hexes)}),
        st.fixed_dictionaries({"cost": st.none() | costs.map(plain)}, optional={"legal": st.booleans()}),
        tuples(st.sampled_from(["5.3", "9.6A"])),
    )
    shows = tuples(st.sampled_from(list(GAME.layers)))
    beats = st.builds(Beat, texts, tuples(picks), question=st.none() | questions, predict=texts, show=st.none() | shows)
    wrong = tuples(st.builds(Mistake, texts, st.none() | costs.map(plain)))
    exercises = st.builds(Exercise, key=st.just("cost"), hints=tuples(texts), wrong=wrong, guides=st.booleans())
    goals = st.builds(Exercise, goal=st.tuples(questions), solution=tuples(picks))
    return Scenario(
        position=GAME.prepare(position),
        title=draw(texts),
        questions=(draw(questions),),
        show=draw(shows),
        dice=draw(tuples(st.integers(1, 6))),
        script=draw(tuples(beats)),
        exercise=draw(st.none() | exercises | goals),
    )


@settings(derandomize=True, deadline=None, max_examples=80)
@given(scenarios())
def test_what_is_written_reads_back_equal(scenario):
    assert parse_scenario(write_scenario(scenario).encode()) == scenario
    position, (question,) = scenario.position, scenario.questions
    assert parse_question(write_question(question), position) == question
    assert parse_value(write_value(question.expect["cost"]), position, "move", "cost") == question.expect["cost"]
    for pick in (pick for beat in scenario.script for pick in beat.play):
        assert parse_pick(write_pick(pick), position) == pick


def test_defaults_and_our_chart_cells_are_left_out():
    text = write_scenario(
        parse_scenario(
            "game: inchon\nturn: 2\nunits: [{id: a, side: un, hex: 202, size: battalion, cf: 7}]\n"
            'charts: {terrain: "terrain;non-mech;mech\\nhill;;2,5"}'
        )
    )
    assert "\n  - {id: a, side: UN, hex: 0202, cf: 7" in text
    assert text.endswith("charts:\n  terrain: |-\n    terrain,non-mech,mech\n    hill,,5/2\n")
    assert "turn" not in text
    assert "battalion" not in text


def test_a_pick_is_one_short_line():
    assert write_pick(Pick("move", ("1/5",), ("0301", "0302"))) == "{do: move, units: [1/5], hexes: [0301, 0302]}"
    assert [write_pick(Pick("done")), write_pick(Pick("roll", number=3))] == ["done", "{roll: 3}"]


def test_a_shipped_maps_ferries_stay_lost():
    position = parse_scenario("game: inchon\nmap: inchon").position
    assert position.marked("nkpa-ferry")
    scenario = Scenario(position=position.with_markers("nkpa-ferry", ()))
    assert "map: inchon\nmarkers: {nkpa-ferry: []}" in write_scenario(scenario)
    assert parse_scenario(write_scenario(scenario)) == scenario


def test_a_changed_map_is_not_written_by_its_old_name():
    board = replace(BLANK.board, name="inchon")
    assert "corners: [0101, 0404]" in write_scenario(Scenario(position=BLANK.but(board=board)))


def test_an_overlay_that_no_file_can_name_is_not_dropped_silently():
    with pytest.raises(ValueError, match="careless"):
        write_scenario(Scenario(position=BLANK.under(Overlay("careless", "", "misreading"))))
