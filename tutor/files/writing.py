"""Writes scenarios, and single picks, questions and values, as short YAML that reads back equal."""

import json
from collections import Counter
from collections.abc import Iterable, Mapping, Set
from dataclasses import MISSING, fields, is_dataclass
from typing import Any

import yaml

from tutor.engine.board import Board
from tutor.engine.game import Game
from tutor.engine.house_rules import house_rules_in
from tutor.engine.position import AnyPosition
from tutor.engine.procedure import Pick
from tutor.engine.question import Plain, Question
from tutor.files.boards import plainest, shipped_board, shipped_maps, without_hexsides
from tutor.files.charts import shipped_chart, write_chart
from tutor.files.figures import as_written
from tutor.files.house_rules import house_rule_keys
from tutor.files.nodes import NULLS
from tutor.files.positions import default_clock
from tutor.files.reader import keys_of
from tutor.files.scalars import key_for
from tutor.files.scenario import FORMAT, Mistake, Scenario
from tutor.files.towns import written_towns

_TEXT, _LIST, _MAPPING = (f"tag:yaml.org,2002:{kind}" for kind in ("str", "seq", "map"))
_LINE = 110
_UNITS = "units:\n"
_OWN_KEY = ("reading", "house rule")
"""Kinds of overlay that are not written under `options`."""


def write_scenario(scenario: Scenario) -> str:
    return write_keys(scenario_keys(scenario))


class PositionWriter:
    """Writes one game's positions in turn. Little changes at a time, so each key and counter keeps its last text."""

    def __init__(self) -> None:
        self._written: dict[tuple[str, str], tuple[object, str]] = {}

    def write(self, position: AnyPosition) -> str:
        keys = scenario_keys(Scenario(position=position))
        units = [self._text("units", [unit], unit.id).removeprefix(_UNITS) for unit in keys.pop("units", ())]
        text = "".join(self._text(key, value) for key, value in keys.items())
        return text + _UNITS + "".join(units) if units else text

    def _text(self, key: str, value: object, part: str = "") -> str:
        if (key, part) not in self._written or self._written[key, part][0] != value:
            self._written[key, part] = value, write_keys({key: value})
        return self._written[key, part][1]


def scenario_keys(scenario: Scenario) -> dict[str, Any]:
    """What its file holds under each key."""
    teaching = record_keys(scenario)
    del teaching["position"]
    heading: dict[str, Any] = {key: teaching.pop(key) for key in ("title", "prompt") if key in teaching}
    position = scenario.position
    return {"format": FORMAT, "game": position.game.name, **heading, **_position(position), **teaching}


def write_pick(pick: Pick) -> str:
    return _one_line(pick)


def write_question(question: Question) -> str:
    return _one_line(question)


def write_value(value: Plain) -> str:
    """An answer's value as a learner might type it."""
    return value if isinstance(value, str) else _one_line(value)


def _position(position: AnyPosition) -> dict[str, Any]:
    game = position.game
    options = {overlay: name for name, overlay in game.options.items()}
    chosen = [o for o in position.rules.overlays if o not in game.overlays and o.kind not in _OWN_KEY]
    if strangers := [overlay for overlay in chosen if overlay not in options]:
        raise ValueError(f"A scenario file holds only a game's options, not {strangers[0]}")
    charts = {name: chart for name, chart in position.charts.items() if chart != shipped_chart(game, name)}
    shipped = shipped_board_under(position)
    lifted = [kind for kind in shipped.hexsides if kind not in position.board.hexsides] if shipped else []
    table = {
        "options": [options[overlay] for overlay in chosen],
        "readings": [o.name for o in position.rules.overlays if o not in game.overlays and o.kind == "reading"],
        "house-rules": [house_rule_keys(rule) for rule in house_rules_in(position)],
        "map": _shipped_name(shipped) if shipped else _board(game, position.board),
        "control": _by_kind(position.control),
        "markers": {**dict.fromkeys(lifted, ()), **position.markers},
        "units": list(position.units.values()),
        "charts": {name: write_chart(game, chart).rstrip("\n") for name, chart in charts.items()},
    }
    return {
        **{
            key: getattr(position, key)
            for key, default in default_clock(game, position.state).items()
            if getattr(position, key) != default
        },
        **record_keys(position.state),
        **{key: value for key, value in table.items() if value},
    }


def shipped_board_under(position: AnyPosition) -> Board | None:
    """The shipped map that the position stands on, unless it has been changed."""
    game, board = position.game, position.board
    if (board.name or board.cut_from) not in shipped_maps(game):
        return None
    shipped = shipped_board(game, board.name or board.cut_from)
    if not board.name and board.terrain.keys() <= shipped.terrain.keys():
        shipped = shipped.window(board.terrain)
    bare = position.but(board=without_hexsides(shipped, game.legend.hexside_markers))
    return shipped if board == shipped or board == game.prepare(bare).board else None


def _shipped_name(board: Board) -> str | dict[str, Any]:
    if board.name:
        return board.name
    hexes = list(board.terrain)
    return {"from": board.cut_from, **({"towns": hexes} if board.has_towns else {"corners": board.grid.corners(hexes)})}


def _board(game: Game, board: Board) -> dict[str, Any]:
    ground = Counter(board.terrain.values()).most_common(1)[0][0]
    written = {
        **(written_towns(board) if board.has_towns else {"corners": board.grid.corners(list(board.terrain))}),
        "ground": ground if ground != plainest(game) else "",
        "terrain": {kind: hexes for kind, hexes in _by_kind(board.terrain).items() if kind != ground},
        "hexsides": board.hexsides,
        "routes": board.routes,
        "places": board.places,
        "labels": board.labels,
    }
    return {key: value for key, value in written.items() if value}


def _by_kind(kinds: Mapping[str, str]) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for hex_, kind in sorted(kinds.items()):
        found.setdefault(kind, []).append(hex_)
    return found


def record_keys(record: Any) -> dict[str, Any]:
    """A dataclass's fields that differ from their defaults, by their keys."""
    found, spelled = {}, {key.name: name for name, key in keys_of(type(record)).items()}
    for field in fields(record):
        default = field.default if field.default_factory is MISSING else field.default_factory()
        if field.compare and field.init and getattr(record, field.name) != default:
            found[spelled[field.name]] = getattr(record, field.name)
    return found


def _form(value: Any) -> Any:
    """A record as the file has it."""
    if isinstance(value, Pick):
        rest = record_keys(value)
        del rest["verb"]
        if value.verb == "roll":
            return {"roll": rest.pop("number", 0), **rest}
        return {"do": value.verb, **rest} if rest else value.verb
    if isinstance(value, Question):
        expect: dict[str, Any] = dict(value.expect)
        if value.cites:
            expect["cites"] = value.cites if len(value.cites) > 1 else value.cites[0]
        arguments = {key_for(name): argument for name, argument in value.arguments.items()}
        return {"ask": value.ask, **arguments, **({"expect": expect} if expect else {})}
    if isinstance(value, Mistake) and not value.play:
        return {"answer": value.answer, **record_keys(value)}
    return record_keys(value) if is_dataclass(value) else value


def _node(value: Any) -> tuple[yaml.Node, int]:
    """The value as YAML, and about how long it would be on one line."""
    value = _form(value)
    if isinstance(value, Mapping):
        pairs = [(_node(key), _node(item)) for key, item in value.items()]
        length = sum(key[1] + item[1] + 4 for key, item in pairs)
        return yaml.MappingNode(_MAPPING, [(key[0], item[0]) for key, item in pairs], flow_style=length < _LINE), length
    if isinstance(value, Iterable) and not isinstance(value, str):
        items = [_node(item) for item in (sorted(value, key=str) if isinstance(value, Set) else value)]
        length = sum(size + 2 for _, size in items)
        words = all(isinstance(node, yaml.ScalarNode) and size < 20 for node, size in items)
        records = any(isinstance(node, yaml.MappingNode) for node, _ in items)
        flow = words or (length < _LINE and not records)
        return yaml.SequenceNode(_LIST, [node for node, _ in items], flow_style=flow), _LINE if records else length
    return _scalar(value)


def _scalar(value: Any) -> tuple[yaml.Node, int]:
    if not isinstance(value, str):
        text = json.dumps(value) if value is None or isinstance(value, bool) else str(value)
        return yaml.ScalarNode(_TEXT, text), len(text)
    value = as_written(value)
    if "\n" in value and value == value.strip() and value.replace("\n", "").isprintable():
        return yaml.ScalarNode(_TEXT, value, style="|"), _LINE
    guarded = value.lower() in (*NULLS, "<<") or not value.isprintable()
    return yaml.ScalarNode(_TEXT, value, style='"' if guarded else None), len(value)


class _Dumper(yaml.BaseDumper):
    """Indents a list under its key."""

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)


def write_keys(mapping: Mapping[str, Any]) -> str:
    node, _ = _node(mapping)
    assert isinstance(node, yaml.MappingNode)
    node.flow_style = False
    return str(yaml.serialize(node, Dumper=_Dumper, allow_unicode=True, width=120))


def _one_line(value: Any) -> str:
    wrapped = yaml.SequenceNode(_LIST, [_node(value)[0]], flow_style=True)
    return str(yaml.serialize(wrapped, Dumper=_Dumper, allow_unicode=True, width=10**9)).strip()[1:-1]
