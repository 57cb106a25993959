"""A game's rule index and glossary: every rule in our own words, to look up by number."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from typing import Any

from tutor import games
from tutor.engine.words import rule_name
from tutor.files.faults import BadInput, Fault, likely_word, quoted
from tutor.files.folders import game_file
from tutor.files.shipped import scenarios_root
from tutor.games.installed import BrokenGame

# A number with an optional paragraph letter, as cited: 5.3, 5.3B, "rule 5.3 b", §5.
_CITATION = re.compile(r"(?:rule|section|§)?\s*((?:ocs )?\d{1,4}(?:[.,]\d{1,4})*)\.?\s*\(?[a-z]?\)?")


@dataclass(frozen=True)
class Rule:
    rule: str
    title: str
    summary: str
    lesson: str
    """The notebook's path under lessons/."""
    status: str
    """`enforced`, or `explained` for a rule with no bearing on play."""
    because: str = ""
    """Why a rule is only explained."""

    @property
    def heading(self) -> str:
        """Its title, after its number if it has one."""
        return f"{self.rule} {self.title}" if rule_name(self.rule) == self.rule else self.title


@dataclass(frozen=True)
class Term:
    term: str
    meaning: str
    rules: tuple[str, ...]
    """The one to read first comes first."""
    also: tuple[str, ...] = ()
    """Abbreviations and other spellings."""


@dataclass(frozen=True)
class LookUpAids:
    """A game's look-up.yaml."""

    asked: Mapping[str, tuple[str, ...]]
    """How players ask about each rule."""
    lacks: tuple[str, ...]
    """Mechanics of other games that this one has no rules for."""
    pictures: Mapping[str, str]
    """For some rules, a demonstration that shows it at work."""


class RuleIndex:
    """A game's rules in the rulebook's order. `index["5.3B"]` and `index.get("5.3B")` give rule 5.3."""

    def __init__(self, rules: list[Rule], decimal: bool = False) -> None:
        """In `decimal` numbering, each further digit is a level: 7.311 is under 7.31, and that under 7.3."""
        self._decimal = decimal
        self._rules = {rule.rule.casefold(): rule for rule in rules}

    def __iter__(self) -> Iterator[Rule]:
        return iter(self._rules.values())

    def __len__(self) -> int:
        return len(self._rules)

    def __contains__(self, citation: str) -> bool:
        return self.get(citation) is not None

    def __getitem__(self, citation: str) -> Rule:
        if found := self.get(citation):
            return found
        raise KeyError(citation)

    def get(self, citation: str) -> Rule | None:
        """A lettered paragraph with an entry of its own, such as 1.1a, comes before its rule. 3.1aB is in 3.1a."""
        exact = re.sub(r"(?<=\d[a-z])[a-z]$", "", citation.strip().casefold().removeprefix("§"))
        return self._rules.get(exact) or self._rules.get(_number(citation))

    def under(self, citation: str) -> tuple[Rule, ...]:
        """A rule and those beneath it: 10.1 leaves out 10.10, and 5 or 5.0 is the whole section."""
        number = _number(citation).removesuffix(".0")
        if (exact := self.get(citation)) and exact.rule.casefold() != _number(exact.rule):
            return (exact,)
        opening = number if self._decimal and "." in number else f"{number}."
        return tuple(rule for rule in self if f"{_number(rule.rule)}.".startswith(opening))

    def likely(self, citation: str) -> str:
        """The rule that an unknown number was probably meant for, or nothing."""
        number = _number(citation)
        same_digits = [known for known in self._rules if known.replace(".", "") == number.replace(".", "")]
        parent = number.rpartition(".")[0]
        nearby = [parent] if parent in self._rules else [rule.rule for rule in reversed(self.under(parent))]
        return next(iter(same_digits + nearby), "") or likely_word(number, self._rules)


@cache
def rule_index(game_name: str) -> RuleIndex:
    with _blaming_its_package(game_name, "rules"):
        data = _read(game_name, "rules")
        return RuleIndex([Rule(**entry) for entry in data["rules"]], data.get("numbering") == "decimal")


@cache
def glossary(game_name: str) -> tuple[Term, ...]:
    """A game's terms in alphabetical order."""
    with _blaming_its_package(game_name, "glossary"):
        terms = [
            Term(entry["term"], entry["meaning"], tuple(entry["rules"]), tuple(entry.get("also", ())))
            for entry in _read(game_name, "glossary")["terms"]
        ]
    return tuple(sorted(terms, key=lambda term: term.term.casefold()))


@cache
def look_up_aids(game_name: str) -> LookUpAids:
    with _blaming_its_package(game_name, "look-up"):
        data = _read(game_name, "look-up")
        asked = {number: tuple(text.split(";")) for number, text in data.get("asked", {}).items()}
        return LookUpAids(asked, tuple(data.get("lacks", ())), dict(data.get("pictures", {})))


@contextmanager
def _blaming_its_package(game_name: str, file: str) -> Iterator[None]:
    """A damaged file of an installed game is no fault of the tutor's."""
    try:
        yield
    except Exception as error:
        if isinstance(error, BrokenGame) or game_name not in games.plugins():
            raise
        cause = f"its {file}.yaml cannot be read ({type(error).__name__}: {error})"
        raise games.plugins()[game_name].broken(cause) from error


def _read(game_name: str, file: str) -> Any:
    import yaml

    from tutor.files.yaml_loaders import BaseLoader

    name = game_name.strip().casefold()
    known = games.names_to_match(name)
    if name not in known:
        cause = f"There is no game called {quoted(game_name)} (the games are: {', '.join(known)})"
        raise BadInput([Fault("", cause, likely=likely_word(name, known))])
    # A shipped game's own files are found without loading its rules.
    path = scenarios_root(name) / name / f"{file}.yaml"
    if not path.is_file() and not (path := game_file(games.game_named(name), path.name)).is_file():
        return {"rules": [], "terms": []}
    text = path.read_text(encoding="utf-8")
    return yaml.load(text, BaseLoader)  # scalars as text: 10.10 is not 10.1


def _number(citation: str) -> str:
    """A citation without its paragraph letter. A rule that goes by a name is left as it is."""
    text = citation.strip().casefold()
    match = _CITATION.fullmatch(text)
    return match[1].replace(",", ".") if match else text
