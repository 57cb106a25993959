"""The layers that change during play. They define no ids, so any number of maps can share a page."""

from collections import Counter
from dataclasses import replace

from tutor.engine.grid import Hex
from tutor.engine.look import Legend, Marks
from tutor.engine.position import AnyPosition
from tutor.ui.drawing.arrows import line_art, line_labels
from tutor.ui.drawing.counters import tag
from tutor.ui.drawing.icons import control_flag, icon, place_looks, rings_hex
from tutor.ui.drawing.sheet import Sheet
from tutor.ui.drawing.svg import at, escape, pill, pill_width, shortened
from tutor.ui.drawing.terrain import names, numbers, on_hexside
from tutor.ui.drawing.textures import COASTS
from tutor.ui.drawing.tints import sign, tinted, tints
from tutor.ui.drawing.towns import NAME_RISE, RADIUS, spots_in, town_icons, town_names


def layers(sheet: Sheet, position: AnyPosition, marks: Marks, live: bool = False) -> dict[str, str]:
    """From the bottom up. Closed stacks lie on the markers, and fanned ones on the lines.

    `place_names` are drawn apart. A `live` map numbers a large board itself, above the tints.
    """
    occupied = [sheet.centres[h] for h in (*position.stacks, *marks.notes) if h in sheet.centres]
    for unit in position.named(id_ for id_, halo in marks.halos.items() if halo == "picked"):
        occupied += [sheet.centres[unit.hex] + spot.fanned for spot in spots_in(sheet, position, unit.hex)]
    if sheet.board.has_towns and marks.lines:
        occupied += [centre - NAME_RISE * 0.6j for centre in sheet.centres.values()]
    labelled = marks.lines
    if sheet.board.has_towns:  # counters on a road leave no room for a label there
        manned = {(unit.hex, position.game.legend.face(position, unit).toward) for unit in position.units.values()}
        labelled = tuple(line for line in labelled if tuple(line.hexes) not in manned)
    return {
        "tints": tints(sheet, marks),
        "markers": _markers(sheet, position),
        "names": _names(sheet, position, replace(marks, tints=()) if live and sheet.is_large else marks),
        "tokens": _hexside_markers(sheet, position) + _flags(sheet, position) + _chits(sheet, position),
        "lines": "".join(line_art(sheet, line, position.stacks) for line in marks.lines),
        "notes": _signs(sheet, position, marks)
        + _notes(sheet, position, marks)
        + _tags(sheet, position, marks)
        + line_labels(sheet, labelled, occupied),
    }


def _names(sheet: Sheet, position: AnyPosition, marks: Marks) -> str:
    """Prints again the hex numbers, or towns, that tints and halos would dim."""
    board, legend = sheet.board, position.game.legend
    lit = {h for h, _ in marks.tints} | {unit.hex for unit in position.named(marks.halos)}
    covered = sorted(h for h in lit if h in sheet.centres)
    if board.has_towns:
        return town_icons(sheet, legend, covered) + town_names(sheet, covered)
    return numbers(sheet, covered, 1)


def place_names(sheet: Sheet, legend: Legend) -> dict[Hex, tuple[str, str]]:
    """For each place, its name on a bare hex; then its name and icons printed again, for when a counter hides them."""
    if sheet.board.has_towns:
        return {}
    looks, found = place_looks(sheet.board, legend), {}
    for h in (*sheet.board.labels, *looks):
        named = [h] if h in sheet.board.labels else []
        spots = zip((16j - 1, 2j - 1, -11j), looks.get(h, ()), strict=False)
        icons = "".join(at(sheet.centres[h] - 31 - 12j + spot, icon(look), 0.62) for spot, look in spots)
        found[h] = names(sheet, named), icons + names(sheet, named, under_counter=True)
    return found


def _marker_looks(sheet: Sheet, position: AnyPosition) -> list[tuple[Hex, str]]:
    markers = position.game.legend.markers
    return [(h, markers[kind].look) for kind in markers for h in position.marked(kind) if h in sheet.centres]


def _markers(sheet: Sheet, position: AnyPosition) -> str:
    """Those that ring a hex."""
    turned = f' transform="rotate({30 if sheet.board.grid.pointy else 0})"'
    return "".join(
        at(sheet.centres[h], f"<g{turned}>{icon(look)}</g>", sheet.spread**1.2)
        for h, look in _marker_looks(sheet, position)
        if rings_hex(look)
    )


def _chits(sheet: Sheet, position: AnyPosition) -> str:
    """The other markers lie down the right of a hex."""
    art, drawn = "", Counter[Hex]()
    for h, look in _marker_looks(sheet, position):
        if not rings_hex(look):
            art += at(sheet.near(h, 32.5 + (0, -14.5j, 14.5j, 29j - 6)[drawn[h] % 4]), icon(look), 0.7 * sheet.spread)
            drawn[h] += 1
    return art


def _hexside_markers(sheet: Sheet, position: AnyPosition) -> str:
    found: dict[str, list[str]] = {}
    for kind, feature in position.game.legend.hexside_markers.items():
        for side in filter(sheet.holds, position.marked(kind)):
            found.setdefault(side, []).append(feature.look)
    art = ""
    for side, looks in found.items():
        art += "".join(on_hexside(sheet, side, look, (i + 0.5) / len(looks)) for i, look in enumerate(looks))
    return art


def flagged(position: AnyPosition) -> dict[Hex, str]:
    """The places that have changed hands, and who holds each. A stretch of coast is not a place to hold."""
    if position.board.has_towns:
        return dict(position.control)
    kinds = [kind for kind, feature in position.game.legend.places.items() if feature.look not in COASTS]
    places = [position.board.place(kind) for kind in kinds]
    held = {h for place in places for h in position.control.keys() & place}
    return {h: side for h, side in position.control.items() if h in held}


def _flags(sheet: Sheet, position: AnyPosition) -> str:
    return "".join(
        at(
            sheet.near(h, 32 - 16j if sheet.board.has_towns else 18 - 25j),
            control_flag(position.game.sides_by_colour.index(side)),
            sheet.spread,
        )
        for h, side in flagged(position).items()
    )


def _signs(sheet: Sheet, position: AnyPosition, marks: Marks) -> str:
    art, drawn = "", Counter[Hex]()
    for tint, hexes in reversed(tinted(sheet, marks).items()):
        for h in hexes if sign(tint) else ():
            if tint in ("right", "wrong", "missed", "fault") and not (position.at(h) or h in marks.notes or drawn[h]):
                art += at(sheet.centres[h], sign(tint), 1.6 * sheet.spread)
            elif position.at(h):
                east = 37 if sheet.board.has_towns else 29
                art += at(sheet.near(h, east + 8j - drawn[h] * 15j), sign(tint), sheet.spread)
            else:
                shift = (0, 15, -15)[drawn[h] % 3]
                spot = 25 - shift * 1j if h in sheet.board.labels else 20j + shift
                art += at(sheet.near(h, spot), sign(tint), 0.9 * sheet.spread)
            drawn[h] += 1
    return art


def _notes(sheet: Sheet, position: AnyPosition, marks: Marks) -> str:
    art = ""
    for h, note in marks.notes.items():
        if h in sheet.centres and note:
            words = shortened(note, 16)
            size = (15 if len(words) <= 4 and not position.at(h) else 12) * sheet.spread
            half = pill_width(words, size) / 2
            aside = (RADIUS + 8) * 1j if sheet.board.has_towns else -14 - half + 3j
            spot = sheet.centres[h] + (aside if position.at(h) else 0)
            art += f'<g data-note="{escape(h)}">{pill(words, sheet.kept_in(spot, half), size)}</g>'
    return art


def _tags(sheet: Sheet, position: AnyPosition, marks: Marks) -> str:
    """Under each closed stack. A tag that not all of the stack shares names its counters."""
    art = ""
    for h, stack in position.stacks.items():
        holders: dict[str, list[str]] = {}
        for unit in stack:
            if words := marks.tags.get(unit.id):
                holders.setdefault(words, []).append(position.game.legend.face(position, unit).label or unit.id)
        rows = ""
        for i, (words, labels) in enumerate(holders.items()):
            if len(labels) < len(stack):
                words = f"{shortened(labels[0], 10) if len(labels) == 1 else f'{len(labels)} units'}: {words}"
            half = pill_width(shortened(words, 28), 10.5) / 2
            drop = 31 + 14 * i
            if sheet.board.has_towns:
                drop += 20 if h in marks.notes else 4
            rows += at(sheet.kept_in(sheet.near(h, drop * 1j), half * sheet.spread), tag(words, 0), sheet.spread)
        if rows:
            art += f'<g data-tags="{escape(h)}">{rows}</g>'
    return art
