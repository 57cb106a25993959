"""HTML for the panel: prose, reasons, controls, and the parts of a screen."""

import re
from collections.abc import Iterable
from itertools import groupby

from markupsafe import Markup, escape

from tutor.engine.look import Face
from tutor.engine.playthrough import Entry
from tutor.engine.position import AnyPosition
from tutor.engine.ruling import Reason
from tutor.engine.words import DIE_FACES, rule_name
from tutor.files.figures import OURS
from tutor.files.home import address_of
from tutor.files.practice import practice_for
from tutor.files.rule_index import rule_index
from tutor.teaching.controllers.screen import (
    Button,
    Control,
    Entryfield,
    Feedback,
    Link,
    Row,
    Screen,
    Setting,
    Standing,
    Upload,
)
from tutor.teaching.misses.rules import CITATION
from tutor.ui.drawing import counter_picture
from tutor.ui.html import NOTHING, classes, details, element, joined, tag

_MARKS = {"right": "✓", "wrong": "✗", "warning": "!"}
_PIPS = ("4", "26", "246", "0268", "02468", "023568")
_REASONS_OPEN = 6
_MOST_LAID_OUT = 16
_OURS_MARK = '<sup class="tutor-ours">ours</sup>'
OURS_NOTE = (
    "This figure comes from our charts or counters. Yours differ, but this example needs ours to make its point."
)
CAVEATS = {
    "stand-in": "The rulebook does not print this value, so we made one up. Use the one in your game's box.",
    "our reading": "The rulebook is unclear here. This is how the tutor plays it; your table may differ.",
    "digest": "A series rule, from an unofficial transcription of OCS 4.3, not checked against the printed rules.",
}


def rule_button(game: str, rule: str) -> Markup:
    return element(
        "button",
        rule_name(rule),
        type="button",
        class_="tutor-rule",
        data_rule=f"{game} {rule}",
        aria_label=f"Rule {rule_name(rule)}",
    )


def lesson_link(path: str, text: str, class_: str = "") -> Markup:
    """A link to a page of the course, or only its text."""
    address = address_of(path)
    return element("a", text, class_=class_, href=address) if address else tag("span", class_, text)


def try_button(game: str, rule: str) -> Markup:
    """Opens the rule's exercises over the page, from any panel. Nothing, if it has none."""
    if not practice_for(game, rule):
        return NOTHING
    spoken = f"Try it: rule {rule_name(rule)}"
    return element(
        "button", "Try it", type="button", class_="tutor-plain tutor-try", data_try=f"{game} {rule}", aria_label=spoken
    )


def rule_card(game: str, number: str) -> Markup:
    rule = rule_index(game).get(number)
    if rule is None:
        return tag("p", "tutor-line", f"There is no rule {number} in the index.")
    card = tag("p", "tutor-headline", rule.heading) + tag("p", "tutor-line", prose(rule.summary, game))
    lesson = lesson_link(rule.lesson, "Go to its lesson ›") if address_of(rule.lesson) else NOTHING
    return card + tag("p", "tutor-line", try_button(game, rule.rule), lesson)


def _die(face: str) -> str:
    number = DIE_FACES.index(face) + 1
    pips = "".join(
        f'<circle cx="{5 + 5 * (n % 3)}" cy="{5 + 5 * (n // 3)}" r="1.9"/>' for n in map(int, _PIPS[number - 1])
    )
    box = '<rect x=".5" y=".5" width="19" height="19" rx="4" fill="#fff" stroke="#26231c"/>'
    return f'<svg class="tutor-pipped" viewBox="0 0 20 20" role="img" aria-label="die {number}">{box}{pips}</svg>'


def pieces(text: str) -> Markup:
    """Text with dice, cards and the marks on our figures drawn as such."""
    html = re.sub(f"[{DIE_FACES}]", lambda found: _die(found[0]), str(escape(text))).replace(OURS, _OURS_MARK)
    return Markup(re.sub("⟦([^⟦⟧]*)⟧", r'<span class="tutor-playing-card">\1</span>', html))


def prose(text: str, game: str) -> Markup:
    """Text with **bold** and live rule numbers."""
    index = rule_index(game)
    parts = enumerate(CITATION.split(text))
    html = "".join(rule_button(game, part) if n % 2 and part in index else pieces(part) for n, part in parts)
    html = re.sub(r"\(?<button [^>]*>[^<]*</button>[).,;:]*", r'<span class="tutor-tied">\g<0></span>', html)
    if _OURS_MARK in html:
        html = html.replace(_OURS_MARK, element("sup", "ours", class_="tutor-ours", data_note=OURS_NOTE))
    return Markup(re.sub(r"\*\*(?=\S)(.+?)\*\*", r"<strong>\1</strong>", html))


def caveat(kind: str) -> Markup:
    if not kind:
        return NOTHING
    return Markup(" ") + element("button", kind, type="button", class_="tutor-caveat", data_note=CAVEATS[kind])


def reason_item(reason: Reason, game: str) -> Markup:
    text = element("span", pieces(reason.text), caveat(reason.caveat))
    amount = tag("b", "tutor-amount", reason.amount)
    return element("li", rule_button(game, reason.rule), text, amount, class_=classes(fault=reason.fault))


def reason_list(reasons: Iterable[Reason], game: str) -> Markup:
    return tag("ul", "tutor-reasons", *(reason_item(reason, game) for reason in reasons))


def _counter(face: Face, size: int) -> Markup:
    return Markup(counter_picture(face, size))


def _setting_box(item: Setting) -> Markup:
    if item.width == "slider":
        return element(
            "input",
            type="range",
            data_key=item.key,
            data_setting=True,
            min=0,
            max=len(item.choices) - 1,
            value=item.value,
            aria_valuetext=dict(item.choices)[item.value],
        )
    if item.choices:
        options = (element("option", title, value=name, selected=name == item.value) for name, title in item.choices)
        return element("select", *options, data_key=item.key)
    if item.width == "lines":
        return element("textarea", item.value, data_key=item.key, data_setting=True, rows=2)
    return element("input", type="text", data_key=item.key, data_setting=True, value=item.value, autocomplete="off")


def _setting(item: Setting) -> Markup:
    return tag("label", f"tutor-setting {item.width}", element("span", item.label), _setting_box(item))


def copy_box(label: str, **attributes: str) -> Markup:
    """An address, and a button that copies it."""
    box = element("input", type="url", readonly=True, **attributes)
    copy = element("button", "Copy", type="button", class_="tutor-plain", data_copy=True)
    return tag("label", "tutor-setting line", element("span", label), box) + copy


def _button(item: Button) -> Markup:
    if item.page:
        return lesson_link(item.page, item.label, f"tutor-{item.style}")
    return element(
        "button",
        _counter(item.face, 42) if item.face else pieces(item.label),
        type="button",
        class_=classes(f"tutor-{item.style}", done=item.done),
        data_key=item.key,
        aria_pressed=None if item.on is None else str(item.on).lower(),
        disabled=not item.enabled,
        aria_label=item.spoken or None,
        title=item.spoken if item.face else None,
    )


def _text_field(item: Entryfield) -> Markup:
    box = element(
        "input", type="text", data_key=item.key, value=item.value, autocomplete="off", data_live=not item.submit
    )
    field = tag("label", "tutor-field", f"{item.label} ", box)
    if item.submit:
        field += element("button", item.submit, type="button", class_="tutor-primary", data_send=item.key)
    return field


def _number_field(item: Entryfield) -> Markup:
    def stepper(sign: str, by: int, words: str) -> Markup:
        spoken = f"{item.label}: {words}"
        return element(
            "button", sign, type="button", class_="tutor-die", data_step=by, data_for=item.key, aria_label=spoken
        )

    box = element(
        "input",
        type="number",
        min=0,
        max=item.most,
        aria_label=item.label,
        data_key=item.key,
        value=item.value,
        autocomplete="off",
    )
    label, most = tag("span", "tutor-label", item.label), tag("span", "tutor-label", f"of {item.most}")
    return joined((label, stepper("−", -1, "one fewer"), box, stepper("+", 1, "one more"), most))


def control(item: Control) -> Markup:
    match item:
        case Button():
            return _button(item)
        case Setting():
            return _setting(item)
        case Link():
            return copy_box(item.label, data_key=item.key, data_fragment=item.fragment)
        case Upload():
            box = element("input", type="file", data_key=item.key, accept=item.accept, multiple=item.many)
            return tag("label", "tutor-plain tutor-upload", item.label, box)
        case Entryfield():
            return _text_field(item) if item.most is None else _number_field(item)


def rows(found: Iterable[Row]) -> Markup:
    return joined(
        tag("div", "tutor-row", tag("span", "tutor-label", row.label), *map(control, row.controls))
        for row in found
        if row.controls
    )


def feedback(said: Feedback, game: str) -> Markup:
    parts = []
    if said.headline:
        mark = NOTHING
        if said.tone in _MARKS:
            mark = element("span", _MARKS[said.tone], class_="tutor-mark", aria_hidden="true")
        parts.append(tag("p", "tutor-headline", mark, pieces(said.headline)))
    parts += [tag("p", "tutor-line", prose(line, game)) for line in said.lines]
    shown = _REASONS_OPEN if len(said.reasons) > _REASONS_OPEN + 1 else len(said.reasons)
    parts.append(reason_list(said.reasons[:shown], game))
    if more := said.reasons[shown:]:
        parts.append(details(f"{len(more)} more", reason_list(more, game)))
    return tag("div", f"tutor-feedback {said.tone}", *parts)


def head(screen: Screen) -> Markup:
    titles = (
        tag("span", f"tutor-kind {screen.kind.lower()}", screen.kind),
        tag("span", "tutor-title", screen.title),
        tag("span", "tutor-pips", *map(control, screen.pips)),
        tag("span", "tutor-corner", *map(control, screen.corner)),
    )
    stages = (
        element("li", stage.title, class_=stage.state, aria_current="step" if stage.state == "now" else None)
        for stage in screen.stages
    )
    tracks = (element("span", f"{name} ", element("b", pieces(value))) for name, value in screen.tracks)
    strip = (
        tag("b", "tutor-moment", screen.moment),
        tag("ol", "tutor-stages", *stages),
        tag("span", "tutor-tracks", *tracks),
    )
    return tag("div", "tutor-titles", *titles) + tag("div", "tutor-strip", *strip)


def standing(found: Standing | None, game: str) -> Markup:
    if found is None:
        return NOTHING
    return details(found.verdict, reason_list(found.reasons, game)) + reason_list(found.conditions, game)


def ask(screen: Screen) -> Markup:
    game, sides = screen.position.game.name, screen.position.game.sides_by_colour
    whose = f"side-{sides.index(screen.side) + 1}" if screen.side in sides else ""
    parts = (
        tag("p", "tutor-task", prose(screen.task, game)),
        tag("p", "tutor-prompt", tag("span", f"tutor-whose {whose}", screen.side), prose(screen.prompt, game)),
        tag("p", "tutor-how", screen.how),
        rows(screen.rows),
    )
    return joined(parts)


def stacks_laid_out(position: AnyPosition) -> Markup:
    """A few stacks laid out flat, since a question may turn on a counter that the top one hides."""
    stacks = {hex_: units for hex_, units in sorted(position.stacks.items()) if len(units) > 1}
    if position.board.has_towns or sum(map(len, stacks.values())) > _MOST_LAID_OUT:
        return NOTHING
    laid_out = []
    for hex_, units in stacks.items():
        counters = (_counter(position.game.legend.face(position, unit), 44) for unit in units)
        laid_out.append(tag("span", "tutor-stack", tag("span", "tutor-label", hex_), *counters))
    return tag("div", "tutor-stacks", *laid_out)


def under(screen: Screen) -> Markup:
    return stacks_laid_out(screen.position) + rows([Row(screen.layers, "Show")])


def _logged(entry: Entry, game: str) -> Markup:
    return tag("li", "tutor-why", entry.why) + joined(reason_item(reason, game) for reason in entry.reasons)


def log(entries: Iterable[Entry], position: AnyPosition, first_turn: int = 1) -> Markup:
    """Newest phase first."""
    game, phases = position.game, []
    titles = {phase.name: phase.title for phase in (*game.phases, *game.phases_of(position))}
    for (turn, side, phase), group in groupby(entries, key=lambda entry: (entry.turn, entry.side, entry.phase)):
        if items := tag("ul", "tutor-reasons", *(_logged(entry, game.name) for entry in group)):
            heading = f"Turn {turn - first_turn + 1} · {side} · {titles.get(phase, phase.replace('-', ' ').title())}"
            phases.append(tag("p", "tutor-label", heading) + items)
    return joined(reversed(phases))
