"""The map's key."""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache

from markupsafe import Markup

from tutor.engine.look import Marks
from tutor.engine.position import AnyPosition
from tutor.ui.drawing import arrows, tints
from tutor.ui.drawing.icons import causeway, control_flag, icon, rings_hex
from tutor.ui.drawing.layers import flagged
from tutor.ui.drawing.pictures import NO_MARKS
from tutor.ui.drawing.sheet import hexagon
from tutor.ui.drawing.svg import at, document, fill, stroke
from tutor.ui.drawing.textures import COASTS, COLOURS, SHORE, ground_look, texture
from tutor.ui.drawing.towns import circle, is_water, town_colour, triangle
from tutor.ui.drawing.ways import hexside_look, route_look, way
from tutor.ui.html import element, joined


def legend_html(position: AnyPosition, marks: Marks = NO_MARKS) -> Markup:
    """A swatch and a name for each thing on this map, highlights first."""
    return key_frame(highlights_key(position, marks) + ground_key(position))


def key_frame(items: Markup) -> Markup:
    style = "display:flex;flex-wrap:wrap;gap:2px 12px;font-size:12px;line-height:21px"
    return element("div", items, class_="tutor-key", role="list", aria_label="Map key", style=style)


def highlights_key(position: AnyPosition, marks: Marks) -> Markup:
    return _items(_highlights(position, marks))


def ground_key(position: AnyPosition) -> Markup:
    return _items(_entries(position))


def _items(entries: Iterable[tuple[str, str]]) -> Markup:
    return joined(_item(title, art) for title, art in dict(entries).items() if art)


@lru_cache(maxsize=512)
def _item(title: str, art: str) -> Markup:
    swatch = Markup(document((-41, -36, 82, 72), art, 'width="24" height="21" aria-hidden="true"'))
    style = "display:inline-flex;align-items:center;gap:4px;white-space:nowrap"
    return element("span", swatch, title, role="listitem", style=style)


def _highlights(position: AnyPosition, marks: Marks) -> Iterator[tuple[str, str]]:
    used, sides = {tint for _, tint in marks.tints}, position.game.sides_by_colour
    for tint in tints.STYLES:
        if tint in used:
            bolder = tints.shade(tint, [0]).replace(
                'stroke-width="', 'vector-effect="non-scaling-stroke" stroke-width="'
            )
            yield tints.title(tint, sides), _tile("plain", False) + bolder + at(0, tints.sign(tint), 2.8)
    for line in marks.lines:
        yield arrows.STYLES[line.stroke].title, at(0, arrows.arrow([-18, 20], line.stroke), 2)


def _entries(position: AnyPosition) -> Iterator[tuple[str, str]]:
    board, legend, sides = position.board, position.game.legend, position.game.sides_by_colour
    terrain = set(board.terrain.values())
    ground = _town if board.has_towns else _ground
    for features, present, swatch in (
        (legend.terrain, dict.fromkeys(terrain, not board.has_towns or len(terrain) > 1), ground),
        (legend.hexsides, board.hexsides, _hexside),
        (legend.routes, {kind: any(chain[1:] for chain in chains) for kind, chains in board.routes.items()}, _route),
        (legend.places, legend.places_on(board), _swatch),
        (legend.markers, position.markers, _swatch),
        (legend.hexside_markers, position.markers, _swatch),
    ):
        yield from ((feature.title, swatch(feature.look)) for kind, feature in features.items() if present.get(kind))
    for side in dict.fromkeys(flagged(position).values()):
        yield f"Held by {side}", at(-20 + 4j, control_flag(sides.index(side)), 3.6)


@cache
def _tile(look: str, textured: bool = True) -> str:
    return fill(hexagon(), COLOURS[look]) + (texture(look) if textured else "") + stroke(hexagon(), "#8a826d", 2)


def _ground(look: str) -> str:
    return _tile(ground_look(look))


def _town(look: str) -> str:
    look = ground_look(look)
    shape = triangle(-9j, 42) if is_water(look) else circle(0, 32)
    return fill(shape, town_colour(look)) + stroke(shape, "#8a826d", 3)


@cache
def _hexside(look: str) -> str:
    return at(0, way("M-14 5Q-7 -9 0 0T14 -5", line), 2.1) if (line := hexside_look(look)) else _swatch(look)


@cache
def _route(look: str) -> str:
    return at(0, way("M-17 0H17", route_look(look)), 2.1)


@cache
def _swatch(look: str) -> str:
    if look in COASTS:
        shore = "M0 -34.6Q-16 -14 -2 0T0 34.6"
        return _tile("plain") + fill(f"{shore}H-20L-40 0L-20 -34.6Z", COLOURS[COASTS[look]]) + stroke(shore, SHORE, 3)
    if look == "water":
        return (
            _tile("plain") + stroke("M0 -34V34", SHORE, 27, cap="butt") + stroke("M0 -34V34", "#c3e0e8", 21, cap="butt")
        )
    if look == "causeway":
        return _tile("shallow-water") + at(0, causeway("M-18 0H18"), 2)
    if rings_hex(look):
        return _tile("plain", False) + icon(look).replace('stroke-width="2', 'stroke-width="5')
    return at(0, icon(look), 2.9) if icon(look) else ""
