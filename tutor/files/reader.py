"""Turns nodes into values as type hints direct, and gathers the faults on the way."""

import inspect
import math
import re
from collections.abc import Callable, Iterable, Mapping, Set
from dataclasses import dataclass, field, is_dataclass, replace
from fractions import Fraction
from functools import cache
from types import GenericAlias, NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from tutor.engine.board import Board
from tutor.engine.chart import Chart
from tutor.engine.game import Game
from tutor.engine.grid import Towns, hexside
from tutor.engine.position import AnyPosition, Between
from tutor.engine.spelling import Parsed, Spelled
from tutor.engine.words import listed
from tutor.files.faults import BadInput, Fault, likely_word, quoted
from tutor.files.limits import MOST_FAULTS, MOST_VALUES
from tutor.files.nodes import Node
from tutor.files.scalars import decimal, folded, fraction, key_for, town_key, truth, whole_number, word

BAD: Any = object()
"""Stands for a value that was refused. Its fault is already noted."""

Word = Annotated[str, "word"]
AnyUnit = Annotated[str, "any-unit"]
"""A unit's id, which need not be on the map."""


@dataclass(frozen=True)
class OneOf:
    """A hint: one of these words, in any letter case."""

    noun: str
    words: tuple[Any, ...]


@dataclass(frozen=True)
class ReadBy:
    """A hint: whatever this function makes of the node."""

    read: Callable[["Reader", Node], Any]


@dataclass(frozen=True)
class Key:
    """One key of a mapping: the name that Python gives it, and what it holds."""

    name: str
    hint: Any
    required: bool = False


def many(hint: Any) -> Any:
    return GenericAlias(tuple, (hint, ...))


def keys_of(maker: Any) -> Mapping[str, Key]:
    """A dataclass's fields or a function's parameters, by their spelling in files."""
    return _keys_of(maker)


@cache
def _keys_of(maker: Any) -> Mapping[str, Key]:
    hints = get_type_hints(maker, include_extras=True) if is_dataclass(maker) else {}
    keys = (
        Key(name, hints.get(name, parameter.annotation), parameter.default is parameter.empty)
        for name, parameter in inspect.signature(maker, eval_str=not hints).parameters.items()
        if parameter.kind not in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD)
    )
    return {_spelling(key): key for key in keys}


def _spelling(key: Key) -> str:
    """A `Spelled` mark counts on the hint itself, or on `hint | None`."""
    hints = get_args(key.hint) if get_origin(key.hint) in (Union, UnionType) else (key.hint,)
    marks = [mark.key for hint in hints for mark in get_args(hint) if isinstance(mark, Spelled)]
    return marks[-1] if marks else key_for(key.name)


def _own_names(keys: Mapping[str, Key]) -> dict[str, str]:
    """A field that is `Spelled` otherwise is still read under its own name."""
    return {key_for(key.name): spelled for spelled, key in keys.items() if _spelling(key) == spelled}


def with_hints(keys: Mapping[str, Key], **hints: Any) -> dict[str, Key]:
    return {spelled: replace(key, hint=hints.get(key.name, key.hint)) for spelled, key in keys.items()}


class Keys:
    """The part of reading that needs no game: mappings, their keys, and the faults so far."""

    faults: list[Fault]

    def __init__(self) -> None:
        self.faults = []

    def refuse(self, node: Node, cause: str, likely: str = "") -> Any:
        self.faults.append(node.fault(cause, likely))
        if len(self.faults) >= MOST_FAULTS:
            raise BadInput(self.faults)
        return BAD

    def finish(self) -> None:
        if self.faults:
            raise BadInput(self.faults)

    def text(self, node: Node, what: str = "text") -> Any:
        if node.text is None:
            found = "a list" if node.pairs is None else "'key: value' pairs"
            return self.refuse(node, f"expected {what}, but found {found}")
        return node.text

    def pairs(self, node: Node, what: str) -> list[tuple[Node, Node]]:
        if node.pairs is None and not node.is_null:
            found = "a list" if node.text is None else quoted(node.text)
            self.refuse(node, f"{what} must be written as 'key: value' pairs, but this is {found}")
        return node.pairs or []

    def one_of(self, node: Node, noun: str, words: Iterable[Any]) -> Any:
        if (text := self.text(node, noun)) is BAD:
            return BAD
        spelled = {word(str(known)): known for known in words}
        if word(text) in spelled:
            return spelled[word(text)]
        names = [str(known) for known in spelled.values()]
        cause = f"{quoted(text)} is not {noun}"
        if likely := likely_word(text, names):
            return self.refuse(node, cause, likely)
        return self.refuse(node, f"{cause}: write {listed(names, 'or')}" if names else f"{cause}: there are none")

    def entries(
        self, node: Node, what: str, allowed: Iterable[str], also: Mapping[str, str] | None = None
    ) -> dict[str, Node]:
        """A mapping's values by key. Unknown and repeated keys are faults. `also` has other spellings of keys."""
        spelled = {word(key): key for key in allowed}
        found: dict[str, Node] = {}
        lines: dict[str, int] = {}
        for key_node, value in self.pairs(node, what):
            if (text := self.text(key_node, "a key")) is BAD:
                continue
            key = spelled.get(text) or spelled.get(word(text)) or (also or {}).get(word(text))
            if key is None:
                self._unknown_key(key_node, value, what, spelled.values())
            elif key in found:
                self.refuse(key_node, f"the key '{key}' is repeated: it is first given on line {lines[key]}")
            else:
                found[key], lines[key] = value, key_node.line
        return found

    def _unknown_key(self, key: Node, value: Node, what: str, known: Iterable[str]) -> None:
        text = key.text or ""
        cause, likely = f"{quoted(text)} is not a key of {what}", likely_word(text, known)
        if value.is_null and ":" in text:
            self.refuse(key, f"{cause}: put a space after the colon")
        elif value.is_null and not likely:
            self.refuse(key, f"{cause}: inside braces, put text that holds a comma in quotes")
        else:
            self.refuse(key, cause if likely else f"{cause}: the keys are {listed(known)}", likely)


@dataclass
class Reader(Keys):
    """Reads one game's values. Hexes are checked against `board`, and unit ids against `ids`."""

    game: Game
    board: Board | None = None
    ids: dict[str, str] = field(default_factory=dict)
    """Each unit's id as spelled, by its folded form."""
    charts: Mapping[str, Chart] = field(default_factory=dict)
    spellings: Callable[[str], str] = str
    """Respells plain text."""
    readers: Mapping[Any, ReadBy] = field(default_factory=dict)
    """For types with a form of their own."""
    faults: list[Fault] = field(default_factory=list)

    @classmethod
    def on(cls, position: AnyPosition) -> "Reader":
        return cls(position.game, position.board, {folded(id_): id_ for id_ in position.units}, position.charts)

    def value(self, node: Node, hint: Any, name: str = "") -> Any:
        """The node as `hint` describes it, or BAD. `name` is its key, for messages."""
        origin, arguments = get_origin(hint), get_args(hint)
        if origin is Annotated:
            return self._annotated(node, arguments[0], arguments[1:], name)
        if origin in (Union, UnionType):
            return self._either(node, arguments, name)
        if origin is Literal:
            return self.one_of(node, f"a known {name or 'word'}", arguments)
        if isinstance(origin, type) and issubclass(origin, Mapping):
            return self._mapping(node, arguments[0], arguments[1], name)
        if isinstance(origin, type) and issubclass(origin, Iterable):
            return self._collection(node, origin, arguments, name)
        if isinstance(hint, OneOf):
            return self.one_of(node, hint.noun, hint.words)
        if isinstance(own := self.readers.get(hint, hint), ReadBy):
            return own.read(self, node)
        if is_dataclass(hint):
            return self.record(node, hint, f"'{name}'")
        parsers: dict[Any, Callable[[str], Any]] = {bool: truth, int: whole_number, Fraction: fraction, float: decimal}
        if hint is not str and hint not in parsers:
            raise TypeError(f"A file cannot hold {name}: {hint}")
        return self._parsed(node, parsers.get(hint, self.spellings), name)

    def values(self, given: Mapping[str, Node], keys: Mapping[str, Key]) -> dict[str, Any]:
        """The sound values among those given, by their Python names."""
        found = {keys[key].name: self.value(node, keys[key].hint, key) for key, node in given.items() if key in keys}
        return {name: value for name, value in found.items() if value is not BAD}

    def fields(self, node: Node, keys: Mapping[str, Key], what: str) -> dict[str, Any]:
        """The sound values of a mapping with these keys."""
        before = len(self.faults)
        given = self.entries(node, what, keys, _own_names(keys))
        if node.pairs is not None or node.is_null:
            misspelt = {fault.likely for fault in self.faults[before:]}
            for spelled, key in keys.items():
                if key.required and spelled not in given and spelled not in misspelt:
                    self.refuse(node, f"{what} needs the key '{spelled}'")
        return self.values(given, keys)

    def record(self, node: Node, kind: Any, what: str, **hints: Any) -> Any:
        """A dataclass from its fields. `hints` stand in for those of the fields that they name."""
        before = len(self.faults)
        values = self.fields(node, with_hints(keys_of(kind), **hints) if hints else keys_of(kind), what)
        return kind(**values) if len(self.faults) == before else BAD

    def items(self, node: Node) -> list[Node]:
        """A list's items. A lone value is a list of one."""
        if node.items is not None:
            return node.items
        return [] if node.is_null else [node]

    def hex(self, node: Node) -> Any:
        hex_ = self._parsed(node, lambda text: self.game.grid.parse(text[:60]), "")
        if hex_ is BAD or self.board is None or hex_ in self.board:
            return hex_
        grid, known = self.game.grid, list(self.board.terrain)
        if isinstance(grid, Towns):
            same = [town for town in known if town_key(town) == town_key(hex_)]
            if same:
                return same[0]
            likely = likely_word(hex_, known)
            choice = "" if likely or len(known) > 12 else f": the towns are {listed(known)}"
            return self.refuse(node, f"there is no town {quoted(hex_)} on the map{choice}", likely)
        first, last = grid.corners(known)
        nearest = min(known, key=lambda other: math.dist(grid.coordinates(hex_), grid.coordinates(other)))
        return self.refuse(
            node, f"hex {hex_} is off the map, which runs from {first} to {last}: the nearest is {nearest}"
        )

    def area(self, node: Node) -> list[tuple[Node, str]]:
        """A list of hexes, each with where it is written. `0101-0304` is the whole rectangle with those corners."""
        found: list[tuple[Node, str]] = []
        for item in self._hex_items(node):
            ends = [item] if isinstance(self.game.grid, Towns) else self._ends(item)
            if BAD not in (hexes := [self.hex(end) for end in ends]):
                found += [(item, h) for h in (self.game.grid.rectangle(*hexes) if hexes[1:] else hexes)]
            if len(found) > MOST_VALUES:
                raise BadInput([item.fault(f"this list passes the limit of {MOST_VALUES:,} hexes")])
        return found

    def _ends(self, run: Node) -> list[Node]:
        ends = re.split("[-–]", run.text or "")
        return [run.holding(end) for end in ends] if len(ends) == 2 and all(ends) else [run]

    def _hex_items(self, node: Node) -> list[Node]:
        """A list's items, or the hexes or towns in one piece of text."""
        if not node.text or node.is_null:
            return self.items(node)
        if not isinstance(self.game.grid, Towns):
            return [node.holding(part) for part in re.findall(r"[^\s,;]+", node.text)]
        if self.board and town_key(node.text) in map(town_key, self.board.terrain):
            return [node]
        return [node.holding(part) for part in re.split(r"[,;\n]", node.text) if part.strip()]

    def hexside(self, node: Node) -> Any:
        if (text := self.text(node, "a hexside")) is BAD:
            return BAD
        towns = isinstance(self.game.grid, Towns)
        halves = re.split("/" if towns else "[-/–]", text)
        if towns and len(halves) != 2:
            return self.refuse(node, f"{quoted(text)} is not a road: write its two towns, with '/' between them")
        if len(halves) != 2:
            return self.refuse(node, f"{quoted(text)} is not a hexside: write its two hexes, such as 0303/0403")
        a, b = (self.hex(node.holding(half)) for half in halves)
        if BAD in (a, b):
            return BAD
        if towns:
            if self.board and b not in self.board.neighbours[a]:
                return self.refuse(node, f"no road joins {a} and {b}")
        elif self.game.grid.distance(a, b) != 1:
            return self.refuse(node, f"{a}/{b} is not a hexside: {a} and {b} are not neighbours")
        return hexside(a, b)

    def unit(self, node: Node, *, on_map: bool) -> Any:
        if (text := self.text(node, "a unit's id")) is BAD:
            return BAD
        if folded(text) in self.ids or not on_map:
            return self.ids.get(folded(text), text.strip())
        return self.refuse(node, f"there is no unit {quoted(text)}", likely_word(text, self.ids.values()))

    def _parsed(self, node: Node, parse: Callable[[str], Any], name: str) -> Any:
        if (text := self.text(node, f"one value for '{name}'" if name else "one value")) is BAD:
            return BAD
        try:
            return parse(text)
        except ValueError as error:
            return self.refuse(node, f"{name}: {error}" if name else str(error))

    def _annotated(self, node: Node, base: Any, marks: tuple[Any, ...], name: str) -> Any:
        marks = tuple(mark for mark in marks if not isinstance(mark, Spelled))
        match marks[-1] if marks else None:
            case Parsed(parse):
                return None if node.is_null and NoneType in get_args(base) else self._parsed(node, parse, name)
            case "hex":
                return self.hex(node)
            case "hexside":
                return self.hexside(node)
            case "unit" | "any-unit" as mark:
                return self.unit(node, on_map=mark == "unit")
            case "side":
                return self.one_of(node, "a side", self.game.sides)
            case "word":
                return self._parsed(node, word, name)
        value = self.value(node, base, name)
        for mark in marks:
            if isinstance(mark, Between) and value not in (BAD, None) and not mark.low <= value <= mark.high:
                return self.refuse(node, f"{name or 'the number'} must be from {mark.low} to {mark.high}, not {value}")
        return value

    def _either(self, node: Node, hints: tuple[Any, ...], name: str) -> Any:
        if NoneType in hints and node.is_null:
            return None
        *others, last = (hint for hint in hints if hint is not NoneType)
        for hint in others:
            trial = replace(self, faults=[])
            value = trial.value(node, hint, name)
            if not trial.faults:
                return value
        return self.value(node, last, name)

    def _mapping(self, node: Node, key_hint: Any, value_hint: Any, name: str) -> dict[Any, Any]:
        found, lines = {}, dict[Any, int]()
        for key_node, value_node in self.pairs(node, f"'{name}'"):
            key, value = self.value(key_node, key_hint, name), self.value(value_node, value_hint, name)
            if key in lines:
                self.refuse(key_node, f"the key {quoted(str(key))} is repeated: it is first given on line {lines[key]}")
            elif key is not BAD:
                lines[key] = key_node.line
                if value is not BAD:
                    found[key] = value
        return found

    def _collection(self, node: Node, origin: type, hints: tuple[Any, ...], name: str) -> Any:
        items = self._hex_items(node) if "hex" in get_args(hints[0]) else self.items(node)
        if origin is tuple and hints[-1] is not Ellipsis:
            if len(items) != len(hints):
                return self.refuse(node, f"'{name}' takes {len(hints)} values, not {len(items)}")
            fixed = tuple(self.value(item, hint, name) for item, hint in zip(items, hints, strict=True))
            return BAD if BAD in fixed else fixed
        values = [self.value(item, hints[0], name) for item in items]
        sound = [value for value in values if value is not BAD]
        if issubclass(origin, Set):
            return frozenset(sound)
        return sound if origin is list else tuple(sound)
