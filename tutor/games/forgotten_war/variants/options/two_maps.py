"""1.8 Playing on maps B and C only."""

from collections.abc import Callable
from dataclasses import replace

from tutor.engine.procedure import Steps
from tutor.engine.rules import Overlay
from tutor.engine.ruling import Reason
from tutor.games.forgotten_war.model.booklet.geography import box_hex, printed_hexes
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.play.series.booklet_steps import Step, phase_begins
from tutor.games.forgotten_war.rules.booklet.set_up import adjusted, once
from tutor.kit.menu import told

TWO_MAPS = Overlay("1.8", "Maps B and C only", "option")

SCENARIOS = ("5.10", "5.11")
SUBSTITUTES = {
    "A35.03": "B32.33",
    "A36.03": "B33.33",
    "A37.04": "B34.32",
    "A38.03": "B34.33",
    "A39.04": "B35.33",
    "A43.06": "B36.33",
}


@TWO_MAPS.amends(adjusted)
def _without_map_a(before: Callable[[Pos], Pos], position: Pos) -> Pos:
    if position.state.scenario in SCENARIOS and printed_hexes(position, ("A01.01",)):
        position = position.but(board=position.board.window(h for h in position.board.terrain if h[0] != "A"))
        moved = (
            replace(u, hex=box_hex(position, u.box) if u.box else SUBSTITUTES.get(u.hex, u.hex))
            for u in position.units.values()
        )
        on_map = position.board.__contains__
        markers = {kind: tuple(filter(on_map, where)) for kind, where in position.markers.items()}
        position = position.but(
            units={unit.id: unit for unit in moved if on_map(unit.hex)},
            control={h: side for h, side in position.control.items() if on_map(h)},
            markers={kind: where for kind, where in markers.items() if where},
        )
    return before(position)


@TWO_MAPS.amends(phase_begins)
def _say_so(before: Step, position: Pos) -> Steps[Pos]:
    if position.state.scenario in SCENARIOS and (noted := once(position, "1.8")):
        position = noted
        yield from told(
            position, Reason("1.8", "Map A is left out, so the Communists use the substitute sources of 2.10.")
        )
    return (yield from before(position))
