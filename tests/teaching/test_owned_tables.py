"""The combat lessons on an owner's table, and the figures in their words."""

import json
import re
from fnmatch import fnmatch
from functools import cache
from pathlib import Path

import pytest

import tutor
from tests.test_lessons import test_a_demonstration_plays_to_its_end as demonstration_plays
from tests.test_lessons import test_an_exercise_takes_its_solution_and_explains_its_wrong_answers as exercise_holds
from tutor import games
from tutor.files.components import Components, forms_of, write_components
from tutor.files.declared import counter_values
from tutor.files.figures import FIGURE, as_written
from tutor.files.reading import parse_scenario, read_exercise, read_scenario
from tutor.files.shipped import shipped_scenarios
from tutor.files.variations import variation_texts
from tutor.files.writing import write_scenario
from tutor.teaching import owner
from tutor.teaching.drills import make_drill
from tutor.teaching.figures import printed_value, with_figures
from tutor.teaching.fingerprint import words_of
from tutor.ui.markup import prose
from tutor.ui.messages import Greeting, Stored

LESSONS = Path(__file__).parents[2] / "lessons"
COMBAT_LESSONS = {
    "inchon": "10-*",
    "yalu": "10-*",
    "yalu-classic": "5-*",
    "korea95": "07-*",
    "forgotten-war": "ocs-[67]-*",
}
"""MacArthur has no combat table."""


@pytest.fixture(autouse=True)
def nobodys_afterwards():
    yield
    owner.adopt({})


def own_table(game_name, by):
    """Each roll reads what ours has so many rows further down."""
    game = games.game_named(game_name)
    form = forms_of(game)["combat"]
    rows = form.rows({})
    source = {row: rows[min(max(n + by, 0), len(rows) - 1)] for n, row in enumerate(rows)}
    cells = {row: {column: form.ours(source[row], column) for column in form.columns} for row in rows}
    components = Components(game).with_sheet("combat", cells)
    owner.adopt({game_name: write_components(components)})
    return components.charts["combat"]


@cache
def activities(game):
    """The scenarios that its combat lessons show, and the topics that they drill."""
    scenarios, topics = [], []
    for path in sorted((LESSONS / game).glob(f"{COMBAT_LESSONS[game]}.ipynb")):
        for cell in json.loads(path.read_text(encoding="utf-8"))["cells"]:
            for call, given in re.findall(r"tutor\.(\w+)\((.*)\)", "".join(cell["source"])):
                names = re.findall(r'"([^"]+)"', given)
                if call == "drill":
                    topics += names[1:]
                else:
                    scenarios += [name for each in names for name in shipped_scenarios(game) if fnmatch(name, each)]
    return {name: read_scenario(name) for name in scenarios}, topics


@pytest.mark.parametrize("by", [1, -1])
@pytest.mark.parametrize("game", COMBAT_LESSONS)
def test_nine_in_ten_of_the_combat_activities_use_a_table_one_row_off(game, by, monkeypatch):
    table, (scenarios, topics) = own_table(game, by), activities(game)
    positions = {topic: make_drill(game, topic, 1).position for topic in topics}
    for name, ours in scenarios.items():
        if ours.position.game.name != game:  # The other edition, shown for comparison.
            continue
        theirs = owner.owned(ours)
        positions[name] = theirs.position
        monkeypatch.setitem(exercise_holds.__globals__, "read_scenario", lambda _, theirs=theirs: theirs)
        if theirs.script:
            demonstration_plays(name)
        if theirs.exercise:
            exercise_holds(name)
    kept = [name for name, position in positions.items() if position.charts["combat"] != table]
    print(f"{game} {by:+}: {len(positions) - len(kept)} of {len(positions)}; ours in {kept}")
    assert len(positions) >= 10
    assert len(kept) <= len(positions) / 10, kept
    assert all(positions[name].remark for name in kept)


def test_a_caption_gives_the_roll_that_reads_its_result_on_the_owners_table():
    """Ours has 1/3 on row 3 at 3:1. One row lower it is on row 4, which with 2 off the die takes a 6."""
    table = own_table("inchon", -1)
    assert str(table.rows["4"]["3:1"].value) == "1/3"
    beat = owner.owned(read_scenario("inchon/odds/ratio")).script[2]
    assert "you roll a 6." in beat.predict
    assert [(option.text, option.right) for option in beat.options] == [
        ("Row 4", True),
        ("Row 6", False),
        ("Row 8", False),
    ]
    assert "Row 4 at 3:1 reads **1/3**" in beat.say


def test_a_fixed_die_still_gives_what_the_prompt_promises():
    ours = read_scenario("korea95/retreats/play")
    for by in (1, -1):
        own_table("korea95", by)
        theirs = owner.owned(ours)
        question = theirs.questions[0]
        assert theirs.dice == (question.arguments["roll"],)
        assert (question.answer(theirs.position)["result"], theirs.position.remark) == ("D2", "")


BATTLE = """
game: inchon
like: inchon/results/pay
script:
  - say: SAY
    play: [{do: attack, units: [1/5, 2/5, 3/5], hexes: [0403]}, {roll: 5}]
"""


@pytest.mark.parametrize(
    ("written", "shown", "kept"),
    [
        ("A <roll=5> gives 1/3.", "A 6 gives 1/3.", False),
        ("An <roll+3=8> less 5, or a <roll+2=7> less 4.", "A 9 less 5, or an 8 less 4.", False),
        ("The result is 1/3.", "The result is 1/3.", False),
        ("A <roll=5> gives <result=1/3>.", "A 6 gives 1/3.", False),
        ("A 5 gives <result=1/3>.", "A 5 gives 1/3 [ours].", True),
        ("A 1 would have been <result=0/*3>.", "A 1 would have been 0/*3 [ours].", True),
        ("Of the six faces, <from combat=2> cost a step.", "Of the six faces, 2 [ours] cost a step.", True),
        ("There was little risk.", "There was little risk.", True),
    ],
)
def test_words_follow_the_dice_or_else_keep_our_table_and_mark_its_values(written, shown, kept):
    table = own_table("inchon", -1)
    scenario = owner.owned(parse_scenario(BATTLE.replace("SAY", written)))
    assert (scenario.script[0].say, scenario.position.charts["combat"] != table) == (shown, kept)
    assert "[ours]" not in write_scenario(scenario)


def test_a_figure_reads_as_plain_text_and_is_written_back_as_a_figure():
    scenario = parse_scenario(BATTLE.replace("SAY", "A <roll=5> is <b>not</b> <5>."))
    assert scenario.script[0].say == "A 5 is <b>not</b> <5>."
    assert "A <roll=5> is" in write_scenario(scenario)


def names_something(found, position):
    if found["sources"]:
        return set(found["sources"].split()) <= {*position.charts, *counter_values(position.game).names}
    return found["roll"] or found["result"] or printed_value(found, position)


def test_each_shipped_figure_is_what_the_engine_gives():
    figured = [name for name, path in shipped_scenarios().items() if FIGURE.search(path.read_text("utf-8"))]
    assert len(figured) > 10
    figured += [name for game in games.NAMES for name, text in variation_texts(game).items() if FIGURE.search(text)]
    for scenario in map(read_exercise, figured):
        assert words_of(with_figures(scenario)) == words_of(scenario), scenario.source
        for found in FIGURE.finditer(" ".join(map(as_written, words_of(scenario)))):
            assert names_something(found, scenario.position), (scenario.source, found[0])


HILL = """
game: inchon
map: {terrain: {hill: [0203]}}
units: [{id: A, side: UN, hex: 0202, ma: 10}]
script:
  - say: Of its <counter A ma=10> MP, 2 such hexes would take <chart terrain hill non-mech=2> each.
    question: {ask: move, unit: A, path: [HEX]}
"""


def own_hills():
    components = Components(games.game_named("inchon")).with_cell("terrain", "hill", "non-mech", "7/2")
    owner.adopt({"inchon": write_components(components)})


@pytest.mark.parametrize(("hex_", "cost"), [("0201", "3½"), ("0203", "2 [ours]")])
def test_a_charts_figure_is_the_owners_or_is_marked_as_ours(hex_, cost):
    own_hills()
    said = owner.owned(parse_scenario(HILL.replace("HEX", hex_))).script[0].say
    assert said == f"Of its 10 MP, 2 such hexes would take {cost} each."
    assert ('class="tutor-ours"' in prose(said, "inchon")) == ("ours" in cost)


def test_a_total_keeps_our_chart_even_where_play_would_not_show_the_difference():
    """Nothing enters the hill, but the words speak of doing so."""
    own_hills()
    written = HILL.replace("HEX", "0201").replace("each.", "each, leaving <from terrain ma=6>.")
    scenario = owner.owned(parse_scenario(written))
    assert scenario.script[0].say == "Of its 10 MP, 2 such hexes would take 2 [ours] each, leaving 6 [ours]."
    assert "keeps our Terrain Effects Chart" in scenario.position.remark


def test_totals_and_options_are_marked_only_if_what_they_rest_on_differs():
    """The scenario's 1/32 has a CF of 5, and the owner's a 9. No PR differs."""
    components = Components(games.game_named("inchon")).with_cell("counters", "1/32", "cf", "9")
    owner.adopt({"inchon": write_components(components)})
    _, odds, skill, _ = owner.owned(read_scenario("inchon/odds/ratio")).script
    assert "7 + 7 + 7 + 5 [ours] = 26 [ours]" in odds.predict
    assert {option.text for option in odds.options} == {"4:1 [ours]", "3:1 [ours]"}
    assert "[ours]" not in skill.predict and "The gap of 2 comes off" in skill.say


def test_a_lessons_table_takes_the_owners_figures_when_the_browser_answers():
    table = tutor.table("inchon", "| Hill | Stream |\n|---|---|\n| <chart terrain hill non-mech> | <b> & co |")
    assert "<i>2</i>" in table.regions()["table"] and "&lt;b&gt; &amp; co" in table.regions()["table"]
    own_hills()
    table.panel.receive(Greeting(components={"inchon": Stored(text=owner.adopted()["inchon"])}))
    assert "<b>3½</b>" in table.regions()["table"] and "stand-in" not in table.regions()["table"]


@pytest.mark.parametrize("table", ["| <chart terrain bog mech> |", "| <chart combat x 1:1> |", "|---|", "no-such"])
def test_a_table_that_cannot_be_read_is_refused(table):
    with pytest.raises(tutor.BadInput):
        tutor.table("inchon", table)


def test_each_shipped_table_is_filled_in():
    tables = sorted((LESSONS.parent / "scenarios").glob("*/tables/*.md"))
    assert tables
    for path in tables:
        html = tutor.table(path.parts[-3], path.stem).regions()["table"]
        assert "<i>" in html and "&lt;" not in html, path
