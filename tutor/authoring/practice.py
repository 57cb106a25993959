"""Checks the practice index. `python -m tutor.authoring.practice GAME [PART OF A NAME]` lists what is lacking."""

import argparse
import sys
from collections.abc import Callable, Iterator, Sequence

from tutor.engine.procedure import NEXT, Pick
from tutor.engine.question import Plain
from tutor.engine.ruling import Reason
from tutor.files.faults import BadInput
from tutor.files.practice import exercise_rules, positions_for, practice_index, variation_rules
from tutor.files.reading import read_exercise
from tutor.files.rule_index import rule_index
from tutor.files.scenario import Scenario
from tutor.files.variations import exercise_of
from tutor.teaching.attempts import attempt_at
from tutor.teaching.controllers.play import start
from tutor.teaching.mastery import rules_out_luck
from tutor.teaching.progress import Result
from tutor.teaching.syllabus import drilled, only_yes_or_no


def untried(game: str) -> list[str]:
    """The enforced rules with nothing to try."""
    practice = practice_index(game)
    return [rule.rule for rule in rule_index(game) if rule.status == "enforced" and not practice[rule.rule]]


def marking_reasons(scenario: Scenario) -> list[Reason]:
    """What the engine gives in marking an exercise's right answer and its foreseen wrong ones."""
    exercise = scenario.exercise
    assert exercise
    reasons: list[Reason] = []
    if scenario.questions and not exercise.goal:
        answer = scenario.questions[0].answer(scenario.position)
        reasons += answer.reasons + (answer.sheet.reasons if answer.sheet else ())
    for picks in (exercise.solution, *(mistake.play for mistake in exercise.wrong)):
        if picks:
            reasons += _played(scenario, picks)
    return reasons


def _played(scenario: Scenario, picks: Sequence[Pick]) -> Iterator[Reason]:
    assert scenario.exercise
    run = start(scenario, 0)
    ruling = run.follow(pick for pick in picks if pick != NEXT)
    run.read_on()
    yield from ruling.reasons
    yield from (reason for entry in run.log for reason in entry.reasons)
    if ruling.value:
        for question in scenario.exercise.goal:
            yield from question.answer_after_play(run.position).reasons


def unproven(scenario: Scenario) -> list[str]:
    """The enforced rules that an exercise lists, but that the engine does not cite in marking it."""
    assert scenario.exercise
    index, reasons = rule_index(scenario.position.game.name), marking_reasons(scenario)
    listed = dict.fromkeys(index[number] for number in scenario.exercise.rules if number in index)
    enforced = (rule.rule for rule in listed if rule.status == "enforced")
    return [number for number in enforced if not any(reason.under(number) for reason in reasons)]


def faults_of(variation: Scenario, original: Scenario) -> list[str]:
    """What is wrong with a variation. One that turns its exercise's answer round need not have its rules cited."""
    exercise, position = variation.exercise, variation.position
    assert exercise and original.exercise
    faults = [miss for question in variation.questions for miss in question.unmet(question.answer(position))]
    if _asked(variation) == _asked(original):
        faults.append("only its words differ from its exercise's")
    if exercise.goal and not _reaches_goal(variation):
        faults.append("its solution does not reach its goal")
    missing = unproven(variation)
    if exercise.key and exercise.key == original.exercise.key and _answer(variation) != _answer(original):
        missing = [number for number in missing if number not in original.exercise.rules]
    return faults + [f"the engine does not cite {number}" for number in missing]


def _asked(scenario: Scenario) -> object:
    assert scenario.exercise
    questions = [(question.ask, question.arguments) for question in scenario.questions[:1]]
    return scenario.position, questions, scenario.exercise.solution, scenario.exercise.goal


def _answer(scenario: Scenario) -> Plain:
    assert scenario.exercise
    return scenario.questions[0].answer(scenario.position)[scenario.exercise.key]


def _reaches_goal(scenario: Scenario) -> bool:
    assert scenario.exercise
    run = start(scenario, 0)
    legal = run.follow(pick for pick in scenario.exercise.solution if pick != NEXT).value
    run.read_on()
    return legal and not any(goal.unmet(goal.answer_after_play(run.position)) for goal in scenario.exercise.goal)


def never_solid(game: str, read: Callable[[str], Scenario] = read_exercise) -> list[str]:
    """The enforced rules that would not be solid even after a right answer to everything that asks about them."""
    found = []
    for rule in (rule.rule for rule in rule_index(game) if rule.status == "enforced"):
        misreadings = drilled(game).get(rule, ())
        if not all(only_yes_or_no(game, misreading) for misreading in misreadings):
            continue  # Drills are endless.
        attempts = (attempt_at(read(name), True) for name in positions_for(game, rule))
        results = [Result(0, True, one.position, one.luck, one.verdict) for one in attempts]
        # Drills aimed at a misreading may all have the same answer, and so add no more than one yes or no.
        if misreadings and not any(result.verdict for result in results):
            results.append(Result(0, True, "a drill", 0.5, "no"))
        if not rules_out_luck(results):
            found.append(rule)
    return found


def _lacking_in(name: str, show_cited: bool) -> list[str]:
    scenario = read_exercise(name)
    cited = ", ".join(dict.fromkeys(reason.rule for reason in marking_reasons(scenario))) or "nothing"
    if show_cited:
        print(f"{name}: {cited}")
    if name != exercise_of(name):
        return [f"Unsound: {name}: {fault}" for fault in faults_of(scenario, read_exercise(exercise_of(name)))]
    missing = ", ".join(unproven(scenario))
    return [f"Not proven: {name} lists {missing}, but the engine cites {cited}"] if missing else []


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tutor.authoring.practice", description=__doc__)
    parser.add_argument("game")
    parser.add_argument("part", nargs="?", default="", help="check only the exercises with this in their names")
    parser.add_argument("--cited", action="store_true", help="also list what the engine cites for each exercise")
    given = parser.parse_args()
    try:
        index = rule_index(given.game)
    except BadInput as error:
        sys.exit(str(error))
    lacking = [f"Nothing to try: {number}  {index[number].title}" for number in untried(given.game)]
    for name in (*exercise_rules(given.game), *variation_rules(given.game)):
        try:
            lacking += _lacking_in(name, given.cited) if given.part in name else ()
        except BadInput as error:
            lacking.append(str(error))
    if not lacking and not given.part:
        lacking = [f"Too little to be solid: {number}  {index[number].title}" for number in never_solid(given.game)]
    print("\n".join(lacking) or "Every enforced rule has an exercise, and every link is proven.")
    sys.exit(1 if lacking else 0)


if __name__ == "__main__":
    main()
