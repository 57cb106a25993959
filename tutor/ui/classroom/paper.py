"""A worksheet to print, or its answer key."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from html import escape

from tutor.engine.grid import Hex
from tutor.engine.look import Marks
from tutor.engine.question import Plain
from tutor.files.faults import BadInput
from tutor.games import coursework_for, game_named
from tutor.teaching.classroom.sets import DrillSet, set_number
from tutor.teaching.controllers.answering import compared, spoken
from tutor.teaching.controllers.exercise import shown_on_map, working
from tutor.teaching.controllers.screen import Control, Setting
from tutor.teaching.drills import Drill
from tutor.ui import markup
from tutor.ui.drawing import legend_html, picture
from tutor.ui.forms import FormsPage, image

_SKELETON = '<div data-region="tabs"></div><div data-region="body"></div>'
_WIDE = 14
"""Columns, from which a map takes the page's width."""
_MOST_REASONS, _MOST_MISTAKES = 4, 3


class Paper(FormsPage):
    def __init__(self, drills: DrillSet, key: bool) -> None:
        self._drills, self._key, self._refusal = drills, key, ""
        self._drawn: tuple[DrillSet | None, str] = (None, "")
        super().__init__(_SKELETON)

    def _choose(self, text: str) -> None:
        try:
            self._drills, self._refusal = replace(self._drills, number=set_number(text)), ""
        except BadInput as error:
            self._refusal = str(error)

    def controls(self) -> Iterable[Control]:
        return [Setting("set", "Set", self._choose, str(self._drills.number), width="short")]

    def regions(self) -> Mapping[str, str]:
        if self._drawn[0] != self._drills:
            self._drawn = (self._drills, paper(self._drills, self._key))
        button = '<button type="button" class="tutor-primary" data-print>Print</button>'
        refusal = f'<span role="status">{escape(self._refusal)}</span>'
        tools = markup.tag("div", "tutor-row", "".join(map(markup.control, self.controls())) + button + refusal)
        return {"tabs": tools, "body": self._drawn[1]}


def paper(drills: DrillSet, key: bool) -> str:
    title = f"{game_named(drills.game).title}: {drills.title.lower()}{'. Answer key' * key}, set {drills.number}"
    name = "<span>Name ______________________</span>" * (not key)
    head = f"<header><h2>{escape(title)}</h2>{name}<p>The maps and most counter values are stand-ins.</p></header>"
    items = (_item(n + 1, drills.drill(n), key) for n in range(drills.count))
    return markup.tag("div", "tutor-paper", head + "".join(items))


def _item(number: int, drill: Drill, key: bool) -> str:
    position, question = drill.position, drill.question
    marks = question.sketch(position)
    if key:
        marks |= shown_on_map(question.answer(position))
        marks = replace(marks, tints=compared(drill.solution, drill.solution).tints or marks.tints)
    prompt = escape(drill.prompt.replace("**", "").replace("Pick ", "Circle ").replace("Click ", "Circle "))
    drawing = image(picture(position, marks), f"The map for question {number}", "tutor-position")
    body = _answer(drill) if key else legend_html(position, Marks()) + _stacks(drill) + _blank(drill)
    wide = len(position.board.grid.rows(list(position.board.terrain))[0]) >= _WIDE
    return f'<div class="{"wide" * wide}"><p><b>{number}.</b> {prompt}</p>{drawing}{body}</div>'


def _stacks(drill: Drill) -> str:
    """On paper a stack cannot be fanned out, and a counter hides its hex's number."""
    position = drill.position
    lines = (
        f"<li>{escape(hex_)}: {escape('; '.join(position.game.legend.face(position, u).description for u in stack))}</li>"
        for hex_, stack in sorted(position.stacks.items())
        if len(stack) > 1
    )
    return markup.tag("ul", "", "".join(lines))


def _blank(drill: Drill) -> str:
    kind = drill.position.game.questions[drill.question.ask].keys[drill.key]
    if kind is bool:
        return '<p class="tutor-blank">Yes / No, because</p>'
    return f'<p class="tutor-blank">{"Hexes" if kind in (Hex, frozenset[Hex]) else "Answer"}</p>'


def _departure(given: Plain, truth: Plain) -> str:
    if not (isinstance(given, list) and isinstance(truth, list)):
        return f"The answer {spoken(given)}"
    extra, missing = [h for h in given if h not in truth], [h for h in truth if h not in given]
    parts = [f"{verb} {spoken(hexes)}" for verb, hexes in (("adding", extra), ("leaving out", missing)) if hexes]
    text = ", and ".join(parts)
    return text[0].upper() + text[1:]


def _answer(drill: Drill) -> str:
    known = coursework_for(drill.position.game.name).misreadings
    reasons = working(drill.question.answer(drill.position))[:_MOST_REASONS]
    lines = [f"<b>{escape(reason.rule)}</b> {escape(reason.text)}" for reason in reasons]
    beliefs: dict[str, list[str]] = {}
    for mistake in drill.mistakes[:_MOST_MISTAKES]:
        beliefs.setdefault(_departure(mistake.answer, drill.solution), []).append(f"“{known[mistake.name].title}”")
    lines += [escape(f"{answer} suggests {' or '.join(titles)}.") for answer, titles in beliefs.items()]
    return f"<p><b>Answer: {escape(spoken(drill.solution))}</b></p><ul>{''.join(f'<li>{line}</li>' for line in lines)}</ul>"
