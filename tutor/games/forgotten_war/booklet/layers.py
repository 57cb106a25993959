"""Map overlays for the booklet's areas and lines."""

from tutor.engine.look import MapLayer, Marks, Tint
from tutor.engine.sketches import tinted
from tutor.games.forgotten_war.booklet.intervention import flexibility, infiltration_area
from tutor.games.forgotten_war.booklet.victory import LINES
from tutor.games.forgotten_war.components import UN, Pos
from tutor.games.forgotten_war.legend import VICTORY_LINES
from tutor.games.forgotten_war.series.control import controller


def _victory_hexes(position: Pos, _: tuple[str, ...]) -> Marks:
    hexes = {h: line for line in LINES for h in sorted(position.board.place(line))}
    tints: dict[bool, Tint] = {True: "zone-1", False: "zone-2"}
    short = {line: VICTORY_LINES[line].removeprefix("The ").split()[0] for line in LINES}
    short |= dict.fromkeys((LINES[0], LINES[-1]), "Sudden")
    names = {h: short[line] for h, line in hexes.items()}
    return Marks(tuple((h, tints[controller(position, h) == UN]) for h in hexes), names)


def _infiltration(position: Pos, _: tuple[str, ...]) -> Marks:
    area = {h: str(steps) for h, steps in infiltration_area(position, flexibility(position).value).items() if steps}
    return tinted(area) | Marks(notes=area)


LAYERS = {
    "victory-lines": MapLayer("Victory hexes", _victory_hexes, tuple(LINES)),
    "ppz": MapLayer(
        "Pusan Perimeter Zone", lambda position, _: tinted(sorted(position.board.place("ppz")), "range"), ("ppz",)
    ),
    "infiltration": MapLayer("Chinese infiltration", _infiltration, ("china",)),
}
