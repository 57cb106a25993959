"""Checks the practice index. `python -m tutor.authoring.practice GAME [PART OF A NAME]` lists what is lacking."""

import argparse
import sys
from collections.abc import Iterator, Sequence

from tutor.engine.procedure import NEXT, Pick
from tutor.engine.ruling import Reason
from tutor.files.faults import BadInput
from tutor.files.practice import exercise_rules, practice_index
from tutor.files.reading import read_scenario
from tutor.files.rule_index import rule_index
from tutor.files.scenario import Scenario
from tutor.teaching.controllers.play import start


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
    for name in exercise_rules(given.game):
        if given.part not in name:
            continue
        try:
            scenario = read_scenario(name)
        except BadInput as error:
            lacking.append(str(error))
            continue
        cited = ", ".join(dict.fromkeys(reason.rule for reason in marking_reasons(scenario))) or "nothing"
        if missing := unproven(scenario):
            lacking.append(f"Not proven: {name} lists {', '.join(missing)}, but the engine cites {cited}")
        elif given.cited:
            print(f"{name}: {cited}")
    print("\n".join(lacking) or "Every enforced rule has an exercise, and every link is proven.")
    sys.exit(1 if lacking else 0)


if __name__ == "__main__":
    main()
