"""A game's rule index and glossary: every rule in our own words, to look up by number or search by word."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

from tutor import games
from tutor.files.faults import BadInput, Fault, likely_word, quoted
from tutor.files.folders import game_file
from tutor.files.shipped import scenarios_root
from tutor.games.installed import BrokenGame

# A number with an optional paragraph letter, as cited: 5.3, 5.3B, "rule 5.3 b", §5.
_CITATION = re.compile(r"(?:rule|section|§)?\s*((?:ocs )?\d{1,4}(?:[.,]\d{1,4})*)\.?\s*\(?[a-z]?\)?")
_FILLER = frozenset("a an and are can do does for how i in is it my of on the to what when".split())  # noqa: SIM905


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


@dataclass(frozen=True)
class Term:
    term: str
    meaning: str
    rules: tuple[str, ...]
    """The one to read first comes first."""
    also: tuple[str, ...] = ()
    """Abbreviations and other spellings."""


@dataclass(frozen=True)
class Found:
    """What a search turned up, best first."""

    terms: tuple[Term, ...]
    rules: tuple[Rule, ...]

    def __bool__(self) -> bool:
        return bool(self.terms or self.rules)


class RuleIndex:
    """A game's rules in the rulebook's order. `index["5.3B"]` and `index.get("5.3B")` give rule 5.3."""

    def __init__(self, rules: list[Rule]) -> None:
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
        return tuple(rule for rule in self if f"{_number(rule.rule)}.".startswith(f"{number}."))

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
        return RuleIndex([Rule(**entry) for entry in _read(game_name, "rules")["rules"]])


@cache
def glossary(game_name: str) -> tuple[Term, ...]:
    """A game's terms in alphabetical order."""
    with _blaming_its_package(game_name, "glossary"):
        terms = [
            Term(entry["term"], entry["meaning"], tuple(entry["rules"]), tuple(entry.get("also", ())))
            for entry in _read(game_name, "glossary")["terms"]
        ]
    return tuple(sorted(terms, key=lambda term: term.term.casefold()))


def search(game_name: str, text: str) -> Found:
    """The terms and rules for a number, an abbreviation or a few words. A misspelt word is read as its nearest."""
    index, terms = rule_index(game_name), glossary(game_name)
    if numbered := index.under(text):
        return Found((), numbered)
    vocabulary = _vocabulary(game_name)
    wanted = [
        word if word in vocabulary or len(word) < 5 or not word.isalpha() else _nearest(word, vocabulary)
        for word in _words(text[:200])
    ]
    if not wanted:
        return Found((), ())
    named = [term for term in terms if wanted in _spellings(term)]
    related = [term for term in terms if any(set(wanted) <= set(spelling) for spelling in _spellings(term))]
    # A word that is a term by itself, such as ZOC, also stands for that term's rules.
    stands_for = {word: {n for term in terms if [word] in _spellings(term) for n in term.rules} for word in wanted}

    def weight(word: str, rule: Rule) -> int:
        places = [
            (2, word in _words(rule.title)),
            (1, word in _words(rule.summary)),
            (2, rule.rule in stands_for[word]),
        ]
        return sum(worth for worth, is_there in places if is_there)

    weights = {rule: [weight(word, rule) for word in wanted] for rule in index}
    mentions = sorted((rule for rule in index if all(weights[rule])), key=lambda rule: -sum(weights[rule]))
    defining = [index[number] for term in named for number in term.rules]
    return Found(tuple(dict.fromkeys(named + related)), tuple(dict.fromkeys(defining + mentions)))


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


def _stem(word: str) -> str:
    """Enough of a word to match its other forms: halve, halved and halving are all `halv`."""
    word = re.sub(r"(?<=\w\w)(ies|ied)$", "y", word)
    word = re.sub(r"(?<=\w[^s\W])s$", "", word) if word != "los" else word
    return re.sub(r"(?<=\w{3})(ing|ed|e)$", "", word)


@lru_cache(maxsize=8192)
def _words(text: str) -> tuple[str, ...]:
    found = re.findall(r"\d+(?:[.:/]\d+)+|\w+", re.sub(r"['’]s\b", "", text.casefold()))
    return tuple(_stem(word) for word in [word for word in found if word not in _FILLER] or found)


def _spellings(term: Term) -> list[list[str]]:
    return [list(_words(spelling)) for spelling in (term.term, *term.also)]


@cache
def _vocabulary(game_name: str) -> frozenset[str]:
    texts = [text for rule in rule_index(game_name) for text in (rule.title, rule.summary)]
    texts += [text for term in glossary(game_name) for text in (term.term, *term.also)]
    return frozenset(word for text in texts for word in _words(text))


def _nearest(word: str, vocabulary: frozenset[str]) -> str:
    from difflib import get_close_matches

    return next(iter(get_close_matches(word, vocabulary, 1, 0.8)), word)
