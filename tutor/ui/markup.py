"""HTML for the panel. All text passes through `escape` or `prose`, so whatever a file holds stays text."""

import re
from collections.abc import Iterable
from html import escape
from itertools import groupby

from tutor.engine.playthrough import Entry
from tutor.engine.position import AnyPosition
from tutor.engine.ruling import Reason
from tutor.engine.words import DIE_FACES
from tutor.files.rule_index import rule_index
from tutor.teaching.controllers.screen import Button, Control, Feedback, Link, Row, Screen, Setting, Upload
from tutor.ui.drawing import counter_picture

_RULE_NUMBER = re.compile(
    r"(?<![\w./])(§[\w-]+(?:\.[\w-]+)*|(?:OCS )?\d{1,2}(?:\.\d{1,3}){1,3}[A-Za-z]?)(?![\w/]|\.\d)"
)
_MARKS = {"right": "✓", "wrong": "✗", "warning": "!", "info": ""}
_PIPS = ("4", "26", "246", "0268", "02468", "023568")
_REASONS_OPEN = 6
_MOST_LAID_OUT = 16
CAVEATS = {
    "stand-in": "The rulebook does not print this value, so we made one up. Use the one in your game's box.",
    "our reading": "The rulebook is unclear here. This is how the tutor plays it; your table may differ.",
    "digest": "This rests on a model-written digest of public transcriptions, not checked against the printed rules.",
}


def tag(name: str, classes: str, content: str) -> str:
    """An element around finished HTML; nothing when there is none."""
    return f'<{name} class="{classes}">{content}</{name}>' if content else ""


def rule_button(game: str, rule: str) -> str:
    key = escape(f"{game} {rule}")
    return f'<button type="button" class="tutor-rule" data-rule="{key}" aria-label="Rule {escape(rule)}">{escape(rule)}</button>'


def _die(face: str) -> str:
    number = DIE_FACES.index(face) + 1
    pips = "".join(
        f'<circle cx="{5 + 5 * (n % 3)}" cy="{5 + 5 * (n // 3)}" r="1.9"/>' for n in map(int, _PIPS[number - 1])
    )
    box = '<rect x=".5" y=".5" width="19" height="19" rx="4" fill="#fff" stroke="#26231c"/>'
    return f'<svg class="tutor-pipped" viewBox="0 0 20 20" role="img" aria-label="die {number}">{box}{pips}</svg>'


def pieces(text: str) -> str:
    """Escaped text, with dice and cards drawn as such."""
    html = re.sub(f"[{DIE_FACES}]", lambda found: _die(found[0]), escape(text))
    return re.sub("⟦([^⟦⟧]*)⟧", r'<span class="tutor-playing-card">\1</span>', html)


def prose(text: str, game: str) -> str:
    """Text with **bold** and live rule numbers."""
    index = rule_index(game)
    parts = enumerate(_RULE_NUMBER.split(text))
    html = "".join(rule_button(game, part) if n % 2 and part in index else pieces(part) for n, part in parts)
    html = re.sub(r"\(?<button [^>]*>[^<]*</button>[).,;:]*", r'<span class="tutor-tied">\g<0></span>', html)
    return re.sub(r"\*\*(?=\S)(.+?)\*\*", r"<strong>\1</strong>", html)


def caveat(kind: str) -> str:
    return f' <button type="button" class="tutor-caveat" data-note="{CAVEATS[kind]}">{kind}</button>' if kind else ""


def reason_item(reason: Reason, game: str) -> str:
    amount = tag("b", "tutor-amount", escape(reason.amount))
    text = f"<span>{pieces(reason.text)}{caveat(reason.caveat)}</span>"
    return f'<li class="{"fault" * reason.fault}">{rule_button(game, reason.rule)}{text}{amount}</li>'


def reason_list(reasons: Iterable[Reason], game: str) -> str:
    return tag("ul", "tutor-reasons", "".join(reason_item(reason, game) for reason in reasons))


def _setting(item: Setting) -> str:
    key, value = f'data-key="{escape(item.key)}"', escape(item.value)
    if item.width == "slider":
        stop = f'value="{value}" aria-valuetext="{escape(dict(item.choices)[item.value])}"'
        box = f'<input type="range" {key} data-setting min="0" max="{len(item.choices) - 1}" {stop}>'
    elif item.choices:
        options = (
            f'<option value="{escape(name)}"{" selected" * (name == item.value)}>{escape(title)}</option>'
            for name, title in item.choices
        )
        box = f"<select {key}>{''.join(options)}</select>"
    elif item.width == "lines":
        box = f'<textarea {key} data-setting rows="2">{value}</textarea>'
    else:
        box = f'<input type="text" {key} data-setting value="{value}" autocomplete="off">'
    return f'<label class="tutor-setting {item.width}"><span>{escape(item.label)}</span>{box}</label>'


def _link(item: Link) -> str:
    key = escape(item.key)
    box = f'<input type="url" readonly data-key="{key}" data-fragment="{escape(item.fragment)}">'
    copy = f'<button type="button" class="tutor-plain" data-copy="{key}">Copy</button>'
    return f'<label class="tutor-setting line"><span>{escape(item.label)}</span>{box}</label>{copy}'


def control(item: Control) -> str:
    if isinstance(item, Setting | Link):
        return _setting(item) if isinstance(item, Setting) else _link(item)
    key, label = escape(item.key), (pieces if isinstance(item, Button) else escape)(item.label)
    if isinstance(item, Button):
        state = "" if item.on is None else f' aria-pressed="{str(item.on).lower()}"'
        state += " disabled" * (not item.enabled) + f' aria-label="{escape(item.spoken)}"' * bool(item.spoken)
        if item.face:
            label, state = counter_picture(item.face, 42), f'{state} title="{escape(item.spoken)}"'
        return f'<button type="button" class="tutor-{item.style}{" done" * item.done}" data-key="{key}"{state}>{label}</button>'
    if isinstance(item, Upload):
        return f'<label class="tutor-plain tutor-upload">{label}<input type="file" data-key="{key}" accept="{escape(item.accept)}"></label>'
    box = f'data-key="{key}" value="{escape(item.value)}" autocomplete="off"'
    if item.most is None:
        send = f'<button type="button" class="tutor-primary" data-send="{key}">{escape(item.submit)}</button>'
        box += " data-live" * (not item.submit)
        send *= bool(item.submit)
        return f'<label class="tutor-field">{label} <input type="text" {box}></label>{send}'
    less, more = (
        f'<button type="button" class="tutor-die" data-step="{by}" data-for="{key}" aria-label="{label}: {name}">{sign}</button>'
        for by, name, sign in ((-1, "one fewer", "−"), (1, "one more", "+"))
    )
    number = f'<input type="number" min="0" max="{item.most}" aria-label="{label}" {box}>'
    return (
        f'<span class="tutor-label">{label}</span>{less}{number}{more}<span class="tutor-label">of {item.most}</span>'
    )


def rows(found: Iterable[Row]) -> str:
    return "".join(
        tag("div", "tutor-row", tag("span", "tutor-label", escape(row.label)) + "".join(map(control, row.controls)))
        for row in found
        if row.controls
    )


def feedback(said: Feedback, game: str) -> str:
    mark = f'<span class="tutor-mark" aria-hidden="true">{_MARKS[said.tone]}</span>' * bool(_MARKS[said.tone])
    html = tag("p", "tutor-headline", mark + escape(said.headline)) if said.headline else ""
    html += "".join(tag("p", "tutor-line", prose(line, game)) for line in said.lines)
    shown = _REASONS_OPEN if len(said.reasons) > _REASONS_OPEN + 1 else len(said.reasons)
    html += reason_list(said.reasons[:shown], game)
    if more := said.reasons[shown:]:
        html += f"<details><summary>{len(more)} more</summary>{reason_list(more, game)}</details>"
    return tag("div", f"tutor-feedback {said.tone}", html)


def head(screen: Screen) -> str:
    title = tag("span", f"tutor-kind {escape(screen.kind.lower())}", escape(screen.kind))
    title += tag("span", "tutor-title", escape(screen.title)) + tag(
        "span", "tutor-pips", "".join(map(control, screen.pips))
    )
    title += tag("span", "tutor-corner", "".join(map(control, screen.corner)))
    stages = "".join(
        f'<li class="{stage.state}"{" aria-current=step" * (stage.state == "now")}>{escape(stage.title)}</li>'
        for stage in screen.stages
    )
    tracks = "".join(f"<span>{escape(name)} <b>{pieces(value)}</b></span>" for name, value in screen.tracks)
    strip = (
        tag("b", "tutor-moment", escape(screen.moment))
        + tag("ol", "tutor-stages", stages)
        + tag("span", "tutor-tracks", tracks)
    )
    return tag("div", "tutor-titles", title) + tag("div", "tutor-strip", strip)


def ask(screen: Screen) -> str:
    game, sides = screen.position.game.name, screen.position.game.sides_by_colour
    whose = f"side-{sides.index(screen.side) + 1}" if screen.side in sides else ""
    prompt = tag("span", f"tutor-whose {whose}", escape(screen.side)) + prose(screen.prompt, game)
    html = tag("p", "tutor-task", prose(screen.task, game)) + tag("p", "tutor-prompt", prompt)
    return html + tag("p", "tutor-how", escape(screen.how)) + rows(screen.rows)


def stacks_laid_out(position: AnyPosition) -> str:
    """A few stacks laid out flat, since a question may turn on a counter that the top one hides."""
    stacks = {hex_: units for hex_, units in sorted(position.stacks.items()) if len(units) > 1}
    if position.board.has_towns or sum(map(len, stacks.values())) > _MOST_LAID_OUT:
        return ""
    face = position.game.legend.face
    laid_out = (
        tag("span", "tutor-label", escape(hex_)) + "".join(counter_picture(face(position, unit), 44) for unit in units)
        for hex_, units in stacks.items()
    )
    return tag("div", "tutor-stacks", "".join(tag("span", "tutor-stack", stack) for stack in laid_out))


def under(screen: Screen) -> str:
    return stacks_laid_out(screen.position) + rows([Row(screen.layers, "Show")])


def _logged(entry: Entry, game: str) -> str:
    why = tag("li", "tutor-why", escape(entry.why))
    return why + "".join(reason_item(reason, game) for reason in entry.reasons)


def log(entries: Iterable[Entry], position: AnyPosition) -> str:
    """Newest phase first."""
    game, phases = position.game, []
    titles = {phase.name: phase.title for phase in (*game.phases, *game.phases_of(position))}
    for (turn, side, phase), group in groupby(entries, key=lambda entry: (entry.turn, entry.side, entry.phase)):
        if items := tag("ul", "tutor-reasons", "".join(_logged(entry, game.name) for entry in group)):
            heading = f"Turn {turn} · {side} · {titles.get(phase, phase.replace('-', ' ').title())}"
            phases.append(tag("p", "tutor-label", escape(heading)) + items)
    return "".join(reversed(phases))
