"""The searchable rule index and glossary."""

from collections.abc import Iterable, Mapping
from html import escape

from tutor.engine.words import counted
from tutor.files.rule_index import Rule, Term, glossary, rule_index, search
from tutor.teaching.controllers.screen import Control, Entryfield, Row
from tutor.teaching.drills import game_called
from tutor.ui.markup import prose, rows, rule_button, tag
from tutor.ui.page import Page
from tutor.ui.panel import lesson_link

_SKELETON = '<div data-region="box"></div><p role="status" data-region="status"></p><div data-region="found"></div>'


class LookUp(Page):
    def __init__(self, game: str) -> None:
        self._game, self._text = game_called(game), ""
        super().__init__(_SKELETON, self._game)

    def controls(self) -> Iterable[Control]:
        return [
            Entryfield("find", "Find a word or rule number", lambda text: setattr(self, "_text", text[:80]), submit="")
        ]

    def _term(self, term: Term) -> str:
        also = f" <small>{escape(', '.join(term.also))}</small>" * bool(term.also)
        rules = " ".join(rule_button(self._game, rule) for rule in term.rules)
        return f"<dt>{escape(term.term)}{also}</dt><dd>{prose(term.meaning, self._game)} {rules}</dd>"

    def _rule(self, rule: Rule) -> str:
        link = lesson_link(rule.lesson, "Lesson ›")
        return f"<dt>{escape(f'{rule.rule} {rule.title}')}</dt><dd>{prose(rule.summary, self._game)} {link}</dd>"

    def regions(self) -> Mapping[str, str]:
        terms, rules = glossary(self._game), tuple(rule_index(self._game))
        if self._text.strip():
            found = search(self._game, self._text)
            terms, rules = found.terms, found.rules
        lists = (("Glossary", "".join(map(self._term, terms))), ("Rules", "".join(map(self._rule, rules))))
        status = f"{counted(len(terms), 'term')} and {counted(len(rules), 'rule')}."
        return {
            "box": rows([Row(tuple(self.controls()))]),
            "status": status if terms or rules else "Nothing found. Try one word, an abbreviation or a rule number.",
            "found": tag(
                "div", "tutor-columns", "".join(f"<div><h3>{t}</h3><dl>{dl}</dl></div>" for t, dl in lists if dl)
            ),
        }
