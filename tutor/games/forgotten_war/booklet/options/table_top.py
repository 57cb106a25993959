"""1.8 and 3.8b: playing on two maps, a hidden Sea Box, and landing craft that come on a roll."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date

from tutor.engine.position import ids
from tutor.engine.procedure import TWO_DICE, Note, Roll, Steps
from tutor.engine.rules import Overlay
from tutor.engine.ruling import Reason
from tutor.games.forgotten_war.booklet import schedule
from tutor.games.forgotten_war.booklet.calendar import today
from tutor.games.forgotten_war.booklet.geography import box_hex, printed_hexes
from tutor.games.forgotten_war.booklet.overlay import Action
from tutor.games.forgotten_war.booklet.reinforcement import reinforce
from tutor.games.forgotten_war.booklet.roster import Entry, entries
from tutor.games.forgotten_war.booklet.set_up import adjusted, once
from tutor.games.forgotten_war.booklet.shipping import sea_secret
from tutor.games.forgotten_war.booklet.terms import terms
from tutor.games.forgotten_war.components import COMMUNIST, UN, Pos
from tutor.games.forgotten_war.series import hooks

TWO_MAPS = Overlay("1.8", "Maps B and C only", "option")
VARIABLE_FLEET = Overlay("3.8b", "Landing craft arrive on a roll", "option")
HIDDEN_SEA_BOX = Overlay("3.8b-hidden", "A hidden Sea Box", "option")

SUBSTITUTES = {
    "A35.03": "B32.33",
    "A36.03": "B33.33",
    "A37.04": "B34.32",
    "A38.03": "B34.33",
    "A39.04": "B35.33",
    "A43.06": "B36.33",
}
FIRST_ROLL, MISSOURI_LEAVES = date(1950, 8, 15), date(1950, 10, 1)
FLEET = ("LC", "LST", "Missouri")


@TWO_MAPS.amends(adjusted)
def _without_map_a(before: Callable[[Pos], Pos], position: Pos) -> Pos:
    if position.state.scenario in ("5.10", "5.11") and printed_hexes(position, ("A01.01",)):
        position = position.but(board=position.board.window(h for h in position.board.terrain if h[0] != "A"))
        moved = (
            replace(u, hex=box_hex(position, u.box) if u.box else SUBSTITUTES.get(u.hex, u.hex))
            for u in position.units.values()
        )
        on_map = position.board.__contains__
        position = position.but(
            units={unit.id: unit for unit in moved if on_map(unit.hex)},
            control={h: side for h, side in position.control.items() if on_map(h)},
            markers={kind: kept for kind, where in position.markers.items() if (kept := tuple(filter(on_map, where)))},
        )
    return before(position)


@TWO_MAPS.amends(hooks.phase_begins)
def _say_so(before: Action, position: Pos) -> Steps[Pos]:
    if position.state.scenario in ("5.10", "5.11") and (noted := once(position, "1.8")):
        position = noted
        yield Note(
            position, (Reason("1.8", "Map A is left out, so the Communists use the substitute sources of 2.10."),)
        )
    return (yield from before(position))


def _is_fleet(entry: Entry) -> bool:
    return entry.schedule == "campaign" and entry.event == "arrive" and entry.counter in FLEET


@VARIABLE_FLEET.amends(schedule.as_scheduled)
def _not_by_the_calendar(before: Callable[..., Entry | None], position: Pos, entry: Entry) -> Entry | None:
    return None if _is_fleet(entry) else before(position, entry)


@VARIABLE_FLEET.amends(reinforce)
def _roll_for_the_fleet(before: Action, position: Pos) -> Steps[Pos]:
    awaited = terms(position).scheduled and terms(position).first < FIRST_ROLL <= today(position)
    if awaited and position.side == UN and (noted := once(position, "3.8b")):
        roll = (yield Roll(position, UN, "Roll for the invasion fleet.", "3.8b", outcomes=TWO_DICE)).number
        if roll >= 9:
            stays = today(position) < MISSOURI_LEAVES or "4.1" in schedule.listings(position)
            position, _ = schedule.receive(
                noted, [e for e in entries() if _is_fleet(e) and (stays or e.counter != "Missouri")]
            )
        text = f"The invasion fleet needs 9 or more, so with {roll} it {'arrives' if roll >= 9 else 'does not arrive'}."
        yield Note(position, (Reason("3.8b", text, secret_to=sea_secret(position)),))
    return (yield from before(position))


@HIDDEN_SEA_BOX.replaces(sea_secret)
def _only_the_un(position: Pos) -> str:
    return UN


@HIDDEN_SEA_BOX.amends(hooks.view)
def _unseen(before: Callable[..., Pos], position: Pos, side: str) -> Pos:
    position = before(position, side)
    return position.without(ids(u for u in position.of(UN) if u.box == "sea")) if side == COMMUNIST else position
