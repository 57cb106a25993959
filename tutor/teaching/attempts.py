"""What an answer adds to the record of progress: its rules, which question it was, and how easy that is to guess."""

from collections.abc import Iterable
from zlib import crc32

from tutor.engine.grid import Hex
from tutor.engine.house_rules import house_rules_in
from tutor.files.rule_index import rule_index
from tutor.files.scenario import Scenario
from tutor.files.shipped import shipped_name
from tutor.teaching.progress import Attempt, entry

OPEN_LUCK = 0.2
"""The chance of guessing a number, a hex or a line of play: few of those that could be given look likely."""
_HEXES_LUCK = 0.1


def filed_rules(game: str, rules: Iterable[str], well: bool | None) -> dict[str, bool | None]:
    """Rules as the record of progress files them: 5.3B under 5.3."""
    index = rule_index(game)
    return {entry(game, found.rule): well for found in map(index.get, rules) if found}


def slips(game: str, rules: Iterable[str]) -> Attempt:
    """Rules broken outside any exercise, as in a game. They become shaky, so Review takes them first."""
    return Attempt(rules=filed_rules(game, rules, False))


def position_mark(description: str) -> str:
    """A short name for a question, from its file's name or else from what it shows."""
    return f"{crc32(description.encode(errors='replace')):08x}"


def luck_of(scenario: Scenario) -> float:
    """The chance that a guess solves an exercise."""
    exercise = scenario.exercise
    assert exercise
    if exercise.options:
        return round(sum(option.right for option in exercise.options) / len(exercise.options), 3)
    if exercise.goal:
        return OPEN_LUCK
    kind = scenario.position.game.questions[scenario.questions[0].ask]
    if kind.keys[exercise.key] is bool:
        return 0.5
    if words := kind.choices.get(exercise.key):
        return max(round(1 / len(words), 3), OPEN_LUCK)
    return _HEXES_LUCK if kind.keys[exercise.key] == frozenset[Hex] else OPEN_LUCK


def attempt_at(scenario: Scenario, well: bool | None, rules: Iterable[str] = ()) -> Attempt:
    """A first answer to an exercise or a drill, or with None a hint. It bears on `rules`, or else on all of its own."""
    assert scenario.exercise
    position = scenario.position
    if house_rules_in(position):  # It says nothing of the printed rules.
        return Attempt()
    filed = filed_rules(position.game.name, tuple(rules) or scenario.exercise.rules, well)
    return Attempt(rules=filed, position=_mark_of(scenario), luck=luck_of(scenario), verdict=_verdict(scenario))


def _mark_of(scenario: Scenario) -> str:
    if scenario.source:
        return position_mark(shipped_name(scenario.source))
    position = scenario.position
    counters = sorted((unit.id, unit.hex) for unit in position.units.values())
    answers = [dict(question.expect) for question in scenario.questions]
    return position_mark(f"{scenario.prompt} {counters} {sorted(position.board.terrain.items())} {answers}")


def _verdict(scenario: Scenario) -> str:
    exercise, position = scenario.exercise, scenario.position
    if not exercise or not exercise.key or exercise.options or exercise.goal:
        return ""
    question = scenario.questions[0]
    if position.game.questions[question.ask].keys[exercise.key] is not bool:
        return ""
    return "yes" if question.answer(position)[exercise.key] else "no"
