"""Standalone pictures, for notebooks' plain output, printing and the docs."""

from dataclasses import replace

from tutor.engine.look import Face, Legend, Marks
from tutor.engine.position import AnyPosition
from tutor.ui.drawing.counters import HALOS, SIZE, badges, counter
from tutor.ui.drawing.layers import layers, place_names
from tutor.ui.drawing.sheet import Sheet
from tutor.ui.drawing.svg import at, document, escape, n
from tutor.ui.drawing.terrain import numbers, terrain
from tutor.ui.drawing.towns import piled, sheet_for, spots_in

NO_MARKS = Marks()
_PRINTED_NUMBER = 13


def picture(position: AnyPosition, marks: Marks = NO_MARKS, *, for_print: bool = False) -> str:
    """The whole map. A stack with a picked counter is fanned out. `for_print` suits a printer with no colour."""
    sheet, legend = sheet_for(position.board), position.game.legend
    live = layers(sheet, position, marks)
    places = place_names(sheet, legend)
    bare = "".join(art for h, (art, _) in places.items() if not position.at(h))
    covered = "".join(art for h, (_, art) in places.items() if position.at(h))
    closed, fanned = "", ""
    for hex_, stack in position.stacks.items():
        is_open = any(marks.halos.get(unit.id) == "picked" for unit in stack)
        for unit, spot in reversed(list(zip(piled(position, hex_), spots_in(sheet, position, hex_), strict=True))):
            face, halo = legend.face(position, unit), marks.halos.get(unit.id)
            if for_print:
                face = _in_black_and_white(face, dark=unit.side != position.game.sides_by_colour[0])
            art = f"<title>{escape(face.description)}</title>{counter(face)}{HALOS[halo] if halo else ''}{badges(face)}"
            if is_open:
                fanned += at(sheet.centres[hex_] + spot.fanned, art, spot.fanned_scale)
            else:
                closed += at(sheet.centres[hex_] + spot.closed, art, spot.closed_scale)
    over = live["names"] + covered + live["tokens"] + live["lines"]
    ground = _pale_terrain(sheet, legend) if for_print else terrain(sheet, legend)
    body = ground + live["tints"] + live["markers"] + bare + closed + over + fanned + live["notes"]
    size = f'width="{n(sheet.box[2])}" height="{n(sheet.box[3])}" style="max-width:100%;height:auto"'
    label = f'role="img" aria-label="A {sheet.board.grid.noun} map with {len(position.units)} counter(s)"'
    return document(sheet.box, body, f"{size} {label}")


def _in_black_and_white(face: Face, dark: bool) -> Face:
    return replace(face, paper="#000", ink="#fff") if dark else replace(face, paper="#fff", ink="#000")


def _pale_terrain(sheet: Sheet, legend: Legend) -> str:
    """Under large black numbers."""
    if sheet.board.has_towns:
        return terrain(sheet, legend)
    ground = f'<g opacity=".6">{terrain(sheet, legend, numbered=False)}</g>'
    return ground + f'<g font-weight="bold">{numbers(sheet, sheet.board.terrain, 1, _PRINTED_NUMBER)}</g>'


def counter_picture(face: Face, size_px: float = 64) -> str:
    half = SIZE / 2 + 2
    size = f'width="{n(size_px)}" height="{n(size_px)}"'
    label = f'role="img" aria-label="{escape(face.description)}"'
    return document((-half, -half, 2 * half, 2 * half), counter(face) + badges(face), f"{size} {label}")
