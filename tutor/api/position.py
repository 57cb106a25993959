"""A position, to look at, ask about, edit and play from."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import replace
from fractions import Fraction
from os import PathLike
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, TypeAlias

from tutor.api.reading import askable, edited, id_of, question_from, scenario_from
from tutor.api.refusing import one_of, path_to_write, refusal, seed_from
from tutor.api.ruling import Ruling, ruling_from
from tutor.engine.house_rules import house_rules_in
from tutor.engine.position import AnyPosition, Counter
from tutor.engine.question import Question
from tutor.files.declared import changeable_parts
from tutor.files.destinations import write_file
from tutor.files.house_rules import house_rule_keys
from tutor.files.questions import arguments_of
from tutor.files.scenario import Scenario
from tutor.files.writing import record_keys, write_scenario
from tutor.teaching.owner import owned

if TYPE_CHECKING:
    from tutor.api.game import Game

Source: TypeAlias = "str | PathLike[str] | Mapping[str, Any] | Position"


class Position:
    """Everything on the table at one moment. `tutor.load` makes one, and a notebook draws it.

    It never changes: each edit gives a new position.

    >>> position = tutor.load("inchon/zones/slip")
    >>> position.ask("move", unit="1/5", path=["0403"])["legal"]
    False
    """

    def __init__(self, scenario: Scenario) -> None:
        self._scenario = scenario

    @property
    def _table(self) -> AnyPosition:
        """With any owner's components."""
        return owned(self._scenario).position

    @property
    def game(self) -> str:
        """The game's name, such as "inchon"."""
        return self._scenario.position.game.name

    @property
    def turn(self) -> int:
        """The game turn."""
        return self._scenario.position.turn

    @property
    def side(self) -> str:
        """Whose player-turn it is."""
        return self._scenario.position.side

    @property
    def phase(self) -> str:
        """The phase, as a scenario file names it."""
        return self._scenario.position.phase

    @property
    def units(self) -> Mapping[str, Any]:
        """The counters on the map, by id. Each has an `id`, a `side`, a `hex`, and its game's keys as attributes."""
        return MappingProxyType(self._table.units)

    @property
    def terrain(self) -> Mapping[str, str]:
        """The terrain of each hex or town on the map."""
        return MappingProxyType(self._table.board.terrain)

    @property
    def questions(self) -> dict[str, dict[str, list[str]]]:
        """What can be asked: for each question, the arguments that it `needs`, those it also `takes`, and what it `gives`."""
        found = {}
        for name, kind in self._scenario.position.game.questions.items():
            keys = arguments_of(kind).items()
            found[name] = {
                "needs": [spelled.replace("-", "_") for spelled, key in keys if key.required],
                "takes": [spelled.replace("-", "_") for spelled, key in keys if not key.required],
                "gives": list(kind.keys),
            }
        return found

    @property
    def changeable(self) -> dict[str, str]:
        """The parts of this game that `with_house_rule` can change, each with what its value means."""
        parts = changeable_parts(self._scenario.position.game)
        return {name: f"{part.about} ({part.rule})" for name, part in parts.items()}

    @property
    def house_rules(self) -> list[str]:
        """The house rules in force, in words."""
        return [rule.title for rule in house_rules_in(self._scenario.position)]

    def ask(self, question: str, /, **arguments: object) -> dict[str, Any]:
        """Asks as a scenario file would: `ask("move", unit="1/5", path=["0301"])`. The answer's `why` has the reasons."""
        table = self._table
        return question_from({"ask": question, **arguments}, table).answer(table).as_json()

    def ruling(self, question: str = "", /, **arguments: object) -> Ruling:
        """Like `ask`, but the answer draws itself. With no name it is the position's own question, with these changes."""
        table = self._table
        return ruling_from(self._question(question, arguments).answer(table), table)

    def chances(self, question: str = "", /, **arguments: object) -> dict[str, Fraction]:
        """The exact chance of each result: `chances("attack", attackers=["1/5"], targets=["0503"], air=4)`."""
        ruling = self.ruling(question, **arguments)
        if ruling.legal is False:
            raise refusal(f"that is not allowed, so it has no chances. {ruling.objection}")
        if not ruling.chances:
            raise refusal("no roll is to come in that question, so it has no chances")
        return ruling.chances

    def asking(self, question: str = "", /, **arguments: object) -> Position:
        """The same position with this as its own question, which `ruling`, `tutor.battle` and `tutor.compare` take up."""
        return Position(replace(self._scenario, questions=(self._question(question, arguments),), exercise=None))

    def edit(self, **keys: object) -> Position:
        """With these keys of the scenario file in place of its own: `edit(turn=3, phase="combat")`. None removes one."""
        return Position(edited(self._scenario, keys))

    def with_unit(self, unit: str | Counter, /, **keys: object) -> Position:
        """With a counter changed, or added if there is none of that id: `with_unit("1/5", hex="0303", cf=5)`."""
        unit = id_of(unit)
        units: dict[str, Any] = dict(self._scenario.position.units)
        if unit not in units and "side" not in keys:
            one_of(unit, units, "a counter on the map (a new one needs its side and hex)")
        before = record_keys(units[unit]) if unit in units else {"id": unit}
        units[unit] = before | {key.replace("_", "-"): value for key, value in keys.items()}
        return self.edit(units=list(units.values()))

    def without(self, *units: str | Counter) -> Position:
        """With these counters taken off the map."""
        present = self._scenario.position.units
        gone = {one_of(id_of(unit), present, "a counter on the map") for unit in units}
        return self.edit(units=[unit for id_, unit in present.items() if id_ not in gone])

    def with_house_rule(self, part: str, value: bool | int, /, **only: object) -> Position:
        """With one of the `changeable` parts changed: `with_house_rule("stopped-by-zones", False, type="armor")`.

        Keywords confine it to counters with those values, or to a `side`. It replaces an earlier one for the same part
        and counters, and goes wherever the position goes: into every activity, file, link and saved game.
        `edit(house_rules=None)` gives the printed rules back.
        """
        rules = [house_rule_keys(rule) for rule in house_rules_in(self._scenario.position)]
        rule: dict[str, object] = {"part": part, "value": value}
        if only:
            rule["only"] = only
        return self.edit(house_rules=[*rules, rule])

    def start(self, seed: int | None = None) -> Game:
        """A game that begins here. One `seed` always gives the same dice."""
        from tutor.api.game import Game

        return Game._begun(owned(self._scenario), seed_from(seed))

    def text(self) -> str:
        """The position as a scenario file."""
        return write_scenario(self._scenario)

    def save(self, path: str | PathLike[str], *, replace: bool = False) -> None:
        """Writes a scenario file, which `tutor.load` and the sandbox open. One that exists needs `replace=True`."""
        write_file(path_to_write(path, replace), self.text().encode())

    def _question(self, name: str, arguments: Mapping[str, object]) -> Question:
        table = self._table
        if name:
            return question_from({"ask": name, **arguments}, table)
        for own in askable(self._scenario.questions[:1], table):
            return question_from({"ask": own.ask, **own.arguments, **arguments}, table)
        raise refusal("this position has no question of its own, so name one: its `questions` lists them")

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Position) and self._scenario == other._scenario

    def __hash__(self) -> int:
        return hash((self.game, self.turn, self.side, self.phase))

    def __repr__(self) -> str:
        title = self._scenario.title or f"turn {self.turn}, {self.side} {self.phase}"
        return f"<{self._scenario.position.game.title}: {title}>"

    def _repr_svg_(self) -> str:
        from tutor.ui.drawing import picture

        return picture(self._table)


def scenario_of(source: Source) -> Scenario:
    return source._scenario if isinstance(source, Position) else scenario_from(source)


def load(scenario: Source) -> Position:
    """A position, from a shipped name, a path, the text of a scenario file, or a dict of its keys.

    >>> tutor.load({"game": "inchon", "units": [{"id": "1/5", "side": "UN", "hex": "0202", "cf": 7, "ma": 10}]})
    """
    return Position(scenario_of(scenario))


def scenarios(folder: str = "") -> list[str]:
    """The names of the shipped scenarios: all, a game's, or those in a folder such as "inchon/zones"."""
    from tutor.files.shipped import shipped_scenarios

    names = list(shipped_scenarios())
    if folder:
        one_of(folder, _folders(names), "a game or a folder of shipped scenarios")
    return [name for name in names if not folder or name.startswith(f"{folder}/")]


def _folders(names: Iterable[str]) -> list[str]:
    paths = [name.split("/") for name in names]
    return sorted({"/".join(path[:depth]) for path in paths for depth in range(1, len(path))})
