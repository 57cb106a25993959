"""Proposes the `pictures` of a game's look-up.yaml: python -m tutor.authoring.pictures GAME"""

import sys

from tutor.files.reading import read_scenario
from tutor.files.rule_index import rule_index
from tutor.files.shipped import LESSONS, shipped_scenarios
from tutor.teaching.illustrations import illustrations

_MOST_HEXES, _MOST_UNITS = 80, 14
"""More cannot be read on a phone."""


def proposed(game: str) -> dict[str, str]:
    """For each rule, the plainest of its lesson's demonstrations that shows it. An exercise would give its answer away."""
    offers: dict[str, list[tuple[int, int, str]]] = {}
    for name, path in shipped_scenarios(game).items():
        if "\nscript:" not in path.read_text(encoding="utf-8"):
            continue
        scenario = read_scenario(name)
        position = scenario.position
        if scenario.exercise or position.game.name != game or len(position.board.terrain) > _MOST_HEXES:
            continue
        for rule, shown in illustrations(scenario).items():
            lesson = (LESSONS / rule_index(game)[rule].lesson).read_text(encoding="utf-8")
            if name in lesson and len(shown.position.units) <= _MOST_UNITS:
                offers.setdefault(rule, []).append((len(shown.position.units), len(position.board.terrain), name))
    return {rule.rule: min(offers[rule.rule])[2] for rule in rule_index(game) if rule.rule in offers}


if __name__ == "__main__":
    sys.stdout.write("pictures:\n")
    sys.stdout.writelines(f"  {rule}: {name}\n" for rule, name in proposed(sys.argv[1]).items())
