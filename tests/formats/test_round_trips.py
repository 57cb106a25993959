"""Whatever is accepted can be written and read back: every chart cell of every game, and every stored format."""

import json
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from functools import cache
from pathlib import Path
from random import Random

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from tutor import games
from tutor.engine.chart import ChartSpec
from tutor.engine.playthrough import Playthrough
from tutor.files.charts import read_chart, shipped_chart, write_chart
from tutor.files.components import Components, forms_of, parse_components, template, write_components
from tutor.files.faults import BadInput
from tutor.files.links import read_link, write_link
from tutor.files.reading import parse_scenario, read_scenario
from tutor.files.saves import parse_save, read_save, write_save
from tutor.files.scenario import Scenario
from tutor.files.shipped import shipped_scenarios
from tutor.files.writing import write_scenario
from tutor.teaching.classroom.codes import TAGS, Result, marks_of, read_code, write_code
from tutor.teaching.drill_session import DrillSession
from tutor.teaching.opponent.matches import seated, step
from tutor.teaching.progress import FORMAT, KIND, SECTIONS, read_progress

HERE = Path(__file__).parent
CHARTS = [(name, chart) for name in games.NAMES for chart in games.game_named(name).charts]
each_game = pytest.mark.parametrize("name", games.NAMES)
NUMBERS = [
    *(
        f"{sign}{whole}{rest}"
        for sign in ("", "+", "-", "−")
        for whole in ("", 0, 1, 12, 99)
        for rest in ("", "½", "⅓")
    ),
    *(f"{whole}{rest}" for whole in (0, 1, 99) for rest in (".5", ",25", ".33", ".125", ".999", ".0", "/3", "/97 1/2")),
    *("0.333333333", "1 1/2", "100", "999", "1:10", "10:15", "12-1", "0-99", "99+", "up to 0", "x0.33", "[x12.5]*"),
]
WORDS = [
    "Hill 17",
    "=1+1",
    "'a",
    '="b"',
    "-",
    "none",
    "a,b;c",
    '"',
    "<b>",
    "인천",
    "é–ü",
    "\x01x\x85",
    "#N/A",
    "x " * 70,
]


def typings(random, ours, count):
    """What an owner might type: our own values, numbers in every spelling, and slips of both."""
    yield from (*ours, *NUMBERS)
    pieces = [*"".join(ours), *"0123456789./,:-+*½ "]
    for _ in range(count):
        text = random.choice(random.choice([ours, NUMBERS]))
        at = random.randint(0, len(text))
        yield text[:at] + random.choice(pieces) + text[at + random.randint(0, 1) :]


@cache
def accepted(name, chart):
    """Each text that the chart's own parser takes, with its value."""
    ours = shipped_chart(games.game_named(name), chart)
    texts = sorted({str(cell.value) for cells in ours.rows.values() for cell in cells.values()})
    found = {}
    for text in typings(Random(chart), texts, 1000):
        with suppress(ValueError):
            if text.strip():
                found[text] = ours.spec.parse(text.strip())
    return found


def filled(name, chart, random):
    """The chart with an owner's value in every cell."""
    components = Components(games.game_named(name))
    form, texts = forms_of(components.game)[chart], list(accepted(name, chart))
    rows = {row: {c: form.spelled(row, c, random.choice(texts)) for c in form.columns} for row in form.rows({})}
    return components.with_sheet(chart, rows)


@pytest.mark.parametrize(("name", "chart"), CHARTS)
def test_every_chart_cell_reads_back_from_every_file(name, chart):
    game, random = games.game_named(name), Random(1)
    for text, value in accepted(name, chart).items():
        assert game.charts[chart].parse(str(value)) == value, text
    for suffix in (".xlsx", ".csv", ".csv", ".csv"):
        components = filled(name, chart, random)
        assert Components(game).with_file(chart, "", template(components, chart, suffix)) == components
        assert parse_components(write_components(components), "") == components
        assert read_chart(game, chart, write_chart(game, components.charts[chart])) == components.charts[chart]


def test_a_chart_refuses_what_it_could_not_read_back():
    spec = ChartSpec("costs", "Costs", "ground", ("cost",), lambda text: Fraction(float(text)))
    assert spec.read("2") == 2
    with pytest.raises(ValueError, match="would be stored as '1/2'"):
        spec.read("0.5")


@each_game
def test_counters_maps_and_readings_read_back(name):
    nothing, random = Components(games.game_named(name)), Random(name)
    legend = nothing.game.legend
    for sheet, form in forms_of(nothing.game).items():
        if sheet in nothing.game.charts:
            continue
        components, rows = nothing, form.rows({})
        texts = [*WORDS, "yes", "X", "0", "7", "12.0", *legend.terrain, *legend.places]
        for _ in range(40):
            at, column = random.randrange(len(rows)), random.choice([*form.columns, form.columns[-1]])
            for text in (*random.sample(texts, 3), rows[at - 1]):
                with suppress(ValueError):
                    components = components.with_cell(sheet, rows[at], column, text)
                    break
        assert components.count(sheet)
        assert parse_components(write_components(components).encode(), "") == components
        for suffix in (".csv", ".xlsx") if len(rows) < 300 else (".csv",):
            assert nothing.with_file(sheet, "", template(components, sheet, suffix)) == components


def with_owners_chart(position, chart, random):
    """A game may ask more of a whole chart, as MacArthur does of its deck's size. Then our cells are shuffled."""
    game = position.game
    changed = position.but(charts={**position.charts, **filled(game.name, chart, random).charts})
    if not any(game.flaws(changed)):
        return changed
    form = forms_of(game)[chart]
    rows = [{column: form.ours(row, column) for column in form.columns} for row in form.rows({})]
    shuffled = dict(zip(form.rows({}), random.sample(rows, len(rows)), strict=True))
    return position.but(charts={**position.charts, chart: form.chart(shuffled)})


def small_scenarios(name):
    game = games.game_named(name)
    paths = shipped_scenarios(game.base or name)
    return [found.replace(game.base or name, name, 1) for found, path in paths.items() if path.stat().st_size < 4000]


@each_game
def test_a_scenario_and_its_link_read_back_with_an_owners_charts(name):
    game, random = games.game_named(name), Random(name)
    compared = 0
    for source in random.sample(small_scenarios(name), 12):
        try:
            scenario = read_scenario(source)
        except BadInput:  # an edition cannot play every scenario of its base game
            assert game.base
            continue
        position = with_owners_chart(scenario.position, random.choice(list(game.charts)), random)
        scenario = replace(scenario, position=position, title=random.choice(WORDS))
        text = write_scenario(scenario)
        assert parse_scenario(text.encode()) == read_link(write_link(text)) == scenario, source
        compared += 1
    assert compared > 4


@given(st.text(), st.text())
def test_any_words_survive_a_scenario_file_and_a_link(title, prompt):
    scenario = Scenario(position=parse_scenario("game: inchon").position, title=title, prompt=prompt)
    text = write_scenario(scenario)
    assert parse_scenario(text.encode()) == read_link(write_link(text)) == scenario


@each_game
def test_a_save_reads_back_at_any_step_with_an_owners_charts(name):
    game, random = games.game_named(name), Random(name)
    source = next(found for found in shipped_scenarios(name) if found.count("/") == 1)
    position = read_scenario(source).position
    chart = "terrain" if "terrain" in game.charts else next(iter(game.charts))
    run = Playthrough(with_owners_chart(position, chart, random), seed=1)
    players = seated(position, ("random", "random"), 1)
    for title in random.sample(WORDS, 3):
        for _ in range(random.randint(1, 12)):
            if run.pending:
                step(run, players)
        text = write_save(run, title=title)
        saved = parse_save(text.encode())
        assert (saved.run.position, saved.run.log, saved.title, saved.notice) == (run.position, run.log, title, "")
        assert saved.run.random.getstate() == run.random.getstate()


results = st.tuples(st.integers(0, 2 * 10**9) | st.floats(0, 2e9), st.booleans())
histories = st.dictionaries(st.text(), st.lists(results, max_size=12), max_size=3)


@given(st.fixed_dictionaries(dict.fromkeys(SECTIONS, histories)))
def test_progress_reads_back(sections):
    progress = read_progress(json.dumps({"kind": KIND, "format": FORMAT, **sections}), "")
    assert progress.rules.keys() == sections["rules"].keys()
    assert read_progress(json.dumps(progress.as_json()).encode(), "") == progress


tags, counts = st.integers(0, TAGS - 1), st.integers(0, 31)


@given(st.sampled_from(games.NAMES), tags, tags, counts, counts, st.lists(st.text(), max_size=8))
def test_a_result_code_reads_back(name, number, tag, asked, right, troubles):
    assume(right <= asked)
    result = Result(number, tag, asked, right, marks_of(troubles))
    assert read_code(name, write_code(name, result)) == result


@each_game
@settings(max_examples=3)
@given(st.integers(0, 10**6), st.lists(st.booleans(), min_size=2, max_size=3))
def test_a_drill_session_reads_back_before_and_after_each_answer(name, seed, answers):
    session = DrillSession(name, seed=seed)
    for right in answers:
        drill = session.drill
        session.submit(drill.solution if right or not drill.mistakes else drill.mistakes[0].answer)
        if right:
            session.next()
        restored = DrillSession.restore(json.loads(json.dumps(session.state())))
        assert (restored.state(), restored.drill.scenario) == (session.state(), session.drill.scenario)


def test_a_decimal_cost_that_the_first_release_stored_opens():
    components = parse_components((HERE / "components-1-decimal.json").read_bytes(), "")
    assert (components.entries("counters"), components.count("terrain")) == ({"1/226": {"cf": "5"}}, 3)
    for charts in (components.charts, read_save(HERE / "save-1-decimal.json").run.position.charts):
        assert charts["terrain"].rows["road"]["mech"].value == Fraction(33, 100)
