"""The layers that change during play. They define no ids, so any number of maps can share a page."""

from collections import Counter

from tutor.engine.grid import Hex
from tutor.engine.look import Marks
from tutor.engine.position import AnyPosition
from tutor.ui.drawing.arrows import line_art, line_labels
from tutor.ui.drawing.counters import spots, tag
from tutor.ui.drawing.ground import COASTS
from tutor.ui.drawing.icons import MARKERS, control_flag, icon
from tutor.ui.drawing.sheet import Sheet
from tutor.ui.drawing.svg import at, escape, pill, pill_width, shortened
from tutor.ui.drawing.terrain import names, numbers
from tutor.ui.drawing.tints import sign, tinted, tints


def layers(sheet: Sheet, position: AnyPosition, marks: Marks) -> dict[str, str]:
    """From the bottom up. Closed stacks lie on the markers, and fanned ones on the lines."""
    occupied = [sheet.centres[h] for h in (*position.stacks, *marks.notes) if h in sheet.centres]
    for unit in position.named(id_ for id_, halo in marks.halos.items() if halo == "picked"):
        occupied += [sheet.centres[unit.hex] + spot.fanned for spot in spots(len(position.at(unit.hex)))]
    return {
        "tints": tints(sheet, marks),
        "markers": _markers(sheet, position),
        "names": _names(sheet, position, marks),
        "tokens": _hexside_markers(sheet, position) + _flags(sheet, position),
        "lines": "".join(line_art(sheet, line) for line in marks.lines),
        "notes": _signs(sheet, position, marks)
        + _notes(sheet, position, marks)
        + _tags(sheet, position, marks)
        + line_labels(sheet, marks.lines, occupied),
    }


def _names(sheet: Sheet, position: AnyPosition, marks: Marks) -> str:
    """Prints again the hex numbers and place names that tints, halos and counters would dim or hide."""
    covered = {h for h, _ in marks.tints} | {unit.hex for unit in position.named(marks.halos)}
    named = [h for h in sheet.board.labels if h in covered or position.at(h)]
    return numbers(sheet, sorted(covered & sheet.centres.keys()), 1) + names(sheet, named)


def _markers(sheet: Sheet, position: AnyPosition) -> str:
    return "".join(
        at(sheet.centres[h], icon(feature.look))
        if feature.look in MARKERS
        else at(sheet.centres[h] + 31, icon(feature.look), 0.7)
        for kind, feature in position.game.legend.markers.items()
        for h in position.marked(kind)
        if h in sheet.centres
    )


def _hexside_markers(sheet: Sheet, position: AnyPosition) -> str:
    found: dict[str, list[str]] = {}
    for kind, feature in position.game.legend.hexside_markers.items():
        for side in filter(sheet.holds, position.marked(kind)):
            found.setdefault(side, []).append(feature.look)
    art = ""
    for side, looks in found.items():
        a, b = sheet.ends(side)
        art += "".join(at(a + (b - a) * (i + 0.5) / len(looks), icon(look), 0.9) for i, look in enumerate(looks))
    return art


def flagged(position: AnyPosition) -> dict[Hex, str]:
    """The places that have changed hands, and who holds each. A stretch of coast is not a place to hold."""
    kinds = [kind for kind, feature in position.game.legend.places.items() if feature.look not in COASTS]
    return {h: side for h, side in position.control.items() if any(h in position.board.place(kind) for kind in kinds)}


def _flags(sheet: Sheet, position: AnyPosition) -> str:
    return "".join(
        at(sheet.centres[h] + 18 - 25j, control_flag(position.game.sides.index(side)))
        for h, side in flagged(position).items()
    )


def _signs(sheet: Sheet, position: AnyPosition, marks: Marks) -> str:
    art, drawn = "", Counter[Hex]()
    for tint, hexes in reversed(tinted(sheet, marks).items()):
        for h in hexes if sign(tint) else ():
            if tint in ("right", "wrong", "missed", "fault") and not (position.at(h) or h in marks.notes or drawn[h]):
                art += at(sheet.centres[h], sign(tint), 1.6)
            elif position.at(h):
                art += at(sheet.centres[h] + 29 + 8j - drawn[h] * 15j, sign(tint))
            else:
                art += at(sheet.centres[h] + 20j + (0, 15, -15)[drawn[h] % 3], sign(tint), 0.9)
            drawn[h] += 1
    return art


def _notes(sheet: Sheet, position: AnyPosition, marks: Marks) -> str:
    art = ""
    for h, note in marks.notes.items():
        if h in sheet.centres and note:
            words = shortened(note, 16)
            size = 15 if len(words) <= 4 and not position.at(h) else 12
            half = pill_width(words, size) / 2
            spot = sheet.centres[h] + (-14 - half - 2j if position.at(h) else 0)
            art += f'<g data-note="{escape(h)}">{pill(words, sheet.kept_in(spot, half), size)}</g>'
    return art


def _tags(sheet: Sheet, position: AnyPosition, marks: Marks) -> str:
    """Under each closed stack. A tag that not all of the stack shares names its counters."""
    art = ""
    for h, stack in position.stacks.items():
        holders: dict[str, list[str]] = {}
        for unit in stack:
            if words := marks.tags.get(unit.id):
                holders.setdefault(words, []).append(position.game.legend.face(position, unit).label)
        rows = ""
        for i, (words, labels) in enumerate(holders.items()):
            if len(labels) < len(stack):
                words = f"{shortened(labels[0], 10) if len(labels) == 1 else f'{len(labels)} units'}: {words}"
            half = pill_width(shortened(words, 28), 10.5) / 2
            rows += tag(words, sheet.kept_in(sheet.centres[h] + (31 + 14 * i) * 1j, half))
        if rows:
            art += f'<g data-tags="{escape(h)}">{rows}</g>'
    return art
