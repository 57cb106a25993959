"""A worksheet to print, or its answer key."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from markupsafe import Markup

from tutor.engine.grid import Hex
from tutor.engine.look import Marks
from tutor.engine.question import Plain
from tutor.engine.words import rule_name
from tutor.files.faults import BadInput
from tutor.games import coursework_for, game_named
from tutor.teaching.classroom.sets import DrillSet, set_number
from tutor.teaching.controllers.answering import compared, spoken
from tutor.teaching.controllers.exercise import shown_on_map, working
from tutor.teaching.controllers.screen import Control, Setting
from tutor.teaching.drills import Drill
from tutor.teaching.house_drills import in_force
from tutor.ui import markup
from tutor.ui.drawing import legend_html, picture
from tutor.ui.forms import FormsPage
from tutor.ui.html import NOTHING, classes, element, image, tag

_SKELETON = Markup('<div data-region="tabs"></div><div data-region="body"></div>')
_WIDE = 14
"""Columns, from which a map takes the page's width."""
_MOST_REASONS, _MOST_MISTAKES = 4, 3


class Paper(FormsPage):
    def __init__(self, drills: DrillSet, key: bool) -> None:
        self._drills, self._key, self._refusal = drills, key, ""
        self._drawn: tuple[DrillSet | None, Markup] = (None, NOTHING)
        super().__init__(_SKELETON, name=f"paper {drills} {key}")

    def _choose(self, text: str) -> None:
        try:
            self._drills, self._refusal = replace(self._drills, number=set_number(text)), ""
        except BadInput as error:
            self._refusal = str(error)

    def memento(self) -> Any:
        return self._drills.number

    def resume(self, memento: Any) -> None:
        if memento is not None:
            self._choose(str(memento))

    def controls(self) -> Iterable[Control]:
        return [Setting("set", "Set", self._choose, str(self._drills.number), width="short")]

    def regions(self) -> Mapping[str, str]:
        if self._drawn[0] != self._drills:
            self._drawn = (self._drills, paper(self._drills, self._key))
        button = element("button", "Print", type="button", class_="tutor-primary", data_print=True)
        refusal = element("span", self._refusal, role="status")
        tools = tag("div", "tutor-row", *map(markup.control, self.controls()), button, refusal)
        return {"tabs": tools, "body": self._drawn[1]}


def paper(drills: DrillSet, key: bool) -> Markup:
    subject = f"{drills.title.lower()}. Answer key" if key else drills.title.lower()
    title = element("h2", f"{game_named(drills.game).title}: {subject}, set {drills.number}")
    name = NOTHING if key else element("span", "Name ______________________")
    light, dark = game_named(drills.game).sides_by_colour
    note = f"{light} counters are white, and {dark} counters black. The maps and most counter values are stand-ins."
    head = element("header", title, name, element("p", note), tag("p", "", in_force(drills.house)))
    return tag("div", "tutor-paper", head, *(_item(n + 1, drills.drill(n), key) for n in range(drills.count)))


def _item(number: int, drill: Drill, key: bool) -> Markup:
    position, question = drill.position, drill.question
    marks = question.sketch(position)
    if key:
        marks |= shown_on_map(question.answer(position))
        marks = replace(marks, tints=compared(drill.solution, drill.solution).tints or marks.tints)
    prompt = drill.prompt.replace("**", "").replace("Pick ", "Circle ").replace("Click ", "Circle ")
    drawing = image(picture(position, marks, for_print=True), f"The map for question {number}", "tutor-position")
    body = _answer(drill) if key else legend_html(position, Marks()) + _stacks(drill) + _blank(drill)
    wide = len(position.board.grid.rows(list(position.board.terrain))[0]) >= _WIDE
    heading = element("p", element("b", f"{number}."), f" {prompt}")
    return element("div", heading, drawing, body, class_=classes(wide=wide))


def _stacks(drill: Drill) -> Markup:
    """On paper a stack cannot be fanned out, and a counter hides its hex's number."""
    position = drill.position
    lines = (
        element("li", f"{hex_}: {'; '.join(position.game.legend.face(position, u).description for u in stack)}")
        for hex_, stack in sorted(position.stacks.items())
        if len(stack) > 1
    )
    return tag("ul", "", *lines)


def _blank(drill: Drill) -> Markup:
    kind = drill.position.game.questions[drill.question.ask].keys[drill.key]
    if kind is bool:
        return tag("p", "tutor-blank", "Yes / No, because")
    return tag("p", "tutor-blank", "Hexes" if kind in (Hex, frozenset[Hex]) else "Answer")


def _departure(given: Plain, truth: Plain) -> str:
    if not (isinstance(given, list) and isinstance(truth, list)):
        return f"The answer {spoken(given)}"
    extra, missing = [h for h in given if h not in truth], [h for h in truth if h not in given]
    parts = [f"{verb} {spoken(hexes)}" for verb, hexes in (("adding", extra), ("leaving out", missing)) if hexes]
    text = ", and ".join(parts)
    return text[0].upper() + text[1:]


def _answer(drill: Drill) -> Markup:
    known = coursework_for(drill.position.game.name).misreadings
    reasons = working(drill.question.answer(drill.position))[:_MOST_REASONS]
    lines = [element("li", element("b", rule_name(reason.rule)), f" {reason.text}") for reason in reasons]
    beliefs: dict[str, list[str]] = {}
    for mistake in drill.mistakes[:_MOST_MISTAKES]:
        beliefs.setdefault(_departure(mistake.answer, drill.solution), []).append(f"“{known[mistake.name].title}”")
    if drill.printed is not None:
        lines.append(element("li", f"{_departure(drill.printed, drill.solution)} is by the printed rule."))
    lines += [element("li", f"{answer} suggests {' or '.join(titles)}.") for answer, titles in beliefs.items()]
    return element("p", element("b", f"Answer: {spoken(drill.solution)}")) + element("ul", *lines)
