"""Variations: a shipped exercise with a few things changed, so that its rules can be asked about on another position.

A game keeps them all in its `variations.yaml`, each under its exercise's name and a number, such as `zones/slip#2`.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from tutor.files.faults import BadInput
from tutor.files.nodes import Node, parse_yaml
from tutor.files.shipped import scenarios_root
from tutor.files.text import Source

_ENTRY = re.compile(r"^(\S+#\d+):\n(?: .*\n|\n)*", re.MULTILINE)
_OF_EXERCISE = ("key", "goal", "solution", "rules", "explain")
_OWN = (*_OF_EXERCISE, "question", "answer", "choices", "without")

Fields = dict[str, Node]


def _file_of(game: str) -> Path:
    return scenarios_root(game) / game / "variations.yaml"


@cache
def variation_texts(game: str) -> Mapping[str, str]:
    """By name, each one's part of the file. It is cut up unparsed, as a page needs only one at a time."""
    text = _file_of(game).read_text(encoding="utf-8") if _file_of(game).is_file() else ""
    return {f"{game}/{entry[1]}": entry[0] for entry in _ENTRY.finditer(f"{text}\n")}


def exercise_of(variation: str) -> str:
    return variation.partition("#")[0]


def varied(name: str, files: Sequence[Node]) -> Node:
    """A variation as a scenario. `files` are its exercise's file, the one that this is `like`, and so on."""
    game = name.partition("/")[0]
    (entry,) = _fields(parse_yaml(variation_texts(game)[name], Source(f"{_file_of(game)}, {name}"))).values()
    given, original = _fields(entry), _fields(files[0])
    if "prompt" not in given:
        raise BadInput([entry.fault("a variation needs a 'prompt'")])
    laid_out = {key: value for file in reversed(files) for key, value in _fields(file).items()}
    scenario = {key: value for key, value in original.items() if key not in ("questions", "script")}
    scenario["title"] = entry.holding("A variation")
    scenario |= {key: value for key, value in given.items() if key not in _OWN}
    if "map" in given and laid_out["map"].pairs:
        scenario["map"] = _mapping(entry, _fields(laid_out["map"]) | _fields(given["map"]))
    if "units" in given or "without" in given:
        scenario["units"] = _sequence(entry, _units(_items(laid_out.get("units")), given))
    exercise = _exercise(_fields(original["exercise"]), given)
    if "answer" in given or "question" in given:
        question = _question(_items(original.get("questions")), given, exercise)
        scenario["questions"] = _sequence(entry, [_mapping(entry, question)])
    return _mapping(entry, scenario | {"exercise": _mapping(entry, exercise)})


def _units(originals: Sequence[Node], given: Fields) -> list[Node]:
    """A counter that is already there keeps whatever the variation does not change."""
    units = {_fields(unit)["id"].text: unit for unit in originals}
    for unit in _items(given.get("units")):
        id_ = _fields(unit)["id"].text
        units[id_] = _mapping(unit, _fields(units.get(id_)) | _fields(unit))
    for id_node in _items(given.get("without")):
        if units.pop(id_node.text, None) is None:
            raise BadInput([id_node.fault(f"without: there is no counter {id_node.text}")])
    return list(units.values())


def _exercise(original: Fields, given: Fields) -> Fields:
    """The original's hints and likely mistakes are left out, since they speak of its own position."""
    exercise = {key: given[key] for key in _OF_EXERCISE if key in given}
    inherited: tuple[str, ...] = ("rules", "goal", "solution", "guides")
    if "answer" in given:
        inherited = ("rules", "key")
    elif choices := given.get("choices"):
        inherited = ("rules",) if "question" in given else ("rules", "solution")
        rights = ["true", *["false"] * (len(_items(choices)) - 1)]
        worded = zip(_items(choices), rights, strict=True)
        options = [_mapping(text, {"text": text, "right": text.holding(right)}) for text, right in worded]
        exercise["options"] = _sequence(choices, options)
    return {key: original[key] for key in inherited if key in original} | exercise


def _question(originals: Sequence[Node], given: Fields, exercise: Fields) -> Fields:
    """Without an `ask` of its own, it is the original's question with some arguments changed."""
    question = _fields(given.get("question"))
    if "ask" not in question and originals:
        question = {key: value for key, value in _fields(originals[0]).items() if key != "expect"} | question
    if "answer" in given and "key" in exercise:
        question["expect"] = _mapping(given["answer"], {str(exercise["key"].text): given["answer"]})
    return question


def _fields(node: Node | None) -> Fields:
    return {str(key.text): value for key, value in node.pairs or ()} if node else {}


def _items(node: Node | None) -> list[Node]:
    return node.items or [] if node else []


def _mapping(where: Node, fields: Fields) -> Node:
    return replace(where, text=None, items=None, pairs=[(where.holding(key), value) for key, value in fields.items()])


def _sequence(where: Node, items: list[Node]) -> Node:
    return replace(where, text=None, items=items, pairs=None)
