"""From what was typed to what can be compared: stems, and the ideas that players have many words for."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

_FILLER_TEXT = """
a about actually allowed also am an and any anyone anything are as at be been being but by can cannot cant could did do
does doesnt doing dont else even ever exactly for from get gets getting go goes going gonna got had happen happens has
have he help her hes hey him his how i id if ill im in into is isnt it its ive just let lets like may me mean means might
much my need of ok okay on onto or our please pls really right rule rules she should so some something still supposed
that thats the their them then there theres these they theyre thing things this those to u us use used wait want was we
were what whats when whens where wheres which while who whos why will with wont work works would you your
"""
FILLER = frozenset(_FILLER_TEXT.split())
_WORD = re.compile(r"\d+(?:[.:/]\d+)+|[^\W_]+")
_ENDINGS = (
    (re.compile(r"(?<=\w\w)(ies|ied)$"), "y"),
    (re.compile(r"(?<=\w\w[^s\W])s$"), ""),
    (re.compile(r"(?<=\w{3})is(?=(e|ed|ing|ation)$)"), "iz"),
    (re.compile(r"(?<=\w{4})(ation|ment|ly)$"), ""),
    (re.compile(r"(?<=\w{3})(ating|ated|ate|ing|ed|e)$"), ""),
    (re.compile(r"(?<=\w\w)([bdgmnpt])\1$"), r"\1"),
)
Phrase = tuple[str, ...]


def words_in(text: str) -> list[str]:
    return _WORD.findall(re.sub(r"['’]", "", text.casefold()))


@lru_cache(maxsize=16384)
def stem(word: str) -> str:
    """Enough of a word to match its other forms: halve, halved and halving are all `halv`."""
    for ending, replacement in _ENDINGS:
        word = ending.sub(replacement, word)
    return word


@lru_cache(maxsize=2048)
def stems(text: str) -> Phrase:
    """Without filler, unless there is nothing else."""
    found = words_in(text)
    return tuple(map(stem, [word for word in found if word not in FILLER] or found))


def _whole(text: str) -> Phrase:
    return tuple(map(stem, words_in(text)))


@cache
def _vocabulary() -> Any:
    import yaml

    from tutor.files.yaml_loaders import BaseLoader

    return yaml.load(Path(__file__).with_name("vocabulary.yaml").read_text(encoding="utf-8"), BaseLoader)


def players_words() -> list[str]:
    """Every word of the vocabulary, as it is spelt."""
    return words_in(" ".join([*_vocabulary()["alike"], *mechanics().values()]))


def mechanics() -> Mapping[str, str]:
    return dict(_vocabulary()["mechanics"])


class _Phrases:
    """Finds the phrases of some named lists in a text."""

    def __init__(self, lists: Iterable[tuple[str, str]]) -> None:
        self._by_first_word: dict[str, list[tuple[Phrase, str]]] = {}
        for name, phrases in lists:
            for phrase in map(_whole, phrases.split(",")):
                self._by_first_word.setdefault(phrase[0], []).append((phrase, name))

    def found_in(self, words: Sequence[str]) -> list[tuple[str, range]]:
        """Each list's name, and which of the words it was found in."""
        return [
            (name, range(at, at + len(phrase)))
            for at, word in enumerate(words)
            for phrase, name in self._by_first_word.get(word, ())
            if tuple(words[at : at + len(phrase)]) == phrase
        ]


@cache
def _ideas() -> _Phrases:
    return _Phrases((f"={number}", line) for number, line in enumerate(_vocabulary()["alike"]))


@cache
def _mechanics() -> _Phrases:
    return _Phrases(mechanics().items())


def mechanics_named(text: str, among: Sequence[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(name for name, _ in _mechanics().found_in(_whole(text)) if name in among))


def meanings(text: str) -> list[tuple[str, frozenset[str]]]:
    """For each word that carries meaning, its stem and the ideas that it is part of."""
    words = words_in(text)
    stemmed = [stem(word) for word in words]
    ideas: list[set[str]] = [set() for _ in words]
    for idea, span in _ideas().found_in(stemmed):
        carriers = [at for at in span if words[at] not in FILLER] or span
        ideas[carriers[0]].add(idea)
    return [
        ("" if word in FILLER else root, frozenset(found))
        for word, root, found in zip(words, stemmed, ideas, strict=True)
        if found or word not in FILLER
    ]
