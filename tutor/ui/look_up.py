"""Look-up: a box to ask in, over the rule index and glossary."""

from collections.abc import Iterable, Mapping
from functools import cache, partial
from typing import Any

from markupsafe import Markup

from tutor import games
from tutor.engine.words import counted, listed, rule_name
from tutor.files.course import courses
from tutor.files.look_up import MOST_LETTERS, Found, ranker, search
from tutor.files.practice import practice_index
from tutor.files.rule_index import Rule, Term, glossary, look_up_aids, rule_index
from tutor.teaching.controllers.screen import Button, Control, Entryfield, Row, Setting
from tutor.teaching.drills import game_called
from tutor.ui.html import NOTHING, details, element, image, joined, tag
from tutor.ui.markup import caveat, control, lesson_link, pieces, prose, rows, rule_button, try_button
from tutor.ui.messages import FromPage, Lingered, Seen
from tutor.ui.page import Page

_SKELETON = Markup(
    '<div class="tutor-look-up"><div data-region="box"></div><p role="status" data-region="status"></p>'
    '<div data-region="found"></div></div>'
)
_SHOWN, _MOST_TERMS = 4, 3
_NOTHING_FITS = "Nothing fits that. Try other words, or a rule number."


class LookUp(Page):
    def __init__(self, game: str | None = None, *, in_sheet: bool = False) -> None:
        """With no `game`, or in a sheet over another page, the reader may choose the game."""
        self._game = self._first_game = game_called(game) if game else ""
        self._in_sheet, self._choosing = in_sheet, in_sheet or not game
        self._find("")
        super().__init__(_SKELETON, self._game, name=f"{'ask about' if self._choosing else 'look up'} {self._game}")

    def _find(self, text: str) -> None:
        self._text = text[:MOST_LETTERS]
        self._found = search(self._game, self._text) if self._game and self._text.strip() else None
        self._pictured: set[str] = set()

    def _choose(self, game: str) -> None:
        self._game = game
        self._find(self._text)

    def heard(self, message: FromPage) -> None:
        if isinstance(message, Seen) and self._game:  # So that the first keystroke waits for neither.
            ranker(self._game)
            practice_index(self._game)
        elif isinstance(message, Lingered) and self._found:
            self._pictured.update(rule.rule for rule in self._found.rules[:1])

    def _boxes(self) -> tuple[Control, ...]:
        box = Entryfield("find", "Ask, or give a rule number", self._find, self._text, submit="")
        if not self._choosing:
            return (box,)
        choices = tuple((name, _title_of(name)) for name in games.names())
        if not self._game:
            choices = (("", "Choose…"), *choices)
        return Setting("game", "Game", self._choose, self._game, choices), box

    def _picture_button(self, rule: Rule) -> Button:
        show = partial(self._pictured.add, rule.rule)
        return Button(
            f"picture {rule.rule}", "Picture", show, "quiet", spoken=f"Picture of rule {rule_name(rule.rule)}"
        )

    def controls(self) -> Iterable[Control]:
        return [*self._boxes(), *map(self._picture_button, self._found.rules if self._found else ())]

    def memento(self) -> Any:
        return [self._game, self._text] if self._choosing else self._text

    def resume(self, memento: Any) -> None:
        game, text = memento if self._choosing and memento else (self._first_game, memento)
        self._game = game if game in games.names_to_match(game) else self._first_game
        self._find(str(text or ""))

    def _hit(self, rule: Rule, best: bool = False) -> Markup:
        picture = offer = NOTHING
        if rule.rule in look_up_aids(self._game).pictures:
            if rule.rule in self._pictured:
                picture = _picture(self._game, rule.rule)
            else:
                offer = element("span", control(self._picture_button(rule)), data_linger=best and self._text)
        summary, ways_on = _parts(self._game, rule)
        actions = tag("p", "tutor-row", ways_on, offer)
        return element("li", element("div", summary, actions), picture, data_item=rule.rule)

    def _results(self, found: Found) -> Markup:
        hits = [self._hit(rule, best=rule == found.rules[0]) for rule in found.rules]
        shown = tag("ol", "tutor-hits", *hits[:_SHOWN])
        if rest := hits[_SHOWN:]:
            shown += details(f"{len(rest)} more", tag("ol", "tutor-hits", *rest))
        terms = tag("dl", "", *(_term(self._game, term) for term in found.terms[:_MOST_TERMS]))
        return tag("div", "tutor-columns", terms) + shown

    def regions(self) -> Mapping[str, str]:
        box = rows([Row(self._boxes())])
        if self._found is not None:
            return {"box": box, "status": _status(self._found), "found": self._results(self._found)}
        if not self._game:
            return {"box": box, "status": "Choose the game that you are playing.", "found": ""}
        if self._in_sheet:
            return {"box": box, "status": "In your own words, such as “who goes first?”", "found": ""}
        size = f"{counted(len(glossary(self._game)), 'term')} and {counted(len(rule_index(self._game)), 'rule')}."
        return {"box": box, "status": size, "found": _everything(self._game)}


def _title_of(game: str) -> str:
    return courses()[game].title if game in courses() else game.replace("-", " ").title()


def _status(found: Found) -> Markup:
    said: list[str] = []
    if found.lacking:
        said.append(element("b", found.lack_in_words, class_="tutor-lacking"))
    if found.read_as and (found or found.lacking):
        said.append(f"Read as {listed(f'“{meant}”' for _, meant in found.read_as)}.")
    if found.doubtful:
        said.append("No rule fits all of that.")
    if found.rules and (found.lacking or found.doubtful):
        said.append("The nearest:")
    elif found.rules:
        said.append(f"{len(found.rules)} rules, best first." if found.rules[1:] else "1 rule.")
    elif not found and not found.lacking:
        said.append(_NOTHING_FITS)
    return Markup(" ").join(said)


@cache
def _parts(game: str, rule: Rule) -> tuple[Markup, Markup]:
    """What a hit says, and where it leads."""
    summary = tag("p", "tutor-headline", rule.heading) + tag("p", "", prose(rule.summary, game))
    return summary, try_button(game, rule.rule) + lesson_link(rule.lesson, "Lesson ›")


@cache
def _picture(game: str, rule: str) -> Markup:
    from tutor.files.reading import read_scenario
    from tutor.teaching.illustrations import illustrations
    from tutor.ui.drawing import picture

    shown = illustrations(read_scenario(look_up_aids(game).pictures[rule])).get(rule)
    if shown is None:
        return NOTHING
    drawing = image(picture(shown.position, shown.marks), f"A map that shows rule {rule}")
    caption = element("figcaption", "For example: ", pieces(shown.reason.text), caveat(shown.reason.caveat))
    return element("figure", drawing, caption)


def _term(game: str, term: Term) -> Markup:
    rules = Markup(" ").join(rule_button(game, rule) for rule in term.rules)
    name = element("dt", f"{term.term} ", tag("small", "", ", ".join(term.also)))
    return name + element("dd", prose(term.meaning, game), " ", rules)


@cache
def _everything(game: str) -> Markup:
    def entry(rule: Rule) -> Markup:
        link = lesson_link(rule.lesson, "Lesson ›")
        return element("dt", rule.heading) + element("dd", prose(rule.summary, game), " ", link)

    terms, rules = joined(_term(game, term) for term in glossary(game)), joined(map(entry, rule_index(game)))
    lists = (("Glossary", terms), ("Rules", rules))
    columns = (element("div", element("h3", title), element("dl", items)) for title, items in lists if items)
    return element("div", *columns, class_="tutor-columns", data_item="everything")
