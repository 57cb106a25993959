"""Questions, their expected values, and picks."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Annotated, Any

from tutor.engine.chart import Chart
from tutor.engine.grid import Hex
from tutor.engine.position import Between
from tutor.engine.procedure import Pick
from tutor.engine.question import Question, QuestionKind, plain
from tutor.files.nodes import Node
from tutor.files.reader import BAD, AnyUnit, Key, OneOf, ReadBy, Reader, Word, keys_of, many
from tutor.files.scalars import odds, word

_NUMBER = Annotated[int, Between(-99999, 99999)]
_PICK = {
    "do": Key("verb", Word),
    "roll": Key("roll", _NUMBER),
    "units": Key("units", many(AnyUnit)),
    "hexes": Key("hexes", many(Hex)),
    "number": Key("number", _NUMBER),
}
_AS_IT_IS = ReadBy(lambda _, node: node)


def pick_from(reader: Reader, node: Node) -> Any:
    if node.text is not None and not node.is_null and word(node.text):
        return Pick(word(node.text))
    before = len(reader.faults)
    fields = reader.fields(node, _PICK, "a pick")
    if len(reader.faults) > before:
        return BAD
    if "roll" in fields:
        if fields.keys() & {"verb", "number"}:
            return reader.refuse(node, "a pick with 'roll' takes neither 'do' nor 'number'")
        fields |= {"verb": "roll", "number": fields.pop("roll")}
    return Pick(**fields) if fields.get("verb") else reader.refuse(node, "a pick needs the key 'do' or 'roll'")


def question_from(reader: Reader, node: Node) -> Any:
    before = len(reader.faults)
    node = _in_full(node)
    ask = kind_asked(reader, node)
    if ask is BAD:
        return BAD
    kind = reader.game.questions[ask]
    keys = {"ask": Key("ask", _AS_IT_IS), **arguments_of(kind), "expect": Key("expect", _AS_IT_IS)}
    arguments = reader.fields(node, keys, f"the question '{ask}'")
    del arguments["ask"]
    given = reader.entries(arguments.pop("expect", node.holding("")), f"the answer to '{ask}'", [*kind.keys, "cites"])
    cites = reader.value(given.pop("cites", node.holding("")), many(str), "cites")
    expect = {key: expected_from(reader, value, kind, key) for key, value in given.items()}
    if len(reader.faults) > before:
        return BAD
    return Question(ask, arguments, expect, tuple(rule.strip() for rule in cites), node.line)


def kind_asked(reader: Reader, node: Node) -> Any:
    before = len(reader.faults)
    asked = [value for key, value in reader.pairs(_in_full(node), "a question") if word(key.text or "") == "ask"]
    if asked:
        return reader.value(asked[0], OneOf("a question of this game", tuple(reader.game.questions)))
    if len(reader.faults) == before:
        known = {key for kind in reader.game.questions.values() for key in arguments_of(kind)}
        reader.entries(node, "a question", ["expect", "ask", *sorted(known)])
    return BAD if len(reader.faults) > before else reader.refuse(node, "a question needs the key 'ask'")


def _in_full(node: Node) -> Node:
    """A bare word asks that question."""
    if node.text is None or node.is_null:
        return node
    return Node(node.source, node.line, pairs=[(node.holding("ask"), node)])


def arguments_of(kind: QuestionKind) -> Mapping[str, Key]:
    return dict(list(keys_of(kind.answer).items())[1:])


def expected_from(reader: Reader, node: Node, kind: QuestionKind, key: str) -> Any:
    """A value for one key of an answer, in the form that `plain` gives. `null` stands for no value."""
    if node.is_null and node.text:
        return None
    hint = kind.keys[key]
    if key in kind.choices and node.text is not None:
        typed = node if word(node.text) in map(word, kind.choices[key]) else node.holding(odds(node.text))
        return reader.one_of(typed, f"a possible {key}", kind.choices[key])
    value = replace(reader, spellings=partial(_as_charts_spell, reader.charts)).value(node, hint, key)
    return BAD if value is BAD else plain(value)


def _as_charts_spell(charts: Mapping[str, Chart], text: str) -> str:
    cells = (cell for chart in charts.values() for row in chart.rows.values() for cell in row.values())
    typed = text.replace(" ", "").casefold()
    return next((str(cell.value) for cell in cells if str(cell.value).casefold() == typed), odds(text.strip()))
