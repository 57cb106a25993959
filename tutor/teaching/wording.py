"""Questions, answers and picks in plain words, for prompts and captions that nobody has written."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import is_dataclass

from tutor.engine.position import AnyPosition
from tutor.engine.procedure import Pick
from tutor.engine.question import Plain, Question, plain
from tutor.engine.words import listed

TITLES = {
    "move": "Move",
    "reach": "Reach",
    "attack": "Attack",
    "supply": "Supply",
    "retreat": "Retreat",
    "zoc": "Zones",
    "stack": "Stacking",
}
"""The questions that mean the same in every game that has them."""

_KEYS = {"drm": "die-roll modifier", "attack": "attack strength", "defence": "defence strength"}
_PROMPTS = {
    ("zoc", "hexes"): "Which hexes do the {side} zones of control cover?",
    ("move", "legal"): "May {unit} move along this path: {path}?",
    ("move", "cost"): "What does it cost {unit} to move along this path: {path}?",
    ("reach", "hexes"): "Where could {unit} move to?",
    ("supply", "supplied"): "Can {unit} trace a supply line?",
    ("stack", "legal"): "Is the stack in {hex} legal?",
    ("attack", "legal"): "May {attackers} attack {targets}{rest}?",
    ("attack", "odds"): "{attackers} against {targets}{rest}: what are the odds, before any shift?",
    ("attack", ""): "{attackers} against {targets}{rest}: what is the {key}?",
    ("retreat", "legal"): "May {unit} retreat along this path: {path}?",
    ("retreat", "open"): "Leaving direction and priority aside, is this retreat open to {unit}: {path}?",
}
_FACTS = {
    ("move", "legal"): "{unit} {may} move along the path {path}",
    ("move", "cost"): "it costs {unit} {value} to move along the path {path}",
    ("reach", "hexes"): "{unit} can move only to {value}",
    ("supply", "supplied"): "{unit} {is} in supply",
    ("stack", "legal"): "the stack in {hex} {is} legal",
    ("attack", "legal"): "{attackers} {may} attack {targets}",
    ("attack", "odds"): "{attackers} would attack {targets} at {value}",
    ("retreat", "legal"): "{unit} {may} retreat along the path {path}",
    ("hex", "control"): "{value} controls {hex}",
    ("zoc", "hexes"): "the {side} zones of control cover {value}",
}


def spaced(name: str) -> str:
    return name.replace("-", " ").replace("_", " ")


def titled(name: str) -> str:
    return name[:1].upper() + spaced(name[1:])


def said(value: object) -> str:
    if is_dataclass(value):
        value = vars(value)
    if isinstance(value, Mapping):
        return ", ".join(f"{spaced(str(key))} {said(item)}" for key, item in value.items())
    if isinstance(value, list | tuple | frozenset):
        return listed(map(said, sorted(value) if isinstance(value, frozenset) else value)) or "none"
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "none" if value is None else str(plain(value))


def _bracketed(text: str) -> str:
    return f" ({text})" if text else ""


def worded(question: Question | None, position: AnyPosition, key: str = "") -> str:
    """The question, asking for one key of its answer: by default the first."""
    if question is None:
        return ""
    keys = position.game.questions[question.ask].keys
    key = key or next(iter(keys))
    given = {name: ", ".join(v) if name == "path" else said(v) for name, v in question.arguments.items()}
    prompt = _PROMPTS.get((question.ask, key)) or _PROMPTS.get((question.ask, ""), "")
    rest = ", ".join(f"{spaced(name)} {value}" for name, value in given.items() if f"{{{name}}}" not in prompt)
    words = {**given, "rest": _bracketed(rest), "key": _KEYS.get(key, spaced(key))}
    if prompt and "\0" not in (text := prompt.format_map(defaultdict(lambda: "\0", words))):
        return text if "{rest}" in prompt else text + words["rest"]
    about = ", ".join(f"{spaced(name)} {value}" for name, value in given.items())
    asked = f"{words['key']}, yes or no" if keys[key] is bool else f"what is the {words['key']}"
    return f"{titled(question.ask)}{_bracketed(about)}: {'which hexes' if key == 'hexes' else asked}?"


def stated(question: Question, key: str, value: Plain, position: AnyPosition) -> str:
    """One fact about a position, as a clause, such as "1/5 is in supply"."""
    given = {name: said(argument) for name, argument in question.arguments.items()}
    yes_or_no = {"may": "may", "is": "is"} if value else {"may": "may not", "is": "is not"}
    words = defaultdict(lambda: "\0", {**given, **yes_or_no, "value": said(value)})
    fact = _FACTS.get((question.ask, key), "\0").format_map(words)
    if "\0" not in fact:
        return fact
    if list(given) == ["unit"] and key in ("hex", "town"):
        return f"{given['unit']} is in {value}"
    if list(given) == ["unit"] and key.endswith("ed") and isinstance(value, bool):
        return f"{given['unit']} {yes_or_no['is']} {spaced(key)}"
    if len(given) == 1 and not isinstance(value, bool):
        return f"the {_KEYS.get(key, spaced(key))} of {next(iter(given.values()))} is {said(value)}"
    return f"the answer to “{worded(question, position, key)}” is {said(value)}"


def told(pick: Pick) -> str:
    if pick.verb == "roll":
        return f"The roll is {pick.number}."
    doing = f"{spaced(pick.verb)} {', '.join(pick.hexes)}".rstrip() + _bracketed(str(pick.number or ""))
    return f"{listed(pick.units)}: {doing}." if pick.units else f"{titled(doing)}."
