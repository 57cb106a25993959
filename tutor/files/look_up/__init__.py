"""Finds the rules that answer a question, however a player puts it."""

from dataclasses import dataclass
from functools import cache

from tutor.files.look_up.ranking import Ranker
from tutor.files.look_up.words import mechanics_named, stems
from tutor.files.rule_index import Rule, Term, glossary, look_up_aids, rule_index

MOST_LETTERS = 300
_SERIES = "OCS"
_LEAST_COVER, _FAIR_COVER = 0.25, 0.6
"""Under the first nothing fits, and under the second nothing fits well."""


@dataclass(frozen=True)
class Found:
    """What a search turned up, best first."""

    terms: tuple[Term, ...] = ()
    rules: tuple[Rule, ...] = ()
    lacking: tuple[str, ...] = ()
    """The mechanics asked about that the game has no rules for."""
    read_as: tuple[tuple[str, str], ...] = ()
    """Each misspelt word, and the word that it was taken for."""
    doubtful: bool = False
    """Much of the question is in none of the rules found."""

    def __bool__(self) -> bool:
        return bool(self.terms or self.rules)

    @property
    def lack_in_words(self) -> str:
        return f"This game has no rules for {' or '.join(self.lacking)}." if self.lacking else ""


@cache
def ranker(game_name: str) -> Ranker:
    return Ranker(rule_index(game_name), glossary(game_name), look_up_aids(game_name).asked)


def search(game_name: str, text: str) -> Found:
    """The terms and rules for a number, an abbreviation, a few words or a whole question."""
    index, text = rule_index(game_name), text[:MOST_LETTERS]
    if numbered := _numbered(game_name, text):
        return Found(rules=numbered)
    typed = stems(text)
    if not typed:
        return Found()
    terms, cited = glossary(game_name), _cited(game_name, text)
    spellings = {term: [stems(spelling) for spelling in (term.term, *term.also)] for term in terms}
    if not any(typed in each for each in spellings.values()):
        text, read_as = ranker(game_name).repaired(text)
    else:
        read_as = ()
    wanted = stems(text)
    named = [term for term in terms if wanted in spellings[term]]
    related = [term for term in terms if any(set(wanted) <= set(spelling) for spelling in spellings[term])]
    defining = [index[number] for term in named for number in term.rules]
    lacking = () if named else mechanics_named(text, look_up_aids(game_name).lacks)
    ranked, cover = ranker(game_name).best(text)
    if cover < (_FAIR_COVER if lacking else _LEAST_COVER):
        ranked = ()
    sure = (*cited, *defining)
    doubtful = bool(ranked) and not sure and cover < _FAIR_COVER
    return Found(tuple(dict.fromkeys(named + related)), tuple(dict.fromkeys(sure + ranked)), lacking, read_as, doubtful)


def _numbered(game_name: str, text: str) -> tuple[Rule, ...]:
    """A number with no prefix may be the booklet's or the series', and the booklet's comes first."""
    index, number = rule_index(game_name), text.strip().casefold().removeprefix("rule").strip()
    return index.under(text) + index.under(f"{_SERIES} {number}")


def _cited(game_name: str, text: str) -> list[Rule]:
    """The rules whose numbers stand in a sentence."""
    words = [word.strip("?!,.()") for word in text.split()]
    numbers = [word for word in words if word[:1].isdigit() and "." in word]
    prefixes = (f"{_SERIES} ", "") if _SERIES in text.upper().split() else ("", f"{_SERIES} ")
    found = (rule_index(game_name).get(prefix + number) for number in numbers for prefix in prefixes)
    return [rule for rule in found if rule]
