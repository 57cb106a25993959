"""An owner's components in lessons, drills, the sandbox and whole games."""

import json
from dataclasses import replace

import pytest

import tutor
from tests.test_lessons import test_a_demonstration_plays_to_its_end as demonstration_plays
from tests.test_lessons import test_an_exercise_takes_its_solution_and_explains_its_wrong_answers as exercise_holds
from tutor import games
from tutor.engine.playthrough import Playthrough
from tutor.engine.procedure import Pick
from tutor.files.components import Components, forms_of, write_components
from tutor.files.reading import parse_scenario, read_scenario
from tutor.files.saves import parse_save, write_save
from tutor.files.scenario import Scenario
from tutor.files.shipped import shipped_scenarios
from tutor.teaching import owner
from tutor.teaching.controllers.components import ComponentsController
from tutor.teaching.drills import make_drill
from tutor.teaching.opponent.matches import opening
from tutor.teaching.sandbox.controller import SandboxController
from tutor.teaching.umpire import make_umpire_turn
from tutor.ui.messages import Greeting, Stored

GAME = games.game_named("inchon")
HILL = """
game: inchon
map: {terrain: {hill: [0203]}}
units: [{id: A, side: UN, hex: 0202, ma: 10}]
"""


@pytest.fixture(autouse=True)
def nobodys_afterwards():
    yield
    owner.adopt({})


def own(*cells):
    components = Components(GAME)
    for cell in cells:
        components = components.with_cell(*cell)
    owner.adopt({"inchon": write_components(components)})
    return write_components(components)


def unlike_ours(game):
    """Each chart with its rows turned upside down, every counter's first value 1 more, and every other reading."""
    components = Components(game)
    for name, form in forms_of(game).items():
        rows, first = form.rows({}), form.columns[0]
        if name in game.charts:
            cells = {a: {c: form.ours(b, c) for c in form.columns} for a, b in zip(rows, rows[::-1], strict=True)}
        elif name == "counters":
            cells = {row: {first: str(int(form.ours(row, first)) + 1)} for row in rows if form.ours(row, first)}
        else:
            cells = {row: {"use": "yes"} for row in rows if name == "readings"}
        components = components.with_sheet(name, cells)
    owner.adopt({game.name: write_components(components)})


def test_a_free_position_takes_the_owners_value_and_loses_that_mark_alone():
    own(("terrain", "hill", "non-mech", "3"))
    answer = tutor.load(HILL).ask("move", unit="A", path=["0203", "0204"])
    assert answer["cost"] == 4
    assert {why["text"]: why.get("caveat") for why in answer["why"] if why["rule"] == "9.4A"} == {
        "1 hill hex at 3 MP.": None,
        "1 rural hex at 1 MP.": "stand-in",
    }


@pytest.mark.parametrize(
    ("more", "kept"),
    [
        ("questions: [{ask: move, unit: A, path: [0203], expect: {cost: 2}}]", True),
        ("questions: [{ask: move, unit: A, path: [0203], expect: {legal: true}}]", False),
        ("questions: [{ask: move, unit: A, path: [0203]}]\nexercise: {key: cost}", True),
        ("questions: [{ask: move, unit: A, path: [0201]}]\nexercise: {key: cost}", False),
        ("questions: [{ask: move, unit: A, path: [0201]}]\nexercise: {key: cost, hints: [A hill costs two.]}", True),
        ("free: true\nscript: [{say: Go, play: [{do: move, units: [A], hexes: [0203]}]}]", True),
        ("script: [{say: Hills slow troops (9.2).}]", False),
        ("keeps: [terrain]", True),
    ],
)
def test_a_scenario_keeps_our_chart_only_if_its_point_needs_it(more, kept):
    own(("terrain", "hill", "non-mech", "3"), ("terrain", "rural", "non-mech", "1"))
    position = owner.owned(parse_scenario(HILL + more)).position
    rows = position.charts["terrain"].rows
    assert rows["hill"]["non-mech"].value == (2 if kept else 3)
    assert ("keeps our Terrain Effects Chart" in position.remark) == kept
    assert rows["rural"]["non-mech"].caveat == "", "a value that agrees with ours loses its mark either way"


def test_a_files_own_chart_and_counter_values_win():
    own(("terrain", "hill", "non-mech", "3"), ("counters", "1/22", "cf", "6"))
    text = "game: inchon\nunits: [{id: 1/22, side: NKPA, hex: 0101, cf: 9}]\n"
    text += "charts:\n  terrain: |\n    terrain,non-mech,mech\n    hill,5,\n"
    assert owner.owned(parse_scenario(text)) == parse_scenario(text)


@pytest.mark.parametrize("game", games.NAMES)
def test_lessons_stay_right_under_components_quite_unlike_ours(game, monkeypatch):
    """A sample, since each is played several times over."""
    unlike_ours(games.game_named(game))
    small = [
        name for name, path in shipped_scenarios(game).items() if name.count("/") > 1 and path.stat().st_size < 3000
    ]
    for name in small[:: len(small) // 25 + 1]:
        scenario = owner.owned(read_scenario(name))
        monkeypatch.setitem(exercise_holds.__globals__, "read_scenario", lambda _, scenario=scenario: scenario)
        if scenario.script:
            demonstration_plays(name)
        if scenario.exercise:
            exercise_holds(name)


def test_a_campaign_takes_everything_and_its_save_opens_for_anyone():
    own(
        ("counters", "1/226", "cf", "6"),
        ("counters", "2/5", "ma", "9"),
        ("map-inchon", "2406", "terrain", "deep-sea"),
        ("map-inchon", "2603", "nkpa-ferry", "none"),
        ("combat", "1", "1:1", "E/E"),
        ("readings", "shock-needs-eleven", "use", "yes"),
    )
    position = opening("inchon/campaign", ["16.4"]).position
    reduced = position.units["1/226"]
    assert (reduced.cf, reduced.caveat("cf"), reduced.flipped().cf, reduced.flipped().caveat("cf")) == (
        2,
        "stand-in",
        6,
        "",
    )
    assert [u.ma for arrival in position.state.schedule for u in arrival.units if u.id == "2/5"] == [9]
    assert position.board.distance(position.units["2/107S"].hex, "2406") == 1, "it steps out of the owner's sea"
    assert position.marked("nkpa-ferry") == ("3007/3106", "3407/3408")
    run = Playthrough(position, seed=1)
    saved = write_save(run)
    owner.adopt({})
    again = parse_save(saved).run.position
    assert (again.charts, again.rules, again.units) == (position.charts, position.rules, position.units)
    assert (again.board.terrain, again.markers) == (position.board.terrain, position.markers)
    assert [overlay.name for overlay in again.rules.overlays] == ["16.4", "shock-needs-eleven"]


def test_the_usual_set_up_fits_the_owners_map_and_readings():
    own(("readings", "regiment-is-three", "use", "yes"), ("map-inchon", "3105", "places", "none"))
    run = Playthrough(opening("inchon/campaign").position, seed=1)
    assert run.follow([Pick("default")]).value
    assert len(run.position.at(run.position.units["19AA"].hex)) == 1
    assert not run.position.at("3105")


def test_drills_use_the_owners_numbers():
    rows = [row for row in forms_of(GAME)["counters"].rows({}) if forms_of(GAME)["counters"].ours(row, "pr")]
    own(("terrain", "hill", "non-mech", "3"), *(("counters", row, "cf", "9") for row in rows))
    drills = [make_drill("inchon", topic, seed) for topic in ("movement", "odds") for seed in range(4)]
    assert {drill.position.charts["terrain"].rows["hill"]["non-mech"].value for drill in drills} == {3}
    assert {
        u.cf for d in drills if not d.position.remark for u in d.position.named(["1/22", "2/22", "1/5", "2/5"])
    } == {9}
    assert all(not drill.question.unmet(drill.question.answer(drill.position)) for drill in drills)


def test_no_drill_says_1_a_hex_over_ground_that_costs_2():
    own(("terrain", "rural", "non-mech", "2"))
    drills = [make_drill("inchon", "zones", seed, 1, ["zones-do-not-stop"]) for seed in range(8)]
    worded = [drill.position for drill in drills if "at 1 a hex" in drill.prompt]
    assert worded and all(p.charts["terrain"].rows["rural"]["non-mech"].value == 1 and p.remark for p in worded)


def test_no_drill_marks_the_owners_reading_wrong():
    own(("readings", "supply-nine-steps", "use", "yes"))
    for seed in range(4):
        drill = make_drill("inchon", "supply", seed, 1, ["supply-counts-both-ends"])
        assert "supply-counts-both-ends" not in dict(drill.mistakes)


def test_there_is_always_a_turn_to_umpire():
    unlike_ours(GAME)
    assert make_umpire_turn("inchon", 0).steps


def test_an_open_activity_is_set_out_again_when_the_browser_answers():
    stored = own(("terrain", "hill", "non-mech", "3"))
    owner.adopt({})
    for activity in (tutor.explore(HILL), tutor.sandbox("inchon")):
        activity.panel.receive(Greeting(components={"inchon": Stored(text=stored)}))
        assert activity.controller.screen().position.charts["terrain"].rows["hill"]["non-mech"].value == 3
        activity.panel.receive(Greeting(components={"inchon": Stored(text=stored[:60])}))
        assert activity.controller.screen().position.charts["terrain"].rows["hill"]["non-mech"].value == 2
        assert not activity.panel.failures


def test_the_sandbox_hands_out_the_reading_with_the_position():
    own(("readings", "shock-needs-eleven", "use", "yes"))
    assert "readings: [shock-needs-eleven]" in SandboxController(GAME).history.now.text


def reopened(sandbox):
    again = SandboxController(GAME)
    again.resume(json.loads(json.dumps(sandbox.memento())))
    return again


def test_the_sandbox_follows_a_corrected_value_and_leaves_the_authors_own():
    own(("terrain", "hill", "non-mech", "3"), ("counters", "1/22", "cf", "6"), ("counters", "2/22", "cf", "6"))
    sandbox = SandboxController(GAME)
    sandbox.history.start_over(owner.owned(replace(read_scenario("inchon/results/pay"), script=())))
    sandbox.history.change(sandbox.history.position.updating(["2/22"], cf=9))
    own(("terrain", "hill", "non-mech", "5"), ("counters", "1/22", "cf", "7"), ("counters", "2/22", "cf", "7"))
    position = reopened(reopened(sandbox)).history.position
    assert position.charts["terrain"].rows["hill"]["non-mech"].value == 5
    assert (position.units["1/22"].cf, position.units["2/22"].cf, position.remark) == (7, 9, "")
    owner.adopt({})
    cell = reopened(sandbox).history.position.charts["terrain"].rows["hill"]["non-mech"]
    assert (cell.value, cell.caveat) == (2, "stand-in")


@pytest.mark.parametrize("more", [0, 1])
@pytest.mark.parametrize("name", ["inchon", "yalu", "yalu-classic", "korea95", "forgotten-war"])
def test_a_counter_value_that_the_owner_clears_is_a_stand_in_again(name, more):
    """Even one that agreed with ours."""
    game = games.game_named(name)
    form = forms_of(game)["counters"]
    column = form.columns[0]
    row, (position, unit) = next(
        (row, (position, unit))
        for row, (position, unit) in form.roster.items()
        if position.units.get(unit.id) == unit and form.ours(row, column) and not form.values.in_rulebook(unit, column)
    )
    ours = int(form.ours(row, column))
    owner.adopt({name: write_components(Components(game).with_cell("counters", row, column, str(ours + more)))})
    made_with, theirs = owner.components_text(game), owner.owned(Scenario(position=position)).position
    assert form.values.get(theirs.units[unit.id], column) == ours + more
    assert form.values.in_rulebook(theirs.units[unit.id], column)
    owner.adopt({})
    cleared = owner.brought_up_to_date(theirs, made_with).units[unit.id]
    assert (form.values.get(cleared, column), form.values.in_rulebook(cleared, column)) == (ours, False)


def test_the_sandbox_marks_a_cleared_counter_value():
    own(("counters", "1/22", "cf", "6"))
    sandbox = SandboxController(GAME)
    sandbox.history.start_over(owner.owned(replace(read_scenario("inchon/results/pay"), script=())))
    owner.adopt({})
    unit = reopened(reopened(sandbox)).history.position.units["1/22"]
    assert (str(unit.cf), unit.caveat("cf")) == (forms_of(GAME)["counters"].ours("1/22", "cf"), "stand-in")


def test_the_sandbox_follows_a_corrected_map_and_a_reading_switched_off():
    own(("map-inchon", "2406", "terrain", "hill"), ("readings", "shock-needs-eleven", "use", "yes"))
    sandbox = SandboxController(GAME)
    sandbox.history.start_over(owner.owned(parse_scenario("{game: inchon, map: inchon}")))
    own(("map-inchon", "2406", "terrain", "deep-sea"))
    position = reopened(sandbox).history.position
    assert (position.board.terrain["2406"], position.rules.overlays) == ("deep-sea", ())


def test_sandbox_work_that_does_not_say_whose_values_it_has_is_marked_where_they_differ():
    own(("terrain", "hill", "non-mech", "3"))
    memento = SandboxController(GAME).memento()
    del memento["components"]
    own(("terrain", "hill", "non-mech", "5"))
    sandbox = SandboxController(GAME)
    sandbox.resume(memento)
    assert "its own Terrain Effects Chart" in sandbox.screen().position.remark


def test_a_kept_value_is_marked_where_it_stands_and_no_other_number():
    own(("terrain", "hill", "non-mech", "3"))
    hint = "A hill costs <chart terrain hill non-mech=2>. Go 2 hexes."
    more = f"questions: [{{ask: move, unit: A, path: [0203]}}]\nexercise: {{key: cost, hints: [{hint}]}}"
    assert owner.owned(parse_scenario(HILL + more)).exercise.hints == ("A hill costs 2 [ours]. Go 2 hexes.",)


def test_typing_pasting_and_refusals():
    kept = []
    controller = ComponentsController(GAME, lambda components, _: kept.append(components))
    controller.enter("hill", "non-mech", "3\t½\r\n4\tx\r\n")
    assert kept[-1].sheets == {"terrain": {"hill": {"non-mech": "3", "mech": "1/2"}, "urban": {"non-mech": "4"}}}
    assert "Row urban, column mech: 'x' is not a movement cost" in controller.feedback()[1].lines[0]
    controller.enter("un-ferry", "mech", "1\t2")
    controller.upload("bad.csv", b"terrain,non-mech,mech\nhill,9,9\nbog,1,1")
    assert len(kept) == 1 and "cell A3" in controller.feedback()[0].lines[0]
    controller.turn_to("combat")
    controller.set_end(-1, "10")
    assert list(kept[-1].charts["combat"].rows) == [str(roll) for roll in range(-1, 11)]
    controller.turn_to("terrain")
    controller.clear()
    controller.undo()
    assert [components.count("terrain") for components in kept[-2:]] == [0, 3]
