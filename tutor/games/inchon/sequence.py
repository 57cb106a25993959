"""Section 4: the turn sequence."""

from fractions import Fraction

from tutor.engine.game import Phase
from tutor.engine.procedure import Note, Steps
from tutor.engine.ruling import Reason
from tutor.games.inchon import stacking
from tutor.games.inchon.air_power import new_air
from tutor.games.inchon.combat_phase import fight_once
from tutor.games.inchon.components import NKPA, UN, Pos, enemy_of, held_by
from tutor.games.inchon.control import chase_off_ferries
from tutor.games.inchon.movement_phase import move_once
from tutor.games.inchon.shock import remove_shock
from tutor.games.inchon.supply_phase import check_next, unchecked

LAST_TURN = 16
PHASES = (
    Phase("supply", "Supply"),
    Phase("new-units", "New Units"),
    Phase("movement", "Movement"),
    Phase("combat", "Combat"),
    Phase("shock-removal", "Shock Removal"),
)


def next_action(position: Pos) -> Steps[Pos] | None:
    return _act(position) if position.turn <= LAST_TURN else None


def _act(position: Pos) -> Steps[Pos]:
    match position.phase:
        case "supply" if unchecked(position, position.side):
            return (yield from check_next(position, position.side))
        case "new-units":
            yield Note(position, (Reason("4.2", f"No new {position.side} units are due."),), pause=True)
        case "movement" | "combat":
            if after := (yield from (move_once if position.phase == "movement" else fight_once)(position)):
                return after
            position = yield from stacking.enforce(position)
        case "shock-removal":
            position = yield from remove_shock(position)
    return (yield from _end_phase(position))


def rested(position: Pos) -> Pos:
    """Forgets who has done what in this phase."""
    busy = (u.id for u in position.units.values() if u.checked or u.moved or u.fought)
    position = position.updating(busy, checked=False, moved=False, spent=Fraction(0), fought=False)
    return position.with_state(moving=(), ferries_placed=(), ferry_attacks=())


def _end_phase(position: Pos) -> Steps[Pos]:
    position, reasons = rested(position), list[Reason]()
    manned = held_by(position, UN) | held_by(position, NKPA)
    if empty := tuple(h for h in position.marked("ip") if h not in manned):
        position = position.with_markers("ip", manned.intersection(position.marked("ip")))
        reasons.append(Reason("13.2D", "An improved position left empty at the end of a phase is removed.", empty))
    if (position.side, position.phase) != (UN, "movement"):
        chased = chase_off_ferries(position, sorted(held_by(position, NKPA)))
        position = chased.value
        reasons += chased.reasons
    if reasons:
        yield Note(position, tuple(reasons))

    index = [phase.name for phase in PHASES].index(position.phase) + 1
    position = position.but(phase=PHASES[index % len(PHASES)].name)
    if index == len(PHASES):
        position = position.but(side=enemy_of(position.side))
        if position.side == UN:
            position = yield from _new_turn(position)
    return position


def _new_turn(position: Pos) -> Steps[Pos]:
    position = position.but(turn=position.turn + 1)
    if position.turn > LAST_TURN:
        return position
    air = new_air(position)
    position = position.updating((u.id for u in position.units.values() if u.fired), fired=False)
    position = position.with_state(air_points=air.value)
    begins = Reason("4.1A", f"Turn {position.turn} begins, and every gun and ship may fire again.")
    yield Note(position, (begins, *air.reasons))
    return position
