"""YAML as a tree of text, lists and mappings, each knowing its file and line."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NoReturn

import yaml

from tutor.files.faults import BadInput, Fault
from tutor.files.limits import MOST_ALIASES, MOST_DEPTH, MOST_VALUES
from tutor.files.text import Source, decode
from tutor.files.yaml_loaders import BaseLoader

NULLS = ("", "~", "null")
_TOO_DEEP = f"the nesting is deeper than the limit of {MOST_DEPTH} levels"
_TAGS = {None, *(f"tag:yaml.org,2002:{tag}" for tag in ("str", "int", "float", "bool", "null", "seq", "map"))}


@dataclass(slots=True)
class Node:
    """Exactly one of `text`, `items` and `pairs` is set."""

    source: Source
    line: int
    text: str | None = None
    items: list[Node] | None = None
    pairs: list[tuple[Node, Node]] | None = None
    bare: bool = True
    """The text is neither quoted nor a block."""

    @property
    def is_null(self) -> bool:
        return self.bare and self.text is not None and self.text.lower() in NULLS

    def holding(self, text: str) -> Node:
        return Node(self.source, self.line, text)

    def fault(self, cause: str, likely: str = "") -> Fault:
        return Fault(self.source.name, cause, self.line, likely=likely)


def parse_yaml(data: str | bytes, source: Source) -> Node:
    text = decode(data, source.name)
    try:
        return _Composer(yaml.parse(text, BaseLoader), source).document()
    except yaml.YAMLError as error:
        raise BadInput([_syntax_fault(error, text, source.name)]) from None


class _Composer:
    """Builds nodes from the parser's events, and stops at the first limit passed."""

    def __init__(self, events: Iterator[Any], source: Source) -> None:
        self.events, self.source = events, source
        self.anchors: dict[str, tuple[Node, int, int]] = {}
        """Each with how many values it holds, and how deep they go."""
        self.values = self.aliases = self.deepest = 0

    def document(self) -> Node:
        found = None
        for event in self.events:
            if isinstance(event, yaml.NodeEvent) and not (node := self.node(event, 1)).is_null:
                if found:
                    self.refuse(node.line, "a second document starts here: a file holds one, so remove the '---'")
                found = node
        return found or self.refuse(1, "the file is empty")

    def refuse(self, line: int, cause: str) -> NoReturn:
        raise BadInput([Fault(self.source.name, cause, line)])

    def count(self, line: int, values: int, depth: int) -> None:
        self.values += values
        self.deepest = max(self.deepest, depth)
        if depth > MOST_DEPTH:
            self.refuse(line, _TOO_DEEP)
        if self.values > MOST_VALUES:
            self.refuse(line, f"the file passes the limit of {MOST_VALUES:,} values, with its aliases written out")

    def node(self, event: Any, depth: int) -> Node:
        line = event.start_mark.line + 1
        if isinstance(event, yaml.AliasEvent):
            return self.alias(str(event.anchor), line, depth)
        if event.tag not in _TAGS:
            self.refuse(line, "YAML tags are not read: put text that starts with '!' in quotes")
        values, deepest, self.deepest = self.values, self.deepest, 0
        self.count(line, 1 + len(getattr(event, "value", "")) // 10, depth)
        if isinstance(event, yaml.ScalarEvent):
            text = event.value.rstrip("\n") if event.style in ("|", ">") else event.value
            node = Node(self.source, line, text, bare=not event.style)
        else:
            children = []
            while not isinstance(child := next(self.events), yaml.CollectionEndEvent):
                children.append(self.node(child, depth + 1))
            if isinstance(event, yaml.SequenceStartEvent):
                node = Node(self.source, line, items=children)
            else:
                node = Node(self.source, line, pairs=self.merged(list(zip(children[::2], children[1::2], strict=True))))
        if event.anchor:
            self.anchors[event.anchor] = node, self.values - values, self.deepest - depth
        self.deepest = max(self.deepest, deepest)
        return node

    def alias(self, name: str, line: int, depth: int) -> Node:
        self.aliases += 1
        if self.aliases > MOST_ALIASES:
            self.refuse(line, f"the file passes the limit of {MOST_ALIASES:,} aliases")
        if name not in self.anchors:
            self.refuse(line, f"the alias *{name[:60]} names nothing above it: put text that starts with '*' in quotes")
        node, values, height = self.anchors[name]
        self.count(line, values, depth + height)
        return node

    def merged(self, pairs: list[tuple[Node, Node]]) -> list[tuple[Node, Node]]:
        """Writes out `<<: *other`, which gives the keys that the mapping does not give itself."""
        own = [pair for pair in pairs if not (pair[0].bare and pair[0].text == "<<")]
        if len(own) == len(pairs):
            return pairs
        given = {str(key.text).casefold() for key, _ in own}
        for merge, value in (pair for pair in pairs if pair[0].bare and pair[0].text == "<<"):
            for other in value.items or [value]:
                if other.pairs is None:
                    self.refuse(merge.line, "'<<' takes the alias of a mapping")
                own += [pair for pair in other.pairs if str(pair[0].text).casefold() not in given]
                given |= {str(key.text).casefold() for key, _ in other.pairs}
        return own


def _syntax_fault(error: yaml.YAMLError, text: str, name: str) -> Fault:
    if not isinstance(error, yaml.MarkedYAMLError) or error.problem_mark is None:
        return Fault(name, f"this is not valid YAML: {str(error).splitlines()[0]}")
    lines = text.rstrip("\n").split("\n")
    line = min(error.problem_mark.line + 1, len(lines))
    began = min(error.context_mark.line + 1, line) if error.context_mark else line
    problem, context, typed = error.problem or "", error.context or "", lines[line - 1]
    if "\t" in typed[: len(typed) - len(typed.lstrip())]:
        return Fault(name, "this line is indented with a tab: YAML takes only spaces", line)
    if "nesting" in problem:  # the parser's own limit, met while it looks ahead
        return Fault(name, _TOO_DEEP, line)
    if unbroken := [number for number in (began, line - 1, line) if number and "\xa0" in lines[number - 1]]:
        line, advice = unbroken[0], "this line holds a no-break space, so type a plain one"
    elif "alias" in context:
        advice = "put text that starts with '*' in quotes"
    elif "mapping values" in problem:
        advice = "check the indent, and put text that holds ': ' in quotes"
    elif "quoted" in context:
        line, advice = began, "a quote opened here is not closed, or holds a stray backslash"
    elif "flow" in context:
        line, advice = began, "a bracket opened here is not closed, or a comma or quotes are missing inside it"
    elif "simple key" in context:
        line, advice = began, "write 'key: value', with a space after the colon"
    else:
        advice = "check the indent, brackets and quotes"
    return Fault(name, f"this is not valid YAML ({problem}): {advice}", line)
