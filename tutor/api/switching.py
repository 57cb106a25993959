"""A position that is set on a switch, put under each of the rules that it switches between."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from tutor.api.reading import edited
from tutor.api.refusing import refusal
from tutor.engine.house_rules import as_printed
from tutor.files.scenario import Scenario
from tutor.files.writing import scenario_keys

_RULES = ("options", "readings", "house-rules")


def under_each(scenario: Scenario, models: Sequence[Scenario]) -> list[Scenario]:
    """It keeps its own options and house rules, but for those that set the models apart."""
    if len({(model.position.game.name, model.position.rules) for model in models}) < len(models):
        raise refusal("this switch is between positions, not between rules, so none can be set")
    own, theirs = scenario_keys(scenario), [scenario_keys(model) for model in models]
    bare = replace(scenario, script=(), exercise=None)
    changes = [_changes(own, keys, theirs) for keys in theirs]
    found = [edited(bare, change) for change in changes]
    # A script holds for the printed rules that it was written for, and says so itself where a house rule departs from it.
    printed = as_printed(scenario.position)
    if all(one.position.game is printed.game and as_printed(one.position).rules == printed.rules for one in found):
        return [replace(one, script=scenario.script) for one in found]
    return found


def _changes(own: dict[str, Any], model: dict[str, Any], models: Sequence[dict[str, Any]]) -> dict[str, Any]:
    changes = {"game": model["game"]}
    if model["game"] != own["game"]:  # Options, readings and charts belong to an edition.
        own = {"house-rules": own.get("house-rules", [])}
        changes["charts"] = None
    for key in _RULES:
        lists = [other.get(key, []) for other in models]
        switched = [item for items in lists for item in items if not all(item in other for other in lists)]
        kept = [item for item in own.get(key, []) if item not in switched]
        changes[key] = kept + [item for item in model.get(key, []) if item in switched] or None
    return changes
