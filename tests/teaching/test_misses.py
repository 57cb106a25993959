"""Every wrong answer gets a reason and its rule, and is not handed the rest."""

from collections import Counter
from random import Random, seed

import pytest

from tests.teaching.screens import reloaded
from tests.teaching.unforeseen import misses, wrong_values
from tests.test_lessons import having, played
from tutor.engine.procedure import Pick
from tutor.files.reading import parse_scenario, read_scenario
from tutor.files.rule_index import rule_index
from tutor.games import NAMES, coursework_for
from tutor.teaching.controllers.drill import DrillController
from tutor.teaching.controllers.series import exercise_controller
from tutor.teaching.controllers.watch import WatchController

BATTLE = """
game: inchon
map: {corners: [0101, 0505]}
units:
  - {id: A, side: UN, hex: 0302, cf: 7, pr: 3, ma: 10}
  - {id: B, side: NKPA, hex: 0303, cf: 4, pr: 3, ma: 8}
markers: {ip: [0303]}
questions: [{ask: attack, attackers: [A], targets: [0303]}]
exercise: {key: defence, rules: [10.19.4]}
"""
OPTIONS = """
game: inchon
map: {corners: [0101, 0505]}
phase: movement
units:
  - {id: A, side: UN, hex: 0103, cf: 7, pr: 3, ma: 10}
  - {id: B, side: NKPA, hex: 0303, cf: 4, pr: 3, ma: 8}
script: [{say: It stops., predict: Then?, options: [{text: Stop, right: true}, {text: Go}, {text: Fight}]}]
exercise:
  options: [{text: Stop, right: true}, {text: Go, because: Zones hold it.}, {text: Fight, because: Not yet.}]
  solution: [{do: move, units: [A], hexes: [0203]}]
  rules: [5.3]
"""


def said_to(scenario, given):
    controller = exercise_controller(read_scenario(scenario) if isinstance(scenario, str) else scenario)
    controller.submit(given)
    return controller.feedback


def rules(feedback):
    return [reason.rule for reason in feedback.reasons]


def words(feedback):
    return " ".join([*feedback.lines, *(f"{reason.text} {reason.amount}" for reason in feedback.reasons)])


def has_a_rule(feedback, game):
    return any(reason.rule in rule_index(game) and reason.text for reason in feedback.reasons)


@pytest.mark.parametrize("name", having("exercise"))
def test_any_wrong_answer_to_an_exercise_gets_a_reason_and_its_rule(name):
    scenario = read_scenario(name)
    exercise, position = scenario.exercise, scenario.position
    truth = scenario.questions[0].answer(position)[exercise.key] if exercise.key else None
    for given, feedback in misses(scenario, Random(name), 1 if exercise.goal else 3):
        assert feedback.tone == "wrong" and has_a_rule(feedback, position.game.name), (given, feedback)
        if isinstance(truth, list):
            kept_back = set(truth) - set(given)
            assert not kept_back & {hex_ for hex_, _ in feedback.marks.tints}
            if not position.board.has_towns:
                assert [h for h in kept_back for reason in feedback.reasons if h in reason.text] == []
    for mistake in exercise.wrong:
        feedback = played(scenario, mistake.play).feedback if exercise.goal else said_to(scenario, mistake.answer)
        assert has_a_rule(feedback, position.game.name), (mistake, feedback)


@pytest.mark.parametrize(("game", "topic"), [(game, topic) for game in NAMES for topic in coursework_for(game).topics])
def test_any_wrong_answer_to_a_drill_gets_a_reason_and_its_rule(game, topic):
    controller, random = DrillController(game, [topic], seed=3), Random(topic)
    for _ in range(2):
        drill = controller.session.drill
        controller.submit(wrong_values(drill.position, drill.question, drill.key, random, 1)[0])
        assert controller.feedback.tone == "wrong" and has_a_rule(controller.feedback, game), drill.prompt
        controller.next()


def test_a_number_that_nobody_foresaw_gets_its_rule_but_not_the_answer():
    (name,) = (name for name in having("exercise") if name.startswith("inchon/first-steps/check-2"))
    feedback = said_to(name, 7)
    assert feedback.headline == "Not 7" and "too low" in words(feedback)
    assert any(rule.startswith("2.11") for rule in rules(feedback))
    assert "12" not in words(feedback)


def test_the_step_of_a_sum_that_went_astray_is_named():
    """4, and 2 for the improved position (10.19.4), make 6."""
    feedback = said_to(parse_scenario(BATTLE), 2)
    assert "wrong way round" in words(feedback) and rules(feedback) == ["10.19.4"]
    assert "attacker's strength" in words(said_to(parse_scenario(BATTLE), 7))


def test_a_hex_too_many_is_told_why_it_is_out():
    feedback = said_to("inchon/zones/check-1-pick", ["0303", "0402", "0404", "0503", "0504"])
    assert feedback.reasons[0].rule.startswith("5.") and "0504" in feedback.reasons[0].text


def test_a_hex_too_few_gets_the_rule_and_is_not_shown_the_hex():
    feedback = said_to("inchon/zones/check-1-pick", ["0303", "0503"])
    assert "2 hexes still to find." in feedback.lines and rules(feedback)[0].startswith("5.1")
    assert "0402" not in words(feedback) and "0404" not in words(feedback)


def test_a_hex_out_of_reach_is_judged_as_a_move():
    feedback = said_to("inchon/zones/check-5-pinned", ["0402", "0502", "0503", "0504", "0603", "0604"])
    assert any(reason.fault and reason.rule.startswith("5.3") for reason in feedback.reasons)


@pytest.mark.parametrize(
    ("name", "unit", "path", "rule"),
    [
        ("check-3", "1/5", ("0303", "0403"), "5.3A"),
        ("check-3", "1/5", ("0303", "0302"), "5.3A"),
        ("check-4", "2/22", ("0705", "0605", "0504"), "5.2B"),
    ],
)
def test_an_unmet_goal_gives_the_rule_that_stopped_it_and_no_movement_costs(name, unit, path, rule):
    (name,) = (found for found in having("exercise") if found.startswith(f"inchon/zones/{name}"))
    feedback = played(read_scenario(name), [Pick("move", (unit,), path)]).feedback
    assert rule in rules(feedback) and all(found.startswith("5.") for found in rules(feedback))


@pytest.mark.parametrize(
    ("typed", "tone"),
    [("12 MP", "right"), ("12mp", "right"), ("Twelve movement points.", "right"), ("7 MP", "wrong")]
    + [(typed, "warning") for typed in ("lots", "12 or 13", "12.5", "12 tanks")],
)
def test_a_number_may_be_typed_with_its_unit(typed, tone):
    (name,) = (name for name in having("exercise") if name.startswith("inchon/first-steps/check-2"))
    controller = exercise_controller(read_scenario(name))
    controller.use("answer", typed)
    assert controller.feedback.tone == tone and "allowance:" not in words(controller.feedback)
    assert controller.tries.wrong == (tone == "wrong")


def labels(controller):
    return [row.controls[0].label for row in controller.screen().rows]


@pytest.mark.parametrize("make", [exercise_controller, WatchController])
def test_the_right_option_may_stand_anywhere_and_stays_there_through_a_reload(make):
    scenario = parse_scenario(OPTIONS)
    seed(1)
    controllers = [make(scenario) for _ in range(150)]
    seed()
    places = Counter(labels(controller).index("Stop") for controller in controllers)
    assert all(35 <= places[place] <= 65 for place in range(3))
    for controller in controllers[:10]:
        assert labels(reloaded(controller, lambda: make(scenario))) == labels(controller)


def test_options_with_a_solution_are_backed_by_what_the_engine_says_in_playing_it():
    controller = exercise_controller(parse_scenario(OPTIONS))
    controller.use("option 1")
    assert controller.feedback.lines == ("Zones hold it.",) and rules(controller.feedback) == ["5.3"]
    controller.use("option 0")
    assert rules(controller.feedback) == ["5.3A"]


@pytest.mark.parametrize("game", ["macarthur", "korea95"])
def test_a_wrong_strength_is_never_explained_by_the_other_sides_sum(game):
    drills, met = DrillController(game, seed=1), 0
    for _ in range(200):
        drill = drills.session.drill
        if drill.key in ("attack", "defence") and (sheet := drill.question.answer(drill.position).sheet):
            asked, other = sheet.sums[:2] if drill.key == "attack" else reversed(sheet.sums[:2])
            drills.submit(97)
            assert not set(drills.feedback.reasons) & (set(other.lines) - set(asked.lines))
            if (met := met + 1) == 3:
                return
        drills.next()
    pytest.fail("too few drills ask for a strength")


def test_too_many_dice_for_the_defender_is_explained_by_the_defenders_units_and_the_limit():
    drills = DrillController("macarthur", aim=["no-limit-on-dice"], seed=1)
    while drills.session.drill.key != "defence":
        drills.next(["no-limit-on-dice"])
    drill = drills.session.drill
    drills.submit(97)
    assert drills.feedback.reasons == drill.question.answer(drill.position).sheet.sums[1].lines


@pytest.mark.parametrize("name", ["inchon/practice/second-tide", "yalu/practice/un-schedule"])
def test_no_button_does_a_goal_for_the_learner(name):
    controller = exercise_controller(read_scenario(name))
    assert controller.run.pending.offer("default") and not controller.use("default")
