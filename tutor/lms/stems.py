"""What a question shows: its prompt, its map with a key, and the charts that its answer is read from."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from hashlib import sha256

from markupsafe import Markup, escape

from tutor.engine.chart import Chart
from tutor.engine.house_rules import house_rules_in
from tutor.engine.look import Marks
from tutor.files.scenario import Scenario
from tutor.teaching.wording import worded
from tutor.ui.drawing import legend_html, picture
from tutor.ui.html import NOTHING, details, element, joined, tag
from tutor.ui.in_words import in_words
from tutor.ui.sheets import chart_table
from tutor.ui.still import without_controls

_SVG = re.compile(r"<svg\b.*?</svg>", re.DOTALL)
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_RULED = '<table border="1" cellpadding="4" style="border-collapse:collapse;text-align:center">'
_SOURCE = 'src="'


@dataclass(frozen=True)
class Stem:
    _html: Markup
    pictures: Mapping[str, bytes]
    """SVG files, by name. Both systems strip drawings that are inline."""

    def html(self, folder: str) -> str:
        """`folder` is how the system addresses the pictures."""
        return str(self._html).replace(_SOURCE, f"{_SOURCE}{folder}/")


def as_xml_text(text: str) -> str:
    return _NOT_XML.sub("\ufffd", text)


def words(text: str) -> Markup:
    """An author's text, with its **bold**."""
    return Markup(re.sub(r"\*\*(.+?)\*\*", r"<b>\1</b>", str(escape(text)).replace("§", "")))


def stem_of(scenario: Scenario) -> Stem:
    position, pictures = scenario.position, dict[str, bytes]()
    question = scenario.questions[0] if scenario.questions else None
    marks = question.sketch(position) if question else Marks()

    def filed(svg: str, description: str, style: str | None = None) -> Markup:
        content = as_xml_text(svg).encode()
        name = f"{sha256(content).hexdigest()[:16]}.svg"
        pictures[name] = content
        return element("img", src=name, alt=description, style=style)

    prompt = scenario.prompt or worded(question, position, scenario.exercise.key if scenario.exercise else "")
    stacks = [
        element("li", f"{hex_} holds {'; '.join(position.game.legend.face(position, u).description for u in stack)}")
        for hex_, stack in sorted(position.stacks.items())
        if len(stack) > 1
    ]
    parts = (
        element("p", element("b", position.game.title), ". ", words(re.sub(r"\b(Pick|Click) ", "Choose ", prompt))),
        *(element("p", f"House rule: {rule.title}.") for rule in house_rules_in(position)),
        element(
            "p", filed(picture(position, marks), "The map. It is given in words below.", "max-width:100%;height:auto")
        ),
        Markup(_SVG.sub(lambda swatch: filed(swatch[0], ""), legend_html(position, marks))),
        tag("ul", "", *stacks),
        _chart_tables(scenario),
        details("The position in words", in_words(position, marks)),
        element("p", element("small", "The map and most counter values are stand-ins.")),
    )
    return Stem(joined(parts), pictures)


class _Consulted(Mapping[str, Chart]):
    """Charts that note which of them are read."""

    def __init__(self, charts: Mapping[str, Chart]) -> None:
        self._charts, self.read = charts, set[str]()

    def __getitem__(self, name: str) -> Chart:
        self.read.add(name)
        return self._charts[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._charts)

    def __len__(self) -> int:
        return len(self._charts)


def _chart_tables(scenario: Scenario) -> Markup:
    if not scenario.questions:
        return NOTHING
    position, charts = scenario.position, _Consulted(scenario.position.charts)
    scenario.questions[0].answer(position.but(charts=charts))
    needed = [chart for name, chart in position.charts.items() if name in charts.read]
    headings = {chart.spec.headed_by for chart in needed}
    tables = joined(chart_table(position, chart) for chart in needed if chart.spec.name not in headings)
    return Markup(str(without_controls(tables)).replace("<table>", _RULED))
