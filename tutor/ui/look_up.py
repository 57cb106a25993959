"""The searchable rule index and glossary."""

from collections.abc import Iterable, Mapping
from typing import Any

from markupsafe import Markup

from tutor.engine.words import counted
from tutor.files.rule_index import Rule, Term, glossary, rule_index, search
from tutor.teaching.controllers.screen import Control, Entryfield, Row
from tutor.teaching.drills import game_called
from tutor.ui.html import element, joined, tag
from tutor.ui.markup import lesson_link, prose, rows, rule_button
from tutor.ui.page import Page

_SKELETON = Markup(
    '<div data-region="box"></div><p role="status" data-region="status"></p><div data-region="found"></div>'
)
_MOST_LETTERS = 80


class LookUp(Page):
    def __init__(self, game: str) -> None:
        self._game, self._text = game_called(game), ""
        super().__init__(_SKELETON, self._game, name=f"look up {self._game}")

    def _find(self, text: str) -> None:
        self._text = text

    def controls(self) -> Iterable[Control]:
        return [Entryfield("find", "Find a word or rule number", self._find, self._text, submit="")]

    def memento(self) -> Any:
        return self._text

    def resume(self, memento: Any) -> None:
        self._text = str(memento or "")

    def _term(self, term: Term) -> Markup:
        rules = Markup(" ").join(rule_button(self._game, rule) for rule in term.rules)
        name = element("dt", f"{term.term} ", tag("small", "", ", ".join(term.also)))
        return name + element("dd", prose(term.meaning, self._game), " ", rules)

    def _rule(self, rule: Rule) -> Markup:
        link = lesson_link(rule.lesson, "Lesson ›")
        return element("dt", f"{rule.rule} {rule.title}") + element("dd", prose(rule.summary, self._game), " ", link)

    def regions(self) -> Mapping[str, str]:
        terms, rules = glossary(self._game), tuple(rule_index(self._game))
        if self._text.strip():
            found = search(self._game, self._text[:_MOST_LETTERS])
            terms, rules = found.terms, found.rules
        lists = (("Glossary", joined(map(self._term, terms))), ("Rules", joined(map(self._rule, rules))))
        columns = (element("div", element("h3", title), element("dl", items)) for title, items in lists if items)
        status = f"{counted(len(terms), 'term')} and {counted(len(rules), 'rule')}."
        return {
            "box": rows([Row(tuple(self.controls()))]),
            "status": status if terms or rules else "Nothing found. Try one word, an abbreviation or a rule number.",
            "found": tag("div", "tutor-columns", *columns),
        }
