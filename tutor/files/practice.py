"""Which shipped exercises practise each rule: those in the game's folder that list it under `exercise: rules`."""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from tutor.files.faults import BadInput
from tutor.files.rule_index import rule_index
from tutor.files.shipped import shipped_scenarios
from tutor.files.variations import exercise_of, variation_texts

_EXERCISE = re.compile(r"^exercise:", re.MULTILINE)
_RULES = re.compile(r"^  rules: \[([^\]#]*)\]", re.MULTILINE)


@cache
def exercise_rules(game: str) -> Mapping[str, tuple[str, ...]]:
    """Each of a game's exercises, by name, with its rules as the index numbers them: 5.3 for 5.3B."""
    index = rule_index(game)
    listed = {name: _listed_in(path) for name, path in shipped_scenarios(game).items()}
    return {
        name: tuple(dict.fromkeys(index[number].rule for number in numbers if number in index))
        for name, numbers in listed.items()
        if numbers
    }


@cache
def practice_index(game: str) -> Mapping[str, tuple[str, ...]]:
    """Every rule's exercises. Those that list it first, and then those that list few others, come first."""
    exercises = exercise_rules(game)
    ranked: dict[str, list[tuple[int, int, str]]] = {rule.rule: [] for rule in rule_index(game)}
    for name, rules in exercises.items():
        for place, rule in enumerate(rules):
            ranked[rule].append((place, len(rules), name))
    return {rule: tuple(name for _, _, name in sorted(found)) for rule, found in ranked.items()}


def practice_for(game: str, citation: str) -> tuple[str, ...]:
    """The exercises for a rule, however it is cited."""
    rule = rule_index(game).get(citation)
    return practice_index(game)[rule.rule] if rule else ()


@cache
def variation_rules(game: str) -> Mapping[str, tuple[str, ...]]:
    """Each of a game's variations, by name, with its rules: its exercise's, unless it lists its own."""
    index, found = rule_index(game), {}
    for name, text in variation_texts(game).items():
        line = _RULES.search(text)
        numbers = _numbers(line[1]) if line else exercise_rules(game)[exercise_of(name)]
        found[name] = tuple(dict.fromkeys(index[number].rule for number in numbers))
    return found


@cache
def positions_for(game: str, citation: str) -> tuple[str, ...]:
    """A rule's exercises, and then its variations."""
    rule = rule_index(game).get(citation)
    variations = (name for name, rules in variation_rules(game).items() if rule and rule.rule in rules)
    return (*practice_for(game, citation), *variations)


def _numbers(listed: str) -> tuple[str, ...]:
    return tuple(number.strip(" \n'\"") for number in listed.split(","))


def _listed_in(path: Path) -> tuple[str, ...]:
    """Reading a whole scenario is slow, so a list on one line is taken straight from the text."""
    text = path.read_text(encoding="utf-8", errors="replace")
    exercise = _EXERCISE.search(text)
    if exercise is None:
        return ()
    if line := _RULES.search(text, exercise.end()):
        return _numbers(line[1])
    from tutor.files.reading import read_scenario

    try:
        found = read_scenario(path).exercise
    except BadInput:  # The game's tests report it.
        return ()
    return found.rules if found else ()
