"""What a class's result codes add up to."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cache

from tutor.files.rule_index import rule_index
from tutor.files.scalars import tidy
from tutor.files.sheets import as_csv
from tutor.games import coursework_for
from tutor.teaching.classroom.codes import Result, mark, read_code

MOST_LINES = 1_000


@dataclass(frozen=True, order=True)
class Trouble:
    rule: str
    """With its title."""
    misreading: str = ""
    """Empty where no one misreading explains the answer."""


@dataclass(frozen=True)
class Learner:
    name: str
    result: Result
    troubles: tuple[Trouble, ...]


@dataclass(frozen=True)
class Results:
    learners: tuple[Learner, ...]
    faults: tuple[str, ...]
    """The lines that were left out, and why."""

    def rules(self) -> list[tuple[str, int]]:
        """How many learners slipped on each, the most first."""
        return _ranked(Counter(rule for one in self.learners for rule in {t.rule for t in one.troubles}))

    def misreadings(self) -> list[tuple[str, int]]:
        return _ranked(Counter(t.misreading for one in self.learners for t in one.troubles if t.misreading))

    def as_csv(self) -> str:
        """A row for each trouble of each learner, or one for a learner with none."""
        rows = [
            (one.name, one.result.number, one.result.asked, one.result.right, trouble.rule, trouble.misreading)
            for one in self.learners
            for trouble in one.troubles or (Trouble(""),)
        ]
        return as_csv([("learner", "set", "answered", "right", "rule", "misreading"), *rows])


def _ranked(counts: Counter[str]) -> list[tuple[str, int]]:
    return sorted(counts.items(), key=lambda item: (-item[1], item[0]))


@cache
def troubles_by_mark(game: str) -> dict[str, Trouble]:
    """Where two names share a mark, the misreading is the likelier."""
    index, known = rule_index(game), coursework_for(game).misreadings.values()
    rules = {m.name: index[m.rule] for m in known}
    found = {mark(rule.rule): Trouble(rule.heading) for rule in (*index, *rules.values())}
    return found | {mark(m.name): Trouble(rules[m.name].heading, m.title) for m in known}


def _codes_in(game: str, line: str) -> tuple[str, list[Result]]:
    """A line's name, and its codes. Their check digits tell them from the name, even when typed with spaces."""
    words, found, rest, at = list(re.finditer(r"[0-9A-Za-z][0-9A-Za-z-]*", line)), list[Result](), "", 0
    cause, first = "", 0
    while first < len(words):
        last = first
        while (
            last + 1 < len(words)
            and line[words[last].end() : words[last + 1].start()] == " "
            and len(words[last][0]) == 5
        ):
            last += 1
        for end in range(last, first - 1, -1):
            text = line[words[first].start() : words[end].end()]
            try:
                found.append(read_code(game, text))
            except ValueError as error:
                cause = cause or (str(error) if text[0].isdigit() and len(text) > 8 else "")
                continue
            rest, at, first = rest + line[at : words[first].start()], words[end].end(), end
            break
        first += 1
    if not found:
        raise ValueError(cause or "there is no result code in it")
    return (rest + line[at:]).strip(' ,;:|"-'), found


def read_results(game: str, text: str) -> Results:
    learners: dict[Result, Learner] = {}
    faults, known, lines = [], troubles_by_mark(game), text.splitlines()
    if len(lines) > MOST_LINES:
        faults.append(f"Only the first {MOST_LINES:,} lines are read.")
    for number, line in enumerate(map(tidy, lines[:MOST_LINES]), 1):
        try:
            name, results = _codes_in(game, line[:1000]) if line else ("", [])
        except ValueError as error:
            faults.append(f"Line {number}: {error}.")
            continue
        for result in results:
            label = name[:80] if len(results) == 1 else ""
            if earlier := learners.get(result):
                faults.append(f"Line {number}: this code is already counted, for {earlier.name}.")
                continue
            troubles = tuple(sorted(known.get(m, Trouble("A rule that this version lacks")) for m in result.troubles))
            learners[result] = Learner(label or f"Learner {len(learners) + 1}", result, troubles)
    return Results(tuple(learners.values()), tuple(faults))
