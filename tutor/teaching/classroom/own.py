"""A teacher's own exercises, named beside drill topics."""

from collections.abc import Iterable
from pathlib import Path

from tutor.files.course import matching
from tutor.files.faults import BadInput, Fault
from tutor.files.reading import read_scenario
from tutor.files.scenario import Scenario


def names_exercises(subject: str) -> bool:
    """A topic is a bare word. Exercises go by a file's name, a shipped name or a pattern."""
    return any(mark in subject for mark in "/\\*") or subject.lower().endswith((".yaml", ".yml"))


def exercises_named(game: str, subjects: Iterable[str]) -> list[Scenario]:
    """Every file's faults are reported together. A pattern passes over the files that set no exercise."""
    found, faults = dict[str, Scenario](), list[Fault]()
    for subject in subjects:
        try:
            is_pattern = "*" in subject and not Path(subject).exists()
            read = [read_scenario(name) for name in (matching(subject) if is_pattern else [subject])]
        except BadInput as error:
            faults += error.faults
            continue
        exercises = [scenario for scenario in read if scenario.exercise]
        if not exercises:
            faults.append(Fault(subject, "it has no 'exercise': make one in the sandbox"))
        for scenario in exercises:
            if (its := scenario.position.game.name) != game:
                faults.append(Fault(scenario.source, f"this is an exercise for {its}, not {game}"))
            found[scenario.source] = scenario
    if faults:
        raise BadInput(faults)
    return list(found.values())
