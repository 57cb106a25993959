"""Misreadings of when things happen, and of how long they last."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from tutor.engine.coursework import Misreading
from tutor.engine.grid import Hex
from tutor.engine.ruling import Reason, fault
from tutor.games.inchon.model.counters import NKPA, Unit
from tutor.games.inchon.model.state import Pos
from tutor.games.inchon.rules.artillery import silenced
from tutor.games.inchon.rules.attack import defends, out_of_reach
from tutor.games.inchon.rules.factors import supply_level
from tutor.games.inchon.rules.supply import sources, trace


def _lost_at_once(usual: Callable[..., int], position: Pos, unit: Unit) -> int:
    """A small map with no source on it leaves supply out of the question."""
    cut = sources(position, unit.side) and not trace(position, unit).value
    return usual(position, unit) or int(bool(cut))


def _reloaded(usual: Callable[..., Reason | None], position: Pos, gun: Unit) -> Reason | None:
    return usual(position, replace(gun, fired=False) if position.side == NKPA else gun)


def _resting(usual: Callable[..., Reason | None], position: Pos, gun: Unit) -> Reason | None:
    if position.phase == "combat" and gun.side != position.side:
        return fault("11.1", f"It is not the player-turn of {gun.id}.", units=[gun.id])
    return usual(position, gun)


def _tired(
    usual: Callable[..., Iterable[Reason]], position: Pos, unit: Unit, target: Hex, several: bool
) -> Iterable[Reason]:
    if unit.moved:
        return [fault("10.1A", f"{unit.id} has moved.", units=[unit.id])]
    return usual(position, unit, target, several)


MISREADINGS = (
    Misreading(
        "supply-lost-at-once",
        "Supply is lost the moment the line is cut",
        "6.1B",
        ("supply", "sequence"),
        "You put the unit out of supply as soon as its line was cut; 6.1B waits for its Supply Phase.",
        "Supply is judged once a turn, in the owner's Supply Phase. Until the next one, an unmarked unit is in supply.",
        supply_level.amended(_lost_at_once),
    ),
    Misreading(
        "supply-back-at-once",
        "Supply returns the moment the line reopens",
        "6.1B",
        ("sequence",),
        "You lifted the OOS marker as soon as the line reopened; 6.1B waits for the Supply Phase.",
        "A marker comes off only in its owner's Supply Phase. Until then it has its full effect, open line or not.",
        supply_level.amended(lambda usual, p, unit: 0 if unit.oos and trace(p, unit).value else usual(p, unit)),
    ),
    Misreading(
        "guns-reload",
        "Guns fire once in each player-turn",
        "11.1",
        ("sequence",),
        "You let a gun fire in both player-turns; as we read 11.1, it has one shot for the whole turn.",
        "A turn is both player-turns together (4.1A). A gun that fires in one of them is silent in the other.",
        silenced.amended(_reloaded),
    ),
    Misreading(
        "guns-rest-in-defence",
        "Guns fire only in their own player-turn",
        "11.2B",
        ("sequence", "artillery"),
        "You kept a gun from supporting a defence; 11.2B allows it.",
        "A gun's one shot a turn can be taken in either player-turn. One that held its fire can support a defence.",
        silenced.amended(_resting),
    ),
    Misreading(
        "move-or-attack",
        "A unit that has moved cannot attack",
        "10.1A",
        ("sequence",),
        "You kept a unit from attacking because it had moved; 10.1A has no such limit.",
        "Movement and combat are separate phases, and a unit may act in both. Attacking costs no movement points.",
        out_of_reach.amended(_tired),
    ),
    Misreading(
        "attack-a-unit-twice",
        "A unit can be attacked twice in a phase",
        "10.3B",
        ("sequence",),
        "You let a unit be attacked a second time; 10.3B allows one attack on it a phase.",
        "Each enemy unit can be attacked once in a Combat Phase, so send everyone in together. "
        "Only bombardments can be repeated.",
        defends.amended(lambda usual, p, unit: usual(p, replace(unit, fought=False))),
    ),
)
