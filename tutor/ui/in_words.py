"""A position for those who cannot see the map."""

from markupsafe import Markup

from tutor.engine.board import Board
from tutor.engine.grid import Hex, banks
from tutor.engine.look import Legend, Marks
from tutor.engine.position import AnyPosition
from tutor.ui.drawing import arrows, tints
from tutor.ui.drawing.sheet import Sheet
from tutor.ui.drawing.towns import sheet_for
from tutor.ui.html import element, joined, tag

_MOST_HEXES = 150
"""On a larger map, the ground is told only where counters stand; the hex cursor has the rest."""


def hex_words(board: Board, legend: Legend) -> dict[Hex, str]:
    """What the cursor says of each hex or town."""
    titles = {kind: feature.title for kind, feature in legend.terrain.items()}
    found = {h: [titles.get(kind, "Town"), board.labels.get(h, "")] for h, kind in board.terrain.items()}
    for kind, where in legend.places_on(board).items():
        for h in where:
            found[h].append(legend.places[kind].title)
    for kind, feature in legend.routes.items():
        for h, others in board.links(kind).items():
            found[h].append(f"{feature.title} to {' and '.join(sorted(others))}" if board.has_towns else feature.title)
    for kind, feature in legend.hexsides.items():
        for a, b in map(banks, board.hexsides.get(kind, ())):
            found[a].append(f"{feature.title} towards {b}")
            found[b].append(f"{feature.title} towards {a}")
    return {h: ", ".join(dict.fromkeys(filter(None, words))) for h, words in found.items()}


def mark_words(sheet: Sheet, position: AnyPosition, marks: Marks) -> dict[str, list[str]]:
    game = position.game
    found = {tints.title(tint, game.sides_by_colour): hexes for tint, hexes in tints.tinted(sheet, marks).items()}
    for kind, feature in {**game.legend.markers, **game.legend.hexside_markers}.items():
        for where in position.marked(kind):
            found.setdefault(feature.title, []).extend(where.split("/"))
    for hex_, note in marks.notes.items():
        found.setdefault(note, []).append(hex_)
    return found


def in_words(position: AnyPosition, marks: Marks) -> Markup:
    """Lists of the counters, the highlights and the ground, as HTML."""
    board, legend = position.board, position.game.legend
    ground, plainest = hex_words(board, legend), next(iter(legend.terrain.values())).title
    counters = [
        f"{hex_} ({ground[hex_]}): {'; '.join(legend.face(position, unit).description for unit in stack)}"
        for hex_, stack in sorted(position.stacks.items())
    ]
    lit = [f"{name}: {', '.join(hexes)}" for name, hexes in mark_words(sheet_for(board), position, marks).items()]
    lit += [f"{arrows.STYLES[line.stroke].title}: {' to '.join(line.hexes)}" for line in marks.lines]
    lit += [f"{unit}: {tag}" for unit, tag in marks.tags.items()]
    features = [
        f"{hex_}: {words}" for hex_, words in ground.items() if words != plainest and len(ground) <= _MOST_HEXES
    ]
    sections = (("Counters", counters), ("Marked", lit), (f"Ground, where it is not just {plainest.lower()}", features))
    return joined(
        tag("p", "tutor-label", title) + tag("ul", "tutor-reasons", *(element("li", line) for line in lines))
        for title, lines in sections
        if lines
    )
