"""Orders a game's rules by how well they answer a question: BM25F over stems, ideas and neighbouring pairs."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from difflib import get_close_matches
from itertools import pairwise
from math import log
from typing import NamedTuple

from tutor.files.look_up.words import FILLER, meanings, players_words, stem, words_in
from tutor.files.rule_index import Rule, Term

_FIELD_WEIGHTS = {"title": 2.0, "asked": 1.5, "summary": 1.0, "terms": 0.5}
_SATURATION, _LENGTH_EFFECT = 1.6, 0.5
"""BM25's k1 and b."""
_STEM_BESIDE_IDEA = 0.5
"""What the very word is worth on top of its idea."""
_PAIR = 0.35
_UNFINISHED, _SHORTEST_REPAIRED, _NEAR_ENOUGH = 3, 4, 0.8
_LEADERS, _SHARE_OF_BEST = 8, 0.4


class Ranked(NamedTuple):
    rules: tuple[Rule, ...]
    """The leaders, and any other rule that has every word."""
    cover: float
    """The most of the question that one of them accounts for, with words weighed by their rarity."""


def _keys(text: str) -> Iterable[str]:
    found = meanings(text)
    for root, ideas in found:
        yield from filter(None, (root, *ideas))
    yield from _pairs(found)


def _pairs(found: Sequence[tuple[str, frozenset[str]]]) -> list[str]:
    """In either order, since "retreat into a zone" is "zones and retreats"."""
    names = [min(ideas, default=root) for root, ideas in found]
    return [" ".join(sorted(pair)) for pair in pairwise(names)]


class Ranker:
    def __init__(self, rules: Iterable[Rule], terms: Sequence[Term], asked: Mapping[str, Sequence[str]]) -> None:
        self._rules = list(rules)
        spellings: dict[str, list[str]] = defaultdict(list)
        for term in terms:
            for number in term.rules:
                spellings[number] += [term.term, *term.also]
        texts: dict[str, list[Sequence[str]]] = {
            "title": [[rule.title] for rule in self._rules],
            "asked": [asked.get(rule.rule, ()) for rule in self._rules],
            "summary": [[rule.summary] for rule in self._rules],
            "terms": [spellings[rule.rule] for rule in self._rules],
        }
        self._counts: dict[str, dict[int, float]] = defaultdict(dict)
        for field, weight in _FIELD_WEIGHTS.items():
            self._count(texts[field], weight)
        own = Counter(words_in(" ".join(text for field in texts.values() for rule in field for text in rule)))
        self._spelt = [word for word, _ in own.most_common()] + players_words()
        self._known = {stem(word) for word in self._spelt}
        self._repairs: dict[str, str] = {}

    def _count(self, field: Sequence[Sequence[str]], weight: float) -> None:
        counts = [Counter(key for text in texts for key in _keys(text)) for texts in field]
        lengths = [count.total() for count in counts]
        usual = sum(lengths) / max(len(lengths), 1)
        for at, count in enumerate(counts):
            for key, times in count.items():
                worth = weight * times / (1 - _LENGTH_EFFECT + _LENGTH_EFFECT * lengths[at] / usual)
                self._counts[key][at] = self._counts[key].get(at, 0) + worth

    def _rarity(self, key: str) -> float:
        holders = len(self._counts.get(key, ()))
        return log(1 + (len(self._rules) - holders + 0.5) / (holders + 0.5))

    def _scores(self, key: str) -> dict[int, float]:
        rarity = self._rarity(key)
        return {at: rarity * count / (count + _SATURATION) for at, count in self._counts.get(key, {}).items()}

    def repaired(self, text: str) -> tuple[str, tuple[tuple[str, str], ...]]:
        """The text with each unknown word read as its nearest, and those changes. The last may be unfinished."""
        words = words_in(text)
        meant = [self._meant(word) for word in words]
        if words and text[-1].isalpha() and len(words[-1]) >= _UNFINISHED and not self._knows(words[-1]):
            meant[-1] = next((word for word in self._spelt if word.startswith(words[-1])), meant[-1])
        changes = tuple(dict.fromkeys(pair for pair in zip(words, meant, strict=True) if pair[0] != pair[1]))
        return " ".join(meant) if changes else text, changes

    def _knows(self, word: str) -> bool:
        return word in FILLER or stem(word) in self._known

    def _meant(self, word: str) -> str:
        if len(word) < _SHORTEST_REPAIRED or not word.isalpha() or self._knows(word):
            return word
        if word not in self._repairs:
            alike = {each for each in (*self._spelt, *FILLER) if each[0] == word[0] and abs(len(each) - len(word)) < 3}
            swapped = (word[:at] + word[at + 1] + word[at] + word[at + 2 :] for at in range(len(word) - 1))
            near = [each for each in swapped if each in alike] or get_close_matches(word, alike, 1, _NEAR_ENOUGH)
            self._repairs[word] = near[0] if near else word
        return self._repairs[word]

    def best(self, text: str) -> Ranked:
        found = meanings(text)
        totals: dict[int, float] = defaultdict(float)
        covered: dict[int, float] = defaultdict(float)
        whole = 0.0
        for root, ideas in dict.fromkeys(found):
            scores = self._word_scores(root, ideas)
            rarity = min(self._rarity(key) for key in ideas or [root])
            whole += rarity
            for at, score in scores.items():
                totals[at] += score
                covered[at] += rarity
        for pair in set(_pairs(found)):
            for at, score in self._scores(pair).items():
                totals[at] += _PAIR * score
        order = sorted(totals, key=lambda at: (-totals[at], at))
        leaders = [at for at in order[:_LEADERS] if totals[at] >= _SHARE_OF_BEST * totals[order[0]]]
        rules = tuple(self._rules[at] for at in order if at in leaders or covered[at] == whole)
        return Ranked(rules, max((covered[at] / whole for at in leaders), default=0))

    def _word_scores(self, root: str, ideas: frozenset[str]) -> dict[int, float]:
        scores: dict[int, float] = {}
        for idea in ideas:
            for at, score in self._scores(idea).items():
                scores[at] = max(score, scores.get(at, 0))
        share = _STEM_BESIDE_IDEA if ideas else 1
        for at, score in self._scores(root).items():
            scores[at] = scores.get(at, 0) + share * score
        return scores
